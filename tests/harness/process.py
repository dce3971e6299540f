"""Runs a program on one input, under limits, and measures it."""
from __future__ import annotations

import os
import shutil
import tempfile
import threading
import time
from collections.abc import Mapping, Sequence
from concurrent.futures import CancelledError
from pathlib import Path
from typing import IO, NamedTuple

from harness.errors import HarnessError
from harness.operating_system import MAXRSS_UNIT, MB, Process, Usage
from harness.workers import is_cancelled

STACK_SIZE = 256 * MB  # As on Codeforces.
POLL_SECONDS = .02
STOP_MARGIN_SECONDS = .05  # A process is stopped once its CPU time is this far over the limit.
STDERR_TAIL_SIZE = MB

# Wall time only ends a hang, so the timeout is generous: a busy machine must not reach it.
TIMEOUT_FACTOR = 10
TIMEOUT_MARGIN_SECONDS = 10


class Program(NamedTuple):
    """How to launch a program."""
    command: Sequence[str | Path]
    working_directory: Path | None = None
    environment: Mapping[str, str] = {}  # Added to this process's environment.
    stack_size: int = STACK_SIZE
    address_space: int | None = None
    usage_monitor: Path | None = None  # The built usage_monitor.cpp, to measure memory with.

    def with_arguments(self, *arguments: str) -> Program:
        return self._replace(command=[*self.command, *arguments])


class Limits(NamedTuple):
    cpu_seconds: float
    megabytes: float | None = None
    output_size: int = 64 * MB  # For each of stdout and stderr.

    def scale(self, factor: float) -> Limits:
        megabytes = self.megabytes * factor if self.megabytes else None
        return self._replace(cpu_seconds=self.cpu_seconds * factor, megabytes=megabytes)

    def get_timeout_seconds(self) -> float:
        return TIMEOUT_FACTOR * self.cpu_seconds + TIMEOUT_MARGIN_SECONDS


class Run(NamedTuple):
    """What a program did."""
    exit_status: int
    stdout: bytes
    stderr: bytes
    usage: Usage
    has_read_input: bool
    has_timed_out: bool
    overflowed_stream: str | None  # The name of a stream that reached the output limit.


def find_overflowed_stream(streams: Mapping[str, IO[bytes]], limits: Limits) -> str | None:
    for name, stream in streams.items():
        if os.fstat(stream.fileno()).st_size >= limits.output_size:
            return name
    return None


def wait_for_process(process: Process, streams: Mapping[str, IO[bytes]], limits: Limits) -> bool:
    """Wait until `process` ends or exceeds a limit, then kill it. Return whether it timed out."""
    deadline = time.monotonic() + limits.get_timeout_seconds()
    waiter = threading.Thread(target=process.wait_for_exit)  # wait(timeout) would add latency.
    try:
        waiter.start()
        while True:
            waiter.join(POLL_SECONDS)
            if is_cancelled():
                raise CancelledError
            if not waiter.is_alive() or find_overflowed_stream(streams, limits):
                return False
            if process.measure_usage().cpu_seconds > limits.cpu_seconds + STOP_MARGIN_SECONDS:
                return False
            if time.monotonic() > deadline:
                return True
    finally:
        process.kill()
        if waiter.is_alive():
            waiter.join()


def read_usage(process: Process, report: bytes) -> tuple[int, Usage]:
    """Return the exit status and the usage, from the usage monitor if it wrote a report."""
    if not report:
        return process.returncode, process.measure_usage()
    wait_status, microseconds, peak_memory = map(int, report.split())
    usage = Usage(microseconds / 1e6, peak_memory * MAXRSS_UNIT / MB)
    return os.waitstatus_to_exitcode(wait_status), usage


def find_executable(name: str) -> str:
    path = shutil.which(name)
    if not path:
        raise HarnessError(f'cannot start {name!r}: there is no such file or command')
    return path


def start_process(program: Program, limits: Limits, report_path: str,
                  streams: Mapping[str, IO[bytes]]) -> Process:
    find_executable(str(program.command[0]))  # A shell would report this as a runtime error.
    prefix = [program.usage_monitor, report_path] if program.usage_monitor else []
    command = [str(argument) for argument in [*prefix, *program.command]]
    environment = {**os.environ, **program.environment} if program.environment else None
    try:
        return Process(command, limits.cpu_seconds, program.stack_size, program.address_space,
                       cwd=program.working_directory, env=environment, **streams)
    except OSError as error:
        raise HarnessError(f'cannot start {program.command[0]}: {error.strerror}') from error


def read_tail(stream: IO[bytes], size: int) -> bytes:
    end = stream.seek(0, os.SEEK_END)
    stream.seek(max(0, end - size))
    return stream.read(size)


def run_program(program: Program, input_data: bytes, limits: Limits) -> Run:
    with tempfile.NamedTemporaryFile() as report, tempfile.TemporaryFile() as stdin, \
            tempfile.TemporaryFile() as stdout, tempfile.TemporaryFile() as stderr:
        stdin.write(input_data)
        stdin.seek(0)
        outputs = {'stdout': stdout, 'stderr': stderr}
        process = start_process(program, limits, report.name, {'stdin': stdin, **outputs})
        has_timed_out = wait_for_process(process, outputs, limits)
        exit_status, usage = read_usage(process, report.read())
        stdout.seek(0)
        return Run(
            exit_status=exit_status,
            stdout=stdout.read(limits.output_size),
            stderr=read_tail(stderr, STDERR_TAIL_SIZE),
            usage=usage,
            has_read_input=os.lseek(stdin.fileno(), 0, os.SEEK_CUR) > 0,  # The offset is shared.
            has_timed_out=has_timed_out,
            overflowed_stream=find_overflowed_stream(outputs, limits))
