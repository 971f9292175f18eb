"""From the view to the variables of a template."""

from dataclasses import replace

from sheets.documents.blog.anchors import ROUTES
from sheets.documents.blog.html import HtmlWriter
from sheets.documents.blog.markdown import MarkdownWriter
from sheets.documents.blog.night import night_of
from sheets.documents.blog.pictures import Pictures
from sheets.documents.blog.places import note_facts, phenomenon_sheet, system_sheet
from sheets.documents.blog.setting import entries_of, line_of, parts_of
from sheets.documents.blog.variables import Chapter, OwnPicture, Sector
from sheets.support.prose import say
from sheets.view.blocks import Illustration
from sheets.view.entries.parts import day_parts, rumour_parts, setting_parts
from sheets.view.entries.places import route_entries
from sheets.view.entries.situation import situation_title
from sheets.view.findings import tally
from sheets.view.party import today_phrase
from sheets.view.since import Recent
from sheets.view.types import (
    ChapterView,
    Phrase,
    SectorView,
)
from sheets.view.voyage import voyage_title


def describe(view: SectorView, pictures: Pictures) -> Sector:
    return replace(
        _places(view, pictures),
        notes=note_facts(view.notes, "", view.secret),
        cover=pictures.own.add_any(view.cover, f"The cover of {view.title}."),
        chapters=[_chapter(each, pictures) for each in view.chapters],
        setting_title=situation_title(view),
        setting=parts_of([*setting_parts(view), *rumour_parts(view)], pictures),
        log=parts_of(day_parts(view, view.log), pictures),
        routes=entries_of(route_entries(view, view.routes), pictures, ROUTES),
    )


def describe_night(view: SectorView, recent: Recent, pictures: Pictures) -> Sector:
    """All that is new has a released name too, so that any template makes a post of it."""
    night = night_of(view, recent, pictures)
    log = parts_of(day_parts(view, recent.log), pictures)
    return replace(
        _places(view, pictures),
        title=voyage_title(view, recent),
        summary=tally(recent) or "from the ship’s log",
        setting_title="What happened",
        setting=[*log, *night.news, *night.learnt],
        log=log,
        night=night,
    )


def _places(view: SectorView, pictures: Pictures) -> Sector:
    today = _today(view)
    return Sector(
        name=view.name,
        title=view.title,
        byline=view.byline,
        summary=say("covers", "tagline", view=view),
        for_referee=view.for_referee,
        day=view.day,
        today=line_of([today], pictures) if today else None,
        map=pictures.map,
        drawing=pictures.linked_map(),
        systems=[system_sheet(view, each, pictures) for each in pictures.scope.systems],
        phenomena=[phenomenon_sheet(view, each, pictures) for each in pictures.scope.phenomena],
    )


def _today(view: SectorView) -> Phrase:
    return today_phrase(view) if view.party or view.day else []


def _chapter(chapter: ChapterView, pictures: Pictures) -> Chapter:
    shown: dict[Illustration, OwnPicture] = {}

    def embedded(illustration: Illustration) -> str:
        assert illustration.picture
        shown[illustration] = pictures.own.add(illustration.picture, illustration.alt)
        return shown[illustration].embedded

    def file_of(illustration: Illustration) -> str:
        return shown[illustration].file

    return Chapter(
        title=chapter.title,
        anchor=chapter.key,
        hidden=chapter.held_back,
        page=HtmlWriter(embedded, has_anchors=True).write(chapter.blocks),
        html=HtmlWriter(file_of, has_anchors=False).write(chapter.blocks),
        markdown=MarkdownWriter(file_of).write(chapter.blocks),
    )
