"""What a table says of who may know of a system. Doubt means hidden."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple, get_args

from sheets.importers.draft import Entry, paragraphs
from sheets.importers.report import Report, all_quoted, quoted
from sheets.model.fields import Known

_REFEREE = "gms?|dms?|ref|referees?|gamemaster|game master"
_HIDDEN = "hidden|hide|secrets?|secrecy|private|concealed|classified|spoilers?"
_UNKNOWN = "(?:un|not )(?:known|discovered|revealed|charted|seen)|invisible"
_PRIVATE = re.compile(rf"\b(?:{_REFEREE}|{_HIDDEN}|not for (?:players|pcs))\b")
_MARK = rf"hidden|secret|undiscovered|unrevealed|not for players|(?:{_REFEREE})(?: eyes)?[ -]only"
_MARKED = re.compile(rf"^(?:{_MARK})[.!]?$|[(\[](?:{_MARK})[)\]]", re.IGNORECASE)
_ASIDE_TO_REFEREE = re.compile(
    rf"\b(?:{_REFEREE}|{_HIDDEN})(?: only| notes?)? ?[:\]]", re.IGNORECASE
)
_FILLERS = re.compile(
    r"\b(?:is|the|to|by|from|on|in|system|world|status|players?|party|pcs?|map|handout|yet|y n)\b"
)
_PLAYERS = re.compile(r"\b(?:players?|pcs?|handout)\b")
_YES = re.compile(r"y|yes|true|1|x|[✓✔☑✅]\ufe0f?", re.IGNORECASE)
_NO = re.compile("n|no|false|0|☐", re.IGNORECASE)
_STATES: dict[str, Known] = {state: state for state in get_args(Known)}
_STATES |= dict.fromkeys(("unknown", "secret", "gm only"), "hidden")
_STATES |= dict.fromkeys(("known", "visible", "public"), "charted")
_LEAST_FIRST: tuple[Known, ...] = ("hidden", "charted", "surveyed")


class _Question(NamedTuple):
    """A heading that asks who knows, and what each answer means."""

    words: str
    yes: Known
    no: Known | None
    is_sure: bool = True  # that the column says nothing else


_QUESTIONS = (
    _Question(f"{_HIDDEN}|{_UNKNOWN}|(?:{_REFEREE}) only|not for", "hidden", None),
    _Question(
        "known?|knows|knowledge|visible|visibility|discovered|revealed|reveal|public|charted|shown?",
        "charted",
        "hidden",
    ),
    _Question("surveyed|explored|visited", "surveyed", "charted"),
)


def is_private(heading: str) -> bool:
    return bool(_PRIVATE.search(_words(heading)))


def _words(heading: str) -> str:
    apart = re.sub("(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})", " ", heading[:60])
    return " ".join(re.findall(r"[^\W\d_]+", apart.casefold()))


def _question(heading: str, answers: set[str]) -> _Question | None:
    """A heading with other words in it is one only if all its answers would suit."""
    words = _words(heading)
    chief = " ".join(_FILLERS.sub("", words).split())
    for question in _QUESTIONS:
        if re.fullmatch(question.words, chief):
            return question
    if all(_YES.fullmatch(each) or _NO.fullmatch(each) or each in _STATES for each in answers):
        words = words if chief else _PLAYERS.sub("known", words)
        for question in _QUESTIONS:
            if re.search(rf"\b(?:{question.words})\b", words):
                return question._replace(is_sure=False)
    return None


class Secrecy:
    def __init__(self, rows: Iterable[Mapping[str, str]], report: Report) -> None:
        """`rows` has the cells that have no other use, by heading."""
        self._report = report
        answers: dict[str, set[str]] = {}
        for row in rows:
            for heading, text in row.items():
                answers.setdefault(heading, set()).add(text.casefold())
        self.questions = {
            each: asked for each in answers if (asked := _question(each, answers[each]))
        }
        if self.questions:
            report.remarks.append(
                f"Read as saying what players know: {all_quoted(self.questions)}."
            )
        # Where a column has only ticks, a blank is a no.
        self._ticked = [each for each in self.questions if all(map(_YES.fullmatch, answers[each]))]

    def apply(self, entry: Entry, cells: Mapping[str, str], others: Mapping[str, str]) -> None:
        states = [self.questions[each].no for each in self._ticked if each not in others]
        states += [
            self._answer(entry, *each) for each in others.items() if each[0] in self.questions
        ]
        if _YES.fullmatch(cells.get("secret", "")):
            states.append("hidden")
        elif not _NO.fullmatch(cells.get("secret", "")):
            entry.secret = paragraphs(cells.get("secret", ""), entry.secret)
        entry.known = next((state for state in _LEAST_FIRST if state in states), None)
        if entry.known != "hidden" and (mark := self._mark(cells, others)):
            self._report.warn(entry.where, f"it is marked {quoted(mark)}, so the system is hidden")
            entry.known = "hidden"
        if aside := _ASIDE_TO_REFEREE.search(cells.get("notes", "")):
            self._report.warn(entry.where, f"its notes say {quoted(aside[0])}, so they are secret")
            entry.keep("Notes", cells["notes"])
        else:
            entry.notes = paragraphs(cells.get("notes", ""), entry.notes)

    def _answer(self, entry: Entry, heading: str, text: str) -> Known | None:
        question = self.questions[heading]
        if not question.is_sure:
            entry.keep(heading, text)
        if _YES.fullmatch(text):
            return question.yes
        if _NO.fullmatch(text):
            return question.no
        if text.casefold() in _STATES:
            return _STATES[text.casefold()]
        self._report.warn(
            entry.where,
            f"{quoted(text)} under {quoted(heading)} is not yes, no, hidden, charted or surveyed, "
            "so the system is hidden",
        )
        entry.keep(heading, text)
        return "hidden"

    @staticmethod
    def _mark(cells: Mapping[str, str], others: Mapping[str, str]) -> str:
        """A word such as `Hidden`, as a whole cell or in brackets. It may be a system's name."""
        texts = [text for role, text in cells.items() if role != "name" or " " in text]
        found = filter(None, map(_MARKED.search, [*texts, *others.values()]))
        return next((match[0] for match in found), "")
