"""What the map of a sector with Traveller's world profiles says of each system."""

from functools import lru_cache
from typing import Literal

from sheets.model.uwp import Profile, profile_of
from sheets.space import subsectors
from sheets.space.grid import HexGrid, Window
from sheets.view.types import SectorView, SystemView

WorldKind = Literal["wet", "dry", "belt", "unsurveyed"]
BaseKind = Literal["naval", "scout", "other"]

_BILLIONS = 9  # a profile's digit for them
_SEATS = ("Cp", "Cs", "Cx")  # the trade codes of capitals
_WATER_UNDER = (*range(2, 10), 13, 14, 15)  # these atmospheres
_A_WHOLE_SECTOR = len(subsectors.SECTOR.columns) * len(subsectors.SECTOR.rows)
_HEXES_TO_A_SYSTEM = 50  # on an emptier map, hexes this large would waste paper


@lru_cache(maxsize=2)
def has_profiles(view: SectorView) -> bool:
    grid, systems = view.grid, view.systems
    most_hexes = max(_A_WHOLE_SECTOR, _HEXES_TO_A_SYSTEM * len(systems))
    if not (systems and isinstance(grid, HexGrid)) or grid.width * grid.height > most_hexes:
        return False
    return 2 * sum(bool(each.starport or each.main_world) for each in systems) >= len(systems)


def profile_in(system: SystemView) -> Profile:
    return (system.main_world and profile_of(system.main_world.uwp)) or Profile()


def uwp_of(system: SystemView) -> str:
    """Nothing, if it is all question marks or no UWP at all."""
    world = system.main_world
    return world.uwp if world and profile_in(system) != Profile() else ""


def world_kind(system: SystemView) -> WorldKind:
    profile = profile_in(system)
    if profile.size is None:
        return "unsurveyed"
    if profile.size == 0:
        return "belt"
    return "wet" if profile.water and profile.atmosphere in _WATER_UNDER else "dry"


def is_populous(system: SystemView) -> bool:
    digit = profile_in(system).population
    return system.population >= 10**_BILLIONS if digit is None else digit >= _BILLIONS


def trade_codes_of(system: SystemView) -> list[str]:
    return system.main_world.trade_codes if system.main_world else []


def is_seat(system: SystemView) -> bool:
    """Whether it is the capital of a faction, a sector or a subsector."""
    return system.is_capital or any(code in _SEATS for code in trade_codes_of(system))


def base_kind(base: str) -> BaseKind:
    words = base.casefold()
    if "nav" in words:
        return "naval"
    return "scout" if "scout" in words or "way station" in words else "other"


def subsector_name(view: SectorView, window: Window) -> str:
    """Of the subsector at a window's top left. Most have none."""
    return view.subsector_names.get(subsectors.letter_at(window[:2]), "")
