"""The entry point: finds the subcommand, and turns trouble into plain messages."""

import atexit
import gc
import importlib
import io
import logging
import sys
from typing import Any

import click

from sheets.cli.progress_bar import progress_bar
from sheets.support.errors import SheetsError, log
from sheets.support.words import printable

# Each is the `command` of the module of that name, imported only when it is wanted.
_COMMANDS = {
    "new": "new",
    "build": "build",
    "map": "map",
    "blog": "blog",
    "show": "show",
    "check": "check",
    "reroll": "reroll",
    "reveal": "reveal",
    "advance": "advance",
    "route": "route",
    "import": "import_",
    "rules": "rules",
}
_OBJECTS_BETWEEN_COLLECTIONS = 500_000


class _Warnings(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        click.echo(f"Warning: {printable(record.getMessage())}", err=True)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module = importlib.import_module(f"sheets.cli.{_COMMANDS[cmd_name]}")
        command: click.Command = module.command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        handler = _Warnings()
        log.addHandler(handler)
        try:
            with progress_bar():
                return super().invoke(ctx)
        except SheetsError as error:
            raise click.ClickException(printable(str(error))) from error
        finally:
            log.removeHandler(handler)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="star-sheets")
def cli() -> None:
    """Roll a science-fiction sector, and set it in print.

    SECTOR is a sector.toml or its folder. SYSTEM is a name, a coordinate such as 1412, or an id.

    \b
    Examples:
      sheets new --name "The Tessaly Reach"
      sheets show output/tessaly-reach 1412
      sheets new --help
    """


def main() -> None:
    # A name that the terminal's encoding lacks must not stop the job.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    # A book is millions of small objects with few cycles among them. At Python's usual pace, and
    # once more on the way out, looking for cycles takes a tenth of the run.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    cli(prog_name="sheets")
