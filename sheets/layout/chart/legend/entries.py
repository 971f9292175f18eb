"""What a legend has to explain: all that is drawn, and nothing else."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from sheets.layout import shapes, stars
from sheets.layout.chart.contents import Contents
from sheets.layout.chart.factions.borders import Border
from sheets.layout.chart.factions.edging import draw_border
from sheets.layout.chart.factions.marks import draw_mark, signs_of
from sheets.layout.chart.factions.names import faction_name
from sheets.layout.chart.geometry import Disc, box_around, corners
from sheets.layout.chart.labels.captions import (
    CaptionLine,
    caption,
    name_lettering,
    name_lines,
    run_of,
)
from sheets.layout.chart.legend.swatch import swatch
from sheets.layout.chart.lines.routes import draw_badge, is_secret, route_paint
from sheets.layout.chart.markers import COMPANION_RADIUS, Mark, Sign
from sheets.layout.emblems import emblem_nodes
from sheets.layout.scene import Box, Circle, Group, Node, Paint, Path, Symbol
from sheets.layout.theme import Theme
from sheets.model.fields import Known
from sheets.support.words import shortened
from sheets.view.types import FactionView, SectorView

_LONGEST_ENTRY = 26  # letters
_SWATCH = (21.0, 10.0)
_MARK_WIDTH = 23.0
_LARGEST_STAR = 5.1  # with its ornament, so that it fits a row
_SIGN_WIDTH = 9.0
_FACTION_WIDTH = 30.0
_LONGEST_FACTION = 36  # letters
_MOST_FACTIONS = 12
_SIGN_NAMES: dict[Sign, str] = {
    "capital": "Capital",
    "base": "Base",
    "contested": "Contested",
    "amber": "Amber zone",
    "red": "Red zone",
}


class LegendEntry(NamedTuple):
    sample: list[Node]  # about the origin
    words: CaptionLine


class LegendSection(NamedTuple):
    heading: str
    sample_width: float
    entries: list[LegendEntry]


def sections_for(
    view: SectorView, drawn: Contents, theme: Theme, named: bool
) -> list[LegendSection]:
    sections = [
        LegendSection("Class, cool to hot", 6.5, list(_classes(view, drawn, theme))),
        LegendSection("Stars", 11, list(_stars(drawn, theme))),
        LegendSection("Phenomena", _SWATCH[0], list(_phenomena(drawn, theme))),
        LegendSection("Marks", _MARK_WIDTH, list(_marks(view, drawn, theme, named))),
        LegendSection("Factions", _FACTION_WIDTH, list(_factions(drawn, theme))),
        LegendSection("Systems", _SIGN_WIDTH, list(_signs(drawn, theme))),
    ]
    return [section for section in sections if section.entries]


def _words(theme: Theme, text: str, aside: str = "") -> CaptionLine:
    main = run_of(theme, shortened(text, _LONGEST_ENTRY), theme.lettering("label", 6.5))
    muted = theme.lettering("label", 6, "page.muted")
    return main + run_of(theme, shortened(aside, _LONGEST_ENTRY), muted)


def _classes(view: SectorView, drawn: Contents, theme: Theme) -> Iterator[LegendEntry]:
    letters = {star.letter for system in drawn.systems for star in system.stars}
    for letter, colour_name in view.colour_names.items():
        if letter in letters:
            dot = Symbol(0, 0, stars.symbol_shapes(theme, "dwarf", theme.star(letter), 3.0))
            yield LegendEntry([dot], _words(theme, letter, colour_name))


def _stars(drawn: Contents, theme: Theme) -> Iterator[LegendEntry]:
    labels = defaultdict(set)
    for system in drawn.systems:
        labels[system.stars[0].symbol].add(system.stars[0].label)
    plain = theme.star("")
    for symbol, (radius, reach) in stars.SYMBOLS.items():
        if symbol in labels:
            # Kinds that borrow a symbol go by the name of the kind that they borrow from.
            label = min(labels[symbol]) if len(labels[symbol]) == 1 else stars.name_of(symbol)
            drawing = stars.symbol_shapes(
                theme, symbol, plain, min(radius, _LARGEST_STAR / reach**0.6)
            )
            yield LegendEntry([Symbol(0, 0, drawing)], _words(theme, label))
    if any(len(system.stars) > 1 for system in drawn.systems):
        pair: list[Node] = [
            Symbol(1.4, -0.8, stars.symbol_shapes(theme, "dwarf", plain, 3.0)),
            Circle(-2.6, 2.4, COMPANION_RADIUS, Paint(plain, theme["star.outline"], 0.4)),
        ]
        yield LegendEntry(pair, _words(theme, "Companion"))


def _phenomena(drawn: Contents, theme: Theme) -> Iterator[LegendEntry]:
    width, height = _SWATCH
    kinds = {each.label: each for each in sorted(drawn.phenomena, key=lambda p: (p.at, p.name))}
    for label, phenomenon in sorted(kinds.items(), key=lambda kind: (bool(kind[1].ends), kind[0])):
        sample = Group(swatch(phenomenon, theme, width, height).nodes, -width / 2, -height / 2)
        yield LegendEntry([sample], _words(theme, label, "one way" if phenomenon.one_way else ""))


def _marks(view: SectorView, drawn: Contents, theme: Theme, named: bool) -> Iterator[LegendEntry]:
    line = shapes.line((-_MARK_WIDTH / 2, 0), (_MARK_WIDTH / 2, 0))
    secrets = {is_secret(route) for route in drawn.routes}
    for secret in sorted(secrets):
        badge = draw_badge((0, 0), 4.1, 7, theme) if named else []
        words = _words(theme, "Hidden route" if secret else "Route", view.unit_symbol * named)
        yield LegendEntry([Path(line, route_paint(theme, secret)), *badge], words)
    if not named:
        return
    if any(system.settled for system in drawn.systems):
        yield LegendEntry(_name(theme, "NAME", "charted", settled=True), _words(theme, "Settled"))
    states = {place.known for place in (*drawn.systems, *drawn.phenomena)}
    known: Known
    for known in ("surveyed", "charted", "hidden"):
        if known in states:
            yield LegendEntry(_name(theme, "Name", known), _words(theme, known.title()))
    if not theme.tints and any(s.letter for each in drawn.systems for s in each.stars[1:]):
        code = caption(run_of(theme, "G6+M", theme.lettering("label", 6)))
        sample = code.draw(box_around((0, 0), code.width, code.height), "centre")
        yield LegendEntry(sample, _words(theme, "Classes"))


def _factions(drawn: Contents, theme: Theme) -> Iterator[LegendEntry]:
    """Of very many, those with the most ground."""
    factions = [realm.faction for realm in drawn.realms]
    for faction in sorted(factions[:_MOST_FACTIONS], key=lambda faction: faction.name):
        colour = "page.accent" if faction.known == "hidden" else "page.ink"
        name = faction_name(faction, _LONGEST_FACTION)
        words = run_of(theme, name or "?", theme.lettering("label", 6.5, colour))
        yield LegendEntry(_faction_sample(faction, theme), words)
    if others := len(factions[_MOST_FACTIONS:]):
        yield LegendEntry([], _words(theme, f"and {others} more"))


def _faction_sample(faction: FactionView, theme: Theme) -> list[Node]:
    """A stretch of the top of its border, and its emblem."""
    half = _FACTION_WIDTH / 2
    stretch = Box(-half, -2.6, half - _SIGN_WIDTH - 2.5, 3)
    beyond = Box(stretch.left - 7, stretch.top, stretch.right + 7, 12)
    border = draw_border(Border(faction, [corners(beyond)]), theme)
    emblem = box_around((half - _SIGN_WIDTH / 2, 0), _SIGN_WIDTH, _SIGN_WIDTH)
    return [Group(border, clip=shapes.rectangle(stretch)), *emblem_nodes(faction, emblem, theme)]


def _signs(drawn: Contents, theme: Theme) -> Iterator[LegendEntry]:
    examples = {sign: system for system in reversed(drawn.marked) for sign in signs_of(system)}
    for sign, name in _SIGN_NAMES.items():
        if sign in examples:
            sample = draw_mark(Mark(sign, Disc((0, 0), 5)), examples[sign], theme)
            yield LegendEntry(sample, _words(theme, name))


def _name(theme: Theme, text: str, known: Known, settled: bool = False) -> list[Node]:
    words = caption(*name_lines(theme, text, known, name_lettering(theme, settled, known))[0])
    return words.draw(box_around((0, 0), words.width, words.height), "centre")
