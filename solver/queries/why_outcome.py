"""One line of play to an outcome, told step by step."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from solver.engine.facts import Facts
from solver.engine.reasons import Because, Reason, sentences
from solver.engine.telling import Teller

if TYPE_CHECKING:
    from solver.queries.lines import Outcome


def story(outcome: Outcome) -> Iterator[Reason]:
    """What happens along the line of the outcome's `choices`. Its changes are applied again on the way."""
    game = outcome.lines.game
    teller, facts = Teller(game.stepper), Facts({})
    told_once: set[Because] = set()
    for node, edge in (*outcome.path, (outcome.node, None)):
        for entry in node.trail:
            if isinstance(entry, Facts):
                facts = entry
                continue
            task, change = entry
            atoms = [atom for atom in teller.step(facts, task, change) if atom not in told_once]
            told_once.update(atom for atom in atoms if atom.key == "once")
            yield from sentences(sorted(atoms, key=lambda atom: str(atom.key)), game.wording)
            facts = change.applied(facts)
        if node.lattice and edge:
            for steps, times in outcome.steps_on(node.lattice, edge):
                yield from teller.order(facts, node.lattice, steps, times)
