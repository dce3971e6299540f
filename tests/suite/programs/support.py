"""Runs the built programs."""
import os
import subprocess
import unittest

from harness.paths import BUILD_DIRECTORY
from harness.problems import PROBLEMS

SAMPLES = {problem: problem.get_sample_path().read_bytes() for problem in PROBLEMS.values()}
TIMEOUT_SECONDS = 300


def normalize_newlines(output):
    return (output or b'').replace(os.linesep.encode(), b'\n')


def run_executable(name, input_data, *arguments, **options):
    """Return the exit status, stdout and stderr."""
    options = {'stdout': subprocess.PIPE, 'stderr': subprocess.PIPE, **options}
    process = subprocess.run([BUILD_DIRECTORY / name, *arguments], input=input_data,
                             timeout=TIMEOUT_SECONDS, **options)
    stdout = normalize_newlines(process.stdout)
    return process.returncode, stdout, normalize_newlines(process.stderr)


def run_solver(problem, input_data, *arguments, **options):
    return run_executable(problem.name, input_data, *arguments, **options)


def run_reference(problem, input_data, *arguments):
    """Return the reference solver's stdout."""
    return run_executable(f'reference_{problem.name}', input_data, *arguments)[1]


class ProgramTest(unittest.TestCase):
    def assert_prints(self, problem, input_data, expected, *arguments, **options):
        self.assertEqual(run_solver(problem, input_data, *arguments, **options), (0, expected, b''))

    def assert_error(self, problem, input_data, message, expected=b'', **options):
        status, stdout, stderr = run_solver(problem, input_data, **options)
        self.assertEqual((status, stdout), (1, expected))
        self.assertRegex(stderr.decode(), rf'\A{problem.name}: {message}[ -~]*\n\Z')
