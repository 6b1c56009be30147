from typing import Any

import click

from solver.cli.asking import answer, question_options
from solver.cli.showing import why_option
from solver.render.payment_text import payment_data, payment_text


@click.command("pay")
@question_options
@why_option
@click.argument("costs", nargs=-1, metavar="COST_OR_CARD...")
@click.option("--player", help="Who pays; the default is the active player.")
@click.option("--keep", metavar="COST_OR_CARD", help="Leave this payable as well.")
@click.option("--x", type=click.IntRange(0), default=0, help="The value of X; the default is 0.")
@click.option("--max-x", is_flag=True, help="Find the largest X that can be paid for.")
def command(
    costs: tuple[str, ...],
    player: str | None,
    keep: str | None,
    x: int,
    max_x: bool,
    why: bool,
    **options: Any,
) -> None:
    """Whether a player can pay these costs or cards together, and the cheapest way."""
    as_data, as_text = payment_data, payment_text
    if why:
        from solver.render.why_payment import payment_why_data, payment_why_text

        as_data, as_text = payment_why_data, payment_why_text
    answer(
        lambda board: board.pay(*costs, player=player, keep=keep, x=x, max_x=max_x),
        as_data,
        as_text,
        **options,
    )
