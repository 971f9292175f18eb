"""A system's orbits as a numbered list, beneath its diagram."""

from sheets.layout.book.chapters.common import bold, muted
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.phrases import Passage
from sheets.layout.book.chapters.pictures import picture_figure
from sheets.layout.book.content import (
    Column,
    Columns,
    Element,
    Paragraph,
    Row,
    Stack,
    Table,
)
from sheets.support.words import counted, uncapitalised
from sheets.view.entries.phrases import Fact, facts_of
from sheets.view.types import BodyView, FeatureView, SystemView
from sheets.view.wording import if_charted, if_hidden, if_known_alone, kind_of

_COLUMNS = [Column("", "listed-number"), Column("", "listed-name"), Column("")]


def orbit_list(context: Context, system: SystemView, run_on: bool = True) -> list[Element]:
    """The facts of its chief world are printed higher up the sheet."""
    rows = []
    for body in system.bodies:
        survey = Paragraph([muted(f"{measured(body)}. "), body.survey])
        details = beneath_orbit(context, system, body, run_on)
        rows.append(Row([str(body.number), body.name, Stack([survey, *details])]))
    orbits = [Table(_COLUMNS, rows, "orbit-list")] if rows else []
    return [*orbits, *(feature_entry(context, each) for each in system.features)]


def beneath_orbit(
    context: Context, system: SystemView, body: BodyView, run_on: bool = False
) -> list[Element]:
    """All that is known of it beyond its survey. With `run_on`, its facts share a paragraph."""
    with_facts = body is not system.chief_world
    lines = [*(body.details if with_facts else ()), ("Site", body.outpost)]
    facts = [Fact(label, [text]) for label, text in lines if text]
    passage = Passage(context, system)
    details = [passage.run_on(facts)] if run_on and facts else passage.paragraphs(facts)
    hook = facts_of(context.view, {"Hook": body.hook}, secret=True)
    known = facts_of(context.view, {"": if_known_alone(system, body)})
    details += passage.paragraphs(known + _noted(body) + hook)
    details += [feature_entry(context, each, "") for each in body.features]
    if body.picture and with_facts:
        picture = picture_figure(context, body.picture, f"{body.name}.", "orbit-picture")
        return [Columns([picture, Stack(details)], "pictured-orbit")]
    return details


def feature_entry(context: Context, feature: FeatureView, style: str = "orbit-entry") -> Stack:
    kind = muted(f", {uncapitalised(feature.kind)}" if feature.kind else "")
    notes = Passage(context).paragraphs(_noted(feature))
    return Stack([Paragraph([bold(feature.name), kind]), *notes], style)


def _noted(noted: BodyView | FeatureView) -> list[Fact]:
    notes = [Fact("", [text]) for text in (noted.notes, if_charted(noted)) if text]
    return notes + [
        Fact("", [text], secret=True) for text in (if_hidden(noted), noted.secret) if text
    ]


def measured(body: BodyView) -> str:
    facts = [kind_of(body)]
    if body.size is not None:
        facts.append(f"size\u00a0{body.size}")
    if body.moons:
        facts.append(counted(body.moons, "moon"))
    return ", ".join(facts)
