"""Runs functions in a child process, under a cap on time and memory. Grounding can be stopped no other way.

Each thread keeps one warm child, which ends with it.
"""

import math
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
import time
import weakref
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import IO, Any, TypeVar

import cloudpickle
import psutil

from solver import limits
from solver.allowance import allowing, out_of_time
from solver.errors import LimitExceeded, Refusal, refusing_faults

Item = TypeVar("Item")
_WATCH_SECONDS = 0.05
_START_SECONDS = 60
_WAITING_SHARE = 0.02
_this_thread = threading.local()
inside = False
"""Whether this process is a worker."""


class Stopped(LimitExceeded):
    """The child process did not finish."""


class WorkerLost(Stopped):
    """The child process ended, and not because of a cap."""


class _Worker:
    def __init__(self) -> None:
        self.parent = os.getpid()
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-c", "import solver.workers; solver.workers.serve()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
        )
        self.usage = psutil.Process(self.process.pid)
        self.end = weakref.finalize(self, _end, self.process, self.parent)
        self._replies = 0
        self._passed: str | None = None

    def is_usable(self) -> bool:
        is_alive = self.parent == os.getpid() and self.process.poll() is None
        return is_alive and self._memory() < limits.RECYCLE_WORKER_BYTES

    def _memory(self) -> int:
        try:
            return self.usage.memory_info().rss
        except psutil.NoSuchProcess:
            return 0

    def _clock(self) -> float:
        """Processor time, so that a busy machine refuses nothing more. Time spent waiting counts a little."""
        try:
            return sum(self.usage.cpu_times()[:2]) + time.monotonic() * _WAITING_SHARE
        except psutil.NoSuchProcess:
            return 0

    def _watch(self, finished: threading.Event, abandoned: threading.Event, seconds: float) -> None:
        replies, deadline = 0, self._clock() + _START_SECONDS
        while not finished.wait(_WATCH_SECONDS):
            if replies != self._replies:
                replies, deadline = self._replies, self._clock() + seconds
            if self._clock() > deadline:
                self._passed = str(out_of_time(seconds))
            elif self._memory() > limits.MAX_WORKER_BYTES:
                self._passed = f"stopped at the memory limit of {limits.MAX_WORKER_BYTES >> 20:,} MB"
            elif not abandoned.is_set():
                continue
            self.process.kill()

    def run(self, request: bytes, seconds: float, abandoned: threading.Event) -> Iterator[Any]:
        assert self.process.stdin and self.process.stdout
        finished, is_idle = threading.Event(), False
        self._replies = 0
        threading.Thread(target=self._watch, args=(finished, abandoned, seconds), daemon=True).start()
        try:
            _send(self.process.stdin, request)
            while not is_idle:
                what, value = pickle.load(self.process.stdout)
                self._replies += 1
                is_idle = what == "end"
                if what == "item":
                    yield value
        except (EOFError, OSError, pickle.UnpicklingError):
            if self._passed:
                raise Stopped(self._passed) from None
            self.end()
            raise WorkerLost(f"the worker process ended with status {self.process.returncode}") from None
        finally:
            finished.set()
            if not is_idle or self._passed:
                self.end()
        if value:
            raise value


def _end(process: "subprocess.Popen[bytes]", parent: int) -> None:
    if parent == os.getpid():
        with suppress(BrokenPipeError), process:
            process.kill()


def stream(function: Callable[[], Iterator[Item]], seconds: float) -> Iterator[Item]:
    """What the function yields in this thread's worker. Each item has `seconds` to come."""
    abandoned = vars(_this_thread).setdefault("abandoned", threading.Event())
    if abandoned.is_set():
        raise WorkerLost("the work was abandoned")
    if not (hasattr(_this_thread, "worker") and _this_thread.worker.is_usable()):
        _this_thread.worker = _Worker()
    yield from _this_thread.worker.run(cloudpickle.dumps(function), seconds, abandoned)


def call(function: Callable[[], Item], seconds: float) -> Item:
    """What the function returns in a worker: this process, if it is one."""
    if inside:
        return function()
    (result,) = stream(lambda: iter([function()]), seconds)
    return result


@contextmanager
def threads(jobs: int) -> Iterator[Executor]:
    """An executor with a worker for each thread. Leaving it stops them at once."""
    abandoned = threading.Event()
    executor = ThreadPoolExecutor(jobs, initializer=setattr, initargs=(_this_thread, "abandoned", abandoned))
    try:
        yield executor
    finally:
        abandoned.set()
        executor.shutdown(cancel_futures=True)


def _send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def _listen(requests: "queue.SimpleQueue[bytes]") -> None:
    """Ends this process with its parent, even in the middle of a grounding."""
    try:
        while True:
            requests.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def serve() -> None:
    """The child's side."""
    global inside
    inside = True
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.set_int_max_str_digits(0)
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests,), daemon=True).start()
    try:
        while True:
            _send(replies, ("end", _carry_out(requests.get(), replies)))
    finally:
        os._exit(1)


def _carry_out(request: bytes, replies: IO[bytes]) -> Refusal | None:
    try:
        with refusing_faults(), allowing(math.inf):  # the parent keeps the time
            function = pickle.loads(request)
            _send(replies, ("start", None))
            for item in function():
                _send(replies, ("item", item))
    except Refusal as refusal:
        return refusal
    return None
