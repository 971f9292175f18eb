"""The foot of a sheet: what to roll today, and what is near."""

from sheets.layout.book.chapters.common import DOT, bold, joined, link_to, muted, panel
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.figures import locator_figure
from sheets.layout.book.content import (
    Column,
    Columns,
    DefinitionList,
    Element,
    Inline,
    Paragraph,
    Row,
    Stack,
    Table,
)
from sheets.view.types import PlaceView, SystemView, WeatherRow
from sheets.view.wording import danger_of, distance_text, way_to, weather_state

_MOST_HAZARDS = 6
_INSIDE = "inside"
_WEATHER_COLUMNS = [Column("", "weather-roll"), Column(""), Column("", "weather-damage")]
_NEARBY_COLUMNS = [
    Column("", "nearby-name"),
    Column("", "nearby-distance"),
    Column("", "muted"),
]

_Nearby = tuple[PlaceView, str, str]  # a place, how far it is, and a remark


def as_tables(context: Context, system: SystemView) -> Columns:
    return Columns([_weather(system), _nearby(context, system)], "surroundings")


def as_list(context: Context, system: SystemView) -> DefinitionList:
    """The same facts, run on in a few lines."""
    facts: dict[str, list[list[Inline]]] = {"Weather": [[bold(weather_state(system))]]}
    if weather := system.weather:
        facts["Weather"].append([muted(f"drift {weather.drift}")])
        facts[f"Daily {weather.dice}"] = [_outcome(row) for row in weather.rows]
    facts["Nearby"] = [_mention(context, *each) for each in _neighbours(context, system)]
    facts["Hazards"] = hazard_list(context, system)
    items = [(label, joined(items, DOT)) for label, items in facts.items() if items]
    return DefinitionList(items, "surroundings-list")


def beside_locator(context: Context, system: SystemView) -> Columns:
    locator = locator_figure(context, system, "small-locator")
    return Columns([as_list(context, system), locator], "survey-foot")


def hazard_list(context: Context, system: SystemView, paged: bool = True) -> list[list[Inline]]:
    hazards = [_mention(context, *each, paged) for each in _hazards(context, system)]
    more = _more_hazards(context, system)
    return [*hazards, [muted(more)]] if more else hazards


def _weather(system: SystemView) -> Stack:
    weather = system.weather
    column: list[Element] = [Paragraph(weather_state(system), "weather-state")]
    if weather:
        rows = [Row([row.rolls, row.label, row.damage]) for row in weather.rows]
        column.append(Table(_WEATHER_COLUMNS, rows, "entries"))
        column.append(Paragraph(f"Drift: {weather.drift}", "table-note"))
    note = f"{weather.dice} daily · chance and dice of hull damage" if weather else ""
    return Stack(panel("Star weather", column, note), "weather-column")


def _nearby(context: Context, system: SystemView) -> Stack:
    clear = "" if _lies_in(system) or context.view.pace.jump else "open space"
    places = [*_neighbours(context, system, clear), *_hazards(context, system)]
    rows = [
        Row([[link_to(place), *context.page_after(place)], distance, remark])
        for place, distance, remark in places
    ]
    column: list[Element] = [Table(_NEARBY_COLUMNS, rows, "entries")]
    if last_line := _more_hazards(context, system) if rows else "Nothing on the charts":
        column.append(Paragraph(last_line, "table-note"))
    return Stack(panel("Nearby", column))


def _neighbours(context: Context, system: SystemView, if_clear: str = "") -> list[_Nearby]:
    around = _lies_in(system)
    return [
        (each.system, distance_text(context.view, each.distance), way_to(each, around) or if_clear)
        for each in system.neighbours
    ]


def _hazards(context: Context, system: SystemView) -> list[_Nearby]:
    hazards: list[_Nearby] = []
    for each in system.hazards[:_MOST_HAZARDS]:
        distance = distance_text(context.view, each.distance) if each.distance else _INSIDE
        hazards.append((each.phenomenon, distance, danger_of(each)))
    return hazards


def _more_hazards(context: Context, system: SystemView) -> str:
    more = len(system.hazards) - _MOST_HAZARDS
    where = "the map" if context.is_whole else "Phenomena"
    return f"and {more} more: see {where}" if more > 0 else ""


def _lies_in(system: SystemView) -> list[PlaceView]:
    """Every way out crosses these, so the hazards say it once and the neighbours don't."""
    return [each.phenomenon for each in system.hazards if not each.distance]


def _outcome(row: WeatherRow) -> list[Inline]:
    outcome = _unbroken(f"{row.rolls} {row.label.lower()}")
    return [outcome, muted(_unbroken(f" ({row.damage})"))] if row.damage else [outcome]


def _mention(
    context: Context, place: PlaceView, distance: str, remark: str, paged: bool = True
) -> list[Inline]:
    page = context.page_after(place) if paged else []
    after = muted(f", {remark}" if remark else "")
    if distance == _INSIDE:
        return ["Inside ", link_to(place), *page, after]
    return [link_to(place), f"\u00a0{distance}", *page, after]


def _unbroken(text: str) -> str:
    return text.replace(" ", "\u00a0")
