"""The public functions. Each imports what it needs, so that `import sheets` stays quick."""

import reprlib
from collections.abc import Sequence
from os import PathLike, fspath
from pathlib import Path
from types import UnionType
from typing import TYPE_CHECKING, TypeVar, get_args

from sheets.model.printing import PrintChoices
from sheets.model.records import (
    Audience,
    Detail,
    GridShape,
    PaperName,
    RuleSet,
    Sector,
    Spread,
    StarColours,
    Tone,
    Unit,
)
from sheets.support.errors import Notice, SheetsError, notify

if TYPE_CHECKING:
    from sheets.actions.request import Request, Response

T = TypeVar("T")
StrPath = str | PathLike[str]


def generate(
    seed: str | int | None = None,
    *,
    name: str | None = None,
    rules: RuleSet = "frontier",
    size: tuple[int, int] = (36, 40),
    grid: GridShape = "square",
    unit: Unit = "light-year",
    systems: int | None = None,
    phenomena: int | None = None,
    min_settled: int = 0,
    house: StrPath | None = None,
    setting: bool = True,
    factions: int | None = None,
    tone: Tone | None = None,
    spread: Spread = "even",
) -> Sector:
    """Roll a sector, as `sheets new` does, and write nothing."""
    from sheets.actions.new import New, RollChoices

    _require("name", name, str | None, "text")
    _require("setting", setting, bool, "True or False")
    _require("systems", systems, int | None, "a whole number")
    _require("phenomena", phenomena, int | None, "a whole number")
    _require("min_settled", min_settled, int | None, "a whole number")
    _require("factions", factions, int | None, "a whole number")
    choices = RollChoices(
        seed=None if seed is None else str(seed),
        name=name,
        rules=rules,
        size=_size(size),
        grid=grid,
        unit=unit,
        systems=systems,
        phenomena=phenomena,
        min_settled=min_settled,
        house=_path("house", house) if house else None,
        setting=setting,
        factions=factions,
        tone=tone,
        spread=spread,
    )
    return _perform(New(choices)).result.sector


def load(path: StrPath) -> Sector:
    """Read and check a `sector.toml`, given the file or its folder."""
    from sheets.actions.sector_file import Load
    from sheets.store.read import read_file

    return _perform(Load(read_file(Path(_path("path", path))))).result


def save(sector: Sector, path: StrPath, *, force: bool = False) -> Path:
    """Write a new sector file, in a folder or at a path ending in `.toml`, and return its path.

    An existing file is replaced only with `force`, and is then kept beside the new one. The
    sector's pictures and chapter files are copied to its new folder.
    """
    from sheets.actions.sector_file import Save
    from sheets.disk.attachments import copy_attachments
    from sheets.disk.campaign import create_campaign

    (file,) = _perform(Save(_checked(sector))).files
    saved = create_campaign(Path(_path("path", path)), file.content, force=force)
    copy_attachments(sector, saved.parent)
    return saved


def build(
    sector: Sector,
    folder: StrPath,
    *,
    paper: PaperName | None = None,
    theme: StrPath | None = None,
    colours: StarColours | None = None,
    font: StrPath | None = None,
    fold: bool | None = None,
    press: bool | None = None,
    bound: bool | None = None,
    detail: Detail | None = None,
) -> list[Path]:
    """Write the books, the leaflet and the maps, and return their paths.

    An option that is left out is as the sector remembers it.
    """
    from sheets.actions.build import Build
    from sheets.disk.outputs import write_build

    printing = PrintChoices(
        paper=paper,
        theme=_option_path("theme", theme),
        colours=colours,
        font=_option_path("font", font),
        fold=fold,
        press=press,
        bound=bound,
        detail=detail,
    )
    request = Build(_checked(sector), printing)
    return write_build(Path(_path("folder", folder)), _perform(request).files)


def map_svg(
    sector: Sector,
    *,
    audience: Audience = "players",
    theme: StrPath | None = None,
    colours: StarColours | None = None,
    font: StrPath | None = None,
) -> str:
    """The whole map, as a self-contained SVG document."""
    from sheets.actions.map import DrawMap

    if audience not in get_args(Audience):
        raise _wrong("audience", audience, '"players" or "referee"')
    printing = PrintChoices(
        theme=_option_path("theme", theme), colours=colours, font=_option_path("font", font)
    )
    (file,) = _perform(DrawMap(_checked(sector), "map.svg", audience, printing)).files
    return file.content.decode()


def _perform(request: "Request[T]") -> "Response[T]":
    from sheets.actions.request import perform

    notices: Sequence[Notice] = ()
    try:
        response = perform(request)
        notices = response.notices
    except SheetsError as error:
        notices = error.notices
        raise
    finally:
        for notice in notices:
            notify(notice)
    return response


def _checked(sector: Sector) -> Sector:
    from sheets.actions.sector_file import CheckSector

    _require("sector", sector, Sector, "a Sector, from `generate` or `load`")
    return _perform(CheckSector(sector)).result


def _size(size: object) -> tuple[int, int]:
    match size:
        case [int(columns), int(rows)]:
            return columns, rows
    raise _wrong("size", size, "the columns and the rows in whole numbers, such as (36, 40)")


def _path(argument: str, path: object) -> str:
    text = fspath(path) if isinstance(path, PathLike) else path
    if not isinstance(text, str) or "\0" in text:
        raise _wrong(argument, path, "a path, as text or as a Path")
    return text


def _option_path(argument: str, path: object) -> str | None:
    return None if path is None else _path(argument, path)


def _require(argument: str, value: object, sort: type | UnionType, wanted: str) -> None:
    if not isinstance(value, sort):
        raise _wrong(argument, value, wanted)


def _wrong(argument: str, value: object, wanted: str) -> SheetsError:
    return SheetsError(f"`{argument}` must be {wanted}, not {reprlib.repr(value)}.")
