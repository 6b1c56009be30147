"""Users' own rules and queries."""

import re
from pathlib import Path

import pytest

import solver
from solver.engine.house_rules import rulebook_with

GUIDE = (Path(__file__).parents[2] / "docs/research.md").read_text("utf-8")
BOLT = solver.from_mapping(
    {
        "players": {"Alice": {"battlefield": ["Torbran, Thane of Red Fell", "Mountain"]}, "Bob": {}},
        "actions": [{"cast": "Lightning Bolt", "targets": ["Bob"]}],
    }
)


def from_guide(name):
    return solver.program(re.search(rf"```prolog\n(% {name}[^`]*)", GUIDE)[1], name)


def lives(board):
    return sorted(outcome.state.players["Bob"].life for outcome in board.outcomes())


def test_a_house_rule_is_ordered_with_the_cards_and_leaves_other_boards_alone():
    assert lives(BOLT.using(rules=from_guide("double.lp"))) == [10, 12]
    assert lives(BOLT) == [15]


def test_a_rule_can_be_repealed():
    legends = solver.from_mapping({"players": {"Alice": {"battlefield": ["2 Mox Opal"]}, "Bob": {}}})
    (outcome,) = legends.using(rules=[from_guide("no_legend_rule.lp")]).outcomes()
    assert len(outcome.state.players["Alice"].battlefield) == 2


def test_any_style_that_clingo_reads_is_sliced_rightly():
    code = """%* a block. :- comment *% #defined lucky/1.
    lucky(O):-do(game,could_produce);zone(O,battlefield);1<={is(O,type(land);O,type(artifact))},
        not not owner(O,p("Alice")), 0<#count{P:seat(P,0..1)}, life(P,20):seat(P,_).
    add(could(O,(u;c))):-lucky(O)."""
    assert BOLT.using(rules=solver.program(code)).could_produce("Mountain") == "URC"


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ('#include "other.lp".', "#include is not allowed"),
        ("#script (python) x = 1 #end.", "#script is not allowed"),
        ("add(x) :- do(game layers).", "syntax error"),
        ("add(X) :- do(game, layers).", "unsafe variables .*'X' is unsafe"),
        ("add(é).", "only a string may hold"),
        ("add(3000000000).", "write a number in decimal"),
        ("add(x) :- taped(_).", 'nothing defines taped/1; did you mean "tapped/1"'),
        ("intrinsic(x) :- do(game, statics).", 'no rule reads intrinsic/1; did you mean "intrinsic/2"'),
        ("add(@open(1)).", "there is no function @open"),
        ("halt; rest.", "rules of the game are"),
        ("#const n = 1.", "rules of the game are"),
        ('repealed("999.9").', 'no rule is headed "999.9"'),
        ("repealed(all).", "a repeal is a fact with a string"),
    ],
)
def test_a_mistake_is_reported_with_its_line(code, message):
    with pytest.raises(solver.InputError, match=f"house.lp, line 3: {message}"):
        rulebook_with((solver.program(f"% A comment may say #include.\n\n{code}\n", "house.lp"),))


@pytest.mark.parametrize(
    ("code", "message"),
    [
        (
            "\nadd(could(O, 1 / S)) :- do(game, could_produce), zone(O, _), seat(_, S).",
            "line 2: operation undefined",
        ),
        (":- do(game, could_produce).", "the solver failed under these rules"),
    ],
)
def test_a_mistake_that_shows_only_in_play(code, message):
    with pytest.raises(solver.InputError, match=f"house.lp.*{message}"):
        BOLT.using(rules=solver.program(code, "house.lp")).mana()


def test_a_query_sees_the_position_and_the_outcomes():
    assert BOLT.ask(from_guide("left.lp")) == ([['left("Alice",20)', 'left("Bob",15)']], True)
    assert BOLT.ask(solver.program("#show T : could(_, T).")).answers == [["r"]]
    assert BOLT.ask(solver.program(":- step(main1).")).answers == []
    best = solver.program("1 { pick(N) : seat(p(N), _) } 1. #maximize { S : pick(N), seat(p(N), S) }.")
    assert BOLT.ask(best).answers == [['pick("Bob")']]
    many = BOLT.ask(solver.program("{ bit(1..30) }."))
    assert (len(many.answers), many.complete) == (1000, False)


def test_a_query_is_refused_only_if_an_unmodelled_line_could_change_it():
    odd = {
        "name": "Odd Teapot",
        "type_line": "Artifact",
        "oracle_text": "Creatures get +1/+1 if it smells nice.",
    }
    board = solver.from_mapping(
        {"cards": [odd], "players": {"A": {"battlefield": ["Odd Teapot", "Grizzly Bears"]}}}
    )
    assert board.ask(solver.program("n(N) :- N = #count { O : is(O, type(creature)) }.")).answers == [
        ["n(1)"]
    ]
    for query in ("big(O) :- is(O, power(2)).", "all(P) :- is(_, P)."):
        with pytest.raises(solver.Unmodelled, match="Odd Teapot, line 1"):
            board.ask(solver.program(query))


def test_a_program_that_never_ends_is_stopped():
    endless = solver.program("n(0). n(N + 1) :- n(N). add(n(N)) :- n(N), do(game, _).", "endless.lp")
    for question in (
        BOLT.using(rules=endless, seconds=0.5).mana,
        lambda: BOLT.using(seconds=0.5).ask(solver.program("n(0). n(N + 1) :- n(N).", "endless.lp")),
    ):
        with pytest.raises(solver.LimitExceeded, match=r"endless.lp: stopped at the time limit of 0.5"):
            question()
