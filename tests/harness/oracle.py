"""Our own program, as the source of the expected answers and the parser of the user's input."""
from __future__ import annotations

import re
import subprocess
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from harness.build_cache import compile_cached
from harness.case_files import read_case_file
from harness.checker import Verdict, describe_mismatch, judge_program
from harness.errors import HarnessError
from harness.paths import CASES_DIRECTORY, create_subdirectory, shorten_path
from harness.problems.base import Case, Problem
from harness.process import Limits, Program

ORACLE_TIMEOUT_SECONDS: float = 60
ORACLE_LIMITS = Limits(cpu_seconds=ORACLE_TIMEOUT_SECONDS)
INPUT_ERROR = rb'\w+: line \d+'  # How our programs reject an input.


class InputFile(NamedTuple):
    """An input in the judge's format, and its answers."""
    cases: list[Case]
    input_data: bytes
    expected: bytes


class UserInput(NamedTuple):
    path: Path
    cases: list[Case]
    format_mismatch: str | None  # The first line that differs from the judge's format.
    broken_promises: list[str]


def check_named_case(problem: Problem, oracle: Program, path: Path) -> None:
    """Raise HarnessError if the input at `path` is malformed, or `oracle` fails it."""
    input_data = read_case_file(path)
    expected_path = path.with_suffix('.out')
    expected = read_case_file(expected_path) if expected_path.exists() else b''
    result = judge_program(oracle, input_data, expected, ORACLE_LIMITS)
    if re.match(INPUT_ERROR, result.run.stderr):
        raise HarnessError(f'{path} is malformed:', result.run.stderr.decode(errors='replace'))
    if expected_path.exists() and result.verdict is not Verdict.AC:
        source = shorten_path(problem.get_source_path())
        raise HarnessError(f'{source} provides the expected answers, but fails '
                           f'{path} ({result.verdict.name}: {result.reason}).\n'
                           'Restore it, and keep your solution in a file of its own. '
                           f'If you added the case, correct {expected_path.name}.')
    if not problem.parse_input(input_data):
        raise HarnessError(f'{path} contains no case')


def compile_oracle(problem: Problem, temporary_directory: Path) -> Program:
    """Compile our program and check it on the named cases, since the user may have edited it."""
    source = shorten_path(problem.get_source_path())
    executable = compile_cached(source, problem.judge.cxx_standard_flags, temporary_directory)
    oracle = Program([executable], create_subdirectory(temporary_directory))
    for path in sorted((CASES_DIRECTORY / problem.name).rglob('*.in')):
        check_named_case(problem, oracle, shorten_path(path))
    return oracle


def run_oracle(oracle: Program, input_data: bytes, input_name: str = 'the input') -> bytes:
    """Our program needs only a timeout, and starts faster without run_program's other limits."""
    command = [str(argument) for argument in oracle.command]
    try:
        process = subprocess.run(command, input=input_data, capture_output=True,
                                 timeout=ORACLE_TIMEOUT_SECONDS)
    except subprocess.TimeoutExpired as error:
        raise HarnessError(f'our own program timed out after {error.timeout:g} s') from error
    if process.returncode != 0:
        details = process.stderr.decode(errors='replace') or f'exit status {process.returncode}'
        raise HarnessError(f'our own program rejects {input_name}:', details)
    return process.stdout


def solve_files(problem: Problem, oracle: Program, files: list[list[Case]]) -> list[InputFile]:
    """One run of `oracle` answers all the files, a line for each case."""
    all_cases = [case for cases in files for case in cases]
    answers = iter(run_oracle(oracle, problem.format_input(all_cases)).splitlines(keepends=True))
    return [InputFile(cases, problem.format_input(cases), b''.join(islice(answers, len(cases))))
            for cases in files]


def read_user_input(problem: Problem, oracle: Program, path: Path) -> UserInput:
    input_data = path.read_bytes()
    if not run_oracle(oracle, input_data, str(path)):
        raise HarnessError(f'{path} contains no case')
    cases = problem.parse_input(input_data)
    clean_lines = problem.format_input(cases).splitlines(keepends=True)
    mismatch = describe_mismatch('line', input_data.splitlines(keepends=True), clean_lines)
    return UserInput(path, cases, mismatch, problem.find_broken_promises(cases))
