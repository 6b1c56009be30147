"""Tells a loop that never repeats a position from a long chain of triggers that will end."""

from typing import NamedTuple

from solver.errors import LimitExceeded
from solver.scenario import ZONES, Position
from solver.terms import number

MAX_GENERATIONS = 16  # of triggers that cause triggers while nothing is used up


class Link(NamedTuple):
    pending: int
    position: Position


Chain = tuple[Link, ...]
"""The resolutions of a line of play that have led to the present one: the stack has not been lower since."""


def extended(chain: Chain, position: Position) -> Chain:
    """The chain with one more resolution. Raises LimitExceeded if it shows no sign of ending."""
    link = Link(_pending(position), position)
    chain = (*(earlier for earlier in chain if earlier.pending <= link.pending), link)
    if len(chain) > MAX_GENERATIONS:
        recent = [earlier.position for earlier in chain[-MAX_GENERATIONS:]]
        floors = [min(column) for column in zip(*map(_supplies, recent[: MAX_GENERATIONS // 2]), strict=True)]
        later = map(_supplies, recent[MAX_GENERATIONS // 2 :])
        if not any(now < floor for supplies in later for now, floor in zip(supplies, floors, strict=True)):
            causes = "; ".join([*dict.fromkeys(earlier.stack[0].what for earlier in recent)][:3])
            raise LimitExceeded(
                f"this is a loop that never repeats a position: {MAX_GENERATIONS} triggers in a row each "
                f"caused another and used nothing up ({causes}); end it with `choices`, or step through it "
                "with `hold` and `resolve`"
            )
    return chain


def _pending(position: Position) -> int:
    copies = (fact for item in position.stack for fact in item.facts if fact.startswith("copies("))
    return len(position.stack) + sum(number(fact.rpartition("),")[2][:-1]) - 1 for fact in copies)


def _supplies(position: Position) -> list[int]:
    """What a loop could run out of."""
    supplies = []
    for player in position.players.values():
        supplies += [max(player.life, 0), sum(player.pool.values()), sum(player.counters.values())]
        supplies += [max(10 - player.counters.get("poison", 0), 0)]
        supplies += [sum(thing.count for thing in player.zone(zone)) for zone in ZONES]
        supplies += [sum(sum((thing.counters or {}).values()) for thing in player.battlefield)]
    return supplies
