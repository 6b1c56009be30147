"""The lines of play as a graph of the points where they part and meet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from solver.engine.changes import Change, Task
from solver.engine.facts import Facts
from solver.engine.lattice import Lattice, Result
from solver.scenario import Position


class Choice(NamedTuple):
    player: str
    """Who chose, or "chance"."""
    choice: str
    rule: str


class Ending(NamedTuple):
    position: Position
    stopped_at: tuple[str, ...] = ()
    """The unmodelled triggers that are waiting."""
    loop: bool = False


@dataclass(eq=False, slots=True)
class Edge:
    target: "Node"
    weight: int = 1
    choices: tuple[Choice, ...] = ()
    results: tuple[tuple[Result, int], ...] = ()
    """From a node with a lattice: how its event ends, and for how many of a group."""


@dataclass(eq=False, slots=True)
class Node:
    edges: list[Edge] = field(default_factory=list)
    lattice: Lattice | None = None
    position: Position | None = None
    """Where the game stands, if that is between resolutions."""
    ending: Ending | None = None
    illegal: str | None = None
    backtracks: bool = False
    """It was reached by an option that turned out not to be open."""
    trail: list[Facts | tuple[Task, Change]] = field(default_factory=list)
    """The facts with which a line set out from here, and each step that it took before it went on."""

    def branch(self, weight: int = 1, choices: tuple[Choice, ...] = ()) -> "Node":
        self.edges.append(Edge(Node(), weight, choices))
        return self.edges[-1].target


def reachable(root: Node) -> Iterator[Node]:
    seen, pending = {root}, [root]
    while pending:
        node = pending.pop()
        yield node
        fresh = [edge.target for edge in reversed(node.edges) if edge.target not in seen]
        seen.update(fresh)
        pending += dict.fromkeys(fresh)


def in_order(root: Node) -> list[Node]:
    """The nodes, each before those that it leads to. An edge that would close a cycle ends as a loop."""
    order, done = [], set()
    path: dict[Node, Iterator[Edge]] = {root: iter(root.edges)}
    while path:
        node = next(reversed(path))
        for edge in path[node]:
            if edge.target in path:
                position = next(step.position for step in reversed(path) if step.position)
                edge.target = Node(ending=Ending(position, loop=True))
            if edge.target not in done:
                path[edge.target] = iter(edge.target.edges)
                break
        else:
            del path[node]
            done.add(node)
            order.append(node)
    return order[::-1]


def prune(order: Sequence[Node]) -> None:
    """Removes the edges from which no ending can be reached."""
    for node in reversed(order):
        node.edges = [edge for edge in node.edges if edge.target.edges or edge.target.ending]


def count_paths(order: Sequence[Node]) -> tuple[dict[Node, int], dict[Node, tuple[Node, Edge]]]:
    """How many sequences of choices reach each node, and the last step of one of them."""
    counts = {order[0]: 1}
    last_step: dict[Node, tuple[Node, Edge]] = {}
    for node in order:
        for edge in node.edges:
            counts[edge.target] = counts.get(edge.target, 0) + counts[node] * edge.weight
            last_step.setdefault(edge.target, (node, edge))
    return counts, last_step
