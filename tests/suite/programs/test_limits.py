"""The largest inputs work, and larger ones are refused, under a cap on memory."""
import ctypes.util
import os
import subprocess
import sys
import unittest

from harness.operating_system import MB
from harness.problems import BLOXORZ, PHILLIP_TRAINS, PROBLEMS
from suite.programs.support import SAMPLES, ProgramTest, run_solver


def limit_memory(megabytes):
    """Options for run_solver() that limit the address space."""
    import resource
    size = megabytes * MB
    return {'preexec_fn': lambda: resource.setrlimit(resource.RLIMIT_AS, (size, size))}


def generate_open_board(side):
    """Two rolls carry a standing block 3 cells, and no route gains more, so side - 2 is 3n."""
    rows = ['.' * side] * side
    rows[0] = 'X'.ljust(side, '.')
    rows[-2] = 'O.'.rjust(side, '.')
    return rows


@unittest.skipIf(sys.platform != 'linux' or os.environ.get('SANITIZE') == '1',
                 'a memory cap needs Linux, and no AddressSanitizer')
class Limits(ProgramTest):
    def test_largest_board_after_another(self):
        # A cap also counts untouched spare capacity. Two tables at once would not fit.
        text = BLOXORZ.format_input([generate_open_board(4997), generate_open_board(5000)])
        self.assert_prints(BLOXORZ, text, b'6660\n6664\n', **limit_memory(180))
        status, stdout, _ = run_solver(BLOXORZ, text, '--route', **limit_memory(180))
        self.assertEqual(status, 0)
        moves = stdout.split()[-5001]  # The line above the last map.
        self.assertEqual(sorted(moves), sorted(b'DR' * 3332))

    def test_the_queue_has_room_for_every_roll(self):
        # glibc's checking allocator aborts on a write of even one byte past a block.
        allocator = ctypes.util.find_library('c_malloc_debug')
        if not allocator:
            self.skipTest('needs glibc 2.34')
        environment = {'LD_PRELOAD': allocator, 'MALLOC_CHECK_': '3'}
        board = ['..O..', '.....', '.....', '..X..', '.....', '.....']  # 4 rolls from the start.
        self.assert_prints(BLOXORZ, BLOXORZ.format_input([board]), b'2\n', env=environment)

    def test_running_out_of_memory_keeps_earlier_answers(self):
        text = BLOXORZ.format_input([['X..O'], generate_open_board(3000)])
        self.assert_error(BLOXORZ, text, 'out of memory', b'2\n', **limit_memory(30))

    def test_memory_does_not_grow_with_the_cases(self):
        count = 2000000  # Even 16 bytes kept for each would pass the cap.
        self.assert_prints(BLOXORZ, b'1 7\nX.....O\n' * count, b'4\n' * count, **limit_memory(24))
        self.assert_prints(PHILLIP_TRAINS, b'%d\n' % count + b'3 1\ns..\n...\n.AA\n' * count,
                           b'YES\n' * count, **limit_memory(24))

    def test_longest_line(self):
        for problem in PROBLEMS.values():
            separators = b' ' * 1000000 + b'\r\n'
            answers = run_solver(problem, SAMPLES[problem])[1]
            text = separators * 30 + SAMPLES[problem]
            self.assert_prints(problem, text, answers, **limit_memory(24))
            self.assert_error(problem, b' ' * 30000000, 'line 1: .*too long', **limit_memory(24))

    def test_long_line_is_refused_before_it_ends(self):
        writer = 'import os, time; os.write(1, b"." * 1005000); time.sleep(600)'
        for problem in PROBLEMS.values():
            with subprocess.Popen([sys.executable, '-c', writer], stdout=subprocess.PIPE) as source:
                try:
                    self.assert_error(problem, None, 'line 1: .*too long', stdin=source.stdout)
                finally:
                    source.kill()

    def test_huge_size_takes_no_memory(self):
        self.assert_error(BLOXORZ, b'5000 400000\n', 'line 1: expected C', **limit_memory(24))
        self.assert_error(PHILLIP_TRAINS, b'1\n2000000000 1\n', 'line 2: expected n',
                          **limit_memory(24))
