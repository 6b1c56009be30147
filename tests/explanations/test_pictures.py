import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner
from explained_boards import BOLT, HOSTILE, TORBRAN, board, hostile_board

import solver
from solver.cli import main
from solver.render.order_picture import MOST_NODES

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "torbran.yaml"


def texts(svg):
    return [text.text for text in ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")]


def labels(picture):
    return [style["label"].replace("\n", " ") for style in picture.nodes.values()]


def test_the_ordering_graph_has_states_effects_choosers_and_the_best_line():
    outcomes = solver.load(EXAMPLE).outcomes()
    picture = solver.picture(outcomes, outcomes.maximize("Bob.life"))
    assert {"3 damage to Bob Bob chooses", "5 damage to Bob", "6 damage to Bob"} < set(labels(picture))
    marked = [style["label"].replace("\n", " ") for *_, style in picture.edges if "penwidth" in style]
    assert (len(picture.edges), sorted(marked)) == (4, ["Furnace of Rath", TORBRAN])


def test_the_picture_in_the_docs_is_that_of_the_example():
    pytest.importorskip("pygraphviz")
    drawn = solver.picture(solver.load(EXAMPLE).outcomes()).svg
    assert sorted(texts((ROOT / "docs" / "torbran.svg").read_text("utf-8"))) == sorted(texts(drawn))


@pytest.mark.parametrize(
    ("alice", "bob", "action"),
    [
        ([TORBRAN, "2 Furnace of Rath", "Ghosts of the Innocent", "City on Fire"], ["Urza's Armor"], BOLT),
        (["40 Furnace of Rath"], [], BOLT),
        ([TORBRAN, "Furnace of Rath"], ["30 Indomitable Ancients"], {"cast": "Pyroclasm"}),
    ],
)
def test_a_large_graph_is_folded_and_says_so(alice, bob, action):
    picture = solver.picture(board(alice, bob, action).outcomes())
    assert 2 < len(picture.nodes) <= MOST_NODES
    assert "Folded" in picture.caption or "36 more steps" in picture.dot


def test_who_copies_whom():
    production = board(["20 Exotic Orchard", "Sol Ring"], ["Forest", "Wastes"]).mana()
    assert production.graph.edges["Forest", "Exotic Orchard#7"] == {"types": "G"}
    assert production.graph.edges["Wastes", "Exotic Orchard"] == {"types": ""}
    assert labels(solver.picture(production)) == [
        "Alice's Exotic Orchard (20) {G}",
        "Bob's Forest {G}",
        "Bob's Wastes {C}",
    ]


def test_names_stay_text_in_a_picture():
    pytest.importorskip("pygraphviz")
    for answer in (hostile_board().outcomes(), hostile_board().mana()):
        svg = solver.picture(answer).svg
        assert "<img" not in svg
        assert all(piece in "".join(texts(svg)) for piece in ("</title>", "&amp;", "\\N"))


def test_dot_needs_no_extra_and_svg_says_what_it_needs(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "pygraphviz", None)

    def run(name):
        return CliRunner().invoke(main, ["outcomes", str(EXAMPLE), "--graph", str(tmp_path / name)])

    assert run("orders.dot").exit_code == 0
    assert (tmp_path / "orders.dot").read_text("utf-8").startswith("digraph")
    for name, complaint in (
        ("a.svg", "[pictures]"),
        ("a.png", ".svg or .dot"),
        ("no/a.dot", "cannot be written"),
    ):
        assert (run(name).exit_code, complaint in run(name).stderr) == (2, True)


def test_boards_and_answers_draw_themselves():
    start = hostile_board()
    outcomes = start.outcomes()
    for value in (
        start,
        start.position,
        outcomes,
        outcomes[0],
        start.mana(),
        start.pay("{G}", player=HOSTILE),
    ):
        html = value._repr_html_()
        assert "&lt;img" in html and "<img" not in html and "<script" not in html


def test_records_are_flat():
    start = board([TORBRAN, "Furnace of Rath", "Taiga"], [], BOLT)
    rows = start.outcomes().records()
    assert [(row["outcome"], row["Alice.life"], row["Bob.life"]) for row in rows] == [
        (1, 20, 392),
        (2, 20, 390),
    ]
    assert rows[0]["choices"] == "Bob: apply Furnace of Rath"
    (row,) = start.mana("Taiga").records()
    assert (row["player"], row["could_produce"], row["R"], row["U"]) == ("Alice", "RG", True, False)
    assert [(row["source"], row["G"]) for row in start.pay("{G}").records()] == [("Taiga", 1)]
