"""The players' window. It is sent only what is made from their copy of the sector."""

from msgspec.structs import replace

from sheets.documents.cards import cards_file
from sheets.model.records import PrintOptions
from sheets.support.cache import Cache
from sheets.support.errors import SheetsError
from sheets.support.files import data_address
from sheets.view.cards import CardSubject, card_of
from sheets.view.entries.parts import day_parts
from sheets.view.party import today_phrase
from sheets.view.sector import view_of
from sheets.view.types import SectorView
from sheets.web.calls.call import Call, Visit
from sheets.web.html import render
from sheets.web.maps import map_html
from sheets.web.reply import Reply
from sheets.web.snapshot import Snapshot, stamp_of

_LATEST_ENTRIES = 4

_screens: Cache[Reply] = Cache(2)


class Present(Call, frozen=True):
    """Puts a card on the players' window, until the party moves on. No id takes it off."""

    id: str = ""

    def answer(self, visit: Visit) -> Reply:
        snapshot = visit.current()
        if self.id and self.id not in snapshot.redaction.copies:
            raise SheetsError("The players know nothing of this yet. Change “The players know”.")
        visit.session.presented[visit.page.campaign] = self.id, snapshot.sector.party.at
        return Reply(
            notes=[f"The players’ window now {'has it' if self.id else 'follows the ship'}."]
        )


class Watch(Call, frozen=True):
    version: str = ""

    def answer(self, visit: Visit) -> Reply:
        snapshot = visit.current()
        presented, then_at = visit.session.presented.get(visit.page.campaign, ("", None))
        if then_at != snapshot.sector.party.at:
            presented, _ = visit.session.presented[visit.page.campaign] = "", None
        copy = snapshot.redaction.copies.get(presented)
        their_id = copy.id if copy else ""
        key = snapshot.players_version, their_id, visit.dark
        shown = _screens.get(key, lambda: _drawn(snapshot, their_id, visit.dark))
        if shown.version == self.version:
            return Reply(version=shown.version)
        return replace(shown)  # a copy, since the dispatcher adds its notes


def _drawn(snapshot: Snapshot, presented: str, dark: bool) -> Reply:
    """`presented` is one of the players' own ids."""
    try:
        view = view_of(snapshot.sector, "players", snapshot.sector.printing.colours)
    except SheetsError:  # a missing picture is no reason to go dark
        view = snapshot.players_view
    here = view.party.system if view.party else None
    subject = next((each for each in view.everything if each.id == presented), here)
    panel = render(
        "television",
        view=view,
        today=today_phrase(view, "The ship"),
        subject=subject,
        card=_card(view, subject, dark) if isinstance(subject, CardSubject) else "",
        focus=getattr(subject, "at", None) or (view.party and view.party.at),
        log=day_parts(view, view.log[-_LATEST_ENTRIES:]),
    )
    regions = {"panel": panel, "map": map_html(snapshot, "players", dark, with_targets=False)}
    # The stamp of what is sent, since the file's own would tell of each secret edit.
    return Reply(regions=regions, title=view.title, version=stamp_of(regions))


def _card(view: SectorView, subject: CardSubject, dark: bool) -> str:
    printing = PrintOptions(theme="night" if dark else "print")
    file = cards_file(view, [card_of(view, subject)], printing, "card.svg")
    return data_address(file.content, "image/svg+xml")
