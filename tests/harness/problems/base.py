"""What a problem must define, and what the two have in common."""
from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from harness.paths import CASES_DIRECTORY, PROJECT_DIRECTORY

Case = list[str]  # The rows of a board or a tunnel.
Position = tuple[int, int]  # A row and a column.
Obstacle = tuple[Position, ...]

STRESS_SEED = 1
SEPARATOR = r'[ \t\v\f\r\x1a\ufeff\u00a0\u200b\u3000]|```|\*/'
END_OF_LABELS = r'(?m)^ *[+-]?[0-9]+( |$)'


class Judge(NamedTuple):
    name: str
    cpu_seconds: int
    megabytes: int
    case_count: int  # The limits apply to a file of up to this many cases,
    cell_count: int  # and this many cells.
    file_description: str
    cxx_standard_flags: list[str]  # Newest first.
    java_flags: list[str]
    has_gcc_4_4: bool
    has_presentation_error: bool  # It compares lines, not tokens.

    def is_within_file_size(self, cases: list[Case]) -> bool:
        return len(cases) <= self.case_count and count_cells(cases) <= self.cell_count


class Stage(NamedTuple):
    title: str
    files: list[list[Case]]


class Workload(NamedTuple):
    name: str
    case_count: int
    generate_case: Callable[[Random], Case]


class Section(NamedTuple):
    """Consecutive integers of an input, and the cells that follow them."""
    integers: list[int]
    cells: str


class Problem(ABC):
    name: str
    judge: Judge
    sample_name: str
    format_description: str
    leading_integer_count: int  # Before the first row of an input.
    workloads: list[Workload]  # For the benchmark.

    @abstractmethod
    def format_lines(self, cases: list[Case]) -> list[str]:
        """Return the lines of an input in the judge's format."""

    @abstractmethod
    def parse_input(self, input_data: bytes) -> list[Case]:
        """Return the cases of an input that our program accepts, clean or not."""

    @abstractmethod
    def is_well_formed(self, case: Case) -> bool:
        """Return whether our program accepts `case`."""

    @abstractmethod
    def check_promises(self, cases: list[Case]) -> dict[str, bool]:
        """Map a description of each way to break a promise to whether `cases` keeps it."""

    @abstractmethod
    def repair_case(self, case: Case) -> Case:
        """Return a similar case that keeps more promises, or else `case`."""

    @abstractmethod
    def find_obstacles(self, case: Case) -> list[Obstacle]:
        """Return what the shrinker may replace with dots."""

    @abstractmethod
    def generate_small_files(self, rng: Random) -> Iterator[list[Case]]:
        """Yield files of many small random cases."""

    @abstractmethod
    def generate_large_files(self, rng: Random) -> Iterator[list[Case]]:
        """Yield files of cases up to the judge's largest size."""

    def generate_stages(self) -> Iterator[Stage]:
        """Yield the stress test's input. All of it keeps the judge's promises."""
        rng = Random(STRESS_SEED)
        yield Stage('named cases', [legal_cases for cases in self.read_named_files()
                                    for legal_cases in self.extract_legal_files(cases)])
        yield Stage('small random cases', list(self.generate_small_files(rng)))
        yield Stage('large cases', list(self.generate_large_files(rng)))

    def generate_optional_stages(self) -> Iterator[Stage]:
        """Yield input that only another judge may have. A failure on it is a note."""
        files = [cases for cases in self.read_named_files() if self.find_broken_promises(cases)]
        if files:
            yield Stage('named cases that break a promise', files)

    def extract_legal_files(self, cases: list[Case]) -> list[list[Case]]:
        """Return files that keep every promise, with as many of `cases` as can be repaired."""
        if not self.find_broken_promises(cases):
            return [cases]
        repaired_cases = map(self.repair_case, cases)
        legal_cases = [case for case in repaired_cases if not self.find_broken_promises([case])]
        if not legal_cases:
            return []
        if not self.find_broken_promises(legal_cases):
            return [legal_cases]
        size = self.judge.case_count
        return [legal_cases[index:index + size] for index in range(0, len(legal_cases), size)]

    def get_source_path(self) -> Path:
        return PROJECT_DIRECTORY / f'{self.name}.cpp'

    def get_sample_path(self) -> Path:
        return CASES_DIRECTORY / self.name / self.sample_name

    def read_named_files(self, subdirectory: str = '') -> list[list[Case]]:
        paths = sorted((CASES_DIRECTORY / self.name / subdirectory).glob('*.in'))
        return [self.parse_input(path.read_bytes()) for path in paths]

    def format_input(self, cases: list[Case]) -> bytes:
        return '\n'.join(self.format_lines(cases)).encode() + b'\n'

    def find_broken_promises(self, cases: list[Case]) -> list[str]:
        if not all(map(self.is_well_formed, cases)):
            return ['a case is malformed']
        promises = self.check_promises(cases)
        return [description for description, is_kept in promises.items() if not is_kept]


def split_input(input_data: bytes) -> list[Section]:
    """Drop the labels and separators of input_data, and split it before each run of integers."""
    text = re.sub(SEPARATOR, ' ', input_data.decode(errors='replace'))
    start = re.search(END_OF_LABELS, text)
    if not start:
        return []
    sections = []
    for header, body in re.findall(r'([0-9][-+0-9 \n]*)([^0-9]*)', text[start.start():]):
        integers = [int(digits) for digits in re.findall('[0-9]+', header)]
        sections.append(Section(integers, ''.join(body.split())))
    return sections


def count_cells(cases: list[Case]) -> int:
    return sum(len(case) * len(case[0]) for case in cases)


def split_rows(cells: Iterable[str], column_count: int) -> Case:
    text = ''.join(cells)
    return [text[index:index + column_count] for index in range(0, len(text), column_count)]


def transpose(case: Case) -> Case:
    return [''.join(column) for column in zip(*case)]


def find_positions(case: Case, characters: str) -> list[Position]:
    return [(row, column) for row, cells in enumerate(case)
            for column, cell in enumerate(cells) if cell in characters]
