"""A scenario as a file of facts, for people and for plain clingo."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from solver.engine.encode import encode
from solver.scenario import Scenario, write_action
from solver.scenario.write import write_card
from solver.terms import STRING, Term, parse, show, text

CARD_FACTS = ("printed", "layout", "identity")
_HEADER = "% A position for mtgsolve. rules_asp/vocabulary explains each predicate and term.\n"


def scenario_facts(scenario: Scenario) -> list[str]:
    """The facts of the position, and those of `vocabulary/files.lp`."""
    position = scenario.position
    return [
        *encode(position, scenario.pool),
        *(f"life(p({text(player.name)}),0)" for player in position.players.values() if not player.life),
        *_numbered("own_card", [write_card(card) for card in position.cards]),
        *_numbered("planned", [write_action(action) for action in scenario.actions]),
    ]


def write_facts(scenario: Scenario) -> str:
    """A paragraph for each player, object, card and action."""
    paragraphs: dict[object, list[str]] = defaultdict(list)
    for fact in scenario_facts(scenario):
        paragraphs[_subject(fact)].append(
            re.sub(rf"({STRING})|,", lambda found: found[1] or ", ", fact) + ".\n"
        )
    return "\n".join([_HEADER, *map("".join, paragraphs.values())])


def _subject(fact: str) -> object:
    match parse(fact):
        case (predicate, int(number), *_) if predicate != "edition":
            return predicate, number
        case (predicate, tuple(subject), *_) if predicate != "active":
            return subject
    return "turn"


def _numbered(predicate: str, mappings: list[dict[str, Any]]) -> Iterator[str]:
    for number, mapping in enumerate(mappings, 1):
        yield from (show((predicate, number, key, _term(value))) for key, value in mapping.items())


def _term(value: Any) -> Term:
    match value:
        case bool():
            return str(value).lower()
        case int():
            return value
        case dict():
            return (
                ("mapping", *(("", text(key), _term(inner)) for key, inner in value.items()))
                if value
                else "mapping"
            )
        case list():
            return ("", *map(_term, value))
    return text(value)
