"""The key to a map of world profiles: how to read a hex, a profile and a trade code."""

from functools import lru_cache

from sheets.layout.book.chapters.common import DOT, bold, chapter, joined, panel
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.figures import scene_figure
from sheets.layout.book.content import (
    Column,
    Element,
    Figure,
    Inline,
    Paragraph,
    Row,
    Section,
    Table,
)
from sheets.layout.chart.chart import Chart
from sheets.layout.chart.profiles.specimen import SPECIMEN_HEIGHT, specimen_hex
from sheets.layout.chart.scale import ROOMY_HEX
from sheets.model.uwp import DIGITS, TRADE_CODES, Profile
from sheets.support.prose import say
from sheets.view.profiles import profile_in, trade_codes_of
from sheets.view.uwp import STARPORTS, meanings_of

_USUAL_DIGITS = 16  # 0 to F; a higher one is listed only if the sector has it
_HALVES = (("Size", "Atmosphere", "Water", "People"), ("Government", "Law", "Technology"))


def profile_key(context: Context) -> Section:
    systems = context.view.systems
    ports = {*"ABCDEX", *(system.starport for system in systems)}
    trade = {code for system in systems for code in trade_codes_of(system)}
    body = [
        *_figures(context),
        *panel("Starports", _glossary(STARPORTS, ports), level=2),
        *panel("The digits", _digits(context), say("book", "profile_order"), level=2),
        *panel("Trade codes", _glossary(TRADE_CODES, trade), level=2),
    ]
    return chapter("Reading the map", "profile-key", body)


def _figures(context: Context) -> list[Figure]:
    view, theme = context.view, context.theme
    legend = lru_cache(maxsize=1)(Chart(view, theme, view.grid.full_window, ROOMY_HEX).legend)
    return [
        scene_figure(
            lambda box: specimen_hex(theme, box.width),
            say("book", "specimen_hex"),
            height_at=lambda _: SPECIMEN_HEIGHT,
        ),
        scene_figure(
            lambda box: legend(box.width),
            "The signs on the map, each with its meaning.",
            "profile-legend",
            lambda width: legend(width).height,
        ),
    ]


def _glossary(meanings: dict[str, str], used: set[str]) -> list[Element]:
    shown: list[list[Inline]] = [
        [bold(code), f" {words}".replace(" ", "\u00a0")]
        for code, words in meanings.items()
        if code in used
    ]
    return [Paragraph(joined(shown, DOT))] if shown else []


def _digits(context: Context) -> list[Element]:
    profiles: list[Profile] = [profile_in(system) for system in context.view.systems]
    used = {digit for profile in profiles for digit in profile[1:] if isinstance(digit, int)}
    digits = sorted({*range(_USUAL_DIGITS), *used})
    tables: list[Element] = []
    for places in _HALVES if context.narrow else [_HALVES[0] + _HALVES[1]]:
        columns = [Column("", "digit"), *(Column(each, f"digit-{each.lower()}") for each in places)]
        meanings = {DIGITS[n]: [meanings_of(n)[place] for place in places] for n in digits}
        rows = [Row([digit, *words]) for digit, words in meanings.items() if any(words)]
        tables.append(Table(columns, rows, "digits"))
    return tables
