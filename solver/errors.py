"""The four kinds of refusal."""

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
