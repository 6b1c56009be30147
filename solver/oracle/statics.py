"""Clauses of static abilities: continuous effects, rules for players, costs and triggers."""

from solver.oracle.building import (
    BATTLEFIELD,
    CREATURE,
    OTHER,
    all_of,
    any_of,
    is_a,
    mentions,
    own_subterms,
    parts_of,
    substitute,
    times,
)
from solver.oracle.clauses import on, only_while, timed
from solver.oracle.conditions import negate
from solver.oracle.grammar import alias, rule, table
from solver.oracle.modifications import retaining_types, together
from solver.oracle.restrictions import SUBJECT
from solver.terms import Term, joined, name_of

_STACK: Term = ("zone", "stack")
_PLAYERS = ("you", "opponent", "player", "active_player", "chosen_player", "defending_player", "monarch")

# Noun phrases and conditions that only static abilities use.
table("attachment", {"enchanted": "enchanted", "equipped": "equipped"})
rule("plural", "<attachment> <plural>")(lambda state, things: all_of(things, state))
rule("counted", "<type_word> and <type_word> <postmodifiers>")(
    lambda a, b, more: _each_of(a, b, more, "count")
)
rule("objects", "each [other <@>] <type_word> and <type_word> <postmodifiers>")(
    lambda other, a, b, more: _each_of(a, b, (*more, *([OTHER] if other else [])))
)
rule("fact", "~ is attached to <indefinite>")(lambda things: ("some", all_of("host", things)))
rule("fact", "<indefinite> is attacking")(lambda things: ("some", all_of(things, "attacking")))
table("postmodifier", {"you already control": ("controlled_by", "you")})


def _each_of(one: Term, other: Term, more: tuple[Term, ...], wrap: str = "") -> Term | None:
    if any(is_a(part, "zone") and part != BATTLEFIELD for part in parts_of("and", all_of(*more))):
        return None
    things = all_of(BATTLEFIELD, any_of(one, other), *more)
    return (wrap, things) if wrap else things


# Objects.
rule("predicate", "<modification>")(lambda modification: (("affect", SUBJECT, modification),))
rule("predicate", "<restriction>")(lambda static: (static,))
rule("predicates", "<predicate> [(and | , | , and | but) <predicates>]")(lambda one, rest: one + (rest or ()))
rule("predicates", "<predicate> (and | , and) it|they <predicates>")(lambda one, rest: one + rest)


@rule("objects", "<things>")
def _objects(things: Term) -> Term | None:
    """In "A you control that are B and C", C is no group of its own; such a list is not read."""
    groups = [parts_of("and", group) for group in parts_of("or", things)]
    controlled = {"controlled_by" in map(name_of, group) for group in groups if len(group) > 1}
    return None if len(controlled) > 1 or any(group[0] in _PLAYERS for group in groups) else things


alias("objects", "<spells_cast>")
table(
    "objects",
    {"all cards that aren't on the battlefield , spells , and permanents": ("non", "player")},
)


@rule("clause", "<objects> [each|also] <predicates>")
def _said_of(things: Term, statics: tuple[Term, ...]) -> Term | None:
    """All of a sentence's modifications are one effect (613.6)."""
    if things not in ("self", "host") and OTHER in own_subterms(("", *statics)):
        return None  # "other" would mean other than each of them
    modifications = [s[2] for s in statics if isinstance(s, tuple) and s[0] == "affect"]
    affects: list[Term] = [("affect", SUBJECT, together(*modifications))] if modifications else []
    rest = [static for static in statics if name_of(static) != "affect"]
    return substitute(joined("and", [*affects, *rest]), SUBJECT, things)


@rule("clause", "<objects> <modification> . (it's | they're) still (a|an <type_word> | <type_words_end>)")
def _still(things: Term, modification: Term, *_: Term | None) -> Term:
    return ("affect", things, retaining_types(modification))


@rule(
    "clause",
    "<plural> <modification> . the same is true for creature spells you control and creature cards you own "
    "that aren't on the battlefield",
)
def _in_every_zone(things: Term, modification: Term) -> Term:
    spells = all_of(_STACK, CREATURE, ("controlled_by", "you"))
    cards = all_of("card", CREATURE, ("owned_by", "you"), ("non", BATTLEFIELD))
    return ("affect", any_of(things, spells, cards), modification)


rule("clause", "<objects> <restriction> unless <condition>")(
    lambda things, static, condition: only_while(negate(condition), substitute(static, SUBJECT, things))
)
rule("clause", "<objects> <restriction> if <condition>")(
    lambda things, static, condition: only_while(condition, substitute(static, SUBJECT, things))
)
rule("clause", "<objects> attack* <this_turn> if able")(lambda who, turn: timed(("must_attack", who), turn))
rule("clause", "~ has protection from <quality>")(
    lambda quality: ("affect", "self", ("add", ("keyword", ("protection", quality))))
)
rule("clause", "you control <reference>")(lambda things: ("affect", things, ("controller", "you")))
rule("clause", "activated abilities of <things> can't be activated [<but_for_mana>]")(
    lambda things, qualifier: ("cant", on("activate", None, things, qualifier))
)
rule("clause", "<of_object> activated abilities can't be activated [<but_for_mana>]")(
    lambda things, qualifier: ("cant", on("activate", None, things, qualifier))
)
rule("clause", "counters can't be put on <plural>")(lambda things: ("cant", on("counters", None, things)))
rule("clause", "<plural> in <zone_name> and <zone_name> can't enter the battlefield")(
    lambda things, *zones: joined("and", [("cant", on("enter", None, things, ("from", z))) for z in zones])
)
rule("clause", "you may activate abilities of <plural> as though those creatures had haste")(
    lambda things: ("as_though_haste", things)
)


@rule("lasting_static", "<objects> (doesn't | don't) untap during <untapper> next untap step*")
def _stays_tapped(things: Term, untapper: Term) -> Term | None:
    """Several permanents with several controllers would each need a duration of their own."""
    several = isinstance(things, tuple) and things[0] == "?target" and things[2] != ("exactly", 1)
    if untapper != "you" and (several or name_of(things) not in ("self", "host", "?ref", "?target")):
        return None
    player = "you" if untapper == "you" else ("controller_of", things)
    return ("lasting", ("next_untap_of", player), ("cant", on("untap", None, things, ("during", "untap"))))


table("untapper", {"your": "you", "its controller's": "controller"})

# Characteristic-defining abilities (604.3).
rule("clause", "~'s power and toughness are each equal to <amount>")(
    lambda amount: ("defining", ("and", ("base", "power", amount), ("base", "toughness", amount)))
)
rule("clause", "~'s <stat> is equal to <amount>")(
    lambda stat, amount: None if stat == "mana_value" else ("defining", ("base", stat, amount))
)
rule("clause", "~'s power is equal to <amount> and its toughness is equal to that number plus <numeral>")(
    lambda n, extra: ("defining", ("and", ("base", "power", n), ("base", "toughness", ("sum", n, extra))))
)

# Players.
rule("clause", "<players> <player_rule>")(lambda who, static: substitute(static, SUBJECT, who))
rule("clause", "<players> may play <extra_lands> <this_turn>")(
    lambda who, n, turn: timed(("extra_lands", who, n), turn)
)
rule("clause", "<players> may cast <spells> <this_turn> as though they had flash")(
    lambda who, spells, turn: timed(("as_though_flash", who, spells), turn)
)
rule("clause", "<players> and <plural> have <keyword>")(
    lambda who, things, keyword: (
        ("and", ("player_has", who, keyword), ("affect", things, ("add", ("keyword", keyword))))
        if keyword in ("hexproof", "shroud")
        else None
    )
)
table(
    "clause",
    {
        "you may play lands from your graveyard": (
            "may_play",
            "you",
            all_of("card", ("type", "land"), ("zone", "graveyard"), ("owned_by", "you")),
            "play",
        ),
        "you may cast ~ from your graveyard": ("in_zone", "graveyard", ("may_play", "you", "self", "cast")),
        "you may cast ~ as though it had flash": ("anywhere", ("as_though_flash", "you", "self")),
        "your life total can't change": (
            "and",
            ("cant", on("gain_life", None, "you")),
            ("cant", on("lose_life", None, "you")),
        ),
    },
)
table("skipped_step", {"draw step*": "draw", "untap step*": "untap", "upkeep step*": "upkeep"})
rule("clause", "skip your <skipped_step>")(lambda step: _skips("you", step))
rule("clause", "<players> skip* their <skipped_step>")(lambda who, step: _skips(who, step))


def _skips(who: Term, step: str) -> Term:
    return ("replace", on("step", None, who, ("during", step)), ("instead", "nothing"))


# Costs.
table("caster", {"you": "you", "your opponents": "opponent"})


@rule("spells_cast", "<spells> <caster> cast [<postmodifiers>]")
def _spells_cast(spells: Term, who: Term, more: tuple[Term, ...] | None) -> Term | None:
    """A zone named here is the one that they are cast from."""
    parts = parts_of("and", all_of(*(more or ())))
    if "owned_by" in map(name_of, parts) and (who != "you" or ("owned_by", "you") not in parts):
        return None
    origins = [("cast_from", part[1]) if is_a(part, "zone") else part for part in parts]
    return (
        None
        if any(is_a(p, "or") and mentions(p, "zone") for p in parts)
        else all_of(spells, ("controlled_by", who), *origins)
    )


rule("spells_cast", "each <one_spell> <caster> cast* [<postmodifiers>]")(_spells_cast)
rule("one_spell", "<singular>")(lambda things: things if _STACK in parts_of("and", things) else None)
rule("spells_cast", "<spells> and <spells> <caster> cast")(
    lambda one, other, who: all_of(any_of(one, other), ("controlled_by", who))
)
alias("costed", "<spells_cast>", "<spells>")
table("costed", {"~": "self"})
table("cost_change", {"less": "costs_less", "more": "costs_more"})


@rule("cost_clause", "<costed> cost* <symbols> <cost_change> to cast [for each <per>]")
def _cost_change(
    things: Term, symbols: tuple[tuple[Term, int], ...], change: str, per: Term | None
) -> Term | None:
    if any(isinstance(symbol, tuple) for symbol, _ in symbols):
        return None
    amounts: list[tuple[Term, Term]] = [("generic", "x") if s == "x" else (s, n) for s, n in symbols]
    return joined(
        "and", [(change, things, symbol, times(n, 1 if per is None else per)) for symbol, n in amounts]
    )


@rule(
    "clause",
    "each spell a player casts costs <symbols> more to cast "
    "for each other spell that player has cast this turn",
)
def _rising_cost(symbols: tuple[tuple[Term, int], ...]) -> Term | None:
    """A tally of several players is their sum, so it is exact only for those who can be named singly."""
    if len(symbols) != 1:
        return None
    symbol, each = symbols[0]
    statics: list[Term] = []
    for who in ("you", all_of("opponent", "active_player")):
        amount = times(each, ("this_turn", "spells_cast", who))
        statics.append(("costs_more", all_of(_STACK, ("controlled_by", who)), symbol, amount))
    others = all_of("opponent", ("non", "active_player"))
    unknown = ("unmodelled", "cost", all_of(_STACK, ("controlled_by", others)))
    have_cast = ("compare", ("this_turn", "spells_cast", others), "ge", 1)
    return joined("and", [*statics, ("while", have_cast, unknown)])


alias("clause", "<cost_clause>")
rule("clause", "<cost_clause> if <condition>")(lambda static, condition: only_while(condition, static))
rule("clause", "if <condition> , <cost_clause>")(only_while)
rule("clause", "as an additional cost to cast ~ , <cost>")(lambda cost: ("additional_cost", cost))
rule("alternative_cost", "you may <cost> rather than pay ~'s mana cost")(
    lambda cost: ("alternative_cost", cost)
)
rule("alternative_cost", "you may <cost> and <cost> rather than pay ~'s mana cost")(
    lambda one, other: ("alternative_cost", ("and", one, other))
)
rule("alternative_cost", "you may pay <mana_cost> rather than pay ~'s mana cost")(
    lambda cost: ("alternative_cost", cost)
)
table("alternative_cost", {"you may cast ~ without paying its mana cost": ("alternative_cost", "free")})
alias("clause", "<alternative_cost>")
rule("clause", "if <condition> , <alternative_cost>")(only_while)

# Triggers.
table("cause", {"entering [the battlefield]": ("enter", None), "attacking": ("attack", None)})
table("cause", {"dying": ("move", ("and", ("from", "battlefield"), ("to", "graveyard")))})
rule(
    "clause",
    "if <any> <cause> causes a triggered ability of <any> to trigger , "
    "that ability triggers an additional time",
)(lambda things, cause, owners: ("trigger_again", on(cause[0], None, things, cause[1]), owners))
rule("clause", "<plural> <cause> [or <cause>] don't cause abilities to trigger")(
    lambda things, *causes: joined(
        "and", [("no_triggers", on(c[0], None, things, c[1])) for c in causes if c]
    )
)
