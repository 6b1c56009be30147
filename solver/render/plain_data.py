"""Answers as the JSON of the public interface."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from solver.errors import Refusal
from solver.scenario import write_position

if TYPE_CHECKING:
    from solver.queries.mana import Production
    from solver.queries.outcomes import Outcome, Outcomes

Json = dict[str, Any]


def present(**values: object) -> Json:
    """The values that are not empty."""
    return {key: value for key, value in values.items() if value}


def refusal_data(refusal: Refusal) -> Json:
    return {"error": {"kind": refusal.kind, "message": str(refusal)}}


def production_data(production: Production) -> Json:
    types = {label: list(types) for label, types in production.items()}
    return {"could_produce": types, **present(notes=production.notes)}


def outcome_data(outcome: Outcome) -> Json:
    return {
        "state": write_position(outcome.state),
        "orderings": outcome.orderings,
        "choices": [choice._asdict() for choice in outcome.choices],
        **present(stopped=outcome.stopped, waiting=outcome.stopped_at, loop=outcome.loop),
    }


def outcomes_data(outcomes: Outcomes) -> Json:
    dropped = [{"action": line.action, "reason": line.reason} for line in outcomes.dropped]
    return {"outcomes": list(map(outcome_data, outcomes)), **present(dropped=dropped, notes=outcomes.notes)}
