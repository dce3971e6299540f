"""What differs between Linux, macOS and Windows in starting, stopping and measuring a process."""
from __future__ import annotations

import contextlib
import math
import os
import shlex
import signal
import subprocess
import sys
from pathlib import Path
from typing import Any, NamedTuple

IS_WINDOWS = sys.platform == 'win32'
IS_MACOS = sys.platform == 'darwin'
IS_LINUX = sys.platform == 'linux'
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
    import weakref

    NO_CRASH_DIALOGS = 3  # SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX
    CREATE_SUSPENDED = 4
    JOB_ACCOUNTING_CLASS = 1  # JobObjectBasicAccountingInformation
    TICKS_PER_SECOND = 10_000_000

    kernel32 = ctypes.windll.kernel32

    class MemoryCounters(ctypes.Structure):
        """PROCESS_MEMORY_COUNTERS."""
        _fields_ = [('size', ctypes.c_uint32),
                    ('page_fault_count', ctypes.c_uint32),
                    ('peak_working_set', ctypes.c_size_t),
                    ('other_counters', ctypes.c_size_t * 7)]

    class JobAccounting(ctypes.Structure):
        """JOBOBJECT_BASIC_ACCOUNTING_INFORMATION."""
        _fields_ = [('user_ticks', ctypes.c_uint64),
                    ('kernel_ticks', ctypes.c_uint64),
                    ('period_ticks', ctypes.c_uint64 * 2),
                    ('page_fault_count', ctypes.c_uint32),
                    ('process_count', ctypes.c_uint32),
                    ('other_counters', ctypes.c_uint32 * 2)]

    class Process(subprocess.Popen[bytes]):
        """A process and its descendants, in a job object. Only polling limits them."""

        def __init__(self, command: list[str], cpu_seconds: float, stack_size: int,
                     address_space: int | None, **options: Any) -> None:
            kernel32.SetErrorMode(NO_CRASH_DIALOGS)
            self.peak_memory = 0
            self.start_time = time.perf_counter()
            super().__init__(command, creationflags=CREATE_SUSPENDED, **options)
            self.handle = ctypes.c_void_p(int(vars(self)['_handle']))
            self.job = ctypes.c_void_p(kernel32.CreateJobObjectW(None, None))
            weakref.finalize(self, kernel32.CloseHandle, self.job)
            kernel32.AssignProcessToJobObject(self.job, self.handle)
            ctypes.windll.ntdll.NtResumeProcess(self.handle)

        def wait_for_exit(self) -> None:
            self.wait()

        def measure_usage(self) -> Usage:
            job = JobAccounting()
            kernel32.QueryInformationJobObject(self.job, JOB_ACCOUNTING_CLASS, ctypes.byref(job),
                                               ctypes.sizeof(job), None)
            times = [ctypes.c_uint64() for _ in ('creation', 'exit', 'kernel', 'user')]
            kernel32.GetProcessTimes(self.handle, *map(ctypes.byref, times))
            # Wine reports 0 for a job, and the caller's CPU time for a process.
            wall_seconds = time.perf_counter() - self.start_time
            process_seconds = (times[2].value + times[3].value) / TICKS_PER_SECOND
            job_seconds = (job.user_ticks + job.kernel_ticks) / TICKS_PER_SECOND
            cpu_seconds = max(job_seconds, min(process_seconds, wall_seconds))
            if job.process_count > 1:  # A job has no counter of resident memory.
                return Usage(cpu_seconds)

            counters = MemoryCounters()
            ctypes.windll.psapi.GetProcessMemoryInfo(self.handle, ctypes.byref(counters),
                                                     ctypes.sizeof(counters))
            self.peak_memory = max(self.peak_memory, counters.peak_working_set)  # 0 after it ends.
            return Usage(cpu_seconds, self.peak_memory / MB)

        def kill(self) -> None:
            kernel32.TerminateJobObject(self.job, 1)
            super().kill()

else:
    import resource

    # The kernel samples the time that it compares with RLIMIT_CPU, and may overestimate it.
    RLIMIT_CPU_FACTOR = 2
    MAX_RLIMIT_CPU_SECONDS = 1_000_000
    KB = 1024
    # Indexes in /proc/PID/stat, counted from the field after the name.
    STAT_CPU_TICKS = slice(11, 15)  # User and system: its own, and its terminated children's.
    STAT_RESIDENT_PAGES = 21

    def clamp_to_hard_limit(kind: int, value: int) -> int:
        hard_limit = resource.getrlimit(kind)[1]
        return value if hard_limit == resource.RLIM_INFINITY else min(value, hard_limit)

    def format_limit_script(cpu_seconds: float, stack_size: int, address_space: int | None) -> str:
        """Return a script that limits and runs its arguments. The two sizes apply on Linux."""
        seconds = math.ceil(min(RLIMIT_CPU_FACTOR * cpu_seconds, MAX_RLIMIT_CPU_SECONDS))
        lines = [f'ulimit -t {clamp_to_hard_limit(resource.RLIMIT_CPU, seconds)}']
        if IS_LINUX:
            stack_size = clamp_to_hard_limit(resource.RLIMIT_STACK, stack_size)
            lines.append(f'ulimit -S -s {stack_size // KB}')
        if IS_LINUX and address_space:
            address_space = clamp_to_hard_limit(resource.RLIMIT_AS, address_space)
            lines.append(f'ulimit -S -v {address_space // KB}')
        return '\n'.join([*lines, 'exec "$@"'])

    def list_session(session_id: int) -> list[int]:
        """Return the IDs of the session's processes. Only Linux lists them."""
        names = os.listdir('/proc') if IS_LINUX else []
        process_ids = []
        for name in filter(str.isdigit, names):
            with contextlib.suppress(OSError):  # The process may have ended.
                if os.getsid(int(name)) == session_id:
                    process_ids.append(int(name))
        return process_ids

    def read_process_usage(process_id: int) -> Usage:
        try:
            stat = Path(f'/proc/{process_id}/stat').read_bytes()
        except OSError:  # The process has ended.
            return Usage(0)
        fields = stat.rpartition(b')')[2].split()
        cpu_seconds = sum(map(int, fields[STAT_CPU_TICKS])) / os.sysconf('SC_CLK_TCK')
        return Usage(cpu_seconds, int(fields[STAT_RESIDENT_PAGES]) * resource.getpagesize() / MB)

    class Process(subprocess.Popen[bytes]):
        """A process and its descendants, in a session. They all inherit the limits."""

        def __init__(self, command: list[str], cpu_seconds: float, stack_size: int,
                     address_space: int | None, **options: Any) -> None:
            self.polled_usage = Usage(0)
            self.final_cpu_seconds = 0.0
            # preexec_fn would fork all of Python, which is slow, and unsafe with threads.
            script = format_limit_script(cpu_seconds, stack_size, address_space)
            super().__init__(['/bin/sh', '-c', script, 'sh', *command], start_new_session=True,
                             **options)

        def wait_for_exit(self) -> None:
            _, wait_status, usage = os.wait4(self.pid, 0)
            self.final_cpu_seconds = usage.ru_utime + usage.ru_stime
            self.returncode = os.waitstatus_to_exitcode(wait_status)

        def measure_usage(self) -> Usage:
            """Return the highest usage that any call has seen, or the CPU time at exit."""
            usages = [read_process_usage(process_id) for process_id in list_session(self.pid)]
            cpu_seconds = sum(usage.cpu_seconds for usage in usages)
            self.polled_usage = Usage(
                max(cpu_seconds, self.polled_usage.cpu_seconds, self.final_cpu_seconds),
                max(usage.megabytes for usage in [*usages, self.polled_usage]))
            return self.polled_usage

        def kill(self) -> None:
            with contextlib.suppress(OSError):  # The group may have ended.
                os.killpg(self.pid, signal.SIGKILL)
            for process_id in list_session(self.pid):  # `timeout` starts a group of its own.
                with contextlib.suppress(OSError):
                    os.killpg(os.getpgid(process_id), signal.SIGKILL)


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
