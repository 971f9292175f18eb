"""From the view to the variables of a template."""

from collections.abc import Sequence

from sheets.documents.blog.html import HtmlWriter
from sheets.documents.blog.markdown import MarkdownWriter
from sheets.documents.blog.pictures import Pictures
from sheets.documents.blog.setting import entries_of, line_of, parts_of
from sheets.documents.blog.variables import Chapter, Fact, Nearby, Orbit, OwnPicture, Sector, Sheet
from sheets.support.prose import say
from sheets.support.words import capitalised, counted
from sheets.view.blocks import Illustration
from sheets.view.entries.parts import day_parts, rumour_parts, setting_parts, system_parts
from sheets.view.entries.phrases import ref_inside
from sheets.view.entries.places import known_part_entries, route_entries
from sheets.view.entries.port import standing
from sheets.view.entries.situation import situation_title
from sheets.view.types import (
    BodyView,
    ChapterView,
    FeatureView,
    PhenomenonView,
    SectorView,
    SystemView,
)
from sheets.view.wording import danger_of, if_charted, if_hidden, kind_of, way_to, weather_state

_MOST_NEARBY = 40  # a nebula may hold hundreds of systems, and a system lie in hundreds of nebulae


def describe(view: SectorView, pictures: Pictures) -> Sector:
    return Sector(
        name=view.name,
        title=view.title,
        byline=view.byline,
        summary=say("covers", "tagline", view=view),
        for_referee=view.for_referee,
        notes=_notes(view.notes, "", view.secret),
        map=pictures.map,
        drawing=pictures.linked_map(),
        cover=pictures.own.add_any(view.cover, f"The cover of {view.title}."),
        chapters=[_chapter(each, pictures) for each in view.chapters],
        systems=[_system(view, system, pictures) for system in view.systems],
        phenomena=[_phenomenon(view, each, pictures) for each in view.phenomena],
        setting_title=situation_title(view),
        setting=parts_of([*setting_parts(view), *rumour_parts(view)], pictures),
        day=view.day,
        today=_today(view),
        log=parts_of(day_parts(view, view.log), pictures),
        routes=entries_of(route_entries(view, view.routes), pictures),
    )


def _today(view: SectorView) -> Fact | None:
    day = f"It is day {view.day:,}"
    if not view.party:
        return line_of([[f"{day}."]]) if view.day else None
    opening = f"{day}, and the party is " if view.day else "The party is "
    if system := view.party.system:
        return line_of([[f"{opening}at ", ref_inside(system), f" ({system.coordinate})."]])
    return line_of([[f"{opening}{view.party.whereabouts}."]])


def _chapter(chapter: ChapterView, pictures: Pictures) -> Chapter:
    shown: dict[Illustration, OwnPicture] = {}

    def embedded(illustration: Illustration) -> str:
        assert illustration.picture
        shown[illustration] = pictures.own.add(illustration.picture, illustration.alt)
        return shown[illustration].embedded

    def file_of(illustration: Illustration) -> str:
        return shown[illustration].file

    return Chapter(
        title=chapter.title,
        anchor=chapter.key,
        hidden=chapter.held_back,
        page=HtmlWriter(embedded, has_anchors=True).write(chapter.blocks),
        html=HtmlWriter(file_of, has_anchors=False).write(chapter.blocks),
        markdown=MarkdownWriter(file_of).write(chapter.blocks),
    )


def _system(view: SectorView, system: SystemView, pictures: Pictures) -> Sheet:
    stars = [star.description for star in system.stars]
    if len(stars) > 1:
        stars.insert(0, system.arrangement)
    facts = [Fact("Remarks", " ".join(system.remarks)), *_features(system.features)]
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
        orbits=[_orbit(body, pictures) for body in system.bodies],
        weather=_weather(system) if system.has_sheet else (),
        nearby=nearby[:_MOST_NEARBY],
        notes=_notes(system.notes, system.hook, system.secret),
        standing=line_of(held) if (held := standing(system)) else None,
        setting=parts_of(system_parts(view, system), pictures),
        known_parts=entries_of(known_part_entries(view, [system]), pictures),
    )


def _orbit(body: BodyView, pictures: Pictures) -> Orbit:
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
        *_features(body.features),
    ]
    return Orbit(
        number=body.number,
        name=body.name,
        kind=" · ".join(filter(None, figures)),
        zone=body.zone,
        survey=body.survey,
        picture=pictures.own.add_any(body.picture, f"A picture of {body.name}."),
        facts=_with_text(facts),
    )


def _features(features: Sequence[FeatureView]) -> list[Fact]:
    facts = []
    for feature in features:
        text = f"{feature.name}: {feature.notes}" if feature.notes else feature.name
        facts += [Fact(capitalised(feature.kind) or "Also", text), *_secrets(feature)]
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


def _phenomenon(view: SectorView, phenomenon: PhenomenonView, pictures: Pictures) -> Sheet:
    kind = [phenomenon.label, phenomenon.extent]
    if phenomenon.ends and not phenomenon.is_lone_mouth:
        kind.append("one way" if phenomenon.one_way else "both ways")
    levels = {each.level: each.label.lower() for each in view.reference.xrays}
    how_often = "each passage" if phenomenon.ends else "each day"
    facts = [
        *_mouths(view, phenomenon),
        Fact("Anomaly", phenomenon.anomaly),
        Fact("Damage", f"{phenomenon.damage} hull {how_often}" if phenomenon.damage else "None"),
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
        notes=_notes(phenomenon.notes, phenomenon.hook, phenomenon.secret),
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


def _notes(notes: str, hook: str, secret: str) -> list[Fact]:
    return _with_text(
        [Fact("Notes", notes), Fact("Hook", hook, secret=True), Fact("Secret", secret, secret=True)]
    )


def _with_text(facts: Sequence[Fact]) -> list[Fact]:
    return [fact for fact in facts if fact.text]
