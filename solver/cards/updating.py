"""Fetches Scryfall's bulk cards and rulings. This is the only code that uses the network."""

import tempfile
import urllib.error
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPException, HTTPResponse
from importlib.metadata import version
from pathlib import Path
from urllib.parse import urlsplit

import msgspec

from solver.cards.importing import Imported, Progress, import_files, quietly, usable_store
from solver.errors import InputError
from solver.limits import MAX_DOWNLOAD_BYTES, MAX_FILE_BYTES

_WANTED = ("oracle_cards", "rulings")
_PATIENCE_SECONDS = 60


class _Entry(msgspec.Struct):
    type: str
    updated_at: str
    jsonl_download_uri: str | None = None
    compressed_size: int = 0


class _Listing(msgspec.Struct):
    data: list[_Entry]


def update(listing: str, progress: Progress = quietly) -> Imported | None:
    """Imports the files that the listing at this address names. None if those are installed already."""
    store, entries = usable_store(), _entries(listing)
    dates = {entry.type: entry.updated_at for entry, _ in entries}
    if store and dates.items() <= store.about.items():
        return None
    with tempfile.TemporaryDirectory() as folder:
        paths = [_download(entry, address, Path(folder), progress) for entry, address in entries]
        return import_files(paths, progress, dates)


def _entries(listing: str) -> list[tuple[_Entry, str]]:
    with _fetched(listing) as response:
        content = response.read(MAX_FILE_BYTES)
    try:
        listed = {entry.type: entry for entry in msgspec.json.decode(content, type=_Listing).data}
    except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
        raise InputError(f"{listing}: not a listing of bulk files: {error}") from None
    entries = []
    for kind in _WANTED:
        if kind not in listed or not (address := listed[kind].jsonl_download_uri):
            raise InputError(f"{listing}: the listing has no `jsonl_download_uri` for {kind}")
        entries.append((listed[kind], address))
    return entries


def _download(entry: _Entry, address: str, folder: Path, progress: Progress) -> Path:
    path = folder / entry.type
    with _fetched(address) as response, path.open("wb") as file:
        while block := response.read(1 << 16):
            file.write(block)
            if file.tell() > MAX_DOWNLOAD_BYTES:
                raise OSError(f"larger than the limit of {MAX_DOWNLOAD_BYTES:,} bytes")
            progress(f"Fetching {entry.type}", file.tell(), entry.compressed_size)
        if response.length or not file.tell():
            raise OSError("the download was cut short")
    return path


@contextmanager
def _fetched(address: str) -> Iterator[HTTPResponse]:
    headers = {"User-Agent": f"mtgsolve/{version('mtgsolve')}", "Accept": "*/*"}
    try:
        if urlsplit(address).scheme not in ("http", "https"):
            raise ValueError("not an http or https address")
        request = urllib.request.Request(address, headers=headers)
        with urllib.request.urlopen(request, timeout=_PATIENCE_SECONDS) as response:
            yield response
    except urllib.error.HTTPError as error:
        advice = "; wait a minute before trying again" if error.code == 429 else ""
        raise InputError(f"{address!r}: the server answered with status {error.code}{advice}") from None
    except (OSError, HTTPException, ValueError) as error:
        raise InputError(f"{address!r}: cannot be fetched: {getattr(error, 'reason', error)}") from None
