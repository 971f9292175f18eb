"""All that the covers of one book say and show."""

from collections.abc import Sequence
from typing import NamedTuple

from sheets.model.records import Audience
from sheets.space.grid import Grid
from sheets.support.pictures import Picture
from sheets.view.cover_facts import CoverFacts

IMPRINT = "Star Sheets"


class CoverContent(NamedTuple):
    audience: Audience
    title: str
    subtitle: str
    byline: str
    tagline: str
    headline: str
    blurb: Sequence[str]
    picture: Picture | None  # the user's own, in place of the world
    facts: CoverFacts
    grid: Grid
