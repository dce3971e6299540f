"""Finds the cause of a failure in what the compiler and the sanitizers say of a source."""
from __future__ import annotations

import re
from pathlib import Path
from typing import NamedTuple

from harness.checker import Result, Verdict
from harness.compiler import (ERROR_LINE, Compilation, CompileError, Solution, compile_source,
                              get_judge_flags)
from harness.operating_system import get_crash_name
from harness.paths import format_path_argument

# Warnings that state a defect. Those that guess at one, such as maybe-uninitialized, array-bounds
# and format-overflow, mostly point at correct code.
RELEVANT_WARNINGS = [
    r'\[-W(unused-value|unused-comparison|uninitialized|aggressive-loop-optimizations)\]',
    r'\[-W(overflow|div-by-zero|bool-compare|tautological-compare|multichar)\]',
    r'\[-W(sequence-point|unsequenced|infinite-recursion)\]',
    r'\[-W(memset-|sizeof-pointer-|return-local-addr|return-stack-address)',
    r'non-void.*\[-Wreturn-type\]',
    r'assignment (used )?as (truth value|a condition)',
]

EXTENSION_WARNING = r"\S.*?:\d+: warning: .*only available with '-std=.*"
GCC_4_4_EXTENSIONS = ('extended initializer lists|variadic templates|scoped enums|'
                      'defaulted and deleted functions|inline namespaces')
BITS_HEADER = r'(?m)^\. .*bits/stdc\+\+\.h$'  # As -H lists a direct include.

# The first pattern that matches names the error.
SANITIZER_ERRORS = [
    r'runtime error: (.*)',
    r'(Assertion .* failed)',
    r'(Assertion failed: \(.*\)), function ',  # macOS
    r'(terminat(e called|ing) .*)',
    r'SUMMARY: AddressSanitizer: ([\w-]+)',
]
SANITIZER_DETAILS = [
    r'^ +(what\(\):.*)',
    r'^((READ|WRITE) of size \d+)',
    r" is located (\d+ bytes .*?(-byte region|variable '.*?'))",
    r"\) ('.*?').* <== Memory access at offset \d+ overflows",
    r'^(freed|(previously )?allocated) by thread',
]
ASAN_DESCRIPTIONS = {
    'global-buffer-overflow': 'out-of-bounds access to a global array',
    'stack-buffer-overflow': 'out-of-bounds access to a local array',
    'stack-buffer-underflow': 'out-of-bounds access to a local array',
    'dynamic-stack-buffer-overflow': 'out-of-bounds access to a local array',
    'heap-buffer-overflow': 'out-of-bounds access to a vector, a string or allocated memory',
    'heap-use-after-free': 'use of memory after it was freed',
    'double-free': 'memory freed twice',
    'SEGV': 'invalid pointer or index',
    'ILL': 'failed library assertion, or a trap',
    'TRAP': 'failed library assertion, or a trap',
}
# This frame is the start of the function that owns a local array, and no part of the stack trace.
OWNER_FRAME = r'is located in stack of thread .*\n.*'


class Finding(NamedTuple):
    """What the sanitizers found."""
    location: str  # The source, and the line if it is known.
    description: str
    details: list[str]  # The access, and the stack frames that are in the source.

    def __str__(self) -> str:
        return f'{self.location}: {self.description}'


def find_line_number(message: str, source: Path) -> int:
    """Return the line of `source` that a compiler's `message` is about, or 0 for another file."""
    match = re.match(rf'{re.escape(format_path_argument(source))}:(\d+)', message)
    return int(match[1]) if match else 0


def find_relevant_warnings(compilation: Compilation) -> list[str]:
    warnings = [line for line in compilation.messages.splitlines()
                if find_line_number(line, compilation.source)
                and any(re.search(pattern, line) for pattern in RELEVANT_WARNINGS)]
    return list(dict.fromkeys(warnings))


def is_gcc_4_4_error(message: str) -> bool:
    if re.match(EXTENSION_WARNING, message):
        return not re.search(GCC_4_4_EXTENSIONS, message)
    return re.match(ERROR_LINE, message) is not None


def find_gcc_4_4_error(compilation: Compilation, temporary_directory: Path) -> str | None:
    """Return the first thing that GCC 4.4 refuses, judging by GCC's messages under C++98."""
    compiler = [*compilation.compiler, '-std=gnu++98']
    flags = [*get_judge_flags(*compilation.compiler), '-fsyntax-only', '-H']
    try:
        _, cxx98 = compile_source(compilation.source, compiler, flags, temporary_directory)
        messages = cxx98.messages
    except CompileError as error:
        messages = error.details
    if re.search(BITS_HEADER, messages):
        return f'{compilation.source}: <bits/stdc++.h> is not a standard header'
    errors = list(filter(is_gcc_4_4_error, messages.splitlines()))
    if not errors:
        return None
    source = compilation.source
    if not find_line_number(errors[0], source):  # It is in a header.
        return errors[0]
    # GCC reports the bodies of member functions and templates late.
    source_errors = [error for error in errors if find_line_number(error, source)]
    return min(source_errors, key=lambda error: find_line_number(error, source))


def calls_freopen(compilation: Compilation, temporary_directory: Path) -> bool:
    """Search the object file: #ifdef may disable a call, and a static executable always has one."""
    flags = [*get_judge_flags(*compilation.compiler), '-c']
    object_file, _ = compile_source(compilation.source, compilation.compiler, flags,
                                    temporary_directory)
    return re.search(rb'freopen(64)?\0', Path(object_file.command[0]).read_bytes()) is not None


def diagnose_io_failure(solution: Solution, result: Result,
                        temporary_directory: Path) -> str | None:
    """Return the likely cause if `solution` fails because it does not use stdin and stdout."""
    if result.verdict is Verdict.AC:
        return None
    run = result.run
    has_exited = result.verdict in (Verdict.WA, Verdict.RE) and not get_crash_name(run.exit_status)
    has_empty_output = has_exited and not run.stdout.strip()
    if has_empty_output or not run.has_read_input:
        if solution.compilation and calls_freopen(solution.compilation, temporary_directory):
            return ('It calls freopen, but a judge uses stdin and stdout. '
                    'Put the calls under #ifndef ONLINE_JUDGE.')
    if not has_empty_output:
        return None
    if run.stderr:
        return 'It printed nothing on the sample. The likely cause is the error on stderr.'
    return ('It printed nothing on the sample. It exits before it answers, '
            'or it uses a file where a judge uses stdin and stdout.')


def find_first_match(patterns: list[str], text: str) -> str | None:
    for pattern in patterns:
        match = re.search(pattern, text)
        if match:
            return match[1]
    return None


def find_sanitizer_error(solution: Solution, result: Result) -> Finding | None:
    compilation = solution.compilation
    if not compilation or not compilation.is_sanitized or result.verdict is not Verdict.RE:
        return None
    report = re.sub(OWNER_FRAME, '', result.run.stderr.decode(errors='replace'))
    error = find_first_match(SANITIZER_ERRORS, report)
    if not error:
        return None
    description = f'{ASAN_DESCRIPTIONS[error]} ({error})' if error in ASAN_DESCRIPTIONS else error

    source = compilation.source
    source_line = rf'(?:^|[ /\\]){re.escape(source.name)}:(\d+)'
    details: list[str] = []
    for line in report.splitlines():
        frame = re.match(rf' +#\d+ 0x\w+ +in ([^ (]+).*{source_line}', line)
        if frame:
            detail: str | None = f'  in {frame[1]}, {source}:{frame[2]}'
        else:
            detail = find_first_match(SANITIZER_DETAILS, line)
        if detail and detail not in details[-1:]:  # A recursion repeats one frame.
            details.append(detail)
    line_number = find_first_match([f'(?m){source_line}'], report)
    location = f'{source}:{line_number}' if line_number else str(source)
    return Finding(location, description, details)
