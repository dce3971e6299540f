#!/usr/bin/env python3
"""Run a solution on each NAME.in of a directory, and compare its output with NAME.out."""
import argparse
import sys
from pathlib import Path

from harness.checker import DEFAULT_CPU_SECONDS, Verdict, judge_program
from harness.command import positive_number, run_command
from harness.compiler import (Solution, attach_usage_monitor, compile_sanitized,
                              compile_usage_monitor)
from harness.errors import HarnessError
from harness.loader import SOLUTION_HELP, load_solution
from harness.problems import detect_problem
from harness.process import Limits
from harness.reporting.common import (format_script_command, print_case_verdict, print_failed_run,
                                      print_standard, print_totals, print_warnings)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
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


def find_cases(arguments: argparse.Namespace) -> list[Path]:
    cases: Path = arguments.cases
    paths = [cases] if cases.is_file() else sorted(cases.glob('*.in'))
    if not paths:
        raise HarnessError(f'no NAME.in file in {cases}')
    for path in paths:
        if not path.with_suffix('.out').is_file():
            problem = detect_problem(path.read_bytes())
            command = format_script_command('stress.py',
                                            [problem.name, arguments.solution, str(path)])
            raise HarnessError(f'{path.with_suffix(".out")} is missing. '
                               f'To compare with our answer instead, run:\n{command}')
    return paths


def prepare_solution(arguments: argparse.Namespace, first_case: Path,
                     temporary_directory: Path) -> Solution:
    """Compile as the judge of first_case does, so that a replay gets the stress test's build."""
    judge = detect_problem(first_case.read_bytes()).judge
    solution = load_solution(arguments.solution, judge, temporary_directory)
    if arguments.sanitize:
        sanitized = compile_sanitized(solution, temporary_directory)
        if not sanitized:
            raise HarnessError('--sanitize needs a C or C++ source, '
                               'and a compiler that has ASan and UBSan')
        solution = sanitized
    if arguments.memory:
        solution = attach_usage_monitor(solution, compile_usage_monitor(temporary_directory))
    return solution


def main(temporary_directory: Path) -> int:
    arguments = parse_arguments()
    paths = find_cases(arguments)
    solution = prepare_solution(arguments, paths[0], temporary_directory)
    print_standard(solution)
    limits = Limits(arguments.time, arguments.memory)
    failed_count = 0
    for path in paths:
        input_data = path.read_bytes()
        expected = path.with_suffix('.out').read_bytes()
        result = judge_program(solution.program, input_data, expected, limits, arguments.exact)
        print_case_verdict(result, path)
        if result.verdict is not Verdict.AC:
            print_failed_run(solution, result, input_data, expected, path)
            failed_count += 1
    if failed_count:
        print_warnings(solution)
    print_totals({'passed': len(paths) - failed_count, 'failed': failed_count})
    return 1 if failed_count else 0


if __name__ == '__main__':
    sys.exit(run_command(main))
