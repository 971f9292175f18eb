"""The referee's window, switched to what the players know. Nothing in it can be changed."""

from sheets.view.entries.parts import (
    Part,
    entry_of,
    log_parts,
    sector_parts,
    system_parts,
    with_content,
)
from sheets.view.entries.phrases import Fact, facts_of
from sheets.view.entries.places import part_entry
from sheets.view.entries.port import standing
from sheets.view.party import today_phrase
from sheets.view.pilot_notices import jobs_in_hand
from sheets.view.types import BodyView, FeatureView, PartView, SectorView, SystemView
from sheets.web import drawings
from sheets.web.calls.call import Visit
from sheets.web.html import render
from sheets.web.maps import legend_html
from sheets.web.snapshot import Snapshot


def tab(visit: Visit, snapshot: Snapshot) -> str:
    if visit.page.tab == "map":
        return ""
    if visit.page.tab == "books":
        return render("players/books", page=visit.page)
    view = snapshot.players_view
    notes = [Part(view.title, facts_of(view, {"": view.notes}))]
    parts = log_parts(view) if visit.page.tab == "log" else [*notes, *sector_parts(view)]
    return render("players/tab", page=visit.page, parts=parts, ids=_ids(snapshot))


def panel(visit: Visit, snapshot: Snapshot) -> str:
    page, view = visit.page, snapshot.players_view
    if page.open == "/key":
        return render("panels/key", page=page, key=legend_html(snapshot, "players", visit.dark))
    common = {"page": page, "ids": _ids(snapshot), "view": view}
    # A world stands for its system.
    opened = page.open if page.open in snapshot.names else page.open.partition("/")[0]
    copy = snapshot.redaction.copies.get(opened)
    subject = next((each for each in view.everything if copy and each.id == copy.id), None)
    if isinstance(subject, SystemView):
        theme = drawings.screen_theme(visit.dark, snapshot.sector.printing.colours)
        return render(
            "players/system",
            **common,
            system=subject,
            standing=standing(subject),
            portrait=drawings.system_portrait(subject, theme),
            diagram=drawings.diagram(subject, theme) if subject.has_sheet else "",
            parts=_sheet(view, subject),
        )
    if subject:
        return render("players/entry", **common, entry=entry_of(view, subject))
    jobs = [entry_of(view, job) for job in jobs_in_hand(view)]
    is_unknown = opened in snapshot.names
    today = today_phrase(view)
    return render("players/table", **common, today=today, jobs=jobs, is_unknown=is_unknown)


def _sheet(view: SectorView, system: SystemView) -> list[Part]:
    texts = [" ".join([system.summary, *system.remarks]).strip(), system.notes]
    opening = Part("", [Fact("", [text]) for text in texts if text])
    things: list[BodyView | FeatureView] = [*system.bodies, *system.features]
    worlds = [part_entry(view, PartView(system, each)) for each in things]
    return with_content([opening, *system_parts(view, system), Part("In orbit", entries=worlds)])


def _ids(snapshot: Snapshot) -> dict[str, str]:
    """The referee's, which addresses use, by the players'."""
    return {copy.id: ours for ours, copy in snapshot.redaction.copies.items()}
