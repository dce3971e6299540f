"""Reads a case's NAME.in or NAME.out, as editors save it."""
from pathlib import Path

from harness.errors import HarnessError


def read_case_file(path: Path) -> bytes:
    """Return the content of `path` without its byte-order mark."""
    message = f'{path} is not UTF-8 text: save it as UTF-8'
    try:
        text = path.read_bytes().decode('utf-8-sig')
    except UnicodeDecodeError as error:
        raise HarnessError(message) from error
    if '\0' in text:  # UTF-16 without a byte-order mark.
        raise HarnessError(message)
    return text.encode()
