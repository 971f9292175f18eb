"""The records of a setting: its powers, history and threads, and what a port offers for play."""

from typing import Annotated, Literal

from msgspec import field

from sheets.model.fields import (
    CHARTED,
    LORE,
    PROMPT,
    SURVEYED,
    FactionId,
    FileName,
    Id,
    Known,
    Line,
    Lines,
    Name,
    PersonId,
    Prose,
    Record,
    RegionId,
    RevealedOn,
    SystemId,
    ThreadId,
)
from sheets.model.marks import Bounds
from sheets.space.grid import Cell
from sheets.support import limits

Attitude = Literal["allied", "friendly", "neutral", "wary", "rival", "hostile"]
FRIENDLY: tuple[Attitude, ...] = ("allied", "friendly")
FactionColour = Literal["blue", "red", "gold", "green", "purple", "teal", "orange", "brown"]
Shield = Literal["disc", "shield", "lozenge", "square", "hexagon", "banner"]
Emblem = Literal[
    "star",
    "crown",
    "scales",
    "eye",
    "sword",
    "key",
    "anchor",
    "cog",
    "wheat",
    "flame",
    "book",
    "tower",
    "sun",
    "crescent",
    "wings",
    "hammer",
]
Side = Literal["buys", "sells"]
Outcome = Literal["done", "failed"]


class Region(Record, kw_only=True):
    """A part of a large sector, with powers and threads of its own."""

    id: Id = ""
    name: Name
    situation: Prose = ""


class Stance(Record, kw_only=True):
    towards: Annotated[FactionId, CHARTED]
    attitude: Annotated[Attitude, CHARTED]
    text: Line = ""


class Border(Record, kw_only=True):
    """A piece of territory as the user drew it."""

    cells: Annotated[list[Cell], Bounds(1, limits.BORDER_CELLS), CHARTED]  # its outermost, in turn


class Faction(Record, kw_only=True):
    id: Id = ""
    name: Annotated[Name, CHARTED, LORE]
    known: Annotated[Known, PROMPT, CHARTED] = "charted"
    revealed: RevealedOn = None
    kind: Annotated[Name, CHARTED, LORE] = ""
    code: Annotated[Name, CHARTED] = ""  # for a map of world profiles, such as "Im"
    capital: Annotated[SystemId, CHARTED] = ""
    scattered: Annotated[bool, CHARTED] = False  # it has no border
    name_at: Annotated[Cell | None, CHARTED] = None
    region: RegionId = ""
    colour: Annotated[FactionColour | None, CHARTED] = None
    shield: Annotated[Shield | None, CHARTED, LORE] = None
    emblem: Annotated[Emblem | None, CHARTED, LORE] = None
    description: Annotated[Prose, CHARTED, LORE] = ""
    aim: Annotated[Line, LORE] = ""
    means: Annotated[Line, LORE] = ""
    notes: Annotated[Prose, CHARTED] = ""
    secret: Annotated[Prose, LORE] = ""
    locked: bool = False
    rerolls: int = 0
    stances: Annotated[list[Stance], Bounds(0, limits.STANCES), CHARTED] = field(
        default_factory=list, name="stance"
    )
    borders: Annotated[list[Border], Bounds(0, limits.LINES), CHARTED] = field(
        default_factory=list, name="border"
    )


class Claim(Record, kw_only=True):
    """A faction's claim to a system that it doesn't hold."""

    faction: Annotated[FactionId, CHARTED]


class Event(Record, kw_only=True):
    years_ago: Annotated[int, CHARTED]
    known: Annotated[Known, PROMPT, CHARTED] = "charted"
    revealed: RevealedOn = None
    text: Annotated[Line, CHARTED]
    region: RegionId = ""
    thread: ThreadId = ""


class Clue(Record, kw_only=True):
    system: SystemId = ""
    text: Line


class Effect(Record, kw_only=True):
    """What one step of a thread does when it happens."""

    step: Annotated[int, Bounds(1, limits.LINES)]
    news: Line = ""
    system: SystemId = ""  # which passes to the faction or, without one, to nobody
    faction: FactionId = ""


class Thread(Record, kw_only=True):
    id: Id = ""
    name: Name
    region: RegionId = ""
    situation: Prose = ""
    truth: Prose = ""
    stakes: Prose = ""
    clock: Annotated[int, Bounds(0, limits.LINES), PROMPT] = 0  # how many steps have happened
    pace: Annotated[int | None, Bounds(1, limits.DAYS)] = None  # days from one step to the next
    stopped: bool = False
    steps: Lines = field(default_factory=list)
    effects: Annotated[list[Effect], Bounds(0, limits.LINES)] = field(
        default_factory=list, name="effect"
    )
    clues: Annotated[list[Clue], Bounds(0, limits.LINES)] = field(default_factory=list, name="clue")


# What each state of `known` is called, for a person.
ACQUAINTANCE: dict[str, str] = {"hidden": "hidden", "charted": "heard of", "surveyed": "met"}


class Person(Record, kw_only=True):
    id: Id = ""
    name: Annotated[Name, CHARTED, LORE]
    known: Annotated[Known, PROMPT, CHARTED] = "hidden"
    revealed: RevealedOn = None
    role: Annotated[Name, CHARTED, LORE] = ""
    system: Annotated[SystemId, CHARTED] = ""
    faction: Annotated[FactionId, CHARTED] = ""
    thread: ThreadId = ""
    theme: Annotated[Name, LORE] = ""  # the one that they were rolled from
    manner: Annotated[Line, SURVEYED, LORE] = ""
    want: Annotated[Line, LORE] = ""
    tie: Annotated[Line, LORE] = ""
    notes: Annotated[Prose, CHARTED] = ""
    secret: Annotated[Prose, LORE] = ""
    picture: Annotated[FileName, SURVEYED] = ""
    locked: bool = False
    rerolls: int = 0


class Job(Record, kw_only=True):
    id: Id = ""
    name: Annotated[Name, CHARTED, LORE]
    known: Annotated[Known, PROMPT, CHARTED] = "hidden"
    revealed: RevealedOn = None
    outcome: Annotated[Outcome | None, CHARTED, LORE] = None
    system: Annotated[SystemId, CHARTED] = ""
    patron: Annotated[PersonId, CHARTED, LORE] = ""
    to: Annotated[SystemId, LORE] = ""
    thread: Annotated[ThreadId, LORE] = ""
    theme: Annotated[Name, LORE] = ""
    pay: Annotated[int | None, CHARTED, LORE] = None  # in credits
    offer: Annotated[Prose, CHARTED, LORE] = ""
    truth: Annotated[Prose, LORE] = ""
    trouble: Annotated[Prose, LORE] = ""
    if_done: Annotated[Prose, LORE] = ""
    if_ignored: Annotated[Prose, LORE] = ""
    notes: Annotated[Prose, CHARTED] = ""
    secret: Prose = ""
    locked: bool = False
    rerolls: int = 0


class Location(Record, kw_only=True):
    """Somewhere to go in a port."""

    name: Annotated[Name, CHARTED]
    known: Annotated[Known | None, CHARTED] = None
    revealed: RevealedOn = None
    notes: Annotated[Prose, CHARTED] = ""
    secret: Prose = ""


class Good(Record, kw_only=True):
    name: Annotated[Name, CHARTED]
    side: Annotated[Side, CHARTED]
    price: Annotated[int, CHARTED]  # in credits a ton
