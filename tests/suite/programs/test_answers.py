"""Answers and routes against the reference solvers, many cases to a file."""
import random
import re
import tempfile
import unittest
from functools import partial
from itertools import combinations, product
from pathlib import Path

from harness.problems import BLOXORZ, PHILLIP_TRAINS
from harness.problems.base import split_rows, transpose
from harness.problems.board_generators import (generate_corner_board, generate_h_tree,
                                               generate_maze, generate_random_board, generate_snake)
from harness.problems.tunnel_generators import generate_tunnel
from harness.shrinker import shrink_cases
from suite.programs.support import run_reference, run_solver

LINE_OF_MOVES = rb'(?m)^(?:YES\n|\d+\n(?=[UDLR]))(.*\n)'  # It follows a solvable case's answer.


def differs_from_reference(problem, cases):
    """The reference replays our moves, and draws the map that they should give."""
    text = problem.format_input(cases)
    if run_solver(problem, text) != (0, run_reference(problem, text), b''):
        return True
    status, routes, stderr = run_solver(problem, text, '--route')
    with tempfile.TemporaryDirectory() as directory:
        moves = Path(directory, 'moves.txt')
        moves.write_bytes(b''.join(re.findall(LINE_OF_MOVES, routes)))
        return (status, routes, stderr) != (0, run_reference(problem, text, moves), b'')


def enumerate_cases(problem, rows, columns, cell_choices, marks):
    """Yield every case with `marks`, a map from index to cell, and cell_choices elsewhere."""
    choices = [marks.get(index, cell_choices) for index in range(rows * columns)]
    first = split_rows([choice[0] for choice in choices], columns)
    if problem.is_well_formed(first):
        for cells in product(*choices):
            yield split_rows(cells, columns)


def enumerate_tunnels(length):
    for row in range(3):
        yield from enumerate_cases(PHILLIP_TRAINS, 3, length, '.A', {row * length: 's'})


def enumerate_boards(rows, columns, cell_choices):
    indexes = range(rows * columns)
    for start in [*combinations(indexes, 1), *combinations(indexes, 2)]:
        for target in indexes:
            if target not in start:
                marks = {**dict.fromkeys(start, 'X'), target: 'O'}
                yield from enumerate_cases(BLOXORZ, rows, columns, cell_choices, marks)


class Answers(unittest.TestCase):
    def check(self, problem, cases):
        cases = list(cases)
        self.assertTrue(cases and all(problem.is_well_formed(rows) for rows in cases))
        if differs_from_reference(problem, cases):
            small = shrink_cases(problem, cases, partial(differs_from_reference, problem))
            self.fail(f'wrong on this input:\n{problem.format_input(small).decode()[:9999]}')

    def test_every_short_tunnel(self):
        for length in range(1, 7):
            self.check(PHILLIP_TRAINS, enumerate_tunnels(length))

    def test_random_tunnels(self):
        rng = random.Random(1)
        lengths = list(range(2, 131)) * 60 + [1000, 4097, 99998, 99999, 100000] * 2
        rng.shuffle(lengths)
        tunnels = [generate_tunnel(rng, n, rng.randint(1, 1 + n // 3)) for n in lengths]
        self.check(PHILLIP_TRAINS, tunnels)

    def test_philip_changes_rows_only_when_he_must(self):
        for tunnel, expected in [
            (['..........AA', '............', 's...........'], b'-----------'),
            (['s...........', '............', '..........AA'], b'-----------'),
            (['............', 's...........', '..........AA'], b'-----------'),
            (['............', '............', 's.........AA'], b'--U--------'),
        ]:
            _, output, _ = run_solver(PHILLIP_TRAINS, PHILLIP_TRAINS.format_input([tunnel]),
                                      '--route')
            self.assertEqual(output.split()[1], expected)

    def test_the_queue_holds_every_state_of_the_longest_tunnel(self):
        empty_row = '.' * 100000
        tunnel = [empty_row, 's' + empty_row[1:], empty_row]
        self.check(PHILLIP_TRAINS, [tunnel, tunnel])

    def test_every_small_board(self):
        for shape in [(1, 2, '.'), (1, 7, '.#E'), (7, 1, '.#E'), (2, 4, '.#E'), (4, 2, '.#E'),
                      (3, 3, '.#'), (3, 3, '.E')]:
            self.check(BLOXORZ, enumerate_boards(*shape))

    def test_random_boards(self):
        rng = random.Random(2)
        sizes = [(500, 500), (499, 497), (1, 5000), (5000, 1), (5, 5000), (5000, 5)] * 2
        for max_side, count in (10, 5000), (34, 2000), (130, 100):
            sizes += [(rng.randint(1, max_side), rng.randint(2, max_side)) for _ in range(count)]
        rng.shuffle(sizes)
        boards = []
        for rows, columns in sizes:
            holes = rng.choice([0, .05, .15, .3])
            fragile = rng.choice([0, .1, .4])
            boards.append(generate_random_board(rng, rows, columns, holes, fragile))
        self.check(BLOXORZ, boards)

    def test_the_queue_grows_for_a_wide_level(self):
        rng = random.Random(4)
        self.check(BLOXORZ, [generate_h_tree(rng, levels) for levels in (3, 3, 4, 4, 5, 5)])

    def test_long_routes(self):
        rng = random.Random(3)
        boards = [generate_maze(rng, 120, corridor) for corridor in range(2, 7)]
        boards += [generate_snake(498), generate_snake(500, 2)]
        boards.append(generate_corner_board(rng, 500, .1, .1))
        self.check(BLOXORZ, boards + [transpose(board) for board in boards])
