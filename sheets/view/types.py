"""All that layout is told. It holds no rules, and its text is safe to print.

The referee's ids are those that edits take. The players' are their own, and match no others.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from sheets.model.fields import Known
from sheets.model.records import Audience, Tone, TravelZone, Zone
from sheets.model.setting import Attitude, Emblem, FactionColour, Outcome, Shield, Side
from sheets.space.grid import Cell, Grid
from sheets.space.index import BoxIndex, PointIndex, bounds_around, square_around
from sheets.space.pace import Pace
from sheets.support.pictures import Picture
from sheets.support.words import uncapitalised
from sheets.view.blocks import Block
from sheets.view.timetable import Timetable


@dataclass(kw_only=True, eq=False)
class Named:
    """Anything that a page can refer to."""

    id: str = ""
    key: str  # for links and ornament; made from public facts alone
    name: str
    revealed: int | None = None  # the day on which the players last learnt more of it


class Ref(NamedTuple):
    """Words that name something."""

    text: str
    target: Named
    always_paged: bool = False  # even if its page has just been given


Phrase = Sequence[str | Ref]


@dataclass(slots=True, kw_only=True)
class StarView:
    id: str = ""
    label: str
    text: str
    symbol: str
    code: str  # "G6", a spectral type as typed, or nothing
    letter: str  # the class that gives it its colour, or nothing
    colour_name: str
    size: int | None
    rank: str

    @property
    def description(self) -> str:
        """Such as `G6 main sequence, yellow`."""
        if not self.code:
            return self.label
        kind = f"{self.code} {uncapitalised(self.label)}"
        return ", ".join(filter(None, (kind, self.colour_name)))


@dataclass(slots=True, kw_only=True)
class FeatureView:
    id: str = ""
    name: str
    kind: str
    held_back: bool
    only_charted: bool = False
    revealed: int | None = None
    notes: str
    secret: str


@dataclass(slots=True, kw_only=True)
class BodyView:
    id: str = ""
    number: int
    name: str
    zone: Zone
    kind: str
    label: str
    symbol: str
    planet: bool
    settled: bool
    held_back: bool
    only_charted: bool = False
    revealed: int | None = None
    distance: int | None
    size: int | None
    moons: int
    rings: bool
    count: int | None
    outpost: str
    survey: str
    details: list[tuple[str, str]]  # a heading, and a line of facts under it
    people: str = ""
    population: int | None = None
    uwp: str = ""
    trade_codes: list[str] = field(default_factory=list)  # of a world with a UWP
    is_gas_giant: bool = False
    picture: Picture | None = None  # the user's own, in place of its portrait
    notes: str
    secret: str
    hook: str = ""
    features: list[FeatureView]


@dataclass(slots=True, kw_only=True)
class WeatherRow:
    rolls: str  # "90–00"
    label: str
    damage: str  # "50%: 2d10", or nothing


@dataclass(slots=True, kw_only=True)
class Weather:
    stability: int
    band: str
    dice: str
    rows: list[WeatherRow]
    drift: str  # "01–04 down, 97–00 up"
    drift_down: str  # "01–04"
    drift_up: str


@dataclass(kw_only=True, eq=False)
class PlaceView(Named):
    """A system or a phenomenon."""

    at: Cell
    coordinate: str
    known: Known
    notes: str
    secret: str
    hook: str


@dataclass(kw_only=True, eq=False)
class SystemView(PlaceView):
    stars: list[StarView]
    arrangement: str  # "Binary"
    has_sheet: bool  # false when the audience knows only its name, place and stars
    settled: bool = False
    summary: str = ""
    remarks: list[str] = field(default_factory=list)  # on its stars, condition and habitats
    condition: str = ""
    has_habitats: bool = False
    ecosphere: tuple[int, int] | None = None
    weather: Weather | None = None
    xray: str = ""
    bodies: list[BodyView] = field(default_factory=list)
    features: list[FeatureView] = field(default_factory=list)
    # What has been revealed by itself, of a system without a sheet.
    known_parts: list[BodyView | FeatureView] = field(default_factory=list)
    routes: dict["SystemView", "RouteView"] = field(default_factory=dict, repr=False)  # by far end
    neighbours: list["Neighbour"] = field(default_factory=list, repr=False)
    hazards: list["Hazard"] = field(default_factory=list, repr=False)
    faction: "FactionView | None" = field(default=None, repr=False)  # the one that holds it
    claims: list["FactionView"] = field(default_factory=list, repr=False)
    is_capital: bool = False  # of the faction that holds it
    travel_zone: TravelZone | None = None
    bases: list[str] = field(default_factory=list)
    starport: str = ""  # its class, such as "B"
    has_gas_giant: bool = False
    port_world: BodyView | None = None
    situation: str = ""
    arrival: str = ""
    government: str = ""
    law: str = ""
    services: str = ""
    fuel: str = ""
    locations: list[FeatureView] = field(default_factory=list)
    encounters: list[str] = field(default_factory=list)
    goods: list["GoodView"] = field(default_factory=list, repr=False)
    people: list["PersonView"] = field(default_factory=list, repr=False)
    jobs: list["JobView"] = field(default_factory=list, repr=False)  # that are offered here
    jobs_leading_here: list["JobView"] = field(default_factory=list, repr=False)
    clues: list["ClueView"] = field(default_factory=list, repr=False)

    @property
    def parts(self) -> list[BodyView | FeatureView]:
        """Every world, moon, station and location that the audience knows of."""
        parts = [*self.bodies, *self.features, *self.locations, *self.known_parts]
        return parts + [each for part in parts for each in getattr(part, "features", ())]

    @property
    def population(self) -> int:
        return sum(body.population or 0 for body in self.bodies)

    @property
    def chief_world(self) -> BodyView | None:
        """Its port's, or else the most populous of those that anyone lives on."""
        peopled = [body for body in self.bodies if body.settled or body.population]
        return self.port_world or max(peopled, key=lambda body: body.population or 0, default=None)

    @property
    def main_world(self) -> BodyView | None:
        """The most populous of those that have a UWP."""
        profiled = (body for body in self.bodies if body.uwp)
        return max(profiled, key=lambda body: body.population or 0, default=None)

    @property
    def is_port(self) -> bool:
        """Whether anyone lives here: on a settled world, or on a station."""
        return bool(self.settled or self.population or self.arrival or self.services or self.goods)


class PartView(NamedTuple):
    """A world, moon, station or location, and the system that it is in."""

    system: SystemView
    thing: BodyView | FeatureView


@dataclass(kw_only=True, eq=False)
class PhenomenonView(PlaceView):
    label: str
    text: str  # its own description or, for the first of a kind without one, the kind's
    symbol: str
    radius: float | None
    ends: Cell | None  # the same as `at` if only one mouth is known
    hidden_mouth: Cell | None = None  # for the referee: the one that the players lack
    one_way: bool
    extent: str  # "radius 6 ly", or "to 2219, 14 ly away"
    xray: str
    damage: str
    anomaly: str
    systems: list[SystemView] = field(default_factory=list, repr=False)

    @property
    def likeness(self) -> str:
        """All but what it says of other places."""
        return repr(self)

    @property
    def is_lone_mouth(self) -> bool:
        return self.ends == self.at

    @property
    def how_often(self) -> str:
        """That its damage is rolled."""
        return "each passage" if self.ends else "each day"


@dataclass(slots=True, kw_only=True)
class Neighbour:
    system: SystemView
    distance: int
    by_route: bool
    route_name: str = ""
    route_is_hidden: bool = False
    through: list[PhenomenonView]  # flown either way
    via: list[Cell] = field(default_factory=list)  # where the route there bends


@dataclass(slots=True, kw_only=True)
class Hazard:
    phenomenon: PhenomenonView
    distance: int  # 0 when the system lies inside it
    is_far_mouth: bool = False  # the one that is near

    @property
    def is_exit(self) -> bool:
        return self.is_far_mouth and self.phenomenon.one_way


@dataclass(slots=True, kw_only=True)
class RouteView:
    id: str = ""
    start: SystemView
    end: SystemView
    length: int
    known: Known
    revealed: int | None = None
    name: str = ""
    notes: str = ""
    secret: str = ""
    via: list[Cell] = field(default_factory=list)
    through: list[PhenomenonView] = field(default_factory=list)  # flown either way

    @property
    def course(self) -> list[Cell]:
        """Its ends and bends, in the same order whichever end the file names first."""
        cells = [self.start.at, *self.via, self.end.at]
        return min(cells, cells[::-1])


@dataclass(slots=True, kw_only=True)
class LabelView:
    id: str = ""
    text: str
    at: Cell
    known: Known


@dataclass(kw_only=True, eq=False)
class FactionView(Named):
    known: Known = "charted"
    colour: FactionColour
    shield: Shield
    emblem: Emblem
    kind: str = ""
    code: str = ""
    capital: SystemView | None = field(default=None, repr=False)
    borders: list[list[Cell]] = field(default_factory=list, repr=False)  # as drawn by the user
    name_at: Cell | None = None
    scattered: bool = False
    description: str = ""
    aim: str = ""
    means: str = ""
    notes: str = ""
    secret: str = ""
    systems: list[SystemView] = field(default_factory=list, repr=False)  # that it holds
    claims: list[SystemView] = field(default_factory=list, repr=False)
    stances: list["StanceView"] = field(default_factory=list, repr=False)

    @property
    def likeness(self) -> str:
        """All but what it holds, and what it says of others."""
        return repr(self)


@dataclass(slots=True, kw_only=True)
class StanceView:
    towards: FactionView
    attitude: Attitude
    text: str


@dataclass(slots=True, kw_only=True)
class EventView:
    id: str = ""
    years_ago: int
    text: str
    held_back: bool
    revealed: int | None = None
    thread: "ThreadView | None"


@dataclass(kw_only=True, eq=False)
class ThreadView(Named):
    truth: str
    stakes: str
    situation: str
    clock: int  # how many of its steps have happened
    pace: int | None
    stopped: bool = False
    next_step: int | None = None  # the day on which it is due
    steps: list[str]
    effects: list["EffectView"] = field(default_factory=list, repr=False)
    clues: list["ClueView"] = field(default_factory=list, repr=False)
    people: list["PersonView"] = field(default_factory=list, repr=False)
    jobs: list["JobView"] = field(default_factory=list, repr=False)


@dataclass(slots=True, kw_only=True)
class EffectView:
    step: int  # from 1
    news: str
    system: SystemView | None  # which passes to the faction or, without one, to nobody
    faction: FactionView | None


@dataclass(slots=True, kw_only=True)
class ClueView:
    thread: ThreadView
    system: SystemView | None
    text: str


@dataclass(kw_only=True, eq=False)
class PersonView(Named):
    known: Known
    role: str
    system: SystemView | None = field(repr=False)
    faction: FactionView | None = field(repr=False)
    thread: ThreadView | None = field(repr=False)
    manner: str
    want: str
    tie: str
    picture: Picture | None = None
    notes: str
    secret: str


@dataclass(kw_only=True, eq=False)
class JobView(Named):
    known: Known
    outcome: Outcome | None = None
    system: SystemView | None = field(repr=False)
    patron: PersonView | None = field(repr=False)
    to: SystemView | None = field(repr=False)
    thread: ThreadView | None = field(repr=False)
    pay: int | None
    offer: str
    truth: str
    trouble: str
    if_done: str
    if_ignored: str
    notes: str
    secret: str


@dataclass(slots=True, kw_only=True)
class GoodView:
    name: str
    side: Side
    price: int
    deal: "Deal | None" = None


@dataclass(slots=True, kw_only=True)
class Deal:
    """The nearest port at which a good can be traded the other way, at a profit."""

    system: SystemView
    price: int
    distance: int


@dataclass(slots=True, kw_only=True)
class RumourView:
    id: str = ""
    text: str
    true: bool
    truth: str
    to: SystemView | None
    job: JobView | None
    thread: ThreadView | None


@dataclass(slots=True, kw_only=True)
class RegionView:
    name: str = ""  # none for all that lies outside the named regions
    situation: str = ""
    systems: list[SystemView] = field(default_factory=list, repr=False)  # by coordinate
    events: list[EventView] = field(default_factory=list)  # oldest first
    factions: list[FactionView] = field(default_factory=list)
    threads: list[ThreadView] = field(default_factory=list)
    rumours: list[RumourView] = field(default_factory=list)


@dataclass(slots=True, kw_only=True)
class ChapterView:
    key: str
    title: str
    held_back: bool
    blocks: Sequence[Block]


@dataclass(slots=True, kw_only=True)
class PartyView:
    at: Cell
    coordinate: str
    system: SystemView | None  # the one that it has stopped at
    whereabouts: str  # "at Tessaly (0405)", or "in open space at 0407"


@dataclass(slots=True, kw_only=True)
class LogView:
    id: str = ""
    day: int
    text: str
    held_back: bool
    revealed: int | None = None
    news: bool  # of the sector, and not of the party
    course: list[Cell]  # the ends and bends of what the party flew, if this is a leg of a trip


@dataclass(slots=True, kw_only=True)
class ClassView:
    letter: str
    ecosphere: tuple[int, int]


@dataclass(slots=True, kw_only=True)
class BandView:
    stability: tuple[int, int]
    xray: str
    weather: Weather


@dataclass(slots=True, kw_only=True)
class ActivityView:
    label: str
    text: str
    damage: str


@dataclass(slots=True, kw_only=True)
class XrayView:
    level: str
    label: str
    text: str


@dataclass(slots=True, kw_only=True)
class Reference:
    classes: list[ClassView]
    bands: list[BandView]
    activities: list[ActivityView]
    xrays: list[XrayView]


@dataclass(kw_only=True, eq=False)
class SectorView:
    audience: Audience
    name: str
    grid: Grid
    unit: str  # "light-year"
    unit_symbol: str  # "ly"
    rules_name: str
    tone: Tone
    seed: str
    day: int
    pace: Pace
    party: PartyView | None = None
    log: list[LogView] = field(default_factory=list)  # by day
    notes: str
    secret: str
    situation: str = ""
    first_night: str = ""
    title: str = ""  # of the books: the user's own, or else the name
    byline: str = ""
    cover: Picture | None = None
    colour_names: dict[str, str]  # by spectral class, coolest first
    systems: list[SystemView]  # by coordinate
    phenomena: list[PhenomenonView]
    routes: list[RouteView]
    reference: Reference
    timetable: Timetable = field(repr=False)
    factions: list[FactionView] = field(default_factory=list)
    threads: list[ThreadView] = field(default_factory=list)
    people: list[PersonView] = field(default_factory=list)
    jobs: list[JobView] = field(default_factory=list)
    regions: list[RegionView] = field(default_factory=list)
    labels: list[LabelView] = field(default_factory=list)
    subsector_names: dict[str, str] = field(default_factory=dict)  # by letter
    chapters: list[ChapterView] = field(default_factory=list)
    spare_names: list[str] = field(default_factory=list)  # for the referee
    # Each text that mentions a place or a person, by its words. The players' copy has none.
    mentions: dict[str, Phrase] = field(default_factory=dict, repr=False)
    redacted: Callable[[], "SectorView"] | None = field(default=None, repr=False)

    @cached_property
    def public(self) -> "SectorView":
        """The players' view of the same sector."""
        return self.redacted() if self.redacted else self

    @property
    def everything(self) -> list[Named]:
        setting = [*self.factions, *self.threads, *self.people, *self.jobs]
        return [*self.systems, *self.phenomena, *setting]

    @property
    def for_referee(self) -> bool:
        return self.audience == "referee"

    def system(self, system_id: str) -> SystemView:
        return next(system for system in self.systems if system.id == system_id)

    @cached_property
    def system_index(self) -> PointIndex[SystemView]:
        """Systems, by their centres on the grid."""
        return PointIndex((self.grid.centre(system.at), system) for system in self.systems)

    @cached_property
    def phenomenon_index(self) -> BoxIndex[PhenomenonView]:
        """Phenomena, by the part of the grid that each may be drawn on."""
        index: BoxIndex[PhenomenonView] = BoxIndex(16)
        whole = self.grid.full_window
        for phenomenon in self.phenomena:
            cell, reach = phenomenon.at, (phenomenon.radius or 0) + 1
            if phenomenon.ends:
                reach += self.grid.distance(cell, phenomenon.ends)
            left, top, right, bottom = square_around(self.grid.centre(cell), reach)
            right, bottom = min(right, whole.right + 1), min(bottom, whole.bottom + 1)
            index.add((max(left, 0), max(top, 0), right, bottom), phenomenon)
        return index

    @cached_property
    def route_index(self) -> BoxIndex[RouteView]:
        index: BoxIndex[RouteView] = BoxIndex(16)
        for route in self.routes:
            index.add(bounds_around(map(self.grid.centre, route.course), 2), route)
        return index
