"""What the stars and the threads did while days passed, in words."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby

from sheets.model.mentions import names_in, with_names
from sheets.model.records import Sector
from sheets.play.clocks import Step, change_of_hands
from sheets.play.find import described
from sheets.play.weather import Event
from sheets.rules.schema import Activity
from sheets.support.words import capitalised, listed, one_line
from sheets.view.entries.parts import Part
from sheets.view.entries.phrases import Fact


class Namer:
    """Makes a record's text into one line for the referee, with names for its mentions."""

    def __init__(self, sector: Sector) -> None:
        self._names = names_in(sector)

    def __call__(self, text: str) -> str:
        return one_line(with_names(text, self._names))


def step_parts(sector: Sector, steps: list[Step]) -> list[Part]:
    return [Part("Meanwhile", step_facts(sector, steps))] if steps else []


def step_facts(sector: Sector, steps: Iterable[Step]) -> list[Fact]:
    named, facts = Namer(sector), []
    for step in steps:
        thread = step.thread
        count = f"step {step.number} of {len(thread.steps)}"
        lines = [f"{described(sector, thread)}, {count}: {named(step.text)}"]
        for effect in step.effects:
            lines += [named(change_of_hands(effect))] if effect.system else []
            lines += [f"In the news: {named(effect.news)}"] if effect.news else []
        facts.append(Fact(f"Day {step.day}", ["\n".join(lines)], secret=True))
    return facts


def weather_on_ship(sector: Sector, event: Event) -> str:
    what, damage = _label_and_damage(event.activity) if event.activity else ("", "")
    return f"{what} at {described(sector, event.system)}: {damage}."


def news_by_day(sector: Sector, events: Iterable[Event]) -> dict[int, list[str]]:
    by_day = groupby(events, key=lambda event: event.day)
    return {day: list(_news(sector, of_the_day)) for day, of_the_day in by_day}


def _news(sector: Sector, events: Iterable[Event]) -> Iterator[str]:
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
    return capitalised(one_line(activity.label)), one_line(
        f"{odds}{activity.damage or 'no'} damage"
    )
