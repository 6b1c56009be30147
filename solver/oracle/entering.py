"""How a permanent enters (614.1c, 614.1d)."""

import re
from functools import reduce

from solver.oracle.building import (
    OTHER,
    all_of,
    any_of,
    is_a,
    mentions,
    own_subterms,
    parts_of,
    rewrite,
    sequence,
    substitute,
    times,
)
from solver.oracle.clauses import on, only_while
from solver.oracle.conditions import negate
from solver.oracle.grammar import alias, rule, series, table, word
from solver.oracle.lexicon import CARD_TYPES, COLORS
from solver.oracle.nesting import nested_effect
from solver.oracle.restrictions import SUBJECT
from solver.terms import Term, joined, text

_TAP_IT: Term = ("tap", "self")
_ENTERS_WITH = re.compile(r"(?:~|\b[Ii]t) enters with ([^.,]*? counters?) on it")


def _entering(things: Term, change: Term | None) -> Term | None:
    return change and ("replace", on("enter", None, things), change)


def _about_self(term: Term | None) -> Term | None:
    """In a sentence about this permanent alone, "it" is this permanent."""
    return term and rewrite(
        term,
        lambda t: (
            "self" if isinstance(t, tuple) and t[0] == "?ref" and t[2:] == ("object", "anything") else None
        ),
    )


# `counters_given` is a tuple of pairs (counter, amount).
rule("counter_given", "<count> [additional] <counter> counter*", "an additional <count> <counter> counters")(
    lambda amount, kind: (kind, amount)
)
series("counter_list", "counter_given", "and")
table("on_it", {"on it|them|him|her": True})
rule("counters_given", "<counter_given> <on_it>")(lambda one, _: (one,))
rule("counters_given", "<counter_list> <on_it>")(lambda several, _: several)
rule("counters_given", "<counter_given> <on_it> for each <per>")(
    lambda one, _, per: ((one[0], times(one[1], per)),)
)
rule("counters_given", "a number of [additional] <counter> counters <on_it> equal to <amount>")(
    lambda kind, _, amount: ((kind, amount),)
)
rule("counters_given", "<counter_given> <on_it> plus an additional <counter> counter <on_it> for each <per>")(
    lambda one, _, kind, __, per: ((kind, ("sum", one[1], per)),) if kind == one[0] else None
)
rule("entry_counters", "with <counters_given>")(
    lambda given: joined("both", [("enters_with", *one) for one in given])
)
table("entry", {"tapped": "enters_tapped", "untapped": "enters_untapped"})
alias("entry", "<entry_counters>")
rule("entry", "tapped [and] <entry_counters>")(lambda counters: ("both", "enters_tapped", counters))
rule("entry", "as a copy of <reference>")(
    lambda things: ("as_copy", things, "none", "nothing") if things in ("self", "host") else None
)
alias("a_counter", "a|an <counter> counter")
series("counter_options", "a_counter", "or")
series("counter_kinds", "counter", "or")


@rule(
    "entry",
    "with your choice of <counter_options> <on_it>",
    "with your choice of a|an <counter_kinds> counter <on_it>",
)
def _counter_of_choice(kinds: tuple[Term, ...], _: bool) -> Term:
    effects: list[Term] = [("put_counters", "self", kind, 1) for kind in kinds]
    return ("as_it_enters", reduce(lambda rest, first: ("either", "you", first, rest), reversed(effects)))


@rule("clause", "if ~ was kicked , it enters <entry_counters> and with <granted_list>")
def _kicked(counters: Term, abilities: tuple[Term, ...]) -> Term | None:
    return only_while(
        ("some", all_of("self", "kicked")), _entering("self", _entering_as(counters, abilities))
    )


def _entering_as(counters: Term, properties: tuple[Term, ...]) -> Term:
    """The other effects on its entering then see it so (614.12)."""
    gains = ("affect", "subject", joined("and", [("add", one) for one in properties]))
    puts = [
        ("put_counters", "subject", *one[1:])
        for one in parts_of("both", counters)
        if is_a(one, "enters_with")
    ]
    return ("as_it_enters", sequence(*puts, ("lasting", "forever", gains)))


rule("entry", "<entry_counters> and as a|an <subtype> in addition to its other types")(
    lambda counters, kind: _entering_as(counters, (kind,))
)
table("entry", {"under the control of an opponent of your choice": ("under_control_of", "opponent")})
rule("entry", "<entry_counters> and <counter_given> <on_it> for each <per>")(
    lambda first, one, _, per: ("both", first, ("enters_with", one[0], times(one[1], per)))
)


@rule("entering", "<objects> enter* [the battlefield] <entry>")
def _enters(things: Term, change: Term) -> Term | None:
    if things != "self" and (
        mentions(change, "?ref") or OTHER in own_subterms(change) or mentions(change, "either")
    ):
        return None
    return _entering(things, change)


alias("clause", "<entering>")
rule("clause", "~ enters <entry> and <restriction>")(
    lambda change, rest: ("and", _entering("self", change), substitute(rest, SUBJECT, "self"))
)
rule("clause", "<entering> unless <condition>")(lambda static, unless: _own_while(negate(unless), static))
rule("clause", "<entering> if <condition>")(lambda static, condition: _own_while(condition, static))
rule("clause", "if <condition> , <entering>")(lambda condition, static: _own_while(condition, static))
rule("clause", "if <condition> , it enters [the battlefield] <entry>")(
    lambda condition, change: (
        _own_while(condition, _entering("self", change)) if mentions(condition, "self") else None
    )
)


def _own_while(condition: Term | None, static: Term | None) -> Term | None:
    if isinstance(static, tuple) and static[1] == on("enter", None, "self"):
        return only_while(_about_self(condition), static)
    return None if condition is None or mentions(condition, "?ref") else only_while(condition, static)


# Copies.
alias("model", "any|a|an|another <singular>")
table("entering_tapped", {"tapped": _TAP_IT})


@rule("as_copy", "you may have ~ enter [the battlefield] [<entering_tapped>] as a copy of <model>")
def _as_copy(tapped: Term | None, things: Term) -> tuple[Term, Term]:
    return things, tapped or "nothing"


def _copying(things: Term, exceptions: Term, effect: Term) -> Term | None:
    return _entering("self", ("optional", "you", ("as_copy", things, exceptions, effect)))


rule("clause", "if <condition> , <as_copy>")(
    lambda condition, copy: only_while(condition, _copying(copy[0], "none", copy[1]))
)
rule("clause", "<as_copy> [[,] <exceptions>]")(
    lambda copy, excepted: _copying(copy[0], excepted or "none", copy[1])
)


@rule("copy_extra", "it enters with <counters_given> [if it's <state>]")
def _copy_extra(given: tuple[tuple[Term, Term], ...], state: Term | None) -> Term:
    counters = joined("then", [("put_counters", "self", *one) for one in given])
    return ("if", ("some", all_of("self", state)), counters, "nothing") if state else counters


rule("copy_extras", "<copy_extra> [, <copy_extras>]")(sequence)
rule("clause", "<as_copy> , except <copy_extras> [, and <one_exception>]")(
    lambda copy, extras, exception: _copying(
        copy[0], ("except", exception) if exception else "none", sequence(copy[1], extras)
    )
)


# Choices and payments.
@word("anchor")
def _anchor(printed: str) -> Term | None:
    return (
        ("word", text(printed)) if len(printed) > 1 and printed.isalpha() and printed[0].isupper() else None
    )


series("anchors", "anchor", "or")
rule("entering_choice", "<anchors>")(lambda words: joined("or", words))
alias("entering_choice", "<option>")
table(
    "plain_word",
    {
        name: ("word", text(name if name in COLORS else name.capitalize()))
        for name in (*COLORS, *CARD_TYPES, "odd", "even", "left", "right")
    },
)
series("plain_words", "plain_word", "or")
rule("entering_choice", "<plain_words>")(lambda words: joined("or", words))
rule("entering_choice", "a <adjectives> [<type_word>] card name")(
    lambda adjectives, kind: ("name_among", all_of("card", kind, *adjectives))
)
table(
    "entering_choice",
    {
        "a card name other than a basic land card name": (
            "name_among",
            all_of("card", any_of(("non", ("supertype", "basic")), ("non", ("type", "land")))),
        )
    },
)
series("excluded_types", "card_type", "or")


@rule("entering_choice", "a card type [other than (<card_type> | <excluded_types>)]")
def _card_type_choice(one: str | None, several: tuple[str, ...] | None) -> Term:
    return joined(
        "or", [("word", text(name.capitalize())) for name in CARD_TYPES if name not in (several or (one,))]
    )


alias("entering_effect", "look at an opponent's hand , then <entering_effect>", "secretly <entering_effect>")
table(
    "entering_effect",
    {"look at an opponent's hand , then choose any card name": ("choose", "you", "card_name")},
)
rule("entering_effect", "choose <entering_choice>")(lambda option: ("choose", "you", option))
rule("entering_effect", "choose <entering_choice> and <entering_choice>")(
    lambda one, other: ("then", ("choose", "you", one), ("choose", "you", other))
)
rule("pay_or_tap", "you may <cost> . if you don't , it|~ enters tapped")(
    lambda cost: ("may_pay", "you", cost, "nothing", _TAP_IT)
)
alias("entering_effect", "<pay_or_tap>")
rule("entering_effect", "choose <entering_choice> . then <pay_or_tap>")(
    lambda option, payment: ("then", ("choose", "you", option), payment)
)
rule(
    "entering_effect",
    "you may <cost> . ~ enters tapped unless you revealed a|an <subtype> card this way or <condition>",
)(lambda cost, _, condition: ("may_pay", "you", cost, "nothing", ("if", condition, "nothing", _TAP_IT)))


@rule("entering_effect", "you may <cost> . if you do [or if <condition>] , it|~ enters with <counters_given>")
def _pay_for_counters(
    cost: Term, otherwise: Term | None, given: tuple[tuple[Term, Term], ...]
) -> Term | None:
    counters = joined("then", [("put_counters", "self", *one) for one in given])
    if mentions(cost, "x") or mentions(counters, "that_much", "x"):
        return None
    return (
        "may_pay",
        "you",
        cost,
        counters,
        ("if", otherwise, counters, "nothing") if otherwise else "nothing",
    )


@rule("entering_effect", "you may have it become a copy of <model> <duration> [, <exceptions>]")
def _copy_for_a_while(things: Term, duration: Term, exceptions: Term | None) -> Term:
    copies = ("lasting", duration, ("affect", "self", ("becomes_copy", ("picked", 1), exceptions or "none")))
    return ("may", "you", ("then", ("pick", 1, "you", ("exactly", 1), things), copies))


rule("entering_effect", "<rest_of_line>")(lambda words: _effect_as_it_enters(words))
rule("clause", "as it|~ enters [the battlefield] , <entering_effect>")(
    lambda effect: _entering("self", ("as_it_enters", effect))
)


def _effect_as_it_enters(words: str) -> Term | None:
    """Only counters, and effects on other things, as the permanent itself is not yet there to be affected."""
    words = _ENTERS_WITH.sub(r"put \1 on ~", words).replace(". put ", ". Put ")
    effect = None if " enters" in words else nested_effect(words, None)
    if effect is None:
        return None
    rest = rewrite(effect, _beyond_entering)
    return None if mentions(rest, "self", "targeting", "lasting") else effect


def _beyond_entering(term: Term) -> Term | None:
    if is_a(term, "put_counters") and term[1] == "self":
        return substitute(term[3], OTHER, "anything")
    return "anything" if term in (OTHER, all_of("self", "kicked")) else None
