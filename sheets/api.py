"""The public functions. Each imports what it needs, so that `import sheets` stays quick."""

from os import PathLike
from pathlib import Path
from typing import get_args

import msgspec

from sheets.model.records import (
    Audience,
    GridShape,
    PaperName,
    PrintOptions,
    RuleSet,
    Sector,
    StarColours,
    Unit,
    located,
)
from sheets.support.errors import SheetsError
from sheets.support.words import listed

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
) -> Sector:
    """Roll a sector, as `sheets new` does, and write nothing."""
    from sheets.generator.options import RollOptions
    from sheets.generator.sector import roll_sector
    from sheets.rules.house import read_house

    options = RollOptions(
        seed=None if seed is None else str(seed),
        name=name,
        rules=rules,
        size=size,
        grid=grid,
        unit=unit,
        systems=systems,
        phenomena=phenomena,
        min_settled=min_settled,
        house=read_house(Path(house)) if house else {},
    )
    return roll_sector(options)


def load(path: StrPath) -> Sector:
    """Read and check a `sector.toml`, given the file or its folder."""
    from sheets.store import read

    file = read.sector_file(Path(path))
    sector = read.load(file)
    sector.printing = located(sector.printing, file.parent)
    return sector


def save(sector: Sector, path: StrPath, *, force: bool = False) -> Path:
    """Write a new sector file, in a folder or at a path ending in `.toml`, and return its path.

    An existing file is replaced only with `force`, and is then kept beside the new one.
    """
    from sheets.store import read, write

    return write.save(read.checked(sector), Path(path), force=force)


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
) -> list[Path]:
    """Write the booklet, the handout and the maps, and return their paths.

    An option that is left out is as the sector remembers it.
    """
    from sheets.documents.build import build_sector
    from sheets.store.read import checked

    printing = _printing(
        sector, paper=paper, theme=theme, colours=colours, font=font, fold=fold, press=press
    )
    return [each.path for each in build_sector(checked(sector), Path(folder), printing)]


def map_svg(
    sector: Sector,
    *,
    audience: Audience = "players",
    theme: StrPath | None = None,
    colours: StarColours | None = None,
    font: StrPath | None = None,
) -> str:
    """The whole map, as a self-contained SVG document."""
    from sheets.documents import maps
    from sheets.layout.theme import theme_for
    from sheets.store.read import checked
    from sheets.view.sector import view_of

    if audience not in get_args(Audience):
        raise SheetsError(f"`{audience}` is no audience. Use {listed(get_args(Audience), 'or')}.")
    printing = _printing(sector, theme=theme, colours=colours, font=font)
    return maps.map_svg(view_of(checked(sector), audience, printing.colours), theme_for(printing))


def _printing(sector: Sector, **given: object) -> PrintOptions:
    options = msgspec.structs.asdict(sector.printing)
    for name, value in given.items():
        if value is not None:
            options[name] = str(value) if isinstance(value, PathLike) else value
    try:
        return located(msgspec.convert(options, PrintOptions), Path())
    except msgspec.ValidationError as error:
        raise SheetsError(f"A print option is wrong: {error}.") from error
