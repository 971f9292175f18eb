"""The departments of a news-sheet that say what is new."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from sheets.layout.book.chapters.common import bold, muted
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.figures import emblem_figure, star_figure, world_figure
from sheets.layout.book.chapters.news.columns import Department, Item
from sheets.layout.book.chapters.news.editor import Editor, headed, under
from sheets.layout.book.chapters.news.surveys import survey
from sheets.layout.book.chapters.pictures import picture_figure
from sheets.layout.book.content import Aside, Paragraph
from sheets.support.prose import say
from sheets.support.words import capitalised, counted
from sheets.view.entries import places, port
from sheets.view.entries.phrases import plain
from sheets.view.findings import charted, discoveries, surveyed
from sheets.view.news_sheet.lead import latest_first
from sheets.view.powers import seat_of, standing_of
from sheets.view.since import Recent
from sheets.view.types import (
    BodyView,
    EventView,
    FactionView,
    FeatureView,
    JobView,
    LogView,
    PartView,
    PersonView,
    RouteView,
    SystemView,
)

_BRIEF_LETTERS = 160  # news that is no longer than this is set bold
_MOST_BOXED = 2  # paragraphs


def reports(
    context: Context, editor: Editor, recent: Recent, surveys: Sequence[SystemView]
) -> list[Department]:
    """Where there isn't room for all of a kind, the latest are kept."""
    view, choose = context.view, editor.choose
    news = choose(recent.news[::-1], "older news item")
    log = choose(recent.log[::-1], "earlier log entry", "earlier log entries", share=3)[::-1]
    seen = [survey(context, editor, each) for each in choose(surveys, "survey")]
    visited = choose(latest_first(view, surveyed(recent.phenomena)), "other survey")
    seen += [editor.item(places.phenomenon_entry(view, each)) for each in visited]
    parts = sorted(discoveries(recent), key=lambda part: _age(part.thing))
    parts = choose(parts, "discovery", "discoveries")
    people = choose(latest_first(view, recent.people), "person", "people")
    jobs = choose(latest_first(view, recent.jobs), "job")
    powers = choose(latest_first(view, recent.factions), "power")
    events = choose(sorted(recent.events, key=_age), "piece of history", "pieces of history")
    departments = [
        Department("Latest news", [_news(editor, each) for each in news]),
        Department("Ship’s log", _log(editor, log)),
        Department("New faces", [_person(context, editor, each) for each in surveyed(people)]),
        Department("Spoken of", [_person(context, editor, each) for each in charted(people)]),
        Department("Work offered", [_job(context, editor, j) for j in jobs if not j.outcome]),
        Department("Work finished", [_job(context, editor, j) for j in jobs if j.outcome]),
        Department("Newly surveyed", seen),
        Department("Discoveries", [_part(context, editor, each) for each in parts]),
        Department("New on the chart", _charted(context, editor, recent)),
        Department("The powers", [power(context, editor, each) for each in powers]),
        Department("Come to light", [event(editor, each) for each in events]),
    ]
    if editor.left_out or editor.has_cut:
        apology = say("news", "left_out", things=editor.left_out, is_cut=editor.has_cut)
        departments.append(Department("From the editor", [[Paragraph(apology, "news-aloud")]]))
    return departments


def power(context: Context, editor: Editor, faction: FactionView) -> Item:
    head = headed(faction.name, [seat_of(faction)], emblem_figure(context, faction, "news-emblem"))
    texts = [each for each in (faction.description, faction.notes, standing_of(faction)) if each]
    return under(head, editor.paragraphs("\n".join(editor.essentials(texts))))


def event(editor: Editor, happening: EventView) -> Item:
    return editor.paragraphs(happening.text, f"{counted(happening.years_ago, 'year')} ago")


def _age(thing: EventView | RouteView | BodyView | FeatureView) -> int:
    return -(thing.revealed or 0)


def _news(editor: Editor, entry: LogView) -> Item:
    style = "news-brief" if len(entry.text) <= _BRIEF_LETTERS else ""
    return editor.paragraphs(entry.text, f"Day {entry.day:,}", style)


def _log(editor: Editor, entries: Sequence[LogView]) -> list[Item]:
    """An item for each day."""
    items: list[Item] = []
    for day, (first, *others) in groupby(entries, key=lambda entry: entry.day):
        opening = editor.paragraphs(first.text, f"Day {day:,}")
        items.append(opening + [each for entry in others for each in editor.paragraphs(entry.text)])
    return items


def _part(context: Context, editor: Editor, part: PartView) -> Item:
    system, thing = part
    picture = (
        world_figure(context, system, thing, "news-portrait")
        if isinstance(thing, BodyView)
        else None
    )
    return editor.item(places.part_entry(context.view, part), picture)


def _person(context: Context, editor: Editor, person: PersonView) -> Item:
    picture = person.picture
    face = picture_figure(context, picture, person.name, "news-portrait") if picture else None
    return editor.item(port.person_entry(context.view, person), face)


def _job(context: Context, editor: Editor, job: JobView) -> Item:
    """One on offer is boxed, as an advertisement, unless it is long."""
    if job.outcome:
        titled = replace(job, name=f"{capitalised(job.outcome)}: {job.name}", outcome=None)
        return editor.item(port.job_entry(context.view, titled))
    item = editor.item(port.job_entry(context.view, job))
    return [Aside(item, "news-box")] if len(item) <= _MOST_BOXED else item


def _charted(context: Context, editor: Editor, recent: Recent) -> list[Item]:
    view = context.view
    stars = latest_first(view, charted(recent.systems))
    sighted = latest_first(view, charted(recent.phenomena))
    phenomena = editor.choose(sighted, "phenomenon", "phenomena")
    routes = editor.choose(sorted(recent.routes, key=_age), "route")
    return [
        *(editor.item(places.phenomenon_entry(view, each)) for each in phenomena),
        *(charted_star(context, editor, each) for each in editor.choose(stars, "charted star")),
        *(_route(context, editor, each) for each in routes),
    ]


def charted_star(context: Context, editor: Editor, system: SystemView) -> Item:
    star = system.stars[0]
    about = [system.coordinate, star.description, *map(plain, port.standing(system))]
    head = headed(system.name, about, star_figure(context, star, "news-star"))
    return under(head, editor.paragraphs(system.notes))


def _route(context: Context, editor: Editor, route: RouteView) -> Item:
    """One without words of its own needs only a line."""
    entry = places.route_entry(context.view, route)
    if route.name or route.notes:
        return editor.item(entry)
    return [Paragraph(["Route: ", bold(entry.name), muted(f" {plain(entry.about[0])}")])]
