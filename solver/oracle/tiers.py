"""Lines that a permanent has only under a condition: Class levels, level-up bands and station bands."""

import re
from typing import NamedTuple

from solver.oracle.building import is_a, mentions
from solver.oracle.characteristics import PrintedFace
from solver.oracle.grammar import parse
from solver.oracle.lines import Line
from solver.terms import Term, joined, name_of, subterms, text


class Tier(NamedTuple):
    """The start of a band of lines."""

    condition: Term
    abilities: list[Term]  # that the heading itself stands for
    rest: str = ""  # an ability on the heading's line


def tier_begun_by(line: Line, face: PrintedFace, is_last_station: bool) -> Tier | None:
    if (found := re.fullmatch(r"(\S+): Level ([0-9])", line.text)) and (cost := parse("mana_cost", found[1])):
        level = int(found[2])
        costs = joined("and", [cost, "as_sorcery", ("only_if", ("level", level - 1))])
        return Tier(("level", level), [("activated", line.number, costs, ("set_level", level))])
    if found := re.fullmatch(r"LEVEL ([0-9]{1,3})(?:-([0-9]{1,3})|\+)", line.text):
        least = _counters("level", "ge", found[1])
        return Tier(("and", least, _counters("level", "le", found[2])) if found[2] else least, [])
    if found := re.fullmatch(r"([0-9]{1,3})\+ \| (.*)", line.text, re.DOTALL):
        condition = _counters("charge", "ge", found[1])
        size = f"{face.power}/{face.toughness}"
        if not is_last_station or face.power is None:
            return Tier(condition, [], found[2])
        return Tier(condition, sized(line.number, condition, size, ("add", ("type", "creature"))), found[2])
    return None


def sized(number: int, condition: Term, size: str, *more: Term) -> list[Term]:
    """A band's power and toughness box."""
    numbers = re.fullmatch(r"([0-9]{1,6})/([0-9]{1,6})", size)
    stats: list[Term] = (
        [("base", "power", int(numbers[1])), ("base", "toughness", int(numbers[2]))] if numbers else []
    )
    statics: list[Term] = [] if numbers else [("unmodelled", "stats", "self")]
    if more or stats:
        statics.append(("affect", "self", joined("and", [*more, *stats])))
    return [("static", number, ("while", condition, static)) for static in statics]


def had_while(condition: Term, number: int, abilities: list[Term]) -> list[Term]:
    """The abilities as ones that the permanent has only while the condition holds."""
    granted: list[Term] = []
    reaches: list[Term] = []
    for ability in abilities:
        if is_a(ability, "static") and mentions(ability[2], "unmodelled"):
            reaches.append(guarded(condition, ability[2]))
        else:
            granted.append(("add", ability))
    grants: list[Term] = [("while", condition, ("affect", "self", joined("and", granted)))] if granted else []
    if any(name_of(part) in ("in_zone", "anywhere") for part in subterms(("", *granted))):
        grants = [("anywhere", grant) for grant in grants]
    return [("static", number, static) for static in (*grants, *reaches)]


def guarded(condition: Term, static: Term) -> Term:
    if isinstance(static, tuple) and static[0] in ("anywhere", "in_zone"):
        return (*static[:-1], ("while", condition, static[-1]))
    return ("while", condition, static)


def _counters(kind: str, comparison: str, number: str) -> Term:
    return ("compare", ("counters_on", text(kind), "self"), comparison, int(number))
