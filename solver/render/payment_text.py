"""A payment, as JSON and for a person."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from solver.render.plain_data import Json, present
from solver.render.words import indented, listed, note_lines, page, symbols
from solver.scenario import write_action

if TYPE_CHECKING:
    from solver.queries.pay import Paid, Payment, Settled, Step


def payment_data(payment: Payment) -> Json:
    return {
        "payable": payment.payable,
        "plan": list(map(write_action, payment.plan)),
        "costs": list(map(_cost_data, payment.costs)),
        **({} if payment.x is None else {"x": payment.x}),
        **present(
            steps=list(map(_step_data, payment.steps)),
            life=payment.life,
            sacrifices=payment.sacrifices,
            left=dict(payment.left),
            short=payment.short,
            unbounded=payment.unbounded,
            loop=[write_action(step.action) for step in payment.loop],
            notes=payment.notes,
        ),
    }


def _cost_data(cost: Settled) -> Json:
    paid = [one._asdict() for one in cost.paid]
    return {
        "asked": cost.asked,
        "cost": cost.cost,
        **present(paid=paid, cast=cost.cast and write_action(cost.cast)),
    }


def _step_data(step: Step) -> Json:
    paid = [one._asdict() for one in step.paid]
    extras = present(paid=paid, made=dict(step.made), life=step.life, sacrifices=step.sacrifices)
    return {"source": step.source, "ability": step.ability, **extras}


def payment_text(payment: Payment) -> str:
    asked = listed(
        [one.asked if one.asked.startswith("{") else f"{one.asked} ({one.cost})" for one in payment.costs]
    )
    if not payment:
        return page(
            [f"No: {payment.player} can't pay {asked}.", f"Short: {listed(payment.short)}."],
            note_lines(payment.notes),
        )
    largest = "" if payment.x is None else f", with X up to {payment.x}"
    totals = [
        *[f"{payment.sacrifices} given up"] * bool(payment.sacrifices),
        *[f"{payment.life} life"] * bool(payment.life),
        *[f"{symbols(payment.left)} left in the pool"] * bool(payment.left),
    ]
    return page(
        [f"Yes: {payment.player} can pay {asked}{largest}."],
        indented([*_step_lines(payment.steps), *map(_cost_line, payment.costs)]),
        [f"In all: {listed(totals)}."] * bool(totals),
        ["The mana is unbounded, as this can be repeated:", *indented(_step_lines(payment.loop))]
        * payment.unbounded,
        note_lines(payment.notes),
    )


def _step_lines(steps: Sequence[Step]) -> Iterator[str]:
    for step, alike in groupby(steps):
        action, times = step.action, len(list(alike))
        parts = [f"{'Tap' if action.verb == 'tap_for_mana' else 'Activate'} {step.source}"]
        parts += [f"X = {action.x}"] * (action.x is not None)
        parts += [f"paying {_means(step.paid)}"] * bool(step.paid)
        parts += [f"using {listed(action.using)}"] * bool(action.using)
        parts += [f"on {listed(action.targets or ())}"] * bool(action.targets)
        parts += [f"for {symbols(step.made)}"] * bool(step.made)
        yield (
            ", ".join(parts).replace(", for ", " for ")
            + f" ({step.life} life)" * bool(step.life)
            + f", {times} times" * (times > 1)
        )


def _cost_line(cost: Settled) -> str:
    helpers = {one.by.partition(" ")[2] for one in cost.paid}
    others = [label for label in (cost.cast.using if cost.cast else ()) if label not in helpers]
    means = _means([one for one in cost.paid if one.by != "{2}"])
    return f"Pay {cost.asked}{f' with {means}' * bool(means)}{f', using {listed(others)}' * bool(others)}"


def _means(paid: Sequence[Paid]) -> str:
    counts = Counter(one.by for one in paid)
    mana = symbols((kind, counts.pop(f"{{{kind}}}", 0)) for kind in "WUBRGC")
    return listed([*[mana] * bool(mana), *(by if n == 1 else f"{by} × {n}" for by, n in counts.items())])
