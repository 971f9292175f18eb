"""The short phrases of a sheet, which read the same on paper and on the web."""

from collections.abc import Sequence

from sheets.model.fields import Known
from sheets.model.setting import ACQUAINTANCE
from sheets.support.words import abridged, counted, mid_sentence, uncapitalised, with_article
from sheets.view.types import (
    BodyView,
    FeatureView,
    Hazard,
    JobView,
    Neighbour,
    PersonView,
    PlaceView,
    SectorView,
    SystemView,
)

_MOST_CROSSED = 3
_UNCOUNTED = ("dust", "grit", "ice-and-dust", "trojan-rubble")
_AWKWARD_LABELS = {
    "ruins": "a world of ruins",
    "contra-worlds": "a pair of contra-worlds",
    "mesoplanets": "a string of mesoplanets",
    "pangaea": "a world of one continent",
}


def distance_text(view: SectorView, distance: int) -> str:
    return f"{distance}\u00a0{view.unit_symbol}"


def pace_text(view: SectorView) -> str:
    """How fast a ship goes, as a clause. It is empty for the usual cell a day."""
    days, jump = view.pace
    if jump:
        reach = f"up to {counted(jump, view.unit)}" if jump > 1 else f"one {view.unit}"
        return f"a ship jumps {reach} at a time, and each jump takes {counted(days, 'day')}"
    if days == 1:
        return ""
    if (1 / days).is_integer():
        return f"a ship flies {counted(1 / days, view.unit)} a day"
    return f"a ship takes {counted(days, 'day')} to cross each {view.grid.cell_name}"


def weather_state(system: SystemView) -> str:
    weather = system.weather
    state = f"Stability {weather.stability}%, {weather.band}" if weather else "No daily roll"
    return f"{state} · X-ray\u00a0{system.xray}" if system.xray else state


def way_to(neighbour: Neighbour, unsaid: Sequence[PlaceView] = ()) -> str:
    areas = [area for area in neighbour.through if area not in unsaid]
    crossed = [_marked(mid_sentence(area.name), area.known == "hidden") for area in areas]
    route = f"by {mid_sentence(neighbour.route_name)}" if neighbour.route_name else "route"
    facts = (
        _marked(route, neighbour.route_is_hidden) if neighbour.by_route else "",
        f"via {abridged(crossed, _MOST_CROSSED)}" if crossed else "",
    )
    way = " ".join(filter(None, facts))
    return ", ".join(filter(None, ("hidden" if neighbour.system.known == "hidden" else "", way)))


def _marked(words: str, is_hidden: bool) -> str:
    return f"{words} (hidden)" if is_hidden else words


def danger_of(hazard: Hazard) -> str:
    phenomenon = hazard.phenomenon
    mouth = phenomenon.ends if hazard.is_far_mouth else phenomenon.at
    facts = (
        "hidden" if phenomenon.known == "hidden" or mouth == phenomenon.hidden_mouth else "",
        phenomenon.extent if phenomenon.is_lone_mouth else "",
        "exit only" if hazard.is_exit else "",
        f"X-ray\u00a0{phenomenon.xray}" if phenomenon.xray else "",
        f"{phenomenon.damage}\u00a0hull" if phenomenon.damage else "",
    )
    return ", ".join(filter(None, facts))


def kind_of(body: BodyView) -> str:
    count = f" ({body.count})" if body.count else ""
    return body.label + count + (", ringed" if body.rings else "")


def a_kind_of(body: BodyView) -> str:
    """Such as `an ice world`."""
    label = uncapitalised(body.label)
    is_plural = label.endswith("s") and not body.planet
    uncounted = is_plural or body.kind in _UNCOUNTED
    return _AWKWARD_LABELS.get(body.kind) or (label if uncounted else with_article(label))


def if_hidden(thing: BodyView | FeatureView) -> str:
    return f"The players don’t know of {thing.name}." if thing.held_back else ""


def if_charted(thing: BodyView | FeatureView) -> str:
    return f"The crew have yet to survey {thing.name}." if thing.only_charted else ""


def if_known_alone(system: SystemView, thing: BodyView | FeatureView) -> str:
    """For the referee, of something that has been revealed without the rest of its system."""
    is_alone = system.known == "charted" and thing.revealed is not None and not thing.held_back
    return (
        f"The players have known of {thing.name} since day {thing.revealed:,}." if is_alone else ""
    )


def known_word(subject: object, known: str) -> str:
    """Only a place is charted or surveyed."""
    if isinstance(subject, PersonView):
        return ACQUAINTANCE.get(known, known)
    return "offered" if isinstance(subject, JobView) and known not in ("", "hidden") else known


def bracketed(name: str, known: Known) -> str:
    """Brackets mean hidden."""
    return f"[{name}]" if known == "hidden" else name or "?"
