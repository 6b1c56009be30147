"""A term that no rule reads would be a silent misreading of every card that compiles to it."""

import re
from importlib.resources import files
from pathlib import Path

from solver.oracle.vocabulary import shapes

RULES = "\n".join(
    re.sub(r'"[^"\n]*"|%.*', "", path.read_text("utf-8"))
    for path in Path(str(files("rules_asp"))).rglob("*.lp")
    if path.parent.name not in ("vocabulary", "reasons") and "decks" not in path.parts[-3:]
)
# Handed to `@calculate` as the name of an operation.
CALCULATED = {("rounding", "up")}


def test_some_rule_reads_every_term() -> None:
    compounds, words = set(re.findall(r"\b([a-z]\w*)\(", RULES)), set(re.findall(r"\b[a-z]\w*", RULES))
    unread = {
        (shape.sort, shape.name)
        for shape in shapes()
        if shape.name not in (compounds if shape.arguments else words)
    }
    assert unread == CALCULATED
