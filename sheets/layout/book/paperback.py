"""A perfect-bound paperback, to the figures in Lulu's Book Creation Guide."""

from collections.abc import Callable

from sheets.layout.book.binding import Book
from sheets.layout.book.paper import Paper
from sheets.layout.scene import BLEED, MM

FEWEST_PAGES, MOST_PAGES = 32, 800
TRIM_NAMES = {"a4": "A4", "letter": "US Letter", "a5": "A5", "half-letter": "Digest"}

_INCH = 25.4  # millimetres. The other lengths are in inches, as Lulu gives them.
_SAFETY_MARGIN = 0.5
# The most pages for each inner margin. The guide's table allows 0.5 and 0.625 in a thin book, but
# the guide also asks for a gutter of at least 0.2, which is added here to the safety margin.
_INNER_MARGINS = ((150, 0.7), (398, 1.0), (600, 1.125), (MOST_PAGES, 1.25))
_PAGES_TO_AN_INCH, _SPINE_ALLOWANCE = 444, 0.06
_PIXELS_TO_AN_INCH = 300


def interior(bind: Callable[[Paper], Book], paper: Paper) -> Book | None:
    """A thick book needs a wider gutter, which makes it thicker still. None if it is too thick."""
    pages = 0
    for most, inner in _INNER_MARGINS:
        if pages <= most:
            book = bind(paper.bound(_SAFETY_MARGIN * _INCH, inner * _INCH))
            pages = len(book)
            if pages <= most:
                book.pad_to_multiple_of(FEWEST_PAGES if pages < FEWEST_PAGES else 2)
                return book
    return None


def spine_width(pages: int) -> float:
    """In points."""
    return (pages / _PAGES_TO_AN_INCH + _SPINE_ALLOWANCE) * _INCH * MM


def cover_pixels(paper: Paper) -> tuple[int, int]:
    """The least that a picture needs to fill the front and its bleed."""
    to_a_point = _PIXELS_TO_AN_INCH / (_INCH * MM)
    width, height = (round((side + 2 * BLEED) * to_a_point) for side in (paper.width, paper.height))
    return width, height
