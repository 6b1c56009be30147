"""Compiles card records in Scryfall's shape."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeAlias

from solver.cards.card import Card
from solver.errors import InputError
from solver.oracle.characteristics import PrintedFace, characteristics, color_identity, fault_in
from solver.oracle.face import NOT_UNDERSTOOD, abilities
from solver.terms import Term, show

Record: TypeAlias = Mapping[str, Any]

_NOT_CARDS = {"token", "double_faced_token", "emblem", "art_series"}
_VARIANT_LAYOUTS = {"planar", "scheme", "vanguard", "host", "augment"}
_LAYOUTS = {"transform": "transform", "modal_dfc": "modal", "split": "split", "adventure": "adventure"}
_DIGITAL = re.compile(r"\b(?:conjures?|seeks?|perpetually|spellbook|intensity|specialize|boon)\b", re.I)
_TEXT_FIELDS = ("name", "mana_cost", "type_line", "oracle_text", "power", "toughness", "loyalty", "defense")


def is_card(record: Record) -> bool:
    return record.get("layout") not in _NOT_CARDS


def in_scope(record: Record) -> bool:
    """False for digital-only, joke and casual-variant cards."""
    if record.get("layout") in _VARIANT_LAYOUTS or record["name"].startswith("A-"):
        return False
    legalities = record.get("legalities") or {}
    if legalities.get("vintage", "not_legal") != "not_legal":
        return True
    if "set_type" in record:
        return not record.get("digital") and record["set_type"] not in ("funny", "alchemy", "memorabilia")
    # A paper card too new to be legal is told from the others by being played.
    rules = " ".join(part.get("oracle_text") or "" for part in record.get("card_faces") or [record])
    return (not legalities or "edhrec_rank" in record) and not _DIGITAL.search(rules)


def compile_record(record: Record) -> Card:
    parts = record.get("card_faces") or [record]
    faces = [_face(part) for part in parts[:2]]
    if all("Room" in face.subtypes for face in faces):  # either door can be unlocked on either half
        faces = [replace(face, oracle_text="\n".join(door.oracle_text for door in faces)) for face in faces]
    layout = _LAYOUTS.get(record.get("layout", ""), "other") if len(faces) > 1 else None
    understood = in_scope(record) and len(parts) <= 2
    text_missing = "missing_face_text" in record.get("data_notes", ())
    compiled: list[list[Term]] = []
    for face in faces:
        readable = understood and not fault_in(face) and not (text_missing and not face.oracle_text)
        compiled.append([*characteristics(face), *(abilities(face) if readable else [NOT_UNDERSTOOD])])
    listed = record.get("color_identity")
    colors = "".join(listed).lower() if listed is not None else "".join(map(color_identity, faces))
    identity = "".join(color for color in "wubrg" if color in colors)
    return Card(record["name"], tuple(tuple(map(show, terms)) for terms in compiled), layout, identity)


def compile_own(record: Record) -> Card:
    """A card that a user wrote, whose faults are therefore theirs to mend."""
    name = record.get("name")
    if not isinstance(name, str) or not name.strip() or re.search(r"[\x00-\x1f]", name):
        raise InputError("an own card needs a name, on one line")
    parts = record.get("card_faces") or [record]
    if not isinstance(parts, list) or not all(isinstance(part, Mapping) for part in parts):
        raise InputError(f"the card_faces of {name} must be a list of mappings")
    for part in parts:
        if fault := fault_in(_face(part)):
            raise InputError(f"the card {name} has {fault}")
    return compile_record(record)


def _face(part: Record) -> PrintedFace:
    fields = {key: str(part[key]) for key in _TEXT_FIELDS if part.get(key) is not None}
    indicator = part.get("color_indicator") or (() if part.get("mana_cost") else part.get("colors") or ())
    return PrintedFace(**fields, color_indicator="".join(indicator).lower())
