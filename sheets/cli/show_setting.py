"""`sheets show`, for the setting: its parts, and one power, thread, person or job."""

from collections.abc import Sequence
from itertools import groupby

from sheets.cli.screen import BOLD, DIM, PLAIN, SECRET, Screen
from sheets.view.entries.parts import Part
from sheets.view.entries.phrases import Entry, Fact, joined, plain
from sheets.view.wording import known_word


def show_entry(entry: Entry) -> None:
    screen = Screen()
    screen.columns([(entry.name, _state(entry))], BOLD, DIM, depth=0)
    _add_body(screen, entry, depth=1)
    screen.show()


def show_parts(parts: Sequence[Part], closing: str = "") -> None:
    screen = Screen()
    add_parts(screen, parts)
    if closing:
        screen.blank()
        screen.paragraphs(closing, depth=0)
    screen.show()


def add_parts(screen: Screen, parts: Sequence[Part]) -> None:
    for part in parts:
        screen.heading(part.title)
        add_facts(screen, part.facts)
        for number, entry in enumerate(part.entries):
            if number:
                screen.blank()
            screen.columns([(entry.name, _state(entry))], BOLD, DIM)
            _add_body(screen, entry, depth=2)


def add_facts(screen: Screen, facts: Sequence[Fact], depth: int = 1) -> None:
    width = max((len(fact.label) for fact in facts), default=0)
    for (has_label, secret), alike in groupby(facts, lambda fact: (bool(fact.label), fact.secret)):
        rows = [(fact.label.ljust(width * has_label), plain(fact.phrase)) for fact in alike]
        screen.columns(rows, DIM, SECRET if secret else PLAIN, depth=depth)


def _state(entry: Entry) -> str:
    return known_word(entry.subject, entry.known)


def _add_body(screen: Screen, entry: Entry, depth: int) -> None:
    screen.paragraphs(plain(joined(entry.about, " · ")), DIM, depth)
    add_facts(screen, entry.facts, depth)
