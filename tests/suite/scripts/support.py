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
from pathlib import Path
from unittest import mock

import stress
from harness import shrinker, stress_runner
from harness.compiler import compile_as_judge, compile_sanitized
from harness.operating_system import split_command
from harness.paths import BUILD_DIRECTORY, TESTS_DIRECTORY
from harness.problems import PROBLEMS
from harness.problems.base import Stage
from harness.process import Program
from suite.programs.support import TIMEOUT_SECONDS, normalize_newlines
from suite.scripts.mutations import apply_edits

RUN_CASES = TESTS_DIRECTORY / 'run_cases.py'
ONE_PASSED = r'.*AC .*1 passed, 0 failed'


class DirectoryTest(unittest.TestCase):
    def setUp(self):
        directory = tempfile.TemporaryDirectory()
        self.addCleanup(directory.cleanup)
        self.directory = Path(directory.name).resolve()
        environment = mock.patch.dict(os.environ)
        environment.start()
        self.addCleanup(environment.stop)
        os.environ.pop('BUILD_DIR', None)

    def write_file(self, name, text):
        path = self.directory / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(text.encode())
        return path

    def copy_project(self):
        """As a fresh clone has it, with no build."""
        shutil.copytree(TESTS_DIRECTORY, self.directory / 'tests')
        for problem in PROBLEMS.values():
            shutil.copy(problem.get_source_path(), self.directory)

    def compile_text(self, text):
        return compile_as_judge(self.write_file('mine.cpp', text), ['-std=gnu++17'], self.directory)

    def compile_with_sanitizers(self, text):
        """Skip the test only if not even an empty program builds."""
        sanitized = compile_sanitized(self.compile_text(text), self.directory)
        if not sanitized:
            empty_program = self.compile_text('int main() {}')
            self.assertIsNone(compile_sanitized(empty_program, self.directory))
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

    def require_sanitizers(self):
        self.compile_with_sanitizers('int main() {}')

    def assert_stress(self, problem, arguments, expected_status, pattern):
        argv = ['stress.py', problem.name, *map(str, arguments)]
        oracle = Program([BUILD_DIRECTORY / problem.name])
        stages = [Stage('named cases', problem.read_named_files())]
        output = io.StringIO()
        with contextlib.redirect_stdout(output), contextlib.redirect_stderr(output), \
                mock.patch.object(sys, 'argv', argv), \
                mock.patch.object(stress, 'compile_oracle', return_value=oracle), \
                mock.patch.object(problem, 'generate_stages', return_value=stages), \
                mock.patch.object(stress_runner, 'BUILD_DIRECTORY', self.directory / 'build'), \
                mock.patch.object(shrinker, 'SHRINK_SECONDS', self.shrink_seconds):
            status = stress.main(self.directory)
        self.assertRegex(output.getvalue(), f'(?s){pattern}')
        self.assertEqual(status, expected_status)
        return output.getvalue()

    def assert_mutant(self, problem, edits, expected_status, pattern, *options):
        source = self.write_file('mine.cpp', apply_edits(problem, edits))
        return self.assert_stress(problem, [source, *options], expected_status, pattern)

    def assert_replay_fails(self, output, pattern):
        command = split_command(re.search(r'Replay: (.*)', output)[1])
        script = next(argument for argument in command if argument.endswith('run_cases.py'))
        self.assert_script([RUN_CASES, *command[command.index(script) + 1:]], 1, pattern)
