"""Who lives at each port."""

from sheets.layout.book.chapters.common import muted, panel
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.figures import port_figure
from sheets.layout.book.content import (
    Columns,
    Element,
    Heading,
    Inline,
    ItemGrid,
    Paragraph,
    Run,
    Stack,
)
from sheets.view.pilotage import by_name, gist, inhabitants, ports_of
from sheets.view.types import SystemView

_MOST_CARDS = 24
_CARD_LETTERS = 200


def port_cards(context: Context) -> list[Element]:
    ports = ports_of(context.view)
    cards = [_card(context, port) for port in by_name(ports[:_MOST_CARDS])]
    note = f"The {len(cards)} largest of {len(ports):,}" if len(cards) < len(ports) else ""
    return panel("The ports", [ItemGrid(cards, "port-cards")] if cards else [], note, level=2)


def _card(context: Context, port: SystemView) -> Columns:
    name = [Run(port.name, "card-title", port.key), *context.page_after(port)]
    flag = port.faction.name if port.faction else "Disputed" if port.claims else ""
    where = " · ".join(filter(None, (port.coordinate, flag)))
    text = [
        Heading(3, name, "port-card-name"),
        Paragraph([muted(where), *zone_runs(port)]),
        Paragraph(gist(inhabitants(port), _CARD_LETTERS)),
    ]
    return Columns([port_figure(context, port, "port-card-face"), Stack(text)], "port-card")


def zone_runs(system: SystemView) -> list[Inline]:
    zone = system.travel_zone
    return [" ", Run(zone, "label", colour=f"travel.{zone}")] if zone else []
