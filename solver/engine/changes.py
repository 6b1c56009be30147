"""Tasks, and the changes that the rules ask for as they carry one out (see vocabulary/machine.lp)."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any

from solver.engine.facts import NO_FACTS, Facts, Group, describe, grouped
from solver.engine.grounding import Answer
from solver.engine.rulebook import STORED
from solver.engine.syntax import Key, arguments
from solver.terms import Term, number, parse, show

_NOW: Key = ("now", "n")


class Task:
    """A `do` atom with the facts that only it sees, and those that it does not see."""

    __slots__ = ("_identity", "atom", "facts", "hidden", "keys", "name")

    def __init__(self, atom: str, given: Iterable[str] = (), hidden: Iterable[str] = ()) -> None:
        self.atom = atom
        self.name = describe(atom)[0][1]
        self.facts = Facts.of([atom, *given])
        self.hidden = grouped(hidden)
        self.keys = frozenset(self.facts.groups)
        self._identity = frozenset(self.facts.groups.values())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Task) and (self._identity, self.hidden) == (other._identity, other.hidden)

    def __hash__(self) -> int:
        return hash(self._identity)

    def given(self) -> list[str]:
        return [fact for fact in self.facts if fact != self.atom]

    def sees(self, facts: Facts) -> Facts:
        if self.hidden:
            known = facts.groups
            facts = facts.replacing(
                {key: known.get(key, NO_FACTS) - gone for key, gone in self.hidden.items()}
            )
        return facts.plus(self.facts)


def _rank(order: str) -> tuple[Any, ...]:
    """Sorts `3`, or `(3, Anything, ...)`, with numbers in their natural order."""
    term = parse(order)
    parts = term[1:] if isinstance(term, tuple) else (term,)
    return tuple((0, part, "") if isinstance(part, int) else (1, 0, show(part)) for part in parts)


class Change:
    """What one answer set says happens."""

    def __init__(self, answer: Answer, now: Group = NO_FACTS) -> None:
        said: dict[str, list[str]] = defaultdict(list)
        for atom in answer:
            said[atom.partition("(")[0]].append(atom)
        self._added = grouped(atom[4:-1] for atom in said.pop("add", ()))
        self._deleted = grouped(atom[4:-1] for atom in said.pop("del", ()))
        assert all(key[0] in STORED for key in self._added), {key[0] for key in self._added} - STORED
        self._clones = [arguments(atom) for atom in said.pop("clone", ())]
        self._forgotten = [arguments(atom) for atom in said.pop("forget", ())]
        self._adjusted = _adjustments(said.pop("adjust", ()))
        self.tasks = _tasks(said.pop("next", ()), said.pop("given", ()), said.pop("hidden", ()))
        self.reports = {name: sorted(atoms) for name, atoms in said.items()}
        """The other output atoms, by predicate."""
        for fact in now:
            if any(fact[4:-1] in atom for atom in answer):
                self._deleted[_NOW] = now
                self._added[_NOW] = frozenset([f"now(n({int(fact[6:-2]) + 1}))"])
        self._keys = {*self._added, *self._deleted, *self._adjusted}
        self._edits: dict[tuple[Key, Group], Group] = {}

    def reported(self, predicate: str) -> list[tuple[Term, ...]]:
        """The arguments of each such output atom."""
        return [tuple(map(parse, arguments(atom))) for atom in self.reports.get(predicate, ())]

    def applied(self, facts: Facts) -> Facts:
        groups, changed = facts.groups, {}
        for key in self._keys.union(groups) if self._clones or self._forgotten else self._keys:
            old = groups.get(key, NO_FACTS)
            new = self._edits.get((key, old))
            if new is None:
                new = self._edits[key, old] = self._edited(key, old)
            if new != old:
                changed[key] = new
        return facts.replacing(changed)

    def _edited(self, key: Key, group: Group) -> Group:
        facts = set(group)
        for old, new in self._clones:
            for fact in group:
                if old in fact and old in (parts := arguments(fact)):
                    facts.add(f"{key[0]}({','.join(new if part == old else part for part in parts)})")
        subjects = [about[-1] for about in self._forgotten if len(about) == 1 or about[0] == key[0]]
        if subjects:
            starts = tuple(f"{key[0]}({subject}{end}" for subject in subjects for end in ",)")
            facts = {fact for fact in facts if not fact.startswith(starts)}
        facts -= self._deleted.get(key, NO_FACTS)
        facts |= self._added.get(key, NO_FACTS)
        for (start, end), amount in self._adjusted.get(key, {}).items():
            for fact in [fact for fact in facts if fact.startswith(start)]:
                facts.remove(fact)
                amount += number(fact[len(start) : -len(end)])
            if amount or end != ")":
                facts.add(start + show(amount) + end)
        return group if facts == group else frozenset(facts)


def _adjustments(atoms: Iterable[str]) -> dict[Key, Counter[tuple[str, str]]]:
    """For each key: the text before and after a tally, and how much to add to it."""
    sums: dict[Key, Counter[tuple[str, str]]] = defaultdict(Counter)
    for atom in atoms:
        _, fact, amount = arguments(atom)
        start, _, end = fact.rpartition("tally")
        sums[describe(f"{start}0{end}")[0]][start, end] += number(amount)
    return sums


def _tasks(pushed: Iterable[str], given: Iterable[str], hidden: Iterable[str]) -> tuple[Task, ...]:
    facts: dict[tuple[str, str], list[str]] = defaultdict(list)
    for kind, atoms in (("given", given), ("hidden", hidden)):
        for order, fact in map(arguments, atoms):
            facts[kind, order].append(fact)
    ordered = sorted(map(arguments, pushed), key=lambda task: (_rank(task[0]), task[1]))
    return tuple(Task(atom, facts["given", order], facts["hidden", order]) for order, atom in ordered)
