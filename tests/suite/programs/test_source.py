"""What the two files promise, and no compiler flag checks."""
import re
import unittest

from harness.problems import BLOXORZ, PROBLEMS

SOURCES = {problem: problem.get_source_path().read_bytes() for problem in PROBLEMS.values()}
FORBIDDEN = {
    'a byte that is not ASCII': rb'[^ -~\n]',
    'a macro, a pragma or a system header': rb'\n *#(?!include <[a-z_]+>)|_Pragma',
    'a compiler extension other than __restrict': rb'\b__(?!restrict\b)|_unlocked',
    'a format that some C library lacks': rb'%[-\d.*]*(ll|z|j|t|I64)',
    'a header that is slow to compile': rb'<(format|print)>',
}
NEWER_THAN_CXX98 = rb'snprintf|isblank|\bdata\(|int\d+_t'  # GCC accepts these under -std=c++98.


class Source(unittest.TestCase):
    def test_ascii_and_standard_cxx_only(self):
        for source in SOURCES.values():
            for description, pattern in FORBIDDEN.items():
                self.assertIsNone(re.search(pattern, source), description)

    def test_bloxorz_uses_no_library_name_that_poj_lacks(self):
        self.assertIsNone(re.search(NEWER_THAN_CXX98, SOURCES[BLOXORZ]))
