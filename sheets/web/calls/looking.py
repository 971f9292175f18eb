"""Calls that only read."""

import msgspec

from sheets.web import drawings, search
from sheets.web.calls.call import Call, Visit
from sheets.web.html import render
from sheets.web.maps import map_html, map_version
from sheets.web.reply import Reply
from sheets.web.screens import screen


class Look(Call, frozen=True):
    """The whole screen but for the map, unless the page has this version already."""

    version: str = ""

    def answer(self, visit: Visit) -> Reply:
        return screen(visit, unless=self.version)


class Draw(Call, frozen=True):
    def answer(self, visit: Visit) -> Reply:
        how = visit.current(), visit.page.audience, visit.dark
        return Reply(text=map_html(*how), map_version=map_version(*how))


class Find(Call, frozen=True):
    """All that can be found, as JSON. The page matches it against what is typed."""

    to_mention: bool = False  # in a text of the record that is open

    def answer(self, visit: Visit) -> Reply:
        index = search.to_mention if self.to_mention else search.to_open
        return Reply(text=msgspec.json.encode(index(visit.current(), visit.page)).decode())


class Thumbnail(Call, frozen=True):
    """What the list of campaigns shows of one. It has no secrets, as anyone may be looking."""

    campaign: str

    def answer(self, visit: Visit) -> Reply:
        snapshot = visit.session.campaigns.current(self.campaign)
        view = None if snapshot.problem else snapshot.players_view
        picture = view and drawings.small_map(view, visit.dark)
        return Reply(text=render("campaign", view=view, picture=picture, name=self.campaign))
