"""`sheets show`, for one system: its sheet, in the terminal."""

from collections.abc import Iterator

from sheets.cli.screen import BOLD, DIM, PLAIN, Screen
from sheets.cli.show_sector import add_notes, dangers
from sheets.cli.show_setting import add_parts
from sheets.support.words import capitalised, counted, listed, mid_sentence
from sheets.view.entries.parts import system_parts
from sheets.view.entries.phrases import joined, plain
from sheets.view.entries.port import standing
from sheets.view.types import BodyView, FeatureView, Hazard, Neighbour, SectorView, SystemView

_HELD_BACK = "hidden from players"


def show_system(view: SectorView, system: SystemView) -> None:
    screen = Screen()
    screen.title(system.name, f"{system.coordinate}, {system.known}")
    opening = " ".join([system.summary, *system.remarks]) if system.has_sheet else "Not surveyed."
    screen.paragraphs(opening, depth=0)
    screen.paragraphs(plain(joined(standing(system), " · ")), depth=0)
    add_parts(screen, system_parts(view, system))
    add_notes(screen, system.notes, system.secret, system.hook)
    _add_stars(screen, system)
    if system.has_sheet:
        _add_weather(screen, system)
    if system.bodies:
        screen.heading("Orbits")
    for body in system.bodies:
        _add_body(screen, body)
    if system.features:
        screen.heading("Also here")
        screen.paragraphs("\n".join(map(_feature, system.features)))
    nearby = [_neighbour_row(view, each) for each in system.neighbours]
    nearby += [_hazard_row(view, each) for each in system.hazards]
    if nearby:
        screen.heading("Nearby")
        screen.columns(nearby, DIM, BOLD)
    screen.show()


def _add_stars(screen: Screen, system: SystemView) -> None:
    screen.heading("Star" if len(system.stars) == 1 else f"Stars: {system.arrangement.lower()}")
    rows = []
    described = set()
    for star in system.stars:
        size = "" if star.size is None else f"size {star.size}"
        text = "" if star.text in described else star.text
        described.add(star.text)
        rows.append((star.description, ", ".join(filter(None, (star.rank, size))), text))
    screen.columns(rows, BOLD, DIM)
    if system.ecosphere:
        near, far = system.ecosphere
        screen.paragraphs(f"The ecosphere runs from distance {near} to {far}.")


def _add_weather(screen: Screen, system: SystemView) -> None:
    screen.heading("Star weather")
    weather = system.weather
    if weather is None:
        screen.paragraphs(f"None. X-ray {system.xray}.")
        return
    screen.paragraphs(f"Stability {weather.stability}, {weather.band}. X-ray {system.xray}.")
    drift = f"drift ({weather.drift}), then " if weather.drift else ""
    screen.paragraphs(f"Each day, roll {drift}{weather.dice}:")
    rows = [(row.rolls, row.label, row.damage) for row in weather.rows]
    screen.columns(rows, DIM, PLAIN, DIM, depth=2)


def _add_body(screen: Screen, body: BodyView) -> None:
    if body.number > 1:
        screen.blank()
    label = f"{body.label} ({body.count})" if body.count else body.label
    screen.columns([(f"{body.number:>2}", body.name, label)], DIM, BOLD)
    screen.paragraphs(capitalised(", ".join(_traits(body))), DIM, depth=3)
    screen.paragraphs(body.survey, depth=3)
    rows = [*body.details, ("Outpost", body.outpost)]
    rows += [("Also", _feature(feature)) for feature in body.features]
    rows += [("Notes", body.notes), ("Hook", body.hook), ("Secret", body.secret)]
    screen.columns([(heading, text) for heading, text in rows if text], DIM, depth=3)


def _traits(body: BodyView) -> Iterator[str]:
    yield f"{body.zone} zone"
    if body.distance is not None:
        yield f"distance {body.distance}"
    if body.size is not None:
        yield f"size {body.size}"
    if body.moons:
        yield counted(body.moons, "moon")
    flags = {"rings": body.rings, "settled": body.settled, _HELD_BACK: body.held_back}
    yield from (trait for trait, has in flags.items() if has)


def _feature(feature: FeatureView) -> str:
    traits = ", ".join(filter(None, (feature.kind, _HELD_BACK if feature.held_back else "")))
    secret = feature.secret and f"Secret: {feature.secret}"
    title = f"{feature.name} ({traits})" if traits else feature.name
    return "\n".join(filter(None, (title, feature.notes, secret)))


def _neighbour_row(view: SectorView, neighbour: Neighbour) -> tuple[str, ...]:
    way = f"{neighbour.distance} {view.unit_symbol}"
    if neighbour.by_route:
        way += " by hidden route" if neighbour.route_is_hidden else " by route"
    if neighbour.through:
        way += f", through {listed([mid_sentence(area.name) for area in neighbour.through])}"
    return neighbour.system.coordinate, neighbour.system.name, way


def _hazard_row(view: SectorView, hazard: Hazard) -> tuple[str, ...]:
    phenomenon = hazard.phenomenon
    where = f"{hazard.distance} {view.unit_symbol}" if hazard.distance else "right here"
    here, what = phenomenon.coordinate, phenomenon.label
    if phenomenon.ends and hazard.is_far_mouth:
        here = view.grid.label(phenomenon.ends)
        what += f" {'exit, from' if hazard.is_exit else 'to'} {phenomenon.coordinate}"
    elif phenomenon.ends:
        what += f" {phenomenon.extent.partition(',')[0]}"
    return here, phenomenon.name, f"{where}: {', '.join([what, *dangers(phenomenon)])}"
