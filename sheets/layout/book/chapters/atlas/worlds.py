"""The table of worlds that faces a subsector's map."""

from collections.abc import Iterable, Sequence

from sheets.layout.book.chapters.common import (
    DOT,
    bold,
    chapter_heading,
    continued,
    joined,
    muted,
    secret_runs,
)
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.content import Cell, Column, Inline, Paragraph, Row, Run, Section, Table
from sheets.layout.chart.contents import span_of
from sheets.layout.chart.profiles.names import profile_name
from sheets.layout.chart.projection import systems_in
from sheets.space.grid import Window
from sheets.support.prose import say
from sheets.support.words import capitalised, counted, listed
from sheets.view.bodies import in_round_numbers
from sheets.view.profiles import profile_in, trade_codes_of, uwp_of
from sheets.view.types import SystemView
from sheets.view.uwp import in_brief

# With the style of each. The one that has none takes the spare width, and so is always there.
_COLUMNS = {
    "Hex": "worlds-hex",
    "World": "worlds-name",
    "Profile": "worlds-profile",
    "People": "worlds-people",
    "Trade": "",
    "Trade and bases": "",
    "Bases": "worlds-bases",
    "Zone": "worlds-short",
    "Giant": "worlds-short",
    "Power": "worlds-power",
    "Stars": "worlds-stars",
    "Page": "page-column",
}
_STYLES = ("worlds", "close-worlds")
_WIDE_ONLY, _NARROW_ONLY = ("People", "Trade", "Bases", "Giant", "Stars"), ("Trade and bases",)


def world_tables(context: Context, window: Window, title: str) -> Iterable[Section]:
    """Roomiest first: with each profile in words, and then without."""
    systems = sorted(systems_in(context.view, window), key=lambda each: (each.at, each.name))
    note = f"{span_of(context.view, window)} · {counted(len(systems), 'system')}"
    heading = chapter_heading(title, note)
    if not systems:
        return [Section([heading, Paragraph(say("book", "empty_subsector"), "prose")], "chapter")]
    cells = {system: _cells(context, system) for system in systems}
    left_out = _WIDE_ONLY if context.narrow else _NARROW_ONLY
    wanted = (each for each in _COLUMNS if each not in left_out)
    names = [
        name for name in wanted if not _COLUMNS[name] or any(row[name] for row in cells.values())
    ]
    columns = [Column(name, _COLUMNS[name]) for name in names]

    def setting(style: str, in_words: bool) -> Section:
        rows = [
            Row([row[name] for name in names], _in_words(system) if in_words else None)
            for system, row in cells.items()
        ]
        body = [heading, Table(columns, rows, style), *_powers(systems)]
        return Section(body, "chapter", guide_word=title, repeated_header=continued(title))

    return (setting(style, in_words) for in_words in (True, False) for style in _STYLES)


def _cells(context: Context, system: SystemView) -> dict[str, Cell]:
    name: list[Inline] = [Run(profile_name(system, len(system.name)), "bold", system.key)]
    zone, faction = system.travel_zone, system.faction
    bases = capitalised(
        ", ".join(dict.fromkeys(each.removesuffix(" base") for each in system.bases))
    )
    trade = " ".join(trade_codes_of(system))
    return {
        "Hex": system.coordinate,
        "World": secret_runs(name) if system.known == "hidden" else name,
        "Profile": uwp_of(system) or system.starport,
        "People": in_round_numbers(system.population) if system.population else "",
        "Trade": trade,
        "Trade and bases": " · ".join(filter(None, (trade, bases))),
        "Bases": bases,
        "Zone": [Run(zone.title(), "bold", colour=f"travel.{zone}")] if zone else "",
        "Giant": "Yes" if system.has_gas_giant else "",
        "Power": (faction.code or faction.name) if faction else "",
        "Stars": ", ".join(star.code or star.label for star in system.stars),
        "Page": context.page_of(system, "") if system.has_sheet else "",
    }


def _in_words(system: SystemView) -> Paragraph | None:
    ends = sorted(each.system.name for each in system.neighbours if each.by_route)
    routes = f"{'Routes' if ends[1:] else 'Route'} to {listed(ends)}." if ends else ""
    world = in_brief(profile_in(system)) if system.has_sheet else "Not surveyed."
    words = f"{world} {routes}".strip()
    return Paragraph(words, "world-in-words") if words else None


def _powers(systems: Sequence[SystemView]) -> list[Paragraph]:
    named = {(each.faction.code, each.faction.name) for each in systems if each.faction}
    items = [[bold(code), muted(f"\u00a0{name}")] for code, name in sorted(named) if code]
    return [Paragraph(joined(items, DOT), "worlds-key")] if items else []
