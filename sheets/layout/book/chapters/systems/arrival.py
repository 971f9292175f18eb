"""What leads a port's sheet: its portrait, the words to read aloud, and how things are run."""

from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.figures import locator_figure, port_figure
from sheets.layout.book.chapters.phrases import Passage
from sheets.layout.book.content import Columns, Element, Heading, Paragraph, Stack
from sheets.view.bodies import in_round_numbers
from sheets.view.entries import port
from sheets.view.entries.phrases import Fact, joined
from sheets.view.types import SystemView

_PORT_FIRST = ("Rule", "Law", "Port", "Services", "Fuel")


def arrival(context: Context, system: SystemView, portrait_style: str) -> list[Element]:
    passage = Passage(context, system)
    words = [*_title(system), Passage(context).text([system.arrival or system.summary], "arrival")]
    table = passage.facts(port_and_world(context, system), "port-facts")
    portrait = port_figure(context, system, portrait_style)
    if context.narrow:  # the locator goes at the foot of the sheet
        return [Columns([portrait, Stack(words)], "arrival-row"), *table]
    locator = locator_figure(context, system, f"{portrait_style}-locator")
    beside = Stack([Columns([Stack(words), locator], "arrival-words"), *table])
    return [Columns([portrait, beside], "arrival-row")]


def port_and_world(context: Context, system: SystemView) -> list[Fact]:
    """How the port is run, and then what its world is like, with one row for each label."""
    # The sheet says in its own way which world this is.
    facts = [
        fact
        for fact in port.port_facts(context.view, system)
        if not fact.secret and fact.label != port.WHICH_WORLD
    ]
    rows = {fact.label: fact.phrase for fact in facts}
    for label, text in system.chief_world.details if system.chief_world else ():
        rows[label] = joined([rows.get(label, []), [text]], " ")
    labels = [label for label in _PORT_FIRST if label in rows]
    return [Fact(label, rows[label]) for label in dict.fromkeys([*labels, *rows])]


def _title(system: SystemView) -> list[Element]:
    world = system.chief_world
    if not world:
        return []
    people = [f"{in_round_numbers(world.population)} people"] if world.population else []
    about = " · ".join([world.label, *people, f"orbit {world.number}"])
    return [Heading(3, world.name, "world-name"), Paragraph(about, "world-about")]
