"""What every command that changes the campaign says at the end."""

from pathlib import Path

import click

from sheets.support.words import one_line


def say_how_to_rebuild(sector_path: Path) -> None:
    from sheets.store.edit import previous_version
    from sheets.store.read import sector_file

    file = sector_file(sector_path)
    typed = one_line(str(sector_path))
    argument = f'"{typed}"' if " " in typed else typed
    click.echo(
        f"\nSaved; the previous version is {one_line(previous_version(file).name)}.\n"
        f"To bring the pages up to date: sheets build {argument}"
    )
