"""Setting what the players know."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sheets.actions.change import ChangeRequest
from sheets.actions.held_back import releasing
from sheets.actions.request import Distance
from sheets.model.fields import Known
from sheets.model.records import Chapter, Label, Place, Sector
from sheets.model.setting import ACQUAINTANCE, Person
from sheets.model.tree import branches, part_id
from sheets.play.find import Findable, Part, Spot, described, find_anything, setting_of
from sheets.play.knowledge import set_known
from sheets.play.reveal import places_within, reveal
from sheets.store.draft import Draft
from sheets.support.errors import RequestError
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
        with releasing(sector):
            changed = [
                Revealed(each.id, described(sector, each), *_words(each, was, self.known))
                for each, was in reveal(sector, self._chosen(sector), self.known)
            ]
        if self.everything:
            changed += self._reveal_history(sector)
            changed += _hide_own_words(sector) if self.known == "hidden" else ()
        titles = abridged([each.title for each in changed], 3)
        return f"make {titles} {state_of(changed, self.known)}", changed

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
