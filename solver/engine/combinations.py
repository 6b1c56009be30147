"""Combines the results of simultaneous events, each of which is ordered on its own."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations_with_replacement
from math import comb, factorial, prod

from solver.engine.changes import Task
from solver.engine.graph import Edge, Node
from solver.engine.lattice import Batch, Lattice, Result
from solver.errors import LimitExceeded
from solver.limits import MAX_DIGITS, STATES_PER_COMBINATION

Share = tuple[tuple[Result, int], ...]
"""How many of some alike events end in each result."""
Option = tuple[Share, int]
"""A share, and the number of orders that give it."""


def _options(lattice: Lattice, times: int, most: int) -> list[Option]:
    orders = lattice.results
    if comb(times + len(orders) - 1, len(orders) - 1) > most:
        raise LimitExceeded(
            f"{times:,} alike tokens can be divided among their results in more than {most:,} ways"
        )
    if (sum(orders.values()) - 1).bit_length() * times > MAX_DIGITS * 100:
        raise LimitExceeded(f"the orderings of the effects on {times:,} alike tokens are too many to count")
    if len(orders) == 1:
        return [(((result, times),), count**times) for result, count in orders.items()]
    shares = [Counter(results) for results in combinations_with_replacement(orders, times)]
    return [
        (
            tuple(share.items()),
            factorial(times)
            // prod(map(factorial, share.values()))
            * prod(orders[r] ** n for r, n in share.items()),
        )
        for share in shares
    ]


class Probes:
    """A batch with too many combinations, of which a few are played to learn whether its events are independent.

    The first takes every event's first option, and the last every event's last. Each of the others
    departs from the first in one event.
    """

    def __init__(self, lattices: list[Lattice], options: list[list[Option]]) -> None:
        self.lattices, self.options = lattices, options
        self.nodes: dict[tuple[int, ...], Node] = {}
        """For each combination of options that is played, where its line starts."""

    def combinations(self) -> Iterator[tuple[int, ...]]:
        first = (0,) * len(self.options)
        yield first
        for event, options in enumerate(self.options):
            yield from ((*first[:event], option, *first[event + 1 :]) for option in range(1, len(options)))
        yield tuple(len(options) - 1 for options in self.options)


class Combiner:
    def __init__(self, max_states: int, probing: bool) -> None:
        self._max_states, self._probing = max_states, probing
        self.probed: list[Probes] = []

    def branch(self, node: Node, batch: Batch) -> list[tuple[Node, Task]]:
        """Grows the graph by each event's orderings in turn, and gives the task that goes on from each end."""
        lattices = [lattice for lattice, _ in batch.lattices]
        options = [_options(lattice, times, self._max_states) for lattice, times in batch.lattices]
        product, probes = prod(map(len, options)), None
        several = sum(len(choices) > 1 for choices in options) > 1
        if several and self._probing and product > self._max_states // STATES_PER_COMBINATION:
            probes = Probes(lattices, options)
            self.probed.append(probes)
        elif product > self._max_states:
            raise LimitExceeded(
                f"simultaneous events can be ordered to {product:,} different results, which affect each other; "
                "raise --limit, or narrow the choices with `choices` or `order`"
            )
        wanted = (
            {chosen[:n] for chosen in probes.combinations() for n in range(len(chosen) + 1)}
            if probes
            else None
        )
        ends: dict[tuple[int, ...], Node] = {(): node}
        for lattice, choices in zip(lattices, options, strict=True):
            parents, ends = ends, {}
            for chosen, parent in parents.items():
                parent.lattice = lattice
                for at, (share, weight) in enumerate(choices):
                    if wanted is None or (*chosen, at) in wanted:
                        parent.edges.append(
                            Edge(ends.setdefault((*chosen, at), Node()), weight, results=share)
                        )
        if probes:
            probes.nodes = ends
        return [(end, batch.commit(_results(lattices, options, chosen))) for chosen, end in ends.items()]


def _results(
    lattices: list[Lattice], options: list[list[Option]], chosen: tuple[int, ...]
) -> Iterator[tuple[Lattice, Result, int]]:
    for lattice, choices, at in zip(lattices, options, chosen, strict=True):
        yield from ((lattice, result, times) for result, times in choices[at][0])
