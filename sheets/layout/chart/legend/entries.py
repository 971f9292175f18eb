"""What a legend has to explain: all that is drawn, and nothing else."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from itertools import groupby
from typing import NamedTuple

from sheets.layout import shapes, stars
from sheets.layout.chart.contents import Contents
from sheets.layout.chart.factions.borders import Border
from sheets.layout.chart.factions.edging import draw_border
from sheets.layout.chart.factions.marks import draw_mark, signs_of
from sheets.layout.chart.geometry import Disc, box_around, corners
from sheets.layout.chart.labels.captions import (
    CaptionLine,
    caption,
    damage_line,
    name_lettering,
    name_lines,
    on_a_plate,
    run_of,
)
from sheets.layout.chart.legend.swatch import swatch
from sheets.layout.chart.lines.polylines import Polyline
from sheets.layout.chart.lines.routes import draw_badge, is_secret, route_paint
from sheets.layout.chart.markers import COMPANION_RADIUS, STAR_SCALE, Mark, Sign
from sheets.layout.chart.party.ribbon import draw_trail
from sheets.layout.chart.party.ship import draw_ship, ship_at
from sheets.layout.chart.party.trail import TrailLine
from sheets.layout.chart.ports import SIZES, is_station, port_shapes, size_of
from sheets.layout.emblems import emblem_nodes, faction_colour
from sheets.layout.scene import Box, Circle, Group, Node, Paint, Path, Symbol
from sheets.layout.theme import Theme
from sheets.model.fields import Known
from sheets.support.words import shortened, uncapitalised
from sheets.view.types import FactionView, PhenomenonView, SectorView, SystemView
from sheets.view.wording import bracketed

ROW = 10.4
_LONGEST_ENTRY = 26  # letters
_SWATCH = (19.0, 9.4)
_MARK_WIDTH = 23.0
_SHIP_RADIUS = 4.8
_TRAIL_REACH = 8.5
_LARGEST_STAR = 4.4  # with its ornament, so that it fits a row
_PLAIN_STARS = ("dwarf", "sub-dwarf", "main-sequence", "sub-giant", "giant")
_PORT_WIDTH = 18.5
_EMBLEM_WIDTH = 9.0
_FACTION_WIDTH = 26.0
_LONGEST_FACTION = 36  # letters
_LONGEST_SPAN = 32  # for two kinds of star
_MOST_FACTIONS = 12
_POLITICAL_SIGNS: dict[Sign, str] = {"capital": "Capital", "base": "Base", "contested": "Contested"}
_WARNING_SIGNS: dict[Sign, str] = {
    "red": "Red zone",
    "amber": "Amber zone",
    "flare": "Flaring star",
}


class LegendEntry(NamedTuple):
    sample: list[Node]  # about the origin
    words: CaptionLine
    height: float = ROW


class LegendSection(NamedTuple):
    heading: str
    sample_width: float
    entries: list[LegendEntry]


def sections_for(
    view: SectorView, drawn: Contents, theme: Theme, named: bool, with_codes: bool
) -> list[LegendSection]:
    """What matters most in play comes first."""
    powers = [*faction_entries(drawn, theme), *_signs(drawn, _POLITICAL_SIGNS, theme)]
    marks = [*party_entries(drawn, theme), *_marks(view, drawn, theme, named, with_codes)]
    letters = {star.letter for system in drawn.systems for star in system.stars}
    sections = [
        LegendSection("People", _PORT_WIDTH, list(_ports(drawn, theme))),
        LegendSection("Powers", _FACTION_WIDTH, powers),
        *danger_sections(drawn, list(_signs(drawn, _WARNING_SIGNS, theme)), theme),
        LegendSection("Marks", _MARK_WIDTH, marks),
        LegendSection("Stars", 12, list(_stars(drawn, theme))),
        LegendSection("Class, cool to hot", 5, list(class_entries(view, letters, theme))),
    ]
    return [section for section in sections if section.entries]


def danger_sections(drawn: Contents, signs: list[LegendEntry], theme: Theme) -> list[LegendSection]:
    damaging = [each for each in drawn.phenomena if each.damage]
    harmless = [each for each in drawn.phenomena if not each.damage]
    dangers = [*signs, *_phenomena(damaging, theme)]
    return [
        LegendSection("Danger, and hull damage" if damaging else "Danger", _SWATCH[0], dangers),
        LegendSection("No hull damage", _SWATCH[0], list(_phenomena(harmless, theme))),
    ]


def entry_words(
    theme: Theme, text: str, aside: str = "", longest: int = _LONGEST_ENTRY
) -> CaptionLine:
    main = run_of(theme, shortened(text, longest), theme.lettering("label", 6.5))
    muted = theme.lettering("label", 6, "page.muted")
    return main + run_of(theme, shortened(aside, _LONGEST_ENTRY), muted)


def _ports(drawn: Contents, theme: Theme) -> Iterator[LegendEntry]:
    ports = [system for system in drawn.systems if system.is_port]
    star = _star("sub-dwarf", 0, theme)
    for size in SIZES:
        if alike := [port for port in ports if size_of(port) == size and not is_station(port)]:
            words = size.words if all(port.population for port in alike) else "Few, or uncounted"
            rings = Symbol(0, 0, port_shapes(size, False, theme))
            height = max(ROW, 2 * size.radius + 1)
            yield LegendEntry([rings, star], entry_words(theme, words), height)
    if any(map(is_station, ports)):
        diamond = Symbol(0, 0, port_shapes(SIZES[-1], True, theme))
        yield LegendEntry([diamond, star], entry_words(theme, "Station"), 13)


def class_entries(view: SectorView, letters: Set[str], theme: Theme) -> Iterator[LegendEntry]:
    """Classes that are drawn alike, as in black and white, share an entry."""
    shown = [letter for letter in view.colour_names if letter in letters]
    for colour, alike in groupby(shown, key=theme.star):
        dot = Symbol(0, 0, stars.symbol_shapes(theme, "dwarf", colour, 2.5))
        classes = " ".join(alike)
        colour_name = view.colour_names.get(classes, "") if theme.tints else ""
        yield LegendEntry([dot], entry_words(theme, classes, colour_name))


def _stars(drawn: Contents, theme: Theme) -> Iterator[LegendEntry]:
    labels = defaultdict(set)
    for system in drawn.systems:
        labels[system.stars[0].symbol].add(system.stars[0].label)

    def name(symbol: str) -> str:
        # Kinds that borrow a symbol go by the name of the kind that they borrow from.
        return min(labels[symbol]) if len(labels[symbol]) == 1 else stars.name_of(symbol)

    symbols = [symbol for symbol in stars.SYMBOLS if symbol in labels]
    plain = [symbol for symbol in symbols if symbol in _PLAIN_STARS]
    if len(plain) > 1:  # they differ only in size, and share an entry
        least, most = plain[0], plain[-1]
        span = f"{name(least)} to {uncapitalised(name(most))}"
        words = entry_words(theme, span, longest=_LONGEST_SPAN)
        yield LegendEntry([_star(least, -4.5, theme), _star(most, 2.5, theme)], words)
        symbols = symbols[len(plain) :]
    for symbol in symbols:
        yield LegendEntry([_star(symbol, 0, theme)], entry_words(theme, name(symbol)))
    if any(len(system.stars) > 1 for system in drawn.systems):
        paint = Paint(theme.star(""), theme["star.outline"], 0.4)
        pair = [_star("sub-dwarf", 1, theme), Circle(-2.4, 2.2, COMPANION_RADIUS, paint)]
        yield LegendEntry(pair, entry_words(theme, "Companion"))


def _star(symbol: str, x: float, theme: Theme) -> Node:
    radius, reach = stars.SYMBOLS[symbol]
    radius = min(radius * STAR_SCALE, _LARGEST_STAR / reach**0.6)
    return Symbol(x, 0, stars.symbol_shapes(theme, symbol, theme.star(""), radius))


def _phenomena(phenomena: Sequence[PhenomenonView], theme: Theme) -> Iterator[LegendEntry]:
    """One of each kind. Its damage is given if all of that kind do the same."""
    width, height = _SWATCH
    kinds = defaultdict(list)
    for each in sorted(phenomena, key=lambda each: (each.label, each.at, each.name)):
        kinds[each.label, each.is_lone_mouth].append(each)
    for alike in sorted(kinds.values(), key=lambda alike: bool(alike[0].ends)):
        first = alike[0]
        sample = Group(swatch(first, theme, width, height).nodes, -width / 2, -height / 2)
        aside = "one mouth" if first.is_lone_mouth else "one way" if first.one_way else ""
        words = entry_words(theme, first.label, aside)
        if first.damage:
            is_same = all(each.damage == first.damage for each in alike)
            words += damage_line(theme, first.damage if is_same else "varies")
        yield LegendEntry([sample], words)


def party_entries(drawn: Contents, theme: Theme) -> Iterator[LegendEntry]:
    if drawn.party:
        sample = draw_ship(ship_at((5.5, 0), math.pi, _SHIP_RADIUS), theme)
        yield LegendEntry(sample, entry_words(theme, "Party", drawn.party.coordinate))
    looks = [stretch.look for stretch in drawn.trail]
    examples = {
        "Latest legs": [look for look in looks if look.is_recent and not look.held_back],
        "Older legs": [look for look in looks if not look.is_recent and not look.held_back],
        "Hidden leg": [look for look in looks if look.held_back],
    }
    line = Polyline([[(-_TRAIL_REACH, 0), (_TRAIL_REACH, 0)]])
    for meaning, alike in examples.items():
        if alike:
            look = max(alike)._replace(both_ways=False)
            sample = [*draw_trail([TrailLine(line, look)], theme)]
            yield LegendEntry(sample, entry_words(theme, meaning))


def _marks(
    view: SectorView, drawn: Contents, theme: Theme, named: bool, with_codes: bool
) -> Iterator[LegendEntry]:
    line = shapes.line((-_MARK_WIDTH / 2, 0), (_MARK_WIDTH / 2, 0))
    secrets = {is_secret(route) for route in drawn.routes}
    for secret in sorted(secrets):
        badge = draw_badge((0, 0), 4.1, 7, theme) if with_codes else []
        words = entry_words(
            theme, "Hidden route" if secret else "Route", view.unit_symbol * with_codes
        )
        yield LegendEntry([Path(line, route_paint(theme, secret)), *badge], words)
    if not named:
        return
    states = {place.known for place in (*drawn.systems, *drawn.phenomena)}
    states |= {label.known for label in drawn.labels} & {"hidden"}
    states |= {"hidden" for each in drawn.phenomena if each.hidden_mouth}
    known: Known
    for known in ("surveyed", "charted", "hidden"):
        if known in states:
            yield LegendEntry(_name(theme, "Name", known), entry_words(theme, known.title()))
    companions = (star for system in drawn.systems for star in system.stars[1:])
    if with_codes and not theme.tints and any(star.letter for star in companions):
        sample = sample_of(run_of(theme, "G6+M", theme.lettering("label", 6)))
        yield LegendEntry(sample, entry_words(theme, "Classes"))


def faction_entries(drawn: Contents, theme: Theme) -> Iterator[LegendEntry]:
    factions = [realm.faction for realm in drawn.realms]
    return chief_factions(factions, lambda each: _faction_sample(each, theme), theme)


def chief_factions(
    factions: Sequence[FactionView], sample: Callable[[FactionView], list[Node]], theme: Theme
) -> Iterator[LegendEntry]:
    """Of very many, only the first are named."""
    named = _MOST_FACTIONS + (len(factions) == _MOST_FACTIONS + 1)  # never "and 1 more"
    for faction in sorted(factions[:named], key=lambda faction: faction.name):
        colour = "page.accent" if faction.known == "hidden" else "page.ink"
        name = bracketed(shortened(faction.name, _LONGEST_FACTION), faction.known)
        words = run_of(theme, name, theme.lettering("label", 6.5, colour))
        yield LegendEntry(sample(faction), words)
    if others := len(factions[named:]):
        yield LegendEntry([], entry_words(theme, f"and {others} more"))


def _faction_sample(faction: FactionView, theme: Theme) -> list[Node]:
    """A stretch of the top of its border, and its emblem."""
    half = _FACTION_WIDTH / 2
    stretch = Box(-half, -2.6, half - _EMBLEM_WIDTH - 2, 3)
    beyond = Box(stretch.left - 7, stretch.top, stretch.right + 7, 12)
    border = draw_border(Border(faction, [corners(beyond)]), theme)
    return [Group(border, clip=shapes.rectangle(stretch)), *_emblem(faction, theme)]


def _emblem(faction: FactionView, theme: Theme) -> list[Node]:
    box = box_around(((_FACTION_WIDTH - _EMBLEM_WIDTH) / 2, 0), _EMBLEM_WIDTH, _EMBLEM_WIDTH)
    return emblem_nodes(faction, box, theme)


def _signs(drawn: Contents, names: Mapping[Sign, str], theme: Theme) -> Iterator[LegendEntry]:
    examples = {sign: system for system in reversed(drawn.marked) for sign in signs_of(system)}
    for sign, name in names.items():
        if sign in examples:
            sample = _sign_sample(sign, examples[sign], theme)
            yield LegendEntry(sample, entry_words(theme, name))


def _sign_sample(sign: Sign, system: SystemView, theme: Theme) -> list[Node]:
    if not (sign == "capital" and system.faction):
        return draw_mark(Mark(sign, Disc((0, 0), 5)), system, theme)
    name = run_of(theme, "ABC", theme.lettering("bold", 6))
    plate = caption(on_a_plate(name, faction_colour(system.faction, theme), theme))
    box = box_around(((plate.width - _FACTION_WIDTH) / 2, 0), plate.width, plate.height)
    return [*plate.draw(box, "left"), *_emblem(system.faction, theme)]


def _name(theme: Theme, text: str, known: Known) -> list[Node]:
    return sample_of(*name_lines(theme, text, known, name_lettering(theme, known))[0])


def sample_of(*lines: CaptionLine) -> list[Node]:
    words = caption(*lines)
    return words.draw(box_around((0, 0), words.width, words.height), "centre")
