from typing import Any

import click

from solver.cli.asking import refusals
from solver.cli.one_line import OPTIONS, board_given


@click.command("facts")
@click.argument("file")
def command(file: str, **given: Any) -> None:
    """The scenario as facts, which plain clingo loads, and which every command takes as its FILE."""
    with refusals(False):
        click.echo(board_given(file, **given).facts(), nl=False)


for option in OPTIONS:
    option(command)
