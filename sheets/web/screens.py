"""The regions of a window, for any page."""

from sheets.actions.undo import ListSteps
from sheets.generator.lore.seeds import invent_seed
from sheets.support.errors import SheetsError
from sheets.support.words import one_line
from sheets.web import players, tabs
from sheets.web.calls.call import Visit, run
from sheets.web.html import render
from sheets.web.maps import map_version
from sheets.web.new_sector import NewChoices
from sheets.web.panels import panel
from sheets.web.reply import Reply
from sheets.web.snapshot import Snapshot, stamp_of

_NAME = "Star Sheets"


def screen(visit: Visit, unless: str = "") -> Reply:
    """`unless` is a version for which the page needs nothing."""
    if not visit.page.campaign:
        return _first_screen(visit, unless)
    try:
        snapshot = visit.current()
    except SheetsError as error:
        return _trouble(visit, str(error), None)
    if snapshot.version == unless:
        return Reply(version=unless)
    if snapshot.problem:
        return _trouble(visit, snapshot.problem, snapshot)
    page, name = visit.page, one_line(snapshot.sector.header.name)
    is_for_players = page.audience == "players"
    steps = run(ListSteps(snapshot.file)).result
    regions = {
        "bar": render("bar", page=page, name=name, steps=steps),
        "trouble": "",
        "tools": tabs.map_tools(visit, snapshot),
        "page": (players.tab if is_for_players else tabs.tab)(visit, snapshot),
        "panel": (players.panel if is_for_players else panel)(visit, snapshot),
    }
    return Reply(
        regions=regions,
        title=f"{name} · {_NAME}",
        version=snapshot.version,
        map_version=map_version(snapshot, page.audience, visit.dark),
    )


def _first_screen(visit: Visit, unless: str) -> Reply:
    page, campaigns = visit.page, visit.session.campaigns
    listed = campaigns.listed()
    version = stamp_of([(each.name, each.changed) for each in listed])
    if version == unless:
        return Reply(version=unless)
    if page.tab == "new":
        choices = page.chosen(NewChoices)
        stamp = stamp_of(choices, visit.dark)
        main = render("new", page=page, choices=choices, deal=invent_seed(), stamp=stamp)
    else:
        folder = None if campaigns.in_browser else campaigns.folder.absolute()
        main = render("home", page=page, campaigns=listed, folder=folder, dark=visit.dark)
    regions = {"bar": render("bar", page=page, name=_NAME), "page": main}
    return Reply(regions=regions | {"trouble": "", "panel": ""}, title=_NAME, version=version)


def _trouble(visit: Visit, problem: str, snapshot: Snapshot | None) -> Reply:
    """The rest of the window stays as it was, with anything that has been typed in it."""
    can_undo = bool(snapshot and run(ListSteps(snapshot.file)).result.done)
    trouble = render(
        "trouble",
        page=visit.page,
        problem=problem,
        can_undo=can_undo,
        in_browser=visit.session.campaigns.in_browser,
        is_there=snapshot is not None,
    )
    return Reply(regions={"trouble": trouble}, version=snapshot.version if snapshot else "missing")
