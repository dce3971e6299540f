"""Compiles C and C++, as the judges do."""
from __future__ import annotations

import os
import re
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from harness.checker import Verdict, check_termination
from harness.errors import HarnessError
from harness.operating_system import IS_WINDOWS, MB, get_link_flags
from harness.paths import create_subdirectory
from harness.process import STACK_SIZE, Limits, Program, run_program

HARNESS_DIRECTORY = Path(__file__).parent
COMPILE_LIMITS = Limits(cpu_seconds=300)
ENGLISH_ASCII_MESSAGES = {'LC_ALL': 'C'}
ERROR_LINE = r'(?m)^\S.*?:\d+: (?:fatal )?error: .*'  # A quoted source line is indented.
UNKNOWN_STANDARD = r"error: (unrecognized command.line option|invalid value .* in) '-std="
WARNING_BLOCK = r'(?m)^\S.*?:\d+: warning: .*\n( .*\n)*'

# include/ restores what the judges' headers declare and this system's may not.
JUDGE_FLAGS = ['-DONLINE_JUDGE', '-Wall', '-isystem', str(HARNESS_DIRECTORY / 'include')]
C_STANDARD_FLAGS = ['-std=gnu11']
# The judges' C compilers only warn of pre-C99 code. The first flag is GCC's, the others Clang's.
C_FLAGS = ['-fpermissive', '-Wno-error=implicit-int', '-Wno-error=implicit-function-declaration']
EXPERIMENTAL_LIBRARY = 'libstdc++exp.a'  # MinGW needs it for std::print.
ADDRESS_SPACE = 2000 * MB  # So that an unbounded queue cannot exhaust the machine's memory.

SANITIZER_FLAGS = ['-O1', '-g', '-fsanitize=address,undefined', '-fno-sanitize-recover=all',
                   '-D_GLIBCXX_ASSERTIONS']
SANITIZER_STACK_SIZE = 2 * STACK_SIZE  # Its frames are larger.
SANITIZER_ENVIRONMENT = {
    'ASAN_OPTIONS': ':'.join([
        'detect_leaks=0',  # No judge rejects a leak, or the wrong form of delete.
        'alloc_dealloc_mismatch=0',
        'new_delete_type_mismatch=0',
        'handle_abort=1',  # So that a failed assertion gets a stack trace too.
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

    def is_sanitized(self) -> bool:
        return self.compilation is not None and self.compilation.is_sanitized


def is_c_source(source: Path) -> bool:
    return source.suffix.lower() == '.c'


def get_compiler(source: Path) -> list[str]:
    """Return the user's CC or CXX for `source`, with the flags of its language."""
    if is_c_source(source):
        name = os.environ.get('CC') or 'gcc'
        flags = ['-xc', *C_FLAGS]
    else:
        name = os.environ.get('CXX') or 'g++'
        flags = ['-xc++']
    command = [name] if shutil.which(name) else name.split()  # A path may contain spaces.
    return [*command, *flags]


def get_standard_flag(compiler: Sequence[str]) -> str | None:
    flags = [argument for argument in compiler if argument.startswith('-std=')]
    return flags[-1] if flags else None


def run_compiler(command: Sequence[str | Path], error_message: str,
                 working_directory: Path | None = None) -> str:
    """Return what the compiler printed, or raise CompileError."""
    program = Program(command, working_directory, ENGLISH_ASCII_MESSAGES)
    run = run_program(program, b'', COMPILE_LIMITS)
    messages = (run.stdout + run.stderr).decode(errors='replace').replace('\r\n', '\n')
    if check_termination(run, COMPILE_LIMITS).verdict is not Verdict.AC:
        raise CompileError(error_message, messages)
    return messages


def compile_source(source: Path, compiler: Sequence[str], flags: Sequence[str],
                   temporary_directory: Path) -> tuple[Program, Compilation]:
    """Every C or C++ file is compiled here."""
    output = create_subdirectory(temporary_directory) / 'program.exe'
    standard = get_standard_flag(compiler) or 'the default standard'
    messages = run_compiler([*compiler, source, *flags, '-o', output],
                            f'{source} does not compile with {standard}:')
    return Program([output], output.parent), Compilation(source, compiler, messages)


def get_judge_flags(compiler: Sequence[str], stack_size: int) -> list[str]:
    flags = [*JUDGE_FLAGS, '-lm', *get_link_flags(stack_size)]
    library = run_compiler([*compiler, f'-print-file-name={EXPERIMENTAL_LIBRARY}'],
                           f'{compiler[0]} does not run:')
    if EXPERIMENTAL_LIBRARY not in library.splitlines():  # The bare name means not found.
        flags.append('-lstdc++exp')
    return flags


def rank_error(error: CompileError) -> tuple[bool, int]:
    """The attempt with the fewest errors shows the real one, if the compiler knew its standard."""
    is_unknown_standard = re.search(UNKNOWN_STANDARD, error.details) is not None
    return is_unknown_standard, len(re.findall(ERROR_LINE, error.details))


def compile_as_judge(source: Path, standard_flags: Sequence[str],
                     temporary_directory: Path) -> Solution:
    """Compile `source` with the first of standard_flags that accepts it."""
    compiler = get_compiler(source)
    flags = ['-O2', *get_judge_flags(compiler, STACK_SIZE)]
    errors = []
    for standard_flag in standard_flags:
        try:
            program, compilation = compile_source(source, [*compiler, standard_flag], flags,
                                                  temporary_directory)
            return Solution(program._replace(address_space=ADDRESS_SPACE), compilation)
        except CompileError as error:
            errors.append(error)
    best_error = min(errors, key=rank_error)
    raise CompileError(str(best_error), re.sub(WARNING_BLOCK, '', best_error.details))


def compile_solution(source: Path, cxx_standard_flags: Sequence[str],
                     temporary_directory: Path) -> Solution:
    """Compile the user's `source`. A -std flag in CC or CXX replaces the judge's standards."""
    user_flag = get_standard_flag(get_compiler(source))
    if user_flag:
        return compile_as_judge(source, [user_flag], temporary_directory)
    standard_flags = C_STANDARD_FLAGS if is_c_source(source) else cxx_standard_flags
    return compile_as_judge(source, standard_flags, temporary_directory)


def compile_sanitized(solution: Solution, temporary_directory: Path) -> Solution | None:
    """Return `solution` with ASan and UBSan, or None if it has no source or that build fails."""
    original = solution.compilation
    if not original:
        return None
    flags = [*SANITIZER_FLAGS, *get_judge_flags(original.compiler, SANITIZER_STACK_SIZE)]
    try:
        program, _ = compile_source(original.source, original.compiler, flags, temporary_directory)
    except CompileError:
        return None
    program = program._replace(environment=SANITIZER_ENVIRONMENT, stack_size=SANITIZER_STACK_SIZE)
    return Solution(program, original._replace(is_sanitized=True))


def compile_usage_monitor(temporary_directory: Path) -> Path | None:
    """Return the executable. Windows needs none."""
    if IS_WINDOWS:
        return None
    source = HARNESS_DIRECTORY / 'usage_monitor.cpp'
    monitor = compile_as_judge(source, ['-std=gnu++23', '-std=gnu++11'], temporary_directory)
    return Path(monitor.program.command[0])


def attach_usage_monitor(solution: Solution, usage_monitor: Path | None) -> Solution:
    return solution._replace(program=solution.program._replace(usage_monitor=usage_monitor))
