"""Keeps a user's own programs under the cap on time and memory."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from solver import workers
from solver.errors import LimitExceeded, SolverFault, refusing_faults
from solver.queries.settings import Settings
from solver.scenario.programs import Program

Answer = TypeVar("Answer")


def in_worker(work: Callable[[], Answer], seconds: float, programs: Sequence[Program]) -> Answer:
    try:
        return workers.call(work, seconds)
    except workers.Stopped as stop:
        names = ", ".join(program.name for program in programs)
        raise LimitExceeded(f"{names}: {stop}" if names else str(stop)) from None


def blaming(work: Callable[[], Answer], rules: Sequence[Program]) -> Answer:
    """What the work gives. A failure of the solver is put down to the user's rules, if there are any."""
    try:
        with refusing_faults():
            return work()
    except SolverFault as fault:
        if not rules:
            raise
        from solver.engine.house_rules import blame

        raise blame(rules, str(fault.__cause__)) from None


def capped(work: Callable[[], Answer], settings: Settings, *programs: Program) -> Answer:
    """An answer that can be pickled, worked out in a worker."""
    return in_worker(lambda: blaming(work, settings.rules), settings.seconds, (*programs, *settings.rules))


def tried_first(trial: Callable[[], object], work: Callable[[], Answer], settings: Settings) -> Answer:
    """Any answer: it is worked out here, once the same work has kept to the caps in a worker."""
    if not workers.inside:
        capped(lambda: trial() is None, settings)
    return blaming(work, settings.rules)
