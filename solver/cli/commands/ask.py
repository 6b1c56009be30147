from typing import Any

import click

from solver.cli.asking import answer, question_options, refusals
from solver.render.research_text import answer_sets_text
from solver.scenario.programs import load_program


@click.command("ask")
@question_options
@click.argument("query", metavar="QUERY.lp")
def command(query: str, **options: Any) -> None:
    """The atoms that your own query derives from the position and its outcomes."""
    with refusals(options["as_json"] or options["batch"]):
        program = load_program(query)
    answer(lambda board: board.ask(program), lambda found: found._asdict(), answer_sets_text, **options)
