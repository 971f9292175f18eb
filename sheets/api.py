"""The public functions. Each imports what it needs, so that `import sheets` stays quick."""

from collections.abc import Sequence
from os import PathLike, fspath
from pathlib import Path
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
from sheets.support.words import listed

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

    choices = RollChoices(
        seed=None if seed is None else str(seed),
        name=name,
        rules=rules,
        size=size,
        grid=grid,
        unit=unit,
        systems=systems,
        phenomena=phenomena,
        min_settled=min_settled,
        house=_text(house) or None,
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

    return _perform(Load(read_file(Path(path)))).result


def save(sector: Sector, path: StrPath, *, force: bool = False) -> Path:
    """Write a new sector file, in a folder or at a path ending in `.toml`, and return its path.

    An existing file is replaced only with `force`, and is then kept beside the new one. The
    sector's pictures and chapter files are copied to its new folder.
    """
    from sheets.actions.sector_file import Save
    from sheets.disk.attachments import copy_attachments
    from sheets.disk.campaign import create_campaign

    (file,) = _perform(Save(_checked(sector))).files
    saved = create_campaign(Path(path), file.content, force=force)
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
    from sheets.disk.outputs import write_files

    printing = PrintChoices(
        paper=paper,
        theme=_text(theme),
        colours=colours,
        font=_text(font),
        fold=fold,
        press=press,
        bound=bound,
        detail=detail,
    )
    return list(write_files(Path(folder), _perform(Build(_checked(sector), printing)).files))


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
        raise SheetsError(f"`{audience}` is no audience. Use {listed(get_args(Audience), 'or')}.")
    printing = PrintChoices(theme=_text(theme), colours=colours, font=_text(font))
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

    return _perform(CheckSector(sector)).result


def _text(path: StrPath | None) -> str | None:
    return fspath(path) if isinstance(path, PathLike) else path
