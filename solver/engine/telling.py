"""Solves steps a second time with the fact `explaining`, which wakes the rules that give reasons."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby
from operator import attrgetter

from solver.engine.changes import Change, Task
from solver.engine.facts import Facts
from solver.engine.lattice import Batch, Lattice, Step
from solver.engine.reasons import Because, Reason, sentences
from solver.engine.stepper import Stepper
from solver.engine.views import PARTS, Part
from solver.terms import show

GATE = "explaining"
_KEY = attrgetter("key")
_ABOUT_EFFECTS = ("cited", "operation", "effect_of", "extra", "only_supposed")


def _gated(task: Task, more: tuple[str, ...] = ()) -> Task:
    hidden = [fact for group in task.hidden.values() for fact in group]
    return Task(task.atom, [*task.given(), GATE, *more], hidden)


class Teller:
    def __init__(self, stepper: Stepper) -> None:
        self._stepper = stepper
        self._read = cache(lambda change: [Because(*said) for said in change.reported("because")])
        self.batches: list[Batch] = []
        """Those that `run` has met."""

    def ask(self, facts: Facts, task: Task) -> list[Because]:
        """The reasons that a task gives, for the first way that it can go."""
        return self._read(self._stepper.changes([(facts, _gated(task))])[0][0])

    def step(self, facts: Facts, task: Task, taken: Change) -> list[Because]:
        """The reasons for the way that a step went."""
        (ways,) = self._stepper.changes([(facts, _gated(task))])
        if len(ways) > 1:
            after = taken.applied(facts).groups
            ways = [way for way in ways if _is_like(way, taken) and way.applied(facts).groups == after]
        return self._read(ways[0])

    def run(self, facts: Facts, part: Part, more: tuple[str, ...] = ()) -> list[Because]:
        """The reasons given as a part of the view is worked out. Each task also sees `more`."""
        stepper, found, agenda = self._stepper, [], [part.task]
        while agenda:
            task = agenda.pop()
            if task.name == "order":
                self.batches.append(stepper.batch(task))
                agenda.append(self.batches[-1].every_result())
                continue
            (change,) = stepper.changes([(facts, _gated(task, more))], PARTS[: PARTS.index(part)])[0]
            stepper.wording.raise_refusal(change)
            found += self._read(change)
            facts = change.applied(facts)
            agenda += reversed(change.tasks)
        return found

    def order(self, facts: Facts, lattice: Lattice, steps: Sequence[Step], times: int = 1) -> list[Reason]:
        """The reasons for one order of the effects on an event; none if nothing touches it."""
        batch, event = lattice.batch, lattice.event
        told: list[str] = []
        for step in (None, *steps):
            if step:
                event = _made_by(lattice, event, step)
                applied = f"{step.effect},{step.way},{event},{step.chooser},{step.options}"
                told.append(f"retold_step({len(told) + 1},{applied})")
            if (settled := batch.settled(event)) != event:
                told.append(f"retold_ban({len(told) + 1},{event},{settled})")
                event = settled
        if not told:
            return []
        table = [fact for predicate in _ABOUT_EFFECTS for fact in batch.task.facts.under(predicate)]
        task = Task("do(game,retell)", [f"retold({lattice.event},{show(times)})", *told, *table])
        parts = groupby(sorted(self.ask(facts, task), key=_KEY), key=_KEY)
        return [reason for _, atoms in parts for reason in sentences(atoms, self._stepper.wording)]


def _is_like(way: Change, taken: Change) -> bool:
    return way.tasks == taken.tasks and taken.reports == {
        name: atoms for name, atoms in way.reports.items() if name != "because"
    }


def _made_by(lattice: Lattice, event: str, step: Step) -> str:
    """The event that a step makes, before any "can't" has its say."""
    reached = lattice.states[step.target[0]][0]
    rows = lattice.batch.rows[event][step.effect]
    return next(new for way, new, _ in rows if way == step.way and lattice.batch.settled(new) == reached)
