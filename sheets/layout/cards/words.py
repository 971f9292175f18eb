"""A card's words, as elements for the books' typesetter."""

from collections.abc import Sequence

from sheets.layout.book.chapters.common import secret_label, typed_runs
from sheets.layout.book.content import Aside, DefinitionList, Element, Heading, Paragraph
from sheets.layout.book.style.cascade import Styles
from sheets.layout.book.style.stylesheet.cards import NAME_SIZES
from sheets.layout.text import wrap
from sheets.view.entries.phrases import Fact, plain


def name_heading(styles: Styles, name: str, width: float) -> Heading:
    """As large as suits its length."""
    for size, most_lines in NAME_SIZES:
        style = f"card-name-{size}"
        if len(wrap(styles.theme.fonts, styles.spans(name, style), 0, width)) <= most_lines:
            break
    return Heading(1, name, style)


def about_line(text: str) -> list[Element]:
    return [Paragraph(text, "card-about")] if text else []


def fact_elements(facts: Sequence[Fact]) -> list[Element]:
    """The opening words, a table of facts, and then the secrets in a box of their own."""
    elements: list[Element] = []
    rows, secrets = [], []
    for fact in facts:
        text = plain(fact.phrase)
        if fact.secret:
            secrets.append(typed_runs([secret_label(fact.label), "  ", text], "card-secret"))
        elif fact.label:
            rows.append((fact.label, typed_runs([text])))
        else:
            elements.append(typed_runs([text], "card-opening"))
    if rows:
        elements.append(DefinitionList(rows, "card-facts"))
    if secrets:
        elements.append(Aside(secrets, "card-secrets"))
    return elements
