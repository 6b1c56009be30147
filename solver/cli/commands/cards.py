import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import click

from solver.cards.importing import Imported, Progress, import_files
from solver.cli.asking import json_option, print_json, refusals

SCRYFALL = "https://api.scryfall.com/bulk-data"


@click.group("cards")
def command() -> None:
    """Get new cards, with their text and rulings, and see how much of them is modelled."""


@command.command("update")
@click.option(
    "--from", "listing", default=SCRYFALL, metavar="ADDRESS", help="A mirror's listing of bulk files."
)
def update_cards(listing: str) -> None:
    """Fetch Scryfall's cards and rulings, and compile them into your data folder."""
    from solver.cards.updating import update

    with refusals(False), _progress_bars() as progress:
        imported = update(listing, progress)
    click.echo(_summary(imported) if imported else "The cards are up to date.")


@command.command("import")
@click.argument("files", nargs=-1, required=True)
def import_cards(files: tuple[str, ...]) -> None:
    """Compile Scryfall's bulk FILES of cards and rulings into your data folder."""
    with refusals(False), _progress_bars() as progress:
        imported = import_files(files, progress)
    click.echo(_summary(imported))


@command.command("coverage")
@click.option(
    "--sample",
    type=click.IntRange(0),
    default=50,
    show_default=True,
    help="Cards asked about in each survey.",
)
@click.option("--all", "every_card", is_flag=True, help="Ask about every card, which takes minutes.")
@click.option(
    "--boards", type=click.Path(exists=True, dir_okay=False), help="Also ask about these JSON Lines."
)
@click.option(
    "--jobs", type=click.IntRange(1, 256), default=min(os.cpu_count() or 1, 8), help="Worker processes."
)
@json_option
def show_coverage(sample: int, every_card: bool, boards: str | None, jobs: int, as_json: bool) -> None:
    """How much of the installed cards is modelled, and how many questions about them are answered."""
    from solver.research.survey import coverage

    with refusals(as_json):
        shares = (share for share in coverage(None if every_card else sample, boards, jobs) if share.whole)
        if as_json:
            print_json({"coverage": [share._asdict() for share in shares]})
            return
        for what, part, whole in shares:
            click.echo(f"{part / whole:6.1%}  {part:6,} of {whole:6,}  {what}")


def _summary(imported: Imported) -> str:
    return f"{imported.cards:,} cards and {imported.rulings:,} rulings are in {imported.folder}"


@contextmanager
def _progress_bars() -> Iterator[Progress]:
    with ExitStack() as shown:
        bars = {}

        def advance(doing: str, done: int, total: int) -> None:
            if doing not in bars:
                shown.close()
                bars[doing] = shown.enter_context(
                    click.progressbar(length=total, label=doing, file=sys.stderr)
                )
            if done > bars[doing].pos:
                bars[doing].update(done - bars[doing].pos)

        yield advance
