"""What each permanent could produce."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from solver.engine.stepper import PARTS
from solver.engine.syntax import arguments
from solver.errors import InputError
from solver.queries.settings import Settings
from solver.scenario import Names, Scenario
from solver.scenario.model import MANA_TYPES
from solver.scenario.spelling import quoted
from solver.terms import parse, text

_RULE_FOLDERS = ("machine", "evaluate", "characteristics", "mana", "events", "replacement", "editions")


class ManaTypes(str):
    """Some of the letters WUBRGC, in that order."""

    def __repr__(self) -> str:
        return f"ManaTypes({str(self)!r})"


class Production(Mapping[str, ManaTypes]):
    """The types of mana that permanents could produce, by id."""

    def __init__(self, types: dict[str, ManaTypes], notes: Sequence[str], scenario: Scenario) -> None:
        self._types, self.notes, self.position = types, tuple(notes), scenario.position

    def __getitem__(self, label: str) -> ManaTypes:
        return self._types[label]

    def __iter__(self) -> Iterator[str]:
        return iter(self._types)

    def __len__(self) -> int:
        return len(self._types)

    def __repr__(self) -> str:
        return f"Production({self._types!r})"


def could_produce(scenario: Scenario, ids: Sequence[str], settings: Settings) -> Production:
    """For the permanents with these ids, or for all."""
    present = [thing.id for player in scenario.position.players.values() for thing in player.battlefield]
    names = Names(present)
    asked = dict.fromkeys([_permanent(label, names) for label in ids] or present)
    game = settings.game(scenario.pool, _RULE_FOLDERS)
    view = game.stepper.viewed(game.load(scenario.position), PARTS[-1:])

    def about(predicate: str) -> Iterator[tuple[str, list[str]]]:
        for thing, *rest in map(arguments, sorted(view.under(predicate))):
            if (label := game.wording.name(parse(thing))) in asked:
                yield label, rest

    for _, (line,) in about("unsure_mana"):
        raise game.wording.unmodelled(parse(line), "makes_mana")
    found = defaultdict(set)
    for label, (kind,) in about("could"):
        found[label].add(kind.upper())
    types = {
        label: ManaTypes("".join(kind for kind in MANA_TYPES if kind in found[label])) for label in asked
    }
    notes = [
        game.wording.sentence(note, ("", text(label), parse(who))) for label, (note, who) in about("unsaid")
    ]
    return Production(types, notes, scenario)


def _permanent(label: str, names: Names) -> str:
    found = names.find(label)
    if found is None:
        raise InputError(f"no permanent has the id {quoted(label)}{names.hint(label)}")
    return found
