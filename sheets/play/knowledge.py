"""Changing what the players know of one thing, and remembering the day."""

from typing import Any, get_args

from sheets.model.fields import Known
from sheets.model.records import Phenomenon, Place, Sector, System
from sheets.model.tree import entities
from sheets.play.find import Part, Spot, parts_of

_STATES = get_args(Known)


def is_more(known: Known, than: Known) -> bool:
    return _STATES.index(known) > _STATES.index(than)


def hidden_names(sector: Sector) -> dict[str, str]:
    """By id."""
    hidden = (each for each in entities(sector) if getattr(each, "known", "") == "hidden")
    return {each.id: each.name for each in hidden}


def set_known(record: Any, known: Known, day: int, was: Known | None = None) -> Known | None:
    """Gives what it was, if that has changed. A part with no state is as known as its system."""
    was = was or record.known or "surveyed"
    if was == known:
        return None
    record.known = known
    record.revealed = day if is_more(known, was) else None
    if isinstance(record, System) and is_more(was, known):
        for part in parts_of(record):
            part.thing.revealed = None
    return was


def set_part_known(part: Part, known: Known, day: int) -> Known | None:
    is_unseen = part.system.known != "surveyed" and part.thing.revealed is None
    was: Known | None = "hidden" if is_unseen and known != "hidden" else None
    return set_known(part.thing, known, day, was)


def set_link_known(link: Phenomenon, known: Known, day: int) -> Known | None:
    """Both of its mouths."""
    was = set_known(link, known, day)
    if link.hidden_mouth and link.ends:
        link.hidden_mouth = None
        link.revealed = None if known == "hidden" else day
        return was or "hidden"
    return was


def set_mouth_known(link: Phenomenon, mouth: Spot, known: Known, day: int) -> Known | None:
    """A link that leaves the map has one mouth, which is hidden along with it."""
    is_near = mouth.at == link.at
    if not knows_mouth(link, mouth):
        if known == "hidden":
            return None
        if link.known == "hidden":
            link.hidden_mouth = "ends" if is_near else "at"
        else:
            link.hidden_mouth = None
        link.known = known if is_more(known, link.known) else link.known
        link.revealed = day
        return "hidden"
    if known != "hidden":
        return set_known(link, known, day)
    if link.hidden_mouth or mouth.is_alone:
        return set_link_known(link, "hidden", day)
    link.hidden_mouth = "at" if is_near else "ends"
    return link.known


def knows_mouth(link: Phenomenon, mouth: Spot) -> bool:
    return link.known != "hidden" and mouth.at != link.hidden_cell


def is_uncharted(stop: Place | Spot) -> bool:
    if isinstance(stop, Spot):
        return stop.link is not None and not knows_mouth(stop.link, stop)
    return stop.known == "hidden"
