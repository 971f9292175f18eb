"""The map for a window, drawn again only when what it shows has changed."""

from markupsafe import Markup

from sheets.documents.screen_map import Target, screen_legend, screen_map
from sheets.model.records import Audience, Sector
from sheets.support.cache import Cache
from sheets.view.mapped import map_view
from sheets.view.redact import ids_known_to
from sheets.web.drawings import screen_theme
from sheets.web.html import render
from sheets.web.snapshot import Snapshot

_maps: Cache[str] = Cache(4)  # so that the switch between audiences, and an undo, are quick


def map_version(snapshot: Snapshot, audience: Audience, dark: bool) -> str:
    return f"{snapshot.map_version} {audience} {dark}"


def map_html(snapshot: Snapshot, audience: Audience, dark: bool, with_targets: bool = True) -> str:
    key = map_version(snapshot, audience, dark), with_targets
    return _maps.get(key, lambda: _drawn(snapshot.mapped, audience, dark, with_targets))


def legend_html(snapshot: Snapshot, audience: Audience, dark: bool) -> Markup:
    colours = snapshot.sector.printing.colours
    theme = screen_theme(dark, colours)
    return Markup(screen_legend(map_view(snapshot.mapped, audience, colours), theme))


def _drawn(sector: Sector, audience: Audience, dark: bool, with_targets: bool) -> str:
    theme = screen_theme(dark, sector.printing.colours)
    drawn = screen_map(map_view(sector, audience, sector.printing.colours), theme)
    targets = drawn.targets if with_targets else []
    if targets and audience == "players":
        targets = _by_referees_ids(sector, targets)
    return render("map", map=drawn, svg=Markup(drawn.svg), targets=targets)


def _by_referees_ids(sector: Sector, targets: list[Target]) -> list[Target]:
    """So that the same thing stays open on both sides of the switch. None can be dragged."""
    ids = {theirs: ours for ours, theirs in ids_known_to("players", sector).items()}
    return [each._replace(id=ids[each.id], key="") for each in targets if each.id in ids]
