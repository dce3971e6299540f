"""Makes a Solution of what the user names: a source file, an executable or a command."""
from __future__ import annotations

import os
import re
import shutil
import sys
from collections.abc import Sequence
from concurrent.futures import Executor
from pathlib import Path

from harness.compiler import CompileError, Solution, compile_solution, run_compiler
from harness.errors import HarnessError
from harness.operating_system import split_command
from harness.paths import create_subdirectory, format_path_argument
from harness.problems.base import Judge
from harness.process import Program, find_executable

SOLUTION_HELP = ('a C, C++, Java or Python source file, an executable, '
                 "or a quoted command such as 'node mine.js'")
COMMAND_ADVICE = 'or pass the command that runs it, in quotes'
NATIVE_SUFFIXES = ['.c', '.cpp', '.cc', '.cxx', '.c++']
BATCH_SUFFIXES = ['.bat', '.cmd']

PUBLIC_TYPE = r'\bpublic\s+((?:(?:final|abstract)\s+)?(?:class|interface|enum|record)\s+(\w+))'
MAIN_METHOD = [b'\x00\x04main', b'([Ljava/lang/String;)V']  # Its name and type in a class file.
JAVA_FLAGS = ['-DONLINE_JUDGE=true', '-XX:+UseSerialGC']
JAVA_ENVIRONMENT = {'LC_ALL': 'C.UTF-8'}  # Java encodes file names as the locale says.


def find_main_class(source: Path, directory: Path, public_names: Sequence[str]) -> str:
    """Return the name of a compiled class with a main method, preferably a public one."""
    paths = [path for path in sorted(directory.rglob('*.class'))
             if all(part in path.read_bytes() for part in MAIN_METHOD)]
    if not paths:
        raise HarnessError(f'{source} has no class with a main method')
    public_paths = [path for path in paths if path.stem in public_names]
    main_path = (public_paths or paths)[0]
    return '.'.join(main_path.relative_to(directory).with_suffix('').parts)


def load_java(source: Path, judge: Judge, directory: Path) -> Program:
    """A public class must be named as its file is, so compile a copy in which none is public."""
    if not shutil.which('javac'):
        raise HarnessError(f'{source} needs a JDK, and there is no javac')
    text = source.read_text(encoding='utf-8-sig', errors='replace')
    copy = directory / f'{source.stem}.java'
    copy.write_text(re.sub(PUBLIC_TYPE, r'\1', text), encoding='utf-8')
    run_compiler(['javac', '-encoding', 'UTF-8', '-d', '.', format_path_argument(copy.name)],
                 f'{source} does not compile:', directory, JAVA_ENVIRONMENT)
    public_names = [name for _, name in re.findall(PUBLIC_TYPE, text)]
    main_class = find_main_class(source, directory, public_names)
    flags = [*JAVA_FLAGS, *judge.java_flags, '-cp', str(directory)]
    return Program([find_executable('java'), *flags, main_class], directory, JAVA_ENVIRONMENT)


def load_python(source: Path, directory: Path) -> Program:
    try:
        compile(source.read_bytes(), str(source), 'exec', dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        raise CompileError(f'{source} does not compile:', str(error)) from error
    return Program([sys.executable, source.absolute()], directory)


def load_executable(path: Path) -> Program:
    with path.open('rb') as file:
        header = file.read(1024)
    is_binary = b'\0' in header
    is_script = re.match(rb'#! */', header) or path.suffix.lower() in BATCH_SUFFIXES
    if not is_binary and not is_script:
        raise HarnessError(f'{path} is not C, C++, Java or Python: '
                           f'build it and pass the executable, {COMMAND_ADVICE}')
    if not os.access(path, os.X_OK):
        raise HarnessError(f'cannot start {path}: '
                           f'make it executable with chmod +x, {COMMAND_ADVICE}')
    return Program([path.absolute()])


def load_command(text: str) -> Program:
    try:
        tokens = split_command(text)
    except ValueError:  # An unmatched quote, as in the name Bob's.cpp.
        tokens = []
    name, *arguments = tokens or [text]
    return Program([find_executable(name), *arguments])


def load_solution(name: str, judge: Judge, temporary_directory: Path,
                  workers: Executor | None = None) -> Solution:
    """A source file is compiled, and will run, in a subdirectory of temporary_directory.

    Given `workers`, they build a C or C++ source with the sanitizers too.
    """
    paths = [Path(path) for path in (name, f'{name}.exe') if os.path.isfile(path)]
    if not paths:
        return Solution(load_command(name))
    path = paths[0]
    suffix = path.suffix.lower()
    if suffix in NATIVE_SUFFIXES:
        return compile_solution(path, judge.cxx_standard_flags, temporary_directory, workers)
    if suffix == '.java':
        return Solution(load_java(path, judge, create_subdirectory(temporary_directory)))
    if suffix == '.py':
        return Solution(load_python(path, create_subdirectory(temporary_directory)))
    return Solution(load_executable(path))
