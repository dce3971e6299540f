"""However a script is stopped, it leaves no traceback, running solution or temporary file."""
import os
import select
import shutil
import signal
import subprocess
import sys
import unittest

from suite.programs.support import TIMEOUT_SECONDS
from suite.scripts.support import RUN_CASES, RunCasesTest

# It keeps a named pipe open, so that the test sees it start and sees it die.
ENDLESS = '''
import time
pipe = open({path!r}, 'w')
time.sleep({seconds})
'''


@unittest.skipIf(os.name == 'nt', 'needs Unix signals')
class Stopping(RunCasesTest):
    def start_script(self, stdout, solution='m.py'):
        temporary_directory = self.directory / 'temporary'
        temporary_directory.mkdir(exist_ok=True)
        os.environ['TMPDIR'] = str(temporary_directory)
        return subprocess.Popen([sys.executable, RUN_CASES, solution, '.', '--time', 'inf'],
                                cwd=self.directory, preexec_fn=restore_signals,
                                stdout=stdout, stderr=subprocess.PIPE)

    def assert_ends_cleanly(self, script, status):
        _, stderr = script.communicate(timeout=TIMEOUT_SECONDS)
        self.assertEqual((script.returncode, stderr), (status, b''))
        self.assertEqual(list((self.directory / 'temporary').iterdir()), [])

    def check_signal(self, number, solution):
        path = self.directory / f'alive-{number}'
        os.mkfifo(path)
        self.write_file('m.py', ENDLESS.format(path=str(path), seconds=2 * TIMEOUT_SECONDS))
        script = self.start_script(subprocess.DEVNULL, solution)
        with path.open() as pipe:
            script.send_signal(number)
            self.assert_ends_cleanly(script, 128 + number)
            closed, _, _ = select.select([pipe], [], [], TIMEOUT_SECONDS)
            self.assertTrue(closed)

    def test_a_signal_stops_the_solution_too(self):
        for number in get_stop_signals():
            self.check_signal(number, 'm.py')

    @unittest.skipUnless(shutil.which('timeout') and sys.platform == 'linux', 'needs Linux')
    def test_a_signal_stops_a_child_in_another_process_group(self):
        self.check_signal(signal.SIGINT, f"sh -c 'timeout 999 {sys.executable} m.py; exit'")

    def test_a_reader_that_has_gone_is_no_error(self):
        self.write_file('m.py', 'print(1, 2)')
        reader, writer = os.pipe()
        os.close(reader)
        script = self.start_script(writer)
        os.close(writer)
        self.assert_ends_cleanly(script, 1)


def get_stop_signals():
    return [signal.SIGINT, signal.SIGTERM, signal.SIGHUP]


def restore_signals():
    """The tests themselves may run in the background, or under nohup."""
    for number in get_stop_signals():
        signal.signal(number, signal.SIG_DFL)
