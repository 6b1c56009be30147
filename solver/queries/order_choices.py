"""The steps of an ordering, as choices that a person can read."""

from collections.abc import Iterator
from functools import cache

from solver.engine.graph import Choice
from solver.engine.lattice import Batch, Lattice, Step
from solver.engine.wording import Wording
from solver.terms import parse


class OrderReader:
    def __init__(self, wording: Wording) -> None:
        self._wording = wording
        self._table = cache(self._read_table)

    @staticmethod
    def _read_table(batch: Batch, predicate: str, keys: int) -> dict[tuple[str, ...], list[str]]:
        return {tuple(fact[:keys]): fact[keys:] for fact in batch.given(predicate)}

    def name(self, term: str) -> str:
        return self._wording.name(parse(term))

    def effect(self, batch: Batch, effect: str) -> str:
        """The id of the effect's source."""
        return self.name(self._table(batch, "cited", 1)[effect,][0])

    def decider(self, batch: Batch, step: Step) -> str:
        """Who picks among the effect's ways."""
        return self.name(self._table(batch, "decides", 1).get((step.effect,), [step.chooser])[0])

    def way(self, batch: Batch, step: Step) -> str | None:
        """Which way the effect was applied, if it has several."""
        ways = self._table(batch, "operation", 2)
        if (step.effect, "1") not in ways:
            return None
        match parse(ways[step.effect, step.way][0]):
            case "keep":
                return "decline"
            case ("become" | "recolor" | "redirect", what):
                return self._wording.name(("mana", ("bag", ("", what, 1))) if isinstance(what, str) else what)
        return "accept"

    def choices(self, lattice: Lattice, step: Step) -> Iterator[Choice]:
        batch = lattice.batch
        source = self.effect(batch, step.effect)
        if step.options > 1:
            rule = self.name(self._table(batch, "cited", 1)[step.effect,][1])
            yield Choice(self.name(step.chooser), f"apply {source}", rule)
        if way := self.way(batch, step):
            yield Choice(self.decider(batch, step), f"{source}: {way}", "614.1")
