"""Making a change for a page, and showing what came of it."""

import dataclasses
from collections.abc import Callable
from typing import Any, NamedTuple

from sheets.actions.request import Request, Response
from sheets.disk.campaign import change_campaign
from sheets.store.read import SectorFile
from sheets.web.calls.call import Visit
from sheets.web.html import render
from sheets.web.outcomes import Outcome
from sheets.web.page import Page
from sheets.web.reply import Reply
from sheets.web.screens import screen
from sheets.web.snapshot import Snapshot

_PATIENCE = 3  # seconds to wait for the lock, during which the page has no other answer


class Saved(NamedTuple):
    request: Request[Any]
    response: Response[Any]
    before: Snapshot
    after: Snapshot  # as the request left it, whatever has happened to the file since


def save(visit: Visit, request_for: Callable[[Snapshot], Request[Any]]) -> Saved:
    """The request is made under the campaign's lock, from the file as it then is."""
    campaigns = visit.session.campaigns
    made: list[tuple[Request[Any], Snapshot]] = []

    def make(file: SectorFile) -> Request[Any]:
        snapshot = campaigns.snapshot(file)
        made.append((request_for(snapshot), snapshot))
        return made[0][0]

    response = change_campaign(campaigns.path_of(visit.page.campaign), make, _PATIENCE)
    [(request, before)] = made
    content = response.change.content if response.change else before.file.content
    after = campaigns.snapshot(SectorFile(before.file.path, content))
    return Saved(request, response, before, after)


def reply_to(visit: Visit, saved: Saved, outcome: Outcome) -> Reply:
    page = visit.page if outcome.open is None else Page.at(visit.page.link(open=outcome.open))
    reply = screen(dataclasses.replace(visit, page=page))
    reply.notes = list(outcome.notes)
    reply.restamped[saved.before.version] = saved.after.version
    if page != visit.page:
        reply.go = page.link()
    if outcome.parts:
        reply.regions["report"] = render("report", outcome=outcome, page=page)
    return reply
