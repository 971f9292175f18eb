"""What lies beside the panel: the setting, the log or the books; and the tools of the map."""

import msgspec

from sheets.model.keys import keys_of
from sheets.model.records import Sector
from sheets.model.tree import children
from sheets.support.words import filing_key, one_line
from sheets.web import drawings
from sheets.web.calls.call import Visit
from sheets.web.forms.labels import form_of, list_title
from sheets.web.forms.mentions import Mentions
from sheets.web.forms.rows import Rows
from sheets.web.html import render
from sheets.web.snapshot import Snapshot, stamp_of

_LISTS = (
    *("faction", "thread", "event", "person", "job", "rumour", "chapter"),
    *("system", "phenomenon", "route", "label", "region", "subsector"),
)
_ROWS_TO_A_PAGE = 200


class _Position(msgspec.Struct):
    list: str = ""
    page: int = 1


def tab(visit: Visit, snapshot: Snapshot) -> str:
    page = visit.page
    if page.tab == "books":
        stamp = stamp_of(snapshot.version, page.campaign, page.choices)
        return render("books", stamp=stamp)
    if page.tab == "log":
        return render("log", page=page, **_listing(snapshot, "log", page.chosen(_Position).page))
    return _setting(visit, snapshot) if page.tab == "setting" else ""


def map_tools(visit: Visit, snapshot: Snapshot) -> str:
    kinds = [(name, one_line(kind.label)) for name, kind in snapshot.rules.phenomena.items()]
    return render("tools", page=visit.page, sector=snapshot.sector, kinds=sorted(kinds))


def _setting(visit: Visit, snapshot: Snapshot) -> str:
    sector, position = snapshot.sector, visit.page.chosen(_Position)
    lists = [
        (heading, list_title(heading), len(children(sector, keys_of(Sector)[heading])))
        for heading in _LISTS
    ]
    common = {"page": visit.page, "lists": lists, "shown": position.list}
    if position.list in _LISTS:
        return render("list", **common, **_listing(snapshot, position.list, position.page))
    theme = drawings.screen_theme(visit.dark)
    emblems = drawings.emblems(sector.factions, theme)
    return render("setting", **common, sector=sector, emblems=emblems, mentions=Mentions(snapshot))


def _listing(snapshot: Snapshot, heading: str, number: int) -> dict[str, object]:
    found = [b for b in snapshot.branches.values() if b.key.name == heading and not b.owner_id]
    if heading == "log":
        found.sort(key=lambda each: (getattr(each.record, "day", 0), each.number), reverse=True)
    elif heading == "event":
        found.sort(key=lambda each: getattr(each.record, "years_ago", 0), reverse=True)
    else:
        found.sort(key=lambda each: filing_key(getattr(each.record, "name", "")))
    start = max(0, number - 1) * _ROWS_TO_A_PAGE
    return {
        "heading": heading,
        "title": list_title(heading),
        "noun": form_of(heading).nouns[0],
        "rows": list(map(Rows(snapshot).in_full, found[start : start + _ROWS_TO_A_PAGE])),
        "number": number,
        "has_more": len(found) > start + _ROWS_TO_A_PAGE,
    }
