"""The table of a system's orbits, with what is known of each world beneath its row."""

from collections.abc import Sequence

from sheets.layout.book.chapters.common import bold, muted, secret_label, typed_runs
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.phrases import Passage
from sheets.layout.book.content import (
    Cell,
    Column,
    DefinitionList,
    Element,
    Paragraph,
    Row,
    Run,
    Stack,
    Table,
)
from sheets.support.words import capitalised
from sheets.view.entries.phrases import facts_of
from sheets.view.types import BodyView, FeatureView, SystemView
from sheets.view.wording import if_charted, if_hidden, kind_of


def orbit_table(context: Context, system: SystemView) -> Table:
    """On narrow paper the survey goes beneath its row, and not in a column."""
    numbers = _numbers(system.bodies)
    columns = [
        Column("", "orbit-number"),
        Column("Name", "orbit-name"),
        Column("Kind", "orbit-kind"),
        *(Column(title, "orbit-value") for title in numbers),
    ]
    if not context.narrow:
        columns.append(Column("What a survey finds", "orbit-survey"))
    rows = []
    for index, body in enumerate(system.bodies):
        cells: list[Cell] = [str(body.number), body.name, kind_of(body)]
        cells += [_number(values[index]) for values in numbers.values()]
        details = _details(body) + _hook(context, system, body)
        if context.narrow:
            details.insert(0, Paragraph(body.survey, "italic"))
        else:
            cells.append(body.survey)
        beneath = Stack(details, "orbit-details") if details else None
        rows.append(Row(cells, beneath, f"{body.zone}-orbit"))
    return Table(columns, rows, "orbits")


def feature_table(features: Sequence[FeatureView]) -> Table:
    """Stations and other places that belong to the system and to none of its orbits."""
    rows = [Row([_feature(feature)]) for feature in features]
    return Table([Column("Also in this system")], rows, "short-table")


def _numbers(bodies: Sequence[BodyView]) -> dict[str, list[int | None]]:
    """The columns of numbers that have anything in them."""
    columns: dict[str, list[int | None]] = {
        "Dist.": [body.distance for body in bodies],
        "Size": [body.size for body in bodies],
        "Moons": [body.moons or None for body in bodies],
    }
    return {title: values for title, values in columns.items() if set(values) != {None}}


def _number(value: int | None) -> Cell:
    return [muted("–")] if value is None else str(value)


def _details(body: BodyView) -> list[Element]:
    facts = [*body.details, ("Site", body.outpost)] if body.outpost else body.details
    details: list[Element] = [DefinitionList(facts, "orbit-facts")] if facts else []
    return [*details, *_notes(body), *map(_feature, body.features)]


def _hook(context: Context, system: SystemView, body: BodyView) -> list[Element]:
    hook = facts_of(context.view, {"Hook": body.hook}, secret=True)
    return Passage(context, system).facts(hook, "orbit-notes")


def _feature(feature: FeatureView) -> Stack:
    kind = [muted(f"  {capitalised(feature.kind)}")] if feature.kind else []
    return Stack([Paragraph([bold(feature.name), *kind]), *_notes(feature)])


def _notes(noted: BodyView | FeatureView) -> list[Element]:
    notes = [
        (Run("Notes", "label"), noted.notes),
        (Run("Status", "label"), if_charted(noted)),
        (secret_label("Hidden"), if_hidden(noted)),
        (secret_label("Secret"), noted.secret),
    ]
    items = [([label], typed_runs([text])) for label, text in notes if text]
    return [DefinitionList(items, "orbit-notes")] if items else []
