"""The `mtgsolve` command. Each module in `commands` holds one `command`, and is imported only when run."""

import pkgutil
import sys
from importlib import import_module

import click

from solver.cli import commands
from solver.cli.one_line import FLAGS, NO_FILE


class _Commands(click.Group):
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
        taken = {flag for parameter in (command.params if command else ()) for flag in parameter.opts}
        given = taken & set(FLAGS) & {word.partition("=")[0] for word in rest}
        return name, command, [NO_FILE, *rest] if given and "--me" in taken else rest


@click.group(cls=_Commands)
@click.version_option(package_name="mtgsolve")
def main() -> None:
    """Ask the rules of Magic: The Gathering about a position. Exits 0 with an answer, 2 with a refusal."""
    sys.set_int_max_str_digits(0)
