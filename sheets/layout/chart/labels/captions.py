"""The text of a label, measured, in each arrangement that it may take."""

import textwrap
from typing import Literal, NamedTuple

from sheets.layout import shapes
from sheets.layout.scene import Align, Box, Lettering, Node, Paint, Path, Text
from sheets.layout.theme import Theme
from sheets.model.fields import Known
from sheets.support.words import shortened
from sheets.view.types import PhenomenonView, SystemView

SIDE_THRESHOLD = 0.4  # how far off centre, from 0 to 1, a label counts as being to one side
_ASCENT, _DESCENT = 0.78, 0.24  # shares of the type's size
_UNDERLINE = 0.21
_CONDENSED_SIZE = 6.2
_WORD_GAP = 2.2
_LONGEST_LINE = 24  # letters
_LETTERS_IN_A_CODE = 12
_COMPANION_LETTERS = 6


class Run(NamedTuple):
    text: str
    lettering: Lettering
    width: float
    underlined: bool = False


CaptionLine = list[Run]


class Caption(NamedTuple):
    lines: list[CaptionLine]
    width: float
    height: float
    # A star's name and its code change places if that brings the name nearer to the star.
    code: Literal["after", "under", None] = None
    is_condensed: bool = False

    def facing(self, across: float, down: float) -> "Caption":
        """For a label that lies this way from its star, each from -1 to 1."""
        if self.code == "after" and across < -SIDE_THRESHOLD:
            return self._replace(lines=[self.lines[0][::-1]])
        if self.code == "under" and down < -SIDE_THRESHOLD:
            return self._replace(lines=[self.lines[-1], *self.lines[:-1]])
        return self

    def draw(self, box: Box, align: Align) -> list[Node]:
        nodes: list[Node] = []
        top = box.top
        for line in self.lines:
            size = max(run.lettering.size for run in line)
            spare = box.width - _width(line)
            x = box.left + {"left": 0, "centre": spare / 2, "right": spare}[align]
            y = top + size * _ASCENT
            for run in line:
                nodes.append(Text(x, y, run.text, run.lettering))
                if run.underlined:
                    under = y + size * _UNDERLINE
                    rule = shapes.line((x + 0.2, under), (x + run.width - 0.2, under))
                    nodes.append(Path(rule, Paint(None, run.lettering.colour, 0.4)))
                x += run.width + _WORD_GAP
            top += _height(line)
        return nodes


def _width(line: CaptionLine) -> float:
    return sum(run.width for run in line) + _WORD_GAP * (len(line) - 1)


def _height(line: CaptionLine) -> float:
    return max(run.lettering.size * (_ASCENT + _DESCENT) + 0.7 * run.underlined for run in line)


def caption(*lines: CaptionLine) -> Caption:
    filled = [line for line in lines if line]
    return Caption(filled, max(map(_width, filled)), sum(map(_height, filled)))


def run_of(theme: Theme, text: str, lettering: Lettering, underlined: bool = False) -> CaptionLine:
    return [Run(text, lettering, theme.fonts.width(text, lettering), underlined)] if text else []


def name_lettering(theme: Theme, settled: bool, known: Known) -> Lettering:
    colour = "page.accent" if known == "hidden" else "page.ink"
    return (
        theme.lettering("label", 7.4, colour, 0.2)
        if settled
        else theme.lettering("label", 7, colour)
    )


def name_lines(
    theme: Theme, name: str, known: Known, lettering: Lettering
) -> list[list[CaptionLine]]:
    """A name in as few lines as it may have, and then in more. Brackets mean hidden."""
    text = f"[{name}]" if known == "hidden" else name or "?"
    surveyed = known == "surveyed"
    return [
        [run_of(theme, line, lettering, surveyed) for line in variant]
        for variant in _line_breaks(text)
    ]


def _line_breaks(text: str) -> list[list[str]]:
    if len(text) <= _LONGEST_LINE and " " not in text:
        return [[text]]
    fewest = textwrap.wrap(text, _LONGEST_LINE)
    narrow = max(len(text) // (len(fewest) + 1) + 3, *map(len, text.split()))
    more = textwrap.wrap(text, min(narrow, _LONGEST_LINE))
    return [fewest] if more == fewest else [fewest, more]


def system_captions(
    system: SystemView, theme: Theme, stacked_only: bool, with_coordinate: bool
) -> list[Caption]:
    """The name with its class beside it or under it; and last, the same in smaller type."""
    name = system.name.upper() if system.settled else system.name
    usual = name_lettering(theme, system.settled, system.known)
    small = theme.lettering("label", 6, "page.muted")
    code = run_of(theme, _class_code(system, theme), small)
    subtitles = [run_of(theme, system.coordinate, small) + code] * with_coordinate + [code]
    captions = []
    for lettering in (usual, usual._replace(size=_CONDENSED_SIZE, tracking=0)):
        variants = name_lines(theme, name, system.known, lettering)
        arranged = [
            caption(*lines, under)._replace(code="under" if under else None)
            for under in subtitles
            for lines in variants
        ]
        if code and len(variants[0]) == 1:
            in_line = caption(variants[0][0] + code)._replace(code="after")
            arranged.insert(len(arranged) if stacked_only else 0, in_line)
        captions += [each._replace(is_condensed=lettering is not usual) for each in arranged]
    return captions


def _class_code(system: SystemView, theme: Theme) -> str:
    first, *companions = system.stars
    code = shortened(first.code, _LETTERS_IN_A_CODE) or first.letter
    letters = "".join(star.letter for star in companions)
    if theme.tints or not letters:
        return code
    return f"{code}+{shortened(letters, _COMPANION_LETTERS)}"


def phenomenon_captions(
    phenomenon: PhenomenonView, theme: Theme, size: float, note: str = ""
) -> list[Caption]:
    """The name over its kind or a note; and last, for want of room, the name alone."""
    colour = f"phenomenon.{phenomenon.symbol}"
    lettering = theme.lettering("italic", size, colour, (size - 7) * 0.2)
    variants = name_lines(theme, phenomenon.name, phenomenon.known, lettering)
    kind = shortened(phenomenon.label.upper(), _LONGEST_LINE)
    under = run_of(theme, note or kind, theme.lettering("label", 6, colour, 0 if note else 0.5))
    return [caption(*lines, below) for below in (under, []) for lines in variants]


def note_caption(theme: Theme, text: str, colour: str) -> Caption:
    lettering = theme.lettering("italic", 6, colour)
    return caption(*(run_of(theme, line, lettering) for line in textwrap.wrap(text, _LONGEST_LINE)))
