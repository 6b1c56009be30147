from typing import Any

import click

from solver.cli.asking import answer, question_options
from solver.render.mana_text import mana_text
from solver.render.plain_data import production_data


@click.command("mana")
@question_options
@click.argument("ids", nargs=-1)
def command(ids: tuple[str, ...], **options: Any) -> None:
    """What each permanent, or each of IDS, could produce (rule 106.7)."""
    answer(lambda board: board.mana(*ids), production_data, mana_text, **options)
