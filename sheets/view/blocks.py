"""What a chapter in Markdown says, for the books and the blog to set in their own ways."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from sheets.support.pictures import Picture

Alignment = Literal["left", "centre", "right"]


@dataclass(frozen=True, slots=True)
class Span:
    """Words in one style. A hard break is a span of its own, whose text is a line feed."""

    text: str
    bold: bool = False
    italic: bool = False
    code: bool = False
    url: str = ""  # on the web, or for mail
    anchor: str = ""  # the key of what they mention


Spans = Sequence[Span]


@dataclass(frozen=True, slots=True)
class Text:
    spans: Spans


@dataclass(frozen=True, slots=True)
class Subheading:
    depth: int  # from 1, and never more than one deeper than the last
    spans: Spans


@dataclass(frozen=True, slots=True)
class ListBlock:
    items: Sequence[Sequence["Block"]]
    start: int | None  # the first number, if it is numbered


@dataclass(frozen=True, slots=True)
class Quotation:
    blocks: Sequence["Block"]


@dataclass(frozen=True, slots=True)
class Code:
    text: str


@dataclass(frozen=True, slots=True)
class Divider:
    pass


@dataclass(frozen=True, slots=True)
class TableBlock:
    alignments: Sequence[Alignment]
    rows: Sequence[Sequence[Sequence["Text | Illustration"]]]  # the first is the header


@dataclass(slots=True, eq=False)
class Illustration:
    alt: str
    caption: str
    picture: Picture | None = None  # until all the files have been read


Block = Text | Subheading | ListBlock | Quotation | Code | Divider | TableBlock | Illustration


class Naming(NamedTuple):
    """What mentions print as for one audience, by the ids that are typed."""

    names: Mapping[str, str]
    missing: Callable[[str], str]
    anchors: Mapping[str, str]


def words_in(spans: Spans) -> str:
    return "".join(span.text for span in spans)
