"""The cards that a user has imported, in their data folder.

`cards.sqlite` holds the records and rulings, and is only ever replaced whole. The compiled index beside it
is named after those records and the compiler, so a stale one is never read.
"""

import os
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec

from solver.cards.index import SHIPPED, Index
from solver.errors import InputError

FORMAT = 1
FOLDER_VARIABLE = "MTGSOLVE_DATA"
SCHEMA = f"""
    PRAGMA user_version = {FORMAT};
    CREATE TABLE about (key TEXT PRIMARY KEY, value TEXT);
    CREATE TABLE cards (name TEXT PRIMARY KEY, oracle_id TEXT, record BLOB);
    CREATE TABLE rulings (card TEXT, date TEXT, comment TEXT);
    CREATE INDEX rulings_of ON rulings (card);
"""


class NewerFormat(InputError):
    """The cards were imported by a later version."""


def data_folder() -> Path:
    if chosen := os.environ.get(FOLDER_VARIABLE):
        return Path(chosen).absolute()
    import platformdirs

    return platformdirs.user_data_path("mtgsolve", appauthor=False)


def store_path() -> Path:
    return data_folder() / "cards.sqlite"


class Store:
    def __init__(self, path: Path) -> None:
        self.path = path
        ((found,),) = self._rows("PRAGMA user_version")
        if found > FORMAT:
            raise NewerFormat(
                f"{path} has format {found}, newer than the format {FORMAT} that this version reads; "
                f"upgrade mtgsolve, or set {FOLDER_VARIABLE} to another folder"
            )
        self.about: dict[str, str] = dict(self._rows("SELECT key, value FROM about"))

    def _rows(self, query: str, *values: str) -> Iterator[Any]:
        import sqlite3
        from contextlib import closing

        try:
            with closing(sqlite3.connect(f"{self.path.as_uri()}?immutable=1", uri=True)) as database:
                yield from database.execute(query, values)
        except sqlite3.Error as error:
            raise InputError(f"{self.path}: {error}; delete it, or import the cards again") from None

    @cached_property
    def index_path(self) -> Path:
        """The shipped index names the compiler that came with it, which saves hashing that."""
        return self.path.with_name(f"index-{self.about['digest']}-{Index(SHIPPED).compiler_hash}.tsv")

    def records(self) -> list[Mapping[str, Any]]:
        return [msgspec.json.decode(record) for (record,) in self._rows("SELECT record FROM cards")]

    def all_rulings(self) -> list[tuple[str, str, str]]:
        return list(self._rows("SELECT card, date, comment FROM rulings"))

    def record(self, name: str) -> dict[str, Any] | None:
        found = list(self._rows("SELECT record FROM cards WHERE name = ?", name))
        return msgspec.json.decode(found[0][0]) if found else None

    def rulings(self, name: str) -> list[tuple[str, str]]:
        """Each with its date."""
        query = """SELECT DISTINCT date, comment FROM rulings
            WHERE card IN (?1, (SELECT oracle_id FROM cards WHERE name = ?1)) ORDER BY date, rowid"""
        return list(self._rows(query, name))


def installed() -> Store | None:
    path = store_path()
    return Store(path) if os.path.exists(path) else None
