"""Setting what the players know."""

from collections.abc import Sequence
from typing import NamedTuple

from sheets.actions.change import ChangeRequest
from sheets.actions.request import Distance
from sheets.model.fields import Known
from sheets.model.records import Place, Sector
from sheets.play.find import Part, described, find_anything
from sheets.play.reveal import places_within, reveal
from sheets.store.draft import Draft
from sheets.support.errors import RequestError
from sheets.support.terms import option
from sheets.support.words import abridged


class Revealed(NamedTuple):
    id: str
    title: str
    was: Known


class Reveal(ChangeRequest[list[Revealed]], frozen=True):
    """Its result has those that changed."""

    names: Sequence[str] = ()
    known: Known = "surveyed"
    within: Distance | None = None
    everything: bool = False

    def apply(self, draft: Draft) -> tuple[str, list[Revealed]]:
        sector = draft.sector
        changed = [
            Revealed(place.id, described(sector, place), was)
            for place, was in reveal(sector, self._chosen(sector), self.known)
        ]
        return f"make {abridged([each.title for each in changed], 3)} {self.known}", changed

    def _chosen(self, sector: Sector) -> Sequence[Place | Part]:
        everything, within = option("everything"), option("within")
        if self.everything and (self.names or self.within is not None):
            raise RequestError(f"{everything} means everything: leave out the names and {within}.")
        if self.everything:
            return sector.places
        if not self.names:
            raise RequestError(f"Name a system, a phenomenon or a world, or give {everything}.")
        named = [find_anything(sector, name) for name in self.names]
        if self.within is None:
            return named
        return [*named, *places_within(sector, (place.at for place in named), self.within)]
