"""The phenomenon legend."""

from collections.abc import Sequence

from sheets.layout.book.flow import NEVER, Block, Mark
from sheets.layout.book.parts import continued, introduced, labelled, notes_of, titled
from sheets.layout.book.setter import LEADING, Setter, separated
from sheets.layout.book.sheet import state_badge
from sheets.layout.chart.legend.swatch import swatch
from sheets.layout.scene import Group, Node
from sheets.layout.text import Line, Span
from sheets.support.prose import say
from sheets.view.types import PhenomenonView

_SWATCH = 60.0, 48.0
_NAME_LEADING = 14.0


def phenomenon_legend(setter: Setter, phenomena: Sequence[PhenomenonView]) -> list[Block]:
    if not phenomena:
        return []
    entries: list[Block] = []
    last_of_kind: dict[str, PhenomenonView] = {}
    # Those of a kind stand together, so that the kind is described once.
    for phenomenon in sorted(phenomena, key=lambda each: each.label):
        twin = last_of_kind.get(phenomenon.label)
        description = say("book", "much_like", twin=twin) if twin else phenomenon.text
        entries += _entry(setter, phenomenon, description)
        last_of_kind[phenomenon.label] = phenomenon
    body = introduced(setter, say("book", "phenomena"), entries)
    return titled(setter, "Phenomena", "phenomena", "Between the stars", body)


def _entry(setter: Setter, phenomenon: PhenomenonView, description: str) -> list[Block]:
    theme = setter.theme
    left = _SWATCH[0] + 10
    name = Span(phenomenon.name, theme.lettering("title", 11.5, f"phenomenon.{phenomenon.symbol}"))
    name_lines = setter.wrap([name], left, setter.width - 48)
    height = _NAME_LEADING * len(name_lines) + 6

    def draw() -> list[Node]:
        nodes: list[Node] = [
            setter.hairline(0),
            Group(swatch(phenomenon, theme, *_SWATCH).nodes, y=7),
            *setter.nodes(name_lines, 5.5, _NAME_LEADING),
        ]
        if setter.view.for_referee:
            nodes += state_badge(setter, phenomenon.known, setter.width, 12)
        return nodes

    head = Block(height, draw, above=8, stretch=6, marks=(Mark(phenomenon.key, phenomenon.name),))
    body = setter.blocks(
        _lines(setter, phenomenon, description, left),
        leading=LEADING + 0.4,
        break_cost=NEVER,
        least_height=_SWATCH[1] + 7 - height,
    )
    indent = 0 if setter.paper.narrow else left
    body += notes_of(setter, phenomenon.notes, phenomenon.hook, phenomenon.secret, indent)
    continued(setter, phenomenon.name, body)
    return [head, *body]


def _lines(setter: Setter, phenomenon: PhenomenonView, description: str, left: float) -> list[Line]:
    dot = Span("\u00a0· ", setter.muted)
    is_link = phenomenon.ends is not None
    direction = "one way" if phenomenon.one_way else "both ways"
    place = [phenomenon.coordinate, phenomenon.extent, *([direction] if is_link else [])]
    facts = [[Span(phenomenon.label, setter.bold)], *([Span(fact, setter.plain)] for fact in place)]
    lines = setter.wrap(separated(facts, dot), left)
    if description:
        lines += setter.wrap([Span(description, setter.theme.lettering("italic", 8.6))], left)
    if phenomenon.anomaly:
        lines += labelled(setter, "Anomaly", [Span(phenomenon.anomaly, setter.plain)], left)
    lines += labelled(setter, "Danger", separated(_dangers(setter, phenomenon), dot), left)
    inside = [
        [setter.name(system), *setter.page_of(system, "\u00a0p.\u00a0")]
        for system in phenomenon.systems
    ]
    if inside:
        lines += labelled(setter, "Inside", separated(inside, dot), left)
    return lines


def _dangers(setter: Setter, phenomenon: PhenomenonView) -> list[list[Span]]:
    levels = {each.level: each.label.lower() for each in setter.view.reference.xrays}
    how_often = "each day" if phenomenon.ends is None else "each passage"
    damage = [Span("No hull damage", setter.plain)]
    if phenomenon.damage:
        damage = [Span(phenomenon.damage, setter.bold), Span(f" hull {how_often}", setter.plain)]
    xray = [Span("no X-rays", setter.plain)]
    if phenomenon.xray:
        meaning = Span(f", {levels[phenomenon.xray]}", setter.plain)
        xray = [Span(f"X-ray {phenomenon.xray}", setter.bold), meaning]
    return [damage, xray]
