"""Phillip and Trains: Codeforces 585B."""
import re
import string
from collections.abc import Iterator
from itertools import cycle
from random import Random

from harness.problems.base import (Case, Judge, Obstacle, Problem, Workload, find_positions,
                                   split_input, split_rows)
from harness.problems.tunnel_generators import generate_tunnel

ROW_COUNT = 3
MAX_SETS = 10
MIN_COLUMNS = 2
MAX_COLUMNS = 100
MIN_TRAIN_LENGTH = 2


def find_letters(tunnel: Case) -> list[str]:
    return sorted(set(''.join(tunnel)) - set('.s'))


class PhillipTrains(Problem):
    name = 'phillip_trains'
    judge = Judge('Codeforces', cpu_seconds=1, megabytes=256, case_count=MAX_SETS,
                  cell_count=MAX_SETS * ROW_COUNT * MAX_COLUMNS,
                  file_description=f'up to {MAX_SETS} tunnels',
                  cxx_standard_flags=['-std=gnu++23', '-std=gnu++20', '-std=gnu++17'],
                  java_flags=['-Xmx256m', '-Xss64m'], has_gcc_4_4=False,
                  has_presentation_error=False)
    sample_name = 'sample-1.in'
    format_description = "'t', then t sets of 'n k' and 3 rows, where k is the number of trains"
    leading_integer_count = 3
    workloads = [
        Workload('200,000 tunnels of 100', 200000, lambda rng: generate_tunnel(rng, 100, 12)),
        Workload('10 tunnels of 100', 10, lambda rng: generate_tunnel(rng, 100, 12)),
    ]

    def format_lines(self, cases: list[Case]) -> list[str]:
        lines = [str(len(cases))]
        for tunnel in cases:
            lines += [f'{len(tunnel[0])} {len(find_letters(tunnel))}', *tunnel]
        return lines

    def parse_input(self, input_data: bytes) -> list[Case]:
        sections = split_input(input_data)
        set_count = sections[0].integers[0]
        tunnels = []
        for integers, cells in sections[:set_count]:
            column_count = integers[-2]
            upper_case = [cell if cell == 's' else cell.upper() for cell in cells]
            tunnels.append(split_rows(upper_case, column_count)[:ROW_COUNT])
        return tunnels

    def is_well_formed(self, case: Case) -> bool:
        has_one_philip = ''.join(case).count('s') == 1 and any(row[0] == 's' for row in case)
        return len(case) == ROW_COUNT and has_one_philip

    def check_promises(self, cases: list[Case]) -> dict[str, bool]:
        lengths = [len(tunnel[0]) for tunnel in cases]
        train_lengths = []
        has_distinct_letters = True
        for tunnel in cases:
            text = '\n'.join(tunnel)
            for letter in find_letters(tunnel):
                train_lengths.append(text.count(letter))
                has_distinct_letters &= letter * text.count(letter) in text
        return {
            f'there are more than the {MAX_SETS} sets that Codeforces promises':
                len(cases) <= MAX_SETS,
            f'a tunnel is shorter than the {MIN_COLUMNS} columns that Codeforces promises':
                min(lengths) >= MIN_COLUMNS,
            f'a tunnel is longer than the {MAX_COLUMNS} columns that Codeforces promises':
                max(lengths) <= MAX_COLUMNS,
            'a tunnel has no train, though Codeforces promises one':
                all(map(find_letters, cases)),
            f'a train is shorter than the {MIN_TRAIN_LENGTH} cells that Codeforces promises':
                all(length >= MIN_TRAIN_LENGTH for length in train_lengths),
            'two trains share a letter, though Codeforces promises each its own':
                has_distinct_letters,
        }

    def repair_case(self, case: Case) -> Case:
        """Lengthen each one-cell train, and if that is not enough, assign new letters."""
        rows = [re.sub(r'(?<![A-Z])([A-Z])\.', r'\1\1', row) for row in case]  # To the right,
        rows = [re.sub(r'\.([A-Z])(?![A-Z])', r'\1\1', row) for row in rows]  # or else the left.
        if not self.find_broken_promises([rows]):
            return rows
        letters = cycle(string.ascii_uppercase)
        return [re.sub('[A-Z]+', lambda train: next(letters) * len(train[0]), row) for row in rows]

    def find_obstacles(self, case: Case) -> list[Obstacle]:
        """Return each train."""
        return [tuple(find_positions(case, letter)) for letter in find_letters(case)]

    def generate_small_files(self, rng: Random) -> Iterator[list[Case]]:
        for max_columns in [4, 6, 9, 13, 20, 40] * 50:
            set_count = rng.choice([3, MAX_SETS, MAX_SETS])
            lengths = [rng.randint(MIN_COLUMNS, max_columns) for _ in range(set_count)]
            yield [generate_tunnel(rng, length, rng.randint(1, 1 + length // 2))
                   for length in lengths]

    def generate_large_files(self, rng: Random) -> Iterator[list[Case]]:
        lengths = [MAX_COLUMNS - 2, MAX_COLUMNS - 1, MAX_COLUMNS, MAX_COLUMNS]
        for train_count in [26, 26, 18, 10] * 25:
            yield [generate_tunnel(rng, rng.choice(lengths), train_count) for _ in range(MAX_SETS)]
        max_path_tunnel = ['.' * 98 + 'AA',
                           's' + '.' * 97 + 'BB',
                           '.' * 98 + 'CC']
        yield [max_path_tunnel] * MAX_SETS
