"""Tables: every roll has one row, every row names something real, and every roll ends."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise, repeat

from sheets.rules.faults import Fault, advice, dice_problems, kind_problems, quoted, table_problems
from sheets.rules.schema import ROLLS, DiceTable, Row, Rules
from sheets.support import limits
from sheets.support.dice import formula

_KINDS_GIVEN = ("star", "body", "phenomenon", "zone", "arrangement", "class", "activity", "xray")
_GIVES = (*_KINDS_GIVEN, "zones", "drift", "text")
_DRIFTS = ("down", "steady", "up")
# These are printed row by row on a system's sheet, so each row must hold its own result.
_SELF_CONTAINED = ("activity", "drift", "xray")
_FOLLOW_UPS = {"arrangement": "text", "zones": "zone"}
_ONLY_IN_TABLES_OF = {
    "letter": ("star",),
    "rank": ("arrangement",),
    "condition": ("body",),
    "count": ("zones", "text"),
    "then": tuple(_FOLLOW_UPS),
}
_HIGHEST_ROLL = limits.DICE_THROWN * limits.DICE_SIDES

RowProblem = tuple[int | None, str]


def table_faults(rules: Rules, table_id: str) -> Iterator[Fault]:
    for number, problem in _problems(rules, rules.tables[table_id]):
        yield Fault("table", table_id, problem, number)


def _problems(rules: Rules, table: DiceTable) -> Iterator[RowProblem]:
    if table.gives not in _GIVES:
        yield None, f"a table can't give {quoted(table.gives)}.{advice(table.gives, _GIVES)}"
    elif not table.rows:
        yield None, "it has no rows."
    else:
        yield from _roll_problems(table)
        for number, row in enumerate(table.rows, 1):
            if not isinstance(row, str):
                yield from zip(repeat(number), _row_problems(rules, table.gives, row))
            elif table.gives != "text":
                yield from zip(repeat(number), _result_problems(rules, table.gives, row))


def _roll_problems(table: DiceTable) -> Iterator[RowProblem]:
    rolls = ["" if isinstance(row, str) else str(row.roll) for row in table.rows]
    if not table.dice:
        if any(rolls):
            yield None, 'its rows have rolls, so it needs dice, such as `dice = "d20"`.'
        return

    problems: list[RowProblem] = [
        (None, problem) for problem in dice_problems("dice", table.dice, 0, _HIGHEST_ROLL)
    ]
    if any(rolls):
        for number, (roll, row) in enumerate(zip(rolls, table.typed_rows, strict=True), 1):
            if not ROLLS.fullmatch(roll) or row.span[0] > row.span[1]:
                typed = f"{quoted(roll)} is no roll" if roll else "it has no roll"
                problems.append((number, f'{typed}. Write `roll = 7` or `roll = "7-12"`.'))
    yield from problems or _coverage_problems(table)


def _coverage_problems(table: DiceTable) -> Iterator[RowProblem]:
    dice = formula(table.dice)
    rows = table.typed_rows if table.typed_rows[0].roll != "" else table.numbered_rows
    spans = sorted((row.span, number) for number, row in enumerate(rows, 1))
    covered, by_row = dice.lowest - 1, 0
    for (low, high), number in spans:
        if low < dice.lowest or high > dice.highest:
            reach = f"{table.dice} rolls {_span(dice.lowest, dice.highest)}"
            yield number, f"its roll is {_span(low, high)}, but {reach}."
        elif low <= covered:
            yield number, f"it overlaps row {by_row}, on {_span(low, min(high, covered))}."
        elif low > covered + 1:
            yield number, f"there is a gap before it: no row has {_span(covered + 1, low - 1)}."
        if high > covered:
            covered, by_row = high, number
    if covered < dice.highest:
        yield by_row, f"there is a gap after it: no row has {_span(covered + 1, dice.highest)}."


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}-{high}"


def _row_problems(rules: Rules, gives: str, row: Row) -> Iterator[str]:
    misplaced = [
        key for key, gs in _ONLY_IN_TABLES_OF.items() if getattr(row, key) and gives not in gs
    ]
    if row.table and gives in _SELF_CONTAINED:
        misplaced.append("table")
    if misplaced:
        yield f"`{misplaced[0]}` has no use in a table that gives `{gives}`."
    elif row.table:
        yield from table_problems(rules, "table", row.table, gives)
        if row.result or any(getattr(row, key) for key in _ONLY_IN_TABLES_OF):
            yield "a row that sends you to another `table` takes its whole result from there."
    else:
        yield from _result_problems(rules, gives, row.result)
        yield from _extra_problems(rules, gives, row)


def _result_problems(rules: Rules, gives: str, result: str) -> Iterator[str]:
    if gives in _KINDS_GIVEN and not result:
        yield "it needs a `result`, or a `table` to roll on instead."
    elif gives in _KINDS_GIVEN:
        yield from kind_problems(rules, gives, result)
    elif gives == "drift" and result not in _DRIFTS:
        yield f"{quoted(result)} is no way to drift.{advice(result, _DRIFTS)}"


def _extra_problems(rules: Rules, gives: str, row: Row) -> Iterator[str]:
    if row.letter:
        yield from kind_problems(rules, "class", row.letter)
    if row.condition:
        yield from kind_problems(rules, "condition", row.condition)
    if row.then:
        yield from table_problems(rules, "then", row.then, _FOLLOW_UPS[gives])
    if gives == "zones" and not row.then:
        if row.count not in ("", "0"):
            yield "a row with zones needs `then`, to name the table of their types."
    elif row.count:
        most = limits.ORBITS_IN_A_SYSTEM if gives == "zones" else limits.STARS_IN_A_SYSTEM
        yield from dice_problems("count", row.count, 1, most)


def loop_faults(rules: Rules) -> Iterator[Fault]:
    """The first place where tables lead to one another without end, or nearly so."""
    leads = {table_id: tables_led_to(table) for table_id, table in rules.tables.items()}
    try:
        innermost_first = list(TopologicalSorter(leads).static_order())
    except CycleError as error:
        loop = error.args[1][::-1]
        # No bundled table loops, so blame the step that the referee wrote.
        start, onward = max(
            pairwise(loop), key=lambda step: rules.tables[step[0]].origin == "house"
        )
        path = " > ".join(map(quoted, loop[: limits.NESTING]))
        problem = f"it makes a loop ({path}). No table may lead back to itself."
        yield Fault("table", start, problem, leads[start][onward])
        return

    depths: dict[str, int] = {}
    for table_id in innermost_first:
        onward_tables = leads.get(table_id, {})
        depths[table_id] = 1 + max((depths[each] for each in onward_tables), default=0)
        if depths[table_id] > limits.NESTING:
            problem = f"it starts a chain of tables past the limit of {limits.NESTING}."
            deepest = max(onward_tables, key=depths.__getitem__)
            yield Fault("table", table_id, problem, onward_tables[deepest])
            return


def tables_led_to(table: DiceTable) -> dict[str, int]:
    """The tables that this one leads to, each with a row that does so."""
    return {
        onward: number
        for number, row in enumerate(table.rows, 1)
        if not isinstance(row, str)
        for onward in (row.table, row.then)
        if onward
    }
