"""The index in the package, and the card data that it is built from."""

import re
from pathlib import Path

import pytest

from solver.cards import default_pool
from solver.cards.build import compiler_hash, read_records
from solver.cards.index import SHIPPED, Index
from solver.cards.records import Record, in_scope, is_card
from solver.oracle.line import keyword_abilities
from solver.oracle.normalise import normalise
from solver.oracle.vocabulary import has_sort
from solver.terms import parse

CARD_DATA = Path(__file__).resolve().parents[3] / "shared/data/oracle-cards.jsonl.gz"


@pytest.fixture(scope="module")
def records() -> list[Record]:
    if not CARD_DATA.exists():
        pytest.skip("the card data is not here")
    return [record for record in read_records(CARD_DATA) if is_card(record)]


def test_the_index_is_from_this_compiler() -> None:
    assert Index(SHIPPED).compiler_hash == compiler_hash(), "run: python -m solver.cards.build CARDS.jsonl.gz"


def test_every_term_is_declared() -> None:
    printed = {term for card in default_pool().cards() for face in card.faces for term in face}
    assert [term for term in printed if not has_sort(parse(term), "property")] == []


def test_every_card_is_found_by_its_name(records: list[Record]) -> None:
    index = Index(SHIPPED)
    found = ((record["name"], index.find(record["name"])) for record in records)
    assert [name for name, card in found if not card or card[0].name != name] == []


def test_every_keyword_is_compiled_or_has_a_reach(records: list[Record]) -> None:
    """A keyword stands on a line of its own, or with a cost after a dash; an action stands in a sentence."""
    lines = {
        line
        for record in filter(in_scope, records)
        for face in record.get("card_faces", [record])
        for line in normalise(face.get("oracle_text", "")).splitlines()
        for keyword in record.get("keywords", ())
        if re.fullmatch(rf'{re.escape(keyword)}(?:—.*|[^.:"—]*)', line, re.IGNORECASE)
    }
    assert len(lines) > 1000
    assert sorted(line for line in lines if keyword_abilities(1, line) is None) == []
