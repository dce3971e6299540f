"""The judges' promises and limits, and that generated input keeps to them."""
import unittest
from functools import cache
from unittest import mock

from harness.compiler import Compilation, Solution
from harness.oracle import run_oracle
from harness.paths import CASES_DIRECTORY
from harness.problems import BLOXORZ, PHILLIP_TRAINS, PROBLEMS, detect_problem
from harness.problems.base import count_cells, find_positions, transpose
from harness.problems.board_generators import add_border, generate_sweep
from harness.stress_runner import get_limits
from suite.scripts.support import get_built_oracle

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

    def test_a_case_is_repaired_or_else_dropped(self):
        board = ['X..O']
        too_wide = ['X' + '.' * 498 + 'O']
        self.assertEqual(BLOXORZ.extract_legal_files([too_wide, board, add_border(board)]),
                         [[add_border(board)] * 2])
        for tunnel, expected in [(['s..', 'ZZ.', '.ZZ'], [[['s..', 'AA.', '.BB']]]),
                                 (['sZZ', 'Q..', '..R'], [[['sZZ', 'QQ.', '.RR']]]),
                                 (['sA', '..', '..'], [])]:
            self.assertEqual(PHILLIP_TRAINS.extract_legal_files([tunnel]), expected)

    def test_too_many_sets_are_split_into_files(self):
        files = PHILLIP_TRAINS.extract_legal_files([['s.', 'AA', '..']] * 21)
        self.assertEqual(list(map(len, files)), [10, 10, 1])

    def test_a_named_case_that_breaks_a_promise_comes_after_the_legal_stages(self):
        board = ['X..O']
        with mock.patch.object(BLOXORZ, 'read_named_files', return_value=[[board]]):
            self.assertEqual(next(BLOXORZ.generate_stages()).files, [[add_border(board)]])
            self.assertEqual(next(BLOXORZ.generate_optional_stages()).files, [[board]])


@cache
def get_stages(problem):
    return list(problem.generate_stages())


class Stages(unittest.TestCase):
    def test_generated_input_keeps_every_promise(self):
        for problem in PROBLEMS.values():
            for stage in get_stages(problem):
                for cases in stage.files:
                    self.assertEqual(problem.find_broken_promises(cases), [])

    def test_the_small_stage_has_many_cases_with_each_answer(self):
        for problem, negative_answer in (BLOXORZ, b'Impossible'), (PHILLIP_TRAINS, b'NO'):
            _, small, _ = get_stages(problem)
            cases = [case for cases in small.files for case in cases]
            answers = run_oracle(get_built_oracle(problem), problem.format_input(cases)).split()
            negative_count = answers.count(negative_answer)
            self.assertGreater(min(negative_count, len(answers) - negative_count), 300)

    def test_the_longest_route_comes_in_both_orientations(self):
        *_, large = get_stages(BLOXORZ)
        sweep = generate_sweep(500)
        self.assertIn([sweep], large.files)
        self.assertIn([transpose(sweep)], large.files)
        answer = run_oracle(get_built_oracle(BLOXORZ), BLOXORZ.format_input([sweep]))
        self.assertGreaterEqual(int(answer), 124009)

    def test_one_file_is_as_large_as_the_limits_cover(self):
        cases = get_stages(BLOXORZ)[-1].files[-1]
        self.assertEqual(len(cases), 23)
        self.assertIn(count_cells(cases), range(999_000, 1_000_001))

    def test_the_optional_stage_lacks_only_the_border(self):
        [stage] = BLOXORZ.generate_optional_stages()
        for cases in stage.files:
            [promise] = BLOXORZ.find_broken_promises(cases)
            self.assertIn('no border', promise)

    def test_the_largest_board_without_a_border_starts_in_each_corner(self):
        [stage] = BLOXORZ.generate_optional_stages()
        starts = {position for board in stage.files[-1] for position in find_positions(board, 'X')}
        self.assertEqual(starts, {(0, 0), (0, 499), (499, 0), (499, 499)})


class Limits(unittest.TestCase):
    def test_cxx_gets_the_judges_limits_and_others_an_allowance(self):
        compiled = Solution(None, Compilation('mine.cpp', [], ''))
        interpreted = Solution(None)
        board = ['#' * 500] * 500
        tunnels = [['.' * 100] * 3] * 10
        self.assertEqual(get_limits(BLOXORZ, compiled, [board] * 4)[:2], (2, 64))
        self.assertEqual(get_limits(BLOXORZ, compiled, [board] * 5)[:2], (10, None))
        self.assertEqual(get_limits(BLOXORZ, compiled, [['###'] * 3] * 23)[:2], (2, 64))
        self.assertEqual(get_limits(BLOXORZ, compiled, [['###'] * 3] * 24)[:2], (4.4, None))
        self.assertEqual(get_limits(BLOXORZ, compiled, [board * 10])[:2], (6, None))
        self.assertEqual(get_limits(PHILLIP_TRAINS, compiled, tunnels)[:2], (1, 256))
        self.assertEqual(get_limits(BLOXORZ, interpreted, [board])[:2], (22.1, None))
        self.assertEqual(get_limits(PHILLIP_TRAINS, interpreted, tunnels)[:2], (3.2, None))
