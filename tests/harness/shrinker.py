"""Makes a failing input smaller, by removing cases, rows, columns and obstacles."""
from __future__ import annotations

import time
from collections.abc import Callable
from typing import TypeVar

from harness.problems.base import Case, Obstacle, Problem, transpose

SHRINK_SECONDS: float = 10
ALIGNED_LENGTHS = {6, 3, 2}  # Removing this many keeps a block, or a train, in phase.
MAX_SLIDING_LENGTH = 3  # A removal of up to this length is tried at every index.

Item = TypeVar('Item')


def get_removal_lengths(count: int) -> list[int]:
    """Return half of `count`, a quarter and so on down to 1, and ALIGNED_LENGTHS."""
    lengths = ALIGNED_LENGTHS | {1}
    while count > 1:
        count //= 2
        lengths.add(count)
    return sorted(lengths, reverse=True)


def minimize_sequence(items: list[Item], is_failing: Callable[[list[Item]], bool],
                      deadline: float) -> list[Item]:
    """Remove every slice of `items` without which is_failing still holds."""
    for length in get_removal_lengths(len(items)):
        index = 0
        while index + length <= len(items) and time.monotonic() < deadline:
            remaining = items[:index] + items[index + length:]
            if is_failing(remaining):
                items = remaining
            elif length <= MAX_SLIDING_LENGTH:
                index += 1
            else:
                index += length
    return items


def remove_obstacles(case: Case, obstacles: list[Obstacle], retained: list[Obstacle]) -> Case:
    cells = [list(row) for row in case]
    for obstacle in set(obstacles) - set(retained):
        for row, column in obstacle:
            cells[row][column] = '.'
    return [''.join(row) for row in cells]


def shrink_case(problem: Problem, cases: list[Case], index: int,
                is_failing: Callable[[list[Case]], bool], deadline: float) -> list[Case]:
    """Return `cases`, with the one at `index` made smaller. No step breaks a kept promise."""
    broken_promises = set(problem.find_broken_promises([cases[index]]))

    def replace_case(case: Case) -> list[Case]:
        return [*cases[:index], case, *cases[index + 1:]]

    def is_failing_with(case: Case) -> bool:
        nonlocal broken_promises
        if not case:
            return False
        candidate_promises = set(problem.find_broken_promises([case]))
        if not candidate_promises <= broken_promises or not is_failing(replace_case(case)):
            return False
        broken_promises = candidate_promises
        return True

    rows = minimize_sequence(cases[index], is_failing_with, deadline)
    columns = minimize_sequence(transpose(rows), lambda rest: is_failing_with(transpose(rest)),
                                deadline)
    rows = transpose(columns)
    if time.monotonic() > deadline:
        return replace_case(rows)
    obstacles = problem.find_obstacles(rows)
    retained = minimize_sequence(
        obstacles, lambda rest: is_failing_with(remove_obstacles(rows, obstacles, rest)), deadline)
    return replace_case(remove_obstacles(rows, obstacles, retained))


def shrink_cases(problem: Problem, cases: list[Case],
                 is_failing: Callable[[list[Case]], bool]) -> list[Case]:
    """Return the smallest failing input that is found in SHRINK_SECONDS."""
    deadline = time.monotonic() + SHRINK_SECONDS
    previous_cases = None
    while cases != previous_cases and time.monotonic() < deadline:
        previous_cases = cases
        cases = minimize_sequence(cases, lambda rest: bool(rest) and is_failing(rest), deadline)
        for index in range(len(cases)):
            if time.monotonic() < deadline:
                cases = shrink_case(problem, cases, index, is_failing, deadline)
    return cases
