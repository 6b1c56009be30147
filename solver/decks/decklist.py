"""Reading a decklist in any of the formats that players export."""

import os
import re
from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from solver.cards import CardPool, default_pool
from solver.decks.conventions import likely_commanders, mark_unlabelled
from solver.decks.csv_format import find_header, read_csv_format
from solver.decks.entries import Listing, Section
from solver.decks.text_format import read_text_format
from solver.decks.xml_format import read_xml_format
from solver.errors import InputError
from solver.scenario import FrozenMap, Names
from solver.scenario.files import as_text, read_bytes, source_name
from solver.scenario.spelling import quoted


class Decklist(Struct, frozen=True):
    main: FrozenMap[int]  # by full card name, without the commanders
    commanders: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()  # what the file left open, and how it was read

    @property
    def size(self) -> int:
        return sum(self.main.values()) + len(self.commanders)


def read_decklist(
    source: str | bytes | os.PathLike[str], pool: CardPool | None = None, commanders: Sequence[str] = ()
) -> Decklist:
    """The deck in a file, or in the text itself: bytes, or a string with a line break or a leading count.

    `commanders` names cards of the list, in place of those that it marks.
    """
    if isinstance(source, bytes) or (isinstance(source, str) and _is_list(source)):
        name, content = "decklist", source
    else:
        name, content = source_name(source), read_bytes(source)
    text = as_text(content, name)
    listing = Listing(name, default_pool() if pool is None else pool)
    if text.lstrip().startswith("<"):
        read_xml_format(text, listing)
    elif header := find_header(text):
        read_csv_format(text, header, listing)
    elif re.match(r"\W*(count|quantity|name)\W*[,;\t]", text, re.IGNORECASE):
        raise listing.error(1, "a table needs a Name column, and a Count or Quantity column")
    else:
        read_text_format(text, listing)
    mark_unlabelled(listing.entries)
    return _deck(listing, commanders)


def _is_list(source: str) -> bool:
    return "\n" in source or bool(re.match(r"[0-9]+x? ", source) and not os.path.exists(source))


def _deck(listing: Listing, named: Sequence[str]) -> Decklist:
    played = [entry for entry in listing.entries if entry.section in (Section.MAIN, Section.COMMANDER)]
    if not played:
        raise InputError(f"{listing.source}: no cards of a main deck were found")
    cards: Counter[str] = Counter()
    for entry in played:
        cards[entry.card.name] += entry.count
    commanders = [_listed(name, listing) for name in named]
    commanders = commanders or [entry.card.name for entry in played if entry.section is Section.COMMANDER]
    if not commanders:
        likely = [card.name for card in likely_commanders(played, listing.title)]
        if len(likely) == 1:
            commanders = likely
            listing.notes.append(f"The list marks no commander; it was taken to be {likely[0]}.")
        elif likely:
            listing.notes.append(
                f"The list marks no commander; it could be {' or '.join(map(quoted, likely))}."
            )
    leaders = sorted(set(commanders))
    return Decklist(
        FrozenMap(sorted((cards - Counter(leaders)).items())), tuple(leaders), tuple(listing.notes)
    )


def _listed(name: str, listing: Listing) -> str:
    """The card of the list with this name, or the only one with this name before its comma."""
    titled = {entry.card.name: entry.card.name.partition(",")[0] for entry in listing.entries}
    card = listing.find(name)
    if card and card.name in titled:
        return card.name
    short_names = Names(titled.values())
    meant = [full for full, short in titled.items() if short == short_names.find(name)]
    if len(meant) == 1:
        return meant[0]
    if meant:
        raise InputError(f"{listing.source}: the commander could be {' or '.join(map(quoted, meant))}")
    hint = Names([*titled, *titled.values()]).hint(name)
    raise InputError(f"{listing.source}: the commander {quoted(name)} is not in the list{hint}")
