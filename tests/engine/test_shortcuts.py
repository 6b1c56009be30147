"""Sharing steps, grounding lines together and keeping things backstage leave the answers as they are."""

import random

import pytest

import solver
from solver.engine.stepper import Stepper

PERMANENTS = (
    "Grizzly Bears", "Hill Giant", "Serra Angel", "Tarmogoyf", "Maro", "Werebear", "Soul Warden",
    "Forest", "Bayou", "Steam Vents", "Glorious Anthem", "Blood Moon", "Humility", "Mycosynth Lattice",
    "Furnace of Rath",
    "Torbran, Thane of Red Fell", "Sulfuric Vapors", "Doubling Season", "Hardened Scales", "Rest in Peace",
    "Leyline of the Void", "Boon Reflection", "Thought Reflection", "Kismet", "Blood Artist",
)  # fmt: skip
CARDS = ("Shock", "Forest", "Stinkweed Imp", "Riftstone Portal", "Wonder", "Craw Wurm", "Darksteel Colossus")
SPELLS = (
    "Pyroclasm",
    "Raise the Alarm",
    "Divination",
    "Triskelion",
    "Flame Rift",
    "Sacred Nectar",
    "Tome Scour",
)


def random_scenario(seed):
    draw = random.Random(seed)
    players = {
        name: {
            "battlefield": draw.sample(PERMANENTS, 5),
            **{zone: draw.sample(CARDS, 2) for zone in ("hand", "graveyard")},
        }
        for name in ("Alice", "Bob")
    }
    return {"players": players, "actions": [{"cast": draw.choice(SPELLS), "choices": ["Bob"]}]}


def answer(scenario):
    try:
        return {outcome.state: outcome.orderings for outcome in solver.from_mapping(scenario).outcomes()}
    except solver.Refusal as refusal:
        return str(refusal)


@pytest.mark.parametrize("seed", range(8))
def test_a_random_board_gives_the_same_either_way(seed, monkeypatch):
    scenario = random_scenario(seed)
    short = answer(scenario)
    assert isinstance(short, dict), short
    monkeypatch.setattr(Stepper, "takes_shortcuts", False)
    assert answer(scenario) == short
