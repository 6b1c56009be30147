"""What users import: a board, with a method for each question.

Each question's code is imported when it is first asked, which keeps start-up short.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from solver.errors import refusing_faults
from solver.limits import MAX_STATES
from solver.queries.settings import Settings
from solver.scenario import Position, Scenario, load_scenario, read_scenario, scenario_from_mapping

if TYPE_CHECKING:
    from solver.queries.mana import ManaTypes, Production
    from solver.queries.outcomes import Outcomes


class Board:
    """A position, with the actions to be taken from it. A question that has no answer raises a `Refusal`."""

    def __init__(self, scenario: Scenario, settings: Settings | None = None) -> None:
        self.scenario, self.settings = scenario, settings or Settings()

    @property
    def position(self) -> Position:
        return self.scenario.position

    def using(self, *, assume_blank: Sequence[str] = (), limit: int = MAX_STATES) -> Board:
        """This board, passing over the unmodelled lines of some cards, or with another limit on states."""
        return Board(self.scenario, Settings(tuple(assume_blank), limit))

    @refusing_faults()
    def mana(self, *ids: str) -> Production:
        """What these permanents, or all, could produce in the position as written."""
        from solver.queries.mana import could_produce

        return could_produce(self.scenario, ids, self.settings)

    def could_produce(self, permanent: str) -> ManaTypes:
        """What the permanent with this id could produce."""
        (types,) = self.mana(permanent).values()
        return types

    @refusing_faults()
    def outcomes(self, *, progress: Callable[[int], None] | None = None) -> Outcomes:
        """Every distinct position that the actions can lead to. `progress` hears the count of states."""
        from solver.queries.outcomes import outcomes

        return outcomes(self.scenario, self.settings, progress)


@refusing_faults()
def load(path: str | os.PathLike[str]) -> Board:
    """The board in a YAML or JSON file; `-` is standard input."""
    return Board(load_scenario(path))


@refusing_faults()
def loads(content: str | bytes, source: str = "scenario", first_line: int = 1) -> Board:
    """The board in YAML or JSON text. Messages say that it begins on `first_line` of `source`."""
    return Board(read_scenario(content, source, first_line=first_line))


@refusing_faults()
def from_mapping(scenario: Mapping[str, Any]) -> Board:
    """The board that a scenario describes, given as dictionaries and lists."""
    return Board(scenario_from_mapping(scenario))
