"""Boxes for notes, hooks, secrets and clues."""

from collections.abc import Sequence

from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.phrases import Passage
from sheets.layout.book.content import Aside
from sheets.view.entries.phrases import Fact, facts_of
from sheets.view.types import Named, PlaceView


def note_boxes(context: Context, place: PlaceView | None = None) -> list[Aside]:
    """A place's, or else the sector's."""
    view = context.view
    noted = place or view
    secrets = {"Hook": place.hook if place else "", "Secret": noted.secret}
    facts = facts_of(view, {"Notes": noted.notes}) + facts_of(view, secrets, secret=True)
    return fact_boxes(context, facts, place)


def fact_boxes(context: Context, facts: Sequence[Fact], here: Named | None) -> list[Aside]:
    """Those that players mustn't read are in the accent colour."""
    boxes = []
    for fact in facts:
        text = Passage(context, here).facts([fact], "note-text")
        boxes.append(Aside(text, "secret" if fact.secret else "note"))
    return boxes
