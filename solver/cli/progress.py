"""A line on the terminal that shows a long question being worked on."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

_QUIET_SECONDS = 1.0
_SECONDS_BETWEEN = 0.25
_CLEAR_LINE = "\r\x1b[K"
_states = 0


def count_states(states: int) -> None:
    global _states
    _states = states


@contextmanager
def progress_line() -> Iterator[None]:
    """Shows nothing if the work is quick, or if standard error is no terminal."""
    if not sys.stderr.isatty():
        yield
        return
    done = threading.Event()
    ticker = threading.Thread(target=_tick, args=(done, time.monotonic()), daemon=True)
    ticker.start()
    try:
        yield
    finally:
        done.set()
        ticker.join()


def _tick(done: threading.Event, start: float) -> None:
    if done.wait(_QUIET_SECONDS):
        return
    while not done.wait(_SECONDS_BETWEEN):
        states = f", {_states:,} states" if _states else ""
        _show(f"working: {time.monotonic() - start:.0f} s{states}; Ctrl-C stops")
    _show("")


def _show(line: str) -> None:
    print(_CLEAR_LINE + line, end="", file=sys.stderr, flush=True)
