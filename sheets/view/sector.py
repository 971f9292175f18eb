"""From a sector to the view of it that one audience has."""

from collections.abc import Mapping
from functools import partial

from sheets.generator.lore.spare_names import spare_names
from sheets.model.mentions import names_in, resolved
from sheets.model.records import Audience, Phenomenon, Sector, StarColours
from sheets.model.tree import part_id, route_id
from sheets.rules.facts import damage_of, tone_of
from sheets.rules.load import rules_of
from sheets.rules.schema import Rules
from sheets.support.words import one_line, printable
from sheets.view.keys import Keys
from sheets.view.market import add_deals
from sheets.view.mentions import add_mentions
from sheets.view.own_pages import add_own_pages
from sheets.view.party import log_views, party_view
from sheets.view.redact import Redaction, waiting_for_reveal
from sheets.view.reference import reference_of
from sheets.view.setting import add_setting
from sheets.view.summary import add_summaries
from sheets.view.surroundings import add_surroundings, join_routes
from sheets.view.systems import system_view
from sheets.view.timetable import Timetable
from sheets.view.types import (
    LabelView,
    PhenomenonView,
    RouteView,
    SectorView,
    SystemView,
)

UNIT_SYMBOLS = {"light-year": "ly", "parsec": "pc"}


def view_of(
    sector: Sector, audience: Audience, colours: StarColours = "table", *, own_pages: bool = True
) -> SectorView:
    """Without `own_pages` it has no chapters or pictures, and no file is read."""
    rules = rules_of(sector)
    redaction = None if audience == "referee" else Redaction(sector, with_files=True)
    known = redaction.known if redaction else resolved(sector, names_in(sector))
    view = bare_view(rules, known, audience, colours)
    add_surroundings(view)
    add_deals(view)
    if view.for_referee:
        add_mentions(view, sector)
        mark_waiting(view, sector)
        view.spare_names = spare_names(rules, known)
        view.redacted = partial(view_of, sector, "players", colours, own_pages=own_pages)
    if own_pages:
        add_own_pages(view, sector, redaction)
    add_summaries(view.systems, view.tone)
    return view


def bare_view(rules: Rules, sector: Sector, audience: Audience, colours: StarColours) -> SectorView:
    """Of the audience's copy of a sector: its records, and nothing that is worked out for books."""
    is_referee = audience == "referee"
    header, grid = sector.header, sector.grid
    colour_names = {
        letter: one_line(each.natural if colours == "natural" else each.colour)
        for letter, each in rules.classes.items()
    }

    keys = Keys()
    systems: dict[str, SystemView] = {}
    for system in sorted(sector.systems, key=lambda system: system.at):
        systems[system.id] = system_view(
            rules,
            system,
            key=keys.new("system", grid.label(system.at)),
            coordinate=grid.label(system.at),
            has_sheet=is_referee or system.known == "surveyed",
            colour_names=colour_names,
        )
    phenomena: dict[str, PhenomenonView] = {}
    described: set[str] = set()  # the kinds whose own text has been used
    for each in sorted(sector.phenomena, key=lambda each: each.at):
        key = keys.new("phenomenon", grid.label(each.at))
        phenomena[each.id] = _phenomenon_view(rules, sector, each, key)
        if not phenomena[each.id].text and each.kind not in described:
            phenomena[each.id].text = one_line(rules.phenomena[each.kind].text)
            described.add(each.kind)

    view = SectorView(
        audience=audience,
        name=one_line(header.name),
        grid=grid,
        unit=header.unit,
        unit_symbol=UNIT_SYMBOLS[header.unit],
        rules_name=header.rules,
        tone=tone_of(header),
        seed=one_line(header.seed),
        day=header.day,
        pace=sector.pace,
        log=log_views(sector),
        notes=printable(header.notes),
        secret=printable(header.secret),
        situation=printable(header.situation),
        first_night=printable(header.first_night),
        title=one_line(header.title or header.name),
        byline=one_line(header.byline),
        colour_names=colour_names,
        systems=list(systems.values()),
        phenomena=list(phenomena.values()),
        routes=_routes(sector, systems),
        reference=reference_of(rules),
        timetable=Timetable(rules, sector),
        labels=[
            LabelView(
                id=part_id("", "label", n), text=one_line(each.text), at=each.at, known=each.known
            )
            for n, each in enumerate(sector.labels, 1)
            if one_line(each.text)
        ],
        subsector_names={each.letter: one_line(each.name) for each in sector.subsectors},
    )
    view.party = party_view(view, sector.party)
    join_routes(view)
    add_setting(view, sector, keys)
    return view


def mark_waiting(view: SectorView, as_typed: Sector) -> None:
    """Or the referee might read aloud what the players' pages leave out."""
    waiting = waiting_for_reveal(as_typed)
    events = [event for region in view.regions for event in region.events]
    for told in (view.log, events):
        for each in told:
            each.held_back |= each.id in waiting


def _phenomenon_view(
    rules: Rules, sector: Sector, phenomenon: Phenomenon, key: str
) -> PhenomenonView:
    kind = rules.phenomena[phenomenon.kind]
    return PhenomenonView(
        id=phenomenon.id,
        key=key,
        name=one_line(phenomenon.name),
        at=phenomenon.at,
        coordinate=sector.grid.label(phenomenon.at),
        known=phenomenon.known,
        revealed=phenomenon.revealed,
        notes=printable(phenomenon.notes),
        secret=printable(phenomenon.secret),
        hook=printable(phenomenon.hook),
        label=one_line(kind.label),
        text=one_line(phenomenon.description),
        symbol=kind.symbol,
        radius=phenomenon.radius,
        ends=phenomenon.ends or (phenomenon.at if kind.length else None),
        hidden_mouth=phenomenon.hidden_cell,
        one_way=kind.one_way,
        extent=_extent(sector, phenomenon),
        xray=phenomenon.xray or kind.xray,
        damage=one_line(damage_of(rules, phenomenon)),
        anomaly=one_line(phenomenon.anomaly),
    )


def _extent(sector: Sector, phenomenon: Phenomenon) -> str:
    grid, unit = sector.grid, UNIT_SYMBOLS[sector.header.unit]
    if phenomenon.radius is not None:
        return f"radius {phenomenon.radius:g} {unit}"
    if phenomenon.ends is None:
        return "far end unknown"
    far_end = f"to {grid.label(phenomenon.ends)}" if grid.holds(phenomenon.ends) else "off the map"
    return f"{far_end}, {grid.distance(phenomenon.at, phenomenon.ends)} {unit} away"


def _routes(sector: Sector, systems: Mapping[str, SystemView]) -> list[RouteView]:
    grid = sector.grid
    routes = []
    for route in sector.routes:
        start, end = systems[route.start], systems[route.end]
        routes.append(
            RouteView(
                id=route_id(route.start, route.end),
                start=start,
                end=end,
                length=grid.length_of([start.at, *route.via, end.at]),
                known=route.known,
                revealed=route.revealed,
                name=one_line(route.name),
                notes=printable(route.notes),
                secret=printable(route.secret),
                via=route.via,
            )
        )
    return routes
