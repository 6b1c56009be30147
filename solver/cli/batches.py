"""`--batch`, and where it runs."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import click
import msgspec

import solver
from solver.errors import InputError
from solver.render.plain_data import Json, refusal_data

if TYPE_CHECKING:
    from concurrent.futures import Executor

_CONNECT_SECONDS = 10

jobs_option = click.option(
    "--jobs", type=click.IntRange(1, 4096), metavar="N", help="How many worker processes answer at once."
)
OPTIONS = (
    click.option("--batch", is_flag=True, help="Read and answer JSON Lines, a scenario a line."),
    jobs_option,
    click.option("--scheduler", metavar="ADDRESS", help="Answer a batch on this Dask cluster."),
)


def print_batch(
    ask: Callable[[solver.Board], Json], file: str, jobs: int | None, scheduler: str | None, seconds: float
) -> bool:
    """Prints an answer or a refusal for each line, and says whether all were answered."""
    from solver.batch import answers

    def line(board: solver.Board) -> bytes:
        return msgspec.json.encode(ask(board))

    all_answered = True
    with _cluster(scheduler) as (executor, threads):
        for result in answers(line, file, jobs=jobs or threads, executor=executor, seconds=seconds):
            if isinstance(result, solver.Refusal):
                result, all_answered = msgspec.json.encode(refusal_data(result)), False
            click.echo(result)
    return all_answered


@contextmanager
def _cluster(address: str | None) -> Iterator[tuple["Executor | None", int]]:
    """The executor, and how many things it does at once."""
    if address is None:
        yield None, 1
        return
    try:
        from distributed import Client
    except ImportError:
        raise InputError('--scheduler needs Dask: pip install "mtgsolve[cluster]"') from None
    try:
        client: Any = Client(  # type: ignore[no-untyped-call]
            address, timeout=_CONNECT_SECONDS, set_as_default=False
        )
    except (OSError, ValueError) as error:
        raise InputError(f"--scheduler: no Dask scheduler answers at {address!r}: {error}") from None
    with client:
        threads = sum(client.nthreads().values())
        if not threads:
            raise InputError(f"--scheduler: the cluster at {address!r} has no workers")
        yield client.get_executor(pure=False), threads
