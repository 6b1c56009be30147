"""Tokens: what they are made as, how many, and how they arrive."""

from collections.abc import Sequence
from typing import NamedTuple

from solver.oracle.building import CREATURE, is_a, parts_of, times
from solver.oracle.chains import either_of, picking
from solver.oracle.grammar import alias, rule, series, table
from solver.terms import Term, joined, text, untext

_ARTIFACTS = "Blood Clue Food Gold Incubator Junk Lander Map Mutagen Powerstone Treasure Vibranium"
_ROLES = ("Cursed", "Monster", "Royal", "Sorcerer", "Virtuous", "Wicked", "Young Hero")
PREDEFINED = (*_ARTIFACTS.split(), "Shard", "Walker", *(f"{role} Role" for role in _ROLES))


class Tokens(NamedTuple):
    amount: Term
    token: Term
    arrival: Term


def arriving(*ways: Term | None) -> Term:
    parts = [part for way in ways if way not in (None, "plainly") for part in parts_of("and", way or "")]
    return joined("and", parts) if parts else "plainly"


table("token_colors", {"colorless": ()})
rule("token_colors", "<color>")(lambda color: (color,))
series("token_colors", "color", "and")
rule("grants", "<granted>")(lambda only: (only,))
series("grants", "granted", "and")
rule("grants", "<granted> , <granted>")(lambda one, other: (one, other))


@rule("token_body", "[<supertype>] [<size>] <token_colors> [<supertype>] <type_words>")
def _body(
    before: str | None,
    size: Sequence[Term] | None,
    colors: Sequence[str],
    after: str | None,
    types: Sequence[Term],
) -> tuple[Term, ...] | None:
    if not all(is_a(part, "type", "subtype") for part in types):
        return None
    return (
        *(("supertype", name) for name in (before, after) if name),
        *(("color", color) for color in colors),
        *types,
        *((("power", size[0]), ("toughness", size[1])) if size else ()),
    )


def made_as(body: Sequence[Term], name: Term | None, grants: Sequence[Term] | None) -> Term | None:
    """The token with these characteristics; without a name of its own, it is named by its subtypes."""
    subtypes = " ".join(untext(part[2]) for part in body if is_a(part, "subtype"))
    if not any(is_a(part, "type") for part in body):
        return None
    abilities = [part for grant in grants or () for part in parts_of("and", grant)]
    if CREATURE in body and not any(is_a(part, "power") for part in body):
        if not any(is_a(part, "static") and is_a(part[2], "defining") for part in abilities):
            return None
        body = [*body, ("power", 0), ("toughness", 0)]
    sized = [part[1] for part in body if is_a(part, "power", "toughness")]
    if "x" in sized:
        body = [(part[0], 0) if is_a(part, "power", "toughness") else part for part in body]
    token = ("token", joined("and", [("name", name or text(subtypes or "Token")), *body, *abilities]))
    return ("sized", *sized, token) if "x" in sized else token


rule("token", "<token_body> token* [named <proper_name>] [with <grants>]")(made_as)
rule("token", "<token_body> token* with <grants> named <proper_name>")(
    lambda body, grants, name: made_as(body, name, grants)
)
table("token", {f"{name.lower()} token*": ("predefined", text(name)) for name in PREDEFINED})
rule("token", "token* that 's|are (a copy | copies) of (<reference> | <one_target>) [[,] <exceptions>]")(
    lambda one, other, exceptions: ("copy_of", one or other, exceptions or "none")
)

table("token_arrival", {"that 's|are tapped and attacking": arriving("tapped", ("attacking", "?defender"))})
table("token_arrival", {"that 's|are attacking": ("attacking", "?defender")})
rule("token_arrival", "that 's|are tapped and attacking <player>")(
    lambda who: arriving("tapped", ("attacking", who))
)
rule("token_arrival", "that 's|are tapped and attacking <player> or a planeswalker they control")(
    lambda who: arriving(
        "tapped",
        (
            "attacking",
            (
                "or",
                who,
                joined("and", [("zone", "battlefield"), ("type", "planeswalker"), ("controlled_by", who)]),
            ),
        ),
    )
)
table(
    "token_state",
    {"tapped": "tapped", "tapped and attacking": arriving("tapped", ("attacking", "?defender"))},
)


@rule("token_phrase", "<count> [<token_state>] <token> [<token_arrival>] [for each <per>]")
def _tokens(
    amount: Term, state: Term | None, token: Term, arrival: Term | None, factor: Term | None
) -> Tokens:
    return Tokens(times(amount, factor or 1), token, arriving(state, arrival))


@rule("token_phrase", "a number of [<token_state>] <token> [<token_arrival>] equal to <amount>")
def _number_of(state: Term | None, token: Term, arrival: Term | None, amount: Term) -> Tokens:
    return Tokens(amount, token, arriving(state, arrival))


@rule("token_phrase", "<proper_name> , a [<token_state>] <token_body> token [with <grants>]")
def _legend(
    name: Term, state: Term | None, body: Sequence[Term], grants: Sequence[Term] | None
) -> Tokens | None:
    token = made_as(body, name, grants)
    return None if token is None else Tokens(1, token, arriving(state))


rule("creation", "<token_phrase>")(lambda tokens: ("create", "?who", *tokens))
series("creations", "creation", "and")
series("creation_options", "creation", "or")
alias("verb", "create* <creation>")
rule("verb", "create* <creations>")(lambda parts: joined("together", parts))


rule("verb", "create* [your choice of] <creation_options>")(lambda options: either_of("?who", options))
rule("verb", "create* <count> of those tokens")(
    lambda amount: ("create", "?who", amount, "?same_token", "?same_arrival")
)
rule("continuation", "(it | the|that token | they | those tokens) has|have <grants>")(
    lambda grants: ("?token_has", *grants)
)


@rule("verb", "create* <count> token* that 's|are (a copy | copies) of <@> <indefinite> [[,] <exceptions>]")
def _copy_of_chosen(amount: Term, at: int, things: Term, exceptions: Term | None) -> Term:
    copy = ("copy_of", "?it", exceptions or "none")
    return picking(at, "?who", ("exactly", 1), things, ("create", "?who", amount, copy, "plainly"))


rule("token_arrival", "attached to (<reference> | <one_target>)")(
    lambda one, other: ("attached_to", one or other)
)


@rule("token", "<token_body> token* . it has <grants>")
def _defined_later(body: Sequence[Term], grants: Sequence[Term]) -> Term | None:
    """A creature token whose next sentence gives it its power and toughness."""
    return None if made_as(body, None, None) else made_as(body, None, grants)
