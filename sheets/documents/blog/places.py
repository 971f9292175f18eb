"""From a system or a phenomenon to the variables of a template."""

from collections.abc import Sequence

from sheets.documents.blog.anchors import part_anchor
from sheets.documents.blog.pictures import Pictures
from sheets.documents.blog.setting import entries_of, line_of, parts_of
from sheets.documents.blog.variables import Fact, Nearby, Orbit, Sheet
from sheets.support.words import capitalised, counted
from sheets.view.entries.parts import system_parts
from sheets.view.entries.phrases import phrase_of
from sheets.view.entries.places import known_part_entries
from sheets.view.entries.port import standing
from sheets.view.types import (
    BodyView,
    FeatureView,
    PhenomenonView,
    SectorView,
    SystemView,
)
from sheets.view.wording import danger_of, if_charted, if_hidden, kind_of, way_to, weather_state

_MOST_NEARBY = 40  # a nebula may hold hundreds of systems, and a system lie in hundreds of nebulae


def system_sheet(view: SectorView, system: SystemView, pictures: Pictures) -> Sheet:
    stars = [star.description for star in system.stars]
    if len(stars) > 1:
        stars.insert(0, system.arrangement)
    facts = [Fact("Remarks", " ".join(system.remarks)), *_features(system, system.features)]
    nearby = [
        _nearby(each.system, f"{each.distance} {view.unit_symbol}", way_to(each))
        for each in system.neighbours
    ]
    for hazard in system.hazards:
        distance = f"{hazard.distance} {view.unit_symbol}" if hazard.distance else "inside"
        nearby.append(_nearby(hazard.phenomenon, distance, danger_of(hazard)))
    return Sheet(
        name=system.name,
        coordinate=system.coordinate,
        anchor=system.key,
        known=system.known,
        kind=" · ".join(filter(None, stars)),
        colour=pictures.theme.star(system.stars[0].letter),
        summary=system.summary,
        drawing=pictures.drawing_of(system),
        diagram=pictures.diagrams.get(system),
        facts=_with_text(facts),
        orbits=[_orbit(system, body, pictures) for body in system.bodies],
        weather=_weather(system) if system.has_sheet else (),
        nearby=nearby[:_MOST_NEARBY],
        notes=note_facts(system.notes, system.hook, system.secret),
        standing=line_of(held, pictures) if (held := standing(system)) else None,
        arrival=line_of([phrase_of(view, system.arrival)], pictures) if system.arrival else None,
        setting=parts_of(system_parts(view, system), pictures, system.key),
        known_parts=entries_of(known_part_entries(view, [system]), pictures, system.key),
    )


def _orbit(system: SystemView, body: BodyView, pictures: Pictures) -> Orbit:
    figures = (
        kind_of(body),
        f"distance {body.distance}" if body.distance is not None else "",
        f"size {body.size}" if body.size is not None else "",
        counted(body.moons, "moon") if body.moons else "",
    )
    facts = [
        *(Fact(*detail) for detail in body.details),
        Fact("Site", body.outpost),
        Fact("Notes", body.notes),
        *_secrets(body),
        Fact("Hook", body.hook, secret=True),
        *_features(system, body.features),
    ]
    return Orbit(
        number=body.number,
        name=body.name,
        anchor=part_anchor(system.key, body.name),
        kind=" · ".join(filter(None, figures)),
        zone=body.zone,
        survey=body.survey,
        notable=_is_notable(body),
        picture=pictures.own.add_any(body.picture, f"A picture of {body.name}."),
        facts=_with_text(facts),
    )


def _is_notable(body: BodyView) -> bool:
    is_singled_out = body.revealed is not None or body.picture or body.notes or body.secret
    return bool(body.settled or is_singled_out)


def _features(system: SystemView, features: Sequence[FeatureView]) -> list[Fact]:
    facts = []
    for feature in features:
        text = f"{feature.name}: {feature.notes}" if feature.notes else feature.name
        anchor = part_anchor(system.key, feature.name)
        facts += [
            Fact(capitalised(feature.kind) or "Also", text, anchor=anchor),
            *_secrets(feature),
        ]
    return facts


def _secrets(thing: BodyView | FeatureView) -> list[Fact]:
    return [
        Fact("Status", if_charted(thing)),
        Fact("Hidden", if_hidden(thing), secret=True),
        Fact("Secret", thing.secret, secret=True),
    ]


def _weather(system: SystemView) -> list[Fact]:
    facts = [Fact("Star", weather_state(system))]
    if weather := system.weather:
        facts += [Fact("Daily", f"Roll {weather.dice} for drift ({weather.drift}), then again:")]
        for row in weather.rows:
            facts.append(Fact(row.rolls, row.label + (f" ({row.damage})" if row.damage else "")))
    return facts


def phenomenon_sheet(view: SectorView, phenomenon: PhenomenonView, pictures: Pictures) -> Sheet:
    kind = [phenomenon.label, phenomenon.extent]
    if phenomenon.ends and not phenomenon.is_lone_mouth:
        kind.append("one way" if phenomenon.one_way else "both ways")
    levels = {each.level: each.label.lower() for each in view.reference.xrays}
    facts = [
        *_mouths(view, phenomenon),
        Fact("Anomaly", phenomenon.anomaly),
        Fact(
            "Damage",
            f"{phenomenon.damage} hull {phenomenon.how_often}" if phenomenon.damage else "None",
        ),
        Fact("X-ray", phenomenon.xray and f"{phenomenon.xray}, {levels[phenomenon.xray]}"),
    ]
    return Sheet(
        name=phenomenon.name,
        coordinate=phenomenon.coordinate,
        anchor=phenomenon.key,
        known=phenomenon.known,
        kind=" · ".join(kind),
        colour=pictures.theme[f"phenomenon.{phenomenon.symbol}"],
        summary=phenomenon.text,
        drawing=pictures.drawing_of(phenomenon),
        facts=_with_text(facts),
        nearby=[_nearby(each, "inside", "") for each in phenomenon.systems[:_MOST_NEARBY]],
        notes=note_facts(phenomenon.notes, phenomenon.hook, phenomenon.secret),
    )


def _mouths(view: SectorView, phenomenon: PhenomenonView) -> list[Fact]:
    if phenomenon.is_lone_mouth:
        doubt = " It may be the way in, or the way out." if phenomenon.one_way else ""
        return [Fact("Mouth", f"Only this one has been found.{doubt}")]
    if phenomenon.hidden_mouth:
        where = view.grid.label(phenomenon.hidden_mouth)
        return [Fact("Hidden", f"The players don’t know of its mouth at {where}.", secret=True)]
    return []


def _nearby(place: SystemView | PhenomenonView, distance: str, remark: str) -> Nearby:
    return Nearby(name=place.name, anchor=place.key, distance=distance, remark=remark)


def note_facts(notes: str, hook: str, secret: str) -> list[Fact]:
    return _with_text(
        [Fact("Notes", notes), Fact("Hook", hook, secret=True), Fact("Secret", secret, secret=True)]
    )


def _with_text(facts: Sequence[Fact]) -> list[Fact]:
    return [fact for fact in facts if fact.text]
