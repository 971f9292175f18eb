"""What entries are made of: words that may refer to other things, and labelled facts."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sheets.support.words import mid_sentence, one_line
from sheets.view.types import Named, Phrase, Ref, SectorView

_MOST_LISTED = 30


class Fact(NamedTuple):
    label: str
    phrase: Phrase
    secret: bool = False


class Entry(NamedTuple):
    """A power, thread, person, job or location."""

    name: str
    about: Sequence[Phrase]  # a few short phrases, for a line under the name
    facts: Sequence[Fact]
    known: str = ""  # what the players know of it, for the referee
    subject: Named | None = None


def ref(thing: Named) -> Ref:
    return Ref(thing.name, thing)


def paged_ref(thing: Named) -> Ref:
    return Ref(thing.name, thing, always_paged=True)


def ref_inside(thing: Named) -> Ref:
    """For the middle of a sentence."""
    return Ref(mid_sentence(thing.name), thing)


def phrase_of(view: SectorView, text: str) -> Phrase:
    """The text, with a reference in place of each name that was a mention."""
    return view.mentions.get(one_line(text)) or ([text] if text else [])


def facts_of(view: SectorView, texts: dict[str, str], secret: bool = False) -> list[Fact]:
    """From texts by their labels, less those that are empty."""
    return [Fact(label, phrase_of(view, text), secret) for label, text in texts.items() if text]


def joined(phrases: Iterable[Phrase], separator: str) -> Phrase:
    parts: list[str | Ref] = []
    for phrase in filter(None, phrases):
        parts += [separator, *phrase] if parts else phrase
    return parts


def listing(label: str, things: Sequence[Named]) -> list[Fact]:
    names: list[Phrase] = [[paged_ref(thing)] for thing in things[:_MOST_LISTED]]
    if len(things) > _MOST_LISTED:
        names.append([f"and {len(things) - _MOST_LISTED:,} more"])
    return [Fact(label, joined(names, ", "))] if names else []


def plain(phrase: Phrase) -> str:
    return "".join(part if isinstance(part, str) else part.text for part in phrase)
