"""The daily roll for star weather, as one die table for all the bands."""

from collections.abc import Sequence

from sheets.layout.book.chapters.common import muted
from sheets.layout.book.content import Cell, Column, Element, Row, Table
from sheets.view.types import BandView, Reference

_BANDS_TO_A_TABLE = 6


def weather_tables(rules: Reference, *, has_names: bool = True) -> list[Element]:
    """House rules may have more bands than a page has room for side by side."""
    starts = range(0, len(rules.bands), _BANDS_TO_A_TABLE)
    groups = [rules.bands[start : start + _BANDS_TO_A_TABLE] for start in starts]
    return [_table(rules, bands, has_names) for bands in groups]


def daily_roll(rules: Reference) -> str:
    dice = dict.fromkeys(band.weather.dice for band in rules.bands)
    return f"{' or '.join(dice)} daily, down the star’s band"


def _table(rules: Reference, bands: Sequence[BandView], has_names: bool) -> Table:
    """A band's column is read downward to the roll, and then across to the result."""
    columns = [
        Column("Stability", "band-fact"),
        *(Column("{}–{}".format(*band.stability), "band") for band in bands),
        Column("Hull damage", "band-damage"),
    ]
    names = [band.weather.band.replace("/", ", ") for band in bands]
    rows = [_row("Band", names, style="band-names-row")] if has_names else []
    rows.append(_row("X-ray level", [band.xray for band in bands], style="band-heading-row"))
    for activity in rules.activities:
        rolls = [
            ", ".join(row.rolls for row in band.weather.rows if row.label == activity.label)
            for band in bands
        ]
        if any(rolls):
            rows.append(_row(activity.label, rolls, activity.damage))
    down = [band.weather.drift_down for band in bands]
    up = [band.weather.drift_up for band in bands]
    rows.append(_row("Drift down", down, style="band-heading-row"))
    rows.append(_row("Drift up", up, style="band-heading-row"))
    return Table(columns, rows, "weather-bands")


def _row(title: str, values: Sequence[str], damage: str = "", style: str = "") -> Row:
    cells: list[Cell] = [value or [muted("–")] for value in values]
    return Row([title, *cells, damage], style=style)
