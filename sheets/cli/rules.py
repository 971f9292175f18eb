"""`sheets rules`."""

from pathlib import Path

import click

from sheets.cli.run import print_written, run


@click.command("rules")
@click.argument("table", required=False)
@click.option(
    "-o",
    "--out",
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Add the table to this house file, which is made if need be.",
)
def command(table: str | None, out: Path | None) -> None:
    """List the tables, or copy one to a house file.

    Edit that file, and give it to `sheets new --house`. Without -o, the table is printed.

    \b
    Examples:
      sheets rules
      sheets rules habitable
      sheets rules habitable -o house.toml
      sheets rules theme.breakers-yard -o house.toml
    """
    from sheets.actions.rules import ExportTable
    from sheets.disk.house_file import add_to_house_file

    if table is None:
        if out:
            raise click.UsageError("-o writes one table. Add its name, as in `habitable`.")
        _show_tables()
        return
    (file,) = run(ExportTable(table)).files
    if out:
        add_to_house_file(out, file.content.decode())
        print_written({out: "edit it, and give it to `sheets new --house`"})
    else:
        # As bytes, so that a redirected file is UTF-8 whatever the terminal's encoding.
        click.echo(file.content, nl=False)


def _show_tables() -> None:
    from sheets.actions.rules import ORIGINS, ListTables
    from sheets.cli.screen import BOLD, DIM, PLAIN, Screen

    screen = Screen()
    screen.title("The tables", "`sheets rules TABLE` prints one as a house file")
    origins = "; ".join(f"{origin}: {meaning}" for origin, meaning in ORIGINS.items())
    screen.paragraphs(f"{origins}.", DIM, depth=0)
    for heading, tables in run(ListTables()).result.items():
        screen.heading(heading)
        screen.columns(tables, BOLD, PLAIN, DIM)
    screen.show()
