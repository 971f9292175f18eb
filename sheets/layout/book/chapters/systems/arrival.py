"""What leads a port's sheet: its portrait, the words to read aloud, and how things are run."""

from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.figures import locator_figure, port_figure
from sheets.layout.book.chapters.phrases import Passage
from sheets.layout.book.content import Columns, Element, Heading, Paragraph, Stack
from sheets.view.bodies import in_round_numbers
from sheets.view.entries import port
from sheets.view.entries.phrases import Fact
from sheets.view.types import SystemView


def arrival(context: Context, system: SystemView, portrait_style: str) -> list[Element]:
    passage, world = Passage(context, system), system.chief_world
    facts = port.port_facts(context.view, system)
    # The title says which world it is, so its place among the facts goes to what it is like.
    public = [fact for fact in facts if not fact.secret and fact.label != "World"]
    public += [Fact(label, [text]) for label, text in (world.details if world else [])]
    words = [*_title(system), Passage(context).text([system.arrival or system.summary], "arrival")]
    table = passage.facts(public, "port-facts")
    portrait = port_figure(context, system, portrait_style)
    locator = locator_figure(context, system, f"{portrait_style}-locator")
    if context.narrow:
        return [
            Columns([portrait, Stack(words)], "arrival-row"),
            Columns([Stack(table), locator], "arrival-row"),
        ]
    beside = Stack([Columns([Stack(words), locator], "arrival-words"), *table])
    return [Columns([portrait, beside], "arrival-row")]


def _title(system: SystemView) -> list[Element]:
    world = system.chief_world
    if not world:
        return []
    people = [f"{in_round_numbers(world.population)} people"] if world.population else []
    about = " · ".join([world.label, *people, f"orbit {world.number}"])
    return [Heading(3, world.name, "world-name"), Paragraph(about, "world-about")]
