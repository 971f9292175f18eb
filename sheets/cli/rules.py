"""`sheets rules`."""

import click

from sheets.cli.run import run


@click.command("rules")
@click.argument("table", required=False)
def command(table: str | None) -> None:
    """List the tables, or print one as a house file.

    Edit what it prints, and give the file to `sheets new --house`.

    \b
    Examples:
      sheets rules
      sheets rules habitable > house.toml
      sheets rules star-kinds >> house.toml
      sheets rules theme.breakers-yard >> house.toml
    """
    from sheets.actions.rules import ExportTable

    if table is None:
        _show_tables()
    else:
        (file,) = run(ExportTable(table)).files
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
