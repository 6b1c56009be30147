"""A naive reference for rule 616.1: try every effect that applies, in turn, until none does.

It shares nothing with the solver. An effect is a function from an event to the new event, or to None if
it does not apply. An event that is 0, empty or None is gone.
"""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple


class Effect(NamedTuple):
    card: str | dict
    rewrite: Callable
    controller: str = "Alice"
    most: int = 3
    """How many may be on the battlefield together."""


def open_effects(event, effects):
    """Each effect that applies, with the new event and the effects that are left."""
    for at, effect in enumerate(effects if event else ()):
        if (new := effect.rewrite(event)) is not None:
            yield effect, new, effects[:at] + effects[at + 1 :]


def every_order(event, effects):
    """How many orders end in each event."""
    found = Counter()
    for _, new, left in open_effects(event, effects):
        found += every_order(new, left)
    return found or Counter([event])


def minimax(event, effects, score, wants_most):
    """The score when whoever orders the effects on each event, as it then is, plays their best."""
    values = [minimax(new, left, score, wants_most) for _, new, left in open_effects(event, effects)]
    return (max if wants_most(event) else min)(values) if values else score(event)


def every_draw(effects):
    """How many orders give each (cards drawn, cards stolen). A draw may become several (614.5)."""
    found = Counter()
    for _, draws, left in open_effects(1, effects):
        results = Counter([(0, 0 if draws else 1)])
        for _ in range(draws):
            results = combined(results, every_draw(left))
        found += results
    return found or Counter([(1, 0)])


def combined(first, second):
    found = Counter()
    for (a, b), ways in first.items():
        for (c, d), more in second.items():
            found[a + c, b + d] += ways * more
    return found
