"""The legend of a map of profiles: all that is drawn, and nothing else."""

from collections.abc import Iterator

from sheets.layout import shapes
from sheets.layout.chart.contents import Contents
from sheets.layout.chart.factions.marks import sign_shapes, signs_of
from sheets.layout.chart.labels.captions import (
    CaptionLine,
    name_lettering,
    on_a_plate,
    run_of,
)
from sheets.layout.chart.legend.entries import (
    LegendEntry,
    LegendSection,
    chief_factions,
    class_entries,
    danger_sections,
    entry_words,
    faction_entries,
    party_entries,
    sample_of,
)
from sheets.layout.chart.lines.routes import is_secret
from sheets.layout.chart.markers import Sign
from sheets.layout.chart.profiles import signs
from sheets.layout.chart.profiles.drawing import lane_paths
from sheets.layout.chart.profiles.hexes import LONGEST_CODE
from sheets.layout.emblems import faction_colour
from sheets.layout.scene import Node, Paint, Path, Symbol, Text
from sheets.layout.stars import Shapes
from sheets.layout.theme import Theme
from sheets.view.profiles import BaseKind, WorldKind, base_kind, is_populous, is_seat, world_kind
from sheets.view.types import FactionView, SectorView

_WORLDS: dict[WorldKind, str] = {
    "wet": "Has water",
    "dry": "Dry or frozen",
    "belt": "Asteroid belt",
}
_BASES: dict[BaseKind, str] = {"naval": "Naval", "scout": "Scout", "other": "Other"}
_WARNINGS: dict[Sign, str] = {"flare": "Flaring star", "contested": "Contested"}
_WORLD_RADIUS = 3.6


def profile_sections(
    view: SectorView, drawn: Contents, theme: Theme, in_full: bool
) -> list[LegendSection]:
    """Small hexes, which are not `in_full`, have only a world, its ring and perhaps its name."""
    marks = [*party_entries(drawn, theme), *_routes(drawn, theme), *_names(drawn, theme, in_full)]
    sections = [
        LegendSection("Worlds", 9, list(_worlds(drawn, theme, in_full))),
        LegendSection("Bases", 7, list(_bases(drawn, theme)) if in_full else []),
        *danger_sections(drawn, list(_warnings(drawn, theme, in_full)), theme),
        LegendSection(
            "Powers", 26, list((_factions if in_full else faction_entries)(drawn, theme))
        ),
        LegendSection("Marks", 23, marks),
        LegendSection("Star", 5, list(class_entries(view, _first_stars(drawn, in_full), theme))),
    ]
    return [section for section in sections if section.entries]


def _entry(sample: Shapes, words: str, theme: Theme) -> LegendEntry:
    return LegendEntry([Symbol(0, 0, sample)], entry_words(theme, words))


def _first_stars(drawn: Contents, in_full: bool) -> set[str]:
    shown = (each for each in drawn.systems if in_full or world_kind(each) == "unsurveyed")
    return {system.stars[0].letter for system in shown}


def _worlds(drawn: Contents, theme: Theme, in_full: bool) -> Iterator[LegendEntry]:
    kinds = set(map(world_kind, drawn.systems))
    for kind in (each for each in _WORLDS if each in kinds):
        yield _entry(signs.world_shapes(kind, _WORLD_RADIUS, theme), _WORLDS[kind], theme)
    if "unsurveyed" in kinds:
        yield _entry(signs.unsurveyed_shapes("", _WORLD_RADIUS + 0.6, theme), "No profile", theme)
    if in_full and any(system.has_gas_giant for system in drawn.systems):
        yield _entry(signs.gas_giant_shapes(theme), "Gas giant", theme)
    if in_full and any(system.starport for system in drawn.systems):
        letter = Text(0, 2.7, "B", theme.lettering("bold", 7.6), "centre")
        yield LegendEntry([letter], entry_words(theme, "Starport class"))


def _bases(drawn: Contents, theme: Theme) -> Iterator[LegendEntry]:
    kinds = {base_kind(base) for system in drawn.marked for base in system.bases}
    for kind in (each for each in _BASES if each in kinds):
        yield _entry(signs.base_shapes(kind, theme), _BASES[kind], theme)


def _warnings(drawn: Contents, theme: Theme, in_full: bool) -> Iterator[LegendEntry]:
    zones = {system.travel_zone for system in drawn.marked}
    for zone in ("amber", "red"):
        if zone in zones:
            yield _entry(signs.zone_ring(zone, 3.9, theme), f"{zone.title()} zone", theme)
    shown = {sign for system in drawn.marked for sign in signs_of(system) if in_full}
    for sign in (each for each in _WARNINGS if each in shown):
        yield _entry(sign_shapes(sign, theme), _WARNINGS[sign], theme)


def _factions(drawn: Contents, theme: Theme) -> Iterator[LegendEntry]:
    """By their borders and their codes."""
    bordered = [realm.faction for realm in drawn.realms]
    coded = [each.faction for each in drawn.marked if each.faction and each.faction.code]
    factions = list(dict.fromkeys([*bordered, *coded]))
    return chief_factions(factions, lambda each: _sample(each, theme, each in bordered), theme)


def _sample(faction: FactionView, theme: Theme, has_border: bool) -> list[Node]:
    border = Path(shapes.line((-12, 0), (-4, 0)), Paint(None, faction_colour(faction, theme), 1.7))
    lettering = theme.lettering("label", 6, f"faction.{faction.colour}")
    code = Text(-1.5, 2.1, faction.code[:LONGEST_CODE], lettering)
    return [*[border] * has_border, *[code] * bool(faction.code)]


def _routes(drawn: Contents, theme: Theme) -> Iterator[LegendEntry]:
    for secret in sorted({is_secret(route) for route in drawn.routes}):
        sample = lane_paths(shapes.line((-10, 0), (10, 0)), secret, theme)
        yield LegendEntry([*sample], entry_words(theme, "Hidden route" if secret else "Route"))


def _names(drawn: Contents, theme: Theme, in_full: bool) -> Iterator[LegendEntry]:
    systems = drawn.systems
    usual, hidden = name_lettering(theme, "charted", 6.4), name_lettering(theme, "hidden", 6.4)
    examples: list[tuple[bool, CaptionLine, str]] = [
        (any(map(is_populous, systems)), run_of(theme, "NAME", usual), "Billions of people"),
        (
            any(map(is_seat, systems)),
            on_a_plate(run_of(theme, "Name", usual), theme.ink, theme),
            "Capital",
        ),
        (
            any(each.known == "hidden" for each in systems),
            run_of(theme, "[Name]", hidden),
            "Hidden",
        ),
        (
            in_full and len({each.at for each in systems}) < len(systems),
            run_of(theme, "+1", usual),
            "More in this hex",
        ),
    ]
    for is_drawn, line, meaning in examples:
        if is_drawn:
            yield LegendEntry(sample_of(line), entry_words(theme, meaning))
