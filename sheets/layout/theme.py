"""Colours by name, from `templates/themes` or from a user's own file."""

import re
import tomllib
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from sheets.layout.fonts import Fonts
from sheets.layout.scene import Colour, Face, Lettering
from sheets.model.printing import THEMES
from sheets.model.records import PrintOptions
from sheets.support.assets import TEMPLATES
from sheets.support.errors import SheetsError, did_you_mean
from sheets.support.files import read_toml
from sheets.support.words import listed

_FOLDER = TEMPLATES / "themes"
_COLOUR = re.compile(r"#?([0-9a-f]{6}|[0-9a-f]{3})")


@dataclass(frozen=True, eq=False)
class Theme:
    colours: dict[str, Colour]  # such as "page.ink" or "zone.inner"
    fonts: Fonts
    tints: bool  # false where only the paper and full ink may be used
    glow: bool  # whether stars may shine, which takes transparency
    star_colours: str

    def __getitem__(self, name: str) -> Colour:
        return self.colours[name]

    @property
    def ink(self) -> Colour:
        return self.colours["page.ink"]

    @property
    def paper(self) -> Colour:
        return self.colours["page.paper"]

    @property
    def is_dark(self) -> bool:
        return sum(bytes.fromhex(self.paper[1:])) < sum(bytes.fromhex(self.ink[1:]))

    def tint(self, colour: Colour, strength: float) -> Colour:
        """The colour thinned with the paper, and opaque."""
        return mix(self.paper, colour, strength) if self.tints else self.paper

    def at_night(self) -> "Theme":
        """The colours for a dark picture on this theme's page, where it can print one."""
        if not self.tints:
            return self
        return replace(self, colours=_flattened(_bundled("night")))

    def star(self, letter: str) -> Colour:
        return self.colours.get(f"{self.star_colours}.{letter.lower()}", self["star.unclassed"])

    def lettering(
        self, face: Face, size: float, colour: str = "page.ink", tracking: float = 0.0
    ) -> Lettering:
        return Lettering(face, size, self.colours[colour], tracking)


@lru_cache(maxsize=8192)
def mix(start: Colour, end: Colour, share: float) -> Colour:
    channels = zip(bytes.fromhex(start[1:]), bytes.fromhex(end[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()


def theme_for(options: PrintOptions) -> Theme:
    base = options.theme.lower()
    changes: dict[str, Colour] = {}
    if base not in THEMES:
        base, changes = _read_user_theme(Path(options.theme))
    data = _bundled(base)
    return Theme(
        colours=_flattened(data) | changes,
        fonts=Fonts(Path(options.font) if options.font else None),
        tints=data["tints"],
        glow=data["glow"] and not options.press,
        star_colours="natural" if options.colours == "natural" else "class",
    )


@lru_cache(maxsize=len(THEMES))
def _bundled(name: str) -> dict[str, Any]:
    return tomllib.loads((_FOLDER / f"{name}.toml").read_text(encoding="utf-8"))


def _flattened(data: dict[str, Any]) -> dict[str, Any]:
    sections = {name: section for name, section in data.items() if isinstance(section, dict)}
    return {
        f"{name}.{key}".lower(): value
        for name, section in sections.items()
        for key, value in section.items()
    }


def _read_user_theme(path: Path) -> tuple[str, dict[str, Colour]]:
    choices = listed(THEMES, "or")
    if not path.is_file():
        raise SheetsError(
            f"There is no theme `{path}`. Use {choices}, or name a theme file."
            + did_you_mean(path.name, THEMES)
        )
    data = read_toml(path)
    base = str(data.pop("based_on", "print")).lower()
    if base not in THEMES:
        raise SheetsError(f"{path}: `based_on` must be {choices}, not `{base}`.")
    known = _flattened(_bundled(base))
    loose = {key: value for key, value in data.items() if not isinstance(value, dict)}
    changes = {}
    for name, value in (loose | _flattened(data)).items():
        if name not in known:
            raise SheetsError(f"{path}: no colour is called `{name}`.{did_you_mean(name, known)}")
        match = _COLOUR.fullmatch(str(value).strip().lower())
        if not match:
            raise SheetsError(f'{path}: `{name}` is `{value}`. Write a colour like "#b3261e".')
        digits = match[1]
        changes[name] = "#" + (digits if len(digits) == 6 else "".join(d * 2 for d in digits))
    return base, changes
