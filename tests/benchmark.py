#!/usr/bin/env python3
"""Time both programs against a baseline on seeded workloads. Needs Linux."""
import argparse
import re
import sys
from pathlib import Path
from random import Random
from typing import NamedTuple

from harness.build_cache import compile_usage_monitor
from harness.checker import Verdict, check_termination
from harness.command import ArgumentParser, run_command
from harness.compiler import CompileError, compile_source, get_compiler
from harness.errors import HarnessError
from harness.operating_system import MB, Usage
from harness.paths import TESTS_DIRECTORY
from harness.problems import PROBLEMS
from harness.problems.base import Problem, Workload
from harness.process import Limits, Program, run_program
from harness.reporting.common import print_table_row

LIMITS = Limits(cpu_seconds=60, output_size=1024 * MB)
MAX_DISTINCT_CASES = 20000  # A longer workload repeats them.
ANSWER_LINE = rb'(?m)^(\d+|Impossible|YES|NO)\r?$'
COLUMNS = ['CPU ms', 'Speed-up', 'Peak MB', 'Baseline MB']


class Measurement(NamedTuple):
    title: str
    program: Program
    input_data: bytes


def parse_arguments() -> argparse.Namespace:
    parser = ArgumentParser(description=__doc__)
    for name in PROBLEMS:
        parser.add_argument(f'--{name}', type=Path, default=TESTS_DIRECTORY / f'plain/{name}.cpp',
                            metavar='BASELINE', help='a .cpp file or an executable')
    parser.add_argument('--flags', default='-O2', help='for g++ or $CXX, as in --flags=-O0')
    parser.add_argument('--only', default='', metavar='TEXT', help='only workloads named so')
    parser.add_argument('--runs', type=int, default=9, help='runs of each program (default 9)')
    parser.add_argument('--seed', type=int, default=1, help='for other inputs of the same kinds')
    arguments = parser.parse_args()
    has_workloads = any(select_workloads(problem, arguments.only) for problem in PROBLEMS.values())
    if arguments.runs < 1 or not has_workloads:
        parser.error('nothing to run: check --runs and --only')
    return arguments


def select_workloads(problem: Problem, text: str) -> list[Workload]:
    return [workload for workload in problem.workloads if text in workload.name]


def build_program(path: Path, flags: list[str], temporary_directory: Path) -> Program:
    """The standard is the compiler's default, or C++23 for a source that needs a newer one."""
    if path.suffix != '.cpp':
        return Program([path.absolute()])
    compiler = get_compiler(path)
    try:
        program, _ = compile_source(path, compiler, flags, temporary_directory)
    except CompileError:
        program, _ = compile_source(path, [*compiler, '-std=gnu++23'], flags, temporary_directory)
    return program


def generate_input(problem: Problem, workload: Workload, seed: int) -> bytes:
    rng = Random(seed)
    distinct_count = min(workload.case_count, MAX_DISTINCT_CASES)
    cases = [workload.generate_case(rng) for _ in range(distinct_count)]
    return problem.format_input(cases * (workload.case_count // distinct_count))


def make_untidy(input_data: bytes) -> bytes:
    return input_data.replace(b'.', b'. ').replace(b'E', b'e').replace(b'\n', b'\r\n')


def measure_fastest_runs(measurements: list[Measurement], expected: list[bytes],
                         run_count: int) -> list[Usage]:
    """Run the measurements in rotation, and return the usage of each one's fastest run."""
    usages: list[list[Usage]] = [[] for _ in measurements]
    for _ in range(run_count):
        for index, (title, program, input_data) in enumerate(measurements):
            run = run_program(program, input_data, LIMITS)
            has_succeeded = check_termination(run, LIMITS).verdict is Verdict.AC
            if not has_succeeded or re.findall(ANSWER_LINE, run.stdout) != expected:
                raise HarnessError(f'wrong answer or crash: {title.strip()}')
            usages[index].append(run.usage)
    return [min(run_usages) for run_usages in usages]


def benchmark_problem(problem: Problem, arguments: argparse.Namespace,
                      temporary_directory: Path) -> None:
    flags = arguments.flags.split()
    usage_monitor = compile_usage_monitor(temporary_directory)
    program, baseline = [
        build_program(path, flags, temporary_directory)._replace(usage_monitor=usage_monitor)
        for path in (problem.get_source_path(), getattr(arguments, problem.name))]
    reference_source = TESTS_DIRECTORY / f'reference/{problem.name}.cpp'
    reference = build_program(reference_source, [*flags, '-O2'], temporary_directory)

    for workload in select_workloads(problem, arguments.only):
        input_data = generate_input(problem, workload, arguments.seed)
        expected = run_program(reference, input_data, LIMITS).stdout.split()
        rows = [Measurement(workload.name, program, input_data),
                Measurement('  with --route', program.with_arguments('--route'), input_data),
                Measurement('  with untidy input', program, make_untidy(input_data))]
        measurements = [Measurement('the baseline', baseline, input_data), *rows]
        baseline_usage, *usages = measure_fastest_runs(measurements, expected, arguments.runs)
        for row, usage in zip(rows, usages):
            print_table_row(row.title, [f'{usage.cpu_seconds * 1000:.1f}',
                                        f'{baseline_usage.cpu_seconds / usage.cpu_seconds:.1f}x',
                                        f'{usage.megabytes:.1f}',
                                        f'{baseline_usage.megabytes:.1f}'])


def main(temporary_directory: Path) -> int:
    arguments = parse_arguments()
    print_table_row('Workload', COLUMNS)
    print_table_row('---', ['---:' for _ in COLUMNS])
    for problem in PROBLEMS.values():
        if select_workloads(problem, arguments.only):
            benchmark_problem(problem, arguments, temporary_directory)
    return 0


if __name__ == '__main__':
    sys.exit(run_command(main))
