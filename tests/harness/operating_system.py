"""What differs between Linux, macOS and Windows in starting, stopping and measuring a process."""
from __future__ import annotations

import contextlib
import os
import shlex
import signal
import subprocess
import sys
from typing import Any, NamedTuple

IS_WINDOWS = sys.platform == 'win32'
IS_MACOS = sys.platform == 'darwin'
MB = 1 << 20
MAXRSS_UNIT = 1 if IS_MACOS else 1024
WINDOWS_CRASHES = {
    0xC0000005: 'segmentation fault',
    0xC000001D: 'illegal instruction',
    0xC0000094: 'division by zero',
    0xC00000FD: 'stack overflow',
    0xC0000409: 'aborted',
}


class Usage(NamedTuple):
    cpu_seconds: float
    megabytes: float = 0  # Peak resident memory, or 0 if it was not measured.


if sys.platform == 'win32':
    import ctypes
    import time

    NO_CRASH_DIALOGS = 3  # SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX
    TICKS_PER_SECOND = 10_000_000
    CPU_TIMER_STATUS = None  # There is no timer: process.py polls the CPU time.

    class MemoryCounters(ctypes.Structure):
        """PROCESS_MEMORY_COUNTERS."""
        _fields_ = [('size', ctypes.c_uint32),
                    ('page_fault_count', ctypes.c_uint32),
                    ('peak_working_set', ctypes.c_size_t),
                    ('other_counters', ctypes.c_size_t * 7)]

    class Process(subprocess.Popen[bytes]):
        def __init__(self, command: list[str], cpu_seconds: float, stack_size: int,
                     address_space: int | None, **options: Any) -> None:
            ctypes.windll.kernel32.SetErrorMode(NO_CRASH_DIALOGS)
            self.peak_memory = 0
            self.start_time = time.perf_counter()
            super().__init__(command, **options)

        def get_usage(self) -> Usage:
            handle = ctypes.c_void_p(int(vars(self)['_handle']))
            times = [ctypes.c_uint64() for _ in ('creation', 'exit', 'kernel', 'user')]
            ctypes.windll.kernel32.GetProcessTimes(handle, *map(ctypes.byref, times))
            counters = MemoryCounters()
            ctypes.windll.psapi.GetProcessMemoryInfo(handle, ctypes.byref(counters),
                                                     ctypes.sizeof(counters))
            cpu_seconds = (times[2].value + times[3].value) / TICKS_PER_SECOND
            # Wine reports the caller's CPU time instead, so wall time is an upper bound.
            cpu_seconds = min(cpu_seconds, time.perf_counter() - self.start_time)
            self.peak_memory = max(self.peak_memory, counters.peak_working_set)  # 0 after it ends.
            return Usage(cpu_seconds, self.peak_memory / MB)

else:
    import resource

    CPU_TIMER_STATUS = -signal.SIGPROF
    MAX_TIMER_SECONDS = 1_000_000

    def set_resource_limit(kind: int, size: int) -> None:
        hard_limit = resource.getrlimit(kind)[1]
        if hard_limit != resource.RLIM_INFINITY:
            size = min(size, hard_limit)
        resource.setrlimit(kind, (size, hard_limit))

    def get_children_cpu_seconds() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    class Process(subprocess.Popen[bytes]):
        """A process group that SIGPROF ends after cpu_seconds. The two sizes apply on Linux."""

        def __init__(self, command: list[str], cpu_seconds: float, stack_size: int,
                     address_space: int | None, **options: Any) -> None:
            def set_limits() -> None:
                if not IS_MACOS:
                    set_resource_limit(resource.RLIMIT_STACK, stack_size)
                    if address_space:
                        set_resource_limit(resource.RLIMIT_AS, address_space)
                signal.setitimer(signal.ITIMER_PROF, min(cpu_seconds, MAX_TIMER_SECONDS))

            self.earlier_cpu_seconds = get_children_cpu_seconds()
            super().__init__(command, start_new_session=True, preexec_fn=set_limits, **options)

        def get_usage(self) -> Usage:
            """The CPU time is 0 until the process has been waited for."""
            return Usage(get_children_cpu_seconds() - self.earlier_cpu_seconds)

        def kill(self) -> None:
            with contextlib.suppress(OSError):  # The group may have ended.
                os.killpg(self.pid, signal.SIGKILL)


def get_link_flags(stack_size: int) -> list[str]:
    """On Windows and macOS the linker sets the stack size."""
    if IS_WINDOWS:
        return [f'-Wl,--stack={stack_size}', '-static']
    if IS_MACOS:
        return [f'-Wl,-stack_size,{stack_size:#x}']
    return []


def get_crash_name(exit_status: int) -> str | None:
    if exit_status < 0:
        return str(signal.strsignal(-exit_status)).lower()
    return WINDOWS_CRASHES.get(exit_status)


def split_command(text: str) -> list[str]:
    if IS_WINDOWS:  # There a backslash is no escape character.
        return [argument.strip('"') for argument in shlex.split(text, posix=False)]
    return shlex.split(text)


def join_command(arguments: list[str]) -> str:
    return subprocess.list2cmdline(arguments) if IS_WINDOWS else shlex.join(arguments)
