"""State facts sorted by the object that they describe, without those that nothing needs."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from solver.terms import Compound, Term, parse


class Fact(NamedTuple):
    term: Compound
    subject: Compound | None  # the first argument, if that is an object
    mentions: tuple[Compound, ...]  # the objects anywhere else in it


class StateFacts:
    def __init__(self, facts: Iterable[str]) -> None:
        self.general: list[Fact] = []
        about: dict[Compound, list[Fact]] = defaultdict(list)
        self.zones: dict[Compound, str] = {}
        for fact in map(_analysed, facts):
            if fact.subject is None:
                self.general.append(fact)
                continue
            about[fact.subject].append(fact)
            if fact.term[0] == "zone":
                self.zones[fact.subject] = fact.term[2]

        # The live objects, and the dead ones that a kept fact mentions.
        self.about: dict[Compound, list[Fact]] = {}
        self.mentioned_by: dict[Compound, list[Fact]] = defaultdict(list)
        unseen = list(self.zones)
        self._note_mentions(self.general, unseen)
        while unseen:
            subject = unseen.pop()
            if subject not in self.about:
                kept = [
                    fact for fact in about.get(subject, ()) if not (fact.mentions and self._dangles(fact))
                ]
                self.about[subject] = kept
                self._note_mentions(kept, unseen)

    def _note_mentions(self, facts: list[Fact], unseen: list[Compound]) -> None:
        for fact in facts:
            for other in fact.mentions:
                self.mentioned_by[other].append(fact)
                unseen.append(other)

    def _dangles(self, fact: Fact) -> bool:
        is_link = fact.term[0] in ("attached", "exiled_with")
        return is_link and fact.subject in self.zones and fact.mentions[0] not in self.zones

    def value(self, subject: Compound, predicate: str, default: Any = None) -> Any:
        """The last argument of the object's fact with this predicate."""
        for fact in self.about[subject]:
            if fact.term[0] == predicate:
                return fact.term[-1]
        return default


@lru_cache(maxsize=1 << 16)
def _analysed(source: str) -> Fact:
    term = parse(source)
    if not isinstance(term, tuple):
        raise ValueError(f"{source} is not a fact of a position")
    subject = term[1] if is_object(term[1]) else None
    return Fact(term, subject, tuple(_objects_in(term[2:] if subject else term[1:])))


def is_object(term: Term) -> bool:
    return isinstance(term, tuple) and len(term) == 3 and term[0] == "o"


def _objects_in(terms: Compound) -> list[Compound]:
    found = []
    for term in terms:
        if isinstance(term, tuple):
            found += [term] if is_object(term) else _objects_in(term[1:])
    return found


@lru_cache(maxsize=1 << 14)
def term_order(term: Term) -> Compound:
    """A sort key: numbers, then constants and strings, then compounds."""
    if isinstance(term, tuple):
        return (2, term[0], *map(term_order, term[1:]))
    return (0, term) if isinstance(term, int) else (1, term)
