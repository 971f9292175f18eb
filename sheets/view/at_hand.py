"""What the referee needs first, where there is no room for everything."""

from dataclasses import replace
from heapq import nsmallest

from sheets.view.entries.phrases import phrase_of
from sheets.view.pilotage import by_name, ports_of
from sheets.view.types import Ref, Reference, SectorView, SystemView


def ports_at_hand(view: SectorView, most: int) -> list[SystemView]:
    """The nearest to the party, or else to the first night or the largest. They come by name."""
    ports = ports_of(view)
    if not ports:
        return []
    named = [part.target for part in phrase_of(view, view.first_night) if isinstance(part, Ref)]
    start = view.party or next((each for each in named if isinstance(each, SystemView)), ports[0])
    return by_name(nsmallest(most, ports, key=lambda port: view.grid.distance(start.at, port.at)))


def rules_in_play(view: SectorView) -> Reference:
    """With only the bands of weather and the levels of X-rays that this sector has."""
    rules = view.reference
    weathers = {system.weather.band for system in view.systems if system.weather}
    levels = {each.xray for each in view.systems} | {each.xray for each in view.phenomena}
    return replace(
        rules,
        bands=[each for each in rules.bands if each.weather.band in weathers],
        xrays=[each for each in rules.xrays if each.level in levels],
    )
