from typing import Any

import click

from solver.cli.asking import answer, question_options
from solver.render.plain_data import outcomes_data


@click.command("outcomes")
@question_options
def command(**options: Any) -> None:
    """Every distinct position that the file's actions can lead to."""
    answer(lambda board: board.outcomes(), outcomes_data, repr, **options)
