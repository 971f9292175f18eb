"""The back of the leaflet: the powers, the ports, travel times and notices, on exactly one page."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from sheets.layout.book.chapters.common import bold, muted, panel
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.figures import star_figure
from sheets.layout.book.chapters.guide.history import event_line
from sheets.layout.book.chapters.guide.logbook import ships_log
from sheets.layout.book.chapters.guide.notices import notice_line
from sheets.layout.book.chapters.guide.port_table import Brevity, port_table
from sheets.layout.book.chapters.guide.powers import power_in_brief
from sheets.layout.book.chapters.guide.room import most_that_fit, room_under
from sheets.layout.book.chapters.guide.travel import travel_times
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
from sheets.layout.book.style.stylesheet.guide import LEAST_FOR_LOG, LEAST_FOR_STARS
from sheets.space.grid import Window
from sheets.view.guild import guild_of
from sheets.view.notices import in_reading_order, notices_to_pilots
from sheets.view.pilotage import ports_of, powers_in
from sheets.view.types import SystemView

_MOST_POWERS = 8
_MOST_NOTICES = 50  # more than a page holds
_MOST_EVENTS = 12
_MOST_STARS = 160


class _Plan(Struct, frozen=True):
    """How much the page holds."""

    stops: int
    ports: Brevity
    power_letters: int = 130
    notices: int = 4
    events: int = 0
    events_under_travel: bool = True  # or else under the notices
    stars: int = 0
    log_height: float = 0


def _plans(stops: int, narrow: bool) -> Iterator[_Plan]:
    """From the fullest to the barest. Words go first, and then the farthest ports."""
    yield _Plan(stops, Brevity(law=220, fuel=100, services=100), 260, notices=7, events=2)
    if not narrow:
        yield _Plan(stops, Brevity(law=220, fuel=60), 200, notices=6, events=1)
        yield _Plan(stops, Brevity(law=90, fuel=60))
    yield _Plan(stops, Brevity(law=90, close=True))
    yield _Plan(stops, Brevity(law=56, close=True))
    yield _Plan(stops, Brevity(law=56, close=True), power_letters=0, notices=3)
    barest = Brevity(law=0 if narrow else 56, close=True, prices=False)
    for fewer in range(stops, -1, -1):
        yield _Plan(fewer, barest, power_letters=0, notices=2)


def leaflet_back(context: Context, stops: Sequence[SystemView], window: Window) -> Section:
    """`stops` are the systems to describe, the most important first. `window` is the map's."""
    back = _Back(context, stops, window)

    def room_left(plan: _Plan) -> float:
        return room_under(context, back.page(plan))

    def with_most(plan: _Plan, part: str, most: int) -> _Plan:
        count = most_that_fit(context, lambda n: back.page(replace(plan, **{part: n})), most)
        return replace(plan, **{part: count})

    for plan in _plans(len(stops), context.narrow):
        if room_left(plan) >= 0:
            break
    plan = with_most(plan, "notices", len(back.notices))
    either_side = [
        with_most(replace(plan, events_under_travel=side), "events", len(back.events))
        for side in (True, False)
    ]
    plan = max(either_side, key=lambda each: (each.events, room_left(each)))
    if room_left(plan) > LEAST_FOR_STARS:
        plan = with_most(plan, "stars", min(len(back.stars), _MOST_STARS))
    if room_left(plan) > LEAST_FOR_LOG:
        plan = replace(plan, log_height=1)
        plan = replace(plan, log_height=room_left(plan))
    return back.page(plan)


class _Back:
    def __init__(self, context: Context, stops: Sequence[SystemView], window: Window) -> None:
        view = context.view
        self._context = context
        self._stops = stops
        self._port_count = len(ports_of(view))
        self._powers = powers_in(view, window)[:_MOST_POWERS]
        self.notices = notices_to_pilots(view, window)[:_MOST_NOTICES]
        events = (event for region in view.regions for event in region.events)
        self.events = sorted(events, key=lambda event: event.years_ago)[:_MOST_EVENTS]
        self.stars = [each for each in view.systems if window.holds(each.at) and not each.is_port]

    def page(self, plan: _Plan) -> Section:
        stops = self._stops[: plan.stops]
        left, right = travel_times(self._context, stops), self._notice_lines(plan.notices)
        (left if plan.events_under_travel else right).extend(self._event_lines(plan.events))
        foot = [Stack(column) for column in (left, right) if column]
        body = [
            self._heading(),
            *self._power_grid(plan.power_letters),
            *self._ports([each for each in stops if each.is_port], plan.ports),
            Columns(foot, "leaflet-foot"),
            *self._star_list(plan.stars),
        ]
        if plan.log_height:
            body += panel("Ship’s log", [ships_log(self._context, plan.log_height)], level=2)
        return Section(body, own_pages=True)

    def _heading(self) -> Columns:
        note = Paragraph(f"Issued by {guild_of(self._context.view)}", "chapter-note")
        return Columns([Heading(1, "Before you fly", "chapter-title"), note], "leaflet-heading")

    def _power_grid(self, letters: int) -> list[Element]:
        cards = [power_in_brief(self._context, each, letters) for each in self._powers]
        grid = [ItemGrid(cards, "brief-powers")] if cards else []
        return panel("The powers", grid, _the_rest(len(cards), len(self._context.view.factions)), 2)

    def _ports(self, ports: Sequence[SystemView], brevity: Brevity) -> list[Element]:
        note = _the_rest(len(ports), self._port_count)
        if not note and any(port.goods for port in ports):
            note = "Prices in credits a ton"
        return panel("The ports", port_table(self._context, ports, brevity), note, level=2)

    def _notice_lines(self, count: int) -> list[Element]:
        shown = in_reading_order(self.notices[:count])
        note = "More in the guide" if count < len(self.notices) else ""
        return panel("Notices to pilots", [notice_line(each) for each in shown], note, level=2)

    def _event_lines(self, count: int) -> list[Element]:
        lines = [event_line(each) for each in self.events[:count]]
        return panel("Looking back", lines, "Years ago", level=2)

    def _star_list(self, count: int) -> list[Element]:
        lines = [_star_line(self._context, each) for each in self.stars[:count]]
        body = [Balanced(lines, "star-list")] if lines else []
        return panel("Other stars", body, _the_rest(count, len(self.stars)), level=2)


def _star_line(context: Context, system: SystemView) -> Columns:
    star = system.stars[0]
    name: list[Inline] = [
        muted(f"{system.coordinate}  "),
        bold(system.name),
        f"  {star.code or star.label}",
    ]
    return Columns([star_figure(context, star, "gazetteer-symbol"), Paragraph(name)], "line")


def _the_rest(shown: int, known: int) -> str:
    return f"{known - shown:,} more in the guide" if shown < known else ""
