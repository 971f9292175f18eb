"""What depends on more than one key: places on the map, ids, routes, and what is inferred.

This works on the copy that `validate.py` makes, from which wrong values are missing.
"""

from collections import Counter
from typing import get_args

from sheets.model.fields import Known
from sheets.model.keys import Address
from sheets.model.records import Zone
from sheets.model.tree import entity_keys
from sheets.rules.schema import PhenomenonKind, Rules
from sheets.space.grid import Cell, block_at
from sheets.store.chart_keys import check_chart_keys
from sheets.store.findings import Findings, tables_in
from sheets.store.references import resolve_references
from sheets.store.toml.origins import TomlTable
from sheets.support import limits
from sheets.support.dice import formula
from sheets.support.terms import advice
from sheets.support.words import folded, one_line, slug

_QUICKEST_PACE = 0.1
_KNOWLEDGE: tuple[Known, ...] = get_args(Known)


def check_consistency(sector: TomlTable, rules: Rules | None, findings: Findings) -> TomlTable:
    """Fills in what is inferred, and gives the sector without the tables that are dropped."""
    _check_cells(sector, findings)
    _check_shared_cells(sector, findings)
    _infer_ids(sector, findings)
    resolve_references(sector, findings)
    _check_routes(sector, findings)
    check_chart_keys(sector, findings)
    _check_pace(sector, findings)
    _check_clocks(sector, findings)
    _check_chapters(sector, findings)
    for at, system in tables_in(sector, "system"):
        for star_at, star in tables_in(system, "star", at):
            _infer_star_kind(star, star_at, findings)
        for orbit in system.get("orbit", ()):
            if rules and "zone" not in orbit:
                orbit["zone"] = _usual_zone(rules, orbit.get("kind", ""))
    for at, phenomenon in tables_in(sector, "phenomenon"):
        if rules and "kind" in phenomenon:
            _infer_extent(phenomenon, rules.phenomena[phenomenon["kind"]], at, findings)
    return _without(findings.dropped, sector, ())


def _without(dropped: set[Address], owner: TomlTable, at: Address) -> TomlTable:
    """Only the tables on the way to one that is dropped are copied."""
    inside = {each for each in dropped if each[: len(at)] == at}
    kept = dict(owner)
    for heading in {str(each[len(at)]) for each in inside}:
        parents = {each[: len(at) + 2] for each in inside}
        kept[heading] = [
            _without(inside, table, table_at) if table_at in parents else table
            for table_at, table in tables_in(owner, heading, at)
            if table_at not in inside
        ]
    return kept


def _entities(sector: TomlTable) -> list[tuple[Address, TomlTable]]:
    return [each for key in entity_keys() for each in tables_in(sector, key.name)]


def _check_cells(sector: TomlTable, findings: Findings) -> None:
    header = sector.get("sector", {})
    width, height = (header.get(side, limits.MAP_SIDE) for side in ("width", "height"))
    whole = block_at(header.get("corner", (1, 1)), width, height)
    if "corner" in header and not 1 <= min(whole) <= max(whole) <= limits.MAP_SIDE:
        remedy = f"must keep the map's columns and rows from 1 to {limits.MAP_SIDE}."
        findings.wrong(("sector", "corner"), remedy)
        return
    extent = (
        f"Columns run from {whole.left} to {whole.right}, "
        f"and rows from {whole.top} to {whole.bottom}."
    )
    is_on_map = whole.holds
    for at, route in tables_in(sector, "route"):
        if not all(map(is_on_map, route.get("via", ()))):
            findings.wrong((*at, "via"), f"leaves the map. {extent}")
    for _, entry in tables_in(sector, "log"):
        if not all(map(is_on_map, entry.get("course", ()))):
            del entry["course"]  # the map has shrunk since, and the trail does without this leg
    party = ("party",), sector.get("party", {})
    for at, place in (*_entities(sector), *tables_in(sector, "label"), party):
        if "at" in place and not is_on_map(place["at"]):
            findings.wrong((*at, "at"), f"is off the map. {extent}")
        if place.get("hidden_mouth") == "at" and "ends" in place and not is_on_map(place["ends"]):
            findings.wrong((*at, "hidden_mouth"), "leaves the players no mouth that is on the map.")


def _check_shared_cells(sector: TomlTable, findings: Findings) -> None:
    occupants: dict[Cell, str] = {}
    for at, system in tables_in(sector, "system"):
        cell = system.get("at")
        if cell in occupants:
            shared = f"is also where {occupants[cell]} is, so the two share a cell."
            findings.doubtful((*at, "at"), shared)
        elif cell:
            occupants[cell] = one_line(system.get("name", "another system"))


def _infer_ids(sector: TomlTable, findings: Findings) -> None:
    owners: dict[str, str] = {}
    without_id = []
    for at, place in _entities(sector):
        place["id"] = folded(place.get("id", ""))
        if not place["id"]:
            without_id.append(place)
        elif place["id"] in owners:
            findings.wrong(
                (*at, "id"),
                f"is also the id of {owners[place['id']]}. "
                "Give the newer one another, or just delete its `id` line.",
            )
        else:
            owners[place["id"]] = one_line(place.get("name", "another place"))

    # Made from the name, not counted on from the last: a count would change with the order of
    # the file, and could hand a deleted system's routes and hooks to a new one.
    names = Counter(_stem(place) for _, place in _entities(sector)) if without_id else Counter()
    numbered: Counter[str] = Counter()
    for place in sorted(without_id, key=lambda place: place.get("at", (0, 0))):
        stem = place["id"] = _stem(place)
        # A bare name that others share would settle, unasked, which of them a route means.
        while place["id"] in owners or (place["id"] == stem and names[stem] > 1):
            numbered[stem] += 1
            place["id"] = f"{stem}-{numbered[stem]}"
        owners[place["id"]] = stem


def _stem(place: TomlTable) -> str:
    return folded(slug(place.get("name", "")))


def _check_routes(sector: TomlTable, findings: Findings) -> None:
    """Drops those that repeat another."""
    kept: dict[frozenset[str], tuple[Address, TomlTable]] = {}
    for at, route in tables_in(sector, "route"):
        start, end = route.get("from"), route.get("to")
        if at in findings.dropped or not (start and end):
            continue
        findings.dropped.add(at)
        ends = frozenset((start, end))
        if start == end:
            findings.wrong((*at, "to"), "is where the route starts. Name another system.")
        elif ends in kept:
            which = advice(f"{start} and {end} already. Delete one.", "those two already.")
            findings.warn(at, f"another route joins {which}")
        # Of two, the better known stands, or a hidden route would change the players' map.
        if ends not in kept or _how_well_known(route) > _how_well_known(kept[ends][1]):
            kept[ends] = at, route
    findings.dropped -= {at for at, _ in kept.values()}


def _how_well_known(route: TomlTable) -> int:
    return _KNOWLEDGE.index(route.get("known", "charted"))


def _check_pace(sector: TomlTable, findings: Findings) -> None:
    header = sector.get("sector", {})
    pace, at = header.get("pace", 1), ("sector", "pace")
    if pace < _QUICKEST_PACE:
        findings.wrong(at, f"must be at least {_QUICKEST_PACE} days to a cell.")
    elif "jump" in header and pace % 1:
        findings.wrong(at, "is the days that each jump takes, so it must be a whole number.")


def _check_clocks(sector: TomlTable, findings: Findings) -> None:
    for at, thread in tables_in(sector, "thread"):
        steps = len(thread.get("steps", ()))
        if thread.get("clock", 0) > steps:
            findings.wrong((*at, "clock"), f"is past the last of its {steps} steps.")
        for effect_at, effect in tables_in(thread, "effect", at):
            _check_effect(effect, steps, effect_at, findings)


def _check_effect(effect: TomlTable, steps: int, at: Address, findings: Findings) -> None:
    typed = findings.typed(at)
    if effect.get("step", 0) > steps:
        findings.doubtful((*at, "step"), "never happens: its thread is shorter.")
    if typed.get("faction") and not typed.get("system"):
        remedy = advice('Add system = "…".', "Choose the system that changes hands.")
        findings.warn(at, f"it gives its faction nothing. {remedy}")
    elif not (typed.get("news") or typed.get("system")):
        remedy = advice(
            'Add news = "…", or a system and its new faction.',
            "Write its news, or choose a system that changes hands.",
        )
        findings.warn(at, f"it does nothing. {remedy}")
    if typed.get("faction") and not effect.get("faction"):
        effect["system"] = ""  # a misspelt faction must not hand it to nobody


def _check_chapters(sector: TomlTable, findings: Findings) -> None:
    for at, chapter in tables_in(sector, "chapter"):
        if chapter.get("text") and chapter.get("file"):
            remedy = advice("`text`. Delete one of the two.", "a text. Empty that first.")
            findings.wrong((*at, "file"), f"can't go with {remedy}")
        elif not findings.typed(at).keys() & {"text", "file"}:
            remedy = advice(' Add text = "…" or file = "welcome.md".', "")
            findings.warn(at, f"it has only a title.{remedy}")


def _infer_star_kind(star: TomlTable, at: Address, findings: Findings) -> None:
    typed = findings.typed(at)
    if typed.get("kind") is not None:
        return
    if typed.get("class") or typed.get("spectrum"):
        star["kind"] = "main-sequence"
    else:
        findings.mistake(at, '`kind` is missing. Add kind = "main-sequence", or another.')


def _usual_zone(rules: Rules, kind: str) -> Zone:
    """The first zone whose table can give this kind."""
    zones: tuple[Zone, ...] = get_args(Zone)
    for zone in zones:
        if any(row.result == kind for row in rules.tables[zone].numbered_rows):
            return zone
    return "habitable" if kind in rules.bodies and rules.bodies[kind].settled else "exotic"


def _infer_extent(
    phenomenon: TomlTable, kind: PhenomenonKind, at: Address, findings: Findings
) -> None:
    typed = findings.typed(at)
    own, other = ("ends", "radius") if kind.length else ("radius", "ends")
    if other in phenomenon:
        findings.wrong((*at, other), f"does not suit `{phenomenon['kind']}`. Give `{own}` instead.")
    elif "hidden_mouth" in phenomenon and not kind.length:
        findings.wrong((*at, "hidden_mouth"), "is for a wormhole or a vortex. Delete it.")
    elif typed.get(own) is None and kind.length:
        if phenomenon.get("hidden_mouth") != "ends":  # as in the players' own export
            findings.mistake(at, "`ends` is missing. Add the far mouth, like ends = [22, 19].")
    elif typed.get(own) is None:
        dice = formula(kind.radius or kind.diameter)
        average = (dice.lowest + dice.highest) / 2
        phenomenon["radius"] = round(average if kind.radius else average / 2)
    elif "ends" in phenomenon:
        _check_far_mouth(phenomenon, (*at, "ends"), findings)


def _check_far_mouth(link: TomlTable, at: Address, findings: Findings) -> None:
    least, most = -limits.MAP_SIDE, 2 * limits.MAP_SIDE
    if link["ends"] == link.get("at"):
        findings.wrong(at, "is the same place as `at`. Put the far mouth somewhere else.")
    elif not all(least <= each <= most for each in link["ends"]):
        findings.wrong(at, f"is too far off the map. Keep both numbers from {least} to {most}.")
