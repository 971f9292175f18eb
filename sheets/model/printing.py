"""Print options: those that a sector remembers, under those that are asked for now."""

from pathlib import Path

import msgspec
from msgspec.structs import asdict, replace

from sheets.model.records import Detail, PaperName, PrintOptions, StarColours
from sheets.support.errors import SheetsError

THEMES = ("print", "mono", "night")


class PrintChoices(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What is None stays as the sector remembers it."""

    paper: PaperName | None = None
    theme: str | None = None
    colours: StarColours | None = None
    font: str | None = None
    fold: bool | None = None
    press: bool | None = None
    detail: Detail | None = None
    bound: bool | None = None

    def over(self, remembered: PrintOptions) -> PrintOptions:
        chosen = {name: value for name, value in asdict(self).items() if value is not None}
        try:
            options = msgspec.convert(asdict(remembered) | chosen, PrintOptions)
        except msgspec.ValidationError as error:
            raise SheetsError(f"A print option is wrong: {error}.") from error
        return with_full_paths(options, Path())


def with_full_paths(printing: PrintOptions, folder: Path) -> PrintOptions:
    """The same, with the paths of a theme file and a font taken from this folder."""
    theme, font = printing.theme, printing.font
    return replace(
        printing,
        theme=theme.lower() if theme.lower() in THEMES else str((folder / theme).absolute()),
        font=font and str((folder / font).absolute()),
    )
