"""Making cards to hand across the table."""

from collections.abc import Sequence
from pathlib import PurePath

from sheets.actions.request import Request, Response
from sheets.documents.cards import cards_file
from sheets.model.printing import PrintChoices
from sheets.model.records import Audience, Sector
from sheets.support import limits
from sheets.support.errors import RequestError, SheetsError
from sheets.support.terms import command, option
from sheets.support.words import listed, one_line
from sheets.view.cards import Card, CardSubject, card_of
from sheets.view.sector import view_of
from sheets.view.subjects import subject_named
from sheets.view.types import SectorView

_MOST_CARDS = {".pdf": limits.CARDS, ".png": limits.CARDS_IN_IMAGE, ".svg": limits.CARDS_IN_IMAGE}


class MakeCards(Request[None], frozen=True):
    sector: Sector
    names: Sequence[str]  # one that is given twice has two cards
    file_name: str = "cards.pdf"  # whose ending chooses the format
    audience: Audience = "players"
    printing: PrintChoices = PrintChoices()

    def run(self) -> Response[None]:
        self._check_together()
        printing = self.printing.over(self.sector.printing)
        view = view_of(self.sector, self.audience, printing.colours)
        by_name = {name: self._card(view, name) for name in dict.fromkeys(self.names)}
        cards = [by_name[name] for name in self.names]
        return Response(None, [cards_file(view, cards, printing, self.file_name)])

    def _card(self, view: SectorView, name: str) -> Card:
        try:
            subject = subject_named(view, self.sector, name)
        except SheetsError as error:
            if view.for_referee:
                raise
            # The same words whether or not it exists, so that they give nothing away.
            raise SheetsError(
                f"{error}\nA card for the players shows only what they know. You may want "
                f"{command('reveal')} first, or {option('audience', 'referee')}."
            ) from error
        if not isinstance(subject, CardSubject):
            raise SheetsError(
                f"`{one_line(name)}` can't have a card. Name a world, a system, a person, a job, "
                "a faction, a moon, a station, a place in a port or a phenomenon."
            )
        return card_of(view, subject)

    def _check_together(self) -> None:
        name = PurePath(self.file_name)
        suffix = name.suffix.lower()
        if suffix not in _MOST_CARDS:
            raise RequestError(f"The name `{name}` must end in {listed([*_MOST_CARDS], 'or')}.")
        if not self.names:
            raise RequestError("Name something to make a card of.")
        if len(self.names) > _MOST_CARDS[suffix]:
            raise RequestError(
                f"A {suffix} file holds at most {_MOST_CARDS[suffix]} cards, and this would be "
                f"{len(self.names):,}. Share them among several files."
            )
