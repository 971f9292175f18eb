"""Finding a record by a few letters of its name, its coordinate, or any of its words."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from sheets.model.keys import keys_marked
from sheets.model.marks import Flag
from sheets.model.mentions import texts_of
from sheets.model.records import Orbit
from sheets.model.tree import Branch
from sheets.support.words import plain_name
from sheets.web.forms.mentions import Mentions
from sheets.web.forms.rows import Row, Rows
from sheets.web.page import Page
from sheets.web.snapshot import Snapshot

_MOST_FOUND = 12
_FEWEST_IN_A_TEXT = 3  # letters


class Found(NamedTuple):
    row: Row
    where: str  # the system that it is in
    mention: str


def found(snapshot: Snapshot, page: Page, text: str, to_mention: bool) -> list[Found]:
    wanted, rows = plain_name(text), Rows(snapshot)
    mentions = Mentions(snapshot, page.open)
    for_players = page.audience == "players"
    candidates = _names(snapshot)
    if for_players:
        candidates = [each for each in candidates if each[0].id in snapshot.redaction.copies]
    if to_mention:
        candidates = [each for each in candidates if mentions.of(each[0])]
    ranked = sorted(
        _ranked(snapshot, candidates, wanted, in_texts=not (for_players or to_mention)),
        key=lambda each: each[0],
    )
    results = []
    for _, branch in ranked[:_MOST_FOUND]:
        row = rows.public(branch) if for_players else rows.of(branch)
        where = snapshot.names.get(branch.owner_id.partition("/")[0], "")
        results.append(Found(row, where, mentions.of(branch)))
    return results


def _ranked(
    snapshot: Snapshot, candidates: list[tuple[Branch, str]], wanted: str, in_texts: bool
) -> Iterator[tuple[tuple[int, bool], Branch]]:
    """Whole names first, then their beginnings, and what has an id before its parts."""
    cell = snapshot.sector.grid.parse(wanted)
    for branch, name in candidates:
        tests = (
            name == wanted or (cell and getattr(branch.record, "at", None) == cell),
            name.startswith(wanted),
            f" {wanted}" in name,
            wanted in name,
            in_texts and len(wanted) >= _FEWEST_IN_A_TEXT and _is_in_a_text(branch, wanted),
        )
        if any(tests):
            rank = next(number for number, passed in enumerate(tests) if passed)
            yield (rank, not branch.key.id_pattern), branch


def _is_in_a_text(branch: Branch, wanted: str) -> bool:
    keys = keys_marked(type(branch.record), Flag.MENTIONS)
    texts = [text for key in keys for text in texts_of(branch.record, key)]
    if isinstance(branch.record, Orbit):
        texts += [branch.record.survey, branch.record.outpost]
    return wanted in " ".join(texts).casefold()


@lru_cache(maxsize=1)
def _names(snapshot: Snapshot) -> list[tuple[Branch, str]]:
    return [
        (branch, plain_name(getattr(branch.record, "name", getattr(branch.record, "title", ""))))
        for branch in snapshot.branches.values()
    ]
