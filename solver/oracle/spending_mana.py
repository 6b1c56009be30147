"""Spending mana as though it were another type, and doubling a pool."""

from solver.oracle.building import any_of
from solver.oracle.grammar import rule, table
from solver.oracle.lexicon import MANA_TYPES
from solver.oracle.restrictions import SUBJECT
from solver.terms import Term, joined

_ANY_TYPE = any_of("any_color", "c")

table("spent_as", {"mana of any color": "any_color", "mana of any type": _ANY_TYPE})
rule("spent_as", "<color> mana")(lambda color: color)
table("use", {"to pay the activation costs of ~ 's abilities": ("abilities", "self")})
rule("player_rule", "may|can spend mana of any type <spending>")(
    lambda use: ("spend_as", SUBJECT, _ANY_TYPE, _ANY_TYPE, use)
)


@rule("player_rule", "may spend [<color>] mana as though it were <spent_as> [<spending>]")
def _as_though(color: Term | None, types: Term, use: Term | None) -> Term | None:
    if (color, types, use) == (None, "any_color", None):
        return None
    return ("spend_as", SUBJECT, color or _ANY_TYPE, types, use or "any_cost")


@rule(
    "player_rule",
    "may spend <color> mana as though it were mana of any color . "
    "you may spend other mana only as though it were colorless mana",
)
def _one_color_only(color: Term) -> Term:
    others = any_of(*(kind for kind in MANA_TYPES if kind != color))
    return (
        "and",
        ("spend_as", SUBJECT, color, "any_color", "any_cost"),
        ("spend_as_colorless", SUBJECT, others),
    )


rule("effect", "double the amount of each type of unspent mana you have")(
    lambda: ("add_mana", "you", joined("and", [("one_type", kind, ("unspent", kind)) for kind in MANA_TYPES]))
)
