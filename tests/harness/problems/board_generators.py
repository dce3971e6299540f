"""Generates Bloxorz boards."""
from itertools import product
from random import Random

from harness.problems.base import Case, Position, split_rows

CORNER_SIDE = 4  # Of the solid square around a start or a target in a corner.
ROOM_RADIUS = 4  # Of a room of an H-tree.
MIN_ARM_LENGTH = 6  # Of an H-tree. A multiple of 3, so that the block stands at each fork.
FRAME_WIDTH = 4
# Repeated along the top and the bottom of a sweep, these turn a lying block into the next lane.
TOP_TURN = ['EE..',
            'EE#E',
            '.EEE']
BOTTOM_TURN = ['.E#E',
               'E.#.',
               '#E#.']


def add_border(board: Case) -> Case:
    border_row = '#' * (len(board[0]) + 2)
    return [border_row, *(f'#{row}#' for row in board), border_row]


def clear_rectangle(cells: list[str], side: int, corner: Position, opposite: Position) -> None:
    """Make solid the rectangle between two corners, on a square board."""
    top, bottom = sorted([corner[0], opposite[0]])
    left, right = sorted([corner[1], opposite[1]])
    width = right - left + 1
    for row in range(top, bottom + 1):
        first = row * side + left
        cells[first:first + width] = '.' * width


def generate_cells(rng: Random, count: int, hole_ratio: float, fragile_ratio: float) -> list[str]:
    return rng.choices('.#E', [1 - hole_ratio - fragile_ratio, hole_ratio, fragile_ratio], k=count)


def generate_random_board(rng: Random, row_count: int, column_count: int, hole_ratio: float,
                          fragile_ratio: float) -> Case:
    """No border; the start in any pose, and the start and the target anywhere."""
    cells = generate_cells(rng, row_count * column_count, hole_ratio, fragile_ratio)
    start, target = rng.sample(range(len(cells)), 2)
    row, column = divmod(start, column_count)
    right = start + 1 if column + 1 < column_count else start
    below = start + column_count if row + 1 < row_count else start
    cells[start] = 'X'
    cells[rng.choice([start, right, below])] = 'X'
    cells[target] = 'O'
    return split_rows(cells, column_count)


def generate_corner_board(rng: Random, side: int, hole_ratio: float = 0,
                          fragile_ratio: float = 0) -> Case:
    """A border, and the start and the target in opposite corners, with solid cells around."""
    inner_side = side - 2
    cells = generate_cells(rng, inner_side ** 2, hole_ratio, fragile_ratio)
    near = CORNER_SIDE - 1
    far = inner_side - CORNER_SIDE
    clear_rectangle(cells, inner_side, (0, 0), (near, near))
    clear_rectangle(cells, inner_side, (far, far), (inner_side - 1, inner_side - 1))
    cells[0] = 'X'
    cells[-1] = 'O'
    return add_border(split_rows(cells, inner_side))


def generate_sealed_board(side: int) -> Case:
    """From the centre the block reaches every state, but O is behind a row of holes."""
    inner_side = side - 2
    rows = ['.' * inner_side] * (inner_side - 2)
    rows[len(rows) // 2] = 'X'.center(inner_side, '.')
    return add_border([*rows, '#' * inner_side, 'O'.ljust(inner_side, '#')])


def generate_maze(rng: Random, side: int, corridor_width: int) -> Case:
    """A depth-first maze with thin walls, from the first room to the last."""
    step = corridor_width + 1
    starts = range(1, side - corridor_width, step)  # The rows and columns at which rooms start.
    cells = ['#'] * side ** 2
    path = [(1, 1)]
    unvisited = set(product(starts, starts)) - set(path)
    while path:
        row, column = path[-1]
        neighbours = [(row - step, column), (row + step, column),
                      (row, column - step), (row, column + step)]
        choices = [room for room in neighbours if room in unvisited]
        if not choices:
            path.pop()
            continue
        room = rng.choice(choices)
        corner, (last_row, last_column) = sorted([path[-1], room])
        opposite = (last_row + corridor_width - 1, last_column + corridor_width - 1)
        clear_rectangle(cells, side, corner, opposite)
        unvisited.remove(room)
        path.append(room)
    cells[starts[0] * side + starts[0]] = 'X'
    cells[starts[-1] * side + starts[-1]] = 'O'
    return split_rows(cells, side)


def generate_snake(side: int, corridor_width: int = 1) -> Case:
    """One winding corridor. `side` is 3n for a corridor_width of 1, and 3n + 2 for 2.

    In the wide one the block rolls on its side, a cell a move: at 500, over 65,535 moves.
    """
    inner_side = side - 2
    bends = ['.'.rjust(inner_side, '#'), '.'.ljust(inner_side, '#')]
    segment_count = side // 3
    rows = []
    for segment in range(segment_count):
        rows += ['.' * inner_side] * corridor_width
        rows += [bends[segment % 2]] * (3 - corridor_width)
    cells = list(''.join(rows[:inner_side]))
    for row in range(corridor_width):
        cells[row * inner_side] = 'X'
    ends_on_the_right = segment_count % 2 == 1
    cells[-1 if ends_on_the_right else -inner_side] = 'O'
    return add_border(split_rows(cells, inner_side))


def generate_sweep(side: int) -> Case:
    """A lying block sweeps a field of E, up and down lanes 2 cells wide. `side` is 4n.

    It cannot stand up to change lanes, so at 500 the route is over 124,000 moves.
    """
    inner_side = side - 2
    field = ['E'] * (inner_side - len(TOP_TURN) - len(BOTTOM_TURN))
    rows = [(tile * inner_side)[:inner_side] for tile in TOP_TURN + field + BOTTOM_TURN]
    rows[0] = rows[0][:-3] + 'OEE'
    rows[-len(BOTTOM_TURN) - 2] = 'XX'.ljust(inner_side, 'E')
    return add_border(rows)


def generate_frames(row_count: int, column_count: int) -> list[Case]:
    """Four boards that are solid only along their edges, from each corner to the opposite one."""
    hole_count = max(0, column_count - 2 * FRAME_WIDTH)
    edge_row = '.' * column_count
    middle_row = ('#' * hole_count).center(column_count, '.')
    rows = [middle_row if FRAME_WIDTH <= row < row_count - FRAME_WIDTH else edge_row
            for row in range(row_count)]
    rows[0] = 'X'.ljust(column_count, '.')
    rows[-1] = 'O'.rjust(column_count, '.')
    mirrored_rows = [row[::-1] for row in rows]
    return [rows, rows[::-1], mirrored_rows, mirrored_rows[::-1]]


def generate_h_tree(rng: Random, depth: int) -> Case:
    """Corridors that fork like an H into 4 ** depth rooms, all equally far from the start."""
    side = 2 * MIN_ARM_LENGTH * 2 ** depth - 3
    cells = ['#'] * side ** 2
    centre = side // 2
    leaves = [(centre, centre)]
    for level in reversed(range(depth)):
        arm_length = MIN_ARM_LENGTH * 2 ** level
        for down, right in (0, arm_length), (arm_length, 0):
            forks = leaves
            leaves = []
            for row, column in forks:
                ends = [(row - down, column - right), (row + down, column + right)]
                clear_rectangle(cells, side, *ends)
                leaves += ends
    for row, column in leaves:
        corner = (row - ROOM_RADIUS, column - ROOM_RADIUS)
        clear_rectangle(cells, side, corner, (row + ROOM_RADIUS, column + ROOM_RADIUS))
    cells[centre * side + centre] = 'X'
    row, column = rng.choice(leaves)
    cells[(row + ROOM_RADIUS) * side + column + ROOM_RADIUS] = 'O'
    return split_rows(cells, side)
