"""The style sheet as it applies to one theme and one size of paper."""

from msgspec.structs import replace

from sheets.layout.book.content import PageRef, RichText
from sheets.layout.book.paper import Paper
from sheets.layout.book.style.properties import Stroke, Style, TextStyle
from sheets.layout.book.style.stylesheet.atlas import ATLAS
from sheets.layout.book.style.stylesheet.cards import CARDS
from sheets.layout.book.style.stylesheet.common import COMMON, HAIRLINE, MONO_HAIRLINE
from sheets.layout.book.style.stylesheet.display import display_styles
from sheets.layout.book.style.stylesheet.front import FRONT
from sheets.layout.book.style.stylesheet.guide import GUIDE
from sheets.layout.book.style.stylesheet.news import NEWS
from sheets.layout.book.style.stylesheet.own_pages import OWN_PAGES
from sheets.layout.book.style.stylesheet.reference import REFERENCE
from sheets.layout.book.style.stylesheet.systems import SYSTEMS
from sheets.layout.book.style.stylesheet.tables import TABLES
from sheets.layout.scene import Lettering, Paint
from sheets.layout.text import Span, width_of
from sheets.layout.theme import Theme

STYLE_SETS = (COMMON, FRONT, SYSTEMS, TABLES, ATLAS, GUIDE, OWN_PAGES, REFERENCE, CARDS, NEWS)


class Styles:
    def __init__(self, theme: Theme, paper: Paper) -> None:
        self.theme = theme
        self.paper = paper
        self.hairline = self.paint(HAIRLINE if theme.tints else MONO_HAIRLINE)
        fonts, self._blocks = display_styles(paper.narrow)
        for each in STYLE_SETS:
            fonts |= each.text
            self._blocks |= each.blocks
            self._blocks |= each.narrow if paper.narrow else {}
            self._blocks |= {} if theme.tints else each.mono
        self.letterings = {name: self.lettering(font) for name, font in fonts.items()}
        self._uppercase = {name for name, font in fonts.items() if font.uppercase}
        self._computed: dict[tuple[str | Style | None, Style], Style] = {}

    def computed(self, style: str | Style | None, parent: Style) -> Style:
        """A style, or the one of that name, with all that it inherits filled in."""
        computed = self._computed.get((style, parent))
        if computed is None:
            own = style if isinstance(style, Style) else self._blocks[style or ""]
            computed = self._computed[style, parent] = replace(
                own,
                font=own.font or parent.font,
                leading=own.leading or parent.leading,
                align=own.align or parent.align,
            )
        return computed

    def spans(self, text: RichText, font: str) -> list[Span]:
        """`font` is the text style for runs that name none."""
        spans = []
        for run in (text,) if isinstance(text, str) else text:
            if isinstance(run, str):
                words = run.upper() if font in self._uppercase else run
                spans.append(Span(words, self.letterings[font]))
                continue
            name = run.style or font
            words = run.text.upper() if name in self._uppercase else run.text
            lettering = self.letterings[name]
            if run.colour:
                lettering = lettering._replace(colour=self.theme[run.colour])
            if run.is_bold:
                lettering = lettering._replace(face="bold")
            spans.append(Span(words, lettering, run.link, isinstance(run, PageRef)))
        return spans

    def text_width(self, text: RichText, font: str) -> float:
        return width_of(self.theme.fonts, self.spans(text, font))

    def lettering(self, font: TextStyle) -> Lettering:
        return self.theme.lettering(font.face, font.size, font.colour, font.tracking)

    def paint(self, stroke: Stroke, fill: str = "") -> Paint:
        theme = self.theme
        return Paint(theme[fill] if fill else None, theme[stroke.colour], stroke.width, stroke.dash)
