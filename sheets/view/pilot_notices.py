"""Notices to pilots: what may hurt a ship, shorten a trip or pay for one."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from sheets.space.grid import Window
from sheets.support.dice import formula
from sheets.support.words import abridged, counted, listed, mid_sentence, uncapitalised
from sheets.view.highlights import dangers_around
from sheets.view.postings import postings
from sheets.view.powers import is_disputed
from sheets.view.safety import SICKENING_XRAYS
from sheets.view.types import JobView, Named, PersonView, PhenomenonView, SectorView, SystemView
from sheets.view.weather import is_flaring

_MOST_NAMED = 4
_DANGERS = ("warning", "caution", "hazard", "x-rays", "flares")
WORK = ("work", "freight", "bounty")
_KINDS = (*_DANGERS, "passage", "disputed", "advice", *WORK)


class PilotsNotice(NamedTuple):
    kind: str
    subject: Named
    text: str


def notices_to_pilots(view: SectorView, window: Window) -> list[PilotsNotice]:
    """The most pressing of each kind first, so that any number of them from the top will serve."""
    systems = [each for each in view.systems if window.holds(each.at)]
    systems.sort(key=lambda each: not each.is_port)
    phenomena = [each for each in view.phenomena if _shows_in(window, each)]
    phenomena.sort(key=_danger_rank, reverse=True)
    jobs = [job for job in on_offer(view) if not job.system or window.holds(job.system.at)]
    areas = [each for each in phenomena if not each.ends]
    posted = [PilotsNotice(each.kind, each.port, each.in_brief) for each in postings(view)]
    irradiated = [each for each in systems if each.xray in SICKENING_XRAYS]
    pressing = _in_turn(
        [_area(each) for each in areas if each.damage],
        [_job(each) for each in jobs] or posted[:1],
        [_zone(each) for each in systems if each.travel_zone == "red"],
        [_xrays(view, each) for each in irradiated if each.is_port],
        [_area(each) for each in areas if _kind_of(each) == "x-rays"],
    )
    useful = _in_turn(
        [_passage(each) for each in phenomena if each.ends],
        list(_unsteady_stars(systems)),
        [_xrays(view, each) for each in irradiated if not each.is_port],
        [_zone(each) for each in systems if each.travel_zone == "amber"],
        [each for each in reversed(posted) if each not in pressing],
    )
    disputes = [_dispute(each) for each in systems if is_disputed(each)]
    harmless = [_area(each) for each in areas if _kind_of(each) == "advice"]
    return [*pressing, *useful, *disputes, *harmless]


def _in_turn(*kinds: list[PilotsNotice]) -> list[PilotsNotice]:
    return [notice for turn in zip_longest(*kinds) for notice in turn if notice]


def _danger_rank(phenomenon: PhenomenonView) -> tuple[bool, int, float]:
    """One around a port can't be avoided."""
    worst = formula(phenomenon.damage).highest if phenomenon.damage else 0
    return any(each.is_port for each in phenomenon.systems), worst, phenomenon.radius or 0


def in_reading_order(notices: Sequence[PilotsNotice]) -> list[PilotsNotice]:
    return sorted(notices, key=lambda notice: _KINDS.index(notice.kind))


def _shows_in(window: Window, phenomenon: PhenomenonView) -> bool:
    reach = int(phenomenon.radius or 0)
    left, top, right, bottom = window
    around = Window(left - reach, top - reach, right + reach, bottom + reach)
    return any(around.holds(cell) for cell in (phenomenon.at, phenomenon.ends) if cell)


def _zone(system: SystemView) -> PilotsNotice:
    is_red = system.travel_zone == "red"
    text = "Red zone: keep away." if is_red else "Amber zone: call with care."
    if dangers := dangers_around(system):
        text += f" It lies in {_names(dangers)}."
    return PilotsNotice("warning" if is_red else "caution", system, text)


def _area(area: PhenomenonView) -> PilotsNotice:
    text = f"{area.label}, {_unbroken(area.extent)}: {_effects(area, 'a day')}."
    if area.systems:
        ports_first = sorted(area.systems, key=lambda each: not each.is_port)
        text += f" Inside: {_names(ports_first)}."
    return PilotsNotice(_kind_of(area), area, text)


def _kind_of(area: PhenomenonView) -> str:
    if area.damage:
        return "hazard"
    return "x-rays" if area.xray in SICKENING_XRAYS else "advice"


def _xrays(view: SectorView, system: SystemView) -> PilotsNotice:
    effect = next((each.text for each in view.reference.xrays if each.level == system.xray), "")
    return PilotsNotice("x-rays", system, f"Its star is X-ray\u00a0{system.xray}. {effect}")


def _passage(link: PhenomenonView) -> PilotsNotice:
    ways = "one way only" if link.one_way else "both ways"
    where = f", {link.extent}" if link.is_lone_mouth else f" {link.extent}, {ways}"
    text = f"{link.label}{where}: {_effects(link, 'a passage')}."
    return PilotsNotice("passage", link, text)


def _effects(phenomenon: PhenomenonView, how_often: str) -> str:
    damage = f"{phenomenon.damage} to the hull {how_often}"
    effects = damage if phenomenon.damage else "no harm to the hull"
    return f"{effects}, X-ray\u00a0{phenomenon.xray}" if phenomenon.xray else effects


def _unsteady_stars(systems: list[SystemView]) -> Iterator[PilotsNotice]:
    for system in systems:
        weather = system.weather
        storms = [row for row in weather.rows if row.damage] if weather else []
        if weather and storms and is_flaring(system):
            kinds = listed([uncapitalised(row.label) for row in storms])
            worst = storms[-1].damage.rpartition(": ")[2]
            text = f"Only {weather.stability}% stable. Risk of {kinds}: up to {worst} a day."
            yield PilotsNotice("flares", system, text)


def _dispute(system: SystemView) -> PilotsNotice:
    text = f"Claimed by {_names(system.claims)}"
    held = f", but held by {mid_sentence(system.faction.name)}" if system.faction else ""
    return PilotsNotice("disputed", system, f"{text}{held}.")


def on_offer(view: SectorView) -> list[JobView]:
    return [job for job in view.jobs if not job.outcome]


def jobs_in_hand(view: SectorView) -> list[JobView]:
    """Those that the party has been offered, and has not ended."""
    return [job for job in on_offer(view) if job.known != "hidden"]


def patron_to_ask_for(job: JobView) -> PersonView | None:
    """Nobody, if the offer names them already."""
    return job.patron if job.patron and job.patron.name not in job.offer else None


def _job(job: JobView) -> PilotsNotice:
    patron = patron_to_ask_for(job)
    ask = f"for {mid_sentence(patron.name)}" if patron else ""
    where = f"at {job.system.name}" if job.system else ""
    sentences = [
        f"Pays {counted(job.pay, 'credit')}." if job.pay else "",
        " ".join(filter(None, ("Ask", ask, where))) + "." if ask or where else "",
        job.offer,
    ]
    return PilotsNotice("work", job, " ".join(filter(None, sentences)))


def _unbroken(words: str) -> str:
    return words.replace(" ", "\u00a0")


def _names(things: Sequence[Named]) -> str:
    return abridged([mid_sentence(each.name) for each in things], _MOST_NAMED)
