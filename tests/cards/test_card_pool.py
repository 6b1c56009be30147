"""Looking cards up, in a small index that the tests build."""

import subprocess
import sys
from pathlib import Path
from typing import Any

import pytest

from solver.cards import CardPool
from solver.cards.build import write_index
from solver.errors import InputError
from solver.terms import parse, show

UNREADABLE = "static(1,anywhere(unmodelled(everything,anything)))"


def record(name: str, **fields: Any) -> dict[str, Any]:
    return {"name": name, "layout": "normal", "type_line": "Artifact", "mana_cost": "{1}", **fields}


RECORDS = [
    record("Zoë's Æther Kettle", mana_cost="{X}{2/W}{G/U/P}", oracle_text="{T}: Add {R}."),
    record("Salt // Pepper", layout="split", card_faces=[record("Salt"), record("Pepper", mana_cost="{B}")]),
    record("Pepper", type_line="Basic Land — Forest", mana_cost=""),
    record("Up // Down", layout="modal_dfc", card_faces=[record("Up"), record("Down")]),
    record("Pepper", layout="token"),
    record("Only a Token", layout="token"),
    record("Pixel Lamp", legalities={"vintage": "not_legal"}),
    record('"Quoted" Name, the First'),
    *(record(f"Filler {number}") for number in range(40)),
]


@pytest.fixture(scope="module")
def pool(tmp_path_factory: pytest.TempPathFactory) -> CardPool:
    path = tmp_path_factory.mktemp("cards") / "index.tsv"
    write_index(RECORDS, path)
    return CardPool(path)


@pytest.mark.parametrize(
    ("asked", "name", "face"),
    [
        ("ZOE’S AETHER  kettle", "Zoë's Æther Kettle", 0),
        ("salt/pepper", "Salt // Pepper", 0),
        ("Salt", "Salt // Pepper", 0),
        ("Down", "Up // Down", 1),
        ("Pepper", "Pepper", 0),
    ],
)
def test_finds_a_card_however_it_is_spelled(pool: CardPool, asked: str, name: str, face: int) -> None:
    found = pool.find(asked)
    assert found is not None
    assert (found[0].name, found[1]) == (name, face)


def test_finds_every_name_that_it_lists(pool: CardPool) -> None:
    assert all(pool.find(name) for name in pool.names())


@pytest.mark.parametrize("name", ["", "!", "Filler", "Filler 400", "zzzz", "Only a Token", "Up\t>", "\ud800"])
def test_finds_nothing_else(pool: CardPool, name: str) -> None:
    assert pool.find(name) is None


def test_suggests_the_nearest_name(pool: CardPool) -> None:
    assert pool.nearest("Pixle Lamp") == "Pixel Lamp"
    assert pool.nearest('"quoted" name') == '"Quoted" Name, the First'
    assert pool.nearest("qqqqqqqq") is None


def test_facts_are_terms_as_they_print(pool: CardPool) -> None:
    assert all(show(parse(fact)) == fact for card in pool.cards() for fact in card.facts)


def test_characteristics_come_from_the_cost_and_type_line(pool: CardPool) -> None:
    cards = {card.name: card for card in pool.cards()}
    kettle, land, split = cards["Zoë's Æther Kettle"], cards["Pepper"], cards["Salt // Pepper"]
    assert (kettle.mana_value(), kettle.values("color"), kettle.identity) == (3, ["w", "u", "g"], "wurg")
    assert land.is_land() and land.identity == "g"
    assert split.face_names == ("Salt", "Pepper")
    assert {'printed(back("Salt // Pepper"),color(b))', 'layout(card("Salt // Pepper"),split)'} <= set(
        split.facts
    )


def test_a_card_out_of_scope_does_not_pass_as_understood(pool: CardPool) -> None:
    found = pool.find("Pixel Lamp")
    assert found and UNREADABLE in found[0].faces[0]


def test_a_face_without_its_text_does_not_pass_as_understood(pool: CardPool) -> None:
    faces = [record("Front", oracle_text="Flying"), record("Back")]
    (card,) = pool.with_own([record("Front // Back", card_faces=faces, data_notes=["missing_face_text"])]).own
    assert [UNREADABLE in face for face in card.faces] == [False, True]


def test_own_cards_win_and_leave_the_pool_alone(pool: CardPool) -> None:
    own = pool.with_own([{"name": "Pepper", "type_line": "Creature - Elf", "power": 2, "toughness": "*"}])
    mine, theirs = own.find("pepper"), pool.find("pepper")
    assert mine and (mine[0].number("power"), mine[0].number("toughness")) == (2, 0)
    assert theirs and theirs[0].is_land()
    assert own.find("Salt")


@pytest.mark.parametrize(
    "fields",
    [{"name": ""}, {"name": "a\nb"}, {"mana_cost": "2G"}, {"type_line": "Creture"}, {"power": "lots"}],
)
def test_a_faulty_own_card_is_an_input_error(pool: CardPool, fields: dict[str, str]) -> None:
    with pytest.raises(InputError):
        pool.with_own([{**record("Mine"), **fields}])


def test_the_order_of_the_records_does_not_matter(pool: CardPool, tmp_path: Path) -> None:
    write_index(reversed(RECORDS), tmp_path / "index.tsv")
    assert (tmp_path / "index.tsv").read_bytes() == pool.path.read_bytes()
    assert [path.name for path in tmp_path.iterdir()] == ["index.tsv"]


def test_a_lookup_imports_nothing_heavy() -> None:
    program = (
        "import sys; from solver.cards import default_pool; assert default_pool().find('Forest'); "
        "assert not {'solver.oracle.grammar', 'rapidfuzz'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
