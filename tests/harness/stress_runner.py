"""Compares a solution with the oracle, and finds a small input on which it fails."""
from __future__ import annotations

import hashlib
import math
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from harness.checker import Result, Verdict, find_mismatch, has_same_lines, judge_program
from harness.compiler import Solution, is_c_source, is_clang, wait_for_sanitized
from harness.diagnostics import (Finding, diagnose_io_failure, find_gcc_4_4_error,
                                 find_sanitizer_error)
from harness.operating_system import Usage
from harness.oracle import InputFile, run_oracle, solve_files
from harness.paths import BUILD_DIRECTORY
from harness.problems.base import Case, Problem, Stage, count_cells
from harness.process import Limits, Program
from harness.shrinker import shrink_cases
from harness.workers import create_thread_directory, start_workers

# The allowance of CPU time, with which a correct solution passes in a slow language too.
STARTUP_SECONDS = 2
SECONDS_PER_CASE = .1
SECONDS_PER_CELL = 20 / 500 ** 2

SHRINK_MARGIN = 1.25  # A shrunk input must exceed a limit by this factor, so that its replay fails.
SANITIZER_SLOWDOWN = 3
SANITIZER_STAGE_SECONDS: float = 9  # Of CPU time. After that, a stage skips its remaining files.
HASH_LENGTH = 8
CONCURRENT_FILE_COUNT = 2  # No more, since each run may take 2 GB.


class Attempt(NamedTuple):
    """One run of a solution on one file."""
    solution: Solution
    cases: list[Case]
    input_data: bytes
    expected: bytes
    limits: Limits
    result: Result
    finding: Finding | None

    def has_failed(self) -> bool:
        if self.solution.is_sanitized():  # No judge runs it, so its time and memory prove nothing.
            return self.result.verdict is Verdict.WA or self.finding is not None
        return self.result.verdict is not Verdict.AC


@dataclass
class StageResult:
    title: str
    is_sanitized: bool
    passed: list[Attempt] = field(default_factory=list)
    failure: Attempt | None = None
    timed_out_count: int = 0  # Files that the sanitized build had no time for.
    aborted_count: int = 0  # Files on which it ended early without a report.


class Failure(NamedTuple):
    attempt: Attempt
    finding: Finding | None
    broken_promises: list[str] = []  # If there are any, the failure is only a note.
    lacks_sanitizers: bool = False  # A C or C++ source whose sanitized build failed.
    is_repeatable: bool = True
    isolated_case: int | None = None  # The index of a case that fails only after another.
    io_cause: str | None = None
    route: bytes = b''
    path: Path | None = None  # Of the saved input.
    save_error: str | None = None


@dataclass
class StressResult:
    stages: list[StageResult] = field(default_factory=list)
    failure: Failure | None = None
    gcc_4_4_error: str | None = None
    has_presentation_error: bool = False
    peak_usage: Usage | None = None  # On the user's file, or those that the limits apply to.
    unchecked: list[str] = field(default_factory=list)

    def is_rejected(self) -> bool:
        return self.failure is not None and not self.failure.broken_promises


def get_limits(problem: Problem, solution: Solution, cases: list[Case]) -> Limits:
    """C and C++ get the judge's limits on a file of its size, and more time on a longer one."""
    cell_count = count_cells(cases)
    allowance = STARTUP_SECONDS + SECONDS_PER_CASE * len(cases) + SECONDS_PER_CELL * cell_count
    allowance = round(allowance, 1)
    if not solution.compilation or solution.is_sanitized():
        return Limits(allowance)
    judge = problem.judge
    if judge.is_within_file_size(cases):
        return Limits(judge.cpu_seconds, judge.megabytes)
    # Beyond this time, some part of the file would exceed the judge's limit on its own.
    file_count = max(len(cases), math.ceil(cell_count / judge.cell_count))
    return Limits(min(allowance, file_count * judge.cpu_seconds))


def save_failure(problem: Problem, failure: Failure) -> Failure:
    """The name is a hash of the input, so a later failure does not overwrite this one."""
    digest = hashlib.sha256(failure.attempt.input_data).hexdigest()
    path = BUILD_DIRECTORY / f'{problem.name}-{digest[:HASH_LENGTH]}.in'
    try:
        BUILD_DIRECTORY.mkdir(parents=True, exist_ok=True)
        path.write_bytes(failure.attempt.input_data)
        path.with_suffix('.out').write_bytes(failure.attempt.expected)
    except OSError as error:
        return failure._replace(save_error=str(error))
    return failure._replace(path=path)


@dataclass
class StressRunner:
    problem: Problem
    solution: Solution
    oracle: Program
    temporary_directory: Path
    on_progress: Callable[[str], None]  # Called as each step starts.
    cpu_seconds: float | None = None  # The user's limit for every file.
    has_user_input: bool = False

    @cached_property
    def sanitized_solution(self) -> Solution | None:
        self.on_progress('Compiling with the sanitizers')
        return wait_for_sanitized(self.solution)

    def run_file(self, solution: Solution, file: InputFile, limit_factor: float = 1) -> Attempt:
        limits = get_limits(self.problem, solution, file.cases)
        if self.cpu_seconds and not solution.is_sanitized():
            limits = limits._replace(cpu_seconds=self.cpu_seconds)
        limits = limits.scale(limit_factor)
        program = solution.program
        if program.working_directory:  # Concurrent runs must not share the files that they write.
            directory = create_thread_directory(program.working_directory)
            program = program._replace(working_directory=directory)
        result = judge_program(program, file.input_data, file.expected, limits)
        finding = find_sanitizer_error(solution, result)
        return Attempt(solution, *file, limits, result, finding)

    def run_cases(self, solution: Solution, cases: list[Case], limit_factor: float = 1) -> Attempt:
        [file] = solve_files(self.problem, self.oracle, [cases])
        return self.run_file(solution, file, limit_factor)

    def needs_exclusive_run(self, attempt: Attempt) -> bool:
        """A concurrent run adds CPU time through shared caches, so it must not cause a TLE."""
        has_exact_limit = bool(self.solution.compilation or self.cpu_seconds)  # Not an allowance.
        return has_exact_limit and attempt.has_failed() and attempt.result.verdict is Verdict.TLE

    def run_files(self, solution: Solution,
                  files: list[InputFile]) -> Generator[Attempt, None, None]:
        """Yield the attempts in order. Closing the generator stops the remaining runs."""
        run_file = partial(self.run_file, solution)
        finished_count = 0
        # A command or an executable may write to the user's directory, so it runs alone.
        if solution.program.working_directory and len(files) > 1:
            with start_workers(CONCURRENT_FILE_COUNT) as workers:
                for attempt in workers.map(run_file, files):
                    if self.needs_exclusive_run(attempt):
                        break
                    finished_count += 1
                    yield attempt
        yield from map(run_file, files[finished_count:])

    def run_stage(self, solution: Solution, title: str, files: list[InputFile]) -> StageResult:
        stage = StageResult(title, solution.is_sanitized())
        remaining_seconds = SANITIZER_STAGE_SECONDS if solution.is_sanitized() else math.inf
        with closing(self.run_files(solution, files)) as attempts:
            for number in range(1, len(files) + 1):
                if remaining_seconds <= 0:
                    stage.timed_out_count += len(files) - number + 1
                    break
                self.on_progress(f'{title}: {number}/{len(files)}')
                attempt = next(attempts)
                remaining_seconds -= attempt.result.run.usage.cpu_seconds
                if attempt.has_failed():
                    stage.failure = attempt
                    break
                if attempt.result.verdict is Verdict.AC:
                    stage.passed.append(attempt)
                elif attempt.result.verdict is Verdict.TLE:
                    stage.timed_out_count += 1
                else:
                    stage.aborted_count += 1
        return stage

    def run_stages(self, stages: Iterable[Stage]) -> Iterator[StageResult]:
        """Run the stages as the judge would, and then under the sanitizers."""
        solved_stages = []
        self.on_progress('Preparing the input')
        for stage in stages:
            files = solve_files(self.problem, self.oracle, stage.files)
            solved_stages.append((stage.title, files))
            yield self.run_stage(self.solution, stage.title, files)
            self.on_progress('Preparing the input')
        if self.sanitized_solution:
            for title, files in solved_stages:
                yield self.run_stage(self.sanitized_solution, f'{title}, with sanitizers', files)

    def shrink_failure(self, original: Attempt) -> Attempt | None:
        """Return the smallest repeatable failure with the same verdict, if there is one."""
        def is_failing(cases: list[Case]) -> bool:
            self.on_progress(f'Shrinking: trying {count_cells(cases):,} cells')
            attempt = self.run_cases(original.solution, cases, SHRINK_MARGIN)
            return attempt.has_failed() and attempt.result.verdict is original.result.verdict

        for cases in shrink_cases(self.problem, original.cases, is_failing), original.cases:
            attempt = self.run_cases(original.solution, cases)
            if attempt.has_failed():
                return attempt
        return None

    def find_isolated_case(self, attempt: Attempt) -> int | None:
        """Return the index of the failing case, if it passes without the cases before it."""
        actual = attempt.result.run.stdout.split()
        expected = attempt.expected.split()
        index: int | None
        if attempt.result.verdict is Verdict.RE:
            index = len(attempt.cases) - 1
        elif attempt.result.verdict is Verdict.WA and len(actual) == len(expected):
            index = find_mismatch(actual, expected)
        else:  # The sum of the cases, or the output format, is the more likely cause.
            return None
        if not index:  # The first case has no case before it.
            return None
        # A crash loses the output that would identify its case, so then every case is run.
        is_crash = attempt.result.verdict is Verdict.RE
        candidate_cases = attempt.cases if is_crash else [attempt.cases[index]]
        self.on_progress('Running the failing case alone')
        results = (self.run_cases(attempt.solution, [case]).result for case in candidate_cases)
        return index if all(result.verdict is Verdict.AC for result in results) else None

    def locate_fault(self, attempt: Attempt) -> Finding | None:
        """Return what the sanitizers find on the input of `attempt`."""
        if attempt.solution.is_sanitized():
            return attempt.finding
        if not self.sanitized_solution:
            return None
        self.on_progress('Running the failing input with sanitizers')
        limits = Limits(STARTUP_SECONDS + SANITIZER_SLOWDOWN * attempt.limits.cpu_seconds)
        result = judge_program(self.sanitized_solution.program, attempt.input_data,
                               attempt.expected, limits)
        return find_sanitizer_error(self.sanitized_solution, result)

    def find_route(self, attempt: Attempt) -> bytes:
        """Only a wrong answer is explained by a correct route."""
        if attempt.result.verdict is not Verdict.WA:
            return b''
        return run_oracle(self.oracle.with_arguments('--route'), attempt.input_data)

    def analyze_failure(self, original: Attempt) -> Failure:
        shrunk = self.shrink_failure(original)
        attempt = shrunk or original
        failure = Failure(
            attempt=attempt,
            finding=self.locate_fault(attempt),
            broken_promises=self.problem.find_broken_promises(attempt.cases),
            lacks_sanitizers=bool(self.solution.compilation) and not self.sanitized_solution,
            is_repeatable=shrunk is not None,
            isolated_case=self.find_isolated_case(shrunk) if shrunk else None,
            route=self.find_route(attempt))
        return save_failure(self.problem, failure)

    def check_standard_streams(self) -> Failure | None:
        """Nothing is shrunk or saved for this failure, since the input is not its cause."""
        path = self.problem.get_sample_path()
        self.on_progress('Running the sample')
        attempt = self.run_cases(self.solution, self.problem.parse_input(path.read_bytes()))
        cause = diagnose_io_failure(self.solution, attempt.result, self.temporary_directory)
        if not cause:
            return None
        return Failure(attempt, self.locate_fault(attempt), io_cause=cause, path=path)

    def get_peak_usage(self, attempts: list[Attempt]) -> Usage | None:
        usages = [attempt.result.run.usage for attempt in attempts
                  if self.has_user_input or self.is_like_judge_file(attempt.cases)]
        if not usages:
            return None
        return Usage(max(usage.cpu_seconds for usage in usages),
                     max(usage.megabytes for usage in usages))

    def is_like_judge_file(self, cases: list[Case]) -> bool:
        return (self.problem.judge.is_within_file_size(cases)
                and not self.problem.find_broken_promises(cases))

    def add_notes(self, result: StressResult) -> None:
        attempts = [attempt for stage in result.stages if not stage.is_sanitized
                    for attempt in stage.passed]
        if self.problem.judge.has_presentation_error:
            result.has_presentation_error = not all(
                has_same_lines(attempt.result.run.stdout, attempt.expected) for attempt in attempts)
        result.peak_usage = self.get_peak_usage(attempts)
        if result.peak_usage and not result.peak_usage.megabytes:
            result.unchecked.append('memory (this system does not report it for this program)')
        compilation = self.solution.compilation
        if not compilation:
            result.unchecked.append('overruns (needs a C or C++ source)')
            return
        skipped_count = sum(stage.timed_out_count + stage.aborted_count for stage in result.stages)
        if not self.sanitized_solution:
            result.unchecked.append('overruns (the build with ASan and UBSan failed)')
        elif skipped_count:
            result.unchecked.append(f'overruns on {skipped_count} skipped files')
        if compilation.source.samefile(self.problem.get_source_path()):
            result.unchecked.append('answers beyond the named cases (this file provides them)')
        if self.problem.judge.has_gcc_4_4 and not is_c_source(compilation.source):
            if is_clang(*compilation.compiler):
                result.unchecked.append('whether GCC 4.4 compiles it (needs a GCC)')
            else:
                self.on_progress(f'Compiling {compilation.source} as C++98')
                result.gcc_4_4_error = find_gcc_4_4_error(compilation, self.temporary_directory)

    def run(self, stage_groups: Iterable[Iterable[Stage]],
            on_stage_end: Callable[[StageResult], None]) -> StressResult:
        """Stop at the first failure, so judge-legal stages must come before any others."""
        result = StressResult(failure=self.check_standard_streams())
        if result.failure:
            return result
        for stage_result in chain.from_iterable(map(self.run_stages, stage_groups)):
            on_stage_end(stage_result)
            result.stages.append(stage_result)
            if stage_result.failure:
                result.failure = self.analyze_failure(stage_result.failure)
                break
        if not result.is_rejected():
            self.add_notes(result)
        return result
