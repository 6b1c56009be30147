"""Puts cards and rulings into the user's data folder. Whatever goes wrong, the old ones keep working."""

import hashlib
import os
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

import msgspec

from solver.cards.build import write_index
from solver.cards.bulk import Printing, Ruling, read_bulk
from solver.cards.index import SHIPPED, Index
from solver.cards.pool import default_pool
from solver.cards.records import Record, in_scope, is_card
from solver.cards.store import SCHEMA, NewerFormat, Store, installed, store_path
from solver.errors import InputError
from solver.oracle.face import NOT_UNDERSTOOD
from solver.terms import show

Progress = Callable[[str, int, int], None]
"""Hears what is being done, how much of it is done, and how much there is."""

_ABANDONED_SECONDS = 3600


class Imported(NamedTuple):
    cards: int
    rulings: int
    folder: Path


def quietly(doing: str, done: int, total: int) -> None:
    """The `Progress` that shows nothing."""


def import_files(
    paths: Iterable[str | os.PathLike[str]],
    progress: Progress = quietly,
    about: Mapping[str, str] | None = None,
) -> Imported:
    """Cards in the files replace those imported before, and so do rulings."""
    old = usable_store()
    best: dict[str, tuple[tuple[bool, bool], Record]] = {}
    rulings: list[tuple[str, str, str]] = []
    for found in (found for path in paths for found in _read(Path(path), progress)):
        if isinstance(found, Ruling):
            rulings.append((found.oracle_id or found.name or "", found.published_at, found.comment))
        elif record := _card_record(found):
            standing = in_scope(record), found.layout != "reversible_card"
            if record["name"] not in best or standing > best[record["name"]][0]:
                best[record["name"]] = standing, record
    shipped = Index(SHIPPED)
    records = [record for (is_real, _), record in best.values() if is_real or not _shadows(record, shipped)]
    if not records and not rulings:
        raise InputError("there is no card or ruling to import (tokens and art cards are left out)")
    if not records and not old:
        raise InputError("these are only rulings; import a file of cards first, or with them")
    if old:
        records, rulings = records or old.records(), rulings or old.all_rulings()
    with _writing(store_path().parent):
        _install(sorted(records, key=lambda record: record["name"]), rulings, about or {}, progress)
    default_pool.cache_clear()
    return Imported(len(records), len(rulings), store_path().parent)


def usable_store() -> Store | None:
    """The cards that are there, unless they are damaged: importing is the cure for that."""
    try:
        return installed()
    except NewerFormat:
        raise
    except InputError:
        return None


def compile_store(store: Store, progress: Progress = quietly) -> None:
    with _writing(store.path.parent):
        records = store.records()
        write_index(records, store.index_path, lambda done: progress("Compiling", done, len(records)))


def _read(path: Path, progress: Progress) -> Iterator[Printing | Ruling]:
    try:
        with path.open("rb") as file:
            size = path.stat().st_size
            for found in read_bulk(file, str(path)):
                progress(f"Reading {path.name}", file.tell(), size)
                yield found
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror or error}") from None


def _card_record(printing: Printing) -> Record | None:
    """None for a token, an art card or the like."""
    record = msgspec.to_builtins(printing)
    if printing.layout == "reversible_card":  # one card, printed on both sides
        faces = record.pop("card_faces", [])
        if len({face["name"] for face in faces}) != 1:
            return None
        record |= faces[0]
    is_filler = printing.set_type == "token" or (printing.type_line or "").startswith(("Card", "Token"))
    return record if is_card(record) and not is_filler else None


def _shadows(record: Record, shipped: Index) -> bool:
    """Whether a joke or digital card has the name of a real one."""
    found = shipped.find(record["name"])
    return found is not None and show(NOT_UNDERSTOOD) not in found[0].faces[found[1]]


@contextmanager
def _writing(folder: Path) -> Iterator[None]:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    except (OSError, sqlite3.Error) as error:
        raise InputError(
            f"{folder}: cannot be written: {getattr(error, 'strerror', None) or error}"
        ) from None


def _install(
    records: list[Record], rulings: list[tuple[str, str, str]], about: Mapping[str, str], progress: Progress
) -> None:
    path = store_path()
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    cards = [(record["name"], record.get("oracle_id"), msgspec.json.encode(record)) for record in records]
    digest = hashlib.sha256(b"".join(record for _, _, record in cards)).hexdigest()[:16]
    try:
        draft.unlink(missing_ok=True)
        with closing(sqlite3.connect(draft)) as database, database:
            database.executescript(SCHEMA)
            database.executemany("INSERT INTO about VALUES (?, ?)", {**about, "digest": digest}.items())
            database.executemany("INSERT INTO cards VALUES (?, ?, ?)", cards)
            database.executemany("INSERT INTO rulings VALUES (?, ?, ?)", rulings)
        store = Store(draft)
        if not store.index_path.exists():
            compile_store(store, progress)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    _tidy(path.parent, store.index_path)


def _tidy(folder: Path, index: Path) -> None:
    """Removes older indexes, and the drafts of imports that were killed."""
    drafts = [*folder.glob(".cards.sqlite.*"), *folder.glob(".index-*.tsv.*")]
    abandoned = [path for path in drafts if time.time() - path.stat().st_mtime > _ABANDONED_SECONDS]
    for path in {*abandoned, *folder.glob("index-*.tsv")} - {index}:
        path.unlink(missing_ok=True)
