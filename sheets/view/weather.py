"""A star's daily rolls, as they are printed."""

from functools import lru_cache

from sheets.rules.facts import FLARING_BELOW, band_of
from sheets.rules.schema import Activity, Row, Rules
from sheets.support.dice import formula
from sheets.view.types import SystemView, Weather, WeatherRow


def weather_view(rules: Rules, stability: int) -> Weather:
    band = band_of(rules, stability)
    table, drift = rules.tables[band.weather], rules.tables[band.drift]
    rows = []
    for row in table.numbered_rows:
        activity = rules.activities[row.result]
        rolls = _rolls(table.notation, row)
        rows.append(WeatherRow(rolls=rolls, label=activity.label, damage=damage_text(activity)))
    moves = [row for row in drift.numbered_rows if row.result != "steady"]
    return Weather(
        stability=stability,
        band=band.label,
        dice=table.notation,
        rows=rows,
        drift=", ".join(f"{_rolls(drift.notation, row)} {row.result}" for row in moves),
        drift_down=", ".join(_rolls(drift.notation, row) for row in moves if row.result == "down"),
        drift_up=", ".join(_rolls(drift.notation, row) for row in moves if row.result == "up"),
    )


def is_flaring(system: SystemView) -> bool:
    return system.weather is not None and system.weather.stability < FLARING_BELOW


def damage_text(activity: Activity) -> str:
    if not activity.damage:
        return ""
    return f"{activity.chance}%: {activity.damage}"


@lru_cache(maxsize=256)
def _rolls(notation: str, row: Row) -> str:
    percentile = formula(notation).dice == (100,)
    ends = [f"{roll % 100:02}" if percentile else str(roll) for roll in row.span]
    return "–".join(dict.fromkeys(ends))
