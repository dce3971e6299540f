#!/usr/bin/env python3
"""Find a small input on which your solution fails, within the judge's promises or in your file."""
import argparse
import sys
from pathlib import Path

from harness.command import positive_number, run_command
from harness.compiler import CompileError, attach_usage_monitor, compile_usage_monitor
from harness.loader import SOLUTION_HELP, load_solution
from harness.oracle import compile_oracle, read_user_input
from harness.problems import PROBLEMS
from harness.problems.base import Stage
from harness.reporting.common import print_standard
from harness.reporting.stress import (print_compile_error, print_stage, print_stress_result,
                                      print_user_input)
from harness.stress_runner import StressRunner


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('problem', choices=PROBLEMS)
    parser.add_argument('solution', help=SOLUTION_HELP)
    parser.add_argument('input', nargs='?', type=Path,
                        help='an input file to use instead of generated input')
    parser.add_argument('--time', type=positive_number,
                        help="CPU seconds for any file (default: the judge's limit for C and C++, "
                             'and for others an allowance that grows with the file)')
    arguments = parser.parse_intermixed_args()
    if arguments.input and not arguments.input.exists():
        parser.error(f'there is no input file {arguments.input}')
    return arguments


def main(temporary_directory: Path) -> int:
    arguments = parse_arguments()
    problem = PROBLEMS[arguments.problem]
    try:
        solution = load_solution(arguments.solution, problem.judge, temporary_directory)
    except CompileError as error:
        print_compile_error(error)
        return 1
    print_standard(solution)
    solution = attach_usage_monitor(solution, compile_usage_monitor(temporary_directory))
    oracle = compile_oracle(problem, temporary_directory)

    if arguments.input:
        user_input = read_user_input(problem, oracle, arguments.input)
        print_user_input(problem, user_input)
        stage_groups = [[Stage(str(user_input.path), [user_input.cases])]]
    else:
        user_input = None
        stage_groups = [problem.generate_stages(), problem.generate_optional_stages()]
    runner = StressRunner(problem, solution, oracle, temporary_directory, arguments.time)
    result = runner.run(stage_groups, on_stage_end=print_stage)
    print_stress_result(problem, arguments.solution, result, user_input)
    return 1 if result.is_rejected() else 0


if __name__ == '__main__':
    sys.exit(run_command(main))
