"""From a draft to a whole sector: the map, the systems on it, and the routes between them."""

import hashlib
from collections.abc import Mapping
from itertools import islice
from typing import Any

from sheets.generator.lore.fill import add_lore
from sheets.generator.options import RollOptions
from sheets.generator.phenomena import roll_phenomena
from sheets.generator.places import shuffled_cells
from sheets.importers.draft import Entry, ImportDraft
from sheets.importers.extent import map_block
from sheets.importers.politics import add_factions, add_names_on_the_map
from sheets.importers.report import Report, quoted
from sheets.importers.routes import laid_routes, listed_routes
from sheets.importers.systems import rolled_system
from sheets.model.formats import format_for
from sheets.model.records import PrintOptions, Sector, System
from sheets.rules.facts import ecosphere_of, is_settled
from sheets.rules.schema import Rules
from sheets.space.grid import Cell, Window
from sheets.support.dice import Dice
from sheets.support.errors import SheetsError
from sheets.support.limits import MAP_SIDE
from sheets.support.progress import tracked
from sheets.support.terms import advice, option
from sheets.support.words import counted

_SETTLING_ATTEMPTS = 100
_SKIPS_SHOWN = 5

Pair = tuple[Entry, System]


def completed(draft: ImportDraft, rules: Rules, asked: Mapping[str, Any]) -> Sector:
    """`asked` holds the `RollOptions` that the user chose. They overrule the file."""
    report = draft.report
    block = map_block(draft, asked.get("grid", draft.grid), asked.get("size"))
    entries = _on_the_map(draft, block)
    size = len(block.columns), len(block.rows)
    from_file = {"name": draft.name or None, "grid": draft.grid, "unit": draft.unit, "size": size}
    defaults = {"seed": _seed_of(entries), "printing": PrintOptions(colours="natural")}
    options = RollOptions(**{**defaults, **from_file, **asked})
    sector = options.empty_sector()
    sector.header.imported = True
    sector.header.corner = block[:2]
    sector.header.first_label = draft.first_label
    sector.header.secret = draft.secret
    sector.header.pace, sector.header.jump = draft.pace

    _warn_of_shared_cells(draft, sector, entries)
    more = _more_entries(draft, sector, entries, options.systems)
    pairs = []
    for number, entry in enumerate(tracked(entries + more, "Rolling what is missing"), 1):
        blank = System(id=f"s{number:02}", name="", at=draft.cell_of(entry.label), stars=[])
        pairs.append((entry, rolled_system(rules, sector.header, entry, blank)))
    _settle_at_least(rules, sector, pairs, options.min_settled)
    for entry, system in pairs:
        system.known = entry.known or ("surveyed" if is_settled(rules, system) else "charted")
    sector.systems = [system for _, system in pairs]
    made, is_listed = dict(pairs), draft.links is not None
    sector.routes = listed_routes(draft, sector, made) if is_listed else laid_routes(rules, sector)
    add_factions(draft, sector, made)
    add_names_on_the_map(draft, sector)
    sector.phenomena = roll_phenomena(rules, sector, options.phenomena or 0)

    _count(report, pairs[: len(entries)])
    report.rolled.update({"whole system": len(more), "phenomenon": len(sector.phenomena)})
    (report.read if is_listed else report.rolled)["route"] = len(sector.routes)
    report.read.update(
        faction=len(sector.factions),
        border=sum(len(faction.borders) for faction in sector.factions),
        label=len(sector.labels),
    )
    _remark_on_the_whole(draft, sector)
    add_lore(rules, sector)
    sector.format = format_for(sector)
    return sector


def _remark_on_the_whole(draft: ImportDraft, sector: Sector) -> None:
    report, grid = draft.report, sector.grid
    if hidden := sum(system.known == "hidden" for system in sector.systems):
        report.remarks.append(f"Hid {counted(hidden, 'system')} from the players.")
    if draft.by_subsector or grid.corner != (1, 1):
        first, last = grid.label(grid.full_window[:2]), grid.label(grid.full_window[2:])
        remedy = advice(f"For another size, give {option('size')}.", "You can grow it later.")
        report.remarks.append(f"The map runs from {first} to {last}. {remedy}")
    if not sector.header.name:
        remedy = advice(f"give {option('name')}", "edit the sector")
        report.remarks.append(f"The file does not name the sector. To name it, {remedy}.")
    if draft.pace.jump:
        reach = counted(draft.pace.jump, sector.grid.cell_name, sector.grid.cells_name)
        report.remarks.append(
            f"Ships jump up to {reach} in {counted(draft.pace.days, 'day')}. For another drive, "
            + advice("change `jump` and `pace` in the sector file.", "edit the sector.")
        )


def _on_the_map(draft: ImportDraft, block: Window) -> list[Entry]:
    """The entries that have a cell, in an order that owes nothing to the file's."""
    entries = []
    for entry in draft.entries:
        column, row = draft.cell_of(entry.label)
        if block.holds((column, row)):
            entries.append(entry)
        else:
            could_fit = min(column, row) >= 1 and max(column, row) <= MAP_SIDE
            hint = f"; a larger {option('size')} would hold it" if could_fit else ""
            size = f"{len(block.columns)}x{len(block.rows)}"
            draft.report.skip(entry.where, f"it lies off the {size} map{hint}")
    if not entries:
        reasons = "".join(f"\n  {skip}" for skip in draft.report.skipped[:_SKIPS_SHOWN])
        raise SheetsError(
            f"The file reads as {draft.report.format}, but has no system that we can use." + reasons
        )
    return sorted(entries, key=lambda entry: (entry.label, entry.name))


def _seed_of(entries: list[Entry]) -> str:
    """From the places alone, so that mending a name or a note leaves the dice as they fell."""
    places = " ".join(f"{entry.label[0]},{entry.label[1]}" for entry in entries)
    return f"import-{hashlib.blake2b(places.encode(), digest_size=4).hexdigest()}"


def _warn_of_shared_cells(draft: ImportDraft, sector: Sector, entries: list[Entry]) -> None:
    first_in: dict[Cell, Entry] = {}
    for entry in entries:
        first = first_in.setdefault(entry.label, entry)
        if first is not entry:
            place = f"{sector.grid.cell_name} {sector.grid.label(draft.cell_of(entry.label))}"
            other = quoted(first.name) if first.name else first.where
            draft.report.warn(entry.where, f"it shares {place} with {other}; both are kept")


def _more_entries(
    draft: ImportDraft, sector: Sector, entries: list[Entry], wanted: int | None
) -> list[Entry]:
    """Blank entries in empty cells, to make up the number of systems that was asked for."""
    if wanted is None:
        return []
    if wanted < len(entries):
        raise SheetsError(
            f"The file has {counted(len(entries), 'system')}, and {option('systems')} can only "
            "add to them. Leave it out, or give a larger number."
        )
    taken = {entry.label for entry in entries}
    shift = draft.first_label - 1
    cells = shuffled_cells(Dice(sector.header.seed, "places"), sector.grid)
    labels = ((column + shift, row + shift) for column, row in cells)
    free = islice((label for label in labels if label not in taken), wanted - len(entries))
    return [Entry(where="", label=label) for label in sorted(free)]


def _settle_at_least(rules: Rules, sector: Sector, pairs: list[Pair], wanted: int) -> None:
    """Roll again where the worlds were left to the dice, until enough systems are settled."""
    header = sector.header
    missing = wanted - sum(is_settled(rules, system) for _, system in pairs)
    for index in Dice(header.seed, "settlers").shuffled(range(len(pairs))):
        if missing <= 0:
            return
        entry, system = pairs[index]
        sunless = entry.stars and not ecosphere_of(rules, system.stars[0])
        if entry.worlds or entry.planets == 0 or sunless or is_settled(rules, system):
            continue
        for rerolls in range(1, _SETTLING_ATTEMPTS):
            blank = System(id=system.id, name="", at=system.at, stars=[], rerolls=rerolls)
            again = rolled_system(rules, header, entry, blank)
            if is_settled(rules, again):
                pairs[index] = entry, again
                missing -= 1
                break
    if missing > 0:
        raise SheetsError(
            f"Only {wanted - missing:,} of these systems can be settled without changing what "
            f"the file gives. Lower {option('min_settled')}, or add more with {option('systems')}."
        )


def _count(report: Report, pairs: list[Pair]) -> None:
    for entry, system in pairs:
        given = [world.orbit for world in entry.worlds]
        features = len(entry.features) + sum(len(orbit.features) for orbit in given)
        report.read.update(
            {"system": 1, "star": len(entry.stars), "world": len(given), "feature": features}
        )
        report.rolled.update(
            {
                "system name": int(not entry.name),
                "star": len(system.stars) - len(entry.stars),
                "orbit": len(system.orbits) - len(given),
            }
        )
