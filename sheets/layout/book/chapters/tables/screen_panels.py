"""The parts of the referee's screen. Each says as much as it is given room for."""

from collections.abc import Sequence, Sized

from msgspec.structs import replace

from sheets.layout.book.chapters.common import SECRET_SIGN, bold, link_to, muted, panel, secret_runs
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.figures import clock_figure, emblem_figure
from sheets.layout.book.chapters.guide.travel import grid_columns, travel_grid
from sheets.layout.book.chapters.reference.weather_table import daily_roll, weather_tables
from sheets.layout.book.content import (
    Balanced,
    Column,
    Columns,
    Element,
    Inline,
    ItemGrid,
    Paragraph,
    Row,
    Run,
    Stack,
    Table,
)
from sheets.layout.book.style.stylesheet.common import BODY
from sheets.layout.book.style.stylesheet.tables import ScreenPorts
from sheets.support.words import capitalised, counted, shortened
from sheets.view.at_hand import rules_in_play
from sheets.view.clocks import handovers, steps_due
from sheets.view.involved import factions_at, threads_at
from sheets.view.pilotage import fuel_price, head_count
from sheets.view.types import Named, PhenomenonView, SystemView, ThreadView

# In letters. Each thing's own page has the rest.
_LONGEST_NAME = 32
_LONGEST_LINE = 170

_HAZARD_COLUMNS = [
    Column("At", "screen-coordinate"),
    Column("Name"),
    Column("Hull", "screen-damage"),
    Column("X-ray", "screen-xray"),
]


def ports(context: Context, systems: Sequence[SystemView]) -> list[Element]:
    if not systems:
        return []
    days, key = travel_grid(context, systems)
    room = ScreenPorts.NARROW_ROOM if context.narrow else ScreenPorts.ROOM
    facts = _port_facts(systems)[: max(0, (room - len(systems)) // ScreenPorts.ROOM_FOR_A_FACT)]
    rows = []
    for number, system in enumerate(systems):
        emblem = emblem_figure(context, system.faction, "line-emblem") if system.faction else ""
        words = [shortened(values[number], _LONGEST_NAME) for _, values in facts]
        rows.append(Row([emblem, system.coordinate, _name(context, system), *words, *days[number]]))
    columns = [
        Column("", "screen-emblem"),
        Column("At", "screen-coordinate"),
        Column("Port", "screen-port"),
        *(Column(title, "screen-fact") for title, _ in facts[:1]),
        *(Column(title, "screen-figure") for title, _ in facts[1:]),
        *grid_columns(systems, "screen-days" if facts else ""),
    ]
    body: list[Element] = [Table(columns, rows, "screen-ports")]
    if len(systems) > 1:
        body.append(Paragraph(key, "days-key"))
    note = _share(systems, [each for each in context.view.systems if each.is_port])
    return panel("Ports, and the days between them", body, note, level=2)


def _port_facts(systems: Sequence[SystemView]) -> list[tuple[str, list[str]]]:
    """Columns that have anything in them, with the most useful first."""
    facts = {
        "Job": [_open_job(system) for system in systems],
        "Fuel": [fuel_price(system) for system in systems],
        "People": [head_count(system) for system in systems],
    }
    return [(title, values) for title, values in facts.items() if any(values)]


def _open_job(system: SystemView) -> str:
    return next((job.name for job in system.jobs if not job.outcome), "")


def threads(context: Context, systems: Sequence[SystemView], most: int) -> list[Element]:
    view = context.view
    shown = list(dict.fromkeys([*threads_at(view, systems), *view.threads]))[:most]
    clocks = [_thread(context, thread) for thread in shown]
    body = [ItemGrid(clocks, "screen-threads")] if clocks else []
    note = _share(shown, view.threads) or "Fill a segment as each step happens"
    return panel("Threads", body, note, level=2)


def _thread(context: Context, thread: ThreadView) -> Columns:
    heading = _name(context, thread)
    if thread.stopped:
        heading += ["  ", Run("stopped", "label")]
    elif thread.pace and thread.next_step:
        heading.append(muted("  " + f"every {counted(thread.pace, 'day')}".replace(" ", "\u00a0")))
    text = [Paragraph(heading)]
    if thread.clock == len(thread.steps) > 0:
        text.append(Paragraph("Every step has happened.", "muted"))
    elif thread.steps and not thread.stopped:
        when = "Next" if thread.next_step is None else f"Day {thread.next_step:,}"
        step = f"{thread.steps[thread.clock]} {handovers(thread, thread.clock + 1)}".rstrip()
        text.append(Paragraph(secret_runs([bold(f"{when}: "), shortened(step, _LONGEST_LINE)])))
    clock = replace(clock_figure(context, thread), style="screen-clock")
    return Columns([clock, Stack(text)], "screen-thread")


def powers(context: Context, systems: Sequence[SystemView], most: int) -> list[Element]:
    view = context.view
    shown = list(dict.fromkeys([*factions_at(view, systems), *view.factions]))[:most]
    lines: list[Element] = []
    for each in shown:
        kind = f"  {capitalised(shortened(each.kind, _LONGEST_NAME))}." if each.kind else ""
        words = [*_name(context, each), muted(kind), "  ", shortened(each.aim, _LONGEST_LINE)]
        lines.append(
            Columns([emblem_figure(context, each, "line-emblem"), Paragraph(words)], "listed")
        )
    return panel("Powers, and what they want", lines, _share(shown, view.factions), level=2)


def weather(context: Context) -> list[Element]:
    rules = rules_in_play(context.view)
    tables = weather_tables(rules, has_names=False)
    return panel("Star weather", tables, daily_roll(rules), level=2)


def xrays(context: Context) -> list[Element]:
    lines = [
        Columns([Paragraph(each.level, "xray-level"), Paragraph(each.text)], "listed")
        for each in rules_in_play(context.view).xrays
    ]
    body = [Balanced(lines, "two-columns")] if lines else []
    return panel("X-ray levels", body, "Those in this sector", level=2)


def hazards(context: Context, systems: Sequence[SystemView], most: int) -> list[Element]:
    view = context.view
    harmful = [each for each in view.phenomena if each.damage or each.xray]
    near = (hazard.phenomenon for system in systems for hazard in system.hazards)
    in_order = dict.fromkeys([*near, *harmful])
    shown = [each for each in in_order if each.damage or each.xray][:most]
    rows = [_hazard(context, each) for each in sorted(shown, key=lambda each: each.at)]
    body = [Table(_HAZARD_COLUMNS, rows, "look-up")] if rows else []
    note = _share(shown, harmful) or "Each day, or each passage"
    return panel("Hazards", body, note, level=2)


def _hazard(context: Context, phenomenon: PhenomenonView) -> Row:
    name = replace(link_to(phenomenon), text=shortened(phenomenon.name, _LONGEST_NAME))
    harms = [[bold(harm) if harm else muted("–")] for harm in (phenomenon.damage, phenomenon.xray)]
    words = [*_sign(phenomenon), name, *context.page_after(phenomenon)]
    return Row([phenomenon.coordinate, words, *harms])


def names(context: Context) -> list[Element]:
    spare = context.view.spare_names
    lines = [Paragraph(shortened(name, _LONGEST_NAME)) for name in spare]
    body = [ItemGrid(lines, "spare-names")] if lines else []
    return panel("Spare names", body, "For whoever walks in", level=2)


def day_track(context: Context, rows: int) -> list[Element]:
    first = context.view.day + 1
    count = rows * context.styles.computed("day-track", BODY).columns
    due = {day for thread in context.view.threads for day in steps_due(thread)}
    boxes = [_day_box(day, day in due) for day in range(first, first + count)]
    body = [ItemGrid(boxes, "day-track")] if boxes else []
    note = "Cross each off. ◆ A clock is due" if due else "Cross each off"
    return panel("Days", body, note, level=2)


def _day_box(day: int, is_due: bool) -> Stack:
    sign = [Paragraph([Run("◆", "accent-label")])] if is_due else []
    return Stack([Paragraph(str(day)), *sign], "day-box")


def _name(context: Context, thing: Named) -> list[Inline]:
    name = Run(shortened(thing.name, _LONGEST_NAME), "bold", thing.key)
    return [*_sign(thing), name, *context.page_after(thing)]


def _sign(thing: Named) -> list[Inline]:
    return [Run(SECRET_SIGN, "secret")] if getattr(thing, "known", "") == "hidden" else []


def _share(shown: Sized, everything: Sized) -> str:
    """Nothing, unless some are left out."""
    return f"{len(shown)} of {len(everything):,} shown" if len(shown) < len(everything) else ""
