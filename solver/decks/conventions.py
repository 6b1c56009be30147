"""What a list says without a heading: where its sideboard begins, and which cards are its commanders."""

from collections.abc import Iterable

from solver.cards import Card
from solver.decks.entries import Entry, Section
from solver.scenario.spelling import fold

_COMMANDER_DECK = 100
_USUAL_SIZES = (60, 80, 40)
_SIDEBOARD = 15


def size(entries: Iterable[Entry], section: Section | None = None) -> int:
    return sum(entry.count for entry in entries if section in (None, entry.section))


def mark_unlabelled(entries: list[Entry]) -> None:
    """MTGO and XMage keep commanders in the sideboard, which in plain text only a blank line sets off."""
    blocks: list[list[Entry]] = []
    for entry in entries:
        if not blocks or entry.after_gap or entry.section is not blocks[-1][-1].section:
            blocks.append([])
        blocks[-1].append(entry)
    if len(blocks) < 2 or size(entries, Section.COMMANDER):
        return
    sideboard = [entry for entry in entries if entry.section is Section.SIDEBOARD]
    for apart in (sideboard, blocks[-1], blocks[0]):
        if _are_commanders(apart, entries):
            _move(apart, Section.COMMANDER)
            return
    if all(entry.section is Section.MAIN for entry in entries) and size(entries) != _COMMANDER_DECK:
        _move(_trailing_sideboard(blocks), Section.SIDEBOARD)


def _move(entries: list[Entry], section: Section) -> None:
    for entry in entries:
        entry.section = section


def _are_commanders(apart: list[Entry], entries: list[Entry]) -> bool:
    if not 1 <= len(apart) == size(apart) <= 2:
        return False
    if not all(_is_legendary(entry.card) and entry.section is not Section.ASIDE for entry in apart):
        return False
    rest = size(entries, Section.MAIN) - size(apart, Section.MAIN)
    return max(_USUAL_SIZES) < rest <= _COMMANDER_DECK - len(apart)


def _trailing_sideboard(blocks: list[list[Entry]]) -> list[Entry]:
    total, before = sum(map(size, blocks)), 0
    for index, block in enumerate(blocks):
        is_whole_deck = before in _USUAL_SIZES or (len(blocks) == 2 and before >= _USUAL_SIZES[0])
        if is_whole_deck and total - before <= _SIDEBOARD:
            return [entry for later in blocks[index:] for entry in later]
        before += size(block)
    return []


def _is_legendary(card: Card) -> bool:
    return "legendary" in card.values("supertype")


def likely_commanders(main: list[Entry], title: str) -> list[Card]:
    """In a list of Commander size that marks none: the legendary creatures with all the deck's colors.

    If the deck's title names some of them, only those.
    """
    if abs(size(main) - _COMMANDER_DECK) > 1:
        return []
    colors = {color for entry in main for color in entry.card.identity}
    cards = [entry.card for entry in main if entry.count == 1 and colors <= set(entry.card.identity)]
    legends = [card for card in cards if _is_legendary(card) and "creature" in card.types()]
    return [card for card in legends if fold(card.face_names[0].partition(",")[0]) in fold(title)] or legends
