"""Who lives where: the political map, the powers and the ports."""

from sheets.layout.book.chapters.common import chapter, introduction, panel
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.figures import political_figure
from sheets.layout.book.chapters.guide.ports import port_cards
from sheets.layout.book.chapters.guide.powers import power_card
from sheets.layout.book.chapters.room import height_of
from sheets.layout.book.content import Columns, Element, Figure, Section, Stack
from sheets.layout.book.style.stylesheet.guide import PoliticalMap
from sheets.view.guild import guide_text

_MOST_BESIDE_THE_MAP = 5


def who_lives_where(context: Context) -> list[Section]:
    body = [*_map_and_powers(context), *port_cards(context)]
    return [chapter("Who lives where", "who-lives-where", body, "Flags and ports")] if body else []


def _map_and_powers(context: Context) -> list[Element]:
    view = context.view
    if not view.factions:
        return []
    opening = introduction(guide_text(view, "who_lives_where"))
    cards = [power_card(context, each) for each in view.factions]
    page = context.styles.paper.text_area(1).height
    if len(cards) <= _MOST_BESIDE_THE_MAP and not context.narrow:
        powers = Stack(cards, "powers-beside-map")
        height = max(height_of(context, powers), page * PoliticalMap.USUAL)
        if height <= page * PoliticalMap.TALLEST:
            return [opening, Columns([_map(context, height, ""), powers], "map-and-powers")]
    figure = _map(context, page * PoliticalMap.ALONE, "wide-political-map")
    return [opening, figure, *panel("The powers", [Section(cards)], level=2)]


def _map(context: Context, height: float, style: str) -> Figure:
    return political_figure(context, style=style, height_at=lambda _: height)
