"""Ends the process if it passes its allowance inside one call to clingo, which nothing else can interrupt."""

import os
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from solver.allowance import Allowance, allowing
from solver.errors import LimitExceeded

_GRACE_SECONDS = 2
_SECONDS_BETWEEN = 0.25


@contextmanager
def watchdog(seconds: float, report: Callable[[LimitExceeded], None], status: int) -> Iterator[None]:
    """The question has a little while to notice its limit by itself."""
    done = threading.Event()

    def watch(allowance: Allowance) -> None:
        try:
            while not done.wait(_SECONDS_BETWEEN):
                allowance.check(time.process_time())
        except LimitExceeded as limit:
            if not done.wait(_GRACE_SECONDS):
                try:
                    report(limit)
                finally:
                    os._exit(status)

    watcher = threading.Thread(target=watch, args=(Allowance(seconds, time.process_time()),), daemon=True)
    watcher.start()
    try:
        with allowing(seconds):
            yield
    finally:
        done.set()
        watcher.join()
