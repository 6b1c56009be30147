"""A program whose one answer set is a position, as a scenario.

The facts become the data of a scenario file, so that the one reader checks them. A fact that does not
come back when that scenario is written as facts is refused.
"""

import re
from collections import defaultdict
from typing import Any

from solver.engine.encode import FLAG_KEYS
from solver.engine.fact_writing import CARD_FACTS, scenario_facts
from solver.engine.saved_facts import file_saved
from solver.engine.state_facts import term_order
from solver.engine.syntax import read_rules
from solver.engine.user_programs import declared, hint, solve_program
from solver.errors import InputError
from solver.scenario import ZONES, Scenario
from solver.scenario.counters import counter_name
from solver.scenario.faces import face_name, is_face
from solver.scenario.place import Path, Place, Source
from solver.scenario.programs import Program
from solver.scenario.read import scenario_at
from solver.scenario.spelling import quoted
from solver.scenario.vocabulary import savable_predicates
from solver.terms import STRING, Compound, Term, is_text, parse, show, subterms, untext

Data = dict[str, Any]
_REFERENCES = {
    "attached": "attached_to",
    **{key: key for key in ("exiled_with", "protector", "attacking", "owner")},
}
_RENUMBERED = ("timestamp", "place", "now")


def read_fact_file(program: Program) -> Scenario:
    reader = _Reader(program)
    data = reader.data()
    source = Source(program.name, "\n\n.")
    source.lines = reader.lines
    scenario = scenario_at(data, Place(source), None)
    reader.check_all_kept(scenario)
    return scenario


class _Reader:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.lines: dict[Path, int] = {}
        rules = read_rules(program.code, "")
        self._written = {_bare(rule.text): (int(rule.place[1:]), at) for at, rule in enumerate(rules)}
        self._deriving = {head.predicate: int(rule.place[1:]) for rule in rules[::-1] for head in rule.heads}
        helpers = {f"{atom.predicate}/{atom.arity}" for rule in rules for atom in rule.reads}
        known = declared("position.lp", "files.lp")
        self.facts: list[Compound] = []
        for fact in sorted(self._only_answer(), key=self._order):
            signature = f"{fact[0]}/{len(fact) - 1}"
            if signature in known:
                self.facts.append(fact)
            elif signature not in helpers:
                raise self.error(fact, f"{signature} is no part of a position{hint(signature, known)}")
        self.about: dict[Term, list[Compound]] = defaultdict(list)
        for fact in self.facts:
            self.about[fact[1]].append(fact)
        self.saved: list[Compound] = []

    def _only_answer(self) -> list[Compound]:
        answers, complete = solve_program(self.program, (), 1)
        if not answers or not complete:
            raise self.program.error(
                None, f"a position is one answer set, and this has {'several' if answers else 'none'}"
            )
        facts = []
        for atom in answers[0]:
            try:
                term = parse(atom)
            except ValueError:
                raise self.program.error(None, f"{quoted(atom)} cannot be part of a position") from None
            facts.append(term if isinstance(term, tuple) else (term,))
        return facts

    def _order(self, fact: Compound) -> tuple[int, int]:
        """The line and place of the fact, or else the first line that could have derived it."""
        return self._written.get(show(fact) + ".", (self._deriving.get(fact[0], 0), 0))

    def error(self, fact: Compound, cause: str) -> InputError:
        return self.program.error(self._order(fact)[0], cause)

    def _note(self, fact: Compound, *path: str | int) -> None:
        self.lines.setdefault(path, self._order(fact)[0])

    def _value(self, subject: Term, predicate: str) -> Any:
        return next((fact[-1] for fact in self.about[subject] if fact[0] == predicate), None)

    def data(self) -> Data:
        seats = sorted(
            (fact for fact in self.facts if fact[0] == "seat"), key=lambda fact: term_order(fact[2])
        )
        if not seats:
            raise self.program.error(None, 'a position needs a player, such as seat(p("Alice"), 0)')
        data: Data = {"players": {_plain(seat[1]): self._player(seat) for seat in seats}, "turn": {}}
        placed = [fact for fact in self.facts if fact[0] == "zone" and fact[2] in ZONES]
        for fact in sorted(placed, key=lambda fact: term_order(self._value(fact[1], "place") or 0)):
            self._place(fact, data["players"])
        listed = {fact[1] for fact in (*seats, *placed)}
        numbered: dict[str, dict[Term, Data]] = {"planned": {}, "own_card": {}}
        for fact in self.facts:
            if fact[0] in ("active", "step"):
                data["turn"]["step" if fact[0] == "step" else "player"] = _plain(fact[1])
                self._note(fact, "turn", "step" if fact[0] == "step" else "player")
            elif fact[0] == "edition":
                data["edition"] = _plain(fact[1])
                self._note(fact, "edition")
            elif fact[0] in numbered:
                numbered[fact[0]].setdefault(fact[1], {})[show(fact[2])] = _plain(fact[3])
                self._note(
                    fact,
                    "actions" if fact[0] == "planned" else "cards",
                    fact[1] - 1 if isinstance(fact[1], int) else 0,
                )
            elif fact[1] not in listed:
                self._save(fact)
        for key, entries in (("actions", numbered["planned"]), ("cards", numbered["own_card"])):
            data[key] = [entries[number] for number in sorted(entries, key=term_order)]
        stack, effects, history = file_saved(self.saved)
        items = [
            {"id": item.id, "controller": item.controller, "what": item.what, "facts": list(item.facts)}
            for item in stack
        ]
        return {**data, "stack": items, "effects": list(effects), "history": list(history)}

    def _save(self, fact: Compound) -> None:
        if (fact[0], len(fact) - 1) in savable_predicates():
            if fact[0] == "zone" and fact[2] != "stack":
                raise self.error(
                    fact, f"{quoted(show(fact[2]))} is no zone; expected one of {', '.join(ZONES)}"
                )
            self.saved.append(fact)

    def _player(self, seat: Compound) -> Data:
        name = _plain(seat[1])
        if not isinstance(name, str) or self._value(seat[1], "life") is None:
            raise self.error(seat, 'a player is p("Name"), and needs a fact such as life(p("Name"), 20)')
        self._note(seat, "players", name)
        player: Data = {"pool": {}, "counters": {}, **{zone: [] for zone in ZONES}}
        for fact in self.about[seat[1]]:
            self._note(fact, "players", name, fact[0])
            match fact:
                case ("life" | "lands_played" as key, _, number):
                    player[key] = _plain(number)
                case ("lost", _):
                    player["lost"] = True
                case ("pool", _, kind, number):
                    player["pool"][show(kind).upper()] = _plain(number)
                case ("counters", _, kind, number) if counter_name(kind):
                    player["counters"][counter_name(kind)] = _plain(number)
                case _:
                    self._save(fact)
        return player

    def _place(self, placing: Compound, players: Data) -> None:
        _, subject, zone = placing
        face, owner = self._value(subject, "face"), self._value(subject, "owner")
        holder = _plain(
            (self._value(subject, "controller") if zone == "battlefield" else None) or owner or ""
        )
        if not (isinstance(subject, tuple) and subject[0::2] == ("o", 0) and is_text(subject[1])):
            raise self.error(placing, 'an object in a zone is o("Id", 0)')
        if not is_face(face) or not isinstance(holder, str) or holder not in players:
            raise self.error(
                placing,
                f'{quoted(_plain(subject))} needs a face, such as card("Name"), and an owner who has a seat',
            )
        is_token = self._value(subject, "token") is not None
        thing: Data = {
            "id": _plain(subject),
            "token" if is_token else "card": face_name(face),
            "definition": show(face),
        }
        thing["commander"] = False
        if zone == "battlefield" and not self._value(subject, "default_counters"):
            thing["counters"] = {}
        path = ("players", holder, zone, len(players[holder][zone]))
        self._note(placing, *path)
        players[holder][zone].append(thing)
        for fact in self.about[subject]:
            self._note(fact, *path, "definition" if fact[0] == "face" else fact[0])
            self._describe(thing, fact)

    def _describe(self, thing: Data, fact: Compound) -> None:
        match fact:
            case ("zone" | "face" | "token" | "controller" | "place" | "default_counters", *_):
                pass
            case (flag, _) if flag in FLAG_KEYS:
                thing[FLAG_KEYS[flag]] = True
            case ("count" | "damage" as key, _, value) | ("timestamp" as key, _, ("n", value)):
                thing[key] = _plain(value)
            case ("copy", _, face):
                thing["copy_definition"] = show(face)
            case ("counters", _, kind, number) if counter_name(kind):
                thing.setdefault("counters", {})[counter_name(kind)] = _plain(number)
            case ("chosen" | "blocking" as key, _, value) if is_text(value) or self._is_listed(value):
                thing.setdefault(key, []).append(_plain(value))
            case (key, _, other) if key in _REFERENCES and self._is_listed(other):
                thing[_REFERENCES[key]] = _plain(other)
            case _:
                self._save(fact)

    def _is_listed(self, subject: Term) -> bool:
        return self._value(subject, "seat") is not None or self._value(subject, "zone") in ZONES

    def check_all_kept(self, scenario: Scenario) -> None:
        kept = {_timeless(fact) for fact in scenario_facts(scenario)}
        exists = {fact[1] for fact in self.facts if fact[0] in ("zone", "seat")}
        exists |= {part for fact in self.facts for part in subterms(("", *fact[2:]))}
        for fact in self.facts:
            is_idle = fact[0] in (*_RENUMBERED, "planned", "own_card") or (
                fact[0] in ("pool", "counters", "damage", "lands_played") and fact[-1] == 0
            )
            if fact[0] in CARD_FACTS and _timeless(show(fact)) not in kept and self._is_used(fact[1], kept):
                raise self.error(
                    fact, "the installed card says otherwise; leave out its facts, or define an own_card"
                )
            if fact[0] not in CARD_FACTS and not is_idle and _timeless(show(fact)) not in kept:
                raise self.error(fact, f"{quoted(show(fact))} does not fit, or contradicts another fact")
            if isinstance(fact[1], tuple) and fact[1][0::2] == ("o", 0) and fact[1] not in exists:
                raise self.error(fact, f"{quoted(show(fact[1]))} is in no zone")

    @staticmethod
    def _is_used(face: Term, kept: set[str]) -> bool:
        return any(fact.startswith(f"printed({show(face)},") for fact in kept)


def _bare(statement: str) -> str:
    return re.sub(rf"({STRING})|\s+", lambda found: found[1] or "", statement)


def _timeless(fact: str) -> str:
    return re.sub(r"\bn\([0-9]+\)", "n", fact)


def _plain(term: Term) -> Any:
    """The value that a scenario file would hold."""
    match term:
        case ("p", name) | ("o", name, _):
            return _plain(name)
        case ("", *items):
            return list(map(_plain, items))
        case ("mapping", *pairs) if all(isinstance(pair, tuple) and len(pair) == 3 for pair in pairs):
            return {str(_plain(key)): _plain(value) for _, key, value in pairs}
        case "mapping":
            return {}
        case int():
            return term
    return untext(str(term)) if is_text(term) else show(term)
