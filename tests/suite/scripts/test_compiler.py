"""A source compiles if the judge compiles it, and a failure shows the real error."""
import os
import subprocess

from harness.compiler import CompileError, compile_as_judge, get_standard_flag
from harness.loader import load_solution
from harness.problems import BLOXORZ, PHILLIP_TRAINS
from suite.scripts.support import PRE_C99_SOURCE, DirectoryTest

MINGW = 'x86_64-w64-mingw32-g++'
MAIN = '\nint main() {}'
ONLY_CXX98 = 'int limits[] = {3, 1e2};' + MAIN
PRINTLN = '#include <print>\nint main() { std::println("1"); }'
NAME_CONFLICT = '#include <vector>\nusing namespace std;\nint size, a = size, b = size;'


class CompilerTest(DirectoryTest):
    def get_standard(self, problem, text, name='mine.cpp'):
        source = self.write_file(name, text)
        solution = load_solution(str(source), problem.judge, self.directory)
        return get_standard_flag(solution.compilation.compiler)


class Compiler(CompilerTest):
    def get_errors(self, problem, text):
        with self.assertRaises(CompileError) as context:
            self.get_standard(problem, text)
        return context.exception.details

    def test_pre_c99_code_compiles(self):
        self.assertEqual(self.get_standard(PHILLIP_TRAINS, PRE_C99_SOURCE, 'mine.c'), '-std=gnu11')

    def test_the_headers_declare_what_the_judges_do(self):
        source = '''#define _GLIBCXX_DEBUG
            #include <bits/stdc++.h>
            int main() { char row[9]; assert(gets(row)); }'''
        self.assertEqual(self.get_standard(PHILLIP_TRAINS, source), '-std=gnu++23')

    def test_assert_still_needs_a_header(self):
        self.assertIn("'assert'", self.get_errors(PHILLIP_TRAINS, 'int main() { assert(1); }'))

    def test_the_newest_standard_that_compiles_is_used(self):
        self.assertEqual(self.get_standard(PHILLIP_TRAINS, MAIN), '-std=gnu++23')
        self.assertEqual(self.get_standard(PHILLIP_TRAINS, 'int concept;' + MAIN), '-std=gnu++17')
        self.assertEqual(self.get_standard(BLOXORZ, NAME_CONFLICT + MAIN), '-std=gnu++14')

    def test_only_bloxorz_may_be_older_than_cxx17(self):
        self.assertEqual(self.get_standard(BLOXORZ, ONLY_CXX98), '-std=gnu++98')
        self.assertIn('narrow', self.get_errors(PHILLIP_TRAINS, ONLY_CXX98))

    def test_a_typo_is_not_hidden_by_errors_of_another_standard(self):
        for problem, source in (PHILLIP_TRAINS, PRINTLN), (BLOXORZ, NAME_CONFLICT):
            errors = self.get_errors(problem, source + '\nint x = typo;')
            self.assertEqual(errors.count('error:'), 1)
            self.assertIn("'typo'", errors)

    def test_a_standard_that_the_compiler_lacks_hides_no_error(self):
        source = self.write_file('mine.cpp', 'int x = typo;')
        with self.assertRaises(CompileError) as context:
            compile_as_judge(source, ['-std=gnu++77', '-std=gnu++17'], self.directory)
        self.assertIn("'typo'", context.exception.details)


class MinGW(CompilerTest):
    def test_std_print_links_on_mingw(self):
        if not subprocess.getoutput(f'{MINGW} -dumpversion').startswith('14'):
            self.skipTest('needs MinGW GCC 14')
        os.environ['CXX'] = MINGW
        self.assertEqual(self.get_standard(PHILLIP_TRAINS, PRINTLN), '-std=gnu++23')
