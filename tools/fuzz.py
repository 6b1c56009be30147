"""Feeds damaged input to the readers and the grammar, and prints whatever ends in a fault or takes too long.

    python tools/fuzz.py [scenario] [decklist] [grammar] [--runs N] [--seed S]

A run depends only on its target, seed and number, so `--first N --runs 1` repeats one.
"""

import argparse
import copy
import json
import random
import re
import sys
import time
import traceback
from collections import Counter
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any

import yaml

import solver
from solver.decks import read_decklist
from solver.errors import SolverFault
from solver.render.outcomes_text import outcomes_text
from solver.scenario import write_position

SLOW_SECONDS = 5
SCRAPS = (
    *"\"'\\{}[]()<>:;,.#&*!|%/-+ \t\n\r\0é’—•²٣😀\ufeff",
    "---",
    "0",
    "-1",
    "1e9",
    "9" * 30,
    "9" * 5000,
    "{X}",
)
VALUES = (
    None,
    True,
    0,
    -1,
    2.5,
    10**30,
    "",
    "Bob",
    "Forest",
    "3 Forest",
    "{",
    [],
    [[]],
    ["Bob"],
    {},
    {"G": -1},
)
NUMBERS = ("0", "X", "twenty", "99999999999", "a", "all", "that many")
DECKLISTS = (
    "Commander\n1 Omnath, Locus of Mana\n\nDeck\n4x Forest (M21) 274 *F*\n2 Fire // Ice\nSB: 1 Shock # why\n",
    'Count,Name,Board\n4,Forest,main\n1,"Torbran, Thane of Red Fell",sideboard\n',
    '<?xml version="1.0"?>\n<Deck><Cards Quantity="4" Sideboard="false" Name="Forest"/></Deck>\n',
)
SENTENCES = (
    "Create two 1/1 white Soldier creature tokens with flying.",
    "Target creature gets +2/+2 and gains trample until end of turn.",
    "Each opponent loses 2 life and you draw a card.",
    "Put three +1/+1 counters on each creature you control.",
    "You may pay {1}. If you do, return target creature to its owner's hand.",
    "Investigate three times, then proliferate.",
    "Add {G} for each Forest you control.",
    "Each player sacrifices a creature, then mills two cards.",
    "Prevent the next 3 damage that would be dealt to any target this turn.",
    "This creature deals 2 damage divided as you choose among one or two targets.",
    "Exile target permanent. Return it to the battlefield at the beginning of the next end step.",
)
LINES = (
    "When this creature enters, {}",
    "Whenever you gain life, {}",
    "{{T}}, Pay 2 life: {}",
    "At the beginning of your end step, if you control two or more lands, {}",
    'Other creatures you control have "{{T}}: {}"',
    "If you would gain life, you gain twice that much life instead.",
    "Creatures you control get +1/+1 for each land you control.",
    "This creature enters with two +1/+1 counters on it.",
    "{{T}}: Add one mana of any color that a land an opponent controls could produce.",
    "Flying, ward {{2}}, protection from red",
)


@cache
def cases() -> list[dict[str, Any]]:
    files = sorted((Path(__file__).parents[1] / "tests" / "cases").rglob("*.yaml"))
    found = [case for file in files for case in yaml.load_all(file.read_text("utf-8"), yaml.CSafeLoader)]
    return [{key: case[key] for key in case if key not in ("expect", "source")} for case in found if case]


def damaged_text(text: str, dice: random.Random) -> str:
    for _ in range(dice.randint(1, 3)):
        start = dice.randrange(len(text) + 1)
        end = start + dice.choice((0, 0, 1, 5))
        text = text[:start] + dice.choice((*SCRAPS, "", text[start:end] * 2)) + text[end:]
    return text


def slots(data: Any) -> list[tuple[Any, Any]]:
    """Each container in the data, with each of its keys."""
    keys = list(data) if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else []
    return [slot for key in keys for slot in [(data, key), *slots(data[key])]]


def damaged_data(data: Any, dice: random.Random) -> Any:
    """A value is replaced by an odd one, or a key of another case is put in."""
    data = copy.deepcopy(data)
    holder, key = dice.choice(slots(data))
    donor, donated = dice.choice(slots(dice.choice(cases())))
    if dice.random() < 0.5 and isinstance(holder, dict):
        alike = [
            (other, name)
            for other, name in slots(dice.choice(cases()))
            if isinstance(other, dict) and key in other
        ]
        donor, donated = dice.choice(alike or [(donor, donated)])
        holder[donated] = copy.deepcopy(donor[donated])
    else:
        holder[key] = copy.deepcopy(dice.choice((*VALUES, donor[donated])))
    return data


def damaged_wording(text: str, dice: random.Random) -> str:
    words, others = text.split(), dice.choice(SENTENCES).split()
    at = dice.randrange(len(words))
    return dice.choice(
        (
            re.sub(r"\b(?:[0-9]+|two|three|a)\b", lambda _: dice.choice(NUMBERS), text),
            " ".join(words[:at] + others[dice.randrange(len(others)) :]),
            " ".join(words[:at] + words[at + dice.randint(1, 3) :]),
            " ".join(words[:at] + words[at : at + 3] * dice.choice((2, 40)) + words[at + 3 :]),
            f"{text} {' '.join(others)}",
            damaged_text(text, dice),
        )
    )


def scenario(dice: random.Random) -> str:
    case = dice.choice(cases())
    if dice.random() < 0.3:
        return damaged_text(yaml.safe_dump(case, sort_keys=False, default_flow_style=None), dice)
    return yaml.safe_dump(damaged_data(case, dice), sort_keys=False, default_flow_style=None)


def grammar(dice: random.Random) -> str:
    sentence = dice.choice(SENTENCES)
    board: dict[str, Any] = {
        "players": {"Al": {"battlefield": ["Forest"]}, "Bo": {"battlefield": ["Hill Giant"]}}
    }
    if dice.random() < 0.5:
        return json.dumps(board | {"actions": [{"effect": damaged_wording(sentence, dice)}]})
    line = dice.choice(LINES).format(sentence)
    card = {
        "name": "Fuzz",
        "mana_cost": "{1}{G}",
        "type_line": "Creature — Elf",
        "power": "2",
        "toughness": "2",
    }
    key = dice.choice([*card, *["oracle_text"] * 20])
    card["oracle_text"] = line
    card[key] = damaged_wording(card[key], dice)
    actions = [{"cast": "Fuzz"}, {"effect": "You gain 1 life."}, {"advance": "end"}]
    return json.dumps(board | {"cards": [card], "actions": actions})


def decklist(dice: random.Random) -> str:
    return damaged_text(dice.choice(DECKLISTS), dice)


def play(text: str) -> None:
    """Whatever is answered must also be told in words, and read back."""
    outcomes = solver.loads(text).using(seconds=SLOW_SECONDS, limit=2000).outcomes()
    outcomes_text(outcomes)
    try:
        solver.from_mapping(write_position(outcomes.first.state))
    except solver.InputError as error:
        raise AssertionError(f"a state does not read back: {error}") from None


TARGETS: dict[str, tuple[Callable[[random.Random], str], Callable[[str], object]]] = {
    "scenario": (scenario, play),
    "decklist": (decklist, lambda text: read_decklist(text.encode())),
    "grammar": (grammar, play),
}


def result_of(attempt: Callable[[], object]) -> tuple[str, str]:
    """The kind of result, and what is wrong with it, if anything."""
    start = time.process_time()
    try:
        attempt()
        kind = "answered"
    except Exception as error:
        if isinstance(error, SolverFault) or not isinstance(error, solver.Refusal):
            cause = error.__cause__ or error
            frame = traceback.extract_tb(cause.__traceback__)[-1]
            return "fault", f"{Path(frame.filename).name}:{frame.lineno}: {cause!r:.300}"
        kind = error.kind
    seconds = time.process_time() - start
    return kind, f"took {seconds:.0f} s" if seconds > SLOW_SECONDS else ""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("targets", nargs="*", metavar="TARGET")
    parser.add_argument("--runs", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--first", type=int, default=0)
    options = parser.parse_args()
    if not set(options.targets) <= set(TARGETS):
        parser.error(f"the targets are {', '.join(TARGETS)}")
    seen = set()
    for target in options.targets or TARGETS:
        make, attempt = TARGETS[target]
        kinds: Counter[str] = Counter()
        for run in range(options.first, options.first + options.runs):
            text = make(random.Random(f"{target} {options.seed} {run}"))
            kind, problem = result_of(partial(attempt, text))
            kinds[kind] += 1
            if problem and problem not in seen:
                seen.add(problem)
                print(f"{target} run {run}: {problem}\n    {text!r:.1500}", flush=True)
        print(f"{target}: {dict(kinds)}", flush=True)
    return 1 if seen else 0


if __name__ == "__main__":
    sys.exit(main())
