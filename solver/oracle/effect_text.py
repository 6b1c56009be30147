"""The text of an effect, with its modes, as a resolved term."""

import re
from collections.abc import Callable

from solver.oracle import (  # noqa: F401  (they register their wordings)
    keyword_actions,
    lasting_effects,
    mana,
    phrases,
    player_actions,
    sentences,
    static_phrases,
    trigger_conditions,
    zone_changes,
)
from solver.oracle.grammar import Parser
from solver.oracle.normalise import strip_ability_word
from solver.oracle.references import resolve_in
from solver.oracle.scopes import Scope
from solver.oracle.vocabulary import has_sort
from solver.terms import Term, joined

_HOW_MANY: dict[str, Callable[[int], Term]] = {
    "one": lambda _: ("exactly", 1),
    "two": lambda _: ("exactly", 2),
    "three": lambda _: ("exactly", 3),
    "up to one": lambda _: ("up_to", 1),
    "up to two": lambda _: ("up_to", 2),
    "one or both": lambda _: ("between", 1, 2),
    "one or more": lambda modes: ("between", 1, modes),
    "any number": lambda _: "any_number",
}


def parsed_effects(text: str) -> list[Term]:
    """The readings of some sentences, or of a choice of modes, with their references still open."""
    head, *bullets = text.split("\n• ")
    if not bullets:
        return Parser(text).readings("effects")
    choice = re.fullmatch(r"[Cc]hoose (.*) —", head.strip())
    modes = [Parser(strip_ability_word(bullet)).readings("effects") for bullet in bullets]
    if not choice or choice[1] not in _HOW_MANY or not all(modes):
        return []
    numbered = [("mode", number, readings[0]) for number, readings in enumerate(modes, 1)]
    return [("modal", _HOW_MANY[choice[1]](len(modes)), joined("or", numbered))]


def read_effect(text: str, new_scope: Callable[[], Scope]) -> Term | None:
    """The first reading of the text whose references are all clear, and that the vocabulary can say."""
    for parsed in parsed_effects(text):
        scope = new_scope()
        scope.other_is_self = "other than ~" in text
        effect = resolve_in(scope, parsed)
        if effect is not None and has_sort(effect, "effect"):
            return effect
    return None
