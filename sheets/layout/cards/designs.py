"""The design of each kind of card: its picture, where that goes, and its heading."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

from sheets.layout.book.content import Columns, Element, Paragraph
from sheets.layout.book.style.cascade import Styles
from sheets.layout.cards.art import seals, skies
from sheets.layout.cards.art.maps import area_map, systems_map, territory_map
from sheets.layout.cards.art.panels import Art, over_diagram, paired
from sheets.layout.cards.words import about_line, name_heading
from sheets.layout.orbits.diagram import orbit_diagram
from sheets.layout.theme import Theme
from sheets.support.words import counted
from sheets.view.cards import Card, places_of
from sheets.view.types import (
    FactionView,
    JobView,
    PartView,
    PersonView,
    PhenomenonView,
    SectorView,
    SystemView,
)

LEAST_PICTURE = 64.0
_DIAGRAM_MARGIN = 8.0
_TAB = 20.0  # the room around a coordinate, beside a system's name
_TALLEST_DIAGRAM = 135.0  # two rows of orbits
_MOST_NAMED_ORBITS = 6

Heading = Callable[[Styles, Card, float], list[Element]]  # at a width


def _plain_heading(styles: Styles, card: Card, width: float) -> list[Element]:
    return [name_heading(styles, card.name, width), *about_line(card.about)]


class Design(NamedTuple):
    art: Art
    art_place: Literal["top", "middle", "bottom"] = "top"
    heading: Heading = _plain_heading
    style: str = ""
    least_art: float = LEAST_PICTURE


def design_of(view: SectorView, theme: Theme, card: Card, width: float) -> Design:
    match subject := card.subject:
        case PartView():
            return Design(partial(skies.part_sky, theme, subject))
        case SystemView():
            return _system(view, theme, subject, width)
        case PersonView():
            return Design(partial(seals.person_plate, theme, subject), style="card-centred")
        case JobView():
            return _job(view, theme, subject)
        case FactionView():
            art: Art = partial(seals.banner, theme, subject)
            if subject.systems or subject.claims:
                art = paired(art, partial(territory_map, view, theme, subject))
            return Design(art, "middle", style="card-centred")
        case PhenomenonView():
            art = partial(skies.phenomenon_sky, theme, subject)
            if subject.ends is None:
                art = paired(art, partial(area_map, view, theme, subject))
            return Design(art)


def _system(view: SectorView, theme: Theme, system: SystemView, width: float) -> Design:
    """Like the top of its sheet. The referee's keeps more room for words."""

    def heading(styles: Styles, card: Card, width: float) -> list[Element]:
        tab = Paragraph(system.coordinate, "card-tab")
        beside = width - _TAB - styles.text_width("0" * len(system.coordinate), "card-tab")
        name = Columns([tab, name_heading(styles, card.name, beside)], "card-heading")
        return [name, *about_line(card.about)]

    sky = partial(skies.system_sky, theme, system)
    design = Design(paired(sky, partial(systems_map, view, theme, [system])), "middle", heading)
    if not system.bodies:
        return design
    is_compact = view.for_referee or len(system.bodies) > _MOST_NAMED_ORBITS
    diagram = orbit_diagram(system, theme, width - 2 * _DIAGRAM_MARGIN, is_compact)
    if diagram.height > _TALLEST_DIAGRAM:
        return design
    art = over_diagram(design.art, diagram, _DIAGRAM_MARGIN, LEAST_PICTURE)
    room_for_both = LEAST_PICTURE + _DIAGRAM_MARGIN + diagram.height
    return design._replace(art=art, least_art=LEAST_PICTURE if view.for_referee else room_for_both)


def _job(view: SectorView, theme: Theme, job: JobView) -> Design:
    """A notice: the offer comes first, and where to go is under it."""

    def heading(styles: Styles, card: Card, width: float) -> list[Element]:
        terms = [] if job.pay is None else [counted(job.pay, "credit")]
        terms += [job.outcome.title()] if job.outcome else []
        pay = [Paragraph(" · ".join(terms), "card-pay")] if terms else []
        return [name_heading(styles, card.name, width), *pay, *about_line(card.about)]

    places = places_of(view, job)
    art: Art = partial(skies.station_sky, theme, job.name)
    if places:
        art = partial(skies.system_sky, theme, places[0])
    if job.outcome:
        art = seals.stamped(theme, art, job.outcome)
    if places:
        art = paired(art, partial(systems_map, view, theme, places))
    return Design(art, "bottom", heading)
