"""Setting what the players know."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sheets.actions.change import ChangeRequest
from sheets.actions.held_back import releasing
from sheets.actions.request import Distance
from sheets.model.fields import Known
from sheets.model.records import Chapter, Label, Place, Sector
from sheets.model.setting import ACQUAINTANCE, Person
from sheets.model.tree import branches, part_id, unknown_id
from sheets.play.find import (
    Findable,
    Part,
    Spot,
    described,
    find_anything,
    findable,
    record_of,
    setting_of,
)
from sheets.play.knowledge import set_known
from sheets.play.reveal import places_within, reveal, things_in
from sheets.space.grid import Cell, block_around
from sheets.store.draft import Draft
from sheets.support.errors import RequestError, SheetsError
from sheets.support.terms import option
from sheets.support.words import abridged, counted, one_line


class Revealed(NamedTuple):
    id: str
    title: str
    was: str  # both in the words that suit its kind
    now: str


def state_of(changed: Sequence[Revealed], known: Known) -> str:
    """One word for what all of them now are."""
    states = {each.now for each in changed}
    if len(states) == 1:
        return states.pop()
    return "known" if states and known not in states else known


class Reveal(ChangeRequest[list[Revealed]], frozen=True):
    """Its result has those that changed."""

    names: Sequence[str] = ()
    known: Known = "surveyed"
    within: Distance | None = None
    everything: bool = False

    def apply(self, draft: Draft) -> tuple[str, list[Revealed]]:
        sector = draft.sector
        changed = [each for _, each in _reveal(sector, self._chosen(sector), self.known)]
        if self.everything:
            changed += self._reveal_history(sector)
            changed += _hide_own_words(sector) if self.known == "hidden" else ()
        return _label(changed, self.known), changed

    def _reveal_history(self, sector: Sector) -> Iterator[Revealed]:
        for number, event in enumerate(sector.events, 1):
            if was := set_known(event, self.known, sector.header.day):
                title = f"The event of {counted(event.years_ago, 'year')} ago"
                yield Revealed(part_id("", "event", number), title, *_words(event, was, self.known))

    def _chosen(self, sector: Sector) -> Sequence[Findable]:
        everything, within = option("everything"), option("within")
        if self.everything and (self.names or self.within is not None):
            raise RequestError(f"{everything} means everything: leave out the names and {within}.")
        if self.everything:
            return [*sector.places, *setting_of(sector)]
        if not self.names:
            raise RequestError(f"Name a place, a person, a job or a faction, or give {everything}.")
        named = [find_anything(sector, name) for name in self.names]
        if self.within is None:
            return named
        centres = [each.at for each in named if isinstance(each, Place | Part | Spot)]
        if not centres:
            raise RequestError(f"{within} needs a place to measure from. Name one.")
        # One mouth is no reason to reveal the other.
        links = [each.link for each in named if isinstance(each, Spot)]
        near = places_within(sector, centres, self.within)
        return [*named, *(each for each in near if each not in links)]


class RevealRecord(ChangeRequest[list[Revealed]], frozen=True):
    """Its id, and those in its result, are as in `model/tree.py`."""

    id: str
    known: Known

    def apply(self, draft: Draft) -> tuple[str, list[Revealed]]:
        sector = draft.sector
        branch = next((each for each in branches(sector) if each.id == self.id), None)
        if branch is None:
            raise unknown_id(sector, self.id)
        thing = findable(sector, branch.record)
        if thing is None:
            raise SheetsError(f"A {branch.key.name} can't be revealed or hidden by itself.")
        return _reveal_records(sector, [thing], self.known)


class RevealBlock(ChangeRequest[list[Revealed]], frozen=True):
    """The systems, mouths, labels and centres of areas between two opposite corners."""

    first: Cell
    last: Cell
    known: Known

    def apply(self, draft: Draft) -> tuple[str, list[Revealed]]:
        things = things_in(draft.sector, block_around([self.first, self.last]), self.known)
        return _reveal_records(draft.sector, things, self.known)


def _reveal(
    sector: Sector, things: Sequence[Findable], known: Known
) -> list[tuple[Findable, Revealed]]:
    with releasing(sector):
        return [
            (each, Revealed(each.id, described(sector, each), *_words(each, was, known)))
            for each, was in reveal(sector, things, known)
        ]


def _reveal_records(
    sector: Sector, things: Sequence[Findable], known: Known
) -> tuple[str, list[Revealed]]:
    ids = {id(branch.record): branch.id for branch in branches(sector)}
    changed = [
        revealed._replace(id=ids[id(record_of(thing))])
        for thing, revealed in _reveal(sector, things, known)
    ]
    return _label(changed, known), changed


def _label(changed: Sequence[Revealed], known: Known) -> str:
    return f"make {abridged([each.title for each in changed], 3)} {state_of(changed, known)}"


def _words(thing: object, was: Known, now: Known) -> tuple[str, str]:
    """The players have all of most things, or none. Only places and people have two grades."""
    if isinstance(thing, Person):
        return ACQUAINTANCE[was], ACQUAINTANCE[thing.known]
    if isinstance(thing, Place | Part | Spot):
        return was, now
    return was if was == "hidden" else "known", now if now == "hidden" else "known"


def _hide_own_words(sector: Sector) -> Iterator[Revealed]:
    """They are never revealed with everything else, since a hidden one may be all secrets."""
    for branch in branches(sector):
        record = branch.record
        if isinstance(record, Chapter | Label) and record.known != "hidden":
            words = one_line(record.title if isinstance(record, Chapter) else record.text)
            title = f"The {branch.key.name} “{words}”"
            yield Revealed(branch.id, title, *_words(record, record.known, "hidden"))
            set_known(record, "hidden", sector.header.day)
