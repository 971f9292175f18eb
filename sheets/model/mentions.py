"""How a hook or rumour names a place so that it follows a rename: `[[s07]]`."""

import re
from collections.abc import Iterable, Mapping

from sheets.model.records import Orbit

_MENTION = re.compile(r"\[\[([^\[\]\n]{1,120})\]\]")
_MID_SENTENCE = re.compile(r"[\w,;:] ")
_LOST = "a place now lost from the charts"


def mention(place_id: str) -> str:
    return f"[[{place_id}]]"


def mentioned(text: str) -> list[str]:
    return [place_id.casefold() for place_id in _MENTION.findall(text)]


def with_names(text: str, names: Mapping[str, str], orbits: Iterable[Orbit] = ()) -> str:
    """The text with each id replaced by its name. A deleted place leaves a readable gap.

    A system's hook may also mention its own orbits.
    """
    worlds = {orbit.id.casefold(): orbit.name for orbit in orbits if orbit.id}

    def name(match: re.Match[str]) -> str:
        place_id = match[1].casefold()
        found = worlds.get(place_id) or names.get(place_id, _LOST)
        if found.startswith("The ") and _MID_SENTENCE.match(text, max(0, match.start() - 2)):
            return "the" + found.removeprefix("The")
        return found

    return _MENTION.sub(name, text)
