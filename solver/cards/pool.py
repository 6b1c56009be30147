"""The cards that a scenario can name."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from solver.cards.card import Card
from solver.cards.index import SHIPPED, Index
from solver.cards.names import name_key

_LEAST_LIKENESS = 70  # percent


class CardPool:
    """An index file, and perhaps some cards of a scenario's own, which win over it."""

    def __init__(self, path: Path = SHIPPED, own: Iterable[Card] = ()) -> None:
        self.path = path
        self.own = tuple(own)
        self._own_cards = {name_key(card.name): (card, 0) for card in self.own}
        self._own_faces = {
            name_key(name): (card, face) for card in self.own for face, name in enumerate(card.face_names)
        }

    def find(self, name: str) -> tuple[Card, int] | None:
        """The card of this name, and which of its faces the name means."""
        if self.own:
            key = name_key(name)
            if found := self._own_cards.get(key) or self._own_faces.get(key):
                return found
        return _find(self.path, name)

    def nearest(self, name: str) -> str | None:
        """The name that this one most likely misspells."""
        from rapidfuzz import fuzz, process

        key, names = name_key(name), {name_key(known): known for known in self.names()}
        titled = (known for known_key, known in names.items() if known_key.startswith(key + ", "))
        if full_name := next(titled, None):
            return full_name
        best = process.extractOne(key, list(names), scorer=fuzz.ratio, score_cutoff=_LEAST_LIKENESS)
        return names[best[0]] if best else None

    def names(self) -> list[str]:
        """Every name that `find` knows: of whole cards, and of faces."""
        own = (name for card in self.own for name in (card.name, *card.face_names))
        return list(dict.fromkeys((*own, *_names(self.path))))

    def cards(self) -> Iterator[Card]:
        yield from self.own
        yield from _index(self.path).cards()

    def with_own(self, records: Iterable[Mapping[str, Any]]) -> "CardPool":
        """This pool and these cards, given in Scryfall's field names. Raises InputError for a bad one."""
        records = list(records)
        if not records:
            return self
        from solver.cards.records import compile_own

        return CardPool(self.path, (*self.own, *map(compile_own, records)))


@cache
def default_pool() -> CardPool:
    return CardPool()


@cache
def _index(path: Path) -> Index:
    return Index(path)


@cache
def _names(path: Path) -> tuple[str, ...]:
    return tuple(_index(path).names())


@lru_cache(maxsize=1 << 13)
def _find(path: Path, name: str) -> tuple[Card, int] | None:
    return _index(path).find(name)
