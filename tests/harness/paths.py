"""The project's directories."""
from __future__ import annotations

import os
import tempfile
from pathlib import Path

PROJECT_DIRECTORY = Path(__file__).resolve().parents[2]
TESTS_DIRECTORY = PROJECT_DIRECTORY / 'tests'
CASES_DIRECTORY = TESTS_DIRECTORY / 'cases'
BUILD_DIRECTORY = Path(os.environ.get('BUILD_DIR', PROJECT_DIRECTORY / 'build')).absolute()


def shorten_path(path: Path) -> Path:
    """Return `path` relative to the working directory, if it is inside it."""
    path = path.absolute()
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def format_path_argument(path: Path | str) -> str:
    """Return `path` in a form that no command takes for an option or a response file."""
    text = str(path)
    return os.path.join(os.curdir, text) if text.startswith(('-', '@')) else text


def create_subdirectory(parent: Path) -> Path:
    return Path(tempfile.mkdtemp(dir=parent))
