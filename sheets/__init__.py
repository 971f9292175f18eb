"""Star Sheets rolls a science-fiction sector and sets it in print.

These names are the whole public API. Every module in the package is private.
"""

from sheets.api import build, generate, load, map_svg, save
from sheets.model.records import Sector
from sheets.support.errors import SheetsError

__all__ = ["Sector", "SheetsError", "build", "generate", "load", "map_svg", "save"]
