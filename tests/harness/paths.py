"""The project's directories."""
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


def create_subdirectory(parent: Path) -> Path:
    return Path(tempfile.mkdtemp(dir=parent))
