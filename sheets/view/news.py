"""What the stars did while days passed, in words."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby

from sheets.model.records import Sector
from sheets.play.find import described
from sheets.play.weather import StarEvent
from sheets.rules.schema import Activity
from sheets.support.words import capitalised, listed, one_line


def weather_on_ship(sector: Sector, event: StarEvent) -> str:
    what, damage = _label_and_damage(event.activity) if event.activity else ("", "")
    return f"{what} at {described(sector, event.system)}: {damage}."


def news_by_day(sector: Sector, events: Iterable[StarEvent]) -> dict[int, list[str]]:
    by_day = groupby(events, key=lambda event: event.day)
    return {day: list(_news(sector, of_the_day)) for day, of_the_day in by_day}


def _news(sector: Sector, events: Iterable[StarEvent]) -> Iterator[str]:
    stars_by_activity: dict[str, list[str]] = defaultdict(list)
    for event in events:
        star, activity = described(sector, event.system), event.activity
        if event.new_band:
            band = event.new_band
            yield one_line(
                f"{star} drifts into the {band.label} band: "
                f"stability {event.stability}, X-ray {event.system.xray or band.xray}."
            )
        if not activity:
            continue
        label, damage = _label_and_damage(activity)
        if activity.spreads:
            others = listed([described(sector, other) for other in event.reaches])
            yield (
                f"{label} at {star}: {damage} there and in the {sector.grid.cells_name} next to "
                f"it. It reaches {others or 'no other system'}."
            )
        else:
            stars_by_activity[f"{label} ({damage})"].append(star)
    for heading, stars in sorted(stars_by_activity.items()):
        yield f"{heading}: {', '.join(stars)}"


def _label_and_damage(activity: Activity) -> tuple[str, str]:
    odds = "" if activity.chance == 100 else f"{activity.chance}% chance of "
    damage = one_line(f"{odds}{activity.damage or 'no'} damage")
    return capitalised(one_line(activity.label)), damage
