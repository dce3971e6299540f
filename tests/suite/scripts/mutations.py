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


# With these, the Bloxorz solver is correct without a border too.
NO_BORDER_NEEDED = [
    Edit("== '#'", "<= '#'", count=3),
    Edit("map[r - 1][c] != 'X' && map[r][c - 1] != 'X'", 'tail == 0'),
    Edit('rows > 0) {', 'rows > 0) {\nstd::memset(map, 0, sizeof map);'),
]

MUTATIONS = {
    'a roll with the wrong sign': Mutation(BLOXORZ, Verdict.WA, 60, [
        Edit('{-1, 2, 0, 0}', '{1, 2, 0, 0}'),
    ]),
    'lower half unchecked': Mutation(BLOXORZ, Verdict.WA, 60, [
        Edit("if (pose == 2 && map[r + 1][c] == '#') return;", ''),
    ]),
    'standing on E': Mutation(BLOXORZ, Verdict.WA, 60, [
        Edit("if (pose == 0 && map[r][c] == 'E') return;", ''),
    ]),
    'queue kept between cases': Mutation(BLOXORZ, Verdict.WA, TINY_SIZE, [
        Edit('head = tail = 0;', ''),
    ]),
    'Impossible after a solved board': Mutation(BLOXORZ, Verdict.WA, TINY_SIZE, [
        Edit('answer = -1;', 'if (answer == 0) answer = -1;'),
    ]),
    'text left from a larger board': Mutation(BLOXORZ, Verdict.WA, TINY_SIZE, [
        Edit('c < columns', 'c < N'),
    ]),
    'marking on pop, which overfills the queue': Mutation(BLOXORZ, Verdict.RE, 9999, [
        Edit('#include <cstring>', '#include <cstring>\n#include <cassert>'),
        Edit('2 vertical', '2 vertical\n  int moves;'),
        Edit('dist[r][c][pose] = moves;', 'assert(tail < 3 * N * N);'),
        Edit('{r, c, pose}', '{r, c, pose, moves}'),
        Edit('moves = dist[state.r][state.c][pose];',
             'moves = state.moves;\n    dist[state.r][state.c][pose] = moves;'),
    ]),
    'recursion in place of a queue': Mutation(BLOXORZ, Verdict.TLE, 70000, [
        Edit('dist[r][c][pose] >= 0', 'unsigned(dist[r][c][pose]) <= unsigned(moves)'),
        Edit('queue[tail++] = state;', '''
             if (state.pose == 0 && map[r][c] == 'O') answer = moves;
             for (int way = 0; way < 4; ++way)
               visit(r + DR[pose][way], c + DC[pose][way], POSE[pose][way], moves + 1);'''),
    ]),
    'arrays too small, with a bounds check': Mutation(BLOXORZ, Verdict.WA, LARGEST_BOARD_SIZE, [
        Edit('dist[N][N]', 'dist[N][N - 9]'),
        Edit('c < 0 ||', 'c < 0 || c >= N - 9 ||'),
    ]),
    'ring too small': Mutation(BLOXORZ, Verdict.WA, LARGEST_BOARD_SIZE, [
        Edit('queue[tail++]', 'queue[tail++ % 16384]'),
        Edit('queue[head++]', 'queue[head++ % 16384]'),
    ]),
    'distances in 16 bits': Mutation(BLOXORZ, Verdict.WA, LARGEST_BOARD_SIZE, [
        Edit('dist[r][c][pose] = moves;', 'dist[r][c][pose] = moves % 65536;'),
    ]),
    'infinity of 124,000': Mutation(BLOXORZ, Verdict.WA, LARGEST_BOARD_SIZE, [
        Edit('answer < 0', 'answer < 0 || answer >= 124000'),
    ]),
    '70 bytes leaked for each cell': Mutation(BLOXORZ, Verdict.MLE, LARGEST_FILE_SIZE, [
        Edit('head = tail = 0;', '''head = tail = 0;
             volatile char* const leak = new char[70 * rows * columns];
             for (int index = 0; index < 70 * rows * columns; index += 4096) leak[index] = 1;'''),
    ]),
    '120 bytes for each state': Mutation(BLOXORZ, Verdict.MLE, LARGEST_BOARD_SIZE, [
        Edit('2 vertical', '2 vertical\n  char route[108];'),
    ]),
    'no look at the step right': Mutation(PHILLIP_TRAINS, Verdict.WA, 30, [
        Edit(' || train(row, column + 1)', ''),
    ]),
    'map kept between sets': Mutation(PHILLIP_TRAINS, Verdict.WA, 60, [
        Edit('std::memset(map, 0, sizeof map);', ''),
    ]),
    'train Z unseen': Mutation(PHILLIP_TRAINS, Verdict.WA, 30, [
        Edit("<= 'Z'", "< 'Z'"),
    ]),
    'no marks': Mutation(PHILLIP_TRAINS, Verdict.TLE, 3300, [
        Edit('seen[row][column] = true;', ''),
    ]),
}

# Each gives a wrong answer on the small random cases, and on no named case.
SMALL_STAGE_MUTATIONS = {
    BLOXORZ: [Edit("pose == 0 && map[r][c] == 'E'",
                   "(pose == 0 || map[r + 1][c] == 'O') && map[r][c] == 'E'")],
    PHILLIP_TRAINS: [Edit("<= 'Z'", "<= 'Z' && map[row][column] != 'Q'")],
}


class Overrun(NamedTuple):
    problem: Problem
    line: str  # A substring of the line at fault.
    edits: list


# These give correct answers, so only the sanitizers can catch them.
OVERRUNS = {
    'row -1': Overrun(PHILLIP_TRAINS, 'bool train(', [
        Edit('to = row > 0 ? row - 1 : 0', 'to = row - 1'),
        Edit('!train(to, column + 1) &&', '!train(to, column + 1) && to >= 0 &&'),
    ]),
    'row 3': Overrun(PHILLIP_TRAINS, 'bool train(', [
        Edit(' && to < 3', ''),
        Edit('!train(to, column + 1) &&', '!train(to, column + 1) && to < 3 &&'),
    ]),
    'rows of 100 bytes': Overrun(PHILLIP_TRAINS, '"%d %*d %s %s %s"', [
        Edit('map[3][110]', 'map[3][100]'),
    ]),
    'rows of 500 bytes': Overrun(BLOXORZ, '"%s"', [
        Edit('map[N][N]', 'map[500][500]'),
    ]),
}
