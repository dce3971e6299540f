#!/usr/bin/env python3
"""Build the programs as the judges do, and compare each build with the one in build/.

Exits 1 on a failure, or else 77 if a toolchain is missing.
"""
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from harness.checker import Verdict, judge_program
from harness.command import ArgumentParser, run_command
from harness.compiler import CompileError, compile_source
from harness.errors import HarnessError
from harness.oracle import run_oracle
from harness.paths import BUILD_DIRECTORY, CASES_DIRECTORY
from harness.problems import BLOXORZ, PROBLEMS
from harness.problems.base import Problem
from harness.process import Limits, Program
from harness.reporting.common import print_error, print_failed_run, print_totals
from harness.reporting.terminal import print_line

WARNING_FLAGS = '-pedantic-errors -Wall -Wextra -Wconversion -Wshadow -Werror'
CODEFORCES_FLAGS = '-static -DONLINE_JUDGE -Wl,--stack=268435456 -O2 -std=c++23 -lstdc++exp'
LIMITS = Limits(cpu_seconds=120)
SKIPPED_STATUS = 77


class Platform(NamedTuple):
    compiler: str
    flags: str
    launcher: str = ''
    problems: list[Problem] = list(PROBLEMS.values())

    def __str__(self) -> str:
        name = f'{self.compiler} {self.flags}'.strip()
        return f'{name}, under {self.launcher}' if self.launcher else name


class Check(NamedTuple):
    arguments: list[str]
    input_data: bytes
    expected: bytes


PLATFORMS = [
    # A user's terminal.
    Platform('g++', ''),
    Platform('g++', '-O2 -std=c++23'),
    Platform('g++', '-O2 -funsigned-char', launcher='prlimit --stack=262144'),
    # macOS.
    Platform('clang++-22', '-O2 -std=c++23 -stdlib=libc++'),
    # Codeforces: MinGW GCC 14.
    Platform('x86_64-w64-mingw32-g++', CODEFORCES_FLAGS, launcher='wine'),
    # POJ. Wine finds g++.exe, MinGW GCC 5.3 with msvcrt.dll, through WINEPATH.
    Platform('g++', '-O2 -std=c++98', problems=[BLOXORZ]),
    Platform('g++-12', '-O0 -m32', problems=[BLOXORZ]),
    Platform('wine g++.exe', '-std=c++98', launcher='wine', problems=[BLOXORZ]),
]


def collect_checks(problem: Problem, case_directories: list[Path]) -> list[Check]:
    """Return the cases, and then all the stress test's input, untidy and with routes."""
    checks = [Check([], path.read_bytes(), path.with_suffix('.out').read_bytes())
              for directory in case_directories
              for path in (directory / problem.name).rglob('*.in')]
    cases = [case for stage in problem.generate_stages() for file in stage.files for case in file]
    clean_input = problem.format_input(cases)
    routes = run_oracle(Program([BUILD_DIRECTORY / problem.name, '--route']), clean_input)
    untidy_rows = clean_input.replace(b'\n', b'\r\n').replace(b'.#', b'. #')
    return [*checks, Check(['--route'], '\ufeffInput\n\u00a0'.encode() + untidy_rows, routes)]


def build_program(platform: Platform, source: Path, temporary_directory: Path) -> Program:
    flags = f'{WARNING_FLAGS} {platform.flags}'.split()
    program, _ = compile_source(source, platform.compiler.split(), flags, temporary_directory)
    return Program([*platform.launcher.split(), *program.command])


def is_installed(platform: Platform, temporary_directory: Path) -> bool:
    source = temporary_directory / 'empty.cpp'
    source.write_text('#include <string>\nint main() {}\n')
    try:
        program = build_program(platform, source, temporary_directory)
    except HarnessError:
        return False
    return shutil.which(str(program.command[0])) is not None


def check_platform(platform: Platform, checks: dict[Problem, list[Check]],
                   temporary_directory: Path) -> str:
    if not is_installed(platform, temporary_directory):
        return 'skipped'
    for problem in platform.problems:
        try:
            program = build_program(platform, problem.get_source_path(), temporary_directory)
        except CompileError as error:
            print_error(error)
            return 'failed'
        for arguments, input_data, expected in checks[problem]:
            result = judge_program(program.with_arguments(*arguments), input_data, expected, LIMITS,
                                   is_exact=True)
            if result.verdict is not Verdict.AC:
                print_failed_run(result, input_data, expected)
                return 'failed'
    return 'passed'


def main(temporary_directory: Path) -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument('directories', nargs='*', type=Path, help='more cases, as in tests/cases')
    case_directories = [CASES_DIRECTORY, *parser.parse_args().directories]
    checks = {problem: collect_checks(problem, case_directories) for problem in PROBLEMS.values()}

    os.environ.update(WINEPREFIX=str(temporary_directory / 'wine'), WINEDEBUG='-all')
    subprocess.getoutput('wine wineboot; wineserver --wait')  # Its first start writes to stderr.
    counts = {'passed': 0, 'failed': 0, 'skipped': 0}
    for platform in PLATFORMS:
        outcome = check_platform(platform, checks, temporary_directory)
        print_line(f'{outcome:8}{platform}')
        counts[outcome] += 1
    subprocess.getoutput('wineserver --wait')

    print_totals(counts)
    if counts['failed']:
        return 1
    return SKIPPED_STATUS if counts['skipped'] else 0


if __name__ == '__main__':
    sys.exit(run_command(main))
