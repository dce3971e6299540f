"""Generates tunnels for Phillip and Trains."""
import string
from random import Random

from harness.problems.base import Case

TRAIN_LENGTHS = [2, 2, 2, 3, 3, 4, 5, 9]
ATTEMPTS_PER_TRAIN = 9
RESERVED = '+'  # A cell that stays empty while the trains are placed.


def reserve_route(rng: Random, rows: list[list[str]], row: int) -> None:
    column_count = len(rows[0])
    for column in range(1, column_count, 3):
        rows[row][column] = RESERVED
        row += rng.randint(-1, 1)
        row = min(2, max(0, row))
        for next_column in range(column, min(column + 3, column_count)):
            rows[row][next_column] = RESERVED


def place_train(rng: Random, rows: list[list[str]], letter: str) -> bool:
    """Put a train at a random position if that is empty, and return whether it was."""
    column_count = len(rows[0])
    length = min(column_count, rng.choice(TRAIN_LENGTHS))
    cells = rng.choice(rows)
    column = rng.randint(0, column_count - length)
    if set(cells[column:column + length]) != {'.'}:
        return False
    cells[column:column + length] = letter * length
    return True


def generate_tunnel(rng: Random, column_count: int, max_train_count: int) -> Case:
    """A tunnel with at least one train. Half of the tunnels have a reserved winding route."""
    rows = [['.'] * column_count for _ in range(3)]
    start_row = rng.randrange(3)
    rows[start_row][0] = 's'
    if rng.random() < .5:
        reserve_route(rng, rows, start_row)
    letters = rng.sample(string.ascii_uppercase, 26)
    train_count = 0
    attempts_left = ATTEMPTS_PER_TRAIN * max_train_count
    while train_count == 0 or (train_count < max_train_count and attempts_left > 0):
        attempts_left -= 1
        if place_train(rng, rows, letters[train_count % 26]):
            train_count += 1
    return [''.join(cells).replace(RESERVED, '.') for cells in rows]
