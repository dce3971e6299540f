"""Runs the scripts, each test in a temporary directory."""
import contextlib
import io
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from itertools import islice
from pathlib import Path
from unittest import mock

import stress
from harness import shrinker, stress_runner
from harness.compiler import compile_as_judge, wait_for_sanitized
from harness.operating_system import split_command
from harness.paths import BUILD_DIRECTORY, TESTS_DIRECTORY
from harness.problems import PROBLEMS
from harness.process import Program
from harness.workers import start_workers
from suite.programs.support import TIMEOUT_SECONDS, normalize_newlines
from suite.scripts.mutations import apply_edits

RUN_CASES = TESTS_DIRECTORY / 'run_cases.py'
REFERENCE = BUILD_DIRECTORY / 'reference_phillip_trains'  # A correct executable.
ONE_PASSED = r'.*AC .*1 passed, 0 failed'
NO_BORDER = 'it fails when a board has no border, which POJ promises and AcWing does not'
PRE_C99_SOURCE = '''#include <stdio.h>
    #include <stdlib.h>
    typedef int bool;
    compare(int* left, int* right) { return *left - *right; }
    visit() { return; }
    main() {
      char row[9];
      int address = row;
      int* cells = row;
      memset(row, 0, 9);
      qsort(row, 2, 4, compare);
      return *gets(row);
    }'''


def get_built_oracle(problem):
    return Program([BUILD_DIRECTORY / problem.name])


class DirectoryTest(unittest.TestCase):
    def setUp(self):
        directory = tempfile.TemporaryDirectory()
        self.addCleanup(directory.cleanup)
        self.directory = Path(directory.name).resolve()
        environment = mock.patch.dict(os.environ)
        environment.start()
        self.addCleanup(environment.stop)
        os.environ.pop('BUILD_DIR', None)

    def write_file(self, name, text, encoding='utf-8'):
        path = self.directory / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(text.encode(encoding))
        return path

    def copy_project(self):
        """As a fresh clone has it, with no build."""
        shutil.copytree(TESTS_DIRECTORY, self.directory / 'tests')
        for problem in PROBLEMS.values():
            shutil.copy(problem.get_source_path(), self.directory)

    def compile_text(self, text, workers=None):
        source = self.write_file('mine.cpp', text)
        return compile_as_judge(source, ['-std=gnu++17'], self.directory, workers)

    def try_sanitizers(self, text):
        with start_workers(1) as workers:
            return wait_for_sanitized(self.compile_text(text, workers))

    def compile_with_sanitizers(self, text):
        """Skip the test only if not even an empty program builds."""
        sanitized = self.try_sanitizers(text)
        if not sanitized:
            self.assertIsNone(self.try_sanitizers('int main() {}'))
            self.skipTest('the compiler has no sanitizers')
        return sanitized

    def run_command(self, command, **options):
        """Return the exit status, and stdout and stderr as one text."""
        process = subprocess.run(command, cwd=self.directory, timeout=TIMEOUT_SECONDS,
                                 stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **options)
        return process.returncode, normalize_newlines(process.stdout).decode()

    def assert_script(self, arguments, expected_status, pattern):
        """The script's whole output must match `pattern`."""
        status, output = self.run_command([sys.executable, *arguments])
        self.assertRegex(output, rf'(?s)\A{pattern}\n\Z')
        self.assertEqual(status, expected_status)
        return output


class RunCasesTest(DirectoryTest):
    """Runs run_cases.py in a directory that has one case, with the answers 1 and 2."""

    def setUp(self):
        super().setUp()
        self.write_file('a.in', '7\r\n')
        self.write_file('a.out', '1\n2\n')

    def assert_verdict(self, name, source, expected_status, pattern, *options):
        self.write_file(name, source)
        return self.assert_script([RUN_CASES, name, '.', *options], expected_status, pattern)


class StressTest(DirectoryTest):
    """Calls stress.py's main with the built oracle and only the named cases, to save time."""
    shrink_seconds = .2
    has_sanitizers = False  # True once a test has built with them.

    def require_sanitizers(self):
        if not StressTest.has_sanitizers:
            self.compile_with_sanitizers('int main() {}')
            StressTest.has_sanitizers = True

    def write_input(self, text):
        return self.write_file('my.in', text.replace('|', '\n'))

    def run_stress(self, problem, *arguments, output=None):
        """Return the exit status and the output."""
        argv = ['stress.py', problem.name, *map(str, arguments)]
        oracle = get_built_oracle(problem)
        stages = islice(problem.generate_stages(), 1)
        output = output or io.StringIO()
        with contextlib.redirect_stdout(output), contextlib.redirect_stderr(output), \
                mock.patch.object(sys, 'argv', argv), \
                mock.patch.object(stress, 'compile_oracle', return_value=oracle), \
                mock.patch.object(problem, 'generate_stages', return_value=stages), \
                mock.patch.object(stress_runner, 'BUILD_DIRECTORY', self.directory / 'build'), \
                mock.patch.object(shrinker, 'SHRINK_SECONDS', self.shrink_seconds):
            status = stress.main(self.directory)
        return status, output.getvalue()

    def assert_stress(self, problem, arguments, expected_status, pattern):
        status, output = self.run_stress(problem, *arguments)
        self.assertRegex(output, f'(?s){pattern}')
        self.assertEqual(status, expected_status)
        return output

    def assert_mutant(self, problem, edits, expected_status, pattern, *options):
        source = self.write_file('mine.cpp', apply_edits(problem, edits))
        return self.assert_stress(problem, [source, *options], expected_status, pattern)

    def assert_replay_fails(self, output, pattern):
        command = split_command(re.search(r'Replay: (.*)', output)[1])
        script = next(argument for argument in command if argument.endswith('run_cases.py'))
        os.environ['BUILD_DIR'] = str(BUILD_DIRECTORY)  # Which has the usage monitor in its cache.
        self.assert_script([RUN_CASES, *command[command.index(script) + 1:]], 1, pattern)
