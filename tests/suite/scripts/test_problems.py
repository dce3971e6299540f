"""The judges' promises and limits, and that generated input keeps to them."""
import unittest

from harness.compiler import Compilation, Solution
from harness.paths import CASES_DIRECTORY
from harness.problems import BLOXORZ, PHILLIP_TRAINS, PROBLEMS, detect_problem
from harness.stress_runner import get_limits

# A substring of the one broken promise, and an input that breaks it.
BROKEN_PROMISES = [
    ('no border', BLOXORZ, [['###', '#XO', '###']]),
    ('malformed', BLOXORZ, [['#####', '#XOX#', '#####']]),
    ('longer than the 500', BLOXORZ, [['#' * 501, '#XO'.ljust(501, '#'), '#' * 501]]),
    ('no train', PHILLIP_TRAINS, [['s.', '..', '..']]),
    ('train is shorter', PHILLIP_TRAINS, [['s.', 'A.', '..']]),
    ('share a letter', PHILLIP_TRAINS, [['s.', 'AA', 'AA']]),
    ('longer than the 100', PHILLIP_TRAINS, [['s' + 'A' * 100, '.' * 101, '.' * 101]]),
    ('more than the 10 sets', PHILLIP_TRAINS, [['s.', 'AA', '..']] * 11),
]


class Promises(unittest.TestCase):
    def test_each_broken_promise_is_named(self):
        for expected, problem, cases in BROKEN_PROMISES:
            [actual] = problem.find_broken_promises(cases)
            self.assertIn(expected, actual)

    def test_only_the_cases_beyond_the_judge_break_a_promise(self):
        for problem in PROBLEMS.values():
            for path in (CASES_DIRECTORY / problem.name).rglob('*.in'):
                input_data = path.read_bytes()
                self.assertIs(detect_problem(input_data), problem)
                cases = problem.parse_input(input_data)
                is_clean = problem.format_input(cases) == input_data
                is_legal = is_clean and not problem.find_broken_promises(cases)
                self.assertEqual(is_legal, path.parent.name == problem.name, path)

    def test_generated_input_keeps_every_promise(self):
        for problem in PROBLEMS.values():
            for stage in problem.generate_stages():
                for cases in stage.files:
                    self.assertEqual(problem.find_broken_promises(cases), [])

    def test_the_optional_stage_lacks_only_the_border(self):
        [stage] = BLOXORZ.generate_optional_stages()
        for cases in stage.files:
            [promise] = BLOXORZ.find_broken_promises(cases)
            self.assertIn('no border', promise)


class Limits(unittest.TestCase):
    def test_cxx_gets_the_judges_limits_and_others_an_allowance(self):
        compiled = Solution(None, Compilation('mine.cpp', [], ''))
        interpreted = Solution(None)
        board = ['#' * 500] * 500
        tunnels = [['.' * 100] * 3] * 10
        self.assertEqual(get_limits(BLOXORZ, compiled, [board])[:2], (2, 64))
        self.assertEqual(get_limits(BLOXORZ, compiled, [board] * 3)[:2], (6, None))
        self.assertEqual(get_limits(PHILLIP_TRAINS, compiled, tunnels)[:2], (1, 256))
        self.assertEqual(get_limits(BLOXORZ, interpreted, [board])[:2], (22.1, None))
        self.assertEqual(get_limits(PHILLIP_TRAINS, interpreted, tunnels)[:2], (3.2, None))
