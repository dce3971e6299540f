"""Compiles C and C++, as the judges do."""
from __future__ import annotations

import functools
import os
import re
import shutil
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor, Future
from pathlib import Path
from typing import NamedTuple

from harness.checker import Verdict, check_termination
from harness.errors import HarnessError
from harness.operating_system import MB, get_link_flags
from harness.paths import create_subdirectory, format_path_argument
from harness.process import STACK_SIZE, Limits, Program, run_program

INCLUDE_DIRECTORY = Path(__file__).parent / 'include'
COMPILE_LIMITS = Limits(cpu_seconds=300)
ENGLISH_ASCII_MESSAGES = {'LC_ALL': 'C'}
ERROR_LINE = r'(?m)^\S.*?:\d+: (?:fatal )?error: .*'  # A quoted source line is indented.
UNKNOWN_STANDARD = r"error: (unrecognized command.line option|invalid value .* in) '-std="
WARNING_BLOCK = r'(?m)^\S.*?:\d+: warning: .*\n( .*\n)*'

# include/ restores what the judges' headers declare and this system's may not.
JUDGE_FLAGS = ['-DONLINE_JUDGE', '-Wall', '-isystem', str(INCLUDE_DIRECTORY)]
# Not for libc++, where a source must be able to find that <bits/stdc++.h> is missing.
BITS_HEADER_FLAGS = ['-isystem', str(INCLUDE_DIRECTORY / 'libstdc++')]
BITS_HEADER_PROBE = b'#if __has_include(<bits/stdc++.h>)\nhas_bits_header\n#endif\n'
C_STANDARD_FLAGS = ['-std=gnu11']
# The judges' C compilers only warn of pre-C99 code.
GCC_C_FLAGS = ['-fpermissive']
CLANG_C_FLAGS = ['-Wno-error=implicit-int', '-Wno-error=implicit-function-declaration',
                 '-Wno-error=incompatible-function-pointer-types', '-Wno-error=int-conversion',
                 '-Wno-error=incompatible-pointer-types', '-Wno-error=return-type']
EXPERIMENTAL_LIBRARY = 'libstdc++exp.a'  # MinGW needs it for std::print.
ADDRESS_SPACE = 2000 * MB  # So that an unbounded queue cannot exhaust the machine's memory.

SANITIZER_FLAGS = ['-O1', '-g1', '-fsanitize=address,undefined', '-fno-sanitize-recover=all',
                   '-D_GLIBCXX_ASSERTIONS', '-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST']
SANITIZER_STACK_SIZE = 2 * STACK_SIZE  # Its frames are larger.
SANITIZER_ENVIRONMENT = {
    'ASAN_OPTIONS': ':'.join([
        'detect_leaks=0',  # No judge rejects a leak, or the wrong form of delete.
        'alloc_dealloc_mismatch=0',
        'new_delete_type_mismatch=0',
        'handle_abort=1',  # So that a failed assertion gets a stack trace too.
        'handle_sigill=1',  # libc++'s assertions trap instead.
        'handle_sigtrap=1',
        'allow_addr2line=1',
        f'hard_rss_limit_mb={ADDRESS_SPACE // MB}',
    ]),
    'UBSAN_OPTIONS': 'print_stacktrace=1',
}


class CompileError(HarnessError):
    pass


class Compilation(NamedTuple):
    """How a source was compiled, and what the compiler said."""
    source: Path
    compiler: Sequence[str]  # The command, with the flags that select the language and standard.
    messages: str
    is_sanitized: bool = False


class Solution(NamedTuple):
    program: Program
    compilation: Compilation | None = None  # Only for a C or C++ source.
    sanitized_build: Future[Program | None] | None = None  # Read by wait_for_sanitized.

    def is_sanitized(self) -> bool:
        return self.compilation is not None and self.compilation.is_sanitized


def is_c_source(source: Path) -> bool:
    return source.suffix.lower() == '.c'


@functools.cache
def is_clang(*compiler: str) -> bool:
    return 'clang' in query_compiler(compiler, ['--version'])


def get_compiler(source: Path) -> list[str]:
    """Return the user's CC or CXX for `source`, with the flags of its language."""
    variable, default_name = ('CC', 'gcc') if is_c_source(source) else ('CXX', 'g++')
    name = os.environ.get(variable) or default_name
    command = [name] if shutil.which(name) else name.split()  # A path may contain spaces.
    if not is_c_source(source):
        return [*command, '-xc++']
    return [*command, '-xc', *(CLANG_C_FLAGS if is_clang(*command) else GCC_C_FLAGS)]


def get_standard_flag(compiler: Sequence[str]) -> str | None:
    flags = [argument for argument in compiler if argument.startswith('-std=')]
    return flags[-1] if flags else None


def run_compiler(command: Sequence[str | Path], error_message: str,
                 working_directory: Path | None = None, environment: Mapping[str, str] = {},
                 input_data: bytes = b'') -> str:
    """Return what the compiler printed, or raise CompileError."""
    program = Program(command, working_directory, {**ENGLISH_ASCII_MESSAGES, **environment})
    run = run_program(program, input_data, COMPILE_LIMITS)
    messages = (run.stdout + run.stderr).decode(errors='replace').replace('\r\n', '\n')
    if check_termination(run, COMPILE_LIMITS).verdict is not Verdict.AC:
        raise CompileError(error_message, messages)
    return messages


def query_compiler(compiler: Sequence[str], flags: Sequence[str], input_data: bytes = b'') -> str:
    """Return what `compiler` prints for `flags`, which name no source file."""
    return run_compiler([*compiler, *flags], f'{compiler[0]} does not run:', input_data=input_data)


def compile_source(source: Path, compiler: Sequence[str], flags: Sequence[str],
                   temporary_directory: Path) -> tuple[Program, Compilation]:
    """Every C or C++ file is compiled here."""
    output = create_subdirectory(temporary_directory) / 'program.exe'
    standard = get_standard_flag(compiler) or 'the default standard'
    # A compiler that is killed leaves its temporary files behind.
    environment = {'TMPDIR': str(output.parent), 'TMP': str(output.parent)}
    messages = run_compiler([*compiler, format_path_argument(source), *flags, '-o', output],
                            f'{source} does not compile with {standard}:', environment=environment)
    return Program([output], output.parent), Compilation(source, compiler, messages)


@functools.cache
def get_judge_flags(*compiler: str) -> list[str]:
    """Return the flags for compiling, but not for linking."""
    output = query_compiler(compiler, ['-E', '-'], BITS_HEADER_PROBE)
    return [*JUDGE_FLAGS, *BITS_HEADER_FLAGS] if 'has_bits_header' in output else JUDGE_FLAGS


@functools.cache
def get_libraries(*compiler: str) -> list[str]:
    library = query_compiler(compiler, [f'-print-file-name={EXPERIMENTAL_LIBRARY}'])
    is_found = EXPERIMENTAL_LIBRARY not in library.splitlines()  # The bare name means not found.
    return ['-lm', '-lstdc++exp'] if is_found else ['-lm']


def get_build_flags(compiler: Sequence[str], stack_size: int) -> list[str]:
    return [*get_judge_flags(*compiler), *get_libraries(*compiler), *get_link_flags(stack_size)]


def get_release_flags(compiler: Sequence[str]) -> list[str]:
    return ['-O2', *get_build_flags(compiler, STACK_SIZE)]


def rank_error(error: CompileError) -> tuple[bool, int]:
    """The attempt with the fewest errors shows the real one, if the compiler knew its standard."""
    is_unknown_standard = re.search(UNKNOWN_STANDARD, error.details) is not None
    return is_unknown_standard, len(re.findall(ERROR_LINE, error.details))


def compile_sanitized(source: Path, compiler: Sequence[str], flags: Sequence[str],
                      temporary_directory: Path) -> Program | None:
    """Return `source` with ASan and UBSan, or None if that build fails."""
    try:
        program, _ = compile_source(source, compiler, flags, temporary_directory)
    except CompileError:
        return None
    return program._replace(environment=SANITIZER_ENVIRONMENT, stack_size=SANITIZER_STACK_SIZE)


def compile_as_judge(source: Path, standard_flags: Sequence[str], temporary_directory: Path,
                     workers: Executor | None = None) -> Solution:
    """Compile `source` with the first of standard_flags that accepts it.

    Given `workers`, they build it with the sanitizers meanwhile: see wait_for_sanitized.
    """
    compiler = get_compiler(source)
    flags = get_release_flags(compiler)
    sanitizer_flags = [*SANITIZER_FLAGS, *get_build_flags(compiler, SANITIZER_STACK_SIZE)]
    errors = []
    for standard_flag in standard_flags:
        command = [*compiler, standard_flag]
        sanitized_build = None
        if workers:
            sanitized_build = workers.submit(compile_sanitized, source, command, sanitizer_flags,
                                             temporary_directory)
        try:
            program, compilation = compile_source(source, command, flags, temporary_directory)
        except CompileError as error:
            errors.append(error)
            continue
        return Solution(program._replace(address_space=ADDRESS_SPACE), compilation, sanitized_build)
    best_error = min(errors, key=rank_error)
    raise CompileError(str(best_error), re.sub(WARNING_BLOCK, '', best_error.details))


def compile_solution(source: Path, cxx_standard_flags: Sequence[str], temporary_directory: Path,
                     workers: Executor | None) -> Solution:
    """Compile the user's `source`. A -std flag in CC or CXX replaces the judge's standards."""
    user_flag = get_standard_flag(get_compiler(source))
    if user_flag:
        return compile_as_judge(source, [user_flag], temporary_directory, workers)
    standard_flags = C_STANDARD_FLAGS if is_c_source(source) else cxx_standard_flags
    return compile_as_judge(source, standard_flags, temporary_directory, workers)


def wait_for_sanitized(solution: Solution) -> Solution | None:
    """Return `solution` with ASan and UBSan, or None if it has no source or that build failed."""
    program = solution.sanitized_build.result() if solution.sanitized_build else None
    if not program or not solution.compilation:
        return None
    return Solution(program, solution.compilation._replace(is_sanitized=True))


def attach_usage_monitor(solution: Solution, usage_monitor: Path | None) -> Solution:
    return solution._replace(program=solution.program._replace(usage_monitor=usage_monitor))
