"""What every call has in common."""

from dataclasses import dataclass, field
from typing import TypeVar

import msgspec

from sheets.actions.request import Request, Response, perform
from sheets.space.grid import Cell
from sheets.support.errors import notify
from sheets.web.campaigns import Campaigns
from sheets.web.page import Page
from sheets.web.reply import Reply
from sheets.web.snapshot import Snapshot

T = TypeVar("T")


@dataclass
class Session:
    """What lasts from one call to the next."""

    campaigns: Campaigns
    players_address: str
    # By campaign: the id of what the players' window shows, and where the party was then.
    presented: dict[str, tuple[str, Cell | None]] = field(default_factory=dict)


@dataclass(frozen=True)
class Visit:
    session: Session
    page: Page
    dark: bool

    def current(self) -> Snapshot:
        return self.session.campaigns.current(self.page.campaign)


class Call(msgspec.Struct, frozen=True, forbid_unknown_fields=True, tag_field="do", tag=str.lower):
    def answer(self, visit: Visit) -> Reply:
        raise NotImplementedError


def run(request: Request[T]) -> Response[T]:
    """Its notices go to the page."""
    response = perform(request)
    for notice in response.notices:
        notify(notice)
    return response
