"""What Traveller's codes say about a system's worlds: the main one, belts and gas giants."""

import re
from collections.abc import Mapping
from typing import cast

from sheets.importers.draft import Entry, World, named_world
from sheets.importers.remarks import read_extensions, read_remarks
from sheets.importers.report import Report, quoted
from sheets.model.records import Starport, TravelZone
from sheets.model.uwp import TRADE_CODES, Profile, digit_value, profile_of, standard_form
from sheets.support.words import one_line

_LARGEST_WORLD = 10
_MOST_PEOPLE = 15  # as a power of ten
PBG = re.compile("[0-9X?][0-9A-FX?]{2}")
_IMPLIED_ZONES: dict[str, TravelZone] = {"Fo": "red", "Da": "amber", "Pz": "amber"}


def read_codes(entry: Entry, cells: Mapping[str, str], report: Report) -> None:
    """Give the entry all that these cells say in Traveller's codes."""
    multiplier = _read_counts(entry, cells, report)
    remarks = read_remarks(cells.get("remarks", ""))
    extensions, unread_roles = read_extensions(cells)
    unread = {"remarks": " ".join(remarks.unread)} | {role: cells[role] for role in unread_roles}
    for role, text in unread.items():
        if text:
            report.warn(entry.where, f"{quoted(text)} is not understood, and is kept as a secret")
            entry.keep(role.capitalize(), cells[role])
    if not ("uwp" in cells or remarks.trade_codes or remarks.sentences or extensions):
        return

    entry.worlds = entry.worlds or [named_world(entry.name)]
    main, codes = entry.worlds[0], remarks.trade_codes
    main.orbit.notes = " ".join(remarks.sentences + extensions)
    typed = one_line(cells.get("uwp", ""))
    code = standard_form(typed)
    main.orbit.uwp = code or typed
    if typed and not code:
        report.warn(entry.where, f"{quoted(typed)} is no UWP, so it prints as typed")
    elif {"I", "O"} & set(code):
        report.warn(entry.where, f"{quoted(typed)} has the letter I or O, which is no digit")
    profile = profile_of(typed) or Profile()
    if typed and profile == Profile():  # whatever the dice put there, nobody has surveyed it
        entry.known = entry.known or "charted"
    _describe(main, profile, codes, multiplier)
    entry.starport = cast(Starport | None, profile.starport)
    entry.is_capital = "Cx" in codes
    implied = (zone for remark, zone in _IMPLIED_ZONES.items() if remark in codes)
    entry.travel_zone = entry.travel_zone or next(implied, None)


def _read_counts(entry: Entry, cells: Mapping[str, str], report: Report) -> int | None:
    """Set the numbers of belts, gas giants and planets. Returns the population's multiplier."""
    multiplier = None
    if "pbg" in cells:
        pbg = cells["pbg"].lstrip("'").upper().zfill(3)  # a spreadsheet makes 020 into 20
        if PBG.fullmatch(pbg):
            multiplier, entry.belts, entry.gas_giants = map(digit_value, pbg)
        else:
            report.warn(entry.where, f"{quoted(pbg)} is no PBG, so belts and giants are rolled")
            entry.keep("PBG", cells["pbg"])
    if re.fullmatch("[0-9]{1,2}", cells.get("count", "")):
        entry.planets = max(1, int(cells["count"]) - (entry.belts or 0))
    elif "count" in cells:
        report.warn(entry.where, f"{quoted(cells['count'])} is no number of worlds")
        entry.keep("Worlds", cells["count"])
    return multiplier


def _describe(main: World, profile: Profile, codes: list[str], multiplier: int | None) -> None:
    orbit = main.orbit
    main.kinds = main.kinds or _kinds(profile, codes)
    if profile.size is not None:
        orbit.size = min(profile.size, _LARGEST_WORLD)
    if profile.population == 0:
        orbit.population = 0
    elif profile.population is not None and profile.population <= _MOST_PEOPLE:
        orbit.population = (multiplier or 1) * 10**profile.population
    if codes:
        orbit.trade = f"{' '.join(codes)} ({', '.join(TRADE_CODES[code] for code in codes)})"
    if "Sa" in codes:
        main.is_moon = True
        orbit.motion = "a moon of a larger planet"


def _kinds(profile: Profile, codes: list[str]) -> tuple[str, ...]:
    """The kinds of world that contradict nothing in the profile and its trade codes."""
    if profile == Profile():
        return ()
    air, water = profile.atmosphere, profile.water
    good_air = air is not None and 4 <= air <= 9
    temperate = good_air and water is not None and 4 <= water <= 8
    first_that_fits = (
        (profile.size == 0 and not air, ("asteroid-belt",)),
        (air in (0, 1), ("airless-world",)),
        (air in (10, 11, 12), ("toxic-world",)),
        (profile.population == 0 and "Di" in codes, ("abandoned-world", "ruins")),
        ("Tz" in codes, ("one-face-world",)),
        ("Fr" in codes and water != 0, ("ice-world",)),
        (water == 0, ("desert-world",)),
        (water == 9, ("island-world",)),
        (water is not None and water >= 10, ("water-world",)),
        (temperate and profile.population == 0, ("wilderness",)),
        (temperate and water in (6, 7), ("verdant-world", "pangaea")),
        (temperate, ("verdant-world",)),
    )
    return next((kinds for fits, kinds in first_that_fits if fits), ("rocky-world",))
