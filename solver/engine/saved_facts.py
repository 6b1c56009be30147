"""The facts that no key of a scenario holds, filed under `stack`, `effects` and `history`."""

from collections import defaultdict

from solver.engine.state_facts import is_object, term_order
from solver.scenario import StackItem
from solver.scenario.faces import face_name
from solver.scenario.vocabulary import saved_keys
from solver.terms import Compound, Term, is_text, show, subterms, untext


def file_saved(facts: list[Compound]) -> tuple[tuple[StackItem, ...], tuple[str, ...], tuple[str, ...]]:
    """The stack (top first), the effects and the history."""
    keys = [saved_keys().get((fact[0], len(fact) - 1), "effects") for fact in facts]
    items: dict[Term, list[Compound]] = {
        fact[1]: []
        for fact, key in zip(facts, keys, strict=True)
        if key == "stack" or (fact[0], fact[-1]) == ("zone", "stack")
    }
    filed: dict[str, list[str]] = defaultdict(list)
    for fact, key in zip(facts, keys, strict=True):
        if fact[1] in items:
            items[fact[1]].append(fact)
        else:
            filed[key].append(show(fact))
    order = sorted(items, key=lambda item: (_height(items[item]), term_order(item)), reverse=True)
    stack = tuple(_stack_item(item, items[item]) for item in order)
    return stack, tuple(sorted(filed["effects"])), tuple(sorted(filed["history"]))


def _height(facts: list[Compound]) -> Compound:
    """What still waits to go on the stack counts as above it."""
    return next(((0, term_order(fact[2])) for fact in facts if fact[0] == "stacked"), (1,))


def _stack_item(item: Term, facts: list[Compound]) -> StackItem:
    controller, what = None, "ability"
    for fact in sorted(facts, key=term_order):
        match fact:
            case ("controller", _, ("p", name)) | ("bound", _, "you", ("p", name)):
                controller = untext(name)
            case ("face", _, face):
                what = face_name(face)
            case ("ability_on_stack", _, source, line, _):
                what = f"ability of {_label(source)}{_on_line(line)}"
            case ("waiting", _, source, line, _):
                what = f"waiting trigger of {_label(source)}{_on_line(line)}"
    label = _label(item) if is_object(item) else show(item)
    return StackItem(label, controller, what, tuple(sorted(map(show, facts))))


def _label(term: Term) -> str:
    return next((untext(str(part)) for part in subterms(term) if is_text(part)), show(term))


def _on_line(line: Term) -> str:
    return f", line {line}" if isinstance(line, int) and line > 0 else ""
