"""Keeps the executables of the project's own sources in the build directory, between runs."""
from __future__ import annotations

import contextlib
import hashlib
import os
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

from harness.compiler import compile_as_judge, get_compiler, get_release_flags
from harness.operating_system import IS_WINDOWS
from harness.paths import BUILD_DIRECTORY

CACHE_DIRECTORY = BUILD_DIRECTORY / 'cache'
HASH_LENGTH = 16
USAGE_MONITOR_SOURCE = Path(__file__).with_name('usage_monitor.cpp')


def get_cache_path(source: Path, standard_flags: Sequence[str]) -> Path:
    compiler = get_compiler(source)
    command = [*compiler, *standard_flags, *get_release_flags(compiler)]
    digest = hashlib.sha256(repr(command).encode() + source.read_bytes()).hexdigest()
    return CACHE_DIRECTORY / f'{source.stem}-{digest[:HASH_LENGTH]}.exe'


def store_executable(executable: Path, cache_path: Path) -> None:
    """The rename is atomic, so a concurrent run never starts a partial copy."""
    CACHE_DIRECTORY.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE_DIRECTORY) as directory:
        os.replace(shutil.copy(executable, directory), cache_path)


def compile_cached(source: Path, standard_flags: Sequence[str], temporary_directory: Path) -> Path:
    """Return the executable of `source`, compiled unless the cache has it."""
    cache_path = get_cache_path(source, standard_flags)
    if os.access(cache_path, os.X_OK):
        return cache_path
    solution = compile_as_judge(source, standard_flags, temporary_directory)
    executable = Path(solution.program.command[0])
    with contextlib.suppress(OSError):  # The build directory may be read-only.
        store_executable(executable, cache_path)
    return executable


def compile_usage_monitor(temporary_directory: Path) -> Path | None:
    """Return the executable. Windows needs none."""
    if IS_WINDOWS:
        return None
    return compile_cached(USAGE_MONITOR_SOURCE, ['-std=gnu++23', '-std=gnu++11'],
                          temporary_directory)
