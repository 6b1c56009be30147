"""The four kinds of refusal."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import ClassVar


class Refusal(Exception):
    """The solver gives no answer, and says why."""

    kind: ClassVar[str]


class InputError(Refusal):
    """The scenario, or another file or argument, is wrong."""

    kind = "input"


class IllegalAction(Refusal):
    """The rules forbid an action in every line of play."""

    kind = "illegal"


class Unmodelled(Refusal):
    """Card text that the solver does not understand could change the answer."""

    kind = "unmodelled"


class LimitExceeded(Refusal):
    """A stated limit was passed."""

    kind = "limit"


class SolverFault(Unmodelled):
    """The solver itself failed on this question. The failure is its `__cause__`."""


@contextmanager
def refusing_faults() -> Iterator[None]:
    """Turns whatever else goes wrong into a refusal. It also serves as a decorator."""
    try:
        yield
    except Refusal:
        raise
    except (MemoryError, RecursionError) as error:
        raise LimitExceeded("the question needs more memory than there is") from error
    except Exception as error:
        detail = " ".join(str(error).split())[:300]
        raise SolverFault(
            f"the solver failed on this question, so it gives no answer; please report it with the scenario "
            f"({type(error).__name__}: {detail})"
        ) from error
