"""Typing at the programs, on a real pseudo-terminal, and their options."""
import os
import select
import subprocess
import unittest

from harness.paths import BUILD_DIRECTORY
from harness.problems import BLOXORZ, PHILLIP_TRAINS, PROBLEMS
from suite.programs.support import ProgramTest, run_solver

CTRL_D = b'\x04'
TIMEOUT_SECONDS = 30
DIALOGUES = {BLOXORZ: [(b'1 4\nX..O\n', b'2\n'), (b'1 3\nX.O\n', b'Impossible\n')],
             PHILLIP_TRAINS: [(b'2\n2 1\ns.\n..\nAA\n', b'YES\n'),
                              (b'3 1\nsAA\n...\n...\n', b'NO\n')]}


@unittest.skipIf(os.name == 'nt', 'needs a Unix terminal')
class Terminal(ProgramTest):
    def start(self, problem):
        import termios
        self.keys, device = os.openpty()
        modes = termios.tcgetattr(device)
        modes[1] &= ~termios.OPOST
        modes[3] &= ~termios.ECHO
        termios.tcsetattr(device, termios.TCSANOW, modes)
        process = subprocess.Popen([BUILD_DIRECTORY / problem.name],
                                   stdin=device, stdout=device, stderr=device)
        self.addCleanup(os.close, self.keys)
        self.addCleanup(os.close, device)
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def exchange(self, typed, expected):
        os.write(self.keys, typed)
        seen = b''
        while not seen.endswith(b'\n') and select.select([self.keys], [], [], TIMEOUT_SECONDS)[0]:
            seen += os.read(self.keys, 1)
        self.assertRegex(seen, b'^' + expected)

    def test_each_case_is_answered_before_the_next(self):
        for problem in PROBLEMS.values():
            process = self.start(problem)
            for typed, expected in DIALOGUES[problem]:
                self.exchange(typed, expected)
            if problem == BLOXORZ:
                os.write(self.keys, b'0 0\n')
            self.assertEqual(process.wait(TIMEOUT_SECONDS), 0)

    def test_ctrl_d_after_a_case_ends_well(self):
        process = self.start(BLOXORZ)
        self.exchange(*DIALOGUES[BLOXORZ][0])
        os.write(self.keys, CTRL_D)
        self.assertEqual(process.wait(TIMEOUT_SECONDS), 0)

    def test_ctrl_d_inside_a_case_is_an_error(self):
        for problem, line in (BLOXORZ, 4), (PHILLIP_TRAINS, 7):
            process = self.start(problem)
            self.exchange(*DIALOGUES[problem][0])
            self.exchange(b'3 3\n' + CTRL_D, b'.*: line %d: the input ends.*\n' % line)
            self.assertEqual(process.wait(TIMEOUT_SECONDS), 1)

    def test_invalid_input_is_reported_at_once(self):
        self.start(BLOXORZ)
        self.exchange(b'3 4\nX.O\n', b'bloxorz: line 2: this row has 3 cells, expected 4\n')


class Options(ProgramTest):
    def test_help(self):
        for problem, limit in (BLOXORZ, '5000'), (PHILLIP_TRAINS, '100000'):
            status, stdout, stderr = run_solver(problem, b'', '--help')
            self.assertEqual((status, stderr), (0, b''))
            pattern = f'(?s)^usage: {problem.name} .*Input:.*Limits:.* {limit},'
            self.assertRegex(stdout.decode(), pattern)

    def test_anything_else_shows_the_usage(self):
        for problem in PROBLEMS.values():
            usage = f'usage: {problem.name} [--route | --help] < file\n'.encode()
            for arguments in ['sample.in'], ['-h'], [''], ['--route', 'sample.in']:
                self.assertEqual(run_solver(problem, b'', *arguments), (2, b'', usage))
