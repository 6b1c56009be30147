"""A deck's report for a person."""

import textwrap
from collections import defaultdict
from collections.abc import Iterator, Sequence

from solver.numerals import counted
from solver.queries.deck.curve import Chance, SpellChance
from solver.queries.deck.report import DeckReport
from solver.queries.deck.sources import Source
from solver.render.words import listed, page

_WIDTH = 100
_COLORS = {"W": "White", "U": "Blue", "B": "Black", "R": "Red", "G": "Green", "C": "Colorless"}
_HEADINGS = ("turn", "cost", "on curve", "95% interval", "with lands", "spells")
_FEW_SAMPLES = 30


def deck_text(report: DeckReport) -> str:
    led = f", led by {listed(report.deck.commanders)}" if report.deck.commanders else ""
    return page(
        [f"{counted(report.deck.size, 'card')} with {counted(report.lands, 'land')}{led}."],
        *(_color(kind, sources) for kind, sources in report.sources.items()),
        _curve(report),
        _order(report),
        _unmodelled(report),
        _wrapped(
            f"{counted(report.samples, 'sample')}, seed {report.seed}. {' '.join(report.policy)}", "", ""
        ),
        [line for note in report.notes for line in _wrapped(note, "Note: ", "  ")],
    )


def _wrapped(words: str, first: str = "  ", later: str = "    ") -> list[str]:
    width = max(_WIDTH, len(later) + 36)
    return textwrap.wrap(words, width, initial_indent=first, subsequent_indent=later, break_on_hyphens=False)


def _names(cards: Sequence[Source | SpellChance]) -> str:
    return "; ".join(f"{card.copies} {card.name}" if card.copies > 1 else card.name for card in cards)


def _color(kind: str, sources: tuple[Source, ...]) -> Iterator[str]:
    groups, by_need = defaultdict(list), defaultdict(list)
    for source in sources:
        groups[source.group].append(source)
    sure, conditional = (sum(source.copies for source in groups[group]) for group in ("lands", "conditional"))
    yield f"{_COLORS[kind]}: {counted(sure, 'land')}" + (
        f", and {conditional} conditional" if conditional else ""
    )
    yield from _wrapped(_names(groups["lands"]))
    for source in groups["conditional"]:
        by_need[listed(source.depends_on)].append(source)
    for need, needing in by_need.items():
        yield from _wrapped(f"depends on {need}: {_names(needing)}")
    if groups["nonland"]:
        yield from _wrapped(f"not lands, so not in the figures: {_names(groups['nonland'])}")


def _span(low: float, high: float) -> str:
    ends = dict.fromkeys(f"{100 * end:.0f}" for end in (low, high))
    return "-".join(ends) + "%"


def _figure(chance: Chance | None) -> str:
    return _span(chance.low, chance.high) if chance else "-"


def _curve(report: DeckReport) -> Iterator[str]:
    if not report.spells:
        yield "The deck has no spells to pay for."
        return
    rows = defaultdict(list)
    for spell in report.spells:
        given = spell.given_lands if spell.given_lands and spell.given_lands.samples >= _FEW_SAMPLES else None
        figures = _figure(spell.on_curve), _span(*spell.on_curve.interval), _figure(given)
        rows[str(spell.turn), spell.cost, *figures].append(spell)
    widths = [max(map(len, column)) for column in zip(_HEADINGS, *rows, strict=False)]

    def cells(row: Sequence[str]) -> str:
        aligned = (
            cell.ljust(width) if at == 1 else cell.rjust(width)
            for at, (cell, width) in enumerate(zip(row, widths, strict=False))
        )
        return "  " + "  ".join(aligned) + "  "

    yield "The chance that the lands drawn pay for each spell on curve, worst first"
    yield cells(_HEADINGS) + _HEADINGS[-1]
    for row, spells in rows.items():
        yield from _wrapped(_names(spells), cells(row), " " * len(cells(row)))
    yield from _wrapped(
        '"With lands" counts only the games with as many lands drawn as turns, so it shows what colors and '
        "tapped lands cost you.",
        later="  ",
    )


def _order(report: DeckReport) -> Iterator[str]:
    pairs = [pair for pair in report.order.pairs if pair.matters]
    yield "Replacement effects whose order matters" + ("" if pairs else ": none found")
    for pair in pairs:
        yield from _wrapped(f"{' + '.join(pair.cards)}, on {pair.event}:")
        for first, result in pair.results:
            yield from _wrapped(f"{first} first: {result}", "    ", "      ")
    if report.order.untried:
        yield from _wrapped(
            f"may meet another effect, but could not be tried: {'; '.join(report.order.untried)}"
        )


def _unmodelled(report: DeckReport) -> Iterator[str]:
    lands = [doubt for doubt in report.unmodelled if doubt.is_land]
    spells = dict.fromkeys(doubt.card for doubt in report.unmodelled if not doubt.is_land)
    if lands:
        yield "Not modelled, which is why a figure can be a range from low to high"
    else:
        yield "Not modelled" + ("" if spells or report.also_unmodelled else ": nothing")
    for doubt in lands:
        yield from _wrapped(f"{doubt.card}, line {doubt.line}. Low: {doubt.low}. High: {doubt.high}.")
    if spells:
        yield from _wrapped(f"judged at the printed cost, which a line may change: {'; '.join(spells)}")
    if report.also_unmodelled:
        yield from _wrapped(f"in part, with no bearing on the figures: {'; '.join(report.also_unmodelled)}")
