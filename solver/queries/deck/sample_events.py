"""Sample events of each kind, on which replacement effects are tried."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from solver.cards import Card

_EVERY_COLOR = tuple(f"color({color})" for color in "wubrg")
_BODY = ("type(artifact)", "type(creature)", "subtype(creature,all)", "power(3)", "toughness(99)")


def _prop(name: str, *properties: str) -> Card:
    return Card(name, ((f'name("{name}")', "mana_value(1)", *properties),))


PROPS = (
    _prop("your creature", *_EVERY_COLOR, *_BODY, "supertype(legendary)"),
    _prop("your new creature", *_EVERY_COLOR, *_BODY, "symbol(generic,1)"),
    _prop("their creature", *_EVERY_COLOR, *_BODY),
    _prop(
        "your spell", *_EVERY_COLOR, "type(instant)", "symbol(generic,1)", "spell(1,damage(self,opponent,3))"
    ),
    _prop("your land", "type(land)", "supertype(basic)", 'subtype(land,"Forest")'),
)
"""Sources and recipients that fit as many filters as can be."""


@dataclass(frozen=True)
class SampleEvent:
    verb: str
    subject: str
    theirs: bool = False
    """The opponent brings it about."""

    @property
    def is_new_case(self) -> bool:
        """Effects that commute on an earlier sample may not on this one, as they can tell tokens apart."""
        return "token" in self.subject

    def sizes(self) -> Iterator["SampleEvent"]:
        """The event; then one of size 1, which could be taken down to nothing, and one of an even size."""
        yield self
        for digit, words in ((" 1 ", r"a \1 counter"), (" 6 ", r"six \1 counters")):
            resized = re.sub(r"three (\S+) counters", words, self.subject.replace(" 3 ", digit))
            if resized != self.subject:
                yield replace(self, subject=resized)

    def scenario(self, stand_ins: Sequence[Card]) -> dict[str, Any]:
        """The event, on a board on which these cards are ours."""
        ours = [
            {"card": card.name, **({"attached_to": "your creature"} if card.values("subtype") else {})}
            for card in stand_ins
        ]
        actions: list[dict[str, Any]] = [{self.verb: self.subject}]
        if self.verb == "effect":
            actions[0]["source"] = "their creature" if self.theirs else "your creature"
            actions[0]["by"] = "an opponent" if self.theirs else "you"
        elif self.verb == "attack":
            actions = [{"attack": {self.subject: "an opponent"}}, {"advance": "combat_damage"}]
        players = {
            "you": {"battlefield": ["your creature", "your land", *ours]},
            "an opponent": {"battlefield": ["their creature"], "life": 99},
        }
        return {"players": players, "actions": actions}


def _effects(*sentences: str, theirs: bool = False) -> tuple[SampleEvent, ...]:
    return tuple(SampleEvent("effect", sentence, theirs) for sentence in sentences)


SAMPLE_EVENTS: dict[str, tuple[SampleEvent, ...]] = {
    "damage": (
        *_effects("This creature deals 3 damage to each opponent."),
        SampleEvent("cast", "your spell"),
        SampleEvent("attack", "your creature"),
        *_effects("This creature deals 3 damage to each creature you don't control."),
        *_effects("This creature deals 3 damage to each opponent.", theirs=True),
        *_effects("This creature deals 3 damage to each creature you don't control.", theirs=True),
    ),
    "counters": (
        *_effects("Put three +1/+1 counters on each creature you control."),
        *_effects("Put three -1/-1 counters on each creature you don't control."),
        *_effects("Put three -1/-1 counters on each creature you control."),
        *_effects("Each opponent gets three poison counters.", "You get {E}{E}{E}."),
    ),
    "tokens": (
        *_effects("Create three 1/1 white Soldier creature tokens."),
        *_effects("Create a Treasure token.", "Create a Food token.", "Create a Clue token."),
        *_effects("Create three 1/1 white Soldier creature tokens.", theirs=True),
    ),
    "gain_life": (*_effects("You gain 3 life."), *_effects("You gain 3 life.", theirs=True)),
    "lose_life": _effects("Each opponent loses 3 life.", "You lose 3 life."),
    "mana": (SampleEvent("tap_for_mana", "your land"),),
    "draw": (*_effects("Draw a card."), *_effects("Draw a card.", theirs=True)),
    "draws": (*_effects("Draw two cards."), *_effects("Draw two cards.", theirs=True)),
    "mill": _effects("Each opponent mills three cards.", "Mill three cards."),
    "move": _effects("Destroy each creature you don't control.", "Destroy each creature you control."),
    "enter": (
        SampleEvent("play", "your land"),
        SampleEvent("cast", "your new creature"),
        *_effects("Create a 1/1 white Soldier creature token.", theirs=True),
    ),
}
