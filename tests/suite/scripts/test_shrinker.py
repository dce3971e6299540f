"""What shrinking removes, and what it must keep."""
import unittest
from unittest import mock

from harness import shrinker
from harness.problems import BLOXORZ, PHILLIP_TRAINS
from harness.problems.board_generators import add_border
from suite.programs.support import TIMEOUT_SECONDS


@mock.patch.object(shrinker, 'SHRINK_SECONDS', TIMEOUT_SECONDS)
class Shrinker(unittest.TestCase):
    def test_obstacles_are_removed_where_the_size_must_stay(self):
        for problem, case, expected in [
            (BLOXORZ, add_border(['X#EO']), add_border(['X..O'])),
            (PHILLIP_TRAINS, ['sAA', 'BB.', '.CC'], ['s..', '...', '.CC']),
        ]:
            def is_failing(cases):
                return len(cases[0][0]) == len(case[0])
            self.assertEqual(shrinker.shrink_cases(problem, [case], is_failing), [expected])

    def test_a_case_keeps_a_promise_that_another_case_breaks(self):
        for problem, illegal_case, legal_case in [
            (BLOXORZ, ['X..O'], add_border(['X..E..O'])),
            (PHILLIP_TRAINS, ['s.', 'A.', '..'], ['s...', 'BBB.', '....']),
        ]:
            shrunk = shrinker.shrink_cases(problem, [illegal_case, legal_case],
                                           lambda cases: len(cases) == 2)
            self.assertNotEqual(shrunk[1], legal_case)
            self.assertEqual(problem.find_broken_promises(shrunk[1:]), [])

    def test_a_case_that_has_become_legal_stays_legal(self):
        legal_board = add_border(['XO'])
        with mock.patch.object(shrinker, 'get_removal_lengths', return_value=[1]):
            shrunk = shrinker.shrink_cases(BLOXORZ, [['....', *legal_board]], lambda cases: True)
        self.assertEqual(shrunk, [legal_board])
