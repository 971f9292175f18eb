"""The back of the leaflet: the powers, the ports, travel times and notices, on exactly one page."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from sheets.layout.book.chapters.common import bold, muted, panel
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.figures import star_figure
from sheets.layout.book.chapters.guide.history import event_line
from sheets.layout.book.chapters.guide.logbook import log_panel
from sheets.layout.book.chapters.guide.notices import notice_line
from sheets.layout.book.chapters.guide.port_table import Brevity, port_table
from sheets.layout.book.chapters.guide.powers import power_in_brief
from sheets.layout.book.chapters.guide.travel import travel_times
from sheets.layout.book.chapters.room import height_of, most_that_fit, room_under
from sheets.layout.book.content import (
    Balanced,
    Columns,
    Element,
    Heading,
    Inline,
    ItemGrid,
    Paragraph,
    Section,
    Stack,
)
from sheets.layout.book.style.stylesheet.guide import LEAST_FOR_A_PANEL
from sheets.space.grid import Window
from sheets.view.guild import guild_of
from sheets.view.leaflet_window import powers_in, recent_events
from sheets.view.pilot_notices import WORK, PilotsNotice, in_reading_order, notices_to_pilots
from sheets.view.pilotage import ports_of
from sheets.view.types import EventView, SystemView

_MOST_POWERS = 8
_MOST_EVENTS = 12
_MOST_NOTICES, _MOST_STARS = 50, 160  # about as many as a whole page holds

_Line = PilotsNotice | EventView


class _Plan(NamedTuple):
    """How much to say of the ports and powers, and how many notices that must leave room for."""

    stops: int
    ports: Brevity
    power_letters: int
    notices: int


def _plans(stops: int, narrow: bool) -> Iterator[_Plan]:
    """From the fullest to the barest. Words go first, and then the smallest ports."""
    yield _Plan(stops, Brevity(law=220, fuel=100, services=100), power_letters=260, notices=16)
    if not narrow:
        yield _Plan(stops, Brevity(law=220, fuel=60), power_letters=200, notices=14)
        yield _Plan(stops, Brevity(law=90, fuel=60), power_letters=130, notices=11)
    yield _Plan(stops, Brevity(law=90, close=True), power_letters=130, notices=8)
    yield _Plan(stops, Brevity(law=56, close=True), power_letters=130, notices=6)
    yield _Plan(stops, Brevity(law=56, close=True), power_letters=0, notices=3)
    if narrow:
        yield _Plan(stops, Brevity(law=56, close=True, prices=False), power_letters=0, notices=3)
    barest = Brevity(law=0 if narrow else 56, close=True, prices=False)
    for fewer in range(stops, -1, -1):
        yield _Plan(fewer, barest, power_letters=0, notices=3)


def leaflet_back(context: Context, stops: Sequence[SystemView], window: Window) -> Section:
    """`stops` are the systems to describe, the most important first. `window` is the map's."""
    notices = notices_to_pilots(context.view, window)[:_MOST_NOTICES]
    useful = [each for each in notices if each.kind != "advice"]
    harmless = [each for each in notices if each.kind == "advice"]
    lines: list[_Line] = [*useful, *recent_events(context.view, window)[:_MOST_EVENTS], *harmless]
    warnings = [each for each in useful if each.kind not in WORK]
    for plan in _plans(len(stops), context.narrow):
        shown = stops[: plan.stops]
        body = [
            _heading(context),
            *_powers(context, window, plan.power_letters),
            *_ports(context, [each for each in shown if each.is_port], plan.ports),
        ]
        travel, room = travel_times(context, shown), room_under(context, Stack(body))
        # Work may shorten what is said of the ports, but never takes their law or prices.
        needed = warnings if plan.ports.close else useful
        if height_of(context, _foot(travel, needed, plan.notices)) <= room:
            break
    foot = partial(_foot, travel, lines)
    body.append(foot(most_that_fit(context, foot, len(lines), room)))
    body += _other_stars(context, window, room_under(context, Stack(body)))
    body += log_panel(context, "Ship’s log", room_under(context, Stack(body)))
    return Section(body, own_pages=True)


def _heading(context: Context) -> Columns:
    note = Paragraph(f"Issued by {guild_of(context.view)}", "chapter-note")
    return Columns([Heading(1, "Before you fly", "chapter-title"), note], "leaflet-heading")


def _powers(context: Context, window: Window, letters: int) -> list[Element]:
    powers = powers_in(context.view, window)[:_MOST_POWERS]
    cards = [power_in_brief(context, each, letters) for each in powers]
    grid = [ItemGrid(cards, "brief-powers")] if cards else []
    return panel("The powers", grid, _the_rest(len(powers), len(context.view.factions)), level=2)


def _ports(context: Context, ports: Sequence[SystemView], brevity: Brevity) -> list[Element]:
    note = _the_rest(len(ports), len(ports_of(context.view)))
    if not note and any(port.goods for port in ports):
        note = "Prices in credits a ton"
    return panel("The ports", port_table(context, ports, brevity), note, level=2)


def _foot(travel: Sequence[Element], lines: Sequence[_Line], count: int) -> Stack:
    """The first so many lines, and travel times, down two columns."""
    notices = in_reading_order([each for each in lines[:count] if isinstance(each, PilotsNotice)])
    events = [event_line(each) for each in lines[:count] if isinstance(each, EventView)]
    has_more = any(isinstance(each, PilotsNotice) for each in lines[count:])
    note = "More in the guide" if has_more else ""
    blocks = [
        *_headed("Notices to pilots", [notice_line(each) for each in notices], note),
        *([Stack(travel)] if travel else []),
        *_headed("Looking back", events, "Years ago"),
    ]
    return Stack([Balanced(blocks, "leaflet-foot")], "below-the-ports")


def _headed(title: str, lines: Sequence[Element], note: str) -> list[Element]:
    """The heading is one block with the first line, so that it can't end a column."""
    return [Stack(panel(title, lines[:1], note, level=2)), *lines[1:]] if lines else []


def _other_stars(context: Context, window: Window, room: float) -> list[Element]:
    if room < LEAST_FOR_A_PANEL:
        return []
    stars = [each for each in context.view.systems if window.holds(each.at) and not each.is_port]
    lines = [_star_line(context, each) for each in stars[:_MOST_STARS]]

    def listing(count: int) -> list[Element]:
        body = [Balanced(lines[:count], "star-list")] if count else []
        return panel("Other stars", body, _the_rest(count, len(stars)), level=2)

    return listing(most_that_fit(context, lambda n: Stack(listing(n)), len(lines), room))


def _star_line(context: Context, system: SystemView) -> Columns:
    star = system.stars[0]
    kind = star.code or star.label
    name: list[Inline] = [muted(f"{system.coordinate}  "), bold(system.name), f"  {kind}"]
    return Columns([star_figure(context, star, "gazetteer-symbol"), Paragraph(name)], "line")


def _the_rest(shown: int, known: int) -> str:
    return f"{known - shown:,} more in the guide" if shown < known else ""
