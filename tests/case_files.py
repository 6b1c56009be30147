"""Reads the reference cases, and holds an answer against what a case expects."""

from pathlib import Path

import yaml

from solver.errors import IllegalAction
from solver.queries.mana import could_produce
from solver.queries.outcomes import outcomes
from solver.queries.settings import Settings
from solver.scenario import ZONES, scenario_from_mapping, write_position

CASES = [
    case
    for path in sorted((Path(__file__).parent / "cases").rglob("*.yaml"))
    for case in yaml.load_all(path.read_text("utf-8"), yaml.CSafeLoader)
    if case
]


def letters(mana):
    return "".join(sorted(mana, key="WUBRGC".index))


def produced(scenario):
    return could_produce(scenario_from_mapping(scenario), (), Settings())


def name_of(thing):
    name = thing.get("now", {}).get("name", thing.get("card") or thing.get("token"))
    return (name or "").split(" // ")[0].removesuffix(" Token")


def seen_of_player(player, attribute, key):
    if attribute == "pool":
        return letters("".join(kind * n for kind, n in player["pool"].items()))
    if attribute == "counters":
        return player.get("counters", {}).get(key, 0)
    if attribute in ZONES:
        return sum(thing.get("count", 1) for thing in player[attribute] if key in (None, name_of(thing)))
    return player.get(attribute, False)


def seen(state, subject, attribute, key=None):
    if subject in state["players"]:
        return seen_of_player(state["players"][subject], attribute, key)
    places = {
        t["id"]: (who, zone, t)
        for who, player in state["players"].items()
        for zone in ZONES
        for t in player[zone]
    }
    holder, zone, thing = places.get(subject, (None, "gone", {}))
    match attribute:
        case "zone":
            return zone
        case "controller":
            return holder if zone == "battlefield" else None
        case "name":
            return name_of(thing)
        case "counters":
            return thing.get("counters", {}).get(key, 0)
        case "power" | "toughness":
            return thing.get("now", {}).get(attribute)
        case "could_produce":
            return produced(state).get(subject, "")
    return thing.get(attribute, {"tapped": False, "damage": 0}.get(attribute))


def flattened(outcome):
    flat = {}
    for subject, attributes in outcome.items():
        for attribute, value in attributes.items():
            if isinstance(value, dict):
                flat |= {(subject, attribute, key): n for key, n in value.items()}
            else:
                flat[subject, attribute] = letters(value) if attribute in ("pool", "could_produce") else value
    return flat


def check(case):
    expect, scenario = case["expect"], scenario_from_mapping(case)
    if "could_produce" in expect:
        found = produced(case)
        wanted = {label: letters(types) for label, types in expect["could_produce"].items()}
        assert {label: found[label] for label in wanted} == wanted, dict(found)
    if expect.get("illegal"):
        try:
            outcomes(scenario, Settings())
        except IllegalAction:
            return
        raise AssertionError("answered, though it is illegal")
    if "outcomes" in expect:
        found = outcomes(scenario, Settings())
        rows = [flattened(outcome) for outcome in expect["outcomes"]]
        states = [write_position(outcome.state) for outcome in found]
        got = {tuple(seen(state, *key) for key in rows[0]) for state in states}
        wanted = {tuple(row[key] for key in rows[0]) for row in rows}
        assert got == wanted, (
            list(rows[0]),
            got,
            wanted,
            [outcome.stopped_at for outcome in found if outcome.stopped],
        )
        assert len({outcome.state for outcome in found}) == len(found)
        if "choosers" in expect:
            choosers = {c.player for outcome in found for c in outcome.choices if c.rule.startswith("616.1")}
            assert choosers == set(expect["choosers"]), choosers
