"""What every question's command shares: its options, and how it answers or refuses."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import click
import msgspec

import solver
from solver.cli.progress import progress_line
from solver.errors import refusing_faults
from solver.limits import MAX_STATES
from solver.render.plain_data import Json, refusal_data
from solver.render.words import safe
from solver.scenario.files import source_name

Answer = TypeVar("Answer")
Command = TypeVar("Command", bound=Callable[..., Any])
REFUSED = 2
INTERRUPTED = 130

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
    """Prints a refusal, or that the user broke off, and exits."""
    try:
        yield
    except solver.Refusal as refusal:
        if as_json:
            print_json(refusal_data(refusal))
        else:
            click.echo(safe(f"mtgsolve: {refusal.kind}: {refusal}"), err=True)
        sys.exit(REFUSED)
    except KeyboardInterrupt:
        click.echo("mtgsolve: interrupted", err=True)
        sys.exit(INTERRUPTED)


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
    def asked(board: solver.Board) -> Answer:
        return ask(board.using(assume_blank=assume_blank, limit=limit))

    with refusals(as_json or batch):
        if batch:
            _answer_lines(lambda board: as_data(asked(board)), file)
            return
        board = solver.load(file)
        with progress_line(), refusing_faults():
            result = asked(board)
            output = msgspec.json.encode(as_data(result)) if as_json else as_text(result)
        click.echo(output)


def _answer_lines(ask: Callable[[solver.Board], Json], file: str) -> None:
    try:
        lines = click.open_file(file, "rb")
    except OSError as error:
        raise solver.InputError(f"{file}: cannot be read: {error.strerror}") from None
    refused = False
    with lines:
        for number, line in enumerate(lines, 1):
            if not line.strip():
                continue
            try:
                with refusing_faults():
                    data = ask(solver.loads(line, source_name(file), number))
            except solver.Refusal as refusal:
                data, refused = refusal_data(refusal), True
            print_json(data)
    sys.exit(REFUSED if refused else 0)
