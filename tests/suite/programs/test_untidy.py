"""Input as people save, paste and type it gives the clean file's answers and routes."""
import random
import re

from harness.problems import BLOXORZ, PHILLIP_TRAINS, PROBLEMS
from harness.problems.board_generators import generate_random_board
from harness.problems.tunnel_generators import generate_tunnel
from suite.programs.support import ProgramTest, run_reference, run_solver

SEPARATORS = ' \t\v\f\r\x1a\ufeff\u00a0\u3000\u200b'
ENDINGS = ['', '\r', '\x1a', '```\n', '*/', ' Output: 10', '\nOutput\n10\n\0']
LABELS = ['Input\nCopy', 'Sample Input 1', '输入样例：', '### Bloxorz, EXAMPLE 2 (7x7)\n```text',
          '/*', '---', '0.in', '1.in', '1. Sample', 'Ex. 1', '## ex. 2', 'Example (7 x 7)',
          'Input (X = start)', 'X = start, O = target, s = Philip', 'sample.in', 'standard input',
          'Problem X', 'INPUT.XML', 's.in', 'Test 1 of 2 with 3 sets', 'Test 1 2\nCase 3', '##',
          's.', 'Problem X\nof O', 'sss', 's.s']


def generate_untidy_forms(text):
    """Yield the name and the text of each untidy form of a clean file."""
    yield 'CRLF', text.replace('\n', '\r\n')
    yield 'empty lines', text.replace('\n', '\n\n \t\r\n')
    yield 'leading zeros', re.sub(r'\d+', r'000000000000\g<0>', text)
    yield 'plus signs', re.sub(r'\d+', r'+\g<0>', text)
    yield 'lower case', re.sub(r'[A-RT-Z]', lambda cell: cell[0].lower(), text)
    for ending in ENDINGS:
        yield f'{ending!r} at the end', text.rstrip() + ending
    for label in LABELS:
        yield f'{label!r} on top', f'{label}\n{text}'
    for separator in SEPARATORS:
        yield f'{separator!r} around each line', re.sub(r'(?m)^|$', separator, text)
        yield f'{separator!r} between tokens', re.sub(r'\s', separator, text)
        yield f'{separator!r} inside rows', re.sub(r' |\.', r'\g<0>' + separator * 2, text)


class Untidy(ProgramTest):
    def test_forms(self):
        rng = random.Random(4)
        widths = [*range(1, 60), 5000]
        cases = {BLOXORZ: [generate_random_board(rng, 5, width, .1, .1) for width in widths],
                 PHILLIP_TRAINS: [generate_tunnel(rng, width + 1, 5) for width in widths]}
        for problem in PROBLEMS.values():
            clean = problem.format_input(cases[problem])
            answers = run_reference(problem, clean)
            self.assertEqual(len(answers.split()), len(widths))
            routes = run_solver(problem, clean, '--route')[1]
            for name, text in generate_untidy_forms(clean.decode()):
                with self.subTest(problem=problem.name, form=name):
                    self.assert_prints(problem, text.encode(), answers)
                    self.assert_prints(problem, text.encode(), routes, '--route')
                    self.assertEqual(problem.parse_input(text.encode()), cases[problem])

    def test_sets_after_set_t_may_share_its_line(self):
        self.assert_prints(PHILLIP_TRAINS, b'1 2 1 s. .. AA 2 1 sA .. ..\n', b'YES\n')

    def test_no_closing_zeros(self):
        for end in b'', b'\n', b'\r\n\r\n', b'\n```\n':
            self.assert_prints(BLOXORZ, b'1 4\nX..O' + end, b'2\n')

    def test_no_cases(self):
        self.assert_prints(BLOXORZ, b'0 0\n', b'')
        self.assert_prints(PHILLIP_TRAINS, b'0\n', b'')

    def test_capital_s_is_a_train_and_k_is_not_checked(self):
        for k in 0, 27, 2 ** 31 - 1:
            self.assert_prints(PHILLIP_TRAINS, b'1\n3 %d\nsSS\nSS.\n...\n' % k, b'NO\n')
