"""Finds the rules, and the groups of facts, that one step can use.

A rule is kept if it can fire and an output depends on it. Whether it can fire is decided on names
alone: for each key we track which constants and function names its atoms could hold.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from solver.engine.syntax import Atom, Key, Rule, name_bits

ANY_NAME = -1
_MADE_BY_FUNCTIONS = name_bits("big bag")


class _Names:
    """The names that the atoms under each key could hold."""

    def __init__(self) -> None:
        self.by_key: dict[Key, int] = {}
        self.by_predicate: dict[str, int] = {}

    def add(self, key: Key, names: int) -> bool:
        known = self.by_key.get(key)
        if known is not None and known | names == known:
            return False
        self.by_key[key] = (known or 0) | names
        self.by_predicate[key[0]] = self.by_predicate.get(key[0], 0) | names
        return True

    def matching(self, atom: Atom) -> int | None:
        """The names that atoms which match this one could hold, or None if none can match."""
        anywhere = self.by_predicate.get(atom.predicate)
        if anywhere is None:
            return None
        found = None
        for key, required in atom.forms:
            if key[1] is None:
                if anywhere & required == required:
                    return anywhere
                continue
            for names in (self.by_key.get(key), self.by_key.get((key[0], None))):
                if names is not None and names & required == required:
                    found = (found or 0) | names
        return found


def _fire(rule: Rule, names: _Names) -> list[str] | None:
    """Records what the rule could derive. Gives the predicates that grew, or None if it cannot fire."""
    held = []
    for atom in rule.needs:
        matched = names.matching(atom)
        if matched is None:
            return None
        held.append(matched)
    grown = []
    for head in rule.heads:
        carried = _MADE_BY_FUNCTIONS if "@" in rule.text else 0
        for variable in head.variables:
            possible, is_matched = ANY_NAME, False
            for atom, matched in zip(rule.needs, held, strict=True):
                if variable in atom.variables:
                    possible, is_matched = possible & matched, True
            carried |= possible if is_matched else _all_names(rule, names)
        for key, own in head.forms:
            if names.add(key, own | carried):
                grown.append(head.predicate)
    return grown


def _all_names(rule: Rule, names: _Names) -> int:
    everything = name_bits(rule.text)
    for atom in rule.reads:
        everything |= names.matching(atom) or 0
    return everything


def _overlaps(key: Key, tags: set[str | None]) -> bool:
    return key[1] in tags or None in tags or (key[1] is None and bool(tags))


@dataclass(eq=False)
class Slice:
    """Some rules, with the keys that they read."""

    rules: Sequence[Rule]
    outputs: frozenset[str]
    read_tags: Mapping[str, set[str | None]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.readers: dict[str, list[Rule]] = defaultdict(list)
        self.searches = any(rule.searches for rule in self.rules)
        self.tested_names = 0
        """The names on which it depends whether a rule can fire."""
        for rule in self.rules:
            for atom in rule.reads:
                self.readers[atom.predicate].append(rule)
                for _, names in atom.forms:
                    self.tested_names |= names

    def reads(self, key: Key) -> bool:
        tags = self.read_tags.get(key[0])
        return tags is not None and _overlaps(key, tags)

    def narrowed(self, given: Iterable[tuple[Key, int]]) -> "Slice":
        """The part of this slice that matters when the facts have these keys and names."""
        names = _Names()
        for key, bits in given:
            names.add(key, bits)
        return self._useful(self._live(names), names)

    def _live(self, names: _Names) -> set[Rule]:
        live, waiting = set(), dict.fromkeys(self.rules)
        while waiting:
            batch, waiting = waiting, {}
            for rule in batch:
                grown = _fire(rule, names)
                if grown is not None:
                    live.add(rule)
                    for predicate in grown:
                        waiting.update(dict.fromkeys(self.readers.get(predicate, ())))
        return live

    def _useful(self, live: set[Rule], names: _Names) -> "Slice":
        writers = defaultdict(list)
        for rule in live:
            for head in rule.heads:
                writers[head.predicate].append((head, rule))
        pending = [rule for output in self.outputs for _, rule in writers[output]]
        pending += [rule for rule in live if rule.searches and not rule.heads]
        kept, read_tags = set(pending), defaultdict[str, set[str | None]](set)
        while pending:
            for atom in pending.pop().reads:
                tags = read_tags[atom.predicate]
                if names.matching(atom) is None or all(key[1] in tags for key, _ in atom.forms):
                    continue
                tags.update(key[1] for key, _ in atom.forms)
                for head, writer in writers[atom.predicate]:
                    if writer not in kept and any(_overlaps(key, tags) for key, _ in head.forms):
                        kept.add(writer)
                        pending.append(writer)
        return Slice([rule for rule in self.rules if rule in kept], self.outputs, dict(read_tags))
