import click

from solver.cards import default_pool
from solver.cards.description import describe
from solver.cli.asking import json_option, print_json, refusals
from solver.render.card_text import card_data, card_text
from solver.scenario.one_line import Expander


@click.command("card")
@click.argument("name", nargs=-1, required=True)
@click.option("--terms", is_flag=True, help="Also show the terms that the rules read.")
@json_option
def command(name: tuple[str, ...], terms: bool, as_json: bool) -> None:
    """What the solver takes a card to say, and what its unmodelled lines could reach."""
    with refusals(as_json):
        pool = default_pool()
        found = pool.find(Expander(pool).name(" ".join(name)))
        assert found
        card = describe(found[0], pool)
    print_json(card_data(card)) if as_json else click.echo(card_text(card, terms))
