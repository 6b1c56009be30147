from typing import Any

import click

from solver.cli.asking import answer, question_options
from solver.render.legal_text import legal_data, legal_text, verdict_data, verdict_text


@click.command("legal")
@question_options
@click.option("--player", help="Whose actions; the default is the active player.")
@click.option("--why-not", metavar="ACTION", help='Name the rule that forbids one, such as "cast: Shock".')
def command(player: str | None, why_not: str | None, **options: Any) -> None:
    """The actions that a player may take now, in the position as written."""
    if why_not is None:
        answer(lambda board: board.legal(player), legal_data, legal_text, **options)
    else:
        answer(lambda board: board.why_not(why_not, player), verdict_data, verdict_text, **options)
