"""What every script does around its work, so that it ends cleanly however it is stopped."""
import argparse
import contextlib
import io
import os
import signal
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from harness.errors import HarnessError
from harness.reporting.common import print_error
from harness.reporting.terminal import PROGRESS_LINE, escape_unprintable

STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT']
SIGNAL_STATUS_BASE = 128  # A shell adds the signal's number to this.


class Interrupted(BaseException):
    """Unwinding kills the running program and removes the temporary directory."""


class ArgumentParser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """The message may quote an argument."""
        super().error(escape_unprintable(message))


def positive_number(text: str) -> float:
    """An argparse type, whose name appears in the error message."""
    number = float(text)
    if not number > 0:
        raise ValueError(text)
    return number


def raise_interrupted(signal_number: int, _frame: object) -> None:
    raise Interrupted(signal_number)


def run_command(main: Callable[[Path], int]) -> int:
    """Call `main` with a temporary directory, and return the exit status."""
    for signal_number in signal.Signals:
        if signal_number.name in STOP_SIGNALS and signal.getsignal(signal_number) != signal.SIG_IGN:
            signal.signal(signal_number, raise_interrupted)
    assert isinstance(sys.stdout, io.TextIOWrapper)
    sys.stdout.reconfigure(errors='replace', line_buffering=True)
    try:
        with tempfile.TemporaryDirectory() as temporary_directory:
            try:
                return main(Path(temporary_directory))
            finally:
                with contextlib.suppress(OSError):  # The terminal may have hung up.
                    PROGRESS_LINE.clear()
    except Interrupted as interruption:
        return SIGNAL_STATUS_BASE + int(interruption.args[0])
    except (HarnessError, OSError) as error:
        # If stdout is what failed, Python must not flush it again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            print_error(error)
        return 1
