"""The places most worth a visit."""

from typing import NamedTuple

from sheets.view.types import BodyView, PhenomenonView, SectorView, SystemView

_DANGER_PENALTY = 4


class Highlight(NamedTuple):
    system: SystemView
    body: BodyView


def highlights_of(view: SectorView, count: int) -> list[Highlight]:
    """The best systems, each with its port or best world, and no two alike if there is a choice."""
    candidates = [
        Highlight(system, system.port_world or max(system.bodies, key=appeal))
        for system in sorted(view.systems, key=_interest, reverse=True)
        if system.bodies
    ]
    chosen: list[Highlight] = []
    for is_alike in (_same_kind, _same_words):
        for candidate in candidates[: 4 * count]:
            if len(chosen) < count and not any(is_alike(candidate, each) for each in chosen):
                chosen.append(candidate)
    chosen.sort(key=lambda each: (bool(dangers_around(each.system)), -_interest(each.system)))
    return chosen


def dangers_around(system: SystemView) -> list[PhenomenonView]:
    """The areas that it lies in and that damage a hull."""
    around = [hazard.phenomenon for hazard in system.hazards if not hazard.distance]
    return [area for area in around if area.damage and area.radius is not None]


def appeal(body: BodyView) -> float:
    wonder = body.kind in ("mega-structure", "mega-planet")
    return (
        5 * (body.settled or wonder)
        + 2 * (body.zone == "habitable")
        + bool(body.outpost)
        + 0.5 * body.planet
        + 0.3 * body.rings
        + 0.02 * (body.size or 0)
    )


def _interest(system: SystemView) -> float:
    best = sorted(map(appeal, system.bodies), reverse=True)[:3]
    routes = sum(neighbour.by_route for neighbour in system.neighbours)
    hazards = -_DANGER_PENALTY if dangers_around(system) else bool(system.hazards)
    return sum(best) + routes + 2 * bool(system.condition) + hazards


def _same_words(one: Highlight, other: Highlight) -> bool:
    return one.system.summary == other.system.summary or one.body.survey == other.body.survey


def _same_kind(one: Highlight, other: Highlight) -> bool:
    return one.body.kind == other.body.kind or _same_words(one, other)
