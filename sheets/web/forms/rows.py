"""A record in one line, for a list or a heading."""

from typing import Any, NamedTuple

from sheets.model import records, setting
from sheets.model.mentions import world_name
from sheets.model.play import LogEntry
from sheets.model.tree import Branch
from sheets.support.words import capitalised, counted, one_line, uncapitalised
from sheets.web.forms.labels import form_of
from sheets.web.forms.mentions import Mentions
from sheets.web.snapshot import Snapshot

_UNWRITTEN = "Not written yet, so it is not printed."
_MEETINGS = {"hidden": "not met", "charted": "heard of", "surveyed": "met"}


class Row(NamedTuple):
    id: str
    noun: str
    title: str
    detail: str = ""
    text: str = ""  # a sentence or two, under the rest
    state: str = ""


class Rows:
    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._label = snapshot.sector.grid.label

    def of(self, branch: Branch) -> Row:
        noun = form_of(branch.key.name).nouns[0]
        title, *details = self._of_a_place(branch) or self._of_the_setting(branch.record)
        detail = ", ".join(filter(None, details))
        text = getattr(branch.record, "notes" if branch.key.name == "location" else "text", "")
        if text:
            text = Mentions(self._snapshot, branch.id).plain(text[:2000])
        if isinstance(branch.record, records.Label | records.Chapter):
            title, text = text if isinstance(branch.record, records.Label) else title, ""
        if _is_unwritten(branch.record):
            text = _UNWRITTEN
        state = _state(branch.record)
        return Row(branch.id, noun, one_line(title), one_line(detail), one_line(text), state)

    def in_full(self, branch: Branch) -> Row:
        """For a list that has the width of a page, and is of no one system."""
        row, record = self.of(branch), branch.record
        where = self._name(getattr(record, "system", ""))
        text = record.situation if isinstance(record, setting.Thread | setting.Region) else ""
        if isinstance(record, setting.Faction):
            text = record.description
        return row._replace(
            detail=" · ".join(filter(None, (row.detail, where))),
            text=row.text or one_line(Mentions(self._snapshot).plain(text)),
        )

    def _name(self, entity_id: str) -> str:
        return self._snapshot.names.get(entity_id, "")

    def _of_a_place(self, branch: Branch) -> list[str]:
        rules, name = self._snapshot.rules, self._name
        match record := branch.record:
            case records.System():
                return [record.name, self._label(record.at), name(record.faction)]
            case records.Star():
                kind = rules.stars[record.kind].label
                return [record.spectrum or record.spectral_class or kind, uncapitalised(kind)]
            case records.Orbit() if isinstance(branch.owner, records.System):
                people = f"{record.population:,} people" if record.population else ""
                kind = uncapitalised(rules.bodies[record.kind].label)
                return [world_name(branch.owner, branch.number), kind, people]
            case records.Phenomenon():
                kind = uncapitalised(rules.phenomena[record.kind].label)
                return [record.name, kind, self._label(record.at)]
            case records.Route():
                ends = f"{name(record.start)} to {name(record.end)}"
                return [record.name, ends] if record.name else [ends]
            case records.Label():
                return ["", self._label(record.at)]
            case records.Subsector():
                return [record.name, record.letter]
            case setting.Good():
                return [capitalised(record.name), f"{record.side} at {record.price:,}"]
            case setting.Border():
                return [f"Border {branch.number}", counted(len(record.cells), "corner")]
        return []

    def _of_the_setting(self, record: Any) -> list[str]:
        name = self._name
        match record:
            case setting.Person():
                return [record.name, record.role]
            case setting.Job():
                pay = "" if record.pay is None else counted(record.pay, "credit")
                return [record.name, name(record.patron), pay]
            case setting.Claim():
                return [name(record.faction)]
            case setting.Stance():
                return [name(record.towards), record.attitude]
            case setting.Event():
                return [f"{counted(record.years_ago, 'year')} ago"]
            case setting.Clue():
                return [name(record.system) or "Anywhere"]
            case setting.Effect():
                return [f"Step {record.step}", Mentions(self._snapshot).plain(record.news)]
            case LogEntry():
                return [f"Day {record.day:,}", "news" if record.news else ""]
        title = getattr(record, "name", "") or getattr(record, "title", "")
        return [Mentions(self._snapshot).plain(title), getattr(record, "kind", "")]


def _is_unwritten(record: object) -> bool:
    match record:
        case records.Rumour() | records.Label() | setting.Clue() | setting.Event():
            return not one_line(record.text)
        case setting.Effect():
            return not (one_line(record.news) or record.system)
    return False


def _state(record: object) -> str:
    match record:
        case setting.Person():
            return _MEETINGS[record.known]
        case setting.Job():
            return record.outcome or ("not yet offered" if record.known == "hidden" else "offered")
        case setting.Thread():
            return "stopped" if record.stopped else f"{record.clock} of {len(record.steps)}"
        case records.Rumour():
            return "true" if record.true else "false"
        case records.System() | records.Phenomenon():
            return record.known
    return "hidden" if getattr(record, "known", "") == "hidden" else ""
