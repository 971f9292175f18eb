"""What a news-sheet prints where there is no more news: things that a pilot can always use."""

from collections.abc import Iterator

from sheets.layout.book.chapters.common import bold, muted
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.news.columns import Department, Item
from sheets.layout.book.chapters.news.editor import Editor, headed
from sheets.layout.book.chapters.news.reports import charted_star, event, power
from sheets.layout.book.chapters.news.surveys import market, survey
from sheets.layout.book.content import Aside, Column, Element, Paragraph, Row, Run, Stack, Table
from sheets.space.grid import Cell
from sheets.support.prose import say_each
from sheets.support.words import shortened
from sheets.view.entries.port import location_entry
from sheets.view.leaflet_window import powers_in, recent_events
from sheets.view.news_sheet.lead import ports_of_call
from sheets.view.news_sheet.masthead import nearest_ports
from sheets.view.pilot_notices import WORK, PilotsNotice, notices_to_pilots
from sheets.view.postings import Posting, postings
from sheets.view.since import Recent
from sheets.view.types import PlaceView, SectorView, SystemView

_LETTERS = 260
_NAME_LETTERS = 32
_NEIGHBOURHOOD = 16  # cells
_NEARBY = 8  # cells
_NEXT_PORTS = 5
_MOST_MARKETS = 4
_MOST_STARS = 20
_MOST = 8  # of any other kind


def fillers(context: Context, recent: Recent, featured: SystemView | None) -> list[Department]:
    """The most useful first. None repeats what is new, or the feature."""
    view, editor = context.view, Editor(_LETTERS, _MOST, is_brief=True)
    ports = nearest_ports(view)
    centre = view.party or next(iter(ports), None)
    window = view.grid.around(centre.at, _NEIGHBOURHOOD) if centre else view.grid.full_window
    notices = [
        _notice(editor, each)
        for each in notices_to_pilots(view, window)
        if each.kind not in WORK and each.subject not in recent.phenomena
    ]
    posted = sorted(postings(view), key=lambda posting: ports.index(posting.port))
    firsts, _ = ports_of_call(view, recent)
    calls = [each for each in firsts if each is not featured]
    markets = [each for each in ports if each.goods and each not in (featured, *recent.systems)]
    powers = [each for each in powers_in(view, window) if each not in recent.factions]
    events = [each for each in recent_events(view, window) if each not in recent.events]
    near = _systems_near(view, centre.at) if centre else []
    unsurveyed = [each for each in near if not each.has_sheet and each not in recent.systems]
    stars = [charted_star(context, editor, each) for each in unsurveyed]
    return [
        Department("Ports of call", [survey(context, editor, each) for each in calls[:_MOST]]),
        Department("Next ports", _next_ports(view, ports)),
        Department("About the port", _locations(view, editor, recent)),
        Department("Notices to pilots", notices[:_MOST]),
        Department("The notice board", [_posting(editor, each) for each in posted]),
        Department("Markets", [_market(each) for each in markets[:_MOST_MARKETS]]),
        Department("Know your flags", [power(context, editor, each) for each in powers[:_MOST]]),
        Department("Looking back", [event(editor, each) for each in events[:_MOST]]),
        Department("Stars nearby", stars, is_ranked=True),
    ]


def sayings(view: SectorView) -> Iterator[Element]:
    """For the foot of a column. Each day starts at another."""
    maxims = say_each("guide", "maxims", pulp=view.tone == "pulp")
    first = view.day % len(maxims)
    return (Paragraph(f"“{each}”", "news-saying") for each in maxims[first:] + maxims[:first])


def _systems_near(view: SectorView, cell: Cell) -> list[SystemView]:
    nearest = view.system_index.nearest(view.grid.centre(cell), _MOST_STARS)
    return [each for each in nearest if view.grid.distance(cell, each.at) <= _NEARBY]


def _next_ports(view: SectorView, ports: list[SystemView]) -> list[Item]:
    here = view.party.system if view.party else next(iter(ports), None)
    others = [each for each in ports if each is not here][:_NEXT_PORTS]
    if not here or not others:
        return []
    rows, is_harmful = [], False
    for port in others:
        trips = view.timetable.by_lanes(here.id, port.id), view.timetable.direct(here.id, port.id)
        days = [f"{t.days:,}{'†' if t.harmful else ''}" if t else "–" for t in trips]
        is_harmful |= any(trip.harmful for trip in trips if trip)
        rows.append(Row([[bold(_name(port)), muted(f" {port.coordinate}")], *days]))
    lanes, stars = Column("Routes", "news-figures"), Column("Via stars", "news-wide-figures")
    ways = stars if view.pace.jump else lanes, Column("Direct", "news-figures")
    table = Table([Column(f"Days from {_name(here)}"), *ways], rows, "news-table")
    key = [Paragraph("† Something on the way harms a hull.", "about")] if is_harmful else []
    return [[Stack([table, *key])]]


def _locations(view: SectorView, editor: Editor, recent: Recent) -> list[Item]:
    here = view.party.system if view.party else None
    reported = [part.thing for part in recent.parts]
    locations = [each for each in here.locations if each not in reported] if here else []
    return [editor.item(location_entry(view, each)) for each in locations[:_MOST]]


def _posting(editor: Editor, posting: Posting) -> Item:
    words = [headed(posting.title, [posting.pay]), *editor.paragraphs(posting.text)]
    return [Aside(words, "news-box")]


def _market(port: SystemView) -> Item:
    return [Stack([headed(port.name, []), market(port)])]


def _notice(editor: Editor, notice: PilotsNotice) -> Item:
    subject = notice.subject
    where = f" {subject.coordinate} " if isinstance(subject, PlaceView) else ". "
    kind = Run(f"{notice.kind}\u00a0\u00a0", "accent-label")
    name = bold(shortened(subject.name, _NAME_LETTERS))
    return [Paragraph([kind, name, muted(where), editor.cut(notice.text)])]


def _name(system: SystemView) -> str:
    return shortened(system.name, _NAME_LETTERS)
