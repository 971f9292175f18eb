"""The requests that a page may name, and what it is told of each."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sheets.actions.advance import Advance, Advanced
from sheets.actions.edit import Delete, Move, Update
from sheets.actions.fill import Fill
from sheets.actions.give import Give
from sheets.actions.grow import Grow
from sheets.actions.house import SetHouse
from sheets.actions.log import WriteLog
from sheets.actions.mark import Mark
from sheets.actions.place import AddPhenomenon, AddSystem
from sheets.actions.relocate import Relocate
from sheets.actions.request import Request
from sheets.actions.reroll import Reroll
from sheets.actions.reveal import RevealBlock, Revealed, RevealRecord
from sheets.actions.roll import RollEncounter, RollRumour
from sheets.actions.travel import Travel
from sheets.actions.undo import Redo, Undo
from sheets.support.words import abridged, counted, listed
from sheets.view.entries.parts import Part
from sheets.view.entries.phrases import Fact
from sheets.web.forms.labels import form_of
from sheets.web.snapshot import Snapshot

REQUESTS: dict[str, type[Request[Any]]] = {
    "add-phenomenon": AddPhenomenon,
    "add-system": AddSystem,
    "advance": Advance,
    "delete": Delete,
    "encounter": RollEncounter,
    "fill": Fill,
    "give": Give,
    "grow": Grow,
    "house": SetHouse,
    "log": WriteLog,
    "mark": Mark,
    "move": Move,
    "redo": Redo,
    "relocate": Relocate,
    "reroll": Reroll,
    "reveal": RevealRecord,
    "reveal-block": RevealBlock,
    "rumour": RollRumour,
    "travel": Travel,
    "undo": Undo,
    "update": Update,
}
_MOST_NAMED = 4


class Outcome(NamedTuple):
    open: str | None = None  # in the panel, in place of what is there
    parts: Sequence[Part] = ()  # a report, which stays until it is closed
    notes: Sequence[str] = ()


def outcome_of(request: Request[Any], result: Any, before: Snapshot) -> Outcome:
    match request:
        case AddSystem() | AddPhenomenon() | Move():
            return Outcome(open=result)
        case Delete(id=record_id):
            owner = before.branch(record_id).owner_id
            return Outcome(open=owner, notes=["Deleted. Undo brings it back."])
        case Travel():
            return Outcome(open="", parts=result.parts, notes=[result.standing])
        case Advance():
            return Outcome(open="", parts=_days_passed(result))
        case RollEncounter() | RollRumour() | Grow():
            return Outcome(open="", parts=result)
        case Mark():
            return Outcome(parts=[result])
    return Outcome(notes=_notes(request, result))


def _notes(request: Request[Any], result: Any) -> list[str]:
    match request:
        case Reroll():
            return [f"Was {each.was}. Now {each.now}." for each in result]
        case Fill():
            added = [counted(n, *form_of(heading).nouns) for heading, n in result.items()]
            return [f"Rolled {listed(added)}." if added else "Any blanks have been filled."]
        case RevealBlock():
            return [_revealed(result)]
        case Undo() | Redo():
            return [f"{'Undone' if isinstance(request, Undo) else 'Redone'}: {result}."]
        case SetHouse():
            return ["The house rules are saved."]
    return []


def _revealed(changed: list[Revealed]) -> str:
    titles = abridged([each.title for each in changed], _MOST_NAMED)
    return f"Now {changed[0].now}: {titles}." if changed else "Nothing there was changed."


def _days_passed(advanced: Advanced) -> list[Part]:
    today, news, parts = advanced
    stars = [Fact(f"Day {day:,}", ["\n".join(lines)]) for day, lines in news.items()]
    quiet = [] if parts else [Fact("", ["Nothing has touched the ship."])]
    elsewhere = [Part("Among the stars", stars)] if stars else []
    return [Part(f"It is now day {today:,}", quiet), *parts, *elsewhere]
