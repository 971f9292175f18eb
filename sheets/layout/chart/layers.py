"""The parts of a map that can be switched off."""

from collections.abc import Collection
from typing import Literal

Layer = Literal[
    "title", "legend", "coordinates", "grid", "phenomena", "factions", "routes", "names", "party"
]
Without = Collection[Layer]
