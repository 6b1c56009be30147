"""The predicates of a position, as rules_asp/vocabulary/position.lp declares them."""

import re
from functools import cache

import rules_asp

Predicate = tuple[str, int]

# A scenario always has a key for these.
NEVER_SAVED = frozenset(("seat", "life", "pool", "lands_played", "lost", "active", "step", "edition", "now"))


@cache
def _declarations() -> str:
    return (rules_asp.FOLDER / "vocabulary" / "position.lp").read_text("utf-8")


@cache
def saved_keys() -> dict[Predicate, str]:
    """The key of a scenario (`stack`, `effects` or `history`) that holds each saved predicate."""
    rows = re.findall(r"^saved\((\w+), *(\w+), *(\d+)\)\.", _declarations(), re.MULTILINE)
    return {(name, int(arity)): key for key, name, arity in rows}


@cache
def savable_predicates() -> frozenset[Predicate]:
    """The saved predicates, and those that describe an object."""
    rows = re.findall(r"^#defined (\w+)/(\d+)\.", _declarations(), re.MULTILINE)
    return frozenset((name, int(arity)) for name, arity in rows if name not in NEVER_SAVED).union(
        saved_keys()
    )
