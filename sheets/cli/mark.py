"""`sheets mark`."""

from pathlib import Path

import click

from sheets.cli.options import sector_argument
from sheets.cli.run import change, print_notes, print_what_next


@click.command("mark")
@sector_argument
@click.argument("name")
@click.argument("state")
def command(sector_path: Path, name: str, state: str) -> None:
    """Mark a job as offered, done or failed, or set a thread's clock.

    A job's STATE is offered, done or failed. A thread's is stopped, running, next, or the number
    of its steps that have happened.

    \b
    Examples:
      sheets mark my-game j3 offered
      sheets mark my-game "Across the picket" done
      sheets mark my-game t1 next
      sheets mark my-game t1 stopped
    """
    from sheets.actions.mark import Mark
    from sheets.cli.show_setting import show_parts

    response = change(sector_path, lambda file: Mark(file, name, state))
    show_parts([response.result])
    print_notes(response.notices)
    if response.change:
        print_what_next(sector_path)
