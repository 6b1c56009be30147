"""A Magic: The Gathering rules solver. Start with `load`, which gives a `Board`."""

from solver.api import Board, from_mapping, load, loads
from solver.errors import IllegalAction, InputError, LimitExceeded, Refusal, Unmodelled

__all__ = [
    "Board",
    "IllegalAction",
    "InputError",
    "LimitExceeded",
    "Refusal",
    "Unmodelled",
    "from_mapping",
    "load",
    "loads",
]
