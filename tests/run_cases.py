#!/usr/bin/env python3
"""Run a solution on each NAME.in of a directory, and compare its output with NAME.out."""
import argparse
import sys
from pathlib import Path
from typing import NamedTuple

from harness.build_cache import compile_usage_monitor
from harness.case_files import read_case_file
from harness.checker import DEFAULT_CPU_SECONDS, Verdict, judge_program
from harness.command import ArgumentParser, positive_number, run_command
from harness.compiler import Solution, attach_usage_monitor, wait_for_sanitized
from harness.diagnostics import find_sanitizer_error
from harness.errors import HarnessError
from harness.loader import SOLUTION_HELP, load_solution
from harness.paths import format_path_argument
from harness.problems import detect_problem
from harness.process import Limits
from harness.reporting.common import (format_script_command, print_case_verdict, print_failed_run,
                                      print_standard, print_totals, print_warnings)
from harness.reporting.terminal import PROGRESS_LINE
from harness.workers import start_workers


class NamedCase(NamedTuple):
    path: Path
    input_data: bytes
    expected: bytes


def parse_arguments() -> argparse.Namespace:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument('solution', help=SOLUTION_HELP)
    parser.add_argument('cases', type=Path, help='a directory of cases, or one .in file')
    parser.add_argument('--time', type=positive_number, default=DEFAULT_CPU_SECONDS,
                        help=f'CPU seconds for a case (default {DEFAULT_CPU_SECONDS})')
    parser.add_argument('--memory', type=positive_number,
                        help='megabytes for a case (default: no limit)')
    parser.add_argument('--sanitize', action='store_true',
                        help='build a C or C++ source with ASan and UBSan')
    parser.add_argument('--exact', action='store_true', help='compare lines, and allow no stderr')
    return parser.parse_args()


def read_case(path: Path, solution_name: str) -> NamedCase:
    input_data = read_case_file(path)
    expected_path = path.with_suffix('.out')
    if not expected_path.is_file():
        arguments = [detect_problem(input_data).name, format_path_argument(solution_name),
                     format_path_argument(path)]
        command = format_script_command('stress.py', arguments)
        raise HarnessError(f'{expected_path} is missing. '
                           f'To compare with our answer instead, run:\n{command}')
    return NamedCase(path, input_data, read_case_file(expected_path))


def read_cases(arguments: argparse.Namespace) -> list[NamedCase]:
    cases: Path = arguments.cases
    paths = [cases] if cases.is_file() else sorted(cases.glob('*.in'))
    if not paths:
        raise HarnessError(f'no NAME.in file in {cases}')
    return [read_case(path, arguments.solution) for path in paths]


def prepare_solution(arguments: argparse.Namespace, first_input: bytes,
                     temporary_directory: Path) -> Solution:
    """Compile as the judge of first_input does, so that a replay gets the stress test's build."""
    judge = detect_problem(first_input).judge
    PROGRESS_LINE.show(f'Compiling {arguments.solution}')
    with start_workers(1) as workers:
        solution = load_solution(arguments.solution, judge, temporary_directory,
                                 workers if arguments.sanitize else None)
        sanitized = wait_for_sanitized(solution)
    if arguments.sanitize and not sanitized:
        raise HarnessError('--sanitize needs a C or C++ source, '
                           'and a compiler that has ASan and UBSan')
    solution = sanitized or solution
    if arguments.memory:
        solution = attach_usage_monitor(solution, compile_usage_monitor(temporary_directory))
    return solution


def main(temporary_directory: Path) -> int:
    arguments = parse_arguments()
    cases = read_cases(arguments)
    solution = prepare_solution(arguments, cases[0].input_data, temporary_directory)
    print_standard(solution)
    limits = Limits(arguments.time, arguments.memory)
    failed_count = 0
    for path, input_data, expected in cases:
        PROGRESS_LINE.show(f'Running {path.stem}')
        result = judge_program(solution.program, input_data, expected, limits, arguments.exact)
        print_case_verdict(result, path)
        if result.verdict is not Verdict.AC:
            finding = find_sanitizer_error(solution, result)
            print_failed_run(result, input_data, expected, finding, path)
            failed_count += 1
    if failed_count:
        print_warnings(solution)
    print_totals({'passed': len(cases) - failed_count, 'failed': failed_count})
    return 1 if failed_count else 0


if __name__ == '__main__':
    sys.exit(run_command(main))
