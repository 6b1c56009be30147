"""What follows a noun to narrow it: "you control", "with flying", "in your graveyard"."""

from solver.oracle.building import BATTLEFIELD, OTHER, all_of, any_of, parts_of
from solver.oracle.grammar import alias, rule, series, table
from solver.terms import Term, name_of

_SIMPLE_AMOUNTS = ("x", "that_much", "own", "noted")

table(
    "postmodifier",
    {
        "you control": ("controlled_by", "you"),
        "your team controls": ("controlled_by", "you"),
        "you don't control": ("controlled_by", "opponent"),
        "your opponents control": ("controlled_by", "opponent"),
        "you own": ("owned_by", "you"),
        "you don't own": ("owned_by", "opponent"),
        "your opponents own": ("owned_by", "opponent"),
        "you [both] own and control": all_of(("owned_by", "you"), ("controlled_by", "you")),
        "you control but don't own": all_of(("owned_by", "opponent"), ("controlled_by", "you")),
        "on the battlefield": BATTLEFIELD,
        "other than ~": OTHER,
        "of the chosen color": "of_chosen_color",
        "of the chosen [creature] type": "of_chosen_type",
        "of that color": "?of_that_color",
        "of that type": "?of_that_type",
        "with the chosen name": "of_chosen_name",
        "exiled with ~": "exiled_with_self",
        "that entered [the battlefield] this turn": "entered_this_turn",
        "with (an odd mana value | odd mana values)": "odd_mana_value",
        "with (an even mana value | even mana values)": ("non", "odd_mana_value"),
        "with (a counter | counters | one or more counters) on it|them": ("with_counter", "any"),
        "with no counters on it|them": ("non", ("with_counter", "any")),
    },
)
table("some_player", {"an opponent": "opponent", "a player": "player", "another player": "opponent"})
alias("some_player", "<player>")
rule("postmodifier", "<some_player> control*")(lambda who: ("controlled_by", who))
rule("postmodifier", "<some_player> own*")(lambda who: ("owned_by", who))
rule("postmodifier", "named <proper_name>")(lambda name: ("name", name))
rule("postmodifier", "not named <proper_name>")(lambda name: ("non", ("name", name)))
rule("postmodifier", "attached to (<reference> | <indefinite>)")(lambda a, b: ("attached_to", a or b))
rule("postmodifier", "that target* <any>")(lambda things: ("targeting", things))
rule("postmodifier", "that could produce <mana_type>")(lambda kind: ("could_produce", kind))
rule("postmodifier", "that could produce any type of mana <reference> could produce")(
    lambda other: ("shares_mana_with", other)
)
rule("postmodifier", "that is|was|are <state> or could produce <mana_type>")(
    lambda state, kind: any_of(state, ("could_produce", kind))
)
alias("postmodifier", "in|from <zone>", "with <trait>", "that is|are|'s <state>")
rule("postmodifier", "with <trait> or <trait>")(any_of)
rule("postmodifier", "without <traits>", "that (isn't | aren't | 's not) <state>")(
    lambda state: negation(state)
)
rule("postmodifier", "with no <counter> counters on it|them")(lambda kind: ("non", ("with_counter", kind)))

alias("traits", "<trait>")
rule("traits", "<trait> or <trait>")(any_of)
rule("trait", "(a|an | one or more) <counter> counter* on it|them", "<counter> counters on it|them")(
    lambda kind: ("with_counter", kind)
)


@rule("trait", "<keyword>")
def _has_keyword(keyword: Term) -> Term | None:
    return ("keyword", keyword) if isinstance(keyword, str) or name_of(keyword) == "landwalk" else None


@rule("trait", "<stat> <bound>")
def _stat_is(stat: str, bound: tuple[str, Term]) -> Term | None:
    comparison, amount = bound
    if isinstance(amount, tuple) and amount[::2] == ("total", "self"):
        amount = ("own", amount[1])
    simple = isinstance(amount, int) or name_of(amount) in _SIMPLE_AMOUNTS
    return ("stat_is", stat, comparison, amount if simple else ("?noted", amount))


@rule("trait", "power or toughness <bound>")
def _either_stat_is(bound: tuple[str, Term]) -> Term:
    return ("or", _stat_is("power", bound), _stat_is("toughness", bound))


# What a thing can be said to be: "is tapped", "is a Forest", "are red or green".
alias("one_state", "<adjective>")
table("one_state", {"enchanted": "enchanted", "equipped": "equipped", "on the battlefield": BATTLEFIELD})
table("one_state", {"one or more colors": ("non", "colorless"), "a token": "token", "tokens": "token"})
rule("one_state", "a|an [<adjectives>] <type_words> [card|spell]")(
    lambda adjectives, types: all_of(*types, *(adjectives or ()))
)
table("one_state", {"a permanent card": "permanent_type"})
rule("one_state", "a|an <adjectives> card|spell|permanent")(lambda adjectives: all_of(*adjectives))
table("one_state", {"of the chosen type": "of_chosen_type", "of the chosen color": "of_chosen_color"})
rule("one_state", "a <type_word> card of the chosen type")(lambda kind: all_of(kind, "of_chosen_type"))
alias("one_state", "<type_words_end>")
alias("state", "<one_state>")
series("states", "one_state", "or")
series("type_choice", "type_word", "or")
rule("state", "<states>", "a|an <type_choice> [card|spell]")(lambda states: any_of(*states))

# A zone, with its owner if it is given.
table("zone_name", {"graveyard*": "graveyard", "hand*": "hand", "library|libraries": "library"})
table("zone", {"exile": ("zone", "exile"), "the command zone": ("zone", "command")})
rule("zone", "[a|all|any|each] <zone_name>")(lambda zone: ("zone", zone))
rule("zone", "<whose> <zone_name>")(lambda who, zone: all_of(("zone", zone), ("owned_by", who)))
rule("zone", "an opponent's <zone_name>")(lambda zone: all_of(("zone", zone), ("owned_by", "opponent")))
rule("zone", "a player's <zone_name>")(lambda zone: ("zone", zone))
rule("zone", "<whose> <zone_name> or|and/or <zone_name>")(
    lambda who, one, other: all_of(any_of(("zone", one), ("zone", other)), ("owned_by", who))
)


def negation(things: Term) -> Term | None:
    """Everything outside a set of things, if that can be said."""
    if isinstance(things, tuple) and things[0] in ("and", "or"):
        parts = [negation(part) for part in parts_of(things[0], things)]
        negated = [part for part in parts if part is not None]
        return (any_of if things[0] == "and" else all_of)(*negated) if negated == parts else None
    if isinstance(things, tuple) and things[0] == "non":
        positive: Term = things[1]
        return positive
    compound = ("controlled_by", "owned_by", "controller_of", "owner_of", "attached_to", "targeting")
    return None if name_of(things) in (*compound, "shares_mana_with") else ("non", things)
