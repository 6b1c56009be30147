"""Revealing cards until one fits, random choices, and instructions that reach back past another."""

from solver.oracle.building import all_of, cards_in, mentions, sequence
from solver.oracle.chains import label, picking
from solver.oracle.grammar import rule, table
from solver.oracle.things import ONE, pronoun
from solver.terms import Term

_HAND = cards_in("hand", "?who")


@rule("verb", "reveal* <@> cards from the top of your|their library until you|they <@> reveal* <indefinite>")
def _reveal_until(at: int, found_at: int, cards: Term) -> Term | None:
    revealed = ("picked", label(at))
    found = ("pick", label(found_at), "?who", ONE, all_of(cards, revealed))
    return None if mentions(cards, "?noted") else sequence(("reveal_until", label(at), "?who", cards), found)


@rule("verb", "discard* <@> <count> card* at random")
def _discard_at_random(at: int, amount: Term) -> Term:
    return picking(at, "?who", ("at_random", amount), _HAND, ("discard", "?it"))


@rule("patient", "<@> <count> <filter> at random [from <zone>]")
def _at_random(at: int, amount: Term, things: Term, zone: Term | None) -> tuple[Term, Term] | None:
    pick = ("pick", label(at), "?who", ("at_random", amount), all_of(things, zone))
    return (pick, ("picked", label(at))) if mentions(pick, "zone") else None


@rule(
    "effect",
    "<@> each player discards their hand , then draws cards equal to the greatest number of cards a player "
    "discarded this way",
)
def _draw_the_greatest(at: int) -> Term:
    return sequence(
        ("note", label(at), ("most_of", "player", cards_in("hand", "each"))),
        ("discard", cards_in("hand", "player")),
        ("draw", "player", ("noted", label(at))),
    )


@rule(
    "effect",
    "<@> each player exiles all <plural> from their graveyard , then sacrifices all <plural> they control , "
    "then puts all cards they exiled this way onto the battlefield",
)
def _trade_places(at: int, cards: Term, permanents: Term) -> Term:
    exiled = all_of("those", ("zone", "exile"))
    return sequence(
        ("move", all_of(cards, ("zone", "graveyard")), "exile"),
        ("pick", label(at), "you", ("exactly", ("count", exiled)), exiled),
        ("sacrifice", permanents),
        ("put_onto_battlefield", ("picked", label(at)), "under_owner"),
    )


@rule("effect", "<@> <players> draws <cards> (. | , then) you draw a card for each card drawn this way")
def _draw_as_many(at: int, who: Term, amount: Term) -> Term | None:
    """What was really drawn is what this turn's tally grows by."""
    drawn = ("this_turn", "cards_drawn", who)
    steps = (
        ("note", label(at), drawn),
        ("draw", who, amount),
        ("draw", "you", ("difference", drawn, ("noted", label(at)))),
    )
    return sequence(*steps) if who == "opponent" and isinstance(amount, int) else None


table("die", {f"a d{sides}": sides for sides in (4, 6, 8, 10, 12, 20, 100)})
table("die", {"a six-sided die": 6, "a four-sided die": 4})
table("measure", {"the result": "?result"})
rule("effect", "roll <die>")(lambda sides: ("roll_die", sides, "nothing"))


@rule(
    "verb",
    "<@> <hand_disposal> , then draw* that many cards [(plus <numeral> | minus <numeral>)]",
)
def _redraw(at: int, disposal: Term, more: int | None, fewer: int | None) -> Term:
    held: Term = ("noted", label(at))
    amount = ("sum", held, more) if more else ("difference", held, fewer) if fewer else held
    return sequence(("note", label(at), ("count", _HAND)), disposal, ("draw", "?who", amount))


_WHOLE_HAND = "([all] the cards in|from your|their hand | your|their hand)"
table(
    "hand_disposal",
    {
        f"discard* {_WHOLE_HAND}": ("discard", _HAND),
        f"shuffle* {_WHOLE_HAND} into your|their library": ("move", _HAND, "shuffled"),
        f"put* {_WHOLE_HAND} on the bottom of your|their library [in any order]": ("move", _HAND, "bottom"),
    },
)


@rule(
    "continuation", "if you don't put <@> the|that card (onto the battlefield | into your hand) , <defined>"
)
def _if_left(at: int, effect: Term) -> Term:
    still_there = ("some", all_of(pronoun(at, "object", "card"), ("zone", "library")))
    return ("?regardless", ("if", still_there, effect, "nothing"))
