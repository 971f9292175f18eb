"""What is new, sorted and counted once for both the news-sheet and the blog."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from sheets.support.words import counted, listed
from sheets.view.since import Recent
from sheets.view.types import BodyView, PartView, PersonView, PlaceView

P = TypeVar("P", bound=PlaceView | PersonView)


def surveyed(things: Iterable[P]) -> list[P]:
    """Or, of people, those met."""
    return [each for each in things if each.known == "surveyed"]


def charted(things: Iterable[P]) -> list[P]:
    """Or, of people, those only heard of."""
    return [each for each in things if each.known != "surveyed"]


def discoveries(recent: Recent) -> list[PartView]:
    """What was revealed by itself, though the party may never have seen it."""
    worlds = [part.thing for part in recent.parts if isinstance(part.thing, BodyView)]
    told_with_a_world = {feature.id for world in worlds for feature in world.features}
    return [part for part in recent.parts if part.thing.id not in told_with_a_world]


def tally(recent: Recent) -> str:
    """Such as `2 places surveyed, 1 route charted and 3 people met`."""
    places = [*recent.systems, *recent.phenomena]
    counts = [
        (len(surveyed(places)), "place surveyed", "places surveyed"),
        (len(charted(places)), "place charted", "places charted"),
        (len(recent.routes), "route charted", "routes charted"),
        (len(discoveries(recent)), "discovery", "discoveries"),
        (len(surveyed(recent.people)), "person met", "people met"),
    ]
    for outcome, number in Counter(job.outcome or "offered" for job in recent.jobs).items():
        counts.append((number, f"job {outcome}", f"jobs {outcome}"))
    return listed([counted(*each) for each in counts if each[0]])
