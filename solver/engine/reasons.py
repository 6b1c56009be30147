"""Turns the `because` atoms of rules_asp/reasons into sentences."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from solver.engine.wording import Wording
from solver.numerals import counted, readable
from solver.scenario.counters import counter_name
from solver.scenario.model import MANA_TYPES
from solver.terms import Compound, Term, name_of, subterms, untext

_LONGEST_LIST = 6


class Reason(NamedTuple):
    """One step of an explanation."""

    text: str
    rule: str
    """Its number in the Comprehensive Rules."""
    card: str | None
    """The first card that it names."""

    def __str__(self) -> str:
        return f"{self.text} ({self.rule})"


class Because(NamedTuple):
    """The arguments of a `because` atom."""

    key: Term
    rule: Term
    template: Term
    arguments: Term

    @property
    def is_silent(self) -> bool:
        return self.template == '""'


def _listed(names: Sequence[str], conjunction: str = "and") -> str:
    """`A, B and C`; a long list ends in `and 7 more`, and names with commas get semicolons."""
    if len(names) > _LONGEST_LIST:
        names = [*names[: _LONGEST_LIST - 1], f"{len(names) - _LONGEST_LIST + 1} more"]
    if any("," in name for name in names[:-1]) and len(names) > 2:
        return f"{'; '.join(names[:-1])}; {conjunction} {names[-1]}"
    return f" {conjunction} ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def sentences(atoms: Iterable[Because], wording: Wording) -> list[Reason]:
    """A reason for each atom, in order. Those that differ only in their `each` become one."""
    lists: dict[tuple[Term, Term, Term], dict[Term, None]] = {}
    for atom in atoms:
        if not atom.is_silent:
            members = lists.setdefault((atom.rule, atom.template, _blanked(atom.arguments)), {})
            for term in subterms(atom.arguments):
                if isinstance(term, tuple) and term[0] == "each":
                    members[term[1]] = None
    return [
        _Sentence(wording, list(members)).reason(rule, template, arguments)
        for (rule, template, arguments), members in lists.items()
    ]


def in_order(atoms: Iterable[Because], wording: Wording) -> list[Reason]:
    """The sentences of one step, whose keys are their places."""
    return sentences(sorted(atoms, key=lambda atom: str(atom.key)), wording)


def _blanked(term: Term) -> Term:
    if not isinstance(term, tuple) or term[0] not in ("", "say", "each"):
        return term
    return ("each",) if term[0] == "each" else (term[0], *map(_blanked, term[1:]))


class _Sentence:
    def __init__(self, wording: Wording, members: list[Term]) -> None:
        self._wording, self._members = wording, members
        self._cards: list[str] = []

    def reason(self, rule: Term, template: Term, arguments: Term) -> Reason:
        text = self._words(("say", template, arguments))
        return Reason(text, untext(str(rule)), next(iter(self._cards), None))

    def _words(self, term: Term) -> str:
        match term:
            case ("say", str(template), ("", *arguments)):
                return untext(template).format(*map(self._words, arguments))
            case ("each",):
                return _listed([self._words(member) for member in self._members])
            case ("verb", one, many):
                return self._words(one if len(self._members) == 1 else many)
            case ("plain", str(constant)):
                return constant.replace("_", " ")
            case ("times", int(times)):
                return "" if times == 1 else f" (× {readable(times)})"
            case ("cost", "generic", int(amount)):
                return f"{{{readable(amount)}}}"
            case ("cost", symbol, amount):
                return self._words(("mana", ("bag", ("", symbol, amount))))
            case ("any_of", ("bag", *parts)):
                return _listed([self._words(("mana", ("bag", part))) for part in _by_type(parts)], "or")
            case ("mana", ("bag", *parts)):
                return self._wording.name(("mana", ("bag", *_by_type(parts))))
            case ("counters", ("bag", *parts)):
                return _listed([counted(n, f"{counter_name(kind)} counter") for _, kind, n in parts])
            case ("tokens", ("bag", *parts)):
                return _listed([counted(n, f"{self._wording.name(kind)} token") for _, kind, n in parts])
            case ("o", *_):
                self._cards.append(self._wording.card(term))
            case int():
                return readable(term)
        return self._wording.name(term)


def _by_type(parts: Iterable[Compound]) -> list[Compound]:
    return sorted(parts, key=lambda part: MANA_TYPES.find(name_of(part[1]).upper()))
