"""What a table says of who may know of a system. Doubt means hidden."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple, get_args

from sheets.importers.columns import UNREAD, Row
from sheets.importers.draft import Entry, paragraphs
from sheets.importers.report import Report, all_quoted, quoted
from sheets.importers.secret_words import (
    HIDDEN,
    REFEREE,
    has_an_aside,
    is_a_mark,
    is_private,
    words_of,
)
from sheets.model.fields import Known

_UNKNOWN = "(?:un|not )(?:known|discovered|revealed|charted|seen)|invisible"
_FILLERS = re.compile(
    r"\b(?:is|the|to|by|from|on|in|system|world|status|players?|party|pcs?|map|handout|yet|y n)\b"
)
_PLAYERS = re.compile(r"\b(?:players?|pcs?|handout|status|audience)\b")
_YES = re.compile(r"y|yes|true|1|x|[✓✔☑✅]\ufe0f?", re.IGNORECASE)
_NO = re.compile("n|no|false|0|☐|[-–—]", re.IGNORECASE)
_STATES: dict[str, Known] = {state: state for state in get_args(Known)}
_STATES |= dict.fromkeys(("unknown", "not discovered", "secret", "gm", "gm only"), "hidden")
_STATES |= dict.fromkeys(("known", "visible", "public", "players"), "charted")
_STATES |= {"explored": "surveyed", "unexplored": "charted"}
_YES_AND_MORE = re.compile(r"y(?:es)? ?[-–—,:;(]", re.IGNORECASE)
_CODES = ("stars", "remarks")  # where a word is out of place, and so says more than in prose
_NEVER_PRINTED = ("secret", "id")
_LEAST_FIRST: tuple[Known, ...] = ("hidden", "charted", "surveyed")


class _Question(NamedTuple):
    """A heading that asks who knows, and what each answer means."""

    words: str
    yes: Known
    no: Known | None
    is_sure: bool = True  # that the column says nothing else


_QUESTIONS = (
    _Question(f"{HIDDEN}|{_UNKNOWN}|(?:{REFEREE}) only|not for", "hidden", None),
    _Question(
        "known?|knows|knowledge|visible|visibility|discovered|revealed|reveal|public|charted|shown?"
        "|found",
        "charted",
        "hidden",
    ),
    _Question("surveyed|explored|visited", "surveyed", "charted"),
)


def _question(heading: str, answers: set[str]) -> _Question | None:
    """A heading with other words in it is one only if all its answers would suit."""
    words = words_of(heading)
    chief = " ".join(_FILLERS.sub("", words).split())
    for question in _QUESTIONS:
        if re.fullmatch(question.words, chief):
            return question
    if all(_YES.fullmatch(each) or _NO.fullmatch(each) or each in _STATES for each in answers):
        words = words if chief not in ("", "audience") else _PLAYERS.sub("known", words)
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
        asked = {heading: _question(heading, answers[heading]) for heading in answers}
        self.questions = {heading: question for heading, question in asked.items() if question}
        if self.questions:
            report.remarks.append(
                f"Read as saying what players know: {all_quoted(self.questions)}."
            )
        for heading in (each for each in self.questions if not self.questions[each].is_sure):
            doubt = "it is taken to say who knows of each system. If it doesn't, rename it"
            report.warn(f"column {quoted(heading)}", doubt)
        # Where some rows say yes, a blank is a no.
        self._ticked = [each for each in self.questions if any(map(_YES.fullmatch, answers[each]))]

    def apply(self, entry: Entry, cells: Mapping[str, str], row: Row) -> dict[str, str]:
        """Settle what the players know of it. Returns the cells that they may come to read."""
        others = row.others
        self._read_answers(entry, cells.get("secret", ""), others)
        marked = {role: text for role, text in cells.items() if _is_marked(role, text)}
        hiding = [text for role, text in marked.items() if _hides(role, text)]
        hiding += filter(is_a_mark, (others[each] for each in others if each not in self.questions))
        hiding += filter(is_private, [others.get(UNREAD, "")])
        if hiding:
            self._hide(entry, f"it says {quoted(hiding[0])}")
        for role, text in marked.items():
            entry.keep(role.capitalize(), text)
            if text not in hiding:
                self._report.warn(entry.where, f"{quoted(text)} seems meant for you, so is secret")
        if row.section_mark:
            self._hide(entry, f"it comes under {quoted(row.section_mark)}")
        return {role: text for role, text in cells.items() if role not in marked}

    def _hide(self, entry: Entry, cause: str) -> None:
        if entry.known != "hidden":
            self._report.warn(entry.where, f"{cause}, so the system is hidden")
            entry.known = "hidden"

    def _read_answers(self, entry: Entry, secret: str, others: Mapping[str, str]) -> None:
        states = [self.questions[each].no for each in self._ticked if each not in others]
        answered = (heading for heading in others if heading in self.questions)
        states += [self._answer(entry, heading, others[heading]) for heading in answered]
        if _YES.fullmatch(secret) or _YES_AND_MORE.match(secret) or is_a_mark(secret):
            states.append("hidden")
        if not (_YES.fullmatch(secret) or _NO.fullmatch(secret)):
            entry.secret = paragraphs(secret, entry.secret)
        entry.known = next((state for state in _LEAST_FIRST if state in states), None)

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


def _is_marked(role: str, text: str) -> bool:
    if role in _NEVER_PRINTED or (role == "name" and " " not in text):  # a world may be "Secret"
        return False
    if role == "stars":
        text = re.sub("[Dd]M", "", text)  # dwarfs, white and red
    if role == "notes" and is_private(text.partition(" ")[0]):  # "Secret pirate base"
        return True
    return has_an_aside(text) or (role in _CODES and is_private(text))


def _hides(role: str, text: str) -> bool:
    """An aside in notes or links is about those alone. Anywhere else it may mean the system."""
    return role not in ("notes", "links") or is_a_mark(text)
