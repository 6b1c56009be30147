"""Simultaneous choices: as parts where they are independent, and never as a shortened list."""

from collections import Counter
from math import comb

import pytest

import solver
from solver.render.outcomes_text import outcomes_text
from solver.render.plain_data import outcomes_data

TORBRAN = "Torbran, Thane of Red Fell"
SWEEP = {"effect": "This creature deals 1 damage to each creature your opponents control.", "source": TORBRAN}
LOW_LIMIT = 1500  # at which more than 15 combinations are probed


def swept(creatures, alice=(), limit=100_000, later=()):
    """Each creature takes 4 or 6 damage."""
    players = {
        "Alice": {"battlefield": [TORBRAN, "Furnace of Rath", *alice]},
        "Bob": {"battlefield": creatures},
    }
    return solver.from_mapping({"players": players, "actions": [SWEEP, *later]}).using(limit=limit).outcomes()


def counts(outcomes):
    return {outcome.state: outcome.orderings for outcome in outcomes}


@pytest.fixture(scope="module")
def thirty():
    return swept(["29 Colossal Dreadmaw", "Grizzly Bears"])


def test_thirty_creatures_are_parts(thirty):
    assert (len(thirty.parts), thirty.total, thirty.orderings) == (29, 2**29, 2**30)
    assert thirty.first.orderings == 2
    with pytest.raises(solver.LimitExceeded, match="parts"):
        list(thirty)
    data = outcomes_data(thirty)
    assert "outcomes" not in data
    assert [other["values"]["Colossal Dreadmaw.damage"] for other in data["parts"][0]["alternatives"]] == [
        4,
        None,
    ]
    text = outcomes_text(thirty)
    assert text.startswith("29 independent choices, in 536,870,912 combinations. Bob chooses.")
    assert "and 24 more has 4 damage, or goes to the graveyard." in text
    assert len(thirty.graph) < 100


def test_best_among_parts(thirty):
    best = thirty.minimize("Bob.creatures")
    assert (best.player, best.possible_value, best.forced_value) == ("Alice", 0, 29)
    assert len(best.possible.state.players["Bob"].graveyard) == 30


def test_parts_agree_with_multiplying_out():
    board = ["3 Colossal Dreadmaw", "2 Indomitable Ancients", "Grizzly Bears"]
    full, parts = swept(board), swept(board, limit=LOW_LIMIT)
    assert (len(parts.parts), parts.total, parts.orderings) == (5, len(full), full.orderings)
    assert (
        counts(other.outcome for part in parts.parts for other in part.alternatives).items()
        < counts(full).items()
    )
    watched = ("Bob.graveyard", "Indomitable Ancients.damage", "Colossal Dreadmaw.zone")
    assert [(row.values, row.outcomes, row.orderings) for row in parts.watch(*watched)] == [
        (row.values, row.outcomes, row.orderings) for row in full.watch(*watched)
    ]


def test_many_orders_with_one_result_are_one_outcome():
    (outcome,) = swept(["30 Grizzly Bears"])
    assert outcome.orderings == 2**30
    assert len(outcome.state.players["Bob"].graveyard) == 30


def test_few_outcomes_of_many_orders_are_listed():
    found = swept(["12 Grizzly Bears", "2 Colossal Dreadmaw"])
    assert [outcome.orderings for outcome in found] == [2**12] * 4
    assert Counter(len(outcome.state.players["Bob"].battlefield) for outcome in found) == {0: 1, 1: 2, 2: 1}


def test_choices_that_share_a_total_are_multiplied_out_or_refused():
    lifelink = [{"card": "Basilisk Collar", "attached_to": TORBRAN}]
    found = swept(["5 Darksteel Myr"], lifelink, LOW_LIMIT)
    assert Counter(outcome.state.players["Alice"].life for outcome in found) == {
        40: 1, 42: 5, 44: 10, 46: 10, 48: 5, 50: 1
    }  # fmt: skip
    with pytest.raises(solver.LimitExceeded, match="affect each other"):
        swept(["12 Darksteel Myr"], lifelink, LOW_LIMIT)


def test_a_later_action_that_needs_a_survivor_is_multiplied_out():
    later = [{"effect": "Tap target creature.", "targets": ["Colossal Dreadmaw#3"]}]
    found = swept(["5 Colossal Dreadmaw"], limit=LOW_LIMIT, later=later)
    assert (len(found), found.parts, found.dropped[0].action) == (16, (), 2)


def test_a_group_of_tokens_is_divided_among_its_results():
    found = swept([{"token": "5/5 green Beast creature", "count": 4}])
    assert [(row.values["Bob.tokens"], row.orderings) for row in found.watch("Bob.tokens")] == [
        (0, 1), (1, 4), (2, 6), (3, 4), (4, 1)
    ]  # fmt: skip


def attack(attackers, life, limit=100_000):
    """Each attacker deals 4 or 6 damage."""
    goblins = [{"card": "Raging Goblin", "id": f"g{n}"} for n in range(attackers)]
    players = {"Alice": {"battlefield": [TORBRAN, "Furnace of Rath", *goblins]}, "Bob": {"life": life}}
    actions = [{"attack": {goblin["id"]: "Bob" for goblin in goblins}}, {"advance": "main2"}]
    return solver.from_mapping({"players": players, "actions": actions}).using(limit=limit).outcomes()


def test_attackers_whose_damage_only_adds_up():
    found = attack(20, life=100)
    bobs = [(outcome.state.players["Bob"], outcome.orderings) for outcome in found]
    assert [(bob.life, bob.lost, count) for bob, count in bobs] == [
        (20 - 2 * n, n >= 10, comb(20, n)) for n in range(21)
    ]
    assert outcomes_text(found).startswith("Bob takes from 80 to 120.")


def test_sums_agree_with_multiplying_out():
    assert counts(attack(5, life=25, limit=LOW_LIMIT)) == counts(attack(5, life=25))


def test_a_threshold_has_every_combination_played():
    text = "As long as your opponents control three or more creatures, creatures you control get +1/+1."
    players = {
        "Alice": {"battlefield": [TORBRAN, "Furnace of Rath", "Watchtower"]},
        "Bob": {"battlefield": ["7 Colossal Dreadmaw"]},
    }
    cards = [{"name": "Watchtower", "type_line": "Enchantment", "oracle_text": text}]
    outcomes = (
        solver.from_mapping({"players": players, "cards": cards, "actions": [SWEEP]})
        .using(limit=LOW_LIMIT)
        .outcomes()
    )
    powers = Counter(outcome.state.players["Alice"].battlefield[0].now.power for outcome in outcomes)
    assert powers == {2: 1 + 7 + 21, 3: 2**7 - 29}
