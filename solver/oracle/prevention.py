"""Prevention and redirection that begin with the damage: "prevent all damage that would ..."."""

from typing import NamedTuple

from solver.oracle.building import BATTLEFIELD, mentions
from solver.oracle.clauses import on, timed
from solver.oracle.grammar import alias, rule, table
from solver.oracle.replacements import with_rider
from solver.oracle.things import pronoun
from solver.terms import Term


class Flow(NamedTuple):
    """Whose damage, to what, and for how long. None is "any"."""

    source: Term | None = None
    recipient: Term | None = None
    duration: Term | None = None


alias("sources", "<things>", "<chosen_source>")
alias("recipients", "<things>")
rule("flow_part", "to <recipients>")(lambda things: Flow(recipient=things))
rule("flow_part", "by <sources>")(lambda things: Flow(source=things))
rule("flow_part", "<this_turn>")(lambda duration: Flow(duration=duration))


@rule("flow_parts", "<flow_part> [<flow_parts>]")
def _merged(first: Flow, rest: Flow | None) -> Flow | None:
    if rest is None:
        return first
    pairs = list(zip(first, rest, strict=True))
    return None if any(None not in pair for pair in pairs) else Flow(*(a or b for a, b in pairs))


rule("flow", "that would be dealt [<flow_parts>]")(lambda flow: flow or Flow())
rule("flow", "[that] <sources> would deal [<flow_parts>]")(lambda things, rest: _merged(Flow(things), rest))


def _replacing(kinds: tuple[Term, ...], flow: Flow, change: Term) -> Term | None:
    return timed(("replace", on("damage", flow.source, flow.recipient, *kinds), change), flow.duration)


def _with_rider(kinds: tuple[Term, ...], flow: Flow, change: Term, rider: str | None) -> Term | None:
    if rider is None:
        return _replacing(kinds, flow, change)
    whole = with_rider(change, rider, on("damage", flow.source, flow.recipient, *kinds))
    return whole and _replacing(kinds, flow, whole)


rule("clause", "prevent all <damage_kind> <flow> [<later_sentences>]")(
    lambda kinds, flow, rider: _with_rider(kinds, flow, ("prevent", "all"), rider)
)


@rule("clause", "prevent all <damage_kind> that would be dealt to and dealt by <things> [<this_turn>]")
def _both_ways(kinds: tuple[Term, ...], things: Term, duration: Term | None) -> Term | None:
    events = ("either", on("damage", None, things, *kinds), on("damage", things, None, *kinds))
    return timed(("replace", events, ("prevent", "all")), duration)


def _is_one(things: Term | None) -> bool:
    """Several recipients would each have a shield of their own (615.11)."""
    if isinstance(things, tuple) and things[0] == "?target":
        return bool(things[2] == ("exactly", 1))
    return things in ("self", "host", "you") or (
        isinstance(things, tuple) and things[0] == "?ref" and things[2] != "several"
    )


@rule("clause", "prevent the next <count> <damage_kind> <flow> [<later_sentences>]")
def _shield(amount: Term, kinds: tuple[Term, ...], flow: Flow, rider: str | None) -> Term | None:
    if flow.duration is None or not (_is_one(flow.recipient) or (flow.recipient is None and flow.source)):
        return None
    return _with_rider(kinds, flow, ("prevent", ("next", amount)), rider)


@rule(
    "clause",
    "prevent (the next <count> | all) damage <flow> . if damage is prevented this way , "
    "(~ deals | you may <@> have ~ deal) that much damage to <one_target>",
)
def _reflecting(amount: Term | None, flow: Flow, optional: int | None, target: Term) -> Term | None:
    if flow.duration is None or (mentions(flow.recipient or "", "?target") and not _is_one(flow.recipient)):
        return None
    back: Term = ("damage", "self", target, "prevented")
    portion: Term = "all" if amount is None else ("next", amount)
    return _replacing(
        (), flow, ("also", ("prevent", portion), back if optional is None else ("may", "you", back))
    )


rule("redirected", "<@> the chosen permanent|creature")(lambda at: pronoun(at, "chosen", BATTLEFIELD))
rule("clause", "all <damage_kind> <flow> is dealt to <redirected> instead")(
    lambda kinds, flow, things: _replacing(kinds, flow, ("redirect", things))
)


@rule("clause", "the next <count> <damage_kind> <flow> is dealt to <redirected> instead")
def _diverting(amount: Term, kinds: tuple[Term, ...], flow: Flow, things: Term) -> Term | None:
    if flow.duration is None or not (_is_one(flow.recipient) or flow.source):
        return None
    return _replacing(kinds, flow, ("divert", ("next", amount), things))


table(
    "clause",
    {
        "all damage that would be dealt to enchanted creature is dealt to its controller instead": (
            "replace",
            on("damage", None, "host"),
            ("redirect", ("controller_of", "host")),
        )
    },
)


@rule("clause", "<damage_kind> [<flow>] can't be prevented [<this_turn>]")
def _unpreventable(kinds: tuple[Term, ...], flow: Flow | None, duration: Term | None) -> Term | None:
    flow = flow or Flow()
    return timed(
        ("unpreventable", on("damage", flow.source, flow.recipient, *kinds)), flow.duration, duration
    )


rule("clause", "all damage is dealt as though its source had <keyword>")(
    lambda keyword: ("damage_as_though", "anything", keyword) if keyword in ("wither", "infect") else None
)
rule("clause", "double all <damage_kind> <flow>")(lambda kinds, flow: _replacing(kinds, flow, ("times", 2)))
