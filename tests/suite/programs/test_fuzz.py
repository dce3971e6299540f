"""Mutated cases end in well-formed answers, or in those and one line of error."""
import random

from harness.problems import BLOXORZ, PHILLIP_TRAINS
from suite.programs.support import ProgramTest, run_solver

PIECES = [bytes([byte]) for byte in b'.#EXOexosSA019- \t\r\n\0\x1b\xc2\xa0\xff%']
PIECES += [b'', b'\xc2\xa0', b'\xef\xbb\xbf', b'0 0\n', b'```', b'99999999999', b'.' * 5000]
ERROR = rb'\A%b: line \d+(, column \d+)?: [ -~]+\n\Z'
ROUNDS = 500


def mutate(rng, text):
    for _ in range(rng.choice([1, 1, 2, 5])):
        index = rng.randrange(len(text) + 1)
        repeated = text[rng.randrange(index + 1):index]
        piece = rng.choice([*PIECES, repeated])
        removed = rng.choice([0, 0, 1, 1, 1, 8, len(text)])
        text = text[:index] + piece + text[index + removed:]
    return text


class Fuzz(ProgramTest):
    def check(self, problem, text, answer, *arguments):
        """Return the exit status."""
        status, stdout, stderr = run_solver(problem, text, *arguments)
        self.assertRegex(stdout, rb'\A(%b)*\Z' % answer, text)
        if status == 0:
            self.assertEqual(stderr, b'', text)
        else:
            self.assertRegex(stderr, ERROR % problem.name.encode(), text)
        return status

    def fuzz(self, problem, unsolvable, solvable, route):
        rng = random.Random(5)
        seeds = [problem.format_input(cases) for cases in problem.read_named_files()]
        answer = rb'%b\n|%b\n' % (unsolvable, solvable)
        statuses = set()
        for _ in range(ROUNDS):
            statuses.add(self.check(problem, mutate(rng, rng.choice(seeds)), answer))
            statuses.add(self.check(problem, mutate(rng, rng.choice(seeds)), answer + route,
                                    '--route'))
        self.assertEqual(statuses, {0, 1})

    def test_bloxorz(self):
        self.fuzz(BLOXORZ, b'Impossible', rb'[1-9]\d*', rb'[UDLR]+\n([.#EXO\d]+\n)+')

    def test_trains(self):
        self.fuzz(PHILLIP_TRAINS, b'NO', b'YES', rb'[UD-]*\n([.sA-Z\d]+\n){3}')
