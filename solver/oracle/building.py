"""Small helpers for building and rewriting terms."""

from collections.abc import Callable, Iterator
from typing import TypeGuard

from solver.terms import Compound, Term, joined, name_of

BATTLEFIELD: Term = ("zone", "battlefield")
CREATURE: Term = ("type", "creature")
OTHER: Term = ("non", "self")
ABILITIES = ("activated", "triggered", "static")


def parts_of(name: str, term: Term) -> list[Term]:
    """The operands of nested `and` or `or` terms."""
    if isinstance(term, tuple) and term[0] == name:
        return [part for operand in term[1:] for part in parts_of(name, operand)]
    return [term]


def all_of(*terms: Term | None) -> Term:
    """The flat conjunction of sets of things; None and `anything` add nothing to it."""
    parts = [part for term in terms if term not in (None, "anything") for part in parts_of("and", term or "")]
    return joined("and", list(dict.fromkeys(parts))) if parts else "anything"


def any_of(*terms: Term) -> Term:
    return joined("or", list(dict.fromkeys(part for term in terms for part in parts_of("or", term))))


def without(things: Term, *dropped: Term) -> Term:
    """The set of things without some of the qualities that it requires."""
    if isinstance(things, tuple) and things[0] == "or":
        return any_of(*(without(part, *dropped) for part in parts_of("or", things)))
    kept = [part for part in parts_of("and", things) if part not in dropped]
    return all_of(*(without(part, *dropped) if name_of(part) == "or" else part for part in kept))


def zoneless(things: Term) -> Term:
    """A description of permanents or spells, as qualities that hold in any zone."""
    return without(things, BATTLEFIELD, ("zone", "stack"))


def times(left: Term, right: Term) -> Term:
    if isinstance(left, int) and isinstance(right, int):
        return left * right
    if 0 in (left, right):
        return 0
    return right if left == 1 else left if right == 1 else ("product", left, right)


def own_subterms(term: Term) -> Iterator[Term]:
    """The term and everything inside it, but for the insides of the abilities that it grants."""
    yield term
    if isinstance(term, tuple) and term[0] not in ABILITIES:
        for argument in term[1:]:
            yield from own_subterms(argument)


def mentions(term: Term, *names: str) -> bool:
    """Whether a constant or compound of one of these names occurs, outside granted abilities."""
    return any(name_of(part) in names for part in own_subterms(term))


def rewrite(term: Term, change: Callable[[Term], Term | None]) -> Term:
    """Replaces each outermost subterm for which `change` gives a term. Granted abilities stay as they are."""
    changed = change(term)
    if changed is not None:
        return changed
    if isinstance(term, tuple) and term[0] not in ABILITIES:
        return (term[0], *(rewrite(argument, change) for argument in term[1:]))
    return term


def substitute(term: Term, old: Term, new: Term) -> Term:
    return rewrite(term, lambda part: new if part == old else None)


def sequence(*effects: Term | None) -> Term:
    """Effects one after another; None and `nothing` add nothing."""
    steps = [step for effect in effects if effect for step in parts_of("then", effect) if step != "nothing"]
    return joined("then", steps) if steps else "nothing"


def is_a(term: Term, *names: str) -> TypeGuard[Compound]:
    """Whether the term is a compound of one of these names."""
    return isinstance(term, tuple) and term[0] in names


def cards_in(zone: str, owner: Term) -> Term:
    return all_of("card", ("zone", zone), ("owned_by", owner))
