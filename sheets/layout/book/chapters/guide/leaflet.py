"""The back of the leaflet: the powers, the ports, travel times and notices, on exactly one page."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from sheets.layout.book.chapters.common import panel
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.guide.history import event_line
from sheets.layout.book.chapters.guide.notices import notice_line
from sheets.layout.book.chapters.guide.port_table import Brevity, port_table
from sheets.layout.book.chapters.guide.powers import power_in_brief
from sheets.layout.book.chapters.guide.room import most_that_fit, room_under
from sheets.layout.book.chapters.guide.travel import travel_times
from sheets.layout.book.content import (
    Columns,
    Element,
    Heading,
    ItemGrid,
    Paragraph,
    Section,
    Stack,
)
from sheets.space.grid import Window
from sheets.view.guild import guild_of
from sheets.view.notices import in_reading_order, notices_to_pilots
from sheets.view.pilotage import ports_of, powers_in
from sheets.view.types import SystemView

_MOST_POWERS = 8
_MOST_NOTICES = 24
_MOST_EVENTS = 12


class _Plan(Struct, frozen=True):
    """How much the page holds."""

    stops: int
    ports: Brevity
    power_letters: int = 130
    notices: int = 4
    events: int = 0
    events_under_travel: bool = True  # or else under the notices


def _plans(stops: int) -> Iterator[_Plan]:
    """From the fullest to the barest. Words go first, and then the farthest ports."""
    yield _Plan(stops, Brevity(law=220, fuel=100, services=100), 260, notices=7, events=2)
    yield _Plan(stops, Brevity(law=220, fuel=60), 200, notices=6, events=1)
    yield _Plan(stops, Brevity(law=90, fuel=60))
    yield _Plan(stops, Brevity(law=90, wares="priced"))
    yield _Plan(stops, Brevity(law=90, wares="priced"), power_letters=0)
    yield _Plan(stops, Brevity(law=56, wares="named"), power_letters=0, notices=3)
    for fewer in range(stops, -1, -1):
        yield _Plan(fewer, Brevity(wares="named"), power_letters=0, notices=2)


def leaflet_back(context: Context, stops: Sequence[SystemView], window: Window) -> Section:
    """`stops` are the systems to describe, the most important first. `window` is the map's."""
    back = _Back(context, stops, window)
    for plan in _plans(len(stops)):
        if room_under(context, back.page(plan)) >= 0:
            break
    plan = back.with_most_notices(plan)
    either_side = [back.with_most_events(plan, under_travel) for under_travel in (True, False)]
    best = max(either_side, key=lambda each: (each.events, room_under(context, back.page(each))))
    return back.page(best)


class _Back:
    def __init__(self, context: Context, stops: Sequence[SystemView], window: Window) -> None:
        view = context.view
        self._context = context
        self._stops = stops
        self._port_count = len(ports_of(view))
        self._powers = powers_in(view, window)[:_MOST_POWERS]
        self._notices = notices_to_pilots(view, window)
        events = (event for region in view.regions for event in region.events)
        self._events = sorted(events, key=lambda event: event.years_ago)

    def with_most_notices(self, plan: _Plan) -> _Plan:
        most = min(len(self._notices), _MOST_NOTICES)
        count = most_that_fit(self._context, lambda n: self.page(replace(plan, notices=n)), most)
        return replace(plan, notices=count)

    def with_most_events(self, plan: _Plan, under_travel: bool) -> _Plan:
        plan = replace(plan, events_under_travel=under_travel)
        most = min(len(self._events), _MOST_EVENTS)
        count = most_that_fit(self._context, lambda n: self.page(replace(plan, events=n)), most)
        return replace(plan, events=count)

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
        ]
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
        shown = in_reading_order(self._notices[:count])
        note = "More in the guide" if count < len(self._notices) else ""
        return panel("Notices to pilots", [notice_line(each) for each in shown], note, level=2)

    def _event_lines(self, count: int) -> list[Element]:
        lines = [event_line(each) for each in self._events[:count]]
        return panel("Looking back", lines, "Years ago", level=2)


def _the_rest(shown: int, known: int) -> str:
    return f"{known - shown:,} more in the guide" if shown < known else ""
