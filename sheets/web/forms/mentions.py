"""Mentions by name. The file has `[[s07]]` where a field has `[[Tessaly]]`."""

import re
from collections import Counter
from functools import cached_property
from typing import NamedTuple

from sheets.model.mentions import mention, with_names, with_worlds, world_names
from sheets.model.tree import Branch, part_id
from sheets.support.words import plain_name, printable
from sheets.web.snapshot import Snapshot

_BRACKETED = re.compile(r"\[\[([^\[\]\n]+)\]\]")
_SEAM = "\0"  # which no printable text has


class Words(NamedTuple):
    text: str
    id: str = ""  # of the record that they name


class Mentions:
    """For the texts of one record. Those in a system can mention its worlds too."""

    def __init__(self, snapshot: Snapshot, record_id: str = "") -> None:
        system = snapshot.system_of(record_id)
        self._names = with_worlds(world_names(system) if system else {}, snapshot.names)
        self._worlds = {
            orbit.id.casefold(): part_id(system.id, "orbit", number)
            for number, orbit in enumerate(system.orbits if system else (), 1)
            if orbit.id and system
        }

    def by_name(self, text: str) -> str:
        def named(match: re.Match[str]) -> str:
            target = match[1].casefold()
            return mention(self._label(target)) if target in self._names else match[0]

        return _BRACKETED.sub(named, text)

    def by_id(self, text: str) -> str:
        if "[[" not in text:
            return text
        ids = {plain_name(self._label(each)): each for each in self._names}
        return _BRACKETED.sub(lambda match: mention(ids.get(plain_name(match[1]), match[1])), text)

    def of(self, branch: Branch) -> str:
        """What to type to mention a record; or nothing, if it can't be mentioned here."""
        target = getattr(branch.record, "id", "").casefold()
        is_in_reach = self._worlds.get(target, target) == branch.id
        return mention(self._label(target)) if is_in_reach else ""

    def as_printed(self, text: str) -> list[Words]:
        def marked(target: str, name: str) -> str:
            record_id = self._worlds.get(target, target) if target in self._names else ""
            return f"{_SEAM}{record_id}{_SEAM}{name}{_SEAM}{_SEAM}"

        pieces = ["", *with_names(printable(text), self._names, marked=marked).split(_SEAM)]
        return [Words(words, to) for to, words in zip(pieces[::2], pieces[1::2], strict=True)]

    def plain(self, text: str) -> str:
        return with_names(text, self._names)

    def _label(self, target: str) -> str:
        """Its name and, if that could be taken for something else, its id."""
        name = re.sub(r"[\[\]]", "", self._names[target])
        is_an_id = name.casefold() != target and name.casefold() in self._names
        is_clear = name and self._namesakes[plain_name(name)] == 1 and not is_an_id
        return name if is_clear else f"{name} ({target})"

    @cached_property
    def _namesakes(self) -> Counter[str]:
        return Counter(map(plain_name, self._names.values()))
