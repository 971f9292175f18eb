"""The foot of a sheet: what to roll today, what is near, and where in the sector this is."""

from sheets.layout.book.chapters.common import DOT, bold, joined, link_to, muted
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.figures import locator_figure
from sheets.layout.book.content import (
    Column,
    Columns,
    DefinitionList,
    Element,
    Heading,
    Inline,
    Paragraph,
    Row,
    Stack,
    Table,
)
from sheets.view.types import PlaceView, SystemView, WeatherRow
from sheets.view.wording import danger_of, way_to, weather_state

_MOST_HAZARDS = 6
_WEATHER_COLUMNS = [Column("", "weather-roll"), Column(""), Column("", "weather-damage")]
_NEARBY_COLUMNS = [
    Column("", "nearby-name"),
    Column("", "nearby-distance"),
    Column("", "muted"),
    Column("", "nearby-page"),
]

_Nearby = tuple[PlaceView, str, str]  # a place, how far it is, and a remark


def panel(context: Context, system: SystemView) -> Columns:
    """Weather, neighbours and the locator, side by side."""
    locator = locator_figure(context, system, "large-locator")
    return Columns([_weather(system), _nearby(context, system), locator], "surroundings-panel")


def brief(context: Context, system: SystemView) -> Columns:
    """The same facts, run on in a few lines."""
    locator = locator_figure(context, system, "small-locator")
    return Columns([as_list(context, system), locator], "surroundings-brief")


def as_list(context: Context, system: SystemView) -> DefinitionList:
    facts: dict[str, list[list[Inline]]] = {"Weather": [[bold(weather_state(system))]]}
    if weather := system.weather:
        facts["Weather"].append([muted(f"drift {weather.drift}")])
        facts[f"Daily {weather.dice}"] = [_outcome(row) for row in weather.rows]
    facts["Nearby"] = [_mention(context, *each) for each in _neighbours(context, system)]
    facts["Hazards"] = [_mention(context, *each) for each in _hazards(context, system)]
    if more := _more_hazards(system):
        facts["Hazards"].append([muted(more)])
    return DefinitionList([(label, joined(items, DOT)) for label, items in facts.items() if items])


def _weather(system: SystemView) -> Stack:
    weather = system.weather
    title = f"Star weather · roll {weather.dice} daily" if weather else "Star weather"
    column = [Heading(3, title, "panel-heading"), Paragraph(weather_state(system), "bold")]
    if weather:
        rows = [Row([row.rolls, row.label, row.damage]) for row in weather.rows]
        column.append(Table(_WEATHER_COLUMNS, rows, "plain-table"))
        column.append(Paragraph(f"Drift: {weather.drift}", "muted"))
    return Stack(column, "weather-column")


def _nearby(context: Context, system: SystemView) -> Stack:
    clear = "" if _lies_in(system) else "open space"
    places = [*_neighbours(context, system, clear), *_hazards(context, system)]
    rows = [
        Row([[link_to(place)], distance, remark, context.page_of(place)])
        for place, distance, remark in places
    ]
    column: list[Element] = [
        Heading(3, "Nearby", "panel-heading"),
        Table(_NEARBY_COLUMNS, rows, "plain-table"),
    ]
    if last_line := _more_hazards(system) if rows else "Nothing on the charts":
        column.append(Paragraph(last_line, "muted"))
    return Stack(column, "nearby-column")


def _neighbours(context: Context, system: SystemView, if_clear: str = "") -> list[_Nearby]:
    around = _lies_in(system)
    return [
        (each.system, _distance(context, each.distance), way_to(each, around) or if_clear)
        for each in system.neighbours
    ]


def _hazards(context: Context, system: SystemView) -> list[_Nearby]:
    hazards: list[_Nearby] = []
    for each in system.hazards[:_MOST_HAZARDS]:
        distance = _distance(context, each.distance) if each.distance else "inside"
        hazards.append((each.phenomenon, distance, danger_of(each)))
    return hazards


def _more_hazards(system: SystemView) -> str:
    more = len(system.hazards) - _MOST_HAZARDS
    return f"and {more} more: see the map" if more > 0 else ""


def _lies_in(system: SystemView) -> list[PlaceView]:
    """Every way out crosses these, so the hazards say it once and the neighbours don't."""
    return [each.phenomenon for each in system.hazards if not each.distance]


def _outcome(row: WeatherRow) -> list[Inline]:
    outcome = _unbroken(f"{row.rolls} {row.label.lower()}")
    return [outcome, muted(_unbroken(f" ({row.damage})"))] if row.damage else [outcome]


def _mention(context: Context, place: PlaceView, distance: str, remark: str) -> list[Inline]:
    return [
        link_to(place),
        f"\u00a0{distance}",
        muted(f", {remark}" if remark else ""),
        *context.page_of(place, ",\u00a0p.\u00a0"),
    ]


def _distance(context: Context, distance: int) -> str:
    return f"{distance}\u00a0{context.view.unit_symbol}"


def _unbroken(text: str) -> str:
    return text.replace(" ", "\u00a0")
