"""With Clang and libc++, as on macOS, a source gets the same verdicts as with GCC."""
import os
import shutil
import unittest

from harness.checker import judge_program
from harness.compiler import CompileError
from harness.diagnostics import find_sanitizer_error
from harness.loader import load_solution
from harness.problems import PHILLIP_TRAINS
from harness.process import Limits
from suite.programs.support import TIMEOUT_SECONDS
from suite.scripts.support import PRE_C99_SOURCE, DirectoryTest


@unittest.skipUnless(shutil.which('clang++-22'), 'needs Clang 22')
class Clang(DirectoryTest):
    def setUp(self):
        super().setUp()
        os.environ.update(CC='clang-22', CXX='clang++-22 -stdlib=libc++')
        try:
            self.compile_text('#include <cstddef>\nint main() {}')
        except CompileError:
            self.skipTest('needs libc++')

    def test_pre_c99_code_compiles(self):
        source = self.write_file('mine.c', PRE_C99_SOURCE)
        solution = load_solution(str(source), PHILLIP_TRAINS.judge, self.directory)
        self.assertIn('-Wint-conversion', solution.compilation.messages)

    def test_a_source_finds_that_the_bits_header_is_missing(self):
        solution = self.compile_text('''#if __has_include(<bits/stdc++.h>)
            #include <bits/stdc++.h>
            #else
            #warning fallback
            #endif
            int main() {}''')
        self.assertIn('fallback', solution.compilation.messages)

    @unittest.skipUnless(shutil.which('llvm-symbolizer-22'), 'needs the symbolizer of LLVM 22')
    def test_an_index_past_the_size_of_a_vector_is_found(self):
        solution = self.compile_with_sanitizers('''#include <vector>
            int main() {
              std::vector<bool> visited(2);  // Index 2 is inside the allocation.
              return visited[2];
            }''')
        result = judge_program(solution.program, b'', b'', Limits(TIMEOUT_SECONDS))
        self.assertRegex(str(find_sanitizer_error(solution, result)), 'mine.cpp:4: .*assertion')
