"""Rebuilds the shipped index: `python -m solver.cards.build ORACLE_CARDS.jsonl.gz`."""

import argparse
import gzip
import hashlib
import json
import os
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from solver.cards.index import HEADER, SHIPPED, card_row, face_row
from solver.cards.names import name_key
from solver.cards.records import Record, compile_record, in_scope, is_card
from solver.oracle import vocabulary
from solver.terms import show

_PACKAGE = Path(__file__).parents[1]
_WORKERS = 2


def compiler_hash() -> str:
    """Changes whenever the same card data could give another index."""
    helpers = ["terms.py", "cards/index.py", "cards/names.py", "cards/records.py"]
    digest = hashlib.sha256()
    for path in [*sorted((_PACKAGE / "oracle").rglob("*.py")), *(_PACKAGE / name for name in helpers)]:
        digest.update(path.read_text("utf-8").encode())
    digest.update(vocabulary.signature().encode())
    return digest.hexdigest()[:16]


def read_records(path: Path) -> list[Record]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines if line.strip()]


def write_index(records: Iterable[Record], path: Path = SHIPPED) -> int:
    """Replaces the file at once, or not at all. Returns the number of cards."""
    header = HEADER + compiler_hash()
    cards = sorted(filter(is_card, records), key=lambda record: (not in_scope(record), record["name"]))
    with ProcessPoolExecutor(_WORKERS) as workers:
        compiled = list(workers.map(_rows, cards, chunksize=250))
    rows = {whole for whole, _ in compiled}
    taken = {name_key(record["name"]) for record in cards}
    for _, faces in compiled:
        for row in faces:
            key = row.partition("\t")[0]
            if key not in taken:
                taken.add(key)
                rows.add(row)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_bytes(b"\n".join([header.encode(), *sorted(row.encode() for row in rows), b""]))
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    return len(cards)


def _rows(record: Record) -> tuple[str, list[str]]:
    card = compile_record(record)
    faces = range(len(card.faces))
    for term in (term for face in faces for term in card.properties(face)):
        if not vocabulary.has_sort(term, "property"):
            raise ValueError(f"{card.name} compiles to {show(term)}, which the vocabulary does not declare")
    return card_row(card), [face_row(card, face) for face in faces]


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuild the card index.")
    parser.add_argument("cards", type=Path, help="Scryfall card objects, one a line; may be gzipped")
    parser.add_argument("--output", type=Path, default=SHIPPED)
    options = parser.parse_args()
    print(f"{write_index(read_records(options.cards), options.output)} cards in {options.output}")


if __name__ == "__main__":
    main()
