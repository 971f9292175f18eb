"""What follows from the stored facts, and so is never stored."""

from sheets.model.records import STABILITY, Header, Orbit, Phenomenon, Star, System, Tone
from sheets.rules.schema import Band, Rules, StarKind
from sheets.support.dice import formula

FLARING_BELOW = 70  # the stability under which hooks and summaries speak of flares
GAS_GIANTS = ("cold-gas-giant", "ice-giant", "hot-gas-giant")


def clamp_stability(stability: int) -> int:
    return max(STABILITY.least, min(STABILITY.most, stability))


def weather_kind(rules: Rules, star: Star) -> StarKind:
    """The kind whose stability or X-ray level this star has."""
    kind = rules.stars[star.kind]
    return rules.stars[kind.weather_of] if kind.weather_of else kind


def stability_of(rules: Rules, system: System) -> int | None:
    """The stored stability or, for a system typed in without one, the usual for its star."""
    if system.stability is not None or system.xray:
        return system.stability
    notation = weather_kind(rules, system.stars[0]).stability
    if not notation:
        return None
    dice = formula(notation)
    return clamp_stability((dice.lowest + dice.highest) // 2)


def band_of(rules: Rules, stability: int) -> Band:
    bands = rules.bands.values()
    return next(band for band in bands if band.stability[0] <= stability <= band.stability[1])


def xray_of(rules: Rules, system: System) -> str:
    if system.xray:
        return system.xray
    stability = stability_of(rules, system)
    if stability is not None:
        return band_of(rules, stability).xray
    kind = weather_kind(rules, system.stars[0])
    if kind.xray_table:
        return rules.tables[kind.xray_table].numbered_rows[0].result
    return kind.xray


def letter_of(rules: Rules, star: Star) -> str:
    """The class that gives it its colour, if any does."""
    return star.spectral_class[:1] or rules.stars[star.kind].colour


def ecosphere_of(rules: Rules, star: Star) -> tuple[int, int] | None:
    factor = rules.stars[star.kind].ecosphere
    if not (factor and star.spectral_class):
        return None
    letter, digit = star.spectral_class[0], star.spectral_class[1]
    near, far = rules.classes[letter].ecosphere
    return near + factor * int(digit), far + factor * int(digit)


def is_settled_world(rules: Rules, orbit: Orbit) -> bool:
    """By its kind and zone alone, as the dice settle one."""
    return orbit.zone == "habitable" and rules.bodies[orbit.kind].settled and orbit.population != 0


def is_settled(rules: Rules, system: System) -> bool:
    return any(is_peopled(rules, orbit) for orbit in system.orbits)


def is_peopled(rules: Rules, orbit: Orbit) -> bool:
    """An imported or edited world can have people, whatever its kind and zone."""
    return bool(orbit.population) or is_settled_world(rules, orbit)


def chief_world(rules: Rules, system: System) -> Orbit | None:
    """The one that has the system's port: the most populous, unless that is held back."""
    peopled = [orbit for orbit in system.orbits if is_peopled(rules, orbit)]
    return max(peopled, key=lambda o: (o.known != "hidden", o.population or 0), default=None)


def has_station(system: System) -> bool:
    """Whether the setting has made it a port, with or without a settled world."""
    return bool(system.themes or system.goods)


def damage_of(rules: Rules, phenomenon: Phenomenon) -> str:
    return phenomenon.damage or rules.phenomena[phenomenon.kind].damage


def tone_of(header: Header) -> Tone:
    return header.tone or ("pulp" if header.rules == "pulp" else "sober")
