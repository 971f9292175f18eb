"""What each kind of area looks like. No two have the same pattern, so none depends on colour."""

from typing import Literal, NamedTuple

from sheets.layout.chart.areas import hatching, motifs
from sheets.layout.chart.areas.area import Area
from sheets.layout.scene import Colour
from sheets.layout.theme import Theme

_DOTTED = (0.01, 2.2)


class Strewn(NamedTuple):
    motif: motifs.Motif
    size: float
    pitch: float
    jitter: float = 0.3  # as a share of the pitch
    faces_out: bool = False


class Ruled(NamedTuple):
    strokes: hatching.Strokes
    pitch: float


class Look(NamedTuple):
    strewn: Strewn | None = None
    ruled: Ruled | None = None
    edge: Literal["smooth", "billowed", "jagged"] = "smooth"
    dash: tuple[float, ...] = ()
    weight: float = 0.7
    core: Literal["flat", "dense", "bright", "dark"] = "flat"  # how the tint changes inwards


LOOKS = {
    "asteroid-field": Look(Strewn(motifs.rocks, 2.6, 7.2), dash=_DOTTED, weight=1.0),
    "magnetic-asteroid-field": Look(Strewn(motifs.lodestone, 2.9, 7.8, 0.14), dash=(4, 1.8)),
    "dust-cloud": Look(Strewn(motifs.dust, 4.6, 11.5, 0.1), dash=(1.4, 1.8), core="dense"),
    "ion-cloud": Look(Strewn(motifs.charge, 2.1, 11.5, 0.16), edge="billowed", core="dense"),
    "magnetic-ion-cloud": Look(ruled=Ruled(hatching.dipole, 6.5), edge="billowed"),
    "oort-cloud": Look(Strewn(motifs.comet, 4.2, 15, 0.2, faces_out=True), dash=(6, 2, 0.01, 2)),
    "continuum-flux": Look(ruled=Ruled(hatching.ripples, 3.6), dash=(2.6, 1.8)),
    "bright-nebula": Look(Strewn(motifs.sparkle, 4.2, 16, 0.3), core="bright"),
    "dark-nebula": Look(ruled=Ruled(hatching.hatching, 3.6), weight=1.0, core="dark"),
    "emission-nebula": Look(ruled=Ruled(hatching.rays, 7.5), core="dense"),
    "radio-nebula": Look(ruled=Ruled(hatching.broadcast, 7), dash=(8, 2.4)),
    "referees-choice": Look(Strewn(motifs.query, 2.7, 10.5, 0.1), dash=(2, 2.6), weight=1.2),
    "space-storm": Look(
        Strewn(motifs.bolt, 4.6, 19, 0.22), Ruled(hatching.whirl, 8), edge="jagged", core="dense"
    ),
}


def look_of(symbol: str) -> Look:
    """An area that borrows the symbol of a link is drawn as an anomaly."""
    return LOOKS.get(symbol, LOOKS["referees-choice"])


def colour_of(area: Area, theme: Theme) -> Colour:
    return theme[f"phenomenon.{area.phenomenon.symbol}"]
