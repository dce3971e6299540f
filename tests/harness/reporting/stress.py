"""Prints the stress test's progress and result."""
from __future__ import annotations

from pathlib import Path

from harness.checker import DEFAULT_CPU_SECONDS, Verdict
from harness.compiler import CompileError
from harness.oracle import UserInput
from harness.paths import shorten_path
from harness.problems.base import Judge, Problem
from harness.reporting.common import (decode_lines, format_script_command, is_small, print_error,
                                      print_failed_run, print_line, print_section, print_warnings,
                                      truncate_lines)
from harness.stress_runner import Attempt, Failure, StageResult, StressResult


def print_compile_error(error: CompileError) -> None:
    print_error(error)
    print_line('Failure found: compile error.')


def print_user_input(problem: Problem, user_input: UserInput) -> None:
    if user_input.format_mismatch:
        print_line(f"Note: {user_input.path} is not in the judge's format, "
                   f'so a corrected copy is judged ({user_input.format_mismatch}).')
        print_line(f'  The format is {problem.format_description}.')
    for promise in user_input.broken_promises:
        print_line(f'Note: in {user_input.path}, {promise}.')


def format_file_count(count: int) -> str:
    return '1 file' if count == 1 else f'{count} files'


def print_stage(stage: StageResult) -> None:
    title = f'{stage.title}, with sanitizers' if stage.is_sanitized else stage.title
    if stage.failure:
        print_line(f'{title}: failed; shrinking the input')
        return
    line = f'{title}: {format_file_count(len(stage.passed))} passed'
    if stage.timed_out_count:
        line += f', {stage.timed_out_count} skipped because this slower build ran out of time'
    if stage.aborted_count:
        line += f', {stage.aborted_count} skipped because this build aborted without a report'
    print_line(line)


def format_replay_command(solution_name: str, attempt: Attempt, path: Path) -> str:
    arguments = [solution_name, str(shorten_path(path))]
    verdict = attempt.result.verdict
    is_slow = attempt.result.run.usage.cpu_seconds > DEFAULT_CPU_SECONDS / 2
    if verdict is Verdict.TLE or is_slow:
        arguments += ['--time', f'{attempt.limits.cpu_seconds:g}']
    if verdict is Verdict.MLE and attempt.limits.megabytes:
        arguments += ['--memory', f'{attempt.limits.megabytes:g}']
    if attempt.solution.is_sanitized():
        arguments.append('--sanitize')
    return format_script_command('run_cases.py', arguments)


def print_failure(solution_name: str, failure: Failure) -> None:
    attempt = failure.attempt
    print_failed_run(attempt.solution, attempt.result, attempt.input_data, attempt.expected,
                     failure.path)
    if failure.finding and not attempt.solution.is_sanitized():
        print_section('sanitizer report for this input',
                      [str(failure.finding), *truncate_lines(failure.finding.details)])
    if failure.route and failure.route != attempt.expected and is_small(failure.route):
        print_section('a correct route', decode_lines(failure.route))
    print_warnings(attempt.solution)

    if attempt.solution.is_sanitized():
        print_line('This was the build with sanitizers. A judge may or may not notice the bug.')
    if failure.lacks_sanitizers and attempt.result.verdict is Verdict.RE:
        print_line('Not checked: the line at fault (the build with ASan and UBSan failed).')
    if not failure.is_repeatable:
        print_line('It passed when run again, so the replay may pass too. '
                   'An uninitialised value, or usage close to a limit, can cause that.')
    if failure.isolated_case:
        print_line(f'Case {failure.isolated_case + 1} passes alone, '
                   'so something is left over from the case before it.')
    if failure.save_error:
        print_line(f'Cannot save the input: {failure.save_error}. Set BUILD_DIR to another path.')
    if failure.path and not failure.io_cause:
        expected_path = failure.path.with_suffix('.out')
        print_line(f'Saved as {shorten_path(failure.path)} and {shorten_path(expected_path)}')
    if failure.path:
        print_line(f'Replay: {format_replay_command(solution_name, attempt, failure.path)}')


def describe_rejection(failure: Failure) -> str:
    summary = f'Failure found: {failure.attempt.result.verdict.value}'
    if failure.io_cause:
        return f'{summary}. {failure.io_cause}'
    if failure.finding:
        return f'{summary}. The sanitizers point at {failure.finding.location}.'
    return f'{summary}.'


def find_caveats(judge: Judge, result: StressResult) -> list[str]:
    """Return what qualifies the result of a solution that is not rejected."""
    caveats = []
    if result.gcc_4_4_error:
        caveats.append(f'{judge.name} will not compile it')
    usage = result.peak_usage
    if usage and usage.cpu_seconds > judge.cpu_seconds:
        caveats.append(f"it took {usage.cpu_seconds:.2f} s, "
                       f"over {judge.name}'s limit of {judge.cpu_seconds} s")
    if usage and usage.megabytes > judge.megabytes:
        caveats.append(f"it used {usage.megabytes:.0f} MB, "
                       f"over {judge.name}'s limit of {judge.megabytes} MB")
    return caveats


def describe_acceptance(judge: Judge, result: StressResult, user_input: UserInput | None) -> str:
    caveats = find_caveats(judge, result)
    failure = result.failure
    if user_input:
        prefix = 'a corrected copy of ' if user_input.format_mismatch else ''
        outcome = failure.attempt.result.verdict.value.capitalize() if failure else None
        summary = f'{outcome or "No failure found"} on {prefix}{user_input.path}'
        broken_promises = failure.broken_promises if failure else user_input.broken_promises
        caveats = broken_promises + caveats
    elif failure:
        summary = f"No failure found on {judge.name}'s input"
        caveats.insert(0, f'it fails when {failure.broken_promises[0]}')
    else:
        summary = 'No failure found'
    if caveats:
        summary += ', but ' + '; and '.join(caveats)
    if result.unchecked:
        summary += '. Not checked: ' + '; '.join(result.unchecked)
    return f'{summary}.'


def print_stress_result(problem: Problem, solution_name: str, result: StressResult,
                        user_input: UserInput | None) -> None:
    """The last line is the whole result."""
    judge = problem.judge
    failure = result.failure
    if failure and failure.broken_promises:
        print_line(f'Note: it fails when {" and ".join(failure.broken_promises)}.')
    if failure:
        print_failure(solution_name, failure)
    if failure and result.is_rejected():
        print_line(describe_rejection(failure))
        return
    if result.gcc_4_4_error:
        print_line(f"Note: {judge.name}'s compiler, GCC 4.4, refuses this:")
        print_line(f'    {result.gcc_4_4_error}')
    if result.peak_usage:
        cpu_seconds, megabytes = result.peak_usage
        print_line(f'Peak usage on {judge.file_description}: {cpu_seconds:.3f} s, '
                   f'{megabytes:.0f} MB (limits: {judge.cpu_seconds} s, {judge.megabytes} MB).')
    print_line(describe_acceptance(judge, result, user_input))
