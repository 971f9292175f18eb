"""Beginning a game night."""

from sheets.actions.advance import Advance, Advanced
from sheets.actions.change import ChangeRequest
from sheets.play.nights import open_night
from sheets.store.draft import Draft


class BeginNight(ChangeRequest[Advanced], frozen=True):
    """What is new goes by days, so a day passes: two nights that shared one would share its news.

    A ship that is under way needs none, as the leg that ended today is the night before's.
    """

    def apply(self, draft: Draft) -> tuple[str, Advanced]:
        sector = draft.sector
        passed = Advanced(sector.header.day, {}, [])
        if not sector.party.under_way:
            _, passed = Advance(self.file, 1).apply(draft)
        open_night(sector)
        return f"begin a game night, on day {passed.today}", passed
