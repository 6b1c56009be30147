"""A card's description, for a person and as JSON."""

from collections.abc import Iterator
from typing import Any

from solver.cards.description import Description, Face
from solver.render.words import page


def card_data(card: Description) -> dict[str, Any]:
    faces = [{**face._asdict(), "lines": [line._asdict() for line in face.lines]} for face in card.faces]
    return {"name": card.name, "faces": faces, "rulings": [{"date": d, "text": t} for d, t in card.rulings]}


def card_text(card: Description, with_terms: bool = False) -> str:
    rulings = [f"  {date}  {ruling}" for date, ruling in card.rulings]
    return page(*(_face_rows(face, with_terms) for face in card.faces), rulings and ["Rulings", *rulings])


def _face_rows(face: Face, with_terms: bool) -> Iterator[str]:
    yield face.name
    yield from (f"  {', '.join(words)}" for words in (face.characteristics, face.keywords) if words)
    for line in face.lines:
        yield f"  Line {line.number}{'' if line.modelled else ' (not modelled)'}: {line.text or ''}".rstrip()
        yield from (f"    means: {meaning}" for meaning in line.meanings)
        yield from (f"    could reach: {reach}" for reach in line.reach)
        yield from (f"    term: {term}" for term in line.terms if with_terms)
