"""How clauses are put together into an `effect`.

A `verb` is a verb phrase whose subject is a player, left open as "?who". A `sentence` is a chain of
effects with its conditions and definitions. Choices are labelled by their place in the text.
"""

from collections.abc import Sequence

from solver.oracle.building import (
    is_a,
    mentions,
    own_subterms,
    rewrite,
    sequence,
    substitute,
    times,
)
from solver.oracle.conditions import negate
from solver.oracle.costs import paid_by
from solver.oracle.grammar import Match, alias, rule, scanner
from solver.terms import Term

GROUPS = ("player", "opponent", "?other_players")


def label(at: int) -> Term:
    """Stands for the number of the choice, or noted amount, that the text makes at this position."""
    return ("?n", at)


def picking(at: int, chooser: Term, quantity: Term, things: Term, action: Term) -> Term:
    """A choice of things, and then an action on "?it"."""
    return sequence(
        ("pick", label(at), chooser, quantity, things), substitute(action, "?it", ("picked", label(at)))
    )


def is_group(players: Term) -> bool:
    several_targets = is_a(players, "?target") and players[2] not in (("exactly", 1), ("up_to", 1))
    return players in GROUPS or is_a(players, "or") or several_targets


def _agrees(words: Sequence[str], at: int) -> bool:
    return at < len(words) and (words[at].endswith("s") or words[at] == "may")


@scanner("inflected")
def _inflected(words: Sequence[str], at: int) -> list[Match]:
    """Matches no words, before a verb such as "draws"."""
    return [(at, True)] if _agrees(words, at) else []


@scanner("uninflected")
def _uninflected(words: Sequence[str], at: int) -> list[Match]:
    return [] if _agrees(words, at) else [(at, True)]


def done_by(who: Term, action: Term) -> Term:
    """The verb phrase with its subject. Within a choice, each of several players is `each`."""
    if not is_group(who):
        return substitute(action, "?who", who)
    if mentions(action, "may", "may_pay", "either", "search", "top_cards", "note", "attempt") or any(
        is_a(part, "count", "life_of", "total") and mentions(part, "?who") for part in own_subterms(action)
    ):
        return ("for_each", who, substitute(action, "?who", "each"))

    def choose_apart(part: Term) -> Term | None:
        return (
            (*part[:2], who, *(substitute(a, "?who", "each") for a in part[3:]))
            if is_a(part, "pick")
            else None
        )

    return substitute(rewrite(action, choose_apart), "?who", who)


alias("link", "<@> (, | and | , then | , and | then | and then | , and then)")
for _form in ("inflected", "uninflected"):
    rule(f"{_form}_verbs", f"<{_form}> <verb> [<link> <{_form}_verbs>]")(
        lambda _, first, __, rest: sequence(first, rest)
    )

rule("effect", "[you] <uninflected> <verb>")(lambda _, action: done_by("you", action))


@rule("effect", "<players> [each] <inflected_verbs>")
def _with_subject(who: Term, action: Term) -> Term:
    return done_by(who, action)


@rule("effect", "<players> [each] <uninflected_verbs>")
def _with_plural_subject(who: Term, action: Term) -> Term | None:
    return None if who == "you" else done_by(who, action)


# "May" reaches to the end of its chain of verbs.
rule("last_effect", "you may <uninflected_verbs>")(lambda action: ("may", "you", done_by("you", action)))
rule("last_effect", "you may have <effect>")(lambda effect: ("may", "you", effect))
rule("last_effect", "<players> may <uninflected_verbs>")(
    lambda who, action: done_by(who, ("may", "?who", action))
)
rule("last_effect", "<player> may pay <payments>")(
    lambda who, cost: ("may_pay", who, paid_by(cost, who), "nothing", "nothing")
)
rule("last_effect", "you may <uninflected> <verb> or <uninflected> <verb>")(
    lambda _, one, __, other: done_by("you", ("may", "you", ("either", "you", one, other)))
)


@rule("last_effect", "<effect> unless <player> <one_cost>")
def _unless_paid(effect: Term, who: Term, cost: Term) -> Term:
    return ("?unless", effect, who, paid_by(cost, who))


@rule("last_effect", "<effect> unless <condition>")
def _unless(effect: Term, condition: Term) -> Term | None:
    opposite = negate(condition)
    return opposite and ("?if_after", effect, opposite)


rule("last_effect", "<effect> if <condition>")(lambda effect, condition: ("?if_after", effect, condition))
alias("chain", "<effect>", "<last_effect>")
rule("chain", "<effect> <link> <chain>")(lambda first, _, rest: sequence(first, rest))
rule("chain", "<effect> , then if <condition> , <chain>")(
    lambda first, condition, rest: sequence(first, ("if", condition, rest, "nothing"))
)

rule("definition", "<@> , where x is <amount>")(lambda at, amount: (label(at), amount))


@rule("defined", "<chain> [<definition>]")
def defined(effect: Term, definition: tuple[Term, Term] | None) -> Term:
    return effect if definition is None else ("?where", *definition, effect)


rule("defined", "<chain> <definition> , then|and <chain>")(
    lambda first, x, rest: defined(sequence(first, rest), x)
)
alias("sentence", "[then] <defined>")
rule("sentence", "[then] if <condition> , <defined>")(
    lambda condition, effect: ("if", condition, effect, "nothing")
)


@rule("sentence", "[then] for each <targetable> , <defined>", "[then] for each <player_noun> , <defined>")
def _for_each(things: Term, effect: Term) -> Term | None:
    """Alike tokens or mana "for each" are made at once."""
    if is_a(effect, "create") and not mentions(effect, "?ref"):
        return (*effect[:2], times(effect[2], ("count", things)), *effect[3:])
    simultaneous = mentions(
        effect, "destroy", "move", "sacrifice", "damage", "put_onto_battlefield", "?target"
    )
    return None if simultaneous else ("for_each", things, effect)


@rule("sentence", "for each 1 damage prevented this way , <effect>")
def _for_each_prevented(effect: Term) -> Term | None:
    place = (
        {"create": 2, "put_counters": 3, "gain_life": 2}.get(effect[0]) if isinstance(effect, tuple) else None
    )
    if place is None or not isinstance(effect, tuple):
        return None
    return (*effect[:place], times(effect[place], "that_much"), *effect[place + 1 :])
