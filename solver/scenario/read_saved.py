"""Reading the terms that a saved state holds. Each is parsed and printed anew before clingo sees it."""

import re
from itertools import accumulate
from typing import Any

from solver.cards import CardPool
from solver.limits import MAX_FACT_LENGTH, MAX_SAVED_FACTS, MAX_TERM_NESTING
from solver.scenario.faces import is_face, mentioned_cards
from solver.scenario.model import StackItem
from solver.scenario.place import Place
from solver.scenario.saved_shapes import fault_in
from solver.scenario.spelling import Names, quoted, suggestion
from solver.scenario.values import read_fields, read_list, read_text
from solver.scenario.vocabulary import savable_predicates
from solver.terms import STRING, Term, is_text, parse, show, subterms, untext

STACK_KEYS = Names(("id", "controller", "what", "facts"))


def read_term(value: Any, place: Place, pool: CardPool) -> Term:
    source = read_text(value, place, MAX_FACT_LENGTH)
    outline = re.sub(STRING, '""', source)
    depths = accumulate(1 if bracket == "(" else -1 for bracket in re.findall("[()]", outline))
    if max(depths, default=0) > MAX_TERM_NESTING:
        raise place.too_many(MAX_TERM_NESTING, "levels in a term")
    try:
        if re.search(r"\bnot\(|[0-9]{10}", outline):
            raise ValueError(source)
        term = parse(source)
    except ValueError:
        raise place.error(f"{quoted(source)} is not a term as a saved state writes them") from None
    for name in mentioned_cards(show(term)):
        found = pool.find(name)
        if found is None or found[0].name != name:
            nearest = found[0].name if found else pool.nearest(name)
            raise place.error(f"unknown card {quoted(name)}{suggestion(nearest)}")
    return term


def read_face(value: Any, place: Place, pool: CardPool) -> Term:
    face = read_term(value, place, pool)
    if not is_face(face) or fault_in(("face", ("o", '""', 0), face)):
        raise place.error(f"{quoted(show(face))} does not define a card or token")
    return face


def read_facts(value: Any, place: Place, pool: CardPool, players: Names) -> tuple[str, ...]:
    items = read_list(value, place)
    if len(items) > MAX_SAVED_FACTS:
        raise place.too_many(MAX_SAVED_FACTS, "saved facts")
    return tuple(sorted({_read_fact(item, at, pool, players) for item, at in items}))


def _read_fact(value: Any, place: Place, pool: CardPool, players: Names) -> str:
    fact = read_term(value, place, pool)
    if not isinstance(fact, tuple) or (fact[0], len(fact) - 1) not in savable_predicates():
        written = f"{fact[0]}/{len(fact) - 1}" if isinstance(fact, tuple) else show(fact)
        known = Names(sorted(f"{name}/{arity}" for name, arity in savable_predicates()))
        raise place.error(f"{quoted(written)} is not a kind of saved fact{known.hint(written)}")
    if fault := fault_in(fact):
        raise place.error(f"{quoted(show(fact))} is not a fact that a saved state holds: {fault}")
    if fact[0] == "zone" and fact[2] != "stack":
        raise place.error("a saved fact can put an object on the stack only; list others in their zones")
    for part in subterms(fact):
        match part:
            case ("p", str(name)) if is_text(name) and untext(name) not in players.names:
                raise place.error(f"unknown player {quoted(untext(name))}{players.hint(untext(name))}")
    return show(fact)


def read_stack(value: Any, place: Place, pool: CardPool, players: Names) -> tuple[StackItem, ...]:
    stack = []
    for entry, at in read_list(value, place):
        fields = read_fields(entry, at, STACK_KEYS) if isinstance(entry, dict) else {}
        facts = read_facts(*fields.pop("facts", (None, at)), pool, players)
        if not facts:
            raise at.error(
                "a stack entry needs its saved facts; to respond to a spell, cast it with hold: true"
            )
        predicates = {fact.partition("(")[0] for fact in facts}
        if "zone" in predicates and not {"face", "owner"} <= predicates:
            raise at.error("a spell on the stack needs its face and owner facts")
        bound = {term[2] for term in map(parse, facts) if isinstance(term, tuple) and term[0] == "bound"}
        is_ability = "waiting" in predicates or {"stacked", "ability_on_stack"} <= predicates
        if "zone" not in predicates and not (is_ability and {"you", "self"} <= bound):
            raise at.error(
                "an ability on the stack needs the facts that give its text, source and controller"
            )
        labels = {key: read_text(*field) for key, field in fields.items() if field[0] is not None}
        stack.append(StackItem(labels.get("id", ""), labels.get("controller"), labels.get("what", ""), facts))
    return tuple(stack)


def spell_ids(stack: tuple[StackItem, ...]) -> list[str]:
    """The ids of the objects on the stack."""
    ids = []
    for item in stack:
        for fact in item.facts:
            match parse(fact):
                case ("zone", ("o", str(label), _), _) if is_text(label):
                    ids.append(untext(label))
    return ids
