"""The phrases that a trip's plan and its report share. They mark what the players don't know."""

from sheets.model.records import Phenomenon, Route, Sector
from sheets.play.find import Spot, described
from sheets.play.legs import Stop, way_of
from sheets.rules.facts import damage_of
from sheets.rules.schema import Rules
from sheets.support.words import one_line, uncapitalised


def day_span(first: int, last: int) -> str:
    return f"Day {first}" if first == last else f"Days {first}–{last}"


def stop_text(sector: Sector, stop: Stop) -> str:
    return described(sector, stop) + ("" if isinstance(stop, Spot) else hidden_mark(stop))


def hazard_text(rules: Rules, phenomenon: Phenomenon) -> str:
    """Such as `The Shoals (ion cloud): 1d10 damage, X-ray V`."""
    kind = rules.phenomena[phenomenon.kind]
    damage, xray = damage_of(rules, phenomenon), phenomenon.xray or kind.xray
    effects = f"{damage or 'no'} damage" + (f", X-ray {xray}" if xray else "")
    what = f"{phenomenon.name} ({uncapitalised(kind.label)}){hidden_mark(phenomenon)}"
    return one_line(f"{what}: {effects}")


def way_text(sector: Sector, route: Route | None) -> str:
    return way_of(sector, route) + hidden_mark(route)


def hidden_mark(record: object) -> str:
    return " [hidden]" if getattr(record, "known", "") == "hidden" else ""
