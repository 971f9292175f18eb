"""The foot of a sheet: what to roll today, what is near, and where in the sector this is."""

from sheets.layout.book.flow import NEVER, RELUCTANTLY, Block
from sheets.layout.book.parts import labelled
from sheets.layout.book.setter import LEADING, Setter, separated
from sheets.layout.book.table import Column, Table
from sheets.layout.chart.thumbnails.locator import locator
from sheets.layout.orbits.star_groups import star_vignette
from sheets.layout.scene import Box, Group, Node
from sheets.layout.text import Line, Span, beside
from sheets.view.types import Hazard, PlaceView, SystemView
from sheets.view.wording import danger_of, way_to, weather_state

_LARGE_LOCATOR = 76.0
_SMALL_LOCATOR = 50.0
_VIGNETTE = Box(0, 3, 44, 43)
_WEATHER_WIDTH = 158.0
_GAP = 14.0
_MOST_HAZARDS = 6


def panel(setter: Setter, system: SystemView) -> list[Block]:
    """Weather, neighbours and the locator, side by side."""
    near_left, near_right = _WEATHER_WIDTH + _GAP, setter.width - _LARGE_LOCATOR - _GAP
    dice = f" · roll {system.weather.dice} daily" if system.weather else ""
    headings = beside(
        setter.wrap([Span(f"Star weather{dice}".upper(), setter.caption)], 0, near_left),
        setter.wrap([Span("NEARBY", setter.caption)], near_left),
    )
    lines = beside(
        _weather_table(setter, system), _near_table(setter, system, near_left, near_right)
    )

    def backdrop(height: float, first: bool, last: bool) -> list[Node]:
        if not first:
            return []
        return [
            *setter.nodes(headings, 0, 8),
            setter.rule(10, right=_WEATHER_WIDTH),
            setter.rule(10, left=near_left, right=near_right),
            _locator(setter, system, _LARGE_LOCATOR),
        ]

    return setter.blocks(
        [(), *lines],
        padding=1.6,
        above=9,
        break_cost=RELUCTANTLY,
        least_height=_LARGE_LOCATOR + 1,
        backdrop=backdrop,
    )


def brief(setter: Setter, system: SystemView) -> list[Block]:
    """The same facts, run on in a few lines."""
    lines = _brief_lines(setter, system, 0, setter.width - _SMALL_LOCATOR - 9)
    return setter.blocks(
        lines,
        above=6,
        break_cost=RELUCTANTLY + 6,
        least_height=_SMALL_LOCATOR,
        backdrop=lambda _, first, __: [_locator(setter, system, _SMALL_LOCATOR)] if first else [],
    )


def barren_column(setter: Setter) -> tuple[float, float]:
    left = 0.0 if setter.paper.narrow else _VIGNETTE.right + 8
    return left, setter.width - _SMALL_LOCATOR - 9


def barren(setter: Setter, system: SystemView, opening: list[Line]) -> list[Block]:
    """All that there is to a system without orbits, between its stars and its locator."""
    left, right = barren_column(setter)

    def backdrop(height: float, first: bool, last: bool) -> list[Node]:
        if not first:
            return []
        stars = star_vignette(system, setter.theme, _VIGNETTE) if left else []
        return [*stars, _locator(setter, system, _SMALL_LOCATOR)]

    return setter.blocks(
        opening + _brief_lines(setter, system, left, right),
        leading=LEADING + 0.3,
        above=4,
        break_cost=NEVER,
        least_height=_SMALL_LOCATOR,
        backdrop=backdrop,
    )


def _locator(setter: Setter, system: SystemView, side: float) -> Node:
    scene = locator(setter.view, setter.theme, system, side, side)
    return Group(scene.nodes, x=setter.width - side)


def _weather_table(setter: Setter, system: SystemView) -> list[Line]:
    lines = setter.wrap([Span(weather_state(system), setter.bold)], 0, _WEATHER_WIDTH)
    if not system.weather:
        return lines
    columns = [Column("", 32), Column(""), Column("", 60, "right")]
    table = Table(setter, columns, right=_WEATHER_WIDTH)
    for row in system.weather.rows:
        damage = [Span(row.damage, setter.muted)] if row.damage else []
        lines += table.lines(
            [Span(row.rolls, setter.plain)], [Span(row.label, setter.plain)], damage
        )
    drift = Span(f"Drift: {system.weather.drift}", setter.muted)
    return lines + setter.wrap([drift], 0, _WEATHER_WIDTH)


def _near_table(setter: Setter, system: SystemView, left: float, right: float) -> list[Line]:
    around = _lies_in(system)
    clear = "" if around else "open space"
    rows = [
        (each.system, _distance(setter, each.distance), way_to(each, around) or clear)
        for each in system.neighbours
    ]
    hazards = [
        (each.phenomenon, _hazard_distance(setter, each), danger_of(each))
        for each in system.hazards[:_MOST_HAZARDS]
    ]
    widest = max((setter.width_of(setter.name(row[0])) for row in (*rows, *hazards)), default=0)
    name_width = min(84, max(56, widest + 6))
    columns = [Column("", name_width), Column("", 31, "right"), Column(""), Column("", 27, "right")]
    table = Table(setter, columns, left, right)
    lines: list[Line] = []
    for place, distance, remark in (*rows, *hazards):
        lines += table.lines(
            [setter.name(place)],
            [Span(distance, setter.plain)],
            [Span(remark, setter.muted)],
            setter.page_of(place),
        )
    if more := _more_hazards(setter, system):
        lines += setter.wrap(more, left, right)
    return lines or setter.wrap([Span("Nothing on the charts", setter.muted)], left, right)


def _brief_lines(setter: Setter, system: SystemView, left: float, right: float) -> list[Line]:
    dot = Span("\u00a0· ", setter.muted)
    weather = [[Span(weather_state(system), setter.bold)]]
    rolls = []
    if system.weather:
        weather.append([Span(f"drift {system.weather.drift}", setter.muted)])
        for row in system.weather.rows:
            damage = _unbroken(f" ({row.damage})") if row.damage else ""
            outcome = _unbroken(f"{row.rolls} {row.label.lower()}")
            rolls.append([Span(outcome, setter.plain), Span(damage, setter.muted)])
    around = _lies_in(system)
    near = [
        _mention(setter, each.system, _distance(setter, each.distance), way_to(each, around))
        for each in system.neighbours
    ]
    hazards = [
        _mention(setter, each.phenomenon, _hazard_distance(setter, each), danger_of(each))
        for each in system.hazards[:_MOST_HAZARDS]
    ]
    if more := _more_hazards(setter, system):
        hazards.append(more)
    daily = f"Daily {system.weather.dice}" if system.weather else ""
    lines: list[Line] = []
    for label, items in (
        ("Weather", weather),
        (daily, rolls),
        ("Nearby", near),
        ("Hazards", hazards),
    ):
        if items:
            lines += labelled(setter, label, separated(items, dot), left, right)
    return lines


def _lies_in(system: SystemView) -> list[PlaceView]:
    """Every way out crosses these, so the hazards say it once and the neighbours don't."""
    return [each.phenomenon for each in system.hazards if not each.distance]


def _mention(setter: Setter, place: PlaceView, distance: str, remark: str) -> list[Span]:
    return [
        setter.name(place),
        Span(f"\u00a0{distance}", setter.plain),
        Span(f", {remark}" if remark else "", setter.muted),
        *setter.page_of(place, ",\u00a0p.\u00a0"),
    ]


def _unbroken(text: str) -> str:
    return text.replace(" ", "\u00a0")


def _distance(setter: Setter, distance: int) -> str:
    return f"{distance}\u00a0{setter.view.unit_symbol}"


def _hazard_distance(setter: Setter, hazard: Hazard) -> str:
    return _distance(setter, hazard.distance) if hazard.distance else "inside"


def _more_hazards(setter: Setter, system: SystemView) -> list[Span]:
    more = len(system.hazards) - _MOST_HAZARDS
    return [Span(f"and {more} more: see the map", setter.muted)] if more > 0 else []
