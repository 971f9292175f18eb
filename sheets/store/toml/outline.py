"""Where each table and key stands in the text of a TOML file that is known to be valid."""

import bisect
import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple

from sheets.model.keys import Address
from sheets.store.toml.text import Keys
from sheets.support.toml_tokens import COMMENT, STRING

_KEY = rf"(?:{STRING}|[\w. \t-])++"

_GAP = rf"(?:[ \t]*+(?:{COMMENT})?\r?\n)*+"  # blank lines and comments
_FLAT = rf"{STRING}|[^\s#\[{{]++(?: [0-9][^\s#]*+)?|\[[-0-9, ]*+\]"  # a date may hold a space

_HEADING = re.compile(rf"{_GAP}(?P<line>[ \t]*+)(?P<open>\[\[?)(?P<key>{_KEY})\]+", re.DOTALL)
_PAIR_OPENING = re.compile(rf"{_GAP}(?P<line>[ \t]*+)(?P<key>{_KEY})=[ \t]*+", re.DOTALL)
_FLAT_VALUE = re.compile(_FLAT, re.DOTALL)
_FLAT_PAIRS = re.compile(rf"(?:{_GAP}{_KEY}=[ \t]*+(?:{_FLAT})[^\n]*+\n)++", re.DOTALL)
# Comments right under a section are its own, unless they run on to the next heading.
_COMMENTS_BELOW = re.compile(rf"(?:[ \t]*+{COMMENT}\r?\n)++(?![ \t]*\[)")
_LEAD = re.compile(rf"(?:^[ \t]*+\r?\n)?(?:^[ \t]*+{COMMENT}\r?\n)*+\Z", re.MULTILINE)
_TOKEN = re.compile(rf"{STRING}|{COMMENT}|[\[\]{{}}]", re.DOTALL)
_NESTING = {"[": 1, "{": 1, "]": -1, "}": -1}


class Pair(NamedTuple):
    """The offsets of a `key = value`, from the start of its line to the start of the next."""

    start: int
    value_start: int
    value_end: int
    end: int


@dataclass
class Section:
    """A heading, the pairs under it and their comments. The first in a file has no heading."""

    text: str = field(repr=False)
    address: Address
    previous_end: int
    start: int
    heading_end: int
    end: int

    @property
    def body_start(self) -> int:
        return _next_line(self.text, self.heading_end) if self.address else 0

    @property
    def lead(self) -> int:
        """Where the comments right above it start, with any blank line above them."""
        lead = _LEAD.search(self.text, self.previous_end, self.start)
        return lead.start() if lead else self.start

    @cached_property
    def pairs(self) -> dict[Keys, Pair]:
        pairs, position = {}, self.body_start
        while opening := _PAIR_OPENING.match(self.text, position):
            value_end = _end_of_value(self.text, opening.end())
            position = _next_line(self.text, value_end)
            pair = Pair(opening.start("line"), opening.end(), value_end, position)
            pairs[_keys(opening["key"])] = pair
        return pairs


class Outline:
    def __init__(self, text: str) -> None:
        self.text = text
        self.sections = {section.address: section for section in _sections(text)}
        # For each address, the sections at it and inside it, in the order of the file.
        self.within: dict[Address, list[Section]] = {}
        for address, section in self.sections.items():
            for depth in range(len(address) + 1):
                self.within.setdefault(address[:depth], []).append(section)

    def holder(self, address: Address) -> Section:
        """The section in which a pair for this address stands, or would stand."""
        outward = (address[:depth] for depth in reversed(range(len(address))))
        return next(self.sections[each] for each in outward if each in self.sections)

    def pair_at(self, address: Address) -> Pair | None:
        section = self.holder(address)
        keys = address[len(section.address) :]
        if any(isinstance(step, int) for step in keys):
            return None
        return section.pairs.get(tuple(map(str, keys)))

    def line_of(self, address: Address) -> int:
        """The line on which a value stands or, failing that, whatever holds it."""
        for depth in range(len(address), 0, -1):
            sections = self.within.get(address[:depth])
            found = sections[0] if sections else self.pair_at(address[:depth])
            if found:
                return bisect.bisect_right(self._line_starts, found.start)
        return 1

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self.text))]


@lru_cache(maxsize=1)  # a file with warnings is outlined whenever it is read, and to change it
def outline_of(text: str) -> Outline:
    return Outline(text)


def comments_in(text: str) -> list[str]:
    return [token for token in _TOKEN.findall(text) if token.startswith("#")]


def comment_lines(text: str) -> str:
    return "".join(f"{comment}\n" for comment in comments_in(text))


def items_of_array(text: str) -> list[tuple[int, int]]:
    """The start and end of each inline table in the text of an array of them."""
    spans, position = [], 1
    while token := _TOKEN.search(text, position):
        position = token.end()
        if token[0] == "{":
            position = _end_of_value(text, token.start())
            spans.append((token.start(), position))
    return spans


def _sections(text: str) -> Iterator[Section]:
    lengths: dict[Address, int] = {}  # of each array of tables, so far
    section = Section(text, (), 0, 0, 0, _end_of_section(text, 0))
    yield section
    while heading := _HEADING.match(text, section.end):
        address = _address(_keys(heading["key"]), heading["open"] == "[[", lengths)
        end = _end_of_section(text, _next_line(text, heading.end()))
        section = Section(text, address, section.end, heading.start("line"), heading.end(), end)
        yield section


def _end_of_section(text: str, position: int) -> int:
    """Most sections are never looked into, so a run of flat pairs is passed in one stride."""
    while True:
        if flat := _FLAT_PAIRS.match(text, position):
            position = flat.end()
        opening = _PAIR_OPENING.match(text, position)
        if not opening:
            below = _COMMENTS_BELOW.match(text, position)
            return below.end() if below else position
        position = _next_line(text, _end_of_value(text, opening.end()))


def _address(keys: Keys, adds_to_array: bool, lengths: dict[Address, int]) -> Address:
    """A heading's address: each array of tables on the way stands for its latest table."""
    address: Address = ()
    for depth, key in enumerate(keys, 1):
        address += (key,)
        if adds_to_array and depth == len(keys):
            lengths[address] = lengths.get(address, 0) + 1
        if address in lengths:
            address += (lengths[address] - 1,)
    return address


def _end_of_value(text: str, start: int) -> int:
    if flat := _FLAT_VALUE.match(text, start):
        return flat.end()
    depth = 0
    for token in _TOKEN.finditer(text, start):
        depth += _NESTING.get(token[0], 0)
        if depth == 0:
            break
    return token.end()


def _next_line(text: str, position: int) -> int:
    return text.find("\n", position) + 1 or len(text)


@lru_cache(maxsize=1024)
def _keys(dotted: str) -> Keys:
    keys, level = [], tomllib.loads(f"{dotted} = {{}}")
    while level:
        key, level = level.popitem()
        keys.append(key)
    return tuple(keys)
