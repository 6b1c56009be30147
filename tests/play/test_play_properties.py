"""Seeded properties of play, on random positions of modelled cards."""

import json
import random
import re

import pytest
from playing import random_game, random_position, resumed_states, saved, states, unordered

import solver
from solver.scenario import ZONES, write_action


@pytest.mark.parametrize("seed", range(2))
def test_a_saved_state_plays_on_as_the_game_would_have(seed):
    game = random_game(seed, length=4)
    cut = random.Random(seed).randrange(1, len(game["actions"]))
    assert resumed_states(game, cut) == states(game)


def test_a_saved_combat_with_a_stack_and_groups_plays_on():
    goblins = {"token": "1/1 red Goblin creature", "id": "Goblin", "count": 3}
    game = {
        "players": {
            "Alice": {"battlefield": ["Fencing Ace", goblins], "monarch": True},
            "Bob": {"battlefield": [goblins | {"id": "guards"}, "Wall of Wood"]},
        },
        "actions": [
            {"attack": {"Fencing Ace": "Bob", "Goblin": "Bob"}},
            {"block": {"guards": "Fencing Ace", "Wall of Wood": "Goblin#2"}, "count": 2},
            {"cast": "Giant Growth", "targets": ["Fencing Ace"], "hold": True},
            {"advance": "combat_damage"},
            {"advance": "end"},
        ],
    }
    whole = states(game)
    assert len(whole) > 1
    assert [resumed_states(game, cut) for cut in (2, 3, 4)] == [whole] * 3


@pytest.mark.parametrize("seed", range(4, 6))
def test_every_state_reads_back_as_itself(seed):
    for outcome in solver.from_mapping(random_game(seed, length=3)).outcomes():
        state = saved(outcome.state)
        read = saved(solver.from_mapping(state).position)
        assert read == json.loads(json.dumps(state), object_hook=_without_now)
        if not outcome.state.stack:
            assert states(state) == {unordered(state)}


def _without_now(mapping):
    return {key: value for key, value in mapping.items() if key != "now"}


@pytest.mark.parametrize("seed", range(7, 9))
def test_the_order_of_lines_does_not_matter_where_timestamps_are_given(seed):
    game = random_game(seed, length=3)
    shuffled = json.loads(json.dumps(game))
    chance = random.Random(seed)
    for name, player in shuffled["players"].items():
        for zone in player.keys() & set(ZONES):
            player[zone].reverse()
        shuffled["players"][name] = dict(chance.sample(list(player.items()), len(player)))
    assert states(shuffled) == states(game)


@pytest.mark.parametrize("seed", range(10, 12))
def test_renaming_players_and_ids_changes_nothing_else(seed):
    players = {"Alice": "Zoë", "Bob": "Yan (2)", "Cara": "not"}

    def renamed(data):
        text = re.sub(r"\bc(\d+)\b", lambda found: f"k{100 - int(found[1])}", json.dumps(data))
        return json.loads(re.sub("|".join(players), lambda found: players[found[0]], text))

    def outline(outcome, rename):
        state = rename(saved(outcome.state))
        keys = ("id", "count", "tapped", "damage", "counters", "attacking", "attached_to", "now")
        things = [
            json.dumps([name, player["life"], player["pool"], zone, *map(thing.get, keys)], sort_keys=True)
            for name, player in state["players"].items()
            for zone in ZONES
            for thing in player[zone]
        ]
        return sorted(things), len(state.get("effects", ())), len(state.get("stack", ())), outcome.orderings

    game = random_game(seed, length=3)
    before = [outline(outcome, renamed) for outcome in solver.from_mapping(game).outcomes()]
    after = [outline(outcome, dict) for outcome in solver.from_mapping(renamed(game)).outcomes()]
    assert sorted(before) == sorted(after)


@pytest.mark.parametrize("seed", range(3))
def test_what_tapping_makes_is_what_could_be_produced(seed):
    chance = random.Random(seed)
    lands = [
        "Forest",
        "Adarkar Wastes",
        "Exotic Orchard",
        "Reflecting Pool",
        "Fellwar Stone",
        "City of Brass",
    ]
    changes = ["Mana Reflection", "Blood Moon", "Contamination", "Prismatic Omen", "Ritual of Subdual"]
    mine = chance.sample(lands, 3)
    position = {
        "players": {
            "Alice": {"battlefield": mine},
            "Bob": {"battlefield": ["Island", *chance.sample(changes, 2)]},
        }
    }
    for label, types in solver.from_mapping(position).mana(*mine).items():
        outcomes = solver.from_mapping(position | {"actions": [{"tap_for_mana": label}]}).outcomes()
        assert {kind for outcome in outcomes for kind in outcome.state.players["Alice"].pool} == set(types)


def _simple_actions(position, player):
    """Every plain action on the player's own cards."""
    cards = position["players"][player]
    for thing in (*cards["hand"], *cards["graveyard"]):
        yield from ({verb: thing["id"]} for verb in ("cast", "play", "activate"))
    for thing in cards["battlefield"]:
        yield {"activate": thing["id"]}


def _is_accepted(position, action):
    held = {} if "attack" in action or "block" in action else {"hold": True}
    try:
        solver.from_mapping(position | {"actions": [action | held]}).outcomes()
    except solver.IllegalAction:
        return False
    return True


@pytest.mark.parametrize("seed", range(3))
def test_legal_and_outcomes_agree(seed):
    position = random_position(seed)
    player = random.Random(seed).choice(["Alice", "Alice", "Bob"])
    legal = solver.from_mapping(position).legal(player)
    assert not legal.undecided
    assert [action for action in legal if not _is_accepted(position, write_action(action))] == []
    listed = {(action.verb.replace("tap_for_mana", "activate"), action.subject) for action in legal}
    unlisted = [action for action in _simple_actions(position, player) if listed.isdisjoint(action.items())]
    assert [action for action in unlisted if _is_accepted(position, action)] == []
