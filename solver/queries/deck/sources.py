"""Each color's sources, as rules_asp/decks/reading/sources.lp finds them."""

from collections import defaultdict
from dataclasses import dataclass

from solver.queries.deck.reading import Reading
from solver.terms import Compound, Term, is_text, subterms, untext

_NAMED_BY_A_TERM = ("type", "supertype", "subtype", "with_counter")


@dataclass(frozen=True)
class Source:
    name: str
    copies: int
    is_land: bool
    depends_on: tuple[str, ...]
    """Empty if tapping it is enough."""

    @property
    def group(self) -> str:
        if not self.is_land:
            return "nonland"
        return "conditional" if self.depends_on else "lands"


def color_sources(deck: Reading) -> dict[str, tuple[Source, ...]]:
    """For each type of mana that a spell of the deck names, by its letter in WUBRGC."""
    hinges = defaultdict(list)
    for face, kind, route, what in deck.said["hinges_on"]:
        hinges[face, kind, route].append(_phrase(what))
    routes: dict[Term, dict[str, list[tuple[bool, list[str], Compound]]]] = defaultdict(
        lambda: defaultdict(list)
    )
    for face, kind, route in deck.said["supplies"]:
        routes[kind][untext(face[1])].append((face in deck.land_faces, hinges[face, kind, route], face))
    found = {}
    for kind in (kind for kind in "wubrgc" if (kind,) in deck.said["named_type"]):
        sources = []
        for name, ways in sorted(routes[kind].items()):
            is_land, needs, face = min(ways, key=lambda way: (not way[0], len(way[1]), way[1]))
            sources.append(Source(deck.name(face), deck.copies[name], is_land, tuple(needs)))
        found[kind.upper()] = tuple(sources)
    return found


def _phrase(what: Term) -> str:
    if isinstance(what, str):
        return untext(what)
    assert isinstance(what, tuple)
    names = (
        part[-1] for part in subterms(what[2]) if isinstance(part, tuple) and part[0] in _NAMED_BY_A_TERM
    )
    words = dict.fromkeys(untext(name) if is_text(name) else str(name) for name in names)
    return untext(what[1]) + (f" ({', '.join(words)})" if words else "")
