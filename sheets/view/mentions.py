"""Where a text mentions places and people, so that a page can refer to theirs."""

from collections.abc import Iterator, Mapping

from sheets.model.keys import keys_marked
from sheets.model.marks import Flag
from sheets.model.mentions import names_in, resolved, texts_of
from sheets.model.records import Sector
from sheets.model.tree import records_in
from sheets.support.words import one_line, printable
from sheets.view.entries.phrases import plain
from sheets.view.tags import TAG, tag_for
from sheets.view.types import Named, Phrase, Ref, SectorView


def add_mentions(view: SectorView, as_typed: Sector) -> None:
    """Each name is followed by a tag, until the text is cut up."""
    everything: list[Named] = [*view.systems, *view.phenomena, *view.people]
    by_tag = {str(number): each for number, each in enumerate(everything)}
    tagged = {each.id: each.name + tag_for(number) for number, each in enumerate(everything)}
    for text in _texts(resolved(as_typed, names_in(as_typed) | tagged)):
        if TAG.search(text):
            phrase = _cut_at_names(printable(text), by_tag)
            view.mentions[one_line(plain(phrase))] = phrase


def _texts(sector: Sector) -> Iterator[str]:
    for record in records_in(sector):
        for key in keys_marked(type(record), Flag.MENTIONS):
            yield from texts_of(record, key)


def _cut_at_names(text: str, by_tag: Mapping[str, Named]) -> Phrase:
    parts: list[str | Ref] = []
    start = 0
    for match in TAG.finditer(text):
        words, start = text[start : match.start()], match.end()
        thing = by_tag.get(match[1])
        # A page number can't stand between a name and its apostrophe.
        if thing and thing.name and not text.startswith(("’", "'", "-"), start):
            parts += [words[: -len(thing.name)], Ref(words[-len(thing.name) :], thing)]
        else:
            parts.append(words)
    return [part for part in (*parts, text[start:]) if part]
