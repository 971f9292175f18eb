"""A sector, key for key as `sector.toml` holds it: results only, and each fact once.

Each field's marks (see `marks.py`) are all that checking, redaction, rerolls and the writer know
of it.
"""

from typing import Annotated, Any, Literal

from msgspec import Struct, field

from sheets.model.fields import (
    CHARTED,
    DICE,
    INFERRED,
    LORE,
    PROMPT,
    SURVEYED,
    Day,
    FactionId,
    FileName,
    Id,
    JobId,
    Known,
    Line,
    Lines,
    Name,
    Prose,
    Record,
    RegionId,
    RevealedOn,
    SystemId,
    ThreadId,
)
from sheets.model.marks import Bounds, Flag, Numbered, OneOf, Since
from sheets.model.play import LogEntry, Party
from sheets.model.setting import Claim, Event, Faction, Good, Job, Location, Person, Region, Thread
from sheets.space.grid import GRIDS, Cell, Grid
from sheets.space.pace import Pace
from sheets.support import limits

FIRST_FORMAT, NEWEST_FORMAT = 1, 2
STABILITY = Bounds(1, 99)

Audience = Literal["players", "referee"]
RuleSet = Literal["frontier", "pulp"]
Tone = Literal["sober", "pulp"]
Spread = Literal["even", "clusters", "frontier"]
TravelZone = Literal["amber", "red"]
Starport = Literal["A", "B", "C", "D", "E", "X", "F", "G", "H", "Y"]
SubsectorLetter = Literal[
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P"
]
GridShape = Literal["square", "hex"]
Unit = Literal["light-year", "parsec"]
Zone = Literal["inner", "habitable", "outer", "debris", "exotic"]
Rank = Literal["primary", "secondary", "tertiary"]
PaperName = Literal["a4", "letter", "a5", "half-letter"]
Detail = Literal["full", "brief"]
StarColours = Literal["table", "natural"]

Xray = Annotated[str, OneOf("xrays", "an X-ray level")]
Names = Annotated[list[Name], Bounds(0, limits.LINES)]


class Star(Record, kw_only=True):
    kind: Annotated[Name, OneOf("stars", "a kind of star"), INFERRED, CHARTED, DICE]
    spectral_class: Annotated[str, Flag.SPECTRAL_CLASS, CHARTED, DICE] = field(
        default="", name="class"
    )
    spectrum: Annotated[Name, CHARTED] = ""  # a real spectral type, printed in place of the class
    size: Annotated[int | None, Bounds(1, 100), CHARTED, DICE] = None
    rank: Annotated[Rank | None, CHARTED, DICE] = None


class Feature(Record, kw_only=True):
    """A named thing without an orbit of its own: a moon, a station, a base."""

    name: Annotated[Name, CHARTED]
    kind: Annotated[Name, CHARTED] = ""
    known: Annotated[Known | None, CHARTED] = None
    revealed: RevealedOn = None
    notes: Annotated[Prose, SURVEYED] = ""
    secret: Prose = ""


Features = Annotated[list[Feature], Bounds(0, limits.FEATURES), SURVEYED]


class Orbit(Record, kw_only=True):
    id: Annotated[Name, LORE] = ""  # for mentions in its own system; no other system sees it
    zone: Annotated[Zone, INFERRED, CHARTED, DICE]
    kind: Annotated[Name, OneOf("bodies", "a kind of world or belt"), CHARTED, DICE]
    name: Annotated[Name, CHARTED, LORE] = ""
    known: Annotated[Known | None, CHARTED] = None  # "hidden" holds it back in a surveyed system
    revealed: RevealedOn = None  # with this, they know of it in a system that is only charted
    distance: Annotated[int | None, CHARTED, DICE] = None
    size: Annotated[int | None, Bounds(0, 100), CHARTED, DICE] = None
    moons: Annotated[int, Bounds(0, limits.MOONS), CHARTED, DICE] = 0
    rings: Annotated[bool, CHARTED, DICE] = False
    count: Annotated[int | None, Bounds(0, limits.MOONS), CHARTED, DICE] = None
    outpost: Annotated[Line, SURVEYED, DICE, LORE] = ""
    survey: Annotated[Line, SURVEYED, LORE] = ""
    atmosphere: Annotated[Line, SURVEYED, LORE] = ""
    gravity: Annotated[int | float | None, SURVEYED, LORE] = None  # in Earth gravities
    day: Annotated[int | float | None, SURVEYED, LORE] = None  # in hours; none if one-faced
    year: Annotated[int | float | None, SURVEYED, LORE] = None  # in Earth days
    tilt: Annotated[int | float | None, Bounds(0, 180), SURVEYED, LORE] = None  # in degrees
    motion: Annotated[Line, SURVEYED, LORE] = ""  # what is special about its orbit or its spin
    ecology: Annotated[Line, SURVEYED, LORE] = ""
    population: Annotated[int | None, Bounds(0, 10**18), SURVEYED, LORE] = None
    people: Annotated[Line, SURVEYED, LORE] = ""
    government: Annotated[Line, SURVEYED, LORE] = ""
    port: Annotated[Line, SURVEYED, LORE] = ""
    trade: Annotated[Line, SURVEYED, LORE] = ""
    uwp: Annotated[str, SURVEYED] = ""
    notes: Annotated[Prose, SURVEYED] = ""
    secret: Prose = ""
    hook: Annotated[Prose, LORE, Since(2)] = ""
    picture: Annotated[FileName, SURVEYED, Since(2)] = ""
    features: Features = field(default_factory=list, name="feature")


class System(Record, kw_only=True):
    id: Id = ""
    name: Annotated[Name, CHARTED]
    at: Annotated[Cell, CHARTED]
    known: Annotated[Known, PROMPT, CHARTED] = "charted"
    revealed: RevealedOn = None
    notes: Annotated[Prose, PROMPT, SURVEYED] = ""
    secret: Annotated[Prose, PROMPT] = ""
    hook: Annotated[Prose, LORE] = ""
    stability: Annotated[int | None, STABILITY, SURVEYED, DICE] = None
    xray: Annotated[Xray, SURVEYED, DICE] = ""
    arrangement: Annotated[
        str, OneOf("arrangements", "an arrangement of stars"), SURVEYED, DICE
    ] = ""
    formation: Annotated[Line, SURVEYED, DICE] = ""  # how the stars of a special arrangement stand
    condition: Annotated[str, OneOf("conditions", "a condition"), SURVEYED, DICE] = ""
    habitats: Annotated[Line, SURVEYED, DICE, LORE] = ""
    faction: Annotated[FactionId, CHARTED, Since(2)] = ""
    travel_zone: Annotated[TravelZone | None, CHARTED, Since(2)] = None
    bases: Annotated[Names, CHARTED, Since(2)] = field(default_factory=list)
    # What the chart says of it. A survey tells the same, by its main world's UWP and its orbits.
    starport: Annotated[Starport | None, CHARTED, LORE, Since(2)] = None
    gas_giant: Annotated[bool, CHARTED, LORE, Since(2)] = False
    themes: Annotated[Names, LORE, Since(2)] = field(default_factory=list)
    situation: Annotated[Prose, LORE, Since(2)] = ""
    arrival: Annotated[Prose, SURVEYED, LORE, Since(2)] = ""
    government: Annotated[Line, SURVEYED, LORE, Since(2)] = ""  # where no world has one
    law: Annotated[Line, SURVEYED, LORE, Since(2)] = ""
    services: Annotated[Line, SURVEYED, LORE, Since(2)] = ""
    fuel: Annotated[Line, SURVEYED, LORE, Since(2)] = ""
    encounters: Annotated[Lines, LORE, Since(2)] = field(default_factory=list)
    locked: bool = False
    rerolls: int = 0
    stars: Annotated[list[Star], Bounds(1, limits.STARS_IN_A_SYSTEM), CHARTED, DICE] = field(
        name="star"
    )
    orbits: Annotated[list[Orbit], Bounds(0, limits.ORBITS_IN_A_SYSTEM), SURVEYED, DICE] = field(
        default_factory=list, name="orbit"
    )
    features: Features = field(default_factory=list, name="feature")
    claims: Annotated[list[Claim], Bounds(0, limits.LINES), CHARTED, Since(2)] = field(
        default_factory=list, name="claim"
    )
    locations: Annotated[list[Location], Bounds(0, limits.LINES), SURVEYED, LORE, Since(2)] = field(
        default_factory=list, name="location"
    )
    goods: Annotated[list[Good], Bounds(0, limits.LINES), SURVEYED, LORE, Since(2)] = field(
        default_factory=list, name="good"
    )


class Phenomenon(Record, kw_only=True):
    id: Id = ""
    kind: Annotated[Name, OneOf("phenomena", "a kind of phenomenon"), CHARTED]
    name: Annotated[Name, CHARTED]
    at: Annotated[Cell, CHARTED]
    radius: Annotated[int | float | None, Bounds(0, limits.MAP_SIDE), CHARTED] = None
    ends: Annotated[Cell | None, CHARTED] = None
    known: Annotated[Known, PROMPT, CHARTED] = "charted"
    revealed: RevealedOn = None
    hidden_mouth: Annotated[Literal["at", "ends"] | None, CHARTED, Since(2)] = None
    description: Annotated[Line, CHARTED, Since(2)] = ""
    anomaly: Annotated[Line, SURVEYED] = ""  # the suggestion for a referee's choice
    xray: Annotated[Xray, CHARTED] = ""  # this and `damage` overrule the kind's own
    damage: Annotated[str, Flag.DICE_NOTATION, CHARTED] = ""
    notes: Annotated[Prose, SURVEYED] = ""
    secret: Prose = ""
    hook: Prose = ""

    @property
    def hidden_cell(self) -> Cell | None:
        return {"at": self.at, "ends": self.ends, None: None}[self.hidden_mouth]


Place = System | Phenomenon


class Route(Record, kw_only=True):
    start: Annotated[SystemId, CHARTED] = field(name="from")
    end: Annotated[SystemId, CHARTED] = field(name="to")
    known: Annotated[Known, PROMPT, CHARTED] = "charted"
    revealed: RevealedOn = None
    via: Annotated[list[Cell], Bounds(0, limits.WAYPOINTS), CHARTED, Since(2)] = field(
        default_factory=list
    )
    name: Annotated[Name, CHARTED, Since(2)] = ""
    notes: Annotated[Prose, CHARTED, Since(2)] = ""
    secret: Annotated[Prose, Since(2)] = ""


class Label(Record, kw_only=True):
    """Words of the user's own on the map."""

    text: Annotated[Name, Flag.MENTIONS, CHARTED]
    at: Annotated[Cell, CHARTED]
    known: Annotated[Known, PROMPT, CHARTED] = "charted"
    revealed: RevealedOn = None


class Subsector(Record, kw_only=True):
    letter: Annotated[SubsectorLetter, CHARTED]
    name: Annotated[Name, CHARTED]


class Chapter(Record, kw_only=True):
    """Pages of the referee's own, in Markdown."""

    title: Annotated[Name, Flag.MENTIONS, CHARTED]
    known: Annotated[Known, PROMPT, CHARTED] = "hidden"
    revealed: RevealedOn = None
    text: Annotated[Prose, CHARTED] = ""
    file: FileName = ""  # in place of the text


class Rumour(Record, kw_only=True):
    text: Line
    true: bool
    truth: Annotated[Line, Since(2)] = ""  # what is really there, if it is false
    to: Annotated[SystemId, Since(2)] = ""
    job: Annotated[JobId, Since(2)] = ""
    thread: Annotated[ThreadId, Since(2)] = ""
    region: Annotated[RegionId, Since(2)] = ""


class Header(Record, kw_only=True):
    name: Annotated[Name, CHARTED]
    seed: Name
    rules: Annotated[RuleSet, CHARTED]
    grid: Annotated[GridShape, CHARTED]
    width: Annotated[int, Bounds(1, limits.MAP_SIDE), CHARTED]
    height: Annotated[int, Bounds(1, limits.MAP_SIDE), CHARTED]
    corner: Annotated[Cell, CHARTED, Since(2)] = (1, 1)  # of a block of a larger map
    unit: Annotated[Unit, PROMPT, CHARTED] = "light-year"
    first_label: Annotated[Literal[0, 1], CHARTED] = 1  # the number of the first column and row
    imported: bool = False  # its systems came from a file, and not from the seed
    day: Annotated[Day, CHARTED] = 0
    pace: Annotated[int | float, Bounds(0, limits.PACE), CHARTED, Since(2)] = 1
    jump: Annotated[int | None, Bounds(1, limits.JUMP), CHARTED, Since(2)] = None
    notes: Annotated[Prose, CHARTED] = ""
    secret: Prose = ""
    tone: Annotated[Tone | None, CHARTED, Since(2)] = None  # left out, it follows the rules
    situation: Annotated[Prose, Since(2)] = ""
    first_night: Annotated[Prose, Since(2)] = ""
    title: Annotated[Name, CHARTED, Since(2)] = ""  # of the books, in place of the name
    byline: Annotated[Name, CHARTED, Since(2)] = ""
    cover: Annotated[FileName, CHARTED, Since(2)] = ""


class PrintOptions(Record, kw_only=True):
    paper: PaperName = "a4"
    theme: str = "print"
    colours: StarColours = "table"
    font: str = ""
    fold: bool = False
    press: bool = False
    detail: Annotated[Detail, Since(2)] = "full"
    bound: Annotated[bool, Since(2)] = False


class Source(Struct, frozen=True):
    """Where a sector was read from, and so where its pictures and chapters are."""

    path: str = ""  # as the user gave it, for messages
    folder: str = ""  # from the root

    def __eq__(self, other: object) -> bool:
        """A sector is the same sector wherever it is kept."""
        return isinstance(other, Source)


class Sector(Record, kw_only=True):
    format: Annotated[int, Bounds(FIRST_FORMAT, NEWEST_FORMAT)]
    header: Annotated[Header, CHARTED] = field(name="sector")
    printing: PrintOptions = field(default_factory=PrintOptions, name="print")
    party: Annotated[Party, CHARTED, Since(2)] = field(default_factory=Party)
    systems: Annotated[list[System], Bounds(0, limits.SYSTEMS), Numbered("s{:02}"), CHARTED] = (
        field(default_factory=list, name="system")
    )
    phenomena: Annotated[
        list[Phenomenon], Bounds(0, limits.PHENOMENA), Numbered("p{}"), CHARTED
    ] = field(default_factory=list, name="phenomenon")
    routes: Annotated[list[Route], Bounds(0, limits.ROUTES), CHARTED] = field(
        default_factory=list, name="route"
    )
    labels: Annotated[list[Label], Bounds(0, limits.LABELS), CHARTED, Since(2)] = field(
        default_factory=list, name="label"
    )
    subsectors: Annotated[list[Subsector], Bounds(0, limits.LINES), CHARTED, Since(2)] = field(
        default_factory=list, name="subsector"
    )
    regions: Annotated[list[Region], Bounds(0, limits.REGIONS), Numbered("r{}"), Since(2)] = field(
        default_factory=list, name="region"
    )
    factions: Annotated[
        list[Faction], Bounds(0, limits.FACTIONS), Numbered("f{}"), CHARTED, Since(2)
    ] = field(default_factory=list, name="faction")
    events: Annotated[list[Event], Bounds(0, limits.EVENTS), CHARTED, Since(2)] = field(
        default_factory=list, name="event"
    )
    threads: Annotated[list[Thread], Bounds(0, limits.THREADS), Numbered("t{}"), Since(2)] = field(
        default_factory=list, name="thread"
    )
    people: Annotated[
        list[Person], Bounds(0, limits.PEOPLE), Numbered("n{}"), CHARTED, Since(2)
    ] = field(default_factory=list, name="person")
    jobs: Annotated[list[Job], Bounds(0, limits.JOBS), Numbered("j{}"), CHARTED, Since(2)] = field(
        default_factory=list, name="job"
    )
    rumours: Annotated[list[Rumour], Bounds(0, limits.RUMOURS)] = field(
        default_factory=list, name="rumour"
    )
    chapters: Annotated[list[Chapter], Bounds(0, limits.CHAPTERS), CHARTED, Since(2)] = field(
        default_factory=list, name="chapter"
    )
    log: Annotated[list[LogEntry], Bounds(0, limits.LOG_ENTRIES), CHARTED, Since(2)] = field(
        default_factory=list
    )
    house: dict[str, Any] = field(default_factory=dict)
    source: Annotated[Source, Flag.UNWRITTEN] = field(default_factory=Source)

    @property
    def grid(self) -> Grid:
        header = self.header
        return GRIDS[header.grid](header.width, header.height, header.first_label, header.corner)

    @property
    def pace(self) -> Pace:
        return Pace(self.header.pace, self.header.jump)

    @property
    def places(self) -> list[Place]:
        return [*self.systems, *self.phenomena]
