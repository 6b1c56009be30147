"""Sentences that add a rule to the one before them: rounding, repeats, excess damage and exile instead."""

from solver.oracle.building import BATTLEFIELD, all_of, is_a, mentions, substitute
from solver.oracle.grammar import rule, table
from solver.terms import Term

# A half whose rounding is given later.
rule("count", "half <count>")(lambda amount: ("half", "?rounding", amount))
rule("amount", "half <measure>")(lambda amount: ("half", "?rounding", amount))
table("life", {"half your|their life": ("half", "?rounding", ("life_of", "?who"))})
table("continuation", {f"round {way} each time": ("?rounded", way) for way in ("up", "down")})
rule("sentence", "<defined> , <rounding>")(
    lambda effect, way: substitute(effect, "?rounding", way) if mentions(effect, "?rounding") else None
)

rule("sentence", "repeat the following process <count> times . <defined>")(
    lambda amount, effect: ("repeatedly", amount, effect)
)


@rule("last_effect", "<effect> x times")
def _x_times(effect: Term) -> Term:
    return ("repeatedly", "x", effect)


table("excess_rider", {"excess damage is dealt to that creature's controller instead": True})
rule("continuation", "<excess_rider>")(lambda _: ("?excess", "anything"))
rule("continuation", "if the creature you control has <keyword> , <excess_rider>")(
    lambda keyword, _: ("?excess", ("keyword", keyword))
)


def with_excess(damage: Term, quality: Term) -> Term | None:
    """What is beyond lethal damage goes to the creature's controller, if the source is like this (120.4a)."""
    if not is_a(damage, "damage") or not is_a(damage[2], "?target"):
        return None
    return ("?spills", damage, quality)


@rule(
    "continuation",
    "if <reference> would leave the battlefield , exile it instead of putting it anywhere else",
)
def _exiled_as_it_leaves(permanent: Term) -> Term:
    leaving = ("on", "move", "anything", permanent, ("from", "battlefield"))
    while_there = ("as_long_as", ("some", all_of(permanent, BATTLEFIELD)))
    return ("?regardless", ("lasting", while_there, ("replace", leaving, ("go_to", "exile"))))


table(
    "continuation",
    {"if that spell would be put into a|your|their graveyard , exile it instead": ("?exiled_after",)},
)


def exiled_after(cast: Term) -> Term | None:
    """The casting of a target card, whose spell is then exiled in place of going to a graveyard."""
    if not is_a(cast, "cast_free", "cast_now") or not is_a(cast[1], "?target"):
        return None
    dying = ("on", "move", "anything", "each", ("to", "graveyard"))
    lasting = (
        "lasting",
        ("as_long_as", ("some", all_of("each", ("zone", "stack")))),
        ("replace", dying, ("go_to", "exile")),
    )
    return ("then", cast, ("for_each", all_of(("became", cast[1]), ("zone", "stack")), lasting))
