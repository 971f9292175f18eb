"""One imported system: all that its entry gives, with the rest rolled."""

from msgspec.structs import replace

from sheets.generator.system import dice_for, roll_system
from sheets.importers.draft import Entry
from sheets.importers.orbits import OrbitArranger
from sheets.model.records import Header, Star, System
from sheets.rules.schema import Rules
from sheets.support.dice import Dice

_SUN_CLASSES = tuple("OBAFGKM")
_ATTEMPTS = 50


def rolled_system(rules: Rules, header: Header, entry: Entry, blank: System) -> System:
    """`blank` has the id, the place and the count of rerolls, which key the dice."""
    dice = dice_for(header, blank)
    class_dice = dice.for_step("classes")
    stars = [_classed(class_dice, rules, star) for star in entry.stars]
    for attempt in range(_ATTEMPTS):
        system = replace(blank, stars=stars, orbits=[])
        roll_system(dice.for_step(f"try {attempt}") if attempt else dice, rules, header, system)
        if stars or not entry.gives_orbits or _are_suns(system.stars):
            break
    if entry.gives_orbits:
        arranger = OrbitArranger(dice.for_step("given orbits"), rules, entry, system)
        arranger.arrange(with_distances=header.rules == "frontier")
    system.name, system.notes, system.secret = entry.name, entry.notes, entry.secret
    system.features = entry.features
    system.travel_zone, system.bases = entry.travel_zone, entry.bases
    system.starport = entry.starport
    system.gas_giant = bool(entry.starport and entry.gas_giants)  # a chart with one has the other
    return system


def _classed(dice: Dice, rules: Rules, star: Star) -> Star:
    """The star with a whole class: `yellow` lacks its digit, and `giant` its letter too."""
    letter, table = star.spectral_class, rules.stars[star.kind].classes
    if not (letter or star.spectrum) and table:
        letter = rules.roll(dice, table).result
    return replace(star, spectral_class=f"{letter}{dice.below(10)}" if len(letter) == 1 else letter)


def _are_suns(stars: list[Star]) -> bool:
    """A file that lists a system's worlds would have mentioned a black hole among them."""
    return all(star.spectral_class.startswith(_SUN_CLASSES) for star in stars)
