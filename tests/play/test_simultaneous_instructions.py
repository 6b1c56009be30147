"""Where one event for several things (608.2f) is not modelled, the question is refused."""

import pytest

import solver

ADELINE = "Adeline, Resplendent Cathar"


def attack_beside(permanent):
    players = {"Alice": {"battlefield": [ADELINE, permanent]}, "Bob": {}, "Carol": {}}
    return solver.from_mapping({"players": players, "actions": [{"attack": {ADELINE: "Bob"}}]}).outcomes()


def test_tokens_made_in_turn_are_refused_beside_an_effect_that_adds_to_the_event():
    with pytest.raises(solver.Unmodelled, match="Adeline"):
        attack_beside("Peregrin Took")


def test_they_are_answered_beside_a_doubler():
    assert len(attack_beside("Parallel Lives")) > 0


def test_life_gained_for_each_of_several_cards_is_not_gained_piece_by_piece():
    players = {"Alice": {}, "Bob": {"graveyard": ["Opt", "Shock"]}}
    action = {"cast": "Suffer the Past", "x": 2, "targets": ["Bob"]}
    with pytest.raises(solver.Unmodelled, match="Suffer the Past"):
        solver.from_mapping({"players": players, "actions": [action]}).outcomes()
