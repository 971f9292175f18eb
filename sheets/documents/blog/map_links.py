"""What can be clicked on the page's map, besides the stars and names that every map links."""

from msgspec.structs import replace

from sheets.layout.chart.chart import Chart
from sheets.layout.scene import Box, Group, Link, Node
from sheets.layout.shapes import polygon
from sheets.support.words import uncapitalised
from sheets.view.types import PhenomenonView

_AROUND_A_MOUTH = 2.0  # points


def phenomenon_links(chart: Chart) -> list[Group]:
    """All of an area, with the smaller over the larger, and each mouth of a wormhole."""
    plan = chart.plan
    areas = [
        Group([_link(each.phenomenon, each.box)], clip=polygon(*each.boundary))
        for each in sorted(plan.areas, key=lambda each: -each.radius)
    ]
    label = plan.projection.grid.label
    mouths = [
        _link(wormhole.phenomenon, mouth.disc.box.grown(_AROUND_A_MOUTH), label(mouth.cell))
        for wormhole in plan.wormholes
        for mouth in wormhole.mouths
        if mouth.cell
    ]
    return [Group(areas, layer="areas"), Group(mouths, layer="mouths")]


def links_in_order(node: Node) -> Node:
    """The Tab key then goes by coordinate, and a star's link lies over a phenomenon's."""
    if not isinstance(node, Group):
        return node
    links = [child for child in node.children if isinstance(child, Link)]
    others = [child for child in node.children if not isinstance(child, Link)]
    return replace(node, children=[*others, *sorted(links, key=lambda link: link.anchor)])


def _link(place: PhenomenonView, box: Box, coordinate: str = "") -> Link:
    title = f"{place.name}, {uncapitalised(place.label)}, {coordinate or place.coordinate}"
    return Link(box, place.key, title)
