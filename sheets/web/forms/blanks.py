"""The least that a new record needs, to be sound until its form is filled in."""

from typing import Any, get_args

from sheets.generator.additions import next_ids
from sheets.model.records import SubsectorLetter, System
from sheets.model.setting import Thread
from sheets.model.tree import entity_keys, route_id
from sheets.support.errors import SheetsError
from sheets.web.forms.labels import form_of
from sheets.web.snapshot import Snapshot

_FIXED: dict[str, dict[str, Any]] = {
    "star": {"kind": "main-sequence", "class": "G2"},
    "good": {"name": "new goods", "side": "sells", "price": 1000},
    "event": {"years_ago": 1, "known": "hidden", "text": ""},
    "rumour": {"text": "", "true": True},
    "clue": {"text": ""},
    "label": {"text": "New label"},
    "chapter": {"title": "New chapter", "text": ""},
    "route": {},
}


def blank(snapshot: Snapshot, heading: str, owner: str, given: dict[str, Any]) -> dict[str, Any]:
    ends = str(given.get("from")), str(given.get("to"))
    if heading == "route" and {route_id(*ends), route_id(*ends[::-1])} & snapshot.branches.keys():
        raise SheetsError("A route joins those two already.")
    usual = _FIXED[heading] if heading in _FIXED else _in_context(snapshot, heading, owner)
    if any(key.name == heading for key in entity_keys()):
        # Left out, it would be made from a name that is about to change.
        usual = usual | {"id": next(next_ids(snapshot.sector, heading))}
    return usual | given


def _in_context(snapshot: Snapshot, heading: str, owner_id: str) -> dict[str, Any]:
    sector, owner = snapshot.sector, snapshot.branch(owner_id).record if owner_id else None
    others = [each.id for each in sector.factions if each.id != owner_id]
    match heading:
        case "orbit" if isinstance(owner, System):
            zone = owner.orbits[-1].zone if owner.orbits else "outer"
            return {"zone": zone, "kind": "planetesimal"}
        case "claim":
            holder = getattr(owner, "faction", "")
            return {"faction": _first([each for each in others if each != holder], "another power")}
        case "stance":
            return {"towards": _first(others, "another power"), "attitude": "neutral"}
        case "border":
            held = [list(each.at) for each in sector.systems if each.faction == owner_id]
            return {"cells": held[:1] or [list(sector.header.corner)]}
        case "effect" if isinstance(owner, Thread):
            _first(owner.steps, "a step")
            return {"step": min(owner.clock + 1, len(owner.steps))}
        case "subsector":
            named = {each.letter for each in sector.subsectors}
            free = [each for each in get_args(SubsectorLetter) if each not in named]
            return {"letter": _first(free, "a free letter"), "name": "New subsector"}
    return {"name": f"New {form_of(heading).nouns[0]}"}


def _first(choices: list[str], needed: str) -> str:
    if not choices:
        raise SheetsError(f"That needs {needed}, and there is none.")
    return choices[0]
