"""Boxes for notes, hooks, secrets and clues."""

from collections.abc import Sequence
from itertools import groupby

from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.phrases import Passage
from sheets.layout.book.content import Aside, Element
from sheets.view.entries.phrases import Fact, facts_of
from sheets.view.entries.port import lead_facts, port_facts
from sheets.view.types import Named, PlaceView, SectorView, SystemView


def note_boxes(context: Context, place: PlaceView | None = None) -> list[Element]:
    return fact_boxes(context, noted_facts(context.view, place), place)


def noted_facts(view: SectorView, place: PlaceView | None = None) -> list[Fact]:
    """A place's, or else the sector's."""
    noted = place or view
    secrets = {"Hook": place.hook if place else "", "Secret": noted.secret}
    return facts_of(view, {"Notes": noted.notes}) + facts_of(view, secrets, secret=True)


def leads_of(context: Context, system: SystemView) -> list[Fact]:
    """Its notes, and then its secrets and what might bring a crew here."""
    view = context.view
    facts = noted_facts(view, system)
    if context.has_story:
        situation = [fact for fact in port_facts(view, system) if fact.secret]
        facts = situation + facts + lead_facts(view, system)
    return sorted(facts, key=lambda fact: fact.secret)


def fact_boxes(context: Context, facts: Sequence[Fact], here: Named | None) -> list[Element]:
    """Those that players mustn't read have a box of their own."""
    passage = Passage(context, here)
    return [
        Aside(passage.facts(list(alike), "note-text"), "secret" if is_secret else "note")
        for is_secret, alike in groupby(facts, lambda fact: fact.secret)
    ]
