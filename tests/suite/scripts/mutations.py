"""Bugs to insert into the solvers of plain/, and what the stress test must report for each."""
from typing import NamedTuple

from harness.checker import Verdict
from harness.paths import TESTS_DIRECTORY
from harness.problems import BLOXORZ, PHILLIP_TRAINS
from harness.problems.base import Problem

TINY_SIZE = 99  # Bytes. A bug that shows on so few is a logic error, which a named case must catch.
LARGEST_BOARD_SIZE = 260000
LARGEST_FILE_SIZE = 4 * LARGEST_BOARD_SIZE


class Edit(NamedTuple):
    old: str
    new: str
    count: int = 1  # Of the occurrences of `old`.


class Mutation(NamedTuple):
    problem: Problem
    verdict: Verdict
    max_size: int  # Of the failing input in bytes: after shrinking, if it is at most TINY_SIZE.
    edits: list


def apply_edits(problem, edits):
    source = (TESTS_DIRECTORY / f'plain/{problem.name}.cpp').read_text()
    for edit in edits:
        assert source.count(edit.old) == edit.count, edit.old
        source = source.replace(edit.old, edit.new)
    return source


def prepend_to_main(code):
    return Edit('int main() {', f'int main() {{\n{code}')


def leak_on_each_board(size):
    """`size` is a C++ expression, in bytes. Every page is written, so that it is resident."""
    return Edit('head = tail = 0;', f'''head = tail = 0;
                volatile char* const leak = new char[{size}];
                for (int index = 0; index < {size}; index += 4096) leak[index] = 1;''')


# With these, the Bloxorz solver is correct without a border too.
NO_BORDER_NEEDED = [
    Edit("== '#'", "<= '#'", count=3),
    Edit("cells[row - 1][column] != 'X'", 'tail == 0'),
    Edit("cells[row][column - 1] != 'X'", 'true'),
    Edit('row_count > 0) {', 'row_count > 0) {\nstd::memset(cells, 0, sizeof cells);'),
]

MUTATIONS = {
    'a roll with the wrong sign': Mutation(BLOXORZ, Verdict.WA, 60, [
        Edit('{-1, 2, 0, 0}', '{1, 2, 0, 0}'),
    ]),
    'lower half unchecked': Mutation(BLOXORZ, Verdict.WA, 60, [
        Edit("if (pose == 2 && cells[row + 1][column] == '#') return;", ''),
    ]),
    'standing on E': Mutation(BLOXORZ, Verdict.WA, 60, [
        Edit("if (pose == 0 && cells[row][column] == 'E') return;", ''),
    ]),
    'queue kept between cases': Mutation(BLOXORZ, Verdict.WA, TINY_SIZE, [
        Edit('head = tail = 0;', ''),
    ]),
    'Impossible after a solved board': Mutation(BLOXORZ, Verdict.WA, TINY_SIZE, [
        Edit('answer = -1;', 'if (answer == 0) answer = -1;'),
    ]),
    'text left from a larger board': Mutation(BLOXORZ, Verdict.WA, TINY_SIZE, [
        Edit('column < column_count', 'column < SIDE'),
    ]),
    'marking on pop, which overfills the queue': Mutation(BLOXORZ, Verdict.RE, 9999, [
        Edit('#include <cstring>', '#include <cstring>\n#include <cassert>'),
        Edit('2 vertical', '2 vertical\n  int distance;'),
        Edit('distances[row][column][pose] = distance;', 'assert(tail < 3 * SIDE * SIDE);'),
        Edit('{row, column, pose}', '{row, column, pose, distance}'),
        Edit('distance = distances[state.row][state.column][pose];',
             'distance = state.distance;\ndistances[state.row][state.column][pose] = distance;'),
    ]),
    'recursion in place of a queue': Mutation(BLOXORZ, Verdict.TLE, 70000, [
        Edit('distances[row][column][pose] >= 0',
             'unsigned(distances[row][column][pose]) <= unsigned(distance)'),
        Edit('queue[tail++] = state;', '''
             if (state.pose == 0 && cells[row][column] == 'O') answer = distance;
             for (int direction = 0; direction < 4; ++direction)
               visit_state(row + ROW_DELTAS[pose][direction],
                           column + COLUMN_DELTAS[pose][direction],
                           NEXT_POSES[pose][direction], distance + 1);'''),
    ]),
    'arrays too small, with a bounds check': Mutation(BLOXORZ, Verdict.WA, LARGEST_BOARD_SIZE, [
        Edit('distances[SIDE][SIDE]', 'distances[SIDE][SIDE - 9]'),
        Edit('column < 0 ||', 'column < 0 || column >= SIDE - 9 ||'),
    ]),
    'ring too small': Mutation(BLOXORZ, Verdict.WA, LARGEST_BOARD_SIZE, [
        Edit('queue[tail++]', 'queue[tail++ % 16384]'),
        Edit('queue[head++]', 'queue[head++ % 16384]'),
    ]),
    'distances in 16 bits': Mutation(BLOXORZ, Verdict.WA, LARGEST_BOARD_SIZE, [
        Edit('[pose] = distance;', '[pose] = distance % 65536;'),
    ]),
    'infinity of 124,000': Mutation(BLOXORZ, Verdict.WA, LARGEST_BOARD_SIZE, [
        Edit('answer < 0', 'answer < 0 || answer >= 124000'),
    ]),
    '70 bytes leaked for each cell': Mutation(BLOXORZ, Verdict.MLE, LARGEST_FILE_SIZE, [
        leak_on_each_board('70 * row_count * column_count'),
    ]),
    '120 bytes for each state': Mutation(BLOXORZ, Verdict.MLE, LARGEST_BOARD_SIZE, [
        Edit('2 vertical', '2 vertical\n  char route[108];'),
    ]),
    'step right unchecked': Mutation(PHILLIP_TRAINS, Verdict.WA, 30, [
        Edit(' || is_train(row, column + 1)', ''),
    ]),
    'map kept between sets': Mutation(PHILLIP_TRAINS, Verdict.WA, 60, [
        Edit('std::memset(cells, 0, sizeof cells);', ''),
    ]),
    'train Z unseen': Mutation(PHILLIP_TRAINS, Verdict.WA, 30, [
        Edit("<= 'Z'", "< 'Z'"),
    ]),
    'no marks': Mutation(PHILLIP_TRAINS, Verdict.TLE, 3300, [
        Edit('visited[row][column] = true;', ''),
    ]),
}

# Each gives a wrong answer on the small random cases, and on no named case.
SMALL_STAGE_MUTATIONS = {
    BLOXORZ: [Edit("pose == 0 && cells[row][column] == 'E'",
                   "(pose == 0 || cells[row + 1][column] == 'O') && cells[row][column] == 'E'")],
    PHILLIP_TRAINS: [Edit("<= 'Z'", "<= 'Z' && cells[row][column] != 'Q'")],
}


class Overrun(NamedTuple):
    problem: Problem
    line: str  # A substring of the line at fault.
    edits: list


# These give correct answers, so only the sanitizers can catch them.
OVERRUNS = {
    'row -1': Overrun(PHILLIP_TRAINS, "'A' <= cells", [
        Edit('next_row = row > 0 ? row - 1 : 0', 'next_row = row - 1'),
        Edit('is_train(next_row, column + 1)', 'is_train(next_row, column + 1) || next_row < 0'),
    ]),
    'row 3': Overrun(PHILLIP_TRAINS, "'A' <= cells", [
        Edit(' && next_row < 3', ''),
        Edit('is_train(next_row, column + 1)', 'is_train(next_row, column + 1) || next_row > 2'),
    ]),
    'rows of 100 bytes': Overrun(PHILLIP_TRAINS, '"%d %*d %s %s %s"', [
        Edit('cells[3][110]', 'cells[3][100]'),
    ]),
    'rows of 500 bytes': Overrun(BLOXORZ, '"%s"', [
        Edit('cells[SIDE][SIDE]', 'cells[500][500]'),
    ]),
}
