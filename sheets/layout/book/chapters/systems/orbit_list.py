"""A system's orbits as a numbered list, beneath its diagram."""

from sheets.layout.book.chapters.common import bold, secret_runs, typed_runs
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.phrases import Passage
from sheets.layout.book.chapters.pictures import picture_figure
from sheets.layout.book.content import (
    Column,
    Element,
    Inline,
    Row,
    Run,
    Stack,
    Table,
)
from sheets.support.words import counted, uncapitalised
from sheets.view.entries.phrases import phrase_of
from sheets.view.types import BodyView, FeatureView, SystemView
from sheets.view.wording import if_charted, if_hidden, kind_of

_COLUMNS = [Column("", "listed-number"), Column("", "listed-name"), Column("")]


def orbit_list(
    context: Context, system: SystemView, described: BodyView | None = None
) -> list[Element]:
    """The facts of the world that is `described` are printed higher up the sheet."""
    rows = [
        Row([str(body.number), body.name, _orbit(context, system, body, body is not described)])
        for body in system.bodies
    ]
    orbits = [Table(_COLUMNS, rows, "orbit-list")] if rows else []
    return [*orbits, *map(feature_entry, system.features)]


def feature_entry(feature: FeatureView, style: str = "orbit-entry") -> Stack:
    kind = f", {uncapitalised(feature.kind)}." if feature.kind else "."
    return typed_runs([bold(feature.name), kind, *remarks_on(feature)], style)


def remarks_on(noted: BodyView | FeatureView) -> list[Inline]:
    """Its notes and secrets, each after a space."""
    runs: list[Inline] = []
    for text in filter(None, (noted.notes, if_charted(noted))):
        runs += [" ", text]
    secrets = " ".join(filter(None, (if_hidden(noted), noted.secret)))
    return [*runs, " ", *secret_runs([secrets])] if secrets else runs


def hook_of(context: Context, system: SystemView, body: BodyView) -> list[Inline]:
    hook = Passage(context, system).runs(phrase_of(context.view, body.hook))
    return [" ", *secret_runs(hook)] if hook else []


def _orbit(context: Context, system: SystemView, body: BodyView, with_facts: bool) -> Element:
    runs: list[Inline] = [Run(f"{_measured(body)}. ", "muted"), body.survey]
    facts = list(body.details) if with_facts else []
    for label, line in [*facts, ("Site", body.outpost)] if body.outpost else facts:
        runs += [" ", Run(f"{label}\u00a0\u00a0", "run-in"), line]
    runs += [*remarks_on(body), *hook_of(context, system, body)]
    text = [*typed_runs(runs).children, *(feature_entry(each, "") for each in body.features)]
    if body.picture and with_facts:
        text.append(picture_figure(context, body.picture, f"{body.name}.", "orbit-picture"))
    return Stack(text)


def _measured(body: BodyView) -> str:
    facts = [kind_of(body)]
    if body.size is not None:
        facts.append(f"size\u00a0{body.size}")
    if body.moons:
        facts.append(counted(body.moons, "moon"))
    return ", ".join(facts)
