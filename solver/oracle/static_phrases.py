"""Importing this registers the wordings of keywords, static abilities and replacement effects."""

from solver.oracle import (
    changes,
    clauses,
    entering,
    keywords,
    modifications,
    phrases,
    prevention,
    replaced_events,
    replacements,
    restrictions,
    statics,
)

__all__ = [
    "changes",
    "clauses",
    "entering",
    "keywords",
    "modifications",
    "phrases",
    "prevention",
    "replaced_events",
    "replacements",
    "restrictions",
    "statics",
]
