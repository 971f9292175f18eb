"""All that the covers of one book say and show."""

from collections.abc import Sequence
from typing import NamedTuple

from sheets.model.records import Audience
from sheets.space.grid import Grid
from sheets.support.pictures import Picture
from sheets.view.showcase import Showcase

IMPRINT = "Star Sheets"


class Jacket(NamedTuple):
    audience: Audience
    title: str
    subtitle: str
    byline: str
    tagline: str
    headline: str
    blurb: Sequence[str]
    picture: Picture | None  # the user's own, in place of the world
    showcase: Showcase
    grid: Grid
