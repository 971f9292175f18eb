"""The lettering of a diagram, and how names are made to fit."""

from sheets.layout.scene import Lettering
from sheets.layout.theme import Theme
from sheets.view.types import BodyView

_CAP_HEIGHT = 0.69  # of Fira, in ems


def title_lettering(theme: Theme) -> Lettering:
    return theme.lettering("label", 6, "page.paper", tracking=0.7)


def name_lettering(theme: Theme, body: BodyView) -> Lettering:
    if body.settled:
        return theme.lettering("bold", 6.5)
    return theme.lettering("label", 6.5, "page.muted")


def baseline(middle: float, lettering: Lettering) -> float:
    """Where figures and capitals stand, to be centred on that height."""
    return middle + lettering.size * _CAP_HEIGHT / 2


def on_two_lines(name: str) -> tuple[str, ...]:
    """Two lines, broken at the space nearest the middle. A single word stays whole."""
    spaces = [index for index, character in enumerate(name) if character == " "]
    if not spaces:
        return (name,)
    cut = min(spaces, key=lambda index: abs(2 * index + 1 - len(name)))
    return name[:cut], name[cut + 1 :]


def shortened(theme: Theme, text: str, lettering: Lettering, width: float) -> str:
    if theme.fonts.width(text, lettering) <= width:
        return text
    cuts = (text[:length].rstrip() + "…" for length in range(len(text) - 1, 0, -1))
    return next((cut for cut in cuts if theme.fonts.width(cut, lettering) <= width), "")
