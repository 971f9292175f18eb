"""The entry point: finds the subcommand, and turns trouble into plain messages."""

import atexit
import gc
import pkgutil
from contextvars import copy_context
from typing import Any

import click

from sheets.cli.progress_bar import progress_bar
from sheets.cli.run import print_notes, print_warnings
from sheets.cli.streams import guarded_streams
from sheets.support import errors, terms
from sheets.support.errors import Notice, RequestError, SheetsError
from sheets.support.garbage import collect_seldom
from sheets.support.words import printable

# The module that has each, which is imported only when it is wanted.
_COMMANDS = {
    "open": "open:command",
    "new": "new:command",
    "build": "build:command",
    "map": "map:command",
    "blog": "blog:command",
    "card": "card:command",
    "show": "show:command",
    "check": "check:command",
    "fill": "fill:command",
    "reroll": "reroll:command",
    "reveal": "reveal:command",
    "travel": "travel:command",
    "advance": "advance:command",
    "route": "route:command",
    "log": "log:command",
    "mark": "mark:command",
    "undo": "undo:undo",
    "redo": "undo:redo",
    "import": "import_:command",
    "rules": "rules:command",
}
# The flags that are not spelled as their requests' fields are.
_FLAGS = {"audience": "--for", "everything": "--all", "file_name": "-o", "settled": "--as settled"}
_OUT_OF_MEMORY = "This computer ran out of memory. Close other programs, or try a smaller job."


class _CommandLineTerms(terms.Terms):
    def option(self, name: str, value: str) -> str:
        flag = _FLAGS.get(name, f"--{name.replace('_', '-')}")
        return f"{flag} {value}".strip()

    def command(self, name: str, arguments: str) -> str:
        return f"`sheets {name} {arguments}`" if arguments else f"`sheets {name}`"


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = pkgutil.resolve_name(f"sheets.cli.{_COMMANDS[cmd_name]}")
        return command

    def invoke(self, ctx: click.Context) -> Any:
        return copy_context().run(self._invoke, ctx)

    def _invoke(self, ctx: click.Context) -> Any:
        terms.in_use.set(_CommandLineTerms())
        errors.listener.set(_print_notice)
        try:
            with progress_bar():
                return super().invoke(ctx)
        except RequestError as error:
            name = str(ctx.invoked_subcommand)
            usage = click.Context(self.get_command(ctx, name) or self, ctx, info_name=name)
            raise click.UsageError(printable(str(error)), usage) from error
        except SheetsError as error:
            print_warnings(error.notices)
            raise click.ClickException(printable(str(error))) from error
        except MemoryError as error:
            raise click.ClickException(_OUT_OF_MEMORY) from error


def _print_notice(notice: Notice) -> None:
    print_warnings([notice])
    print_notes([notice])


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="star-sheets")
def cli() -> None:
    """Roll a science-fiction sector, and set it in print.

    SECTOR is a sector.toml or its folder. SYSTEM is a name, a coordinate such as 1412, or an id.
    PLACE may also be a phenomenon or an empty cell. NAME is anything that has a name, such as a
    world, a person or a job.

    \b
    Examples:
      sheets open
      sheets new --name "The Tessaly Reach"
      sheets show output/tessaly-reach 1412
      sheets new --help
    """


def main() -> None:
    collect_seldom()
    atexit.register(gc.freeze)  # or Python would look for cycles once more on the way out
    with guarded_streams():
        cli(prog_name="sheets")
