"""Runs programs concurrently, and stops those whose results are no longer needed."""
from __future__ import annotations

import contextlib
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextvars import ContextVar
from pathlib import Path

# Each worker thread has the event of its pool. The main thread is stopped by signals instead.
CANCEL_EVENT: ContextVar[threading.Event | None] = ContextVar('cancel_event', default=None)


def is_cancelled() -> bool:
    """Return whether this thread is a worker whose pool is closing."""
    event = CANCEL_EVENT.get()
    return event is not None and event.is_set()


def create_thread_directory(parent: Path) -> Path:
    """Return a subdirectory of `parent` that no concurrent thread uses."""
    directory = parent / f'thread-{threading.get_ident()}'
    directory.mkdir(exist_ok=True)
    return directory


@contextlib.contextmanager
def start_workers(worker_count: int) -> Iterator[Executor]:
    """Leaving the context drops the pending tasks, and kills the programs of the running ones."""
    event = threading.Event()
    workers = ThreadPoolExecutor(worker_count, initializer=lambda: CANCEL_EVENT.set(event))
    try:
        yield workers
    finally:
        event.set()
        workers.shutdown(cancel_futures=True)
