"""The shape of what a setting is made from: world themes, plots, kinds of power and goods."""

from collections.abc import Iterator
from typing import Annotated, Literal

import msgspec
from msgspec import field

from sheets.model.marks import Bounds, Described
from sheets.model.setting import Emblem
from sheets.rules.entry import Entry, Label
from sheets.support import limits

_Wording = Annotated[str, msgspec.Meta(max_length=limits.LINE_LENGTH)]
Text = Annotated[
    _Wording | Annotated[tuple[_Wording, ...], msgspec.Meta(min_length=1)],
    Described(f"text of up to {limits.LINE_LENGTH:,} characters, or a list of wordings of it"),
]
Conditions = str  # such as "{if open}{unless sparse}"
PortRole = Literal["home", "away", "between"]
SystemRole = Literal["home", "away", "between", "wild"]
FactionRole = Literal["power", "rival"]
Pay = Annotated[int, Bounds(0, 10**7)]
_ANY, _SOME = Bounds(0, limits.LINES), Bounds(1, limits.LINES)


def wordings(text: Text) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else text


def texts_in(value: object) -> Iterator[str]:
    """Every wording of every text in an entry, or in any part of one."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, Entry | tuple):
        for each in msgspec.structs.astuple(value) if isinstance(value, Entry) else value:
            yield from texts_in(each)


class Character(Entry, frozen=True, kw_only=True):
    id: Label  # the theme's or plot's other lines name them as {@id}
    role: Label
    unusual: bool = False  # such as a ghost, of whom a stranger's line would be nonsense
    pronoun: Literal["she", "he"]
    manner: Text
    want: Text
    secret: Text
    tie: Text


class Errand(Entry, frozen=True, kw_only=True):
    name: Label
    patron: Label
    pay: Pay
    offer: Text
    truth: Text
    trouble: Text
    done: Text
    ignored: Text


class ThemeJob(Errand, frozen=True, kw_only=True):
    to: Literal["here", "port", "wild"] = "here"
    wild: Conditions = ""
    rumour: Text = ""
    rumour_truth: Text = ""  # only if the rumour is false


class ThemeLocation(Entry, frozen=True, kw_only=True):
    name: Label
    notes: Text
    secret: Text = ""


class Theme(Entry, frozen=True, kw_only=True):
    """One standing situation at a port. Any few of its lines may be printed without the rest."""

    label: Label
    topic: Label
    motif: str = ""  # themes that share one count as one, so that a sector seldom has two
    where: Conditions = ""
    traits: tuple[Label, ...] = ()
    premise: Text = ""
    rule: str = ""
    people: str = ""
    fuel: str = ""
    sells: str = ""
    buys: str = ""
    sights: Text
    greetings: Text
    laws: Text
    encounters: Text
    characters: Annotated[tuple[Character, ...], _SOME] = field(name="person")
    locations: Annotated[tuple[ThemeLocation, ...], _SOME] = field(name="location")
    jobs: Annotated[tuple[ThemeJob, ...], _SOME] = field(name="job")


class PlotCharacter(Character, frozen=True, kw_only=True):
    at: PortRole
    side: FactionRole | None = None


class PlotJob(Errand, frozen=True, kw_only=True):
    to: SystemRole


class PlotClue(Entry, frozen=True, kw_only=True):
    at: SystemRole
    text: Text


class PlotEncounter(Entry, frozen=True, kw_only=True):
    at: PortRole
    text: Text


class PlotRumour(Entry, frozen=True, kw_only=True):
    text: Text
    truth: Text = ""  # only if it is false
    to: SystemRole


class PlotEffect(Entry, frozen=True, kw_only=True):
    step: Annotated[int, _SOME]
    news: Text = ""
    system: SystemRole | None = None  # which passes to the faction or, without one, to nobody
    faction: FactionRole | None = None


class Plot(Entry, frozen=True, kw_only=True):
    """A story written whole, with conditions on each role that the map must fill."""

    label: Label
    topic: Label
    motif: str = ""  # which keeps out the themes that share it
    where: Conditions = ""
    power: Conditions = ""
    rival: Conditions = ""
    home: Conditions = ""
    away: Conditions = ""
    between: Conditions = ""
    wild: Conditions = ""
    hazard: Conditions = ""  # without any, the plot has no hazard
    pace: Annotated[int, Bounds(1, limits.DAYS)]
    opening: Text
    aside: Text
    first_night: Text
    years_ago: Annotated[int, Bounds(0, 10**6)]
    event: Text
    truth: Text
    stakes: Text
    hook: Text
    hazard_hook: Text = ""
    steps: Annotated[tuple[Text, ...], _SOME]
    effects: Annotated[tuple[PlotEffect, ...], _ANY] = field(default=(), name="effect")
    clues: Annotated[tuple[PlotClue, ...], Bounds(3, limits.LINES)] = field(name="clue")
    characters: Annotated[tuple[PlotCharacter, ...], _SOME] = field(name="person")
    jobs: Annotated[tuple[PlotJob, ...], _SOME] = field(name="job")
    rumours: Annotated[tuple[PlotRumour, ...], _ANY] = field(default=(), name="rumour")
    encounters: Annotated[tuple[PlotEncounter, ...], _ANY] = field(default=(), name="encounter")


class Power(Entry, frozen=True, kw_only=True):
    """A kind of faction. One wording of each text is dealt, so any may meet any other."""

    label: Label
    where: Conditions = ""
    traits: tuple[Label, ...] = ()
    emblems: Annotated[tuple[Emblem, ...], _SOME]
    names: Text
    rule: Text  # of its capital
    bases: Text
    descriptions: Text
    aims: Text
    means: Text
    secrets: Text
    encounters: Text


class Ware(Entry, frozen=True, kw_only=True):
    label: Label
    price: Annotated[int, Bounds(10, 10**7)]  # the usual one, in credits a ton
