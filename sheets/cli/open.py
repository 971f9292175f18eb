"""`sheets open`."""

import webbrowser
from pathlib import Path
from threading import Thread

import click


@click.command("open")
@click.argument("sector_path", metavar="[SECTOR]", required=False, type=click.Path(path_type=Path))
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="The port to use.  [default: 7827, or any that is free]",
)
@click.option("--no-browser", is_flag=True, help="Just print the address.")
def command(sector_path: Path | None, port: int | None, no_browser: bool) -> None:
    """Roll, edit, play and print in your browser.

    Without SECTOR, it lists the campaigns in output/. Only this computer can reach it, and only
    at the address that is printed. Each change is saved at once; press Ctrl+C to stop.

    \b
    Examples:
      sheets open
      sheets open my-game
      sheets open my-game --port 8000 --no-browser
    """
    from sheets.store.read import file_of
    from sheets.web.campaigns import Campaigns
    from sheets.web.server import Server

    server = Server(Campaigns(Path("output"), sector_path and file_of(sector_path)), port)
    click.echo(server.address)
    click.echo("Leave this window open while you work. Ctrl+C stops it.", err=True)
    if not no_browser:
        # Some browsers don't return until they are closed.
        Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
    server.run()
