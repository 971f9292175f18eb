"""From the setting's parts to the variables of a template."""

from collections.abc import Sequence

from markupsafe import Markup

from sheets.documents.blog.anchors import part_anchor
from sheets.documents.blog.pictures import Pictures
from sheets.documents.blog.scope import Scope
from sheets.documents.blog.variables import Entry, Fact, Part, Words
from sheets.view.entries import parts, phrases
from sheets.view.types import FactionView, PersonView, Phrase, Ref


def parts_of(source: Sequence[parts.Part], pictures: Pictures, sheet: str = "") -> list[Part]:
    return [
        Part(
            title=part.title,
            facts=[_fact(fact, pictures) for fact in part.facts],
            entries=entries_of(part.entries, pictures, sheet),
        )
        for part in source
    ]


def entries_of(source: Sequence[phrases.Entry], pictures: Pictures, sheet: str = "") -> list[Entry]:
    """Given the anchor of their `sheet`, a location, a world or a route has an anchor too."""
    return [_entry(entry, pictures, sheet) for entry in source]


def line_of(about: Sequence[Phrase], pictures: Pictures) -> Fact:
    return _fact(phrases.Fact("", phrases.joined(about, " · ")), pictures)


def _entry(entry: phrases.Entry, pictures: Pictures, sheet: str) -> Entry:
    subject = entry.subject
    portrait = subject.picture if isinstance(subject, PersonView) else None
    return Entry(
        name=entry.name,
        anchor=subject.key if subject else sheet and part_anchor(sheet, entry.name),
        known=entry.known,
        about=line_of(entry.about, pictures),
        emblem=pictures.emblem_of(subject) if isinstance(subject, FactionView) else Markup(),
        picture=pictures.own.add_any(portrait, f"A picture of {entry.name}."),
        facts=[_fact(fact, pictures) for fact in entry.facts],
    )


def _fact(fact: phrases.Fact, pictures: Pictures) -> Fact:
    words = [_words(part, pictures.scope) for part in fact.phrase]
    return Fact(fact.label, phrases.plain(fact.phrase), fact.secret, words)


def _words(part: str | Ref, scope: Scope) -> Words:
    if isinstance(part, str):
        return Words(part)
    return Words(part.text, part.target.key if part.target in scope.linkable else "")
