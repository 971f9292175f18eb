"""The text of a label, measured, in each arrangement that it may take."""

import textwrap
from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from sheets.layout import shapes
from sheets.layout.chart.danger import burst_shapes
from sheets.layout.chart.lines.routes import is_secret
from sheets.layout.chart.markers import Marker
from sheets.layout.chart.ports import size_of
from sheets.layout.chart.profiles.names import profile_name, seat_colour
from sheets.layout.emblems import faction_colour
from sheets.layout.scene import Align, Box, Colour, Lettering, Node, Paint, Path, Symbol, Text
from sheets.layout.stars import Shapes
from sheets.layout.theme import Theme
from sheets.model.fields import Known
from sheets.support.memory import remembered
from sheets.support.words import shortened
from sheets.view.profiles import is_seat
from sheets.view.types import LabelView, PhenomenonView, RouteView, SystemView
from sheets.view.wording import bracketed

SIDE_THRESHOLD = 0.4  # how far off centre, from 0 to 1, a label counts as being to one side
_ASCENT, _DESCENT = 0.78, 0.24  # shares of the type's size
_UNDERLINE = 0.21
STAR_NAME_SIZE = 6.6
_CAPITAL_NAME_SIZE = 8.3  # at least
SMALLEST_SIZE = 6.0
_ROUTE_NAME_SIZE = 6.8
_CONDENSED = 0.86
_OWN_SIZES = (9.0, 7.0)
_PLATE_MARGIN = 2.0, 1.0  # beside the words, and above and below them
_BURST = 2.9
_WORD_GAP = 2.2
_LONGEST_LINE, _LONGEST_NAME = 24, 40  # letters
_LETTERS_IN_A_CODE = 12
_COMPANION_LETTERS = 6


class Run(NamedTuple):
    text: str
    lettering: Lettering
    width: float
    underlined: bool = False
    plate: Colour | None = None  # behind the text
    sign: Shapes = ()  # in place of any text


CaptionLine = list[Run]


class Caption(NamedTuple):
    lines: list[CaptionLine]
    width: float
    height: float
    # A star's name and its code change places if that brings the name nearer to the star.
    code: Literal["after", "under", None] = None
    is_condensed: bool = False

    @property
    def likeness(self) -> Hashable:
        return *map(tuple, self.lines), self.code, self.is_condensed

    @property
    def colour(self) -> Colour:
        """Of its plate, or else of its first word."""
        plates = (run.plate for line in self.lines for run in line if run.plate)
        return next(plates, self.lines[0][0].lettering.colour)

    def facing(self, across: float, down: float) -> "Caption":
        """For a label that lies this way from its star, each from -1 to 1."""
        lines, width, height, code, is_condensed = self
        if code == "after" and across < -SIDE_THRESHOLD:
            return Caption([lines[0][::-1]], width, height, code, is_condensed)
        if code == "under" and down < -SIDE_THRESHOLD:
            return Caption([lines[-1], *lines[:-1]], width, height, code, is_condensed)
        return self

    def draw(self, box: Box, align: Align) -> list[Node]:
        nodes: list[Node] = []
        top = box.top
        for line in self.lines:
            spare = box.width - _width(line)
            x = box.left + {"left": 0, "centre": spare / 2, "right": spare}[align]
            y = top + max(map(_ascent, line))
            for run in line:
                nodes += _draw_run(run, x, y)
                x += run.width + _WORD_GAP
            top += _height(line)
        return nodes


def _draw_run(run: Run, left: float, baseline: float) -> list[Node]:
    size, right = run.lettering.size, left + run.width
    if run.sign:
        return [Symbol((left + right) / 2, baseline - size * _ASCENT * 0.45, run.sign)]
    nodes: list[Node] = []
    if run.plate:
        plate = Box(left, baseline - _ascent(run), right, baseline + _descent(run))
        nodes.append(Path(shapes.rectangle(plate), Paint(run.plate)))
        left, right = left + _PLATE_MARGIN[0], right - _PLATE_MARGIN[0]
    nodes.append(Text(left, baseline, run.text, run.lettering))
    if run.underlined:
        under = baseline + size * _UNDERLINE
        rule = shapes.line((left + 0.2, under), (right - 0.2, under))
        nodes.append(Path(rule, Paint(None, run.lettering.colour, 0.4)))
    return nodes


def _width(line: CaptionLine) -> float:
    return sum(run.width for run in line) + _WORD_GAP * (len(line) - 1)


def _height(line: CaptionLine) -> float:
    return max(map(_ascent, line)) + max(map(_descent, line))


def _ascent(run: Run) -> float:
    return run.lettering.size * _ASCENT + _PLATE_MARGIN[1] * bool(run.plate)


def _descent(run: Run) -> float:
    return run.lettering.size * _DESCENT + 0.7 * run.underlined + 0.4 * bool(run.plate)


def caption(*lines: CaptionLine) -> Caption:
    filled = [line for line in lines if line]
    return Caption(filled, max(map(_width, filled)), sum(map(_height, filled)))


def run_of(theme: Theme, text: str, lettering: Lettering, underlined: bool = False) -> CaptionLine:
    return [Run(text, lettering, theme.fonts.width(text, lettering), underlined)] if text else []


def on_a_plate(line: CaptionLine, colour: Colour, theme: Theme) -> CaptionLine:
    return [
        run._replace(
            lettering=run.lettering._replace(colour=theme.paper),
            width=run.width + 2 * _PLATE_MARGIN[0],
            plate=colour,
        )
        for run in line
    ]


def damage_line(theme: Theme, text: str) -> CaptionLine:
    lettering = theme.lettering("bold", SMALLEST_SIZE, "travel.red")
    burst = Run("", lettering, 2 * _BURST - 1, sign=burst_shapes(theme, _BURST))
    return [burst, *run_of(theme, shortened(text, _LETTERS_IN_A_CODE), lettering)]


def name_lettering(theme: Theme, known: Known, port_size: float | None = None) -> Lettering:
    """A port's name is bold, and as large as it is given. Any other star's stands back."""
    colour = "page.accent" if known == "hidden" else "page.ink" if port_size else "page.muted"
    if port_size:
        return theme.lettering("bold", port_size, colour, 0.1)
    return theme.lettering("label", STAR_NAME_SIZE, colour)


class _SystemName(NamedTuple):
    text: str
    known: Known
    plate: Colour | None
    is_bold: bool
    is_profile: bool = False  # it is on one line, and has any brackets already

    def lines(self, theme: Theme, size: float) -> list[list[CaptionLine]]:
        lettering = name_lettering(theme, self.known, size if self.is_bold else None)
        if self.is_profile:
            variants = [[run_of(theme, self.text, lettering)]]
        else:
            variants = name_lines(theme, self.text, self.known, lettering._replace(size=size))
        if not self.plate:
            return variants
        return [[on_a_plate(line, self.plate, theme) for line in lines] for lines in variants]


def _name_of(marker: Marker, theme: Theme) -> _SystemName:
    """A port's name is in capitals, and a capital's is on a plate of its faction's colour."""
    system = marker.system
    if marker.is_profile:
        plate = seat_colour(system, theme) if is_seat(system) else None
        text = profile_name(system, _LONGEST_LINE)
        return _SystemName(text, system.known, plate, is_bold=True, is_profile=True)
    text = shortened(system.name.upper() if system.is_port else system.name, _LONGEST_NAME)
    plate = faction_colour(system.faction, theme) if marker.is_capital and system.faction else None
    return _SystemName(text, system.known, plate, is_bold=system.is_port)


def system_name_lines(marker: Marker, theme: Theme, size: float) -> list[list[CaptionLine]]:
    return _name_of(marker, theme).lines(theme, size)


def name_lines(
    theme: Theme, name: str, known: Known, lettering: Lettering
) -> list[list[CaptionLine]]:
    """A name in as few lines as it may have, and then in more."""
    surveyed = known == "surveyed"
    return [
        [run_of(theme, line, lettering, surveyed) for line in variant]
        for variant in _line_breaks(bracketed(name, known))
    ]


@lru_cache(maxsize=2048)  # a name is set on several maps, at several sizes
def _line_breaks(text: str) -> list[list[str]]:
    if len(text) <= _LONGEST_LINE and " " not in text:
        return [[text]]
    fewest = textwrap.wrap(text, _LONGEST_LINE)
    narrow = max(len(text) // (len(fewest) + 1) + 3, *map(len, text.split()))
    more = textwrap.wrap(text, min(narrow, _LONGEST_LINE))
    return [fewest] if more == fewest else [fewest, more]


def system_captions(
    marker: Marker, theme: Theme, stacked_only: bool, with_coordinate: bool
) -> list[Caption]:
    """The name with its class beside it or under it; and last, the same in smaller type."""
    system = marker.system
    usual = size_of(system).name_size if system.is_port else STAR_NAME_SIZE
    usual = max(usual, _CAPITAL_NAME_SIZE) if marker.is_capital else usual
    usual = STAR_NAME_SIZE if marker.is_profile else usual
    code = system.starport if marker.is_profile else _class_code(system, theme)
    coordinate = system.coordinate if with_coordinate else ""
    return _arranged(_name_of(marker, theme), usual, code, coordinate, stacked_only, theme)


@remembered
def _arranged(
    name: _SystemName, usual: float, code: str, coordinate: str, stacked_only: bool, theme: Theme
) -> list[Caption]:
    small = theme.lettering("label", 6, "page.muted")
    coded = run_of(theme, code, small)
    subtitles = [run_of(theme, coordinate, small) + coded, coded] if coordinate else [coded]
    captions = []
    for size in (usual, max(SMALLEST_SIZE, round(usual * _CONDENSED, 1))):
        variants = name.lines(theme, size)
        arranged = [
            caption(*lines, under)._replace(code="under" if under else None)
            for under in subtitles
            for lines in variants
        ]
        if coded and len(variants[0]) == 1:
            in_line = caption(variants[0][0] + coded)._replace(code="after")
            arranged.insert(len(arranged) if stacked_only else 0, in_line)
        captions += [each._replace(is_condensed=size != usual) for each in arranged]
    return captions


def _class_code(system: SystemView, theme: Theme) -> str:
    first, *companions = system.stars
    code = shortened(first.code, _LETTERS_IN_A_CODE) or first.letter
    letters = "".join(star.letter for star in companions)
    if theme.tints or not letters:
        return code
    return f"{code}+{shortened(letters, _COMPANION_LETTERS)}"


def phenomenon_captions(
    phenomenon: PhenomenonView,
    theme: Theme,
    size: float,
    note: str = "",
    is_hidden: bool = False,
    is_brief: bool = False,
) -> list[Caption]:
    """The name over its kind or a note; and last, the name with only its damage, if any."""
    colour = f"phenomenon.{phenomenon.symbol}"
    lettering = theme.lettering("italic", size, colour, (size - 7) * 0.2)
    known = "hidden" if is_hidden else phenomenon.known
    variants = name_lines(theme, phenomenon.name, known, lettering)
    kind = shortened(phenomenon.label.upper(), _LONGEST_LINE)
    under = run_of(theme, note or kind, theme.lettering("label", 6, colour, 0 if note else 0.5))
    belows = [[under], []]
    if phenomenon.damage and not phenomenon.ends:
        damage = damage_line(theme, phenomenon.damage)
        belows = [[under + damage], [under, damage], [damage]]
    if is_brief:
        belows = belows[-1:]
    return [caption(*lines, *below) for below in belows for lines in variants]


def own_captions(labels: Sequence[LabelView], theme: Theme) -> list[Caption]:
    """The user's words as they were typed, one under another. Long ones are never large."""
    is_short = all(len(label.text) <= _LONGEST_LINE for label in labels)
    captions = []
    for size in _OWN_SIZES if is_short else _OWN_SIZES[1:]:
        variants = [_own_lines(label, theme, size) for label in labels]
        for widest_or_narrowest in (0, -1):
            lines = (line for each in variants for line in each[widest_or_narrowest])
            captions.append(caption(*lines))
    return captions


def _own_lines(label: LabelView, theme: Theme, size: float) -> list[list[CaptionLine]]:
    is_hidden = label.known == "hidden"
    colour = "page.accent" if is_hidden else "page.link"
    lettering = theme.lettering("text", size, colour, size / 12)
    return name_lines(theme, label.text, "hidden" if is_hidden else "charted", lettering)


def day_caption(theme: Theme, day: int, held_back: bool) -> Caption:
    text = bracketed(f"day {day:,}", "hidden" if held_back else "charted")
    return caption(run_of(theme, text, theme.lettering("bold-italic", 6.4, "map.party")))


def route_captions(route: RouteView, theme: Theme) -> list[Caption]:
    """Its name on one line, and then on more."""
    known: Known = "hidden" if is_secret(route) else "charted"
    colour = "page.accent" if is_secret(route) else "page.muted"
    lettering = theme.lettering("italic", _ROUTE_NAME_SIZE, colour, 0.3)
    name = shortened(route.name, _LONGEST_NAME)
    whole = [run_of(theme, bracketed(name, known), lettering)]
    broken = [lines for lines in name_lines(theme, name, known, lettering) if len(lines) > 1]
    return [caption(*lines) for lines in (whole, *broken)]


def note_caption(theme: Theme, text: str, colour: str) -> Caption:
    lettering = theme.lettering("italic", 6, colour)
    return caption(*(run_of(theme, line, lettering) for line in textwrap.wrap(text, _LONGEST_LINE)))
