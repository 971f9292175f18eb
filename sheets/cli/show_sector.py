"""`sheets show`, for a whole sector: its setting, and a line for each place."""

from collections.abc import Sequence

from sheets.cli.screen import BOLD, DIM, PLAIN, SECRET, Screen
from sheets.cli.show_setting import add_parts
from sheets.support.words import capitalised, counted, uncapitalised
from sheets.view.entries.parts import rumour_parts, sector_parts
from sheets.view.entries.phrases import joined, plain
from sheets.view.entries.port import standing
from sheets.view.types import (
    JobView,
    PersonView,
    PhenomenonView,
    RouteView,
    SectorView,
    SystemView,
)
from sheets.view.wording import known_word


def show_sector(view: SectorView) -> None:
    screen = Screen()
    screen.title(view.name, f"for the {view.audience}")
    screen.paragraphs(_overview(view), depth=0)
    if view.party:
        screen.paragraphs(f"The party is {view.party.whereabouts}.", depth=0)
    add_notes(screen, view.notes, view.secret)
    add_parts(screen, sector_parts(view))
    if view.systems:
        screen.heading("Systems")
        screen.columns([_system_row(each) for each in view.systems], DIM, BOLD, PLAIN, DIM)
    _add_roster(screen, "People", [(each, each.role) for each in view.people])
    _add_roster(screen, "Jobs", [(each, each.outcome or "") for each in view.jobs])
    if view.phenomena:
        screen.heading("Phenomena")
        screen.columns([_phenomenon_row(view, each) for each in view.phenomena], DIM, BOLD, DIM)
    if view.routes:
        screen.heading("Routes")
        screen.columns([_route_row(view, each) for each in view.routes])
    add_parts(screen, rumour_parts(view))
    screen.show()


def add_notes(screen: Screen, notes: str, secret: str, hook: str = "") -> None:
    sections = ("Notes", notes, PLAIN), ("Hook", hook, SECRET), ("Secret", secret, SECRET)
    for heading, text, style in sections:
        if text:
            screen.heading(heading)
            screen.paragraphs(text, style)


def dangers(phenomenon: PhenomenonView) -> list[str]:
    xray = phenomenon.xray and f"X-ray {phenomenon.xray}"
    damage = phenomenon.damage and f"{phenomenon.damage} damage"
    return [danger for danger in (xray, damage) if danger]


def _add_roster(
    screen: Screen, heading: str, things: Sequence[tuple[PersonView | JobView, str]]
) -> None:
    """A line for each that is given in full with its system."""
    rows = [
        (each.system.coordinate, each.system.name, each.name, known_word(each, each.known), remark)
        for each, remark in things
        if each.system and each.system.has_sheet
    ]
    if rows:
        screen.heading(heading)
        screen.columns(sorted(rows, key=lambda row: row[0]), DIM, PLAIN, BOLD, DIM)


def _overview(view: SectorView) -> str:
    grid = view.grid
    settled = sum(system.settled for system in view.systems)
    phenomena = counted(len(view.phenomena), "phenomenon", "phenomena")
    day = f" Day {view.day:,}." if view.day else ""
    seed = f" Seed: {view.seed}" if view.seed else ""
    return (
        f"{counted(len(view.systems), 'system')}, {settled:,} settled, and {phenomena}, "
        f"on {grid.width}x{grid.height} {grid.cells_name} of one {view.unit}.\n"
        f"{capitalised(view.rules_name)} rules.{day}{seed}"
    )


def _system_row(system: SystemView) -> tuple[str, ...]:
    first, *companions = system.stars
    stars = first.code or uncapitalised(first.label)
    if companions:
        stars += f" +{len(companions)}"
    contents = plain(joined([[_contents(system)], *standing(system)], " · ")).removeprefix(" · ")
    return system.coordinate, system.name, stars, system.known, contents


def _contents(system: SystemView) -> str:
    if not system.has_sheet:
        return ""
    if not system.bodies:
        return "habitats" if system.has_habitats else "no orbits"
    homes = [body.name for body in system.bodies if body.settled]
    first = system.port_world.name if system.port_world else next(iter(homes), "")
    more = f" +{len(homes) - 1}" if len(homes) > 1 else ""
    settled = f"settled: {first}{more}" if homes else ""
    return ", ".join(
        filter(
            None,
            (counted(len(system.bodies), "orbit"), system.condition.replace("-", " "), settled),
        )
    )


def _phenomenon_row(view: SectorView, phenomenon: PhenomenonView) -> tuple[str, ...]:
    facts = ", ".join([phenomenon.label, phenomenon.extent, *dangers(phenomenon)])
    if phenomenon.hidden_mouth:
        facts += f"; its mouth at {view.grid.label(phenomenon.hidden_mouth)} is hidden"
    notes = {"Notes": phenomenon.notes, "Hook": phenomenon.hook, "Secret": phenomenon.secret}
    lines = [f"{facts}. {phenomenon.anomaly}".strip(), phenomenon.text]
    lines += [f"{label}: {note}" for label, note in notes.items() if note]
    text = "\n".join(filter(None, lines))
    return phenomenon.coordinate, phenomenon.name, phenomenon.known, text


def _route_row(view: SectorView, route: RouteView) -> tuple[str, ...]:
    hidden = " (hidden)" if route.known == "hidden" else ""
    name = f": {route.name}" if route.name else ""
    ends = f"{route.start.name} to {route.end.name}{name}{hidden}"
    return f"{route.length:>3} {view.unit_symbol}", ends
