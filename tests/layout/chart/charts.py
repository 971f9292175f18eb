"""Charts to test, and a sector in which to set things by hand."""

from sheets.layout.chart.chart import Chart
from sheets.layout.chart.scale import cell_needed
from sheets.model.records import Orbit, Phenomenon, Route, Star, System
from sheets.view.sector import view_of
from tests.drawings import THEME
from tests.sectors import rolled


def chart_of(sector, theme="print", window=None, audience="referee"):
    view = view_of(sector, audience)
    window = window or view.grid.full_window
    return Chart(view, THEME[theme], window, cell_needed(view, window))


def sun(name, at, kind="main-sequence", code="G6", **facts):
    stars = [Star(kind=kind, spectral_class=code)]
    return System(id=name, name=name, at=at, stars=stars, **facts)


def port(name, at, population, **facts):
    world = Orbit(zone="habitable", kind="water-world", population=population)
    return sun(name, at, orbits=[world], **{"known": "surveyed", **facts})


def cloud(kind, at, **facts):
    return Phenomenon(id=f"{kind}-{at}", kind=kind, name="The Shroud", at=at, **facts)


def sector_with(*places, routes=(), **options):
    sector = rolled(systems=1, phenomena=0, setting=False, **options)
    sector.systems = [each for each in places if isinstance(each, System)]
    sector.phenomena = [each for each in places if isinstance(each, Phenomenon)]
    sector.routes = [Route(start=start, end=end) for start, end in routes]
    sector.rumours = []
    return sector
