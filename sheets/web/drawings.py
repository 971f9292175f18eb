"""The books' own pictures, for a panel."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from markupsafe import Markup
from msgspec.structs import replace

from sheets.layout.chart.thumbnails.political import political_map
from sheets.layout.emblems import emblem_nodes
from sheets.layout.orbits.diagram import standalone_diagram
from sheets.layout.orbits.portraits import port_portrait, portrait
from sheets.layout.scene import Box, Node, Scene
from sheets.layout.stars import extent, star_symbol
from sheets.layout.theme import Theme, theme_for
from sheets.model.records import PrintOptions, Sector, StarColours, System
from sheets.model.setting import Faction
from sheets.render.svg import unstyled_svg
from sheets.store.attachments import Attachment, Attachments
from sheets.support.errors import UnusableFileError
from sheets.support.files import data_address
from sheets.support.pictures import read_picture
from sheets.view.heraldry import looks_of
from sheets.view.sector import view_of
from sheets.view.types import FactionView, SectorView, SystemView

_RADIUS = 30.0
_DIAGRAM_WIDTH = 270.0  # in points: in the panel, its lettering is larger than on paper
_SMALL_MAP = 250.0, 250.0
PICTURE_PIXELS = 720, 720


@lru_cache(maxsize=4)  # measured text is remembered by theme
def screen_theme(dark: bool, colours: StarColours = "table") -> Theme:
    return theme_for(PrintOptions(theme="night" if dark else "print", colours=colours))


def lone_view(sector: Sector, system: System) -> SystemView:
    """One system's view, without the wait for all the others'."""
    alone = replace(system, faction="", claims=[])
    part = Sector(format=sector.format, header=sector.header, systems=[alone], house=sector.house)
    return view_of(part, "referee", sector.printing.colours, own_pages=False).systems[0]


def system_portrait(system: SystemView, theme: Theme) -> Markup:
    if system.is_port:
        return _square(port_portrait(system, theme, _RADIUS, _RADIUS, _RADIUS), theme)
    star = system.stars[0]
    radius = 0.6 * _RADIUS / max(1, extent(star, 1))
    return _square(star_symbol(theme, star, _RADIUS, _RADIUS, radius), theme)


def world_portrait(system: SystemView, number: int, theme: Theme) -> Markup:
    body = system.bodies[number - 1]
    return _square(portrait(body, system.key, theme, _RADIUS, _RADIUS, _RADIUS), theme)


def emblems(factions: list[Faction], theme: Theme) -> dict[str, Markup]:
    """By id. They are worked out together, since no two share a colour if they can help it."""
    box, drawn = Box(0, 0, 2 * _RADIUS, 2 * _RADIUS), {}
    for faction_id, (colour, shield, emblem) in looks_of(factions).items():
        view = FactionView(key="", name="", colour=colour, shield=shield, emblem=emblem)
        drawn[faction_id] = _square(emblem_nodes(view, box, theme), theme)
    return drawn


def diagram(system: SystemView, theme: Theme) -> Markup:
    return Markup(unstyled_svg(standalone_diagram(system, theme, _DIAGRAM_WIDTH), theme.fonts))


def small_map(view: SectorView, dark: bool) -> Markup:
    theme = screen_theme(dark)
    return Markup(unstyled_svg(political_map(view, theme, *_SMALL_MAP), theme.fonts))


def own_picture(sector: Sector, name: str) -> str:
    """As an address; or nothing, if it can't be shown."""
    with suppress(UnusableFileError, OSError):
        path = Attachments(sector).path(Attachment(name))
        return _read(path, path.stat().st_mtime)
    return ""


@lru_cache(maxsize=8)
def _read(path: Path, _changed: float) -> str:
    picture = read_picture(path, PICTURE_PIXELS)
    return data_address(picture.data, picture.media_type)


def _square(nodes: list[Node], theme: Theme) -> Markup:
    return Markup(unstyled_svg(Scene(2 * _RADIUS, 2 * _RADIUS, nodes), theme.fonts))
