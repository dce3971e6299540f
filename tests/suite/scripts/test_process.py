"""A process and its children are limited, measured and stopped."""
import os
import signal
import sys
import unittest
from concurrent.futures import CancelledError
from unittest import mock

from harness import operating_system, process
from harness.checker import Verdict, check_termination, judge_program
from harness.process import Limits, Program, run_program
from harness.workers import start_workers
from suite.programs.support import TIMEOUT_SECONDS
from suite.scripts.support import DirectoryTest

BUSY_LOOP = 'while True: pass'
# Windows has no signal for a process that reaches RLIMIT_CPU, and macOS has another.
CPU_LIMIT_STATUSES = [-number for number in signal.Signals if number.name in ('SIGKILL', 'SIGXCPU')]


def create_python_program(source):
    return Program([sys.executable, '-c', source])


def create_wrapper(source):
    """Return a program that runs `source` in a child process, and prints its exit status."""
    command = create_python_program(source).command
    return create_python_program(f'import subprocess; print(subprocess.call({command!r}))')


class Termination(unittest.TestCase):
    def test_the_measured_time_alone_decides_and_the_stop_has_a_margin(self):
        program = create_python_program('import time\nwhile time.process_time() < .3: pass')
        with mock.patch.object(process, 'STOP_MARGIN_SECONDS', TIMEOUT_SECONDS):
            run = run_program(program, b'', Limits(.2))
        self.assertEqual(run.exit_status, 0)
        self.assertIs(check_termination(run, Limits(.2)).verdict, Verdict.TLE)
        self.assertIs(check_termination(run, Limits(run.usage.cpu_seconds)).verdict, Verdict.AC)

    def test_wall_time_ends_a_hang(self):
        program = create_python_program('import time; time.sleep(600)')
        with mock.patch.multiple(process, TIMEOUT_FACTOR=0, TIMEOUT_MARGIN_SECONDS=.1):
            result = judge_program(program, b'', b'', Limits(cpu_seconds=60))
        self.assertEqual(result[:2], (Verdict.TLE, 'still running after 0.1 s of wall time'))

    def test_closing_the_workers_stops_their_programs(self):
        program = create_python_program('import time; time.sleep(600)')
        with start_workers(2) as workers:
            sleeping = workers.submit(run_program, program, b'', Limits(1))
            workers.submit(run_program, create_python_program(''), b'', Limits(60)).result()
        self.assertRaises(CancelledError, sleeping.result)


@unittest.skipIf(os.name == 'nt', 'needs Unix resource limits')
class UnixLimits(DirectoryTest):
    def test_a_child_inherits_the_cpu_limit(self):
        with mock.patch.object(operating_system, 'list_session', return_value=[]):  # As on macOS.
            result = judge_program(create_wrapper(BUSY_LOOP), b'', b'', Limits(.2))
        self.assertEqual(result[:2], (Verdict.TLE, 'used more than 0.2 s of CPU time'))
        self.assertIn(int(result.run.stdout), CPU_LIMIT_STATUSES)


@unittest.skipUnless(sys.platform == 'linux', 'needs Linux')
class LinuxLimits(DirectoryTest):
    def test_a_busy_child_is_measured_and_stopped_with_its_wrapper(self):
        with mock.patch.object(operating_system, 'RLIMIT_CPU_FACTOR', 999):
            result = judge_program(create_wrapper(BUSY_LOOP), b'', b'', Limits(.2))
        self.assertEqual(result[:2], (Verdict.TLE, 'used more than 0.2 s of CPU time'))
        self.assertEqual((result.run.stdout, result.run.has_timed_out), (b'', False))

    def test_a_stopped_process_keeps_its_memory_usage(self):
        program = create_wrapper(f'allocation = b"x" * (40 << 20)\n{BUSY_LOOP}')
        result = judge_program(program, b'', b'', Limits(.5, megabytes=32))
        self.assertIs(result.verdict, Verdict.MLE)

    def test_a_compiled_source_cannot_allocate_over_2_gb(self):
        solution = self.compile_text('''#include <cstdio>
            #include <cstdlib>
            int main() {
              void* volatile first = std::malloc(1000ul << 20);
              void* volatile second = std::malloc(1100ul << 20);
              std::printf("%d %d", first != NULL, second != NULL);
            }''')
        self.assertEqual(run_program(solution.program, b'', Limits(60)).stdout, b'1 0')
