"""run_cases.py takes each kind of solution, gives the verdict, and says why."""
import os
import sys
import unittest

from suite.scripts.support import ONE_PASSED, RUN_CASES, RunCasesTest

UNTIDY_OUTPUT = r'import sys; print("1 \n2", end=""); sys.stderr.write("debug\x1b")'
CORRECT_C = '#include <stdio.h>\nint main() { puts("1 2"); }'


class Verdicts(RunCasesTest):
    def test_only_exact_checks_separators_and_stderr(self):
        self.assert_verdict('m.py', UNTIDY_OUTPUT, 0, r'AC +\d\.\d+ s  a\n1 passed, 0 failed')
        self.assert_verdict('m.py', UNTIDY_OUTPUT, 1, r'RE .*of stderr:\n +debug\?\n.*', '--exact')
        self.assert_verdict('m.py', r'print("1\n2", end="")', 1, "WA .*line 2: got '2', .*",
                            '--exact')

    def test_a_small_case_is_shown_and_a_large_one_named(self):
        self.write_file('b.in', '8\n' * 999)
        self.write_file('b.out', '1\n2\n')
        self.assert_verdict('m.py', r'print("1\n3")', 1,
                            r'WA .*input:\s+7\s+expected:\s+1\s+2\s+got:\s+1\s+3\n'
                            r'WA .*input:\s+1,998 bytes in 999 lines, [^\n]* in b.in\s+expected.*')

    def test_a_long_output_is_truncated(self):
        self.assert_verdict('m.py', r'print("8\n" * 999)', 1,
                            r'WA .*got:(\s+8){24}\s+\(truncated\).*')

    def test_the_headline_shows_utf8_as_text_and_escapes_control_characters(self):
        os.environ['PYTHONIOENCODING'] = 'utf-8'
        self.assert_verdict('m.py', r'print("行\x1b")', 1, r"WA .*token 1: got '行\\x1b', .*")

    def test_abnormal_terminations(self):
        self.assert_verdict('m.py', 'print(1, 2); exit(3)', 1, 'RE .*exit status 3.*')
        self.assert_verdict('m.py', 'while 1: pass', 1, 'TLE .*0.1 s of CPU.*', '--time', '0.1')
        self.assert_verdict('m.c', 'int* p; int main() { return *p; }', 1,
                            '.*RE .*segmentation fault.*')

    def test_waiting_does_not_count_towards_the_time_limit(self):
        source = 'import time; time.sleep(1); print(1, 2)'
        self.assert_verdict('m.py', source, 0, ONE_PASSED, '--time', '0.7')

    def test_endless_output_is_stopped(self):
        for stream in 'stdout', 'stderr':
            source = f'import sys\nwhile 1: print("x" * 9999, file=sys.{stream})'
            self.assert_verdict('m.py', source, 1, f'RE .*64 MB or more to {stream}.*',
                                '--time', '60')

    def test_a_byte_order_mark_is_dropped(self):
        self.write_file('a.in', '\ufeff1\n')
        self.write_file('a.out', '\ufeff1\n2\n')
        self.assert_verdict('m.py', 'print(int(input()), 2)', 0, ONE_PASSED)

    def test_a_file_that_is_not_utf8_is_an_error_and_no_verdict(self):
        for name, encoding in ('a.out', 'utf-16'), ('a.in', 'utf-16-le'), ('a.in', 'gbk'):
            self.write_file(name, '1 2 推', encoding)
            self.assert_verdict('m.py', 'print(1, 2)', 1, f'{name} is not [^\n]*save it as UTF-8')

    def test_a_missing_file_is_an_error_and_no_verdict(self):
        (self.directory / 'a.out').unlink()
        self.write_file('a.in', '1\n2 1\ns.\n..\nAA\n')
        self.assert_verdict('m.py', 'pass', 1,
                            r'a.out is missing[^\n]*\n[^\n]*stress.py phillip_trains m.py a.in')
        (self.directory / 'a.in').unlink()
        self.assert_verdict('m.py', 'pass', 1, r'no NAME.in file in \.')


class Solutions(RunCasesTest):
    def test_cxx_has_many_suffixes(self):
        for name in 'm.cxx', 'M.CPP':
            self.assert_verdict(name, 'class A {};\n' + CORRECT_C, 0, ONE_PASSED)

    def test_cxx_and_cc_choose_the_compiler(self):
        os.environ.update(CXX='g++ -DFIRST="1"', CC='gcc -DFIRST="1"')
        source = '#include <stdio.h>\nint main() { puts(FIRST " 2"); }'
        self.assert_verdict('m.cpp', source, 0, ONE_PASSED)
        self.assert_verdict('m.c', source, 0, ONE_PASSED)

    def test_a_source_leaves_no_file_behind(self):
        self.assert_verdict('m.py', 'open("out.txt", "w"); print(1, 2)', 0, ONE_PASSED)
        source = CORRECT_C.replace('{', '{ fopen("out.txt", "w");')
        self.assert_verdict('m.c', source, 0, ONE_PASSED)
        self.assertFalse((self.directory / 'out.txt').exists())

    def test_compile_errors_are_shown_once_with_ascii_quotes(self):
        os.environ['LC_ALL'] = 'C.UTF-8'
        source = '#warning first\n' * 20 + 'oops x;'
        output = self.assert_verdict('m.cpp', source, 1,
                                     r'm.cpp does not compile with \S+:(\n    [^\n]*)+')
        self.assertEqual(output.count("'oops'"), 1)
        self.assert_verdict('m.py', 'def', 1, r'm.py does not compile:\n[^\n]*')

    def test_another_language_must_be_built_first(self):
        self.assert_verdict('m.rs', '#![allow(unused)]\nfn main() {}', 1,
                            r'm.rs is not [^\n]*build it and pass the executable[^\n]*')

    def test_a_name_that_does_not_exist_gets_one_line(self):
        for name in 'absent.cpp', "Bob's.cpp", '', ' ', '.':
            self.assert_script([RUN_CASES, name, '.'], 1, r'cannot start [^\n]*no such file[^\n]*')

    def test_a_source_name_is_never_taken_for_an_option(self):
        self.write_file('a.cpp', '--version')  # What the compiler would read for @a.cpp.
        for name in './-a.cpp', './@a.cpp':
            source = CORRECT_C.replace('{', '{ int n = 0; n == 1;').replace('1 2', '3')
            self.assert_verdict(name, source, 1, r'.*WA .*compiler warnings.*a.cpp:2:.*')

    @unittest.skipIf(os.name == 'nt', 'a file name cannot contain control characters')
    def test_an_error_escapes_the_control_characters_of_a_path(self):
        self.assert_verdict('m\x1b.py', 'def', 1, r'm\?.py does not compile:[ -~\n]*')
        self.assert_script([RUN_CASES, 'm.py', '.', '\x1b'], 2, r'[ -~\n]*arguments: \?')

    def test_a_missing_compiler_is_named_and_a_script_needs_none(self):
        os.environ['CXX'] = 'absent++'
        self.assert_verdict('m.cpp', CORRECT_C, 1, r"cannot start 'absent\+\+'[^\n]*")
        self.assert_verdict('m.py', 'print(1, 2)', 0, ONE_PASSED)

    def test_a_quoted_command_runs_in_the_working_directory(self):
        self.write_file('my file.py', 'print(1, 2)')
        self.assert_script([RUN_CASES, f'"{sys.executable}" "my file.py"', '.'], 0, ONE_PASSED)
