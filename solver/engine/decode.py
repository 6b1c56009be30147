"""State facts as a Position. Two lines of play that reach the same position decode to equal values."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from solver.engine.characteristics import read_characteristics
from solver.engine.encode import FLAG_KEYS
from solver.engine.naming import Naming
from solver.engine.saved_facts import file_saved
from solver.engine.state_facts import StateFacts, term_order
from solver.scenario import ZONES, Characteristics, FrozenMap, Player, Position, Thing, Turn
from solver.scenario.counters import counter_name
from solver.scenario.faces import UNKNOWN
from solver.scenario.ids import generated_number
from solver.scenario.model import MANA_TYPES, NO_TALLIES
from solver.terms import Compound, Term, is_text, parse, text, untext

_REFERENCE_KEYS = {
    "attached": "attached_to",
    "exiled_with": "exiled_with",
    "protector": "protector",
    "attacking": "attacking",
}
_PLACING = frozenset(("zone", "owner", "controller", "place"))
PLAYER_TALLIES = ("life(", "pool(", "lands_played(", "this_turn(p(")
"""How the facts begin in which many outcomes often differ, and which nothing else depends on."""
_ORIGIN = ("n", 0)
Attributes = dict[str, Any]


def decode(facts: Iterable[str], characteristics: Iterable[str], like: Position) -> Position:
    """The position that the facts describe. `like` gives the seats, own cards and order of objects."""
    facts = list(facts)
    others = [fact for fact in facts if not fact.startswith(PLAYER_TALLIES)]
    position = _Decoder(StateFacts(others), read_characteristics(characteristics), like).position()
    return with_tallies(position, [fact for fact in facts if fact.startswith(PLAYER_TALLIES)])


def with_tallies(position: Position, facts: Iterable[str]) -> Position:
    """A position that was decoded without its `PLAYER_TALLIES`, with these."""
    fields: dict[str, Attributes] = {name: {"life": 0} for name in position.players}
    pools: dict[str, dict[str, int]] = defaultdict(dict)
    history = list(position.history)
    for fact in facts:
        if fact.startswith("this_turn"):
            history.append(fact)
            continue
        match parse(fact):
            case ("pool", ("p", name), kind, amount):
                pools[untext(name)][kind.upper()] = amount
            case (field, ("p", name), amount):
                fields[untext(name)][field] = amount
    for name, pool in pools.items():
        fields[name]["pool"] = FrozenMap((kind, pool[kind]) for kind in MANA_TYPES if kind in pool)
    players = FrozenMap((name, replace(player, **fields[name])) for name, player in position.players.items())
    return replace(position, players=players, history=tuple(sorted(history)))


class _Decoder:
    def __init__(self, state: StateFacts, now: dict[Term, Characteristics], like: Position) -> None:
        self.state = state
        self.now = now
        self.like = like
        self.naming = Naming(state, like.players)
        self.players: dict[Term, str] = {("p", text(name)): name for name in like.players}
        # What a key of a scenario can refer to.
        self.labels = self.players | {
            subject: label for subject, label in self.naming.ids.items() if state.zones[subject] in ZONES
        }
        self.saved: list[Compound] = []
        self.moments: set[Compound] = set()

    def position(self) -> Position:
        tallies, turn = self.general_facts()
        listed = {subject: self.attributes(subject) for subject in self.naming.ids if subject in self.labels}
        for subject in self.naming.renamed.keys() - listed.keys():
            self.saved += [fact.term for fact in self.state.about[subject]]

        saved = [self.renamed(fact) for fact in self.saved]
        self.moments.discard(_ORIGIN)
        rank = {moment: number for number, moment in enumerate(sorted(self.moments, key=term_order), 1)}
        for attributes in listed.values():
            if "timestamp" in attributes:
                attributes["timestamp"] = rank.get(attributes["timestamp"], 0)
        stack, effects, history = file_saved([_renumbered(fact, rank) for fact in saved])

        zones = self.zones(listed)
        players = {
            name: Player(name, player.seat, **tallies[name], **zones[name])
            for name, player in self.like.players.items()
        }
        return Position(FrozenMap(players), turn, self.like.edition, self.like.cards, stack, effects, history)

    def general_facts(self) -> tuple[dict[str, Attributes], Turn]:
        tallies: dict[str, Attributes] = {name: {"counters": {}} for name in self.like.players}
        active, step = self.like.turn.player, self.like.turn.step
        for term, _, _ in self.state.general:
            predicate, player = term[0], self.players.get(term[1])
            if predicate == "step":
                step = term[1]
            elif predicate in ("seat", "edition", "now"):
                continue
            elif player is None:
                self.saved.append(term)
            elif predicate == "active":
                active = player
            elif predicate == "lost":
                tallies[player]["lost"] = True
            elif predicate == "counters" and (kind := counter_name(term[2])):
                tallies[player]["counters"][kind] = term[3]
            else:
                self.saved.append(term)
        for tally in tallies.values():
            tally["counters"] = _counters(tally["counters"])
        return tallies, Turn(active, step)

    def attributes(self, subject: Compound) -> Attributes:
        """The fields of an object's Thing. Its facts that fit none are saved."""
        found: Attributes = {"id": self.labels[subject], "face": UNKNOWN}
        counters: dict[str, int] = {}
        has_default_counters = False
        for term, _, _ in self.state.about[subject]:
            predicate, value = term[0], term[-1]
            if predicate in _PLACING:
                continue
            if predicate in ("face", "copy", "count", "damage"):
                found[predicate] = value
            elif predicate in FLAG_KEYS:
                found[FLAG_KEYS[predicate]] = True
            elif predicate == "timestamp":
                found[predicate] = value
                self.moments.add(value)
            elif predicate == "default_counters":
                has_default_counters = True
            elif predicate == "counters" and (kind := counter_name(term[2])):
                counters[kind] = value
            elif predicate == "chosen" and is_text(value):
                found[predicate] = tuple(sorted((*found.get(predicate, ()), untext(value))))
            elif predicate == "blocking" and value in self.labels:
                found[predicate] = tuple(sorted((*found.get(predicate, ()), self.labels[value])))
            elif predicate in _REFERENCE_KEYS and value in self.labels:
                found[_REFERENCE_KEYS[predicate]] = self.labels[value]
            else:
                self.saved.append(term)
        if subject in self.naming.counts:
            found["count"] = self.naming.counts[subject]
        is_permanent = self.state.zones[subject] == "battlefield"
        if is_permanent:
            found["now"] = self.now.get(subject)
        if any(counters.values()) or (
            is_permanent and not has_default_counters and _shows_no_counters(found)
        ):
            found["counters"] = _counters(counters)
        return found

    def renamed(self, term: Any) -> Any:
        """The term with its objects' new names. Its moments are noted on the way."""
        if not isinstance(term, tuple):
            return term
        if term[0] == "n" and len(term) == 2:
            self.moments.add(term)
            return term
        if term[0] == "o" and term in self.naming.renamed:
            return self.naming.renamed[term]
        return (term[0], *map(self.renamed, term[1:]))

    def zones(self, listed: dict[Compound, Attributes]) -> dict[str, Attributes]:
        earlier = {thing.id: index for index, (_, _, thing) in enumerate(self.like.things())}
        placed: dict[tuple[str, str], list[tuple[Any, Thing]]] = defaultdict(list)
        for subject, attributes in listed.items():
            zone = self.state.zones[subject]
            holder = owner = self.players[self.state.value(subject, "owner")]
            if zone == "battlefield":
                holder = self.players.get(self.state.value(subject, "controller"), owner)
            thing = Thing(**attributes, owner=None if owner == holder else owner)
            order: Compound
            if zone == "library":
                order = (term_order(self.state.value(subject, "place", 0)), thing.id)
            elif thing.id in earlier:
                order = (0, earlier[thing.id])
            else:
                order = (1, thing.name, generated_number(thing.id, thing.name) or 0, thing.id)
            placed[holder, zone].append((order, thing))
        zones: dict[str, Attributes] = defaultdict(dict)
        for (holder, zone), things in placed.items():
            zones[holder][zone] = tuple(thing for _, thing in sorted(things))
        return zones


def _counters(counters: dict[str, int]) -> FrozenMap[int]:
    return FrozenMap(sorted(item for item in counters.items() if item[1])) if counters else NO_TALLIES


def _shows_no_counters(permanent: Attributes) -> bool:
    """Whether leaving `counters` out could be read as a printed loyalty or defense."""
    now = permanent["now"]
    hides_its_face = any(key in permanent for key in ("face_down", "transformed", "copy"))
    return now is None or hides_its_face or "Battle" in now.types or "Planeswalker" in now.types


def _renumbered(term: Any, rank: dict[Compound, int]) -> Any:
    if not isinstance(term, tuple):
        return term
    if term[0] == "n" and term in rank:
        return ("n", rank[term])
    return (term[0], *(_renumbered(argument, rank) for argument in term[1:]))
