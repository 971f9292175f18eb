"""What a field can declare about itself, in `Annotated`.

A field that declares nothing is the referee's alone, has the usual bounds of its type, and survives
a reroll if its record does.
"""

from enum import Enum, auto

from msgspec import Struct


class Bounds(Struct, frozen=True):
    """Of a number, of a text's length, or of how many items a list has."""

    least: int
    most: int


class Public(Enum):
    """How well the players must know a record to see this field of it."""

    CHARTED = auto()
    SURVEYED = auto()


class Rolled(Enum):
    """What fills this field, and so replaces it in a reroll."""

    DICE = auto()  # `show --dice` replays these
    LORE = auto()


class Flag(Enum):
    MENTIONS = auto()  # `[[s07]]` in it prints as a name
    INFERRED = auto()  # worked out if it is left out, and written down when its record changes
    PROMPT = auto()  # written even at its default, so that there is a line to change
    FILE = auto()  # a path from the campaign's folder, which players are never shown
    UNWRITTEN = auto()  # no key of the file
    DICE_NOTATION = auto()
    SPECTRAL_CLASS = auto()


class OneOf(Struct, frozen=True):
    """An id in a section of the rules."""

    section: str
    meaning: str


class RefersTo(Struct, frozen=True):
    """The id of an entity under this heading."""

    heading: str


class Numbered(Struct, frozen=True):
    """A list of entities: records with ids of their own, which are made in this pattern."""

    pattern: str


class Since(Struct, frozen=True):
    """The format that brought this key."""

    format: int


class Described(Struct, frozen=True):
    """A type too particular for the usual advice, in words that follow "must be"."""

    words: str
