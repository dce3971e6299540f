"""Bloxorz: POJ 3322 and AcWing 172."""
from collections.abc import Iterator
from random import Random

from harness.problems.base import (STRESS_SEED, Case, Judge, Obstacle, Problem, Stage, Workload,
                                   find_positions, split_input, split_rows, transpose)
from harness.problems.board_generators import (add_border, generate_corner_board, generate_frames,
                                               generate_h_tree, generate_maze,
                                               generate_random_board, generate_sealed_board,
                                               generate_snake, generate_sweep)

MIN_SIDE = 3
MAX_SIDE = 500
# No judge limits the size of a file. These are the largest among the tests of Li Yudong's book.
MAX_BOARD_COUNT = 23
MAX_CELL_COUNT = 1_000_000
BOARDS_PER_FILE = 100
BYTE_OVERFLOW_COUNT = 600  # More boards than a counter of one byte can number.


def has_one_block(board: Case) -> bool:
    """Return whether there is one X, or two side by side."""
    text = '\n'.join(board)
    distance = text.rfind('X') - text.find('X')
    is_adjacent = distance in (1, len(board[0]) + 1)
    return text.count('X') == 1 or (text.count('X') == 2 and is_adjacent)


def has_border(board: Case) -> bool:
    sides = ''.join(row[0] + row[-1] for row in board)
    return set(board[0] + board[-1] + sides) == {'#'}


def generate_small_board(rng: Random, min_rows: int, min_columns: int, max_side: int) -> Case:
    row_count = rng.randint(min_rows, max_side)
    column_count = rng.randint(min_columns, max_side)
    hole_ratio = rng.choice([0, .1, .2])
    fragile_ratio = rng.choice([0, .1, .3])
    return generate_random_board(rng, row_count, column_count, hole_ratio, fragile_ratio)


def generate_scattered_board(rng: Random, side: int, hole_ratio: float) -> Case:
    return add_border(generate_random_board(rng, side - 2, side - 2, hole_ratio, .1))


class Bloxorz(Problem):
    name = 'bloxorz'
    # POJ takes only C++98, and AcWing and Luogu take newer standards.
    judge = Judge('POJ', cpu_seconds=2, megabytes=64, case_count=MAX_BOARD_COUNT,
                  cell_count=MAX_CELL_COUNT,
                  file_description=f'up to {MAX_BOARD_COUNT} boards and {MAX_CELL_COUNT:,} cells',
                  cxx_standard_flags=['-std=gnu++23', '-std=gnu++17', '-std=gnu++14',
                                      '-std=gnu++98'],
                  java_flags=['-Xmx1g', '-Xss256m'], has_gcc_4_4=True,
                  has_presentation_error=True)
    sample_name = 'sample.in'
    format_description = "'R C' and R rows for each board, then '0 0'"
    leading_integer_count = 2
    workloads = [
        Workload('20 open 500x500', 20, lambda rng: generate_corner_board(rng, 500)),
        Workload('20 rough 500x500', 20, lambda rng: generate_corner_board(rng, 500, .1, .1)),
        Workload('20 mazes, 3 wide', 20, lambda rng: generate_maze(rng, 500, 3)),
        Workload('40 snakes', 40, lambda rng: generate_snake(498)),
        Workload('20 with 60% holes', 20, lambda rng: generate_scattered_board(rng, 500, .6)),
        Workload('20,000 of 10x10', 20000, lambda rng: generate_scattered_board(rng, 10, .1)),
    ]

    def format_lines(self, cases: list[Case]) -> list[str]:
        lines = []
        for board in cases:
            lines += [f'{len(board)} {len(board[0])}', *board]
        return [*lines, '0 0']

    def parse_input(self, input_data: bytes) -> list[Case]:
        boards = []
        for integers, cells in split_input(input_data):
            if integers[0] == 0:
                break
            row_count, column_count = integers
            boards.append(split_rows(cells.upper(), column_count)[:row_count])
        return boards

    def is_well_formed(self, case: Case) -> bool:
        return has_one_block(case) and ''.join(case).count('O') == 1

    def check_promises(self, cases: list[Case]) -> dict[str, bool]:
        sides = [side for board in cases for side in (len(board), len(board[0]))]
        return {
            f'a side is shorter than the {MIN_SIDE} cells that the judges promise':
                min(sides) >= MIN_SIDE,
            f'a side is longer than the {MAX_SIDE} cells that the judges promise':
                max(sides) <= MAX_SIDE,
            'a board has no border, which POJ promises and AcWing does not':
                all(map(has_border, cases)),
        }

    def repair_case(self, case: Case) -> Case:
        return case if has_border(case) else add_border(case)

    def find_obstacles(self, case: Case) -> list[Obstacle]:
        """Return each hole and fragile cell that is not on the edge."""
        return [((row, column),) for row, column in find_positions(case, '#E')
                if 0 < row < len(case) - 1 and 0 < column < len(case[0]) - 1]

    def generate_small_files(self, rng: Random) -> Iterator[list[Case]]:
        for max_side in [3, 4, 5, 6, 8, 12] * 10:
            boards = [generate_small_board(rng, 1, 2, max_side) for _ in range(BOARDS_PER_FILE)]
            yield [add_border(board) for board in boards]
        yield [add_border(generate_random_board(rng, 3, 4, 0, 0))
               for _ in range(BYTE_OVERFLOW_COUNT)]

    def generate_large_files(self, rng: Random) -> Iterator[list[Case]]:
        for side in 20, 30, 45, 70, 120, 260:  # Ascending, so that the first failure is small.
            yield [generate_corner_board(rng, side), generate_scattered_board(rng, side + 2, .1)]
        narrow = add_border(generate_random_board(rng, MAX_SIDE - 2, 4, 0, .02))
        rough = generate_corner_board(rng, MAX_SIDE, .1, .1)
        rooms = add_border(generate_h_tree(rng, 5))
        maze = generate_maze(rng, MAX_SIDE, 3)
        snake = generate_snake(498)
        sweep = generate_sweep(MAX_SIDE)
        for board in narrow, snake, generate_snake(500, 2), sweep, maze, rooms, rough:
            yield [board]
            yield [transpose(board)]
        yield [add_border(generate_h_tree(rng, 5)) for _ in range(3)]
        open_board = generate_corner_board(rng, MAX_SIDE)
        sealed_board = generate_sealed_board(MAX_SIDE)
        yield [open_board]
        yield [sealed_board]
        # The judge's limits apply to a whole file, so this one is as large as they allow.
        boards = [open_board, sealed_board, generate_corner_board(rng, 7), open_board, snake]
        small_count = MAX_BOARD_COUNT - len(boards)
        yield boards + [generate_scattered_board(rng, 10, .1) for _ in range(small_count)]

    def generate_optional_stages(self) -> Iterator[Stage]:
        yield from super().generate_optional_stages()
        rng = Random(STRESS_SEED)
        files = [cases for cases in self.read_named_files('beyond-the-judge')
                 if all(min(len(board), len(board[0])) >= MIN_SIDE for board in cases)]
        for max_side in [4, 6, 9] * 3:
            files.append([generate_small_board(rng, MIN_SIDE, MIN_SIDE, max_side)
                          for _ in range(BOARDS_PER_FILE)])
        for row_count, column_count in (MAX_SIDE, 5), (5, MAX_SIDE), (MAX_SIDE, MAX_SIDE):
            files.append(generate_frames(row_count, column_count))
        yield Stage('boards without a border', files)
