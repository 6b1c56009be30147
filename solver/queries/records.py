"""Answers as flat rows, which `pandas.DataFrame` takes as they are."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from solver.queries.features import Features, Key, differing
from solver.scenario import Position
from solver.scenario.model import MANA_TYPES

if TYPE_CHECKING:
    from solver.queries.lines import Outcome
    from solver.queries.pay import Step

Record = dict[str, int | str | None]


def mana_records(types: Mapping[str, str], position: Position) -> list[Record]:
    return [
        {
            "id": thing.id,
            "card": thing.name,
            "player": player.name,
            "could_produce": str(types[thing.id]),
            **{kind: kind in types[thing.id] for kind in MANA_TYPES},
        }
        for player, _, thing in position.things()
        if thing.id in types
    ]


def outcome_records(outcomes: Sequence[Outcome], before: Features) -> list[Record]:
    """There is a column for each player's life, and for each feature that some outcome changes."""
    rows = [before, *(outcome.features for outcome in outcomes)]
    lives = [Key(player, "life") for player in outcomes[0].state.players]
    blanks = dict.fromkeys(lives, 0) | {
        key: next((type(row[key])() for row in rows if isinstance(row.get(key), int)), None)
        for key in differing(rows)
    }
    return [
        {
            "outcome": number,
            "orderings": outcome.orderings,
            "choices": "; ".join(f"{choice.player}: {choice.choice}" for choice in outcome.choices),
            **{str(key): _cell(key, outcome.features.get(key, blank)) for key, blank in blanks.items()},
        }
        for number, outcome in enumerate(outcomes, 1)
    ]


def _cell(key: Key, value: object) -> int | str | None:
    if not isinstance(value, tuple):
        return value if value is None or isinstance(value, int) else str(value)
    if key.attribute == "pool":
        return " ".join(f"{amount}{kind}" for kind, amount in value)
    return ("/" if key.attribute == "size" else ", ").join(map(str, value))


def payment_records(steps: Sequence[Step]) -> list[Record]:
    return [
        {
            "source": step.source,
            "ability": step.ability,
            "life": step.life,
            "sacrifices": step.sacrifices,
            **dict.fromkeys(MANA_TYPES, 0),
            **dict(step.made),
        }
        for step in steps
    ]
