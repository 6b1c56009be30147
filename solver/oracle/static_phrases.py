"""Importing this registers the wordings of keywords, static abilities and replacement effects."""

from solver.oracle import (
    changes,
    clauses,
    cost_changes,
    entering,
    keywords,
    lasting_mana,
    modifications,
    permissions,
    phrases,
    player_facts,
    prevention,
    relations,
    replaced_events,
    replacements,
    restrictions,
    statics,
)

__all__ = [
    "changes",
    "clauses",
    "cost_changes",
    "entering",
    "keywords",
    "lasting_mana",
    "modifications",
    "permissions",
    "phrases",
    "player_facts",
    "prevention",
    "relations",
    "replaced_events",
    "replacements",
    "restrictions",
    "statics",
]
