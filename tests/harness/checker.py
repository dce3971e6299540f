"""Gives a run its verdict."""
from __future__ import annotations

import enum
import re
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from harness.operating_system import MB, get_crash_name
from harness.process import Limits, Program, Run, run_program

DEFAULT_CPU_SECONDS = 5
MAX_QUOTE_LENGTH = 80
OUT_OF_MEMORY = rb'bad_alloc|java\.lang\.OutOfMemoryError'


class Verdict(enum.Enum):
    AC = 'accepted'
    WA = 'wrong answer'
    TLE = 'time limit exceeded'
    MLE = 'memory limit exceeded'
    RE = 'runtime error'


class Result(NamedTuple):
    verdict: Verdict
    reason: str
    run: Run


def check_termination(run: Run, limits: Limits) -> Result:
    """Judge how `run` ended, but not what it printed."""
    if run.overflowed_stream:
        reason = f'wrote {limits.output_size // MB} MB or more to {run.overflowed_stream}'
        return Result(Verdict.RE, reason, run)
    if limits.megabytes and run.usage.megabytes > limits.megabytes:
        reason = f'used {run.usage.megabytes:.0f} MB, and the limit is {limits.megabytes:g} MB'
        return Result(Verdict.MLE, reason, run)
    if run.usage.cpu_seconds > limits.cpu_seconds:
        return Result(Verdict.TLE, f'used more than {limits.cpu_seconds:g} s of CPU time', run)
    if run.has_timed_out:
        reason = f'still running after {limits.get_timeout_seconds():g} s of wall time'
        return Result(Verdict.TLE, reason, run)
    if run.exit_status == 0:
        return Result(Verdict.AC, '', run)
    if re.search(OUT_OF_MEMORY, run.stderr):
        return Result(Verdict.MLE, 'ran out of memory', run)
    reason = get_crash_name(run.exit_status) or f'exit status {run.exit_status}'
    return Result(Verdict.RE, reason, run)


def find_mismatch(actual: Sequence[bytes], expected: Sequence[bytes]) -> int | None:
    """Return the first index at which the two sequences differ."""
    for index, (actual_item, expected_item) in enumerate(zip_longest(actual, expected)):
        if actual_item != expected_item:
            return index
    return None


def quote_item(items: Sequence[bytes], index: int) -> str:
    if index >= len(items):
        return 'nothing'
    return repr(items[index].decode(errors='replace')[:MAX_QUOTE_LENGTH])


def describe_mismatch(unit: str, actual: Sequence[bytes], expected: Sequence[bytes]) -> str | None:
    index = find_mismatch(actual, expected)
    if index is None:
        return None
    return (f'{unit} {index + 1}: '
            f'got {quote_item(actual, index)}, expected {quote_item(expected, index)}')


def split_lines(output: bytes) -> list[bytes]:
    return output.replace(b'\r\n', b'\n').splitlines(keepends=True)


def has_same_lines(actual: bytes, expected: bytes) -> bool:
    """Ignore whitespace at the end of each line, and at the end of the output."""
    return [line.rstrip() for line in actual.rstrip().splitlines()] == expected.splitlines()


def judge_program(program: Program, input_data: bytes, expected: bytes, limits: Limits,
                  is_exact: bool = False) -> Result:
    """Compare tokens, or with is_exact compare lines and allow nothing on stderr."""
    run = run_program(program, input_data, limits)
    result = check_termination(run, limits)
    if result.verdict is not Verdict.AC:
        return result
    if is_exact and run.stderr:
        return Result(Verdict.RE, 'wrote to stderr', run)
    if is_exact:
        mismatch = describe_mismatch('line', split_lines(run.stdout), split_lines(expected))
    else:
        mismatch = describe_mismatch('token', run.stdout.split(), expected.split())
    return Result(Verdict.WA, mismatch, run) if mismatch else result
