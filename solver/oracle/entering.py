"""How a permanent enters (614.1c, 614.1d)."""

from functools import reduce

from solver.oracle.building import OTHER, all_of, mentions, own_subterms, rewrite, substitute, times
from solver.oracle.clauses import on, only_while
from solver.oracle.conditions import negate
from solver.oracle.grammar import alias, rule, series, table, word
from solver.oracle.lexicon import CARD_TYPES, COLORS
from solver.oracle.nesting import nested_effect
from solver.oracle.restrictions import SUBJECT
from solver.terms import Term, joined, name_of, text

_TAP_IT: Term = ("tap", "self")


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
    gains = ("lasting", "forever", ("affect", "subject", joined("and", [("add", one) for one in abilities])))
    return only_while(("some", all_of("self", "kicked")), _entering("self", ("also", counters, gains)))


rule("entry", "<entry_counters> and as a|an <subtype> in addition to its other types")(
    lambda counters, kind: ("also", counters, ("lasting", "forever", ("affect", "subject", ("add", kind))))
)


@rule("entering", "<objects> enter* [the battlefield] <entry>")
def _enters(things: Term, change: Term) -> Term | None:
    if things != "self" and (
        mentions(change, "?ref") or OTHER in own_subterms(change) or name_of(change) == "as_it_enters"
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


@rule("clause", "<as_copy> , except it enters with <counters_given>")
def _copy_with_counters(copy: tuple[Term, Term], given: tuple[tuple[Term, Term], ...]) -> Term | None:
    effects: list[Term] = [("put_counters", "self", *one) for one in given]
    return _copying(copy[0], "none", joined("then", effects)) if copy[1] == "nothing" else None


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
    {name: ("word", text(name)) for name in (*COLORS, *CARD_TYPES, "odd", "even", "left", "right")},
)
series("plain_words", "plain_word", "or")
rule("entering_choice", "<plain_words>")(lambda words: joined("or", words))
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


rule("entering_effect", "<rest_of_line>")(lambda words: _effect_as_it_enters(words))
rule("clause", "as it|~ enters [the battlefield] , <entering_effect>")(
    lambda effect: _entering("self", ("as_it_enters", effect))
)


def _effect_as_it_enters(words: str) -> Term | None:
    """Only effects on other things, as the permanent itself is not yet there to be affected."""
    effect = None if " enters" in words else nested_effect(words, None)
    return None if effect is None or mentions(effect, "self", "targeting", "lasting") else effect
