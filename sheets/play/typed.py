"""Quoting whatever the referee had typed that a reroll replaces."""

from collections.abc import Iterable, Mapping

from sheets.generator.lore.recognise import Recogniser
from sheets.model.fields import Record
from sheets.model.keys import Key
from sheets.model.marks import Flag, RefersTo
from sheets.model.mentions import texts_of, with_names
from sheets.support.errors import note
from sheets.support.words import one_line, shortened

_QUOTED_LENGTH = 200
_CODES = ("id", "theme", "themes")


def note_typed_texts(
    recogniser: Recogniser,
    record: Record,
    keys: Iterable[Key],
    title: str,
    names: Mapping[str, str],
    notice_id: str,
) -> None:
    for key in filter(_is_free_text, keys):
        for text in texts_of(record, key):
            if text and not recogniser.could_write(key.name, text):
                quoted = shortened(one_line(with_names(text, names, None)), _QUOTED_LENGTH)
                what = f"the {key.name} of {one_line(title)}"
                note(f"Replaced what was typed as {what}: “{quoted}”", id=notice_id)


def _is_free_text(key: Key) -> bool:
    is_code = key.one_of or key.mark(RefersTo) or Flag.SPECTRAL_CLASS in key.marks
    return (key.item or key).shape == "text" and not (is_code or key.name in _CODES)
