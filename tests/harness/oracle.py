"""Our own program, as the source of the expected answers and the parser of the user's input."""
from __future__ import annotations

import subprocess
from pathlib import Path
from typing import NamedTuple

from harness.checker import Verdict, describe_mismatch, judge_program
from harness.compiler import compile_as_judge
from harness.errors import HarnessError
from harness.paths import CASES_DIRECTORY, shorten_path
from harness.problems.base import Case, Problem
from harness.process import Limits, Program

ORACLE_TIMEOUT_SECONDS: float = 60
ORACLE_LIMITS = Limits(cpu_seconds=ORACLE_TIMEOUT_SECONDS)


class UserInput(NamedTuple):
    path: Path
    cases: list[Case]
    format_mismatch: str | None  # The first line that differs from the judge's format.
    broken_promises: list[str]


def compile_oracle(problem: Problem, temporary_directory: Path) -> Program:
    """Compile our program and check it on the named cases, since the user may have edited it."""
    source = shorten_path(problem.get_source_path())
    oracle = compile_as_judge(source, problem.judge.cxx_standard_flags, temporary_directory).program
    for path in sorted((CASES_DIRECTORY / problem.name).rglob('*.in')):
        expected_path = path.with_suffix('.out')
        if not expected_path.exists():
            continue
        result = judge_program(oracle, path.read_bytes(), expected_path.read_bytes(), ORACLE_LIMITS)
        if result.verdict is not Verdict.AC:
            raise HarnessError(f'{source} provides the expected answers, but fails '
                               f'{shorten_path(path)} ({result.verdict.name}: {result.reason}).\n'
                               'Restore it, and keep your solution in a file of its own.')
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


def read_user_input(problem: Problem, oracle: Program, path: Path) -> UserInput:
    input_data = path.read_bytes()
    if not run_oracle(oracle, input_data, str(path)):
        raise HarnessError(f'{path} contains no case')
    cases = problem.parse_input(input_data)
    actual_lines = [line.rstrip() for line in input_data.rstrip().splitlines()]
    mismatch = describe_mismatch('line', actual_lines, problem.format_input(cases).splitlines())
    return UserInput(path, cases, mismatch, problem.find_broken_promises(cases))
