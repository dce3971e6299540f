"""Prints errors, verdicts and failed runs, for every script."""
from __future__ import annotations

import os
import sys
from collections.abc import Iterable
from pathlib import Path

from harness.checker import Result
from harness.compiler import Solution, get_standard_flag
from harness.diagnostics import Finding, find_relevant_warnings
from harness.errors import HarnessError
from harness.operating_system import IS_WINDOWS, MB, join_command
from harness.paths import TESTS_DIRECTORY, shorten_path
from harness.reporting.terminal import print_line

MAX_LINE_COUNT = 24
MAX_WIDTH = 102  # A row of the longest tunnel fits.
MAX_MESSAGE_WIDTH = 2 * MAX_WIDTH
STDERR_LINE_COUNT = 8


def print_section(title: str, lines: Iterable[str]) -> None:
    print_line(f'  {title}:')
    for line in lines:
        print_line(f'    {line}')


def decode_lines(data: bytes) -> list[str]:
    return [line.decode(errors='replace') for line in data[:MB].splitlines()]


def is_small(data: bytes) -> bool:
    lines = decode_lines(data)
    return len(lines) <= MAX_LINE_COUNT and all(len(line) <= MAX_WIDTH for line in lines)


def truncate_lines(lines: list[str], width: int = MAX_WIDTH) -> list[str]:
    shown = [line if len(line) <= width else f'{line[:width]} ...'
             for line in lines[:MAX_LINE_COUNT]]
    if len(lines) > MAX_LINE_COUNT:
        shown.append('(truncated)')
    return shown or ['(nothing)']


def print_error(error: Exception) -> None:
    for line in str(error).split('\n'):
        print_line(line, sys.stderr)
    if isinstance(error, HarnessError) and error.details:
        for line in truncate_lines(error.details.splitlines(), MAX_MESSAGE_WIDTH):
            print_line(f'    {line}', sys.stderr)


def format_script_command(script_name: str, arguments: list[str]) -> str:
    script = str(shorten_path(TESTS_DIRECTORY / script_name))
    if IS_WINDOWS:
        return join_command(['py', script, *arguments])
    # They may have been set for one command only.
    variables = [f'{name}={os.environ[name]}' for name in ('CC', 'CXX') if name in os.environ]
    prefix = ['env', *variables] if variables else []
    return join_command([*prefix, 'python3', script, *arguments])


def print_standard(solution: Solution) -> None:
    compilation = solution.compilation
    if compilation:
        print_line(f'Compiled {compilation.source} with {get_standard_flag(compilation.compiler)}.')


def print_warnings(solution: Solution) -> None:
    warnings = find_relevant_warnings(solution.compilation) if solution.compilation else []
    if warnings:
        print_section('compiler warnings, which may be unrelated', warnings)


def describe_input(input_data: bytes, path: Path | None) -> list[str]:
    """Return a small input whole, and of a large one the size and the path."""
    if is_small(input_data):
        return truncate_lines(decode_lines(input_data))
    lines = input_data.splitlines()
    first_line = lines[0][:MAX_WIDTH].decode(errors='replace')
    size = f'{len(input_data):,} bytes in {len(lines):,} lines, the first of them "{first_line}"'
    return [f'{size}, in {shorten_path(path)}' if path else size]


def print_failed_run(result: Result, input_data: bytes, expected: bytes,
                     finding: Finding | None = None, path: Path | None = None) -> None:
    print_line(f'{result.verdict.name}: {finding or result.reason}')
    print_section('input', describe_input(input_data, path))
    print_section('expected', truncate_lines(decode_lines(expected)))
    print_section('got', truncate_lines(decode_lines(result.run.stdout)))
    if finding:
        print_section('sanitizer report', truncate_lines(finding.details))
    elif result.run.stderr:
        lines = decode_lines(result.run.stderr)[-STDERR_LINE_COUNT:]
        print_section('end of stderr', truncate_lines(lines, MAX_MESSAGE_WIDTH))


def print_case_verdict(result: Result, path: Path) -> None:
    print_line(f'{result.verdict.name:3} {result.run.usage.cpu_seconds:6.3f} s  {path.stem}')


def print_totals(counts: dict[str, int]) -> None:
    print_line(', '.join(f'{count} {outcome}' for outcome, count in counts.items()))


def print_table_row(name: str, cells: Iterable[str]) -> None:
    print_line(f'| {name:22} | ' + ' '.join(f'{cell:>11} |' for cell in cells))
