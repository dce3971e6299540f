"""Invalid input gets one line that names its location and cause, after the earlier answers."""
import os
import string
import subprocess
import unittest

from harness.problems import BLOXORZ, PHILLIP_TRAINS, PROBLEMS
from suite.programs.support import SAMPLES, ProgramTest, run_solver

# The start of the message after "line ", as a pattern, and inputs for it with | for a line end.
BLOXORZ_ERRORS = {
    '1: the input ends, expected [RC]': ['', 'Input', '1'],
    '3: the input ends, expected another row': ['2 4|X..O|'],
    '3, column 1: .*another row': ['2 4|X..O|0 0|'],
    '1: expected R.* 5000': ['-1 4', '5001 4'],
    '1: expected C': ['1 5001', '1 4294967300', '1 ' + '9' * 400, '1 0'],
    "[12]: .*'0 0' ends the input": ['0 7', '0', '0|', '0 -1'],
    "1, column 3: unexpected ','": ['1 ,4'],
    '2: this row has [35] cells, expected 4': ['1 4|X.O|.', '1 4|X. O|', '1 4|X...O', '1 4|X ...O'],
    "2, column 3: unexpected '%'": ['1 4|X.%O', '1 4|\u3000X%.O', '1 4|X\u00a0%.O'],
    '2, column 2: unexpected byte 0x(1B|E2)': ['1 4|X\x1b.O', '1 4|X\u2026O'],
    # Each of these bytes occurs in a separator, but only a whole separator counts.
    '2, column 3: unexpected (byte 0xC2|.[*`/].)': ['1 4|X.\u00bb\u2020.O', '1 4|X.*.O',
                                                    '1 4|X.``.O', '1 4|X./.O'],
    '2: this row has 4 cells, expected 2': ['2 2|X.o.', '2 2|X.O.'],  # Not two rows.
    '2: .*NUL': ['1 4|X..O\0.|', '1 4|X..O\0|', '1 4|\0|X..O', '1 4|' + ' ' * 9000 + '\0|X..O',
                 '1 4|X..O\0 1 4 O..X', '1 4|X..O' + '\0' * 9000 + '1 4 O..X'],
    '1: found a row': ['Input: 1 4 X..O|0 0', 'in 1 4 x..o|0 0', 'in 1 4 X . . O|0 0', 'XXO|0 0',
                       'Input: 1 4 O..X 0 0 Output: 2|1 4|X..O', 'in 1 4 x . . o|0 0',
                       '#.....#|#######|0 0', '#####|1 4|X..O', '. e #|1 4|X..O'],
    '2: found a row': ['1,4|X..O|0 0', 'in 2 4|X...|...O|0 0'],
    '5: found a row': ['Input: 4 1|x|.|.|o|1 4|X..O'],
    '2: found only labels': ['Input|0 0', '["X..0"]|0 0', '#X.0#|0 0', 'Input: 1 4 0..X|0 0'],
    '2: .*no X': ['1 4|...O'],
    '2: .*no O': ['1 4|X...'],
    '2: .*another X': ['1 4|X.XO', '1 4|XXXO', '2 4|X.X.|...O'],
    '3: .*another X': ['2 2|OX|X.', '2 2|XX|XO', '2 2|XO|XX', '3 2 XO|..|X.'],
    '2: .*another O': ['2 3|XOO|...'],
    '3: .*another O': ['2 2|XO|.o', '3 2|XO|O.|..'],
}
A_SET = '|1|2 1|s.|..|AA|'
TRAINS_ERRORS = {
    '1: the input ends, expected [tnk]': ['', '1000000000', '1 2', '0.in'],
    '1: expected t.* 1000000000': ['-1', '1000000001'],
    '2: expected n.* 100000': ['1|0 1', '1|100001 1'],
    '2: expected k': ['1|2 -1', '1|2 2147483648'],
    '2, column 1: .*t, the number of sets, may be missing': ['2 1|s.|..|AA', '2 0|..|s.|..'],
    '1: found a set': ['Input: 1 3 1 s.. .AA ...' + A_SET, 'Input: 1 3 1 ... ... saa' + A_SET,
                       'Input: 1 2 1 s . A A . .' + A_SET, 'sAA|...|...' + A_SET,
                       'Input: 1 3 1|...|saa|...' + A_SET],
    '3: found a set': ['Input|.aa|s..|...' + A_SET],
    '3: this row has 6 cells, expected 2': ['1|2 1|sample'],  # Not three rows.
    '3, column 3: unexpected byte 0xC2': ['1|4 1|s.\u00bb\u2020..'],
    '5: .*NUL': ['1|2 1|s.|..|AA\0BB', '1|2 1|s.|..|AA' + '\0' * 9000 + 'BB'],
    '5.*another row': ['1|2 1|s.|..|', '2|2 1|s.|..|2 1|'],
    '3: this row has 3 cells, expected 2': ['1|2 1|s..|'],
    '5: this row has more cells, expected 4': ['1|4 2|s...|.AA.|.... BB', '1|4 2|s...|.AA.|.... .|',
                                               '2|4 2|s...|.AA.|....\u00a0bb|'],
    "3, column 2: unexpected '#'": ['1|2 1|s#|'],
    "3, column 3: unexpected '#'": ['1|2 1|\u3000s#|', '1|2 1|s\u00a0#|'],  # Not in bytes.
    '5: .*no Philip': ['1|2 1|S.|..|..|'],
    '4: .*s outside the first column': ['1|2 1|..|.s|', '1|2 1|..|ss|'],
    '4: .*another s': ['1|2 1|s.|s.|'],
}


class Errors(ProgramTest):
    def test_messages(self):
        for problem, errors in (BLOXORZ, BLOXORZ_ERRORS), (PHILLIP_TRAINS, TRAINS_ERRORS):
            for message, texts in errors.items():
                for text in texts:
                    with self.subTest(text):
                        lines = text.replace('|', '\n').encode()
                        self.assert_error(problem, lines, f'line {message}')

    def test_earlier_answers_are_kept(self):
        self.assert_error(BLOXORZ, b'1 4\nX..O\n....\n', 'line 3, column 1: .*expected R', b'2\n')
        two_of_three = b'3' + SAMPLES[PHILLIP_TRAINS][1:]
        self.assert_error(PHILLIP_TRAINS, two_of_three, 'line 10: the input ends', b'YES\nNO\n')

    def test_the_error_follows_the_answers_in_one_stream(self):
        for problem, text in (BLOXORZ, b'1 4 X..O ?'), (PHILLIP_TRAINS, b'2 2 1 s. .. AA ?'):
            _, output, _ = run_solver(problem, text, stderr=subprocess.STDOUT)
            self.assertRegex(output.decode(), rf'\A(2|YES)\n{problem.name}: line 1')

    def test_endless_nul_bytes_are_refused(self):
        for problem in PROBLEMS.values():
            self.assert_error(problem, bytes(2000000), 'line 1: .*NUL')

    def test_t_is_not_blamed_after_the_first_set(self):
        text = b'2\n2 1\ns.\n..\nAA\n2\ns.\n'
        self.assert_error(PHILLIP_TRAINS, text, 'line 7, .*expected k, the number of trains$',
                          b'YES\n')

    def check_unknown_bytes(self, problem, head, cells):
        known = (cells + cells.lower() + string.whitespace + '\x1a').encode()
        for byte in range(1, 256):
            if byte not in known:
                text = head + bytes([byte]) + b'.'
                self.assert_error(problem, text, 'line 2, column 3: unexpected')

    def test_no_unknown_byte_passes_for_a_cell(self):
        self.check_unknown_bytes(BLOXORZ, b'1 4\nXO', '.#EXO')
        self.check_unknown_bytes(PHILLIP_TRAINS, b'1 4 1\ns.', '.' + string.ascii_uppercase)

    def test_utf16_gets_the_hint(self):
        for problem in PROBLEMS.values():
            for text in SAMPLES[problem].decode(), '1 4 X..O\r\n', '1 4 X..O':
                for encoding in 'utf-16', 'utf-16-le', 'utf-16-be':
                    self.assert_error(problem, text.encode(encoding), 'line 1: .*save .* as UTF-8')

    @unittest.skipUnless(os.path.exists('/dev/full'), 'needs /dev/full')
    def test_failed_read_and_write_name_no_line(self):
        with open('/dev/full', 'wb') as full:
            for problem in PROBLEMS.values():
                self.assert_error(problem, None, 'cannot read', stdin=full)
                self.assert_error(problem, SAMPLES[problem], 'cannot write', stdout=full)
                message = f'{problem.name}: cannot write to stdout\n'.encode()
                self.assertEqual(run_solver(problem, b'', '--help', stdout=full), (1, b'', message))
