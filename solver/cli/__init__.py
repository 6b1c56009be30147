"""The `mtgsolve` command. Each module in `commands` holds one `command`, and is imported only when run."""

import atexit
import gc
import io
import os
import pkgutil
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

import click

from solver.cli import commands
from solver.cli.asking import REFUSED, SCENARIO_SUFFIXES, print_refusal
from solver.cli.one_line import FLAGS, NO_FILE
from solver.errors import InputError

_WANTS_JSON = "mtgsolve.json"


@contextmanager
def _plain_failures(as_json: bool) -> Iterator[None]:
    """Under --json, a usage error is a refusal like any other. click itself deals with a closed pipe."""
    try:
        yield
    except click.UsageError as error:
        if not as_json:
            raise
        print_refusal(InputError(error.format_message()), as_json)
        sys.exit(REFUSED)
    except BrokenPipeError:
        raise
    except OSError as error:
        print_refusal(InputError(f"the answer cannot be written: {error.strerror}"), as_json=False)
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or Python would try again as it exits
        sys.exit(REFUSED)


class _Commands(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.meta[_WANTS_JSON] = "--json" in args or "--batch" in args
        with _plain_failures(ctx.meta[_WANTS_JSON]):
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _plain_failures(ctx.meta[_WANTS_JSON]):
            return super().invoke(ctx)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name for module in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"{commands.__name__}.{cmd_name}").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        """A board that is given by options takes the place of FILE."""
        name, command, rest = super().resolve_command(ctx, args)
        parameters = command.params if command else []
        flags = Counter(word.partition("=")[0] for word in rest)
        for option in parameters:
            if (
                isinstance(option, click.Option)
                and not (option.multiple or option.is_flag)
                and flags[option.opts[0]] > 1
            ):
                raise click.UsageError(f"{option.opts[0]} can be given only once")
        taken = {flag for parameter in parameters for flag in parameter.opts}
        if "--me" not in taken:
            return name, command, rest
        given = sorted(taken & set(FLAGS) & set(flags))
        if not given and NO_FILE in rest:
            raise click.UsageError("an argument is empty")
        if given and rest[0].endswith(SCENARIO_SUFFIXES) and not rest[0].startswith("-"):
            raise click.UsageError(f"{given[0]} gives a board in place of FILE; give one or the other")
        return name, command, [NO_FILE, *rest] if given else rest


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="mtgsolve")
def main() -> None:
    """Ask the rules of Magic: The Gathering about a position. Exits 0 with an answer, 2 with a refusal."""
    atexit.register(gc.freeze)  # collecting garbage on the way out only takes time
    sys.set_int_max_str_digits(0)
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())  # a closed one reads as empty
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
