"""Performing a request for a command, and saying what came of it."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from sheets.cli.options import is_typed
from sheets.model.records import Audience, Sector
from sheets.support.errors import Notice, SheetsError
from sheets.support.terms import command
from sheets.support.words import one_line, printable

if TYPE_CHECKING:
    from sheets.actions.request import Request, Response
    from sheets.store.read import SectorFile

T = TypeVar("T")


def run(request: "Request[T]") -> "Response[T]":
    from sheets.actions.request import perform

    response = perform(request)
    print_warnings(response.notices)
    return response


def load(path: Path, audience: Audience = "referee", *, full_paths: bool = True) -> Sector:
    from sheets.actions.request import perform
    from sheets.actions.sector_file import Load
    from sheets.cli.discretion import fit_for_players
    from sheets.store.read import read_file

    file = read_file(path)
    try:
        response = perform(Load(file, full_paths))
    except SheetsError as error:
        if audience == "players" and is_typed("audience"):  # a mistake may quote any secret
            text = f"{file.path} has mistakes, which {command('check')} lists for the referee."
            raise SheetsError(text) from error
        raise
    sector, notices = response.result, response.notices
    print_warnings(
        fit_for_players(notices, sector) if audience == "players" and notices else notices
    )
    return sector


def change(path: Path, request_for: "Callable[[SectorFile], Request[T]]") -> "Response[T]":
    from sheets.disk.campaign import change_campaign

    response = change_campaign(path, request_for)
    print_warnings(response.notices)
    return response


def print_warnings(notices: Iterable[Notice]) -> None:
    for notice in dict.fromkeys(notices):  # both audiences' books may give the same one
        if notice.level == "warning":
            click.echo(f"Warning: {printable(notice.text)}", err=True)


def print_notes(notices: Iterable[Notice], indent: str = "") -> None:
    for notice in notices:
        if notice.level == "note":
            click.echo(indent + one_line(notice.text))


def print_written(purposes: Mapping[Path, str]) -> None:
    rows = [(one_line(str(path)), purpose) for path, purpose in purposes.items()]
    widest = max(len(path) for path, _ in rows)
    for path, purpose in rows:
        click.echo(f"  {path:<{widest}}  {click.style(purpose, dim=True)}")


def print_what_next(sector_path: Path, way_back: str = "undo") -> None:
    typed = one_line(str(sector_path))
    argument = f'"{typed}"' if " " in typed else typed
    click.echo(
        f"\nSaved. To take it back: sheets {way_back} {argument}\n"
        f"To bring the pages up to date: sheets build {argument}"
    )
