"""A world's name: in capitals only if it has billions, and on a plate if it is a capital."""

from sheets.layout import shapes
from sheets.layout.emblems import faction_colour
from sheets.layout.scene import Box, Colour, Paint, Path
from sheets.layout.theme import Theme
from sheets.support.words import shortened
from sheets.view.profiles import is_populous
from sheets.view.types import SystemView
from sheets.view.wording import bracketed


def profile_name(system: SystemView, letters: int) -> str:
    name = shortened(system.name, letters)
    return bracketed(name.upper() if is_populous(system) else name, system.known)


def seat_colour(system: SystemView, theme: Theme) -> Colour:
    return faction_colour(system.faction, theme) if system.faction else theme.ink


def name_plate(words: Box, colour: Colour) -> Path:
    return Path(shapes.rectangle(words._replace(top=words.top - 1.1)), Paint(colour))
