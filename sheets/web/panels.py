"""The referee's panel: the record that is open, a trip, or else how play stands."""

from sheets.actions.request import perform
from sheets.actions.route import ListWays
from sheets.actions.sector_file import CheckFile
from sheets.model.records import Orbit, Phenomenon, System
from sheets.model.setting import Faction
from sheets.model.tree import Branch, children
from sheets.play.clocks import next_step
from sheets.play.find import Spot, described, find_place
from sheets.play.legs import areas_around, stop_at
from sheets.support.errors import SheetsError
from sheets.view.wording import weather_state
from sheets.web import drawings
from sheets.web.calls.call import Visit
from sheets.web.forms.form import Form
from sheets.web.forms.labels import list_title
from sheets.web.forms.mentions import Mentions
from sheets.web.forms.rows import Row, Rows
from sheets.web.forms.values import HouseText
from sheets.web.html import render
from sheets.web.maps import legend_html
from sheets.web.products import Order
from sheets.web.snapshot import Snapshot
from sheets.web.terms import worded


def panel(visit: Visit, snapshot: Snapshot) -> str:
    page, sector = visit.page, snapshot.sector
    if page.tab == "books":
        return _order(visit, snapshot)
    if branch := snapshot.branches.get(page.open):
        return _record(visit, snapshot, branch)
    match page.open.split("/", 2):
        case ["", "trip", place]:
            return _trip(visit, snapshot, place)
        case ["", "cell", label] if (cell := sector.grid.parse(label)) and sector.grid.holds(cell):
            areas = _rows(snapshot, [each.id for each in areas_around(sector, cell)])
            return render("panels/cell", page=page, cell=cell, label=label, areas=areas)
        case ["", "grow"]:
            return render("panels/grow", page=page, header=sector.header)
        case ["", "key"]:
            return render("panels/key", page=page, key=legend_html(snapshot, "referee", visit.dark))
        case ["", "house"]:
            return render("panels/house", page=page, house=HouseText(snapshot))
        case ["", "check"]:
            return _check(visit, snapshot)
    return _table(visit, snapshot)


def _record(visit: Visit, snapshot: Snapshot, branch: Branch) -> str:
    sector, record = snapshot.sector, branch.record
    theme = drawings.screen_theme(visit.dark, sector.printing.colours)
    system, about, portrait, diagram = snapshot.system_of(branch.id), "", "", ""
    if system and isinstance(record, System):
        view = drawings.lone_view(sector, system)
        portrait, diagram = drawings.system_portrait(view, theme), drawings.diagram(view, theme)
        about = f"{view.stars[0].description} · {weather_state(view)}"
    elif system and isinstance(record, Orbit):
        portrait = drawings.world_portrait(drawings.lone_view(sector, system), branch.number, theme)
    elif isinstance(record, Faction):
        portrait = drawings.emblems(sector.factions, theme)[record.id]
    elif isinstance(record, Phenomenon):
        about = record.description or snapshot.rules.phenomena[record.kind].text
    owner = snapshot.branches.get(branch.owner_id)
    return render(
        "panels/record",
        page=visit.page,
        form=Form(snapshot, branch),
        branch=branch,
        record=record,
        siblings=len(children(branch.owner, branch.key)),
        owner=owner and Rows(snapshot).of(owner),
        party=sector.party,
        mentions=Mentions(snapshot),
        about=about,
        portrait=portrait,
        diagram=diagram,
    )


def _trip(visit: Visit, snapshot: Snapshot, place: str) -> str:
    sector, goal, ways, notes = snapshot.sector, place, [], []
    try:
        goal = described(sector, find_place(sector, place))
        if sector.party.at:
            response = perform(ListWays(sector, place))
            ways, notes = response.result, [each.text for each in response.notices]
    except SheetsError as error:
        notes = [str(error)]
    return render("panels/trip", page=visit.page, place=place, goal=goal, ways=ways, notes=notes)


def _table(visit: Visit, snapshot: Snapshot) -> str:
    sector, party = snapshot.sector, snapshot.sector.party
    here = party.at and stop_at(sector, party.at)
    open_jobs = [job.id for job in sector.jobs if job.known != "hidden" and not job.outcome]
    return render(
        "panels/table",
        page=visit.page,
        sector=sector,
        here=here and described(sector, here),
        here_id=here and (f"/cell/{here.label}" if isinstance(here, Spot) else here.id),
        bound_for=party.end and described(sector, stop_at(sector, party.end)),
        jobs=_rows(snapshot, open_jobs),
        clocks=[
            (each, next_step(each, sector.header.day)) for each in sector.threads if each.steps
        ],
        mentions=Mentions(snapshot),
        players_address=visit.session.players_address,
        has_warnings=snapshot.has_warnings,
    )


def _check(visit: Visit, snapshot: Snapshot) -> str:
    try:
        notices = perform(CheckFile(snapshot.file)).notices
    except SheetsError as error:
        notices = list(error.notices)
    found = [(worded(each), each.id) for each in notices]
    return render("panels/check", page=visit.page, found=found)


def _order(visit: Visit, snapshot: Snapshot) -> str:
    sector = snapshot.sector
    headings = ("person", "job", "faction", "system", "phenomenon")
    return render(
        "panels/order",
        page=visit.page,
        order=visit.page.chosen(Order),
        in_browser=visit.session.campaigns.in_browser,
        sector=sector,
        names=snapshot.names,
        here=next((each.id for each in sector.systems if each.at == sector.party.at), ""),
        named={list_title(each): snapshot.by_name(each) for each in headings},
    )


def _rows(snapshot: Snapshot, ids: list[str]) -> list[Row]:
    return [Rows(snapshot).of(snapshot.branches[each]) for each in ids if each in snapshot.branches]
