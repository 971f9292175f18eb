"""A surveyed system: across two columns of the front page, or down one."""

from sheets.layout.book.chapters.common import bold
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.figures import (
    diagram_figure,
    port_figure,
    world_figure,
)
from sheets.layout.book.chapters.news.columns import Item, banner
from sheets.layout.book.chapters.news.editor import Editor, about_line, headed, under
from sheets.layout.book.content import Column, Columns, Element, Figure, Heading, Row, Stack, Table
from sheets.layout.scene import Box, Node
from sheets.layout.stars import extent, star_symbol
from sheets.support.words import capitalised, shortened, uncapitalised
from sheets.view.entries import port
from sheets.view.entries.phrases import Fact, facts_of, plain
from sheets.view.news_sheet.lead import best_world
from sheets.view.pilotage import inhabitants, port_remarks
from sheets.view.types import GoodView, SystemView

_MOST_GOODS = 10
_SUN_SHARE = 0.8  # of its frame
_GOOD_LETTERS = 28
_NAME_LETTERS = 32
_TRADE = ("Services", "Fuel", "Port", "Trade")


def feature(context: Context, editor: Editor, system: SystemView, title: str) -> Element:
    """Its facts go beside its market or, if it has none, beside its portrait."""
    words = [
        Heading(3, shortened(system.name, _NAME_LETTERS), "news-feature-name"),
        *about_line(_about(system)),
        *editor.paragraphs(_opening(system), style="news-feature-aloud"),
    ]
    facts = Stack(editor.facts(_facts(context, system), "news-feature-fact"))
    foot = []
    if system.goods:
        prices = Stack([market(system)], "news-feature-market")
        foot.append(Columns([facts, prices], "news-feature-foot"))
    else:
        words.append(Stack([facts], "news-feature-foot"))
    top = [_picture(context, system, "news-feature-portrait"), Stack(words, "news-beside-picture")]
    return Stack([banner(title), Columns(top, "news-feature-top"), *foot], "news-feature")


def return_feature(context: Context, editor: Editor, system: SystemView, title: str) -> Element:
    """The players have read all about this port, and need only what things cost there."""
    head = headed(system.name, _about(system), _picture(context, system, "news-portrait"))
    trade = {label: text for label, text in _of_port(system).items() if label in _TRADE}
    facts = editor.facts(facts_of(context.view, trade), "news-feature-fact")
    sides = [Stack([head, *facts])]
    sides += [Stack([market(system)], "news-feature-market")] if system.goods else []
    return Stack([banner(title), Columns(sides, "news-feature-top")], "news-feature")


def survey(context: Context, editor: Editor, system: SystemView) -> Item:
    head = headed(system.name, _about(system), _picture(context, system, "news-portrait"))
    aloud = editor.paragraphs(_opening(system), style="news-aloud")
    if editor.is_brief:
        editor.has_cut = True
        return under(head, aloud)
    prices = [Stack([market(system)], "news-market")] if system.goods else []
    return under(head, [*aloud, *editor.facts(_facts(context, system)), *prices])


def orbits(context: Context, system: SystemView) -> Element:
    heading = banner(f"The worlds of {shortened(system.name, _NAME_LETTERS)}", system.coordinate)
    return Stack([heading, diagram_figure(context, system)], "news-orbits")


def market(system: SystemView) -> Table:
    def price(good: GoodView, side: str) -> list[str]:
        return [f"{good.price:,}"] if good.side == side else []

    # A line that says "and 1 more" takes as much room as that one would.
    goods = system.goods if len(system.goods) == _MOST_GOODS + 1 else system.goods[:_MOST_GOODS]
    rows = [
        Row([_good_name(good), *([*map(bold, price(good, side))] for side in ("sells", "buys"))])
        for good in goods
    ]
    if more := len(system.goods) - len(rows):
        rows.append(Row([f"and {more} more", "", ""]))
    sides = Column("Sells", "news-figures"), Column("Buys", "news-figures")
    return Table([Column("Credits a ton"), *sides], rows, "news-table")


def _sun_figure(context: Context, system: SystemView, style: str) -> Figure:
    """Its chief star, far larger than on the map."""
    star = system.stars[0]

    def draw(box: Box) -> list[Node]:
        radius = box.width * _SUN_SHARE / 2 / extent(star, 1)
        return star_symbol(context.theme, star, *box.centre, radius)

    return Figure(draw, f"The star of {system.name}: {star.description}.", style)


def _good_name(good: GoodView) -> str:
    return shortened(capitalised(good.name), _GOOD_LETTERS)


def _about(system: SystemView) -> list[str]:
    return [system.coordinate, *map(plain, port.standing(system))]


def _picture(context: Context, system: SystemView, style: str) -> Element:
    if system.is_port:
        return port_figure(context, system, style)
    if world := best_world(context.view, system):
        return world_figure(context, system, world, style)
    return _sun_figure(context, system, style)


def _facts(context: Context, system: SystemView) -> list[Fact]:
    texts = _of_port(system) if system.is_port else _of_wild(context, system)
    return facts_of(context.view, texts | {"Notes": system.notes})


def _of_port(system: SystemView) -> dict[str, str]:
    texts = {"Law": system.law, "Services": system.services, "Fuel": system.fuel}
    texts = {"": inhabitants(system)} | (texts if any(texts.values()) else port_remarks(system))
    return {label: text for label, text in texts.items() if text != _opening(system)}


def _of_wild(context: Context, system: SystemView) -> dict[str, str]:
    star = [
        system.stars[0].description,
        f"{system.weather.stability}% stable" if system.weather else "",
        f"X-ray\u00a0{system.xray}" if system.xray else "",
    ]
    world = best_world(context.view, system)
    outposts = [f"{body.name}. {body.outpost}" for body in system.bodies if body.outpost]
    return {
        "": " ".join(system.remarks),
        "Outposts" if len(outposts) > 1 else "Outpost": "\n".join(outposts),
        "Pictured": f"{world.name} ({uncapitalised(world.label)}). {world.survey}" if world else "",
        "Star": "; ".join(filter(None, star)) + ".",
    }


def _opening(system: SystemView) -> str:
    return system.arrival or system.summary
