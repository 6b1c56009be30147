"""Every distinct position that a scenario's actions can lead to."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import overload

from solver.engine.graph import Choice, Edge, Ending, Node, count_paths, in_order, prune
from solver.engine.search import Progress, Search
from solver.queries.order_choices import OrderReader
from solver.queries.play import Dropped, Play
from solver.queries.settings import Settings
from solver.scenario import Position, Scenario


class Lines:
    """The finished graph of lines of play."""

    def __init__(self, play: Play) -> None:
        self.reader = OrderReader(play.game.wording)
        prune(in_order(play.root))
        self.order = in_order(play.root)
        self.counts, self._last_step = count_paths(self.order)

    def path_to(self, node: Node) -> list[tuple[Node, Edge]]:
        path = []
        while node in self._last_step:
            path.append(self._last_step[node])
            node = path[-1][0]
        return path[::-1]

    def choices_along(self, path: Sequence[tuple[Node, Edge]]) -> Iterator[Choice]:
        for node, edge in path:
            if node.lattice:
                for result, _ in edge.results:
                    for step in node.lattice.one_order(result):
                        yield from self.reader.choices(node.lattice, step)
            elif len(node.edges) > 1:
                yield from edge.choices


@dataclass(frozen=True, eq=False)
class Outcome:
    state: Position
    orderings: int
    """How many sequences of choices reach it."""
    stopped_at: tuple[str, ...]
    """The unmodelled triggers that kept play from going on."""
    loop: bool
    """Play comes back to this position again and again."""
    _lines: Lines
    _node: Node

    @property
    def stopped(self) -> bool:
        return bool(self.stopped_at)

    @cached_property
    def choices(self) -> tuple[Choice, ...]:
        """One sequence of choices that reaches it."""
        return tuple(self._lines.choices_along(self._lines.path_to(self._node)))


class Outcomes(Sequence[Outcome]):
    def __init__(self, play: Play, scenario: Scenario) -> None:
        self.start = scenario.position
        self.notes = tuple(play.search.notes)
        self.dropped: tuple[Dropped, ...] = tuple(play.dropped)
        self.lines = lines = Lines(play)
        ends: dict[Ending, list[Node]] = defaultdict(list)
        for node in lines.order:
            if node.ending:
                ends[node.ending].append(node)
        self._outcomes = [
            Outcome(
                end.position,
                sum(map(lines.counts.__getitem__, nodes)),
                end.stopped_at,
                end.loop,
                lines,
                nodes[0],
            )
            for end, nodes in ends.items()
        ]

    @overload
    def __getitem__(self, index: int) -> Outcome: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Outcome]: ...
    def __getitem__(self, index: int | slice) -> Outcome | Sequence[Outcome]:
        return self._outcomes[index]

    def __len__(self) -> int:
        return len(self._outcomes)


def outcomes(scenario: Scenario, settings: Settings, progress: Progress | None = None) -> Outcomes:
    game = settings.game(scenario.pool)
    play = Play(game, Search(game, progress, probing=False), scenario.position)
    play.run(scenario.actions)
    return Outcomes(play, scenario)
