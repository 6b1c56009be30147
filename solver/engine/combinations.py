"""Combines the results of simultaneous events, each of which is ordered on its own."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from itertools import combinations_with_replacement, pairwise, product
from math import comb, factorial, prod

from solver.engine.changes import Task
from solver.engine.graph import Edge, Node
from solver.engine.lattice import Batch, Lattice, Result
from solver.errors import LimitExceeded
from solver.limits import MAX_DIGITS, MAX_PROBED_BATCHES, STATES_PER_COMBINATION
from solver.numerals import readable

Share = tuple[tuple[Result, int], ...]
"""How many of some alike events end in each result."""
Option = tuple[Share, int]
"""A share, and the number of orders that give it."""
Combination = tuple[int, ...]
"""The number of an option for each event of a batch."""
Addends = list[list[tuple[Hashable, int]]]
"""For each option of each event: a sum, and what it adds to it."""


def _options(lattice: Lattice, times: int, most: int) -> list[Option]:
    # Of two events that differ only in size, the smaller is written no longer, so it comes first.
    orders = dict(sorted(lattice.results.items(), key=lambda item: len(item[0].event)))
    if comb(times + len(orders) - 1, len(orders) - 1) > most:
        what = "an event" if times == 1 else f"events on {readable(times)} alike tokens"
        raise LimitExceeded(
            f"{what} can be ordered to more results than the limit of {most:,}; raise --limit"
        )
    if (sum(orders.values()) - 1).bit_length() * times > MAX_DIGITS * 100:
        raise LimitExceeded(
            f"the orderings of the effects on {readable(times)} alike tokens are too many to count"
        )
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
    """A batch with too many combinations, of which some are played to see if its events are independent."""

    def __init__(self, start: Node, batch: Batch, options: list[list[Option]]) -> None:
        self.start, self.batch, self.options = start, batch, options
        self.first: Combination = (0,) * len(options)
        self.nodes: dict[Combination, Node] = {}
        """For each combination that is played, where its line goes on."""

    def departure(self, event: int, option: int) -> Combination:
        return (*self.first[:event], option, *self.first[event + 1 :])

    def combinations(self) -> Iterator[Combination]:
        """The first options; each departure from them in one event; and mixtures of departures.

        The mixtures give all events the same option, and set the two ends of each against those of any other.
        """
        sizes = list(map(len, self.options))
        for event, size in enumerate(sizes):
            yield from (self.departure(event, option) for option in range(size))
        yield from (tuple(min(option, size - 1) for size in sizes) for option in range(max(sizes)))
        for bit, side in product(range((len(sizes) - 1).bit_length()), (0, 1)):
            yield tuple(size - 1 if event >> bit & 1 == side else 0 for event, size in enumerate(sizes))

    def join(self) -> list[Node]:
        """Makes every combination go on as the first does. Gives the node at which each event is ordered."""
        chain = [self.start, *(Node() for _ in self.options[1:]), self.nodes[self.first]]
        for (node, after), (lattice, _), options in zip(
            pairwise(chain), self.batch.lattices, self.options, strict=True
        ):
            node.lattice = lattice
            node.edges = [Edge(after, weight, results=share) for share, weight in options]
        return chain[:-1]


class Combiner:
    def __init__(self, max_states: int, probing: bool) -> None:
        self._max_states, self._probing = max_states, probing
        self.probed: list[Probes] = []
        self.fixed: dict[Task, Combination] = {}
        """The one combination to play of the batch with this task."""
        self.summed: dict[Task, Addends] = {}
        """For the batch with this task: combinations with the same sums go on as one."""

    def branch(self, node: Node, batch: Batch, is_entangled: Callable[[], bool]) -> list[tuple[Node, Task]]:
        """Grows the graph by each event's orderings in turn. Gives the task that goes on from each end."""
        lattices = [lattice for lattice, _ in batch.lattices]
        options = [_options(lattice, times, self._max_states) for lattice, times in batch.lattices]
        probes, addends = Probes(node, batch, options), self.summed.get(batch.task)
        wanted = None if addends else self._beginnings(probes, is_entangled)
        ends: dict[Combination, Node] = {(): node}
        for lattice, choices in zip(lattices, options, strict=True):
            parents, ends = ends, {}
            by_sum: dict[Hashable, Combination] = {}
            for (chosen, parent), (at, (share, weight)) in product(parents.items(), enumerate(choices)):
                taken = (*chosen, at)
                if wanted is None or taken in wanted:
                    taken = by_sum.setdefault(sum_of(addends, taken), taken) if addends else taken
                    parent.lattice = lattice
                    parent.edges.append(Edge(ends.setdefault(taken, Node()), weight, results=share))
            self._check(len(ends), "at least ")
        probes.nodes = ends
        return [(end, batch.commit(_results(lattices, options, chosen))) for chosen, end in ends.items()]

    def _beginnings(self, probes: Probes, is_entangled: Callable[[], bool]) -> set[Combination] | None:
        """The beginnings of the combinations that are to be played, unless all are."""
        size = prod(map(len, probes.options))
        may_probe = self._probing and len(self.probed) < MAX_PROBED_BATCHES
        if probes.batch.task in self.fixed:
            sample = {self.fixed[probes.batch.task]}
        elif (
            may_probe
            and size > self._max_states // STATES_PER_COMBINATION
            and len(sample := set(probes.combinations())) < size
            and not is_entangled()
        ):
            self.probed.append(probes)
        else:
            self._check(size)
            return None
        return {chosen[: n + 1] for chosen in sample for n in range(len(chosen))}

    def _check(self, combinations: int, qualifier: str = "") -> None:
        if combinations > self._max_states:
            raise LimitExceeded(
                f"simultaneous events can be ordered to {qualifier}{readable(combinations)} results, which "
                "could affect each other; raise --limit, or narrow the choices with `choices` or `order`"
            )


def sum_of(addends: Addends, chosen: Combination) -> frozenset[tuple[Hashable, int]]:
    """The sums after the options that have been chosen so far."""
    sums: Counter[Hashable] = Counter()
    for options, at in zip(addends, chosen, strict=False):
        sums[options[at][0]] += options[at][1]
    return frozenset(sums.items())


def _results(
    lattices: list[Lattice], options: list[list[Option]], chosen: Combination
) -> Iterator[tuple[Lattice, Result, int]]:
    for lattice, choices, at in zip(lattices, options, chosen, strict=True):
        yield from ((lattice, result, times) for result, times in choices[at][0])
