"""Prints the stress test's progress and result."""
from __future__ import annotations

from pathlib import Path

from harness.checker import DEFAULT_CPU_SECONDS, Verdict
from harness.compiler import CompileError
from harness.operating_system import Usage
from harness.oracle import UserInput
from harness.paths import format_path_argument, shorten_path
from harness.problems.base import Judge, Problem
from harness.reporting.common import (decode_lines, format_script_command, is_small, print_error,
                                      print_failed_run, print_section, print_warnings,
                                      truncate_lines)
from harness.reporting.terminal import print_line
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
    if stage.failure:
        print_line(f'{stage.title}: failed; shrinking the input')
        return
    line = f'{stage.title}: {format_file_count(len(stage.passed))} passed'
    if stage.timed_out_count:
        line += f', {stage.timed_out_count} skipped because this slower build ran out of time'
    if stage.aborted_count:
        line += f', {stage.aborted_count} skipped because this build aborted without a report'
    print_line(line)


def format_replay_command(solution_name: str, attempt: Attempt, path: Path) -> str:
    arguments = [format_path_argument(solution_name), format_path_argument(shorten_path(path))]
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
    print_failed_run(attempt.result, attempt.input_data, attempt.expected, attempt.finding,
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


def describe_user_input(user_input: UserInput) -> str:
    prefix = 'a corrected copy of ' if user_input.format_mismatch else ''
    return f'{prefix}{user_input.path}'


def describe_rejection(failure: Failure, user_input: UserInput | None) -> str:
    summary = f'Failure found: {failure.attempt.result.verdict.value}'
    if failure.io_cause:
        return f'{summary}. {failure.io_cause}'
    if user_input and user_input.format_mismatch:
        summary += f', on {describe_user_input(user_input)}'
    if failure.finding:
        return f'{summary}. The sanitizers point at {failure.finding.location}.'
    return f'{summary}.'


def find_caveats(judge: Judge, result: StressResult) -> list[str]:
    """Return what qualifies the result of a solution that is not rejected."""
    caveats = []
    if result.gcc_4_4_error:
        caveats.append(f"{judge.name}'s G++ will not compile it")
    if result.has_presentation_error:
        caveats.append(f'{judge.name} may call it a Presentation Error, '
                       'since it expects exactly one answer on each line')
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
        outcome = failure.attempt.result.verdict.value.capitalize() if failure else None
        summary = f'{outcome or "No failure found"} on {describe_user_input(user_input)}'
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


def print_peak_usage(judge: Judge, usage: Usage, user_input: UserInput | None) -> None:
    files = user_input.path if user_input else judge.file_description
    memory = f', {usage.megabytes:.0f} MB' if usage.megabytes else ''
    print_line(f'Peak usage on {files}: {usage.cpu_seconds:.3f} s{memory} '
               f'(limits: {judge.cpu_seconds} s, {judge.megabytes} MB).')


def print_stress_result(problem: Problem, solution_name: str, result: StressResult,
                        user_input: UserInput | None) -> None:
    """The last line is the whole result."""
    judge = problem.judge
    failure = result.failure
    # print_user_input has already named the promises that the user's file breaks.
    if failure and failure.broken_promises and not user_input:
        print_line(f'Note: it fails when {" and ".join(failure.broken_promises)}.')
    if failure:
        print_failure(solution_name, failure)
    if failure and result.is_rejected():
        print_line(describe_rejection(failure, user_input))
        return
    if result.gcc_4_4_error:
        print_line(f"Note: {judge.name}'s G++ (GCC 4.4) takes only C++98, and refuses this:")
        print_line(f'    {result.gcc_4_4_error}')
    if result.peak_usage:
        print_peak_usage(judge, result.peak_usage, user_input)
    print_line(describe_acceptance(judge, result, user_input))
