"""Prints plain text, and on a terminal a progress line that the next line replaces."""
from __future__ import annotations

import shutil
import sys
from typing import TextIO


def escape_unprintable(line: str) -> str:
    return ''.join(char if char.isprintable() or char == '\t' else '?' for char in line)


class ProgressLine:
    """It uses only carriage returns, since an old Windows console has no escape sequences."""

    def __init__(self) -> None:
        self.width = 0  # In columns, of what is shown.

    def show(self, step: str) -> None:
        if not sys.stdout.isatty():
            return
        self.clear()
        character_width = 1 if step.isascii() else 2  # At most.
        max_length = (shutil.get_terminal_size().columns - 1) // character_width
        text = escape_unprintable(step)[:max_length]  # A line that wraps cannot be replaced.
        self.width = character_width * len(text)
        print(text, end='', flush=True)

    def clear(self) -> None:
        if self.width:
            print('\r' + ' ' * self.width + '\r', end='', flush=True)
            self.width = 0


PROGRESS_LINE = ProgressLine()


def print_line(line: str, stream: TextIO | None = None) -> None:
    PROGRESS_LINE.clear()
    print(escape_unprintable(line).rstrip(), file=stream)
