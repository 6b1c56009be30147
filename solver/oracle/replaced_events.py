"""The events that replacement effects wait for: `would` is what stands between "if" and the comma."""

from typing import NamedTuple

from solver.oracle.building import BATTLEFIELD, OTHER, all_of, any_of, mentions, parts_of, substitute, without
from solver.oracle.clauses import on
from solver.oracle.grammar import alias, rule, table
from solver.terms import Term, text

DYING: tuple[Term, Term] = ("from", "battlefield"), ("to", "graveyard")
_UNCONTROLLED = all_of(("non", BATTLEFIELD), ("non", ("zone", "stack")))
_ENERGY: Term = ("of_kind", text("energy"))


class Would(NamedTuple):
    event: Term
    duration: Term | None = None
    by_source: bool = False  # simultaneous sources each count on their own


rule("would", "<happening> [<this_turn>]")(Would)

# Damage.
table("damage_kind", {"damage": (), "combat damage": ("combat",), "noncombat damage": ("noncombat",)})
alias("damage_words", "<damage_kind>")
rule("damage_words", "<numeral> or more <damage_kind>")(lambda n, kind: (*kind, ("at_least", n)))
rule("damage_words", "<numeral> or less <damage_kind>")(lambda n, kind: (*kind, ("less_than", n + 1)))
rule("damage_words", "an amount of <damage_kind> less than <measure>")(
    lambda kind, n: (*kind, ("less_than", n))
)
rule("chosen_source", "a|an <singular> of your choice")(lambda things: ("?source", things))
rule("chosen_source", "a <singular> of your choice <postmodifiers>")(
    lambda things, more: ("?source", all_of(things, *more))
)
alias("source", "any <singular>", "<any>", "<chosen_source>", "<one_target>")
rule("source", "a <adjective> or <type_word> source [<postmodifiers>]")(
    lambda one, other, more: all_of(any_of(one, other), *(more or ()))
)
alias("recipient", "<any>", "<one_target>")
table(
    "recipient",
    {
        "the chosen player or a permanent they control": any_of(
            "chosen_player", all_of(BATTLEFIELD, ("controlled_by", "chosen_player"))
        )
    },
)
rule("recipient", "you and/or <plural>")(lambda things: any_of("you", things))


@rule(
    "would",
    "<source> would deal <damage_words> [<this_turn>] [to <recipient>] [<this_turn>]",
)
def _deals(
    source: Term, kinds: tuple[Term, ...], early: Term | None, recipient: Term | None, late: Term | None
) -> Would:
    if recipient == "host":  # "another creature" is then one other than the host
        source = substitute(source, OTHER, ("non", "host"))
    return Would(on("damage", source, recipient, *kinds), early or late, by_source=True)


rule("happening", "<damage_words> would be dealt to <recipient>")(
    lambda kinds, to: on("damage", None, to, *kinds)
)
rule("happening", "<any> would be dealt <damage_words>")(lambda to, kinds: on("damage", None, to, *kinds))

# Mana.
table("mana_tapped_for", {"mana": ()})
rule("mana_tapped_for", "<numeral> or more mana")(lambda least: (("at_least", least),))
rule("happening", "<any> tap* <any> for <mana_tapped_for>")(
    lambda who, source, qualifiers: on("mana", source, who, "for_mana", *qualifiers)
)
rule("happening", "<any> is tapped for <mana_tapped_for>")(
    lambda source, qualifiers: on("mana", source, None, "for_mana", *qualifiers)
)
rule("happening", "<any> would lose unspent mana")(lambda who: on("lose_mana", None, who))


# Tokens.
@rule("some_tokens", "one or more <plural>", "a|an <singular>")
def _some_tokens(things: Term) -> tuple[Term, ...] | None:
    if "token" not in parts_of("and", things):
        return None
    like = without(things, BATTLEFIELD, "token")
    return () if like == "anything" else (("token_like", like),)


table("token_controller", {"under your control": "you", "under an opponent's control": "opponent"})
rule("happening", "<some_tokens> would be created [<token_controller>]")(
    lambda like, who: on("tokens", None, who, *like)
)
rule("happening", "an effect would create <some_tokens> [<token_controller>]")(
    lambda like, who: on("tokens", None, who, "by_effect", *like)
)
rule("happening", "<any> would create <some_tokens>")(
    lambda who, like: on("tokens", None, who, *like) if who in ("you", "opponent", "player") else None
)

# Counters.
rule("some_counters", "one or more [<counter>] counters")(lambda kind: (("of_kind", kind),) if kind else ())
table("some_counters", {"one or more {e}": (_ENERGY,)})
alias("bearer", "<any>")
rule("bearer", "<any> or on <any>")(any_of)
table("putter", {"you": "you", "an opponent": "opponent", "a player": "player"})
rule("happening", "<some_counters> would be put on <bearer>")(
    lambda kind, to: on("counters", None, to, *kind)
)
rule("happening", "an effect would put <some_counters> on <bearer>")(
    lambda kind, to: on("counters", None, to, "by_effect", *kind)
)
rule("happening", "<putter> would put <some_counters> on <bearer>")(
    lambda who, kind, to: on("counters", who, to, *kind)
)
rule("happening", "<putter> would get <some_counters>")(lambda who, kind: on("counters", None, who, *kind))

# Things that happen to players.
table(
    "player_event",
    {
        "gain life": ("gain_life",),
        "lose life": ("lose_life",),
        "lose the game": ("lose_game",),
        "draw a card": ("draw",),
        "draw a card except the first one you|they draw in each of your|their draw steps": (
            "draw",
            "extra_draw",
        ),
        "draw one or more cards": ("draws",),
        "draw two or more cards": ("draws", ("at_least", 2)),
        "mill one or more cards": ("mill",),
        "scry a number of cards": ("scry",),
        "begin your draw step": ("step", ("during", "draw")),
    },
)
rule("happening", "(<putter> | <player>) would <player_event>")(
    lambda a, b, event: on(event[0], None, a or b, *event[1:])
)

# Things that happen to objects.
alias("mover", "<any>", "<one_target>")
rule("happening", "<mover> would die")(lambda things: on("move", None, things, *DYING))
rule("happening", "<mover> would leave the battlefield")(lambda things: on("move", None, things, DYING[0]))
rule("happening", "<mover> would be destroyed")(lambda things: on("destroy", None, things))
rule("happening", "<mover> would untap during (its controller's | your <@>) untap step")(
    lambda things, yours: on("untap", None, things, ("during", "untap")) if yours is None else None
)
table(
    "mover",
    {"a card you didn't control": all_of("card", any_of(("controlled_by", "opponent"), _UNCONTROLLED))},
)
rule("mover", "a <adjective> permanent , spell , or card not on the battlefield")(lambda quality: quality)
rule("mover", "a <type_word> card not on the battlefield")(
    lambda kind: all_of("card", kind, ("non", BATTLEFIELD))
)
table("origin", {"from anywhere": (), "from the battlefield": (DYING[0],)})


@rule("happening", "<mover> would be put into <zone> [<origin>]")
def _put_into_graveyard(things: Term, zone: Term, origin: tuple[Term, ...] | None) -> Term | None:
    """Without "from anywhere", a permanent's own ability works only on the battlefield."""
    if ("zone", "graveyard") not in parts_of("and", zone) or mentions(zone, "?ref"):
        return None
    moved = all_of(things, without(zone, ("zone", "graveyard")))
    return on(
        "move", None, moved, *((DYING[0],) if origin is None and things == "self" else origin or ()), DYING[1]
    )


rule("happening", "<any> would enter [the battlefield] [<token_controller>]")(
    lambda things, who: on("enter", who, things)
)
rule("happening", "<any> would enter [the battlefield] and it wasn't cast")(
    lambda things: on("enter", None, all_of(things, ("non", "was_cast")))
)
