"""A book's pages, two to a side, in the order that folds into a booklet."""

from collections.abc import Iterator

from sheets.layout import shapes
from sheets.layout.book.binding import Book
from sheets.layout.scene import BLEED, MM, Box, Group, Scene
from sheets.support.progress import tracked

PAGES_TO_A_SHEET = 4


def fold_order(pages: int) -> list[tuple[int, int]]:
    """The left and right page of each side, from the front of the outermost sheet inward."""
    sides = []
    for low in range(1, pages // 2 + 1):
        high = pages + 1 - low
        sides.append((high, low) if low % 2 else (low, high))
    return sides


def imposed(book: Book) -> Iterator[Scene]:
    width, height = book.paper.width, book.paper.height
    sheet_width = book.paper.unfolded_width * MM
    fold = sheet_width / 2
    page = Box(0, 0, width, height).grown(BLEED + fold - width)
    # A page may bleed off the sheet, but not across the fold.
    left_clip = shapes.rectangle(page._replace(right=width))
    right_clip = shapes.rectangle(page._replace(left=0))
    for left, right in tracked(fold_order(len(book)), "Folding"):
        halves = [
            Group(book.page(left).nodes, x=fold - width, clip=left_clip),
            Group(book.page(right).nodes, x=fold, clip=right_clip),
        ]
        yield Scene(sheet_width, height, halves)
