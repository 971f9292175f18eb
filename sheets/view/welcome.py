"""The guild's letter to a newcomer. All that it says of the sector is true."""

from collections import Counter
from functools import partial
from typing import NamedTuple

from sheets.support.dice import Dice
from sheets.support.prose import say_each
from sheets.support.words import mid_sentence, uncapitalised
from sheets.view.guild import guide_text, guild_of
from sheets.view.pilotage import head_count, ports_of
from sheets.view.postings import safe_runs
from sheets.view.powers import is_disputed
from sheets.view.safety import is_safe
from sheets.view.types import FactionView, SectorView, SystemView
from sheets.view.wording import pace_text

_MAXIMS = 3


class Welcome(NamedTuple):
    greeting: str
    paragraphs: list[str]
    signature: str
    maxims: list[str]


def welcome_of(view: SectorView) -> Welcome:
    say = partial(guide_text, view)
    guild, ports = guild_of(view), ports_of(view)
    unsurveyed = sum(not system.has_sheet for system in view.systems)
    pace = pace_text(view)
    paragraphs = [
        [say("extent", grid=view.grid, unit=view.unit, pace=pace), *_on_ports(view, ports)],
        _on_powers(view, ports),
        _on_dangers(view),
        _on_trade(view, ports),
        [say("unknown", unsurveyed=unsurveyed), say("farewell")],
    ]
    maxims = say_each("guide", "maxims", pulp=view.tone == "pulp")
    return Welcome(
        greeting=say("greeting", sector=mid_sentence(view.name), guild=guild),
        paragraphs=[" ".join(filter(None, each)) for each in paragraphs if any(each)],
        signature=say("signature", guild=guild),
        maxims=list(Dice(view.name, "maxims").shuffled(maxims))[:_MAXIMS],
    )


def _on_ports(view: SectorView, ports: list[SystemView]) -> list[str]:
    say = partial(guide_text, view)
    if not ports:
        return [say("no_ports", systems=len(view.systems))]
    if len(ports) == 1:
        return [say("one_port", port=ports[0].name)]
    sentences = [say("ports", systems=len(view.systems), ports=len(ports))]
    if ports[0].population > ports[1].population and is_safe(ports[0]):
        sentences.append(say("largest", port=ports[0].name, people=head_count(ports[0])))
    ends = Counter(end for route in view.routes for end in (route.start, route.end))
    match ends.most_common(2):
        case [(busiest, lanes), (_, fewer)] if lanes > max(fewer, 2) and is_safe(busiest):
            sentences.append(say("crossroads", port=busiest.name, lanes=lanes))
    return sentences


def _on_powers(view: SectorView, ports: list[SystemView]) -> list[str]:
    say = partial(guide_text, view)
    if not view.factions:
        return []
    sentences = [say("powers", names=[mid_sentence(each.name) for each in view.factions])]
    if feud := _worst_feud(view.factions):
        sentences.append(say("feud", one=feud[0], other=feud[1]))
    if disputed := next((port for port in ports if is_disputed(port)), None):
        sentences.append(say("disputed", port=disputed.name))
    return sentences


def _worst_feud(powers: list[FactionView]) -> tuple[str, str] | None:
    feuds = (
        (mid_sentence(power.name), mid_sentence(stance.towards.name))
        for attitude in ("hostile", "rival")
        for power in powers
        for stance in power.stances
        if stance.attitude == attitude
    )
    return next(feuds, None)


def _on_dangers(view: SectorView) -> list[str]:
    say = partial(guide_text, view)
    sentences = []
    if areas := [each for each in view.phenomena if each.damage and each.radius]:
        widest = max(areas, key=lambda each: each.radius or 0)
        topic = "hazard_to_jumps" if view.pace.jump else "hazard"
        sentences.append(say(topic, name=mid_sentence(widest.name), others=len(areas) - 1))
    if red := [each.name for each in view.systems if each.travel_zone == "red"]:
        sentences.append(say("red_zones", names=red))
    if link := next((each for each in view.phenomena if each.ends), None):
        topic = "lone_mouth" if link.is_lone_mouth else "passage"
        sentences.append(say(topic, name=mid_sentence(link.name), link=link))
    return sentences


def _on_trade(view: SectorView, ports: list[SystemView]) -> list[str]:
    run = next((run for run, _ in safe_runs(view, ports)), None)
    return [guide_text(view, "trade_tip", run=run, good=uncapitalised(run.good))] if run else []
