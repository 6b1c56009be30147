"""Conditions and descriptions that speak of the turn, of combat, and of how an object got where it is."""

from solver.oracle.building import BATTLEFIELD, all_of, any_of, cards_in
from solver.oracle.grammar import alias, rule, table
from solver.oracle.things import ANY_TARGET, ONE, pronoun, target
from solver.terms import Term

USES: Term = ("uses", "self")

# How often an ability has resolved.
alias("which_time", "the <ordinal> time")
_RESOLVED = "this ability has resolved this turn"
rule("fact", f"this is <which_time> {_RESOLVED}", "it's <which_time>")(lambda n: ("compare", USES, "eq", n))
table("fact", {f"this is the first or second time {_RESOLVED}": ("compare", USES, "le", 2)})

rule("fact", "it ('s not | isn't) <whose> turn")(lambda who: ("no", all_of(who, "active_player")))
rule("fact", "it 's <whose> turn")(lambda who: ("some", all_of(who, "active_player")))


def _most(things: Term) -> Term:
    return ("most_of", "opponent", things)


@rule("fact", "an opponent controls more <plural> than you [do]")
def _outnumbered(things: Term) -> Term:
    yours, theirs = (all_of(things, ("controlled_by", who)) for who in ("you", "each"))
    return ("compare", _most(theirs), "gt", ("count", yours))


@rule("fact", "an opponent controls <range> <plural>")
def _an_opponent_controls(bound: tuple[str, Term], things: Term) -> Term | None:
    most = _most(all_of(things, ("controlled_by", "each")))
    return ("compare", most, *bound) if bound[0] in ("ge", "gt") else None


rule("fact", "an opponent has more cards in hand than you")(
    lambda: ("compare", _most(cards_in("hand", "each")), "gt", ("count", cards_in("hand", "you")))
)

# Only the trigger for its entering knows where a permanent came from.
alias("entrant", "[one or more of] <reference>")
_GRAVEYARD = "from (a graveyard | <yours> graveyard)"
table("yours", {"your": ("owned_by", "you")})


@rule("fact", f"<entrant> entered [{_GRAVEYARD}] or (was cast | were cast | you cast it) {_GRAVEYARD}")
def _came_from_graveyard(thing: Term, _: Term | None, whose: Term | None) -> Term:
    return ("some", all_of(thing, whose, any_of(("entered_from", "graveyard"), ("cast_from", "graveyard"))))


table("postmodifier", {"[that was|were] dealt damage this way": "damaged_this_way"})
rule("fact", "<indefinite> is|was dealt damage this way")(
    lambda things: ("some", all_of(things, "damaged_this_way"))
)
table("one_state", {"exactly two colors": "two_colored"})
table("measure", {"the [amount of] damage dealt this way": "damage_dealt", "the difference": "?gap"})
table("trait", {"{x} in its|their mana cost*": "with_x"})
rule("trait", "<stat> <numeral> , <numeral> , or <numeral>")(
    lambda stat, *values: any_of(*(("stat_is", stat, "eq", value) for value in values))
)
rule("per", "of <of_object> colors")(lambda things: ("colors_among", things))
table("reference", {"the creature that died": "?deceased"})
rule("one_target", "<@> any target that isn't a <subtype>")(
    lambda at, kind: target(at, ONE, all_of(ANY_TARGET, ("non", kind)))
)
table("adjective", {"double-faced": "double_faced"})
table("one_state", {"a land or double-faced card": any_of(("type", "land"), "double_faced")})
table("relative", {"lesser": "lt", "equal or lesser": "le", "greater": "gt", "equal or greater": "ge"})
rule("trait", "<@> <relative> <stat>")(
    lambda at, comparison, stat: (
        "stat_is",
        stat,
        comparison,
        ("?noted", ("total", stat, pronoun(at, "object"))),
    )
)

# Combat.
table("postmodifier", {"[that 's|are] attacking you": ("attacks", "you")})
rule("postmodifier", "[that 's|are] attacking you or|and/or [a] planeswalker* you control")(
    lambda: (
        "attacks",
        any_of("you", all_of(BATTLEFIELD, ("type", "planeswalker"), ("controlled_by", "you"))),
    )
)
rule("group", "the player or planeswalker (<@> it 's | <reference> is) attacking")(
    lambda at, attacker: all_of(
        ("attacked_by", attacker or pronoun(at, "object")), any_of("player", ("type", "planeswalker"))
    )
)
