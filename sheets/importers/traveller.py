"""What Traveller's codes say about a system: its main world, belts, gas giants and standing."""

import re
from collections.abc import Mapping

from sheets.importers.draft import Entry, Report, World, named_world, paragraphs, quoted
from sheets.model.uwp import Profile, digit_value, profile_of
from sheets.support.words import one_line

_LARGEST_WORLD = 10
_MOST_PEOPLE = 15  # as a power of ten
_PBG = re.compile("[0-9X?][0-9A-FX?]{2}")

_TRADE_CODES = {
    "Ag": "agricultural",
    "An": "ancient site",
    "As": "asteroids",
    "Ba": "barren",
    "Co": "cold",
    "Cp": "subsector capital",
    "Cs": "sector capital",
    "Cx": "capital",
    "Cy": "colony",
    "Da": "dangerous",
    "De": "desert",
    "Di": "died back",
    "Fa": "farming",
    "Fl": "fluid oceans",
    "Fo": "forbidden",
    "Fr": "frozen",
    "Ga": "garden",
    "He": "hell world",
    "Hi": "high population",
    "Ho": "hot",
    "Ht": "high technology",
    "Ic": "ice-capped",
    "In": "industrial",
    "Lk": "tidally locked",
    "Lo": "low population",
    "Lt": "low technology",
    "Mi": "mining",
    "Mr": "military rule",
    "Na": "non-agricultural",
    "Ni": "non-industrial",
    "Oc": "ocean",
    "Pa": "pre-agricultural",
    "Pe": "penal colony",
    "Ph": "pre-high population",
    "Pi": "pre-industrial",
    "Po": "poor",
    "Pr": "pre-rich",
    "Px": "prison or exile camp",
    "Pz": "puzzle",
    "Re": "reserve",
    "Ri": "rich",
    "Rs": "research station",
    "Sa": "satellite",
    "Tr": "tropical",
    "Tu": "tundra",
    "Tz": "twilight zone",
    "Va": "vacuum",
    "Wa": "water world",
}
# Other letters mean one thing in one edition and another in the next, so they stay letters.
_BASES = {"N": "naval", "S": "scout", "D": "depot", "W": "way station", "M": "military"}
_ZONES = {"A": "amber", "R": "red", "G": "green", "F": "forbidden", "U": "unabsorbed"}
_AS_TYPED = ("importance", "economy", "culture", "nobility", "resources", "subsector")


def read_codes(
    entry: Entry, cells: Mapping[str, str], allegiances: Mapping[str, str], report: Report
) -> None:
    """Give the entry all that these cells say in Traveller's codes."""
    multiplier = _read_counts(entry, cells, report)
    if "uwp" in cells:
        main = entry.worlds[0] if entry.worlds else named_world(entry.name)
        entry.worlds = entry.worlds or [main]
        _describe(main, cells, multiplier)
        if profile_of(cells["uwp"]) is None:
            report.warn(entry.where, f"{quoted(cells['uwp'])} is no UWP, so it prints as typed")
    entry.notes = paragraphs(entry.notes, _standing(cells, allegiances))


def _read_counts(entry: Entry, cells: Mapping[str, str], report: Report) -> int | None:
    """Set the numbers of belts, gas giants and planets. Returns the population's multiplier."""
    multiplier = None
    if "pbg" in cells:
        pbg = cells["pbg"].lstrip("'").upper().zfill(3)  # a spreadsheet makes 020 into 20
        if _PBG.fullmatch(pbg):
            multiplier, entry.belts, entry.gas_giants = map(digit_value, pbg)
        else:
            report.warn(entry.where, f"{quoted(pbg)} is no PBG, so belts and giants are rolled")
    if re.fullmatch("[0-9]{1,2}", cells.get("count", "")):
        entry.planets = max(1, int(cells["count"]) - (entry.belts or 0))
    return multiplier


def _describe(main: World, cells: Mapping[str, str], multiplier: int | None) -> None:
    orbit = main.orbit
    orbit.uwp = one_line(cells["uwp"])
    profile = profile_of(orbit.uwp) or Profile()
    codes = cells.get("remarks", "").split()
    main.kinds = main.kinds or _kinds(profile, codes)
    if profile.size is not None:
        orbit.size = min(profile.size, _LARGEST_WORLD)
    if profile.population == 0:
        orbit.population = 0
    elif profile.population is not None and profile.population <= _MOST_PEOPLE:
        orbit.population = (multiplier or 1) * 10**profile.population
    meanings = [_TRADE_CODES[code] for code in codes if code in _TRADE_CODES]
    orbit.trade = _explained(" ".join(codes), ", ".join(meanings))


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


def _standing(cells: Mapping[str, str], allegiances: Mapping[str, str]) -> str:
    """The codes that have no key of their own in the sector file, as a paragraph."""
    bases, zone, allegiance = (cells.get(role, "") for role in ("bases", "zone", "allegiance"))
    known_bases = [_BASES[letter] for letter in bases if letter in _BASES]
    all_known = len(known_bases) == len(bases)
    facts = {
        "Allegiance": _explained(allegiance, allegiances.get(allegiance, "")),
        "Bases": _explained(bases, ", ".join(known_bases) if all_known else ""),
        "Travel zone": _ZONES.get(zone.upper(), zone),
        "PBG": cells["pbg"].lstrip("'").zfill(3) if cells.get("pbg", "").strip("?") else "",
        "Remarks": "" if "uwp" in cells else cells.get("remarks", ""),
        "Worlds": cells.get("count", ""),
        **{role.capitalize(): cells.get(role, "") for role in _AS_TYPED},
    }
    return " ".join(f"{label}: {one_line(fact)}." for label, fact in facts.items() if fact)


def _explained(code: str, meaning: str) -> str:
    return f"{code} ({meaning})" if code and meaning else code
