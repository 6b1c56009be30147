"""What users import: a board, with a method for each question.

Each question's code is imported when it is first asked, which keeps start-up short.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence
from functools import partial, wraps
from typing import TYPE_CHECKING, Any, TypeVar, cast

from solver.display import Drawn
from solver.errors import refusing_faults
from solver.limits import MAX_SECONDS, MAX_STATES
from solver.queries.settings import Settings
from solver.scenario import Position, Scenario, read_scenario, scenario_from_mapping
from solver.scenario.files import read_bytes, source_name
from solver.scenario.programs import Program, ProgramOrPath, is_program, load_program, read_program

if TYPE_CHECKING:
    from solver.queries.ask import AnswerSets
    from solver.queries.find import Findings
    from solver.queries.legal import LegalActions, Verdict
    from solver.queries.mana import ManaTypes, Production
    from solver.queries.outcomes import Outcomes
    from solver.queries.pay import Payment

Method = TypeVar("Method", bound=Callable[..., Any])


def _question(method: Method) -> Method:
    """Makes a failure a refusal, and keeps a user's own rules under the cap on time and memory."""

    @wraps(method)
    @refusing_faults()
    def asked(board: Board, *arguments: Any, **options: Any) -> Any:
        work = partial(method, board, *arguments, **options)
        if not board.settings.rules:
            return work()
        from solver.queries.capping import tried_first

        options.pop("progress", None)
        return tried_first(
            partial(getattr(Board, method.__name__), board, *arguments, **options), work, board.settings
        )

    return cast(Method, asked)


class Board(Drawn):
    """A position, with the actions to be taken from it. A question that has no answer raises a `Refusal`."""

    def __init__(self, scenario: Scenario, settings: Settings | None = None) -> None:
        self.scenario, self.settings = scenario, settings or Settings()

    @property
    def position(self) -> Position:
        return self.scenario.position

    def using(
        self,
        *,
        assume_blank: Sequence[str] = (),
        limit: int = MAX_STATES,
        rules: ProgramOrPath | Sequence[ProgramOrPath] = (),
        seconds: float = MAX_SECONDS,
    ) -> Board:
        """This board under other settings, which replace all the old ones.

        The unmodelled lines of the cards in `assume_blank` are passed over, and `limit` bounds the states.
        `rules` are your own .lp files, or `solver.program`s. They, `ask` and `find` have `seconds` to answer.
        """
        programs = [rules] if isinstance(rules, Program | str | os.PathLike) else rules
        return Board(
            self.scenario, Settings(tuple(assume_blank), limit, tuple(map(load_program, programs)), seconds)
        )

    def facts(self) -> str:
        """The scenario as facts, which `load` and plain clingo read."""
        from solver.engine.fact_writing import write_facts

        return write_facts(self.scenario)

    def ask(self, query: ProgramOrPath) -> AnswerSets:
        """The answer sets of your own query about the position and its outcomes."""
        from solver.queries.ask import ask
        from solver.queries.capping import capped

        program = load_program(query)
        return capped(partial(ask, self.scenario, program, self.settings), self.settings, program)

    def find(
        self,
        cards: Mapping[str, Sequence[str]],
        *,
        could_produce: Mapping[str, str] | None = None,
        order_matters: bool = False,
        where: ProgramOrPath | None = None,
        most_cards: int = 4,
        most_boards: int = 1,
    ) -> Findings:
        """The fewest of these cards, by player, to add to the battlefield for the conditions to hold."""
        from solver.queries.capping import capped
        from solver.queries.find import Condition, find

        condition = Condition(
            could_produce or {}, order_matters, None if where is None else load_program(where)
        )
        return capped(
            partial(find, self.scenario, cards, condition, self.settings, most_cards, most_boards),
            self.settings,
        )

    @_question
    def mana(self, *ids: str) -> Production:
        """What these permanents, or all, could produce in the position as written."""
        from solver.queries.mana import could_produce

        return could_produce(self.scenario, ids, self.settings)

    def could_produce(self, permanent: str) -> ManaTypes:
        """What the permanent with this id could produce."""
        (types,) = self.mana(permanent).values()
        return types

    @_question
    def outcomes(self, *, progress: Callable[[int], None] | None = None) -> Outcomes:
        """Every distinct position that the actions can lead to. `progress` hears the count of states."""
        from solver.queries.outcomes import outcomes

        return outcomes(self.scenario, self.settings, progress)

    @_question
    def pay(
        self, *costs: str, player: str | None = None, keep: str | None = None, x: int = 0, max_x: bool = False
    ) -> Payment:
        """Whether the player, or the active player, can pay these costs or cards together, and how.

        `keep` must stay payable as well. With `max_x`, the answer is for the largest X.
        """
        from solver.queries.pay import Payer

        return Payer(self.scenario, self.settings, player).pay(costs, keep, x, max_x)

    @_question
    def legal(self, player: str | None = None) -> LegalActions:
        """What the player, or the active player, may do once the scenario's actions have been played."""
        from solver.queries.legal import legal_actions

        return legal_actions(self.scenario, player, self.settings)

    @_question
    def why_not(self, action: str | dict[str, Any], player: str | None = None) -> Verdict:
        """Whether one action, such as "cast: Shock", is legal, and the rule that forbids it if not."""
        from solver.queries.legal import why_not

        return why_not(self.scenario, action, player, self.settings)


@refusing_faults()
def load(path: str | os.PathLike[str]) -> Board:
    """The board in a YAML, JSON or .lp file; `-` is standard input."""
    content, source = read_bytes(path), source_name(path)
    if not is_program(content, source):
        return Board(read_scenario(content, source))
    from solver.engine.fact_reading import read_fact_file
    from solver.queries.capping import in_worker

    facts = read_program(content, source)
    return Board(in_worker(partial(read_fact_file, facts), MAX_SECONDS, [facts]))


def program(code: str, name: str = "program") -> Program:
    """Rules or a query given as text, for wherever an .lp file is taken."""
    return read_program(code, name)


@refusing_faults()
def loads(content: str | bytes, source: str = "scenario", first_line: int = 1) -> Board:
    """The board in YAML or JSON text. Messages say that it begins on `first_line` of `source`."""
    return Board(read_scenario(content, source, first_line=first_line))


@refusing_faults()
def from_mapping(scenario: Mapping[str, Any]) -> Board:
    """The board that a scenario describes, given as dictionaries and lists."""
    return Board(scenario_from_mapping(scenario))
