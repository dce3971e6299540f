"""On a terminal, each step is shown on one line, which the result replaces."""
import contextlib
import io
import os
import re

from harness.problems import PHILLIP_TRAINS
from harness.reporting.terminal import PROGRESS_LINE
from suite.scripts.support import REFERENCE, StressTest


class Terminal(io.StringIO):
    def isatty(self):
        return True


def render_line(line):
    """Return what a terminal shows, where a carriage return starts to overwrite."""
    shown = ''
    for part in line.split('\r'):
        shown = part + shown[len(part):]
    return shown.rstrip()


class Progress(StressTest):
    def test_the_steps_leave_the_same_text_as_piped_output(self):
        _, piped = self.run_stress(PHILLIP_TRAINS, REFERENCE)
        _, output = self.run_stress(PHILLIP_TRAINS, REFERENCE, output=Terminal())
        self.assertRegex(output, r'(?s)\ACompiling .*named cases: 7/\d+\r')
        self.assertNotRegex(piped, r'\r|Compiling|7/')
        usage = r'Peak usage.*'
        rendered = '\n'.join(map(render_line, output.split('\n')))
        self.assertEqual(re.sub(usage, '', rendered), re.sub(usage, '', piped))

    def test_a_step_is_plain_text_that_never_wraps(self):
        os.environ['COLUMNS'] = '9'
        with contextlib.redirect_stdout(Terminal()) as output:
            PROGRESS_LINE.show('\x1b234567890')
            PROGRESS_LINE.show('推箱子推箱子')
            PROGRESS_LINE.clear()
        self.assertEqual(output.getvalue().split('\r'), ['?2345678', ' ' * 8, '推箱子推', ' ' * 8, ''])
