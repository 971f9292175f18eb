"""`sheets log`."""

from pathlib import Path

import click

from sheets.cli.options import audience_option, is_typed, sector_argument
from sheets.cli.run import change, load, print_notes, print_what_next, run
from sheets.model.records import Audience


@click.command("log")
@sector_argument
@click.argument("words", metavar="[TEXT]", nargs=-1)
@click.option("--secret", is_flag=True, help="Keep the new entry from the players.")
@click.option("--news", is_flag=True, help="Make it a headline for the news-sheet.")
@audience_option("referee")
def command(
    sector_path: Path,
    words: tuple[str, ...],
    secret: bool,
    news: bool,
    audience: Audience,
) -> None:
    """Add an entry for today, or show the log.

    \b
    Examples:
      sheets log my-game "Sold the iodine, and made an enemy."
      sheets log my-game "The cook is a spy." --secret
      sheets log my-game --for players
    """
    from sheets.actions.log import ReadLog, WriteLog
    from sheets.cli.show_setting import show_parts

    if not words:
        if secret or news:
            raise click.UsageError("--secret and --news are for a new entry. Add its text.")
        parts, standing = run(ReadLog(load(sector_path, audience), audience)).result
        show_parts(parts, standing if parts else f"The log is empty. {standing}")
        return
    if secret and audience == "players":
        raise click.UsageError("Choose either --secret or --for players.")
    # An entry "for the referee" can only be meant as a secret.
    secret = secret or (is_typed("audience") and audience == "referee")
    response = change(sector_path, lambda file: WriteLog(file, " ".join(words), secret, news))
    readers = "for you alone" if secret else "for the players too"
    click.echo(f"Logged on day {response.result:,}, {readers}.")
    print_notes(response.notices)
    print_what_next(sector_path)
