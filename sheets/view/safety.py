"""Where the guild would send a newcomer."""

from sheets.view.highlights import dangers_around
from sheets.view.types import SystemView

SICKENING_XRAYS = ("VII", "VIII", "IX", "X", "XI")  # these harm a crew inside its ship


def is_safe(system: SystemView) -> bool:
    around = [hazard.phenomenon for hazard in system.hazards if not hazard.distance]
    xrays = [system.xray, *(area.xray for area in around if area.radius is not None)]
    is_irradiated = any(level in SICKENING_XRAYS for level in xrays)
    return not (system.travel_zone == "red" or dangers_around(system) or is_irradiated)
