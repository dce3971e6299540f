#!/usr/bin/env python3
"""Find a small input on which your solution fails, within the judge's promises or in your file."""
from __future__ import annotations

import argparse
import sys
from collections.abc import Iterable
from concurrent.futures import Executor
from pathlib import Path

from harness.build_cache import compile_usage_monitor
from harness.command import ArgumentParser, positive_number, run_command
from harness.compiler import CompileError, attach_usage_monitor
from harness.loader import SOLUTION_HELP, load_solution
from harness.oracle import UserInput, compile_oracle, read_user_input
from harness.problems import PROBLEMS
from harness.problems.base import Problem, Stage
from harness.reporting.common import print_standard
from harness.reporting.stress import (print_compile_error, print_stage, print_stress_result,
                                      print_user_input)
from harness.reporting.terminal import PROGRESS_LINE
from harness.stress_runner import StressRunner
from harness.workers import start_workers

BACKGROUND_BUILD_COUNT = 3  # The oracle, the usage monitor, and the solution with sanitizers.


def parse_arguments() -> argparse.Namespace:
    parser = ArgumentParser(description=__doc__)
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


def get_stage_groups(problem: Problem, user_input: UserInput | None) -> list[Iterable[Stage]]:
    """Judge-legal input comes first, so that a note never ends the search on it."""
    if not user_input:
        return [problem.generate_stages(), problem.generate_optional_stages()]
    whole_file = Stage(str(user_input.path), [user_input.cases])
    if not user_input.broken_promises:
        return [[whole_file]]
    legal_files = problem.extract_legal_files(user_input.cases)
    if not legal_files:
        return [[whole_file]]
    return [[Stage(f'{user_input.path}, made judge-legal', legal_files)], [whole_file]]


def run_stress_test(arguments: argparse.Namespace, workers: Executor,
                    temporary_directory: Path) -> int:
    problem = PROBLEMS[arguments.problem]
    oracle_build = workers.submit(compile_oracle, problem, temporary_directory)
    monitor_build = workers.submit(compile_usage_monitor, temporary_directory)
    PROGRESS_LINE.show(f'Compiling {arguments.solution}')
    try:
        solution = load_solution(arguments.solution, problem.judge, temporary_directory, workers)
    except CompileError as error:
        print_compile_error(error)
        return 1
    print_standard(solution)
    PROGRESS_LINE.show(f'Compiling and checking our {problem.get_source_path().name}')
    solution = attach_usage_monitor(solution, monitor_build.result())
    oracle = oracle_build.result()

    user_input = None
    if arguments.input:
        PROGRESS_LINE.show(f'Reading {arguments.input}')
        user_input = read_user_input(problem, oracle, arguments.input)
        print_user_input(problem, user_input)
    runner = StressRunner(problem, solution, oracle, temporary_directory, PROGRESS_LINE.show,
                          arguments.time, has_user_input=user_input is not None)
    result = runner.run(get_stage_groups(problem, user_input), on_stage_end=print_stage)
    print_stress_result(problem, arguments.solution, result, user_input)
    return 1 if result.is_rejected() else 0


def main(temporary_directory: Path) -> int:
    arguments = parse_arguments()
    with start_workers(BACKGROUND_BUILD_COUNT) as workers:
        return run_stress_test(arguments, workers, temporary_directory)


if __name__ == '__main__':
    sys.exit(run_command(main))
