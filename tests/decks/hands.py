"""Asks whether one hand of lands pays for a spell: by the deck's rules, and by really playing the lands."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

import solver
from solver.cards import default_pool
from solver.decks import Decklist
from solver.queries.deck.judging import Judge
from solver.queries.deck.reading import Reading
from solver.queries.pay import Payer
from solver.scenario import FrozenMap, Thing
from solver.terms import text

Drawn = Sequence[tuple[str, int]]
"""Each land, and the turn by which it was drawn."""


def full_name(name: str) -> str:
    return default_pool().find(name)[0].name


def reading(names: Sequence[str], commanders: Sequence[str] = ()) -> Reading:
    return Reading(Decklist(FrozenMap(Counter(map(full_name, names))), tuple(commanders)), default_pool())


def kind_of(deck: Reading, name: str) -> int:
    return next(number for number, kind in enumerate(deck.kinds) if full_name(name) in kind.names)


def judged(
    drawn: Drawn,
    spells: Sequence[str],
    turn: int,
    library: Sequence[str] = (),
    commanders: Sequence[str] = (),
    across: Sequence[str] = (),
) -> list[tuple[bool, bool]]:
    """For each spell, the low and the high verdict."""
    deck = reading([*(name for name, _ in drawn), *library, *spells], commanders)
    opponent = reading(across) if across else None
    judge = Judge(deck, opponent, turn, [deck.traits["card", text(full_name(spell))] for spell in spells])
    hand = tuple(sorted((kind_of(deck, name), when) for name, when in drawn))
    return judge.pays(hand, tuple(sorted(kind_of(opponent, name) for name in across)))


def played_out(drawn: Drawn, spells: Sequence[str], turn: int, library: Sequence[str] = ()) -> list[bool]:
    """Tries every land play and fetch of every turn through `outcomes`, and then `pay`."""
    states: set[State] = {((), (), tuple(sorted(library)))}
    for now in range(1, turn + 1):
        arrivals = [name for name, when in drawn if when == now]
        starts = {(_untapped(lands), tuple(sorted((*hand, *arrivals))), rest) for lands, hand, rest in states}
        states = {after for start in starts for after in _turns(start)}
    return [any(_pays(lands, spell) for lands, _, _ in states) for spell in spells]


Land = tuple[str, bool, bool, tuple[str, ...], tuple[tuple[str, int], ...]]
"""Its name, whether it is tapped and has its back face up, what was chosen for it, and its counters."""
State = tuple[tuple[Land, ...], tuple[str, ...], tuple[str, ...]]
"""The battlefield, the hand and the library."""


def _untapped(lands: tuple[Land, ...]) -> tuple[Land, ...]:
    return tuple(sorted((name, False, *rest) for name, _, *rest in lands))


def _land(thing: Thing) -> Land:
    return thing.name, thing.tapped, thing.transformed, thing.chosen, tuple((thing.counters or {}).items())


def _board(state: State, *actions: dict[str, Any]) -> solver.Board:
    lands, hand, library = state
    battlefield = [
        {
            "card": name,
            "id": f"land {at}",
            "tapped": tapped,
            "transformed": back,
            "chosen": list(chosen),
            "counters": dict(counters),
        }
        for at, (name, tapped, back, chosen, counters) in enumerate(lands)
    ]
    held = [{"card": name, "id": f"card {at}"} for at, name in enumerate(hand)]
    player = {"battlefield": battlefield, "hand": held, "library": list(library)}
    return solver.from_mapping({"players": {"Alice": player, "Bob": {}}, "actions": list(actions)})


@cache
def _after(state: State, verb: str, subject: str) -> list[State]:
    players = [outcome.state.players["Alice"] for outcome in _board(state, {verb: subject}).outcomes()]
    return [
        (
            tuple(sorted(map(_land, player.battlefield))),
            tuple(sorted(card.name for card in player.hand)),
            tuple(sorted(card.name for card in player.library)),
        )
        for player in players
    ]


def _fetched(state: State) -> Iterator[State]:
    yield state
    for at, (name, tapped, *_) in enumerate(state[0]):
        if not tapped and "search(" in "".join(default_pool().find(name)[0].facts):
            for after in _after(state, "activate", f"land {at}"):
                yield from _fetched(after)


def _turns(start: State) -> Iterator[State]:
    for state in _fetched(start):
        yield state
        for at in map(state[1].index, set(state[1])):
            for after in _after(state, "play", f"card {at}"):
                yield from _fetched(after)


@cache
def _payer(lands: tuple[Land, ...]) -> Payer:
    board = _board((lands, (), ()))
    return Payer(board.scenario, board.settings)


def _pays(lands: tuple[Land, ...], spell: str) -> bool:
    return _payer(lands).can_pay(spell)
