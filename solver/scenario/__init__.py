"""Positions and actions, and the scenario files that hold them."""

from solver.scenario.action import VERBS, Action, Scenario
from solver.scenario.designations import Designations, designations
from solver.scenario.frozen_map import FrozenMap
from solver.scenario.model import (
    STEPS,
    ZONES,
    Characteristics,
    OwnCard,
    Player,
    Position,
    StackItem,
    Thing,
    Turn,
)
from solver.scenario.place import Place
from solver.scenario.read import load_scenario, read_scenario, scenario_from_mapping
from solver.scenario.spelling import Names
from solver.scenario.write import write_action, write_position

__all__ = [
    "STEPS",
    "VERBS",
    "ZONES",
    "Action",
    "Characteristics",
    "Designations",
    "FrozenMap",
    "Names",
    "OwnCard",
    "Place",
    "Player",
    "Position",
    "Scenario",
    "StackItem",
    "Thing",
    "Turn",
    "designations",
    "load_scenario",
    "read_scenario",
    "scenario_from_mapping",
    "write_action",
    "write_position",
]
