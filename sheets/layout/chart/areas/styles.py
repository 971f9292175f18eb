"""What each kind of area looks like. No two have the same pattern, so none depends on colour."""

from typing import Literal, NamedTuple

from sheets.layout.chart.areas import hatching, motifs
from sheets.layout.chart.areas.area import Area
from sheets.layout.scene import Colour
from sheets.layout.theme import Theme

_DOTTED = (0.01, 2.2)
_HARMLESS = 0.5


class Scatter(NamedTuple):
    motif: motifs.Motif
    size: float
    pitch: float
    jitter: float = 0.3  # as a share of the pitch
    faces_out: bool = False


class Hatch(NamedTuple):
    lines: hatching.Hatching
    pitch: float


class AreaStyle(NamedTuple):
    scatter: Scatter | None = None
    hatch: Hatch | None = None
    edge: Literal["smooth", "billowed", "jagged"] = "smooth"
    dash: tuple[float, ...] = ()
    weight: float = 0.7
    core: Literal["flat", "dense", "bright", "dark"] = "flat"  # how the tint changes inwards


STYLES = {
    "asteroid-field": AreaStyle(Scatter(motifs.rocks, 2.6, 7.2), dash=_DOTTED, weight=1.0),
    "magnetic-asteroid-field": AreaStyle(
        Scatter(motifs.compass_needle, 2.9, 7.8, 0.14), dash=(4, 1.8)
    ),
    "dust-cloud": AreaStyle(Scatter(motifs.dust, 4.6, 11.5, 0.1), dash=(1.4, 1.8), core="dense"),
    "ion-cloud": AreaStyle(Scatter(motifs.charge, 2.1, 11.5, 0.16), edge="billowed", core="dense"),
    "magnetic-ion-cloud": AreaStyle(hatch=Hatch(hatching.dipole, 6.5), edge="billowed"),
    "oort-cloud": AreaStyle(
        Scatter(motifs.comet, 4.2, 15, 0.2, faces_out=True), dash=(6, 2, 0.01, 2)
    ),
    "continuum-flux": AreaStyle(hatch=Hatch(hatching.ripples, 3.6), dash=(2.6, 1.8)),
    "bright-nebula": AreaStyle(Scatter(motifs.billow, 3.3, 10, 0.22), core="bright"),
    "dark-nebula": AreaStyle(hatch=Hatch(hatching.diagonals, 3.6), weight=1.0, core="dark"),
    "emission-nebula": AreaStyle(hatch=Hatch(hatching.rays, 7.5), core="dense"),
    "radio-nebula": AreaStyle(hatch=Hatch(hatching.wavefronts, 7), dash=(8, 2.4)),
    "referees-choice": AreaStyle(
        Scatter(motifs.question_mark, 2.7, 10.5, 0.1), dash=(2, 2.6), weight=1.2
    ),
    "space-storm": AreaStyle(
        Scatter(motifs.bolt, 4.6, 19, 0.22),
        Hatch(hatching.spiral_arms, 8),
        edge="jagged",
        core="dense",
    ),
}


def style_of(symbol: str) -> AreaStyle:
    """An area that borrows the symbol of a wormhole is drawn as an anomaly."""
    return STYLES.get(symbol, STYLES["referees-choice"])


def loudness(area: Area) -> float:
    """What damages no hull stands back, with a share of the usual tint and ink."""
    return 1.0 if area.phenomenon.damage else _HARMLESS


def lightened(colour: Colour, strength: float, theme: Theme) -> Colour:
    return theme.tint(colour, strength) if theme.tints else colour


def colour_of(area: Area, theme: Theme) -> Colour:
    return theme[f"phenomenon.{area.phenomenon.symbol}"]
