"""What is printed in a page's margins: the running head, the footer, and lines for notes."""

from sheets.layout import shapes
from sheets.layout.book.content import Row, Section
from sheets.layout.book.pagination.flow import Page
from sheets.layout.book.style.cascade import Styles
from sheets.layout.book.style.stylesheet.pages import (
    FOOTER_SHARES,
    HEADER_SHARES,
    LEAST_FOR_NOTES,
    MONO_RULING,
    RULED_PAGE_PITCH,
)
from sheets.layout.scene import Path, Tag, Text

_DOT, _DASH = "  ·  ", "  –  "
_MOST_NAMED = 3


class Margins:
    def __init__(self, styles: Styles, number: int) -> None:
        self._styles = styles
        self._number = number
        self._area = styles.paper.text_area(number)

    def running_head(self, page: Page) -> Tag:
        """The chapters on the page and, as in a dictionary, its entries or the first and last."""
        titles = []
        words: dict[int, list[str]] = {}
        for _, fragment in page:
            elements = [box.element for box in (*fragment.ancestors, fragment.box)]
            if isinstance(elements[0], Section):
                titles.append(elements[0].title)
            found = [each.guide_word for each in elements if isinstance(each, (Section, Row))]
            words.setdefault(id(elements[0]), []).extend(filter(None, found))
        # Each chapter has an order of its own, so only the first that has entries gives any.
        entries = list(dict.fromkeys(next(filter(None, words.values()), [])))
        is_few = len(entries) <= _MOST_NAMED
        return self._header(
            _DOT.join(dict.fromkeys(filter(None, titles))),
            _DOT.join(entries) if is_few else _DASH.join([entries[0], entries[-1]]),
        )

    def _header(self, chapters: str, guide_words: str = "") -> Tag:
        y, shares = self._styles.paper.header_baseline, HEADER_SHARES
        if not guide_words:
            return Tag("Artifact", [self._text(chapters, "label", y, 1, outer=True)])
        texts = [
            self._text(chapters, "label", y, shares["chapters"], outer=False),
            self._text(guide_words, "guide-words", y, shares["guide-words"], outer=True),
        ]
        return Tag("Artifact", texts)

    def notes(self, page: Page) -> Tag:
        """Lines to write on, where much of the page would be blank."""
        area = self._area
        used = max((y + fragment.height for y, fragment in page), default=0.0)
        if area.height - used < area.height * LEAST_FOR_NOTES:
            return Tag("Artifact", [])
        top = area.top + used + RULED_PAGE_PITCH
        title = Text(area.left, top, "NOTES", self._styles.letterings["label"])
        count = int((area.bottom - top) / RULED_PAGE_PITCH)
        heights = [top + RULED_PAGE_PITCH * (line + 1) for line in range(count)]
        paint = self._styles.hairline
        if not self._styles.theme.tints:  # solid black would be louder than the text
            paint = paint._replace(dash=MONO_RULING)
        lines = [Path(shapes.line((area.left, y), (area.right, y)), paint) for y in heights]
        return Tag("Artifact", [title, *lines])

    def footer(self, title: str, subtitle: str) -> Tag:
        y = self._styles.paper.footer_baseline
        shares = FOOTER_SHARES
        texts = [
            self._text(title + _DOT + subtitle, "footer", y, shares["title"], outer=False),
            self._text(str(self._number), "page-number", y, shares["page-number"], outer=True),
        ]
        return Tag("Artifact", texts)

    def _text(self, words: str, font: str, y: float, share: float, outer: bool) -> Text:
        """Only here is text ever cut short: the page itself has the whole name."""
        [span] = self._styles.spans(words, font)
        text, lettering = span.text, span.lettering
        while self._styles.theme.fonts.width(text, lettering) > self._area.width * share:
            text = text[:-2] + "…"
        is_right_hand_page = self._number % 2 == 1
        if outer == is_right_hand_page:
            return Text(self._area.right, y, text, lettering, "right")
        return Text(self._area.left, y, text, lettering)
