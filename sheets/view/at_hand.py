"""What the referee needs first, where there is no room for everything."""

from dataclasses import replace
from heapq import nsmallest

from sheets.support.words import mid_sentence
from sheets.view.entries.phrases import phrase_of, ref_inside
from sheets.view.pilotage import by_name, ports_of
from sheets.view.types import Phrase, Ref, Reference, SectorView, SystemView, ThreadView


def has_begun(view: SectorView) -> bool:
    """Secret entries don't count, since a referee may write those while preparing."""
    return view.day > 0 or any(not entry.held_back for entry in view.log)


def today_phrase(view: SectorView, who: str) -> Phrase:
    """Such as `It is day 9. The ship is at Tessaly (0405).`"""
    party, day = view.party, f"It is day {view.day:,}."
    if not party:
        return [day]
    if party.system:
        return [f"{day} {who} is at ", ref_inside(party.system), f" ({party.coordinate})."]
    return [f"{day} {who} is {party.whereabouts}."]


def steps_due(thread: ThreadView) -> range:
    """The days on which the rest of its steps fall, if its clock is running."""
    if thread.next_step is None or thread.pace is None:
        return range(0)
    left = len(thread.steps) - thread.clock
    return range(thread.next_step, thread.next_step + left * thread.pace, thread.pace)


def handovers(thread: ThreadView, step: int) -> str:
    """The systems that change hands at a step."""
    sentences = []
    for effect in thread.effects:
        if effect.step == step and effect.system:
            holder = mid_sentence(effect.faction.name) if effect.faction else "nobody"
            sentences.append(f"{effect.system.name} is then held by {holder}.")
    return " ".join(sentences)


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
