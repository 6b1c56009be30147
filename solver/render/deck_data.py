"""A deck's report as JSON."""

from dataclasses import asdict

from solver.queries.deck.curve import Chance
from solver.queries.deck.report import DeckReport
from solver.queries.deck.sources import Source
from solver.render.plain_data import Json, present

_DIGITS = 6


def deck_data(report: DeckReport) -> Json:
    spells = [
        {
            **asdict(spell),
            "on_curve": _chance(spell.on_curve),
            "given_lands": spell.given_lands and _chance(spell.given_lands),
        }
        for spell in report.spells
    ]
    pairs = [
        {
            "cards": pair.cards,
            "event": pair.event,
            "results": [{"first": first, "result": result} for first, result in pair.results],
        }
        for pair in report.order.pairs
        if pair.matters
    ]
    return {
        "cards": report.deck.size,
        "lands": report.lands,
        "commanders": report.deck.commanders,
        "sources": {kind: _sources(sources) for kind, sources in report.sources.items()},
        "spells": spells,
        "order_matters": pairs,
        "order_untried": report.order.untried,
        "unmodelled": list(map(asdict, report.unmodelled)),
        "also_unmodelled": report.also_unmodelled,
        "samples": report.samples,
        "seed": report.seed,
        "policy": report.policy,
        **present(notes=report.notes),
    }


def _chance(chance: Chance) -> Json:
    return {
        "low": round(chance.low, _DIGITS),
        "high": round(chance.high, _DIGITS),
        "interval": [round(end, _DIGITS) for end in chance.interval],
        "samples": chance.samples,
    }


def _sources(sources: tuple[Source, ...]) -> Json:
    groups: Json = {"lands": [], "conditional": [], "nonland": []}
    for source in sources:
        entry = {"name": source.name, "copies": source.copies, **present(depends_on=source.depends_on)}
        groups[source.group].append(entry)
    return groups
