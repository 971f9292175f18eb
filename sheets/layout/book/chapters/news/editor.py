"""Cutting text to length, and setting it in paragraphs that suit a narrow column."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from sheets.layout.book.content import Columns, Element, Heading, Inline, Paragraph, Run, Stack
from sheets.support.words import counted, one_line, shortened
from sheets.view.clauses import sentences, whole_clauses
from sheets.view.entries.phrases import Entry, Fact, plain

T = TypeVar("T")

_PARAGRAPH_LETTERS = 340
_UNBROKEN_LETTERS = 20
_NAME_LETTERS = 60
_ABOUT_LETTERS = 160
_NEEDS_NO_LABEL = ("Manner", "Notes", "Offer")


@dataclass
class Editor:
    """Keeps copy to a length, and remembers what that cost."""

    letters: int  # of any one text
    most: int  # items in a department
    is_brief: bool = False  # an item has only its first fact
    left_out: list[str] = field(default_factory=list)
    has_cut: bool = False

    def choose(self, things: Sequence[T], noun: str, plural: str = "", share: int = 1) -> list[T]:
        """The first of them. Small items have a larger `share`."""
        chosen = list(things[: self.most * share])
        if len(chosen) < len(things):
            self.left_out.append(counted(len(things) - len(chosen), noun, plural))
        return chosen

    def cut(self, text: str) -> str:
        if len(text) <= self.letters:
            return text
        self.has_cut = True
        return whole_clauses(text, self.letters)

    def essentials(self, things: Sequence[T]) -> Sequence[T]:
        self.has_cut |= self.is_brief and len(things) > 1
        return things[:1] if self.is_brief else things

    def paragraphs(self, text: str, label: str = "", style: str = "") -> list[Element]:
        """The label is run in to the first."""
        lines: list[list[Inline]] = [[each] for each in _short_paragraphs(self.cut(text))]
        if lines and label:
            lines[0].insert(0, Run(f"{label}\u00a0\u00a0", "run-in"))
        return [Paragraph(line, style) for line in lines]

    def facts(self, facts: Sequence[Fact], style: str = "") -> list[Element]:
        paragraphs = []
        for fact in self.essentials(facts):
            label = "" if fact.label in _NEEDS_NO_LABEL else fact.label
            paragraphs += self.paragraphs(plain(fact.phrase), label, style)
        return paragraphs

    def item(self, entry: Entry, picture: Element | None = None) -> list[Element]:
        head = headed(entry.name, [plain(each) for each in entry.about], picture)
        return under(head, self.facts(entry.facts))


def headed(name: str, about: Sequence[str], picture: Element | None = None) -> Element:
    words: list[Element] = [Heading(3, shortened(name, _NAME_LETTERS), "news-name")]
    words += about_line(about)
    if not picture:
        return Stack(words)
    return Columns([picture, Stack(words, "news-beside-picture")], "news-pictured")


def about_line(about: Sequence[str]) -> list[Element]:
    phrases = [
        each.replace(" ", "\u00a0") if len(each) <= _UNBROKEN_LETTERS else each for each in about
    ]
    line = shortened("\u00a0· ".join(filter(None, phrases)), _ABOUT_LETTERS)
    return [Paragraph(line, "about")] if line else []


def under(head: Element, text: Sequence[Element]) -> list[Element]:
    """The head is one block with the first paragraph, so that it can't end a column."""
    return [Stack([head, *text[:1]]), *text[1:]]


def _short_paragraphs(text: str) -> Iterator[str]:
    for line in filter(None, map(one_line, text.splitlines())):
        paragraph, *others = sentences(line)
        for sentence in others:
            if len(paragraph) + len(sentence) < _PARAGRAPH_LETTERS:
                paragraph += " " + sentence
            else:
                yield paragraph
                paragraph = sentence
        yield paragraph
