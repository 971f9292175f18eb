"""Text in mixed faces, broken into lines."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from operator import attrgetter

from msgspec import Struct

from sheets.layout.fonts import Fonts
from sheets.layout.scene import Align, Box, Lettering, Link, Node, Text

_WORD = re.compile(r"[^ ]+ *| +")
_ROOM_FOR_A_PAGE_NUMBER = "000"
_SHARE_LEFT_OF_ANCHOR = {"left": 0.0, "centre": 0.5, "right": 1.0}
_LINK_ASCENT, _LINK_DESCENT = 0.85, 0.25  # in ems
_ALL_BUT_TEXT = attrgetter("lettering", "anchor", "paged")


class Span(Struct, frozen=True, gc=False):
    """Text in one lettering. It links to its anchor, whose page number follows it if `paged`."""

    text: str
    lettering: Lettering
    anchor: str = ""
    paged: bool = False


class Line(Struct, frozen=True, gc=False):
    x: float
    spans: Sequence[Span]
    align: Align = "left"


def unwrapped(spans: Sequence[Span], left: float, width: float, align: Align = "left") -> Line:
    return Line(left + width * _SHARE_LEFT_OF_ANCHOR[align], spans, align)


def wrap(
    fonts: Fonts, spans: Sequence[Span], left: float, width: float, align: Align = "left"
) -> list[Line]:
    """Break at spaces, and inside a word only when it is wider than a whole line."""
    if width_of(fonts, spans) <= max(0, width):
        return [unwrapped(spans, left, width, align)]
    return [unwrapped(line, left, width, align) for line in _lines(fonts, tuple(spans), width)]


@lru_cache(maxsize=1024)  # a sheet is tried in several settings, which share most paragraphs
def _lines(fonts: Fonts, spans: tuple[Span, ...], width: float) -> list[list[Span]]:
    lines: list[list[Span]] = [[]]
    used = 0.0
    # Merged as they will be drawn, so that the tracking where two of them meet is measured.
    for word in _words(_merged([span for span in spans if span.text or span.paged])):
        advance = width_of(fonts, word)
        for piece in _chopped(fonts, word, width) if advance > width else (word,):
            if piece is not word:
                advance = width_of(fonts, piece)
            # The space after a word may hang past the end of the line.
            overflows = used + advance > width and used + width_of(fonts, _trimmed(piece)) > width
            if overflows and lines[-1]:
                lines.append([])
                used = 0.0
            lines[-1] += piece
            used += advance + piece[-1].lettering.tracking
    return [_trimmed(_merged(line)) for line in lines]


def width_of(fonts: Fonts, spans: Iterable[Span]) -> float:
    width = 0.0
    for span in spans:
        text = span.text + _ROOM_FOR_A_PAGE_NUMBER if span.paged else span.text
        width += fonts.width(text, span.lettering)
    return width


def line_ends(fonts: Fonts, line: Line, pages: Mapping[str, int]) -> tuple[float, float]:
    """Where a line starts and stops, once its page numbers are filled in."""
    width = 0.0
    for span in line.spans:
        width += fonts.width(_printed(span, pages), span.lettering)
    left = line.x - width * _SHARE_LEFT_OF_ANCHOR[line.align]
    return left, left + width


def line_nodes(fonts: Fonts, line: Line, baseline: float, pages: Mapping[str, int]) -> list[Node]:
    nodes: list[Node] = []
    x = line.x if line.align == "left" else line_ends(fonts, line, pages)[0]
    for span in line.spans:
        text, lettering = _printed(span, pages), span.lettering
        if text:
            nodes.append(Text(x, baseline, text, lettering))
        if len(line.spans) == 1 and not span.anchor:  # most lines, and they needn't be measured
            break
        right = x + fonts.width(text, lettering)
        if text and span.anchor:
            top = baseline - _LINK_ASCENT * lettering.size
            bottom = baseline + _LINK_DESCENT * lettering.size
            nodes.append(Link(Box(x, top, right, bottom), span.anchor))
        x = right
    return nodes


def _printed(span: Span, pages: Mapping[str, int]) -> str:
    return span.text + str(pages[span.anchor]) if span.paged else span.text


def _words(spans: Sequence[Span]) -> Iterator[list[Span]]:
    """A word may be made of several spans, such as a bold name and the comma after it."""
    word: list[Span] = []
    for span in spans:
        if span.paged:
            word.append(span)
            continue
        for text in _WORD.findall(span.text):
            word.append(Span(text, span.lettering, span.anchor))
            if text[-1] == " ":
                yield word
                word = []
    if word:
        yield word


def _chopped(fonts: Fonts, word: list[Span], width: float) -> Iterator[list[Span]]:
    if width_of(fonts, _trimmed(word)) <= width:
        yield word
        return
    for span in word:
        for piece in [span.text] if span.paged else span.text:
            yield [Span(piece, span.lettering, span.anchor, span.paged)]


def _merged(spans: list[Span]) -> list[Span]:
    merged: list[Span] = []
    for (lettering, anchor, paged), alike in groupby(spans, key=_ALL_BUT_TEXT):
        if paged:
            merged += alike
        else:
            merged.append(Span("".join([span.text for span in alike]), lettering, anchor))
    return merged


def _trimmed(spans: list[Span]) -> list[Span]:
    last = spans[-1]
    if last.paged:
        return spans
    return [*spans[:-1], Span(last.text.rstrip(" "), last.lettering, last.anchor)]
