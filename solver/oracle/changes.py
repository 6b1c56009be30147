"""What a replacement effect does, in the wordings that adjust an event rather than swap it for effects.

Each value is a `Change`, which is right only for events of its kind.
"""

from collections.abc import Callable
from typing import NamedTuple

from solver.oracle.grammar import alias, rule, table
from solver.oracle.lexicon import COLORS
from solver.terms import Term, joined


class Change(NamedTuple):
    kind: str
    term: Term
    recipient: Term | None = None  # named again, so that it must be the event's own


def _for(kind: str) -> Callable[..., Change]:
    return lambda term, recipient=None: Change(kind, term, recipient)


table("factor", {"(double | twice)": 2, "triple": 3})
alias("factor", "<numeral> times")
rule("adjustment", "plus <addend>")(lambda amount: ("plus", amount))
rule("adjustment", "minus <addend>")(lambda amount: ("minus", amount))
alias("addend", "<numeral>", "an amount of damage equal to <amount>")
table("addend", {"x": "x"})
rule("that_many", "<factor> that many|much")(lambda factor: ("times", factor))
alias("that_many", "that many|much <adjustment>")

# Damage.
table(
    "same_recipient",
    {"to (it | them | that (permanent|player|creature|opponent) [or permanent|player])": "subject"},
)
table("same_recipient", {"to you": "you", "to ~": "self", "to equipped|enchanted creature": "host"})
rule("new_damage", "<factor> that [much] damage")(lambda factor: ("times", factor))
alias("new_damage", "that much damage <adjustment>")
rule("new_damage", "half that damage , <rounding> ,")(lambda rounding: ("halve", rounding))
rule("new_damage", "<numeral> damage", "damage equal to <measure>")(lambda amount: ("set_to", amount))
rule(
    "change",
    "(it | that source | that creature | that spell) deals <new_damage> [<same_recipient>] instead",
    "instead (it | that source) deals <new_damage> [<same_recipient>]",
)(_for("damage"))
rule(
    "change",
    "(that damage is dealt | (it | that source) deals that damage) to <redirected> instead",
)(lambda things: Change("damage", ("redirect", things)))
rule(
    "change",
    "that damage is dealt to that source's controller instead",
    "it deals that damage to its controller instead",
)(lambda: Change("damage", ("divert", "all", ("controller_of", "actor"))))
table("redirected", {"~": "self", "you": "you", "equipped|enchanted creature": "host"})
alias("redirected", "<one_target>")
table("portion", {"[all] that damage": "all", "all but 1 of that damage": "all_but_one"})
rule("portion", "<numeral> damage that spell would deal to that permanent or player")(lambda n: ("up_to", n))
rule("portion", "<count> of that damage")(lambda amount: ("up_to", amount))
rule("portion", "half that damage , <rounding>")(lambda rounding: ("half", rounding))
rule("change", "prevent <portion>")(lambda portion: Change("damage", ("prevent", portion)))
rule("change", "you may prevent <portion>")(lambda p: Change("damage", ("optional", "you", ("prevent", p))))

# Mana.
alias("new_mana", "<mana_type>")
table("new_mana", {"colorless mana": "c", "mana of the chosen color": "chosen_color"})
table("new_mana", {"mana of a color of your choice": "any_color"})
rule("mana_change", "<factor> as much of that mana instead")(lambda factor: ("times", factor))
rule("mana_change", "<new_mana> instead of any other type")(lambda kind: ("retype", kind))
rule("mana_change", "<new_mana> instead of any other color")(lambda kind: ("recolor", kind))
rule("mana_change", "<mana_type> instead of any other type and amount")(lambda kind: ("just_one", kind))
rule("change", "(it | that <type_word>) produces <mana_change>")(lambda _, change: Change("mana", change))
rule("change", "it produces one mana of a color of your choice instead of any other type and amount")(
    lambda: Change("mana", joined("either", [("just_one", color) for color in COLORS.values()]))
)
table("lost_mana", {"colorless": "c"})
alias("lost_mana", "<color>")
rule("change", "that mana becomes <lost_mana> instead")(lambda kind: Change("lose_mana", ("retype", kind)))

# Tokens.
alias("new_tokens", "<that_many> of those tokens")
rule("new_tokens", "those tokens plus (a|an | an additional) <token>")(
    lambda token: ("tokens_plus", token, 1)
)
rule("new_tokens", "those tokens plus that many <token>")(lambda token: ("tokens_plus", token, "that_much"))
rule("new_tokens", "that many <token>")(lambda token: ("tokens_become", token))
rule("new_tokens", "that many <token> or that many <token>")(
    lambda one, other: ("either", ("tokens_become", one), ("tokens_become", other))
)
table("new_tokens", {"one of each": "?one_of_each"})
table(
    "new_tokens",
    {
        "that many tokens that are copies of enchanted|equipped permanent|creature": (
            "tokens_become",
            ("copy_of", "host", "none"),
        )
    },
)
rule(
    "change",
    "<new_tokens> are created instead",
    "[it] create* <new_tokens> instead",
    "instead create <new_tokens>",
)(_for("tokens"))
rule("change", "you may instead create <new_tokens>")(lambda new: Change("tokens", ("optional", "you", new)))
rule(
    "change",
    "you may instead choose a <singular> and create that many tokens that are copies of that creature",
)(lambda things: Change("tokens", ("optional", "you", ("tokens_become", ("copy_of", things, "none")))))
rule("change", "instead create a|an <token> and a|an <token>")(
    lambda one, other: Change("tokens", ("one_of_each", ("and", one, other)))
)
rule("change", "create a|an <token> instead")(lambda token: Change("tokens", ("tokens_become", token)))

# Counters. Where a kind is named again, it is the one that the event names.
table("those_counters", {"(of [each of] those [kinds of] counters | [<counter>] counters | {e})": True})
rule("new_counters", "<that_many> <those_counters>")(lambda change, _: change)
rule("new_counters", "that many <those_counters> <adjustment>")(lambda _, change: change)
table("same_bearer", {"on (it | that (permanent|creature|player) [or player])": "subject", "on ~": "self"})
rule(
    "change",
    "<new_counters> are put <same_bearer> instead",
    "[it | they] put* <new_counters> <same_bearer> instead",
    "you|they get <new_counters> instead",
)(_for("counters"))
rule("change", "[they] put half that many <those_counters> <same_bearer> instead , <rounding>")(
    lambda _, bearer, rounding: Change("counters", ("halve", rounding), bearer)
)

# Life and cards.
table("same_player", {"you": "you", "(they | that player)": "subject"})
rule("new_life", "<factor> that much life")(lambda factor: ("times", factor))
alias("new_life", "that much life <adjustment>")
rule("new_cards", "<factor> that many cards")(lambda factor: ("times", factor))
alias("new_cards", "that many cards <adjustment>")
for _kind, _wording in {
    "gain_life": "gain* <new_life>",
    "lose_life": "lose* <new_life>",
    "mill": "mill* <new_cards>",
    "draws": "draw* <new_cards>",
    "scry": "scry <new_cards>",
}.items():
    rule("change", f"[<same_player>] {_wording} instead")(
        lambda who, term, kind=_kind: Change(kind, term, who or "you")
    )
_SKIP: Term = ("instead", "nothing")
table(
    "change",
    {
        "[you | that player] skip* that draw instead": Change("draw", _SKIP),
        "you may skip that draw instead": Change("draw", ("optional", "you", _SKIP)),
        "that player gains no life instead": Change("gain_life", _SKIP),
    },
)

# Zone changes.
table("moved", {"(it | ~ | them | that card|creature|permanent|spell)": True})
table("going", {"exile <moved>": "exile", "return <moved> to its owner's hand": "hand"})
table("going", {"put <moved> on top of its owner's library": "top"})
table("going", {"put <moved> on the bottom of its owner's library": "bottom"})
table("going", {"that card is revealed and put on the bottom of that player's library": "bottom"})
table("going", {"[reveal <moved> and] shuffle <moved> into its owner's library": "shuffled"})
rule("going", "exile <moved> with a|an <counter> counter on it")(lambda _, kind: ("exile_with", kind))
rule("change", "<going> instead [of putting it anywhere else]", "instead <going>")(
    lambda place: Change("move", ("go_to", place))
)
rule("change", "you may <going> instead")(lambda place: Change("move", ("optional", "you", ("go_to", place))))
table("change", {"exile it instead": Change("enter", ("instead", ("move", "subject", "exile")))})
table("change", {"it enters under your control instead": Change("enter", ("under_control_of", "you"))})
table("change", {"regenerate it": Change("destroy", ("instead", ("regenerate", "subject")))})
rule("change", "instead exile <moved> with <numeral> <counter> counters on it")(
    lambda _, n, kind: Change("move", ("also", ("go_to", "exile"), ("put_counters", "those", kind, n)))
)
