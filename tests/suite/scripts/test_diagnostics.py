"""What is shown of the compiler's and the sanitizers' messages."""
import os
from pathlib import Path
from unittest import mock

from harness.checker import Result, Verdict, judge_program
from harness.compiler import Compilation, Solution, is_clang
from harness.diagnostics import (calls_freopen, find_gcc_4_4_error, find_relevant_warnings,
                                 find_sanitizer_error)
from harness.process import Limits
from suite.programs.support import TIMEOUT_SECONDS
from suite.scripts.support import DirectoryTest

# What GCC 4.4 says of a source, as a pattern, or None if it compiles it.
GCC_4_4_ERRORS = {
    'struct P { int a, b; };\nvoid push(P);\nvoid f() { push({1, 2}); }': None,
    'void f() { int unused; } // a.cpp:1:1: error: quoted under a warning': None,
    '/*\n#include <bits/stdc++.h>\n*/': None,
    'void f() { auto n = 1; }': r'mine.cpp:1:\d+: error',
    'int a[2];\nvoid f() { for (int n : a) {} }': 'mine.cpp:2:.*range-based',
    'struct P { int a = 1; };': 'mine.cpp:1:.*member initializers',
    'struct P { int a = 1; };\nvoid f() { auto n = 1; }': 'mine.cpp:1:.*member initializers',
    'struct P {\nvoid f() { auto n = 1; }\nint a = 1; };': r'mine.cpp:2:\d+: error',
    '#include <type_traits>\nauto n = 1;': r'c\+\+0x_warning.h',
    '#include <bits/stdc++.h>': 'not a standard header',
}


class CompilerMessages(DirectoryTest):
    def test_only_what_gcc_4_4_refuses_is_reported(self):
        compilation = self.compile_text('int main() {}').compilation
        if is_clang(*compilation.compiler):
            self.skipTest('needs GCC')
        for source, expected in GCC_4_4_ERRORS.items():
            with self.subTest(source):
                self.write_file('mine.cpp', source)
                actual = find_gcc_4_4_error(compilation, self.directory)
                if expected:
                    self.assertRegex(actual, expected)
                else:
                    self.assertIsNone(actual)

    def test_a_statement_without_effect_is_shown_and_speculative_warnings_are_not(self):
        compilation = self.compile_text('''#include <cstdio>
            char row[9]; bool visited[9];
            int main() {
              int start;
              for (int r = 0; r < 3; ++r) if (scanf("%s", &row) == 1) start = r;
              visited[start] == 1;
              return start;
            }''').compilation
        self.assertIn('-Wformat', compilation.messages)
        [warning] = find_relevant_warnings(compilation)
        self.assertRegex(warning, 'mine.cpp:6:.*(no effect|result unused)')

    def test_only_the_sources_own_enabled_freopen_counts(self):
        os.environ['CXX'] = 'g++ -static'  # As on MinGW, the executable then contains freopen.
        source = '''#include <cstdio>
            #include <iostream>
            int main() {
            #ifndef ONLINE_JUDGE
              freopen("in.txt", "r", stdin);
            #endif
              std::cout << "freopen is off";
            }'''
        self.assertFalse(calls_freopen(self.compile_text(source).compilation, self.directory))
        enabled = self.compile_text(source.replace('ifndef', 'ifdef'))
        self.assertTrue(calls_freopen(enabled.compilation, self.directory))


class SanitizerReports(DirectoryTest):
    def get_report(self, body):
        """`body` starts on line 3."""
        solution = self.compile_with_sanitizers(f'#include <vector>\nint main() {{\n{body}\n}}')
        result = judge_program(solution.program, b'', b'', Limits(TIMEOUT_SECONDS))
        finding = find_sanitizer_error(solution, result)
        report = '\n'.join([str(finding), *finding.details])
        return report.replace(f'{self.directory}{os.sep}', '').splitlines()

    def test_a_double_free_is_named_with_only_the_users_frames(self):
        self.assertEqual(self.get_report('int* volatile p = new int;\ndelete p;\ndelete p;'),
                         ['mine.cpp:5: memory freed twice (double-free)',
                          '  in main, mine.cpp:5',
                          '0 bytes inside of 4-byte region',
                          'freed',
                          '  in main, mine.cpp:4',
                          'previously allocated',
                          '  in main, mine.cpp:3'])

    def test_a_crash_shows_no_registers(self):
        self.assertEqual(self.get_report('return *(volatile int*)4096;'),
                         ['mine.cpp:3: invalid pointer or index (SEGV)', '  in main, mine.cpp:3'])

    def test_a_failed_library_assertion_gets_the_users_line(self):
        headline, frame = self.get_report('std::vector<int> queue(2);\nreturn queue[2];')
        self.assertRegex(headline, '^mine.cpp:4: Assertion .*size')
        self.assertEqual(frame, '  in main, mine.cpp:4')

    def test_an_assertion_of_macos_is_recognized(self):
        solution = Solution(None, Compilation(Path('mine.cpp'), [], '', is_sanitized=True))
        run = mock.Mock(stderr=b'''Assertion failed: (n > 0), function main, file mine.cpp, line 4.
    #3 0x100003f6c in main mine.cpp:4
SUMMARY: AddressSanitizer: ABRT''')
        finding = find_sanitizer_error(solution, Result(Verdict.RE, 'aborted', run))
        self.assertEqual(str(finding), 'mine.cpp:4: Assertion failed: (n > 0)')
