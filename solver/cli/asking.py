"""What every question's command shares: its options, and how it answers or refuses."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import click
import msgspec

import solver
from solver.limits import MAX_STATES
from solver.render.plain_data import Json, refusal_data

Answer = TypeVar("Answer")
Command = TypeVar("Command", bound=Callable[..., Any])
REFUSED = 2

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")


def question_options(command: Command) -> Command:
    """FILE and the common options, which the command hands on to `answer`."""
    for option in (
        click.option(
            "--limit", type=click.IntRange(1), default=MAX_STATES, help="The most states to explore."
        ),
        click.option("--assume-blank", multiple=True, metavar="CARD", help="Pass over its unmodelled lines."),
        click.option("--batch", is_flag=True, help="Read and answer JSON Lines, a scenario a line."),
        json_option,
        click.argument("file"),
    ):
        command = option(command)
    return command


def print_json(data: Json) -> None:
    click.echo(msgspec.json.encode(data))


@contextmanager
def refusals(as_json: bool) -> Iterator[None]:
    """Prints a refusal, and exits."""
    try:
        yield
    except solver.Refusal as refusal:
        if as_json:
            print_json(refusal_data(refusal))
        else:
            click.echo(f"mtgsolve: {refusal.kind}: {refusal}", err=True)
        sys.exit(REFUSED)


def answer(
    ask: Callable[[solver.Board], Answer],
    as_data: Callable[[Answer], Json],
    as_text: Callable[[Answer], str],
    *,
    file: str,
    as_json: bool,
    batch: bool,
    assume_blank: tuple[str, ...],
    limit: int,
) -> None:
    with refusals(as_json or batch):
        if not batch:
            result = ask(solver.load(file).using(assume_blank=assume_blank, limit=limit))
            print_json(as_data(result)) if as_json else click.echo(as_text(result))
            return
        refused = False
        with click.open_file(file, "rb") as lines:
            for number, line in enumerate(lines, 1):
                try:
                    board = solver.loads(line, file, number).using(assume_blank=assume_blank, limit=limit)
                    print_json(as_data(ask(board)))
                except solver.Refusal as refusal:
                    print_json(refusal_data(refusal))
                    refused = True
        sys.exit(REFUSED if refused else 0)
