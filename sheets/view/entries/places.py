"""A world, a phenomenon or a route by itself, apart from any sheet or map."""

from collections.abc import Iterable

from sheets.model.records import Chapter, Label
from sheets.support.words import capitalised, counted, one_line, printable
from sheets.view.entries.phrases import Entry, Fact, facts_of, listing, ref
from sheets.view.types import (
    BodyView,
    FeatureView,
    PartView,
    PhenomenonView,
    Phrase,
    RouteView,
    SectorView,
    SystemView,
)
from sheets.view.wording import distance_text


def known_part_entries(view: SectorView, systems: Iterable[SystemView]) -> list[Entry]:
    """What has been revealed by itself, of systems that have no sheets."""
    return [part_entry(view, PartView(each, part)) for each in systems for part in each.known_parts]


def part_entry(view: SectorView, part: PartView) -> Entry:
    system, thing = part
    where: Phrase = ["in ", ref(system), f" ({system.coordinate})"]
    if isinstance(thing, BodyView):
        moons = counted(thing.moons, "moon") if thing.moons else ""
        traits = [thing.label, moons, "rings" if thing.rings else ""]
        texts = {"": thing.survey, **dict(thing.details), "Outpost": thing.outpost}
        facts = facts_of(view, texts) + [_feature_fact(each) for each in thing.features]
        secrets = {"Hook": thing.hook, "Secret": thing.secret}
    else:
        traits, facts, secrets = [capitalised(thing.kind)], [], {"Secret": thing.secret}
    facts += facts_of(view, {"Notes" if facts else "": thing.notes})
    facts += facts_of(view, secrets, secret=True)
    about = [*([trait] for trait in traits if trait), where]
    return Entry(thing.name, about, facts, "hidden" if thing.held_back else "")


def phenomenon_entry(view: SectorView, phenomenon: PhenomenonView) -> Entry:
    about = [
        phenomenon.label,
        f"at {phenomenon.coordinate}",
        phenomenon.extent,
        phenomenon.damage and f"{phenomenon.damage} damage {phenomenon.how_often}",
        phenomenon.xray and f"X-ray {phenomenon.xray}",
    ]
    texts = {"": phenomenon.text, "Anomaly": phenomenon.anomaly, "Notes": phenomenon.notes}
    secrets = {"Hook": phenomenon.hook, "Secret": phenomenon.secret}
    if phenomenon.hidden_mouth:
        secrets["Hidden"] = f"Its mouth at {view.grid.label(phenomenon.hidden_mouth)}."
    facts = facts_of(view, texts) + listing("Inside it", phenomenon.systems)
    facts += facts_of(view, secrets, secret=True)
    known = phenomenon.known if view.for_referee else ""
    return Entry(phenomenon.name, [[each] for each in about if each], facts, known, phenomenon)


def route_entries(view: SectorView, routes: Iterable[RouteView]) -> list[Entry]:
    """Of those that have any words of their own."""
    return [route_entry(view, each) for each in routes if each.name or each.notes or each.secret]


def route_entry(view: SectorView, route: RouteView) -> Entry:
    ends: Phrase = [ref(route.start), " to ", ref(route.end)]
    about = [ends] if route.name else []
    about.append([distance_text(view, route.length)])
    facts = facts_of(view, {"": route.notes}) + listing("Through", route.through)
    facts += facts_of(view, {"Secret": route.secret}, secret=True)
    name = route.name or f"{route.start.name} to {route.end.name}"
    return Entry(name, about, facts, route.known if view.for_referee else "")


def own_words_entry(view: SectorView, record: Label | Chapter) -> Entry:
    known = record.known if view.for_referee else ""
    if isinstance(record, Label):
        where = f"A label at {view.grid.label(record.at)}"
        return Entry(one_line(record.text), [[where]], [], known)
    text = f"It is in {one_line(record.file)}." if record.file else printable(record.text)
    return Entry(one_line(record.title), [["A chapter"]], facts_of(view, {"": text}), known)


def _feature_fact(feature: FeatureView) -> Fact:
    title = f"{feature.name} ({feature.kind})." if feature.kind else f"{feature.name}."
    return Fact("Also", [f"{title} {feature.notes}".strip()], feature.held_back)
