"""Checks on what a chart is told outright: borders, subsectors' names and starports."""

from sheets.model.uwp import profile_of
from sheets.space.grid import extent_of
from sheets.store.findings import Findings, tables_in
from sheets.store.toml.origins import TomlTable
from sheets.support import limits


def check_chart_keys(sector: TomlTable, findings: Findings) -> None:
    _check_borders(sector, findings)
    _check_subsectors(sector, findings)
    _check_starports(sector, findings)


def _check_borders(sector: TomlTable, findings: Findings) -> None:
    """One may leave the map, as that of a power which is larger than the sector does."""
    total = 0
    for faction_at, faction in tables_in(sector, "faction"):
        for at, border in tables_in(faction, "border", faction_at):
            total += extent_of(border["cells"]) if border.get("cells") else 0
            if total > limits.BORDERED_CELLS:
                limit = f"the limit of {limits.BORDERED_CELLS:,} cells"
                findings.mistake(at, f"it takes the borders past {limit}. Draw it closer in.")
                return


def _check_subsectors(sector: TomlTable, findings: Findings) -> None:
    letters = set()
    for at, subsector in tables_in(sector, "subsector"):
        if subsector.get("letter") in letters:
            findings.wrong((*at, "letter"), "has a name already. Delete one of the two.")
        elif "letter" in subsector:
            letters.add(subsector["letter"])


def _check_starports(sector: TomlTable, findings: Findings) -> None:
    for at, system in tables_in(sector, "system"):
        if "starport" not in system:
            continue
        profiles = (profile_of(orbit.get("uwp", "")) for orbit in system.get("orbit", ()))
        classes = {profile.starport for profile in profiles if profile and profile.starport}
        if classes and system["starport"] not in classes:
            findings.doubtful(
                (*at, "starport"),
                f"goes on the map, but its world's `uwp` has {min(classes)}. "
                "Make them agree, or delete `starport`.",
            )
