"""The requests that a page may name, and what it is told of each."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sheets.actions.advance import Advance, Advanced
from sheets.actions.edit import Delete, Move, Update
from sheets.actions.fill import Fill
from sheets.actions.give import Give
from sheets.actions.grow import Grow
from sheets.actions.log import WriteLog
from sheets.actions.mark import Mark
from sheets.actions.night import BeginNight
from sheets.actions.place import AddPhenomenon, AddSystem
from sheets.actions.relocate import MoveWorld, Relocate
from sheets.actions.request import Request, Response
from sheets.actions.reroll import Reroll
from sheets.actions.reveal import RevealBlock, Revealed, RevealRecord
from sheets.actions.roll import RollEncounter, RollRumour
from sheets.actions.travel import Travel
from sheets.actions.undo import Redo, Undo
from sheets.support.errors import Notice
from sheets.support.terms import command
from sheets.support.words import abridged, counted, listed
from sheets.view.entries.parts import Part
from sheets.view.entries.phrases import Fact, plain
from sheets.web.forms.labels import form_of
from sheets.web.snapshot import Snapshot
from sheets.web.terms import worded

REQUESTS: dict[str, type[Request[Any]]] = {
    "add-phenomenon": AddPhenomenon,
    "add-system": AddSystem,
    "advance": Advance,
    "delete": Delete,
    "encounter": RollEncounter,
    "fill": Fill,
    "give": Give,
    "grow": Grow,
    "log": WriteLog,
    "mark": Mark,
    "move": Move,
    "move-world": MoveWorld,
    "night": BeginNight,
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
    aside: Part | None = None  # folded away, under the report
    to_tell: str = ""  # what the report offers to put in the players' log


def outcome_of(request: Request[Any], response: Response[Any], before: Snapshot) -> Outcome:
    if isinstance(request, Delete):
        return Outcome(before.branch(request.id).owner_id, notes=_loose_ends(response.notices))
    outcome = _outcome(request, response.result)
    return outcome._replace(notes=[*outcome.notes, *notes_on(response)])


def notes_on(response: Response[Any]) -> list[str]:
    """Those with a line are of the file as it was, and the panel has them."""
    return [worded(each) for each in response.notices if not each.line]


def _loose_ends(notices: list[Notice]) -> list[str]:
    """A port may leave dozens."""
    mentions = sum(each.level == "warning" and not each.line for each in notices)
    pointers = sum(each.level == "note" for each in notices)
    notes = ["Deleted. Undo brings it back."]
    if pointers:
        notes.append(f"That also changes {counted(pointers, 'thing')} that pointed to it.")
    if mentions:
        texts = counted(mentions, "text")
        notes.append(f"It is still mentioned in {texts}. {command('check')} lists such loose ends.")
    return notes


def _outcome(request: Request[Any], result: Any) -> Outcome:
    match request:
        case AddSystem() | AddPhenomenon() | Move() | MoveWorld():
            return Outcome(open=result)
        case Travel():
            return Outcome(open="", parts=result.parts, notes=[result.standing])
        case Advance():
            return _days_passed(f"It is now day {result.today:,}", result)
        case BeginNight():
            return _days_passed(f"A new game night begins on day {result.today:,}", result)
        case RollRumour():
            words = plain(result[0].facts[0].phrase)
            return Outcome(open="", parts=result, to_tell=f"The party hears a rumour: “{words}”")
        case RollEncounter() | Grow():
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
    return []


def _revealed(changed: list[Revealed]) -> str:
    titles = abridged([each.title for each in changed], _MOST_NAMED)
    return (
        f"Now {changed[0].now}: {titles}."
        if changed
        else "The players knew just that much of it already."
    )


def _days_passed(title: str, advanced: Advanced) -> Outcome:
    _, news, parts = advanced
    stars = [Fact(f"Day {day:,}", ["\n".join(lines)]) for day, lines in news.items()]
    quiet = [] if parts else [Fact("", ["Nothing has touched the ship."])]
    aside = Part("Star weather elsewhere", stars) if stars else None
    return Outcome("", [Part(title, quiet), *parts], aside=aside)
