"""Screen colours as printing inks."""

from sheets.layout.scene import Colour

_INK_LIMIT = 2.4
_NEUTRAL = 0.09  # the most that the channels of a grey may differ by
_SOLID = 0.85
_SHADOW = 0.25  # below this, a picture's colours fade to black, so that noise makes no blotches

Inks = tuple[float, float, float, float]


def cmyk(colour: Colour) -> Inks:
    """Greys and blacks go on the black plate alone, so that text stays sharp."""
    red, green, blue = channels = [channel / 255 for channel in bytes.fromhex(colour[1:])]
    lightest = max(channels)
    black = 1 - lightest
    if lightest - min(channels) <= _NEUTRAL * (1 - 0.85 * lightest**3):
        return 0, 0, 0, 1 if black >= _SOLID else round(black, 3)
    return separated(red, green, blue, shadow=0)


def separated(red: float, green: float, blue: float, shadow: float = _SHADOW) -> Inks:
    """The inks for a picture's colour. They change smoothly, with no step at the greys."""
    lightest = max(red, green, blue)
    black = 1 - lightest
    inks = [(lightest - channel) / max(lightest, shadow) for channel in (red, green, blue)]
    share = min(1, (_INK_LIMIT - 0.01 - black) / (sum(inks) or 1))
    cyan, magenta, yellow = (round(ink * share, 3) for ink in inks)
    return cyan, magenta, yellow, round(black, 3)
