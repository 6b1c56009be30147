import json
import re
from pathlib import Path

import pytest

from solver.scenario import STEPS, VERBS, Names, read_scenario
from solver.scenario.read import SCENARIO_KEYS
from solver.scenario.read_actions import ACTION_KEYS
from solver.scenario.read_cards import CARD_KEYS
from solver.scenario.read_position import PLAYER_KEYS, TURN_KEYS
from solver.scenario.read_saved import STACK_KEYS
from solver.scenario.read_things import THING_KEYS

DOCS = Path(__file__).parents[2] / "docs"
SCHEMA = json.loads((DOCS / "scenario.schema.json").read_text("utf-8"))
MANUAL = (DOCS / "scenarios.md").read_text("utf-8")
KEYS = {"player": PLAYER_KEYS, "turn": TURN_KEYS, "object": THING_KEYS, "action": ACTION_KEYS}


@pytest.mark.parametrize(("part", "keys"), [*KEYS.items(), ("card", CARD_KEYS), ("stack_item", STACK_KEYS)])
def test_the_schema_has_the_readers_keys(part: str, keys: Names) -> None:
    assert set(SCHEMA["$defs"][part]["properties"]) == set(keys.names)


def test_the_schema_has_the_top_level_steps_and_verbs() -> None:
    assert set(SCHEMA["properties"]) == set(SCENARIO_KEYS.names)
    assert SCHEMA["$defs"]["step"]["enum"] == list(STEPS)
    assert SCHEMA["$defs"]["action"]["oneOf"] == [{"required": [verb]} for verb in VERBS]


def test_the_manual_names_every_key_and_its_example_reads() -> None:
    assert [key for keys in KEYS.values() for key in keys.names if f"`{key}`" not in MANUAL] == []
    for example in re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL):
        read_scenario(example)
