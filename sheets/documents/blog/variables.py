"""All that a template sees. Users' templates rely on every name here, so none can ever go."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from markupsafe import Markup


@dataclass(frozen=True, slots=True)
class Picture:
    svg: str  # this and the next are paths from the blog folder
    png: str
    alt: str


@dataclass(frozen=True, slots=True)
class OwnPicture:
    file: str  # a path from the blog folder
    embedded: Markup  # an address that holds the picture itself, while the page has room
    alt: str


@dataclass(frozen=True, slots=True)
class Words:
    text: str
    anchor: str = ""  # of what they name


@dataclass(frozen=True, slots=True)
class Fact:
    label: str
    text: str
    secret: bool = False
    words: Sequence[Words] = ()  # the same text in pieces, where it has links
    anchor: str = ""  # if it is a moon, a station or the like


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry:
    """A power, thread, person, job, location, route or world."""

    name: str
    anchor: str
    known: str
    about: Fact
    emblem: Markup
    picture: OwnPicture | None
    facts: Sequence[Fact]


@dataclass(frozen=True, slots=True, kw_only=True)
class Part:
    title: str
    facts: Sequence[Fact]
    entries: Sequence[Entry]


@dataclass(frozen=True, slots=True, kw_only=True)
class Orbit:
    number: int
    name: str
    anchor: str
    kind: str
    zone: str
    survey: str
    notable: bool  # if it is settled, was revealed by itself, or has the user's words or picture
    picture: OwnPicture | None
    facts: Sequence[Fact]


@dataclass(frozen=True, slots=True, kw_only=True)
class Nearby:
    name: str
    anchor: str
    distance: str
    remark: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Sheet:
    """A system or a phenomenon."""

    name: str
    coordinate: str
    anchor: str
    known: str
    kind: str
    colour: str
    summary: str
    drawing: Markup
    diagram: Picture | None = None
    facts: Sequence[Fact] = ()
    orbits: Sequence[Orbit] = ()
    weather: Sequence[Fact] = ()
    nearby: Sequence[Nearby] = ()
    notes: Sequence[Fact] = ()
    standing: Fact | None = None  # its holder or claimants, zone and bases
    arrival: Fact | None = None  # the lines to read aloud
    setting: Sequence[Part] = ()
    known_parts: Sequence[Entry] = ()  # revealed by themselves, if it has no diagram


@dataclass(frozen=True, slots=True, kw_only=True)
class Chapter:
    title: str
    anchor: str
    hidden: bool
    page: Markup  # HTML that holds its pictures, and links to what it mentions
    html: Markup  # this and the next are for posts
    markdown: Markup


@dataclass(frozen=True, slots=True, kw_only=True)
class Night:
    campaign: str  # its title
    occasions: Mapping[str, str]  # by the anchor of a system, such as "Surveyed on day 5"
    news: Sequence[Part]  # one, or none
    learnt: Sequence[Part]  # worlds, people, jobs, powers, routes and history


@dataclass(frozen=True, slots=True, kw_only=True)
class Sector:
    name: str
    title: str
    byline: str
    summary: str
    for_referee: bool
    day: int
    today: Fact | None  # the day, and where the party is
    map: Picture
    drawing: Markup
    systems: Sequence[Sheet]
    phenomena: Sequence[Sheet]
    notes: Sequence[Fact] = ()
    cover: OwnPicture | None = None
    chapters: Sequence[Chapter] = ()
    setting_title: str = ""
    setting: Sequence[Part] = ()
    log: Sequence[Part] = ()  # one for each day
    routes: Sequence[Entry] = ()
    night: Night | None = None  # if the post is about one game night
