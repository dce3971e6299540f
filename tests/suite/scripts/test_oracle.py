"""The oracle is cached, rebuilt when it changes, and checked on the named cases."""
import os
import shutil
import sys
from unittest import mock

from harness import build_cache, oracle
from harness.errors import HarnessError
from harness.paths import BUILD_DIRECTORY
from harness.problems import BLOXORZ
from harness.process import Limits, Program, run_program
from harness.workers import start_workers
from suite.programs.support import TIMEOUT_SECONDS
from suite.scripts.support import DirectoryTest


class Cache(DirectoryTest):
    def setUp(self):
        super().setUp()
        self.cache_directory = self.directory / 'build/cache'
        patch = mock.patch.object(build_cache, 'CACHE_DIRECTORY', self.cache_directory)
        patch.start()
        self.addCleanup(patch.stop)
        self.source = self.write_file('program.cpp', 'int main() { return 3; }')

    def build_and_run(self):
        """Return whether the cache had the executable, and its exit status."""
        executable = build_cache.compile_cached(self.source, ['-std=gnu++17'], self.directory)
        run = run_program(Program([executable]), b'', Limits(TIMEOUT_SECONDS))
        return executable.parent == self.cache_directory, run.exit_status

    def test_only_another_source_or_command_is_compiled_again(self):
        self.assertEqual(self.build_and_run(), (False, 3))
        self.assertEqual(self.build_and_run(), (True, 3))
        self.source.write_text('int main() { return 4; }')
        self.assertEqual(self.build_and_run(), (False, 4))
        os.environ['CXX'] = 'g++ -DUNUSED'
        self.assertEqual(self.build_and_run(), (False, 4))

    def test_an_unwritable_directory_is_no_error(self):
        self.write_file('build', 'a file, so that no directory can have its name')
        self.assertEqual(self.build_and_run(), (False, 3))

    def test_concurrent_runs_leave_one_whole_executable(self):
        with start_workers(3) as workers:
            runs = [workers.submit(self.build_and_run) for _ in range(3)]
            self.assertEqual([run.result()[1] for run in runs], [3, 3, 3])
        self.assertEqual(len(list(self.cache_directory.iterdir())), 1)
        self.assertEqual(self.build_and_run(), (True, 3))


class NamedCases(DirectoryTest):
    def assert_refused(self, input_text, pattern, expected_text=None, encoding='utf-8'):
        self.write_file('bloxorz/added.in', input_text, encoding)
        if expected_text:
            self.write_file('bloxorz/added.out', expected_text)
        executable = shutil.which('bloxorz', path=BUILD_DIRECTORY)
        with mock.patch.object(oracle, 'CASES_DIRECTORY', self.directory), \
                mock.patch.object(oracle, 'compile_cached', return_value=executable), \
                self.assertRaisesRegex(HarnessError, pattern):
            oracle.compile_oracle(BLOXORZ, self.directory)

    def test_a_malformed_case_is_named_with_or_without_its_answer(self):
        for expected_text in None, '2\n':
            self.assert_refused('7\nX..O\n', 'added.in is malformed', expected_text)

    def test_a_file_without_a_case_is_named(self):
        self.assert_refused('0 0\n', 'added.in contains no case')

    def test_utf16_is_named(self):
        self.assert_refused('1 4\nX..O\n', 'added.in is not UTF-8', encoding='utf-16')

    def test_a_wrong_expected_answer_is_named(self):
        self.assert_refused('1 4\nX..O\n', 'correct added.out', '3\n')

    def test_an_oracle_that_hangs_is_stopped(self):
        program = Program([sys.executable, '-c', 'import time; time.sleep(600)'])
        with mock.patch.object(oracle, 'ORACLE_TIMEOUT_SECONDS', .1):
            with self.assertRaisesRegex(HarnessError, 'timed out after 0.1 s'):
                oracle.run_oracle(program, b'')
