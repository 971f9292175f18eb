"""A system's own facts, in words."""

from collections.abc import Mapping

from sheets.model.records import Star, System
from sheets.model.tree import part_id
from sheets.model.uwp import profile_of
from sheets.rules import facts
from sheets.rules.schema import Rules
from sheets.support.words import one_line, printable
from sheets.view.bodies import body_view, feature_views
from sheets.view.ports import add_port, location_views
from sheets.view.types import BodyView, StarView, SystemView
from sheets.view.weather import weather_view

_BY_NUMBER_OF_STARS = {1: "Solitary", 2: "Binary", 3: "Trinary"}


def system_view(
    rules: Rules,
    system: System,
    *,
    key: str,
    coordinate: str,
    has_sheet: bool,
    colour_names: Mapping[str, str],
) -> SystemView:
    view = SystemView(
        id=system.id,
        key=key,
        name=one_line(system.name),
        at=system.at,
        coordinate=coordinate,
        known=system.known,
        revealed=system.revealed,
        notes=printable(system.notes),
        secret=printable(system.secret),
        hook=printable(system.hook),
        stars=[
            _star_view(rules, part_id(system.id, "star", number), star, colour_names)
            for number, star in enumerate(system.stars, 1)
        ],
        arrangement=_arrangement(rules, system),
        has_sheet=has_sheet,
        travel_zone=system.travel_zone,
        bases=list(filter(None, map(one_line, system.bases))),
    )
    if has_sheet:
        _add_survey(rules, system, view)
        add_port(rules, system, view)
    else:
        features = feature_views(system.id, system.features)
        view.known_parts = [*_bodies(rules, system), *features, *location_views(system)]
    profile = profile_of(view.main_world.uwp) if view.main_world else None
    view.starport = system.starport or (profile and profile.starport) or ""
    view.has_gas_giant = system.gas_giant or any(body.is_gas_giant for body in view.bodies)
    return view


def _bodies(rules: Rules, system: System) -> list[BodyView]:
    return [body_view(rules, system, *numbered) for numbered in enumerate(system.orbits, 1)]


def _add_survey(rules: Rules, system: System, view: SystemView) -> None:
    stability = facts.stability_of(rules, system)
    view.weather = None if stability is None else weather_view(rules, stability)
    view.xray = facts.xray_of(rules, system)
    view.settled = facts.is_settled(rules, system)
    view.condition = system.condition
    view.has_habitats = bool(system.habitats)
    view.features = feature_views(system.id, system.features)
    view.bodies = _bodies(rules, system)
    if any(orbit.distance is not None for orbit in system.orbits):
        view.ecosphere = facts.ecosphere_of(rules, system.stars[0])
    condition = rules.conditions[system.condition].text if system.condition else ""
    remarks = (system.formation, condition, system.habitats)
    # Naming the system keeps two neighbours that are alike from sharing a sentence.
    view.remarks = [one_line(each).replace("{system}", view.name) for each in remarks if each]


def _star_view(rules: Rules, star_id: str, star: Star, colour_names: Mapping[str, str]) -> StarView:
    kind = rules.stars[star.kind]
    letter = facts.letter_of(rules, star)
    return StarView(
        id=star_id,
        label=one_line(kind.label),
        text=one_line(kind.text),
        symbol=kind.symbol,
        code=one_line(star.spectrum) or star.spectral_class,
        letter=letter,
        colour_name=colour_names.get(star.spectral_class[:1], ""),
        size=star.size,
        rank=star.rank or "",
    )


def _arrangement(rules: Rules, system: System) -> str:
    count = len(system.stars)
    if system.arrangement and system.arrangement.title() not in _BY_NUMBER_OF_STARS.values():
        return one_line(rules.arrangements[system.arrangement].label)
    return _BY_NUMBER_OF_STARS.get(count, "Multiple")
