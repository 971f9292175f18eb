"""Where on the page each thing is, and the index by which its search box finds them."""

from collections.abc import Iterator, Sequence

import msgspec
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup
from msgspec.structs import replace

from sheets.model.tree import part_id
from sheets.support.words import slug
from sheets.view.search import Findable
from sheets.view.types import SectorView

ROUTES = "routes"  # the anchor of their sheet


def part_anchor(sheet: str, name: str) -> str:
    """Such as `system-0405/meridian`, which holds however much else is revealed."""
    return f"{sheet}/{slug(name)}"


def page_index(view: SectorView, index: Sequence[Findable]) -> Markup:
    """As JSON, escaped to stand between quotes in a script."""
    entries = msgspec.json.encode(list(_on_the_page(view, index))).decode()
    return htmlsafe_json_dumps(entries)[1:-1]


def _on_the_page(view: SectorView, index: Sequence[Findable]) -> Iterator[Findable]:
    """Without their texts, which the page would then hold twice."""
    anchors = {each.id: each.key for each in view.everything}
    for number, chapter in enumerate(view.chapters, 1):
        anchors[part_id("", "chapter", number)] = chapter.key
    sheets = {each.id: each.key for each in view.systems}
    sheets |= {each.id: ROUTES for each in view.routes}
    for each in index:
        sheet = sheets.get(each.target) or sheets.get(each.target.partition("/")[0])
        anchor = anchors.get(each.target) or (sheet and part_anchor(sheet, each.name))
        if anchor and each.name:
            yield replace(each, target=anchor, text="")
