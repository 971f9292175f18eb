"""Why a file is none of the formats that we read, as nearly as can be told."""

import re
from collections.abc import Sequence
from pathlib import Path

from sheets.importers.report import quoted
from sheets.importers.table import MOST_LINES_ABOVE_HEADER
from sheets.support.errors import SheetsError
from sheets.support.terms import advice, command, option

_WHAT_WE_READ = """\
Import reads:
  - a spreadsheet saved as CSV or TSV (not .xlsx or .ods), with a header row that has
    Name and either X and Y, or Hex;
  - a Traveller sector file: T5 tab, T5 column or legacy SEC (its XML is found beside it);
  - a JSON export from Sectors Without Number;
  - a whole sector as JSON, from {show} with {json}."""
_WHAT_TO_BRING = (
    "Bring the zip file of a campaign that you have downloaded, a Traveller sector, an export from "
    "Sectors Without Number, or a spreadsheet saved as CSV, with columns headed Name and Hex, or "
    "Name, X and Y. A PDF or a picture can't be read."
)
_LONGEST_LINE = 2_000
# What a line may have in it, and what to say if it has.
_CAUSES = {
    r"\b[0-9]{4}\s+([0-9A-Z]{6}-[0-9A-Z])\b": (
        "{} has no starport letter. Put one before each profile, like C430698-9, or X for none."
    ),
    r"\b(ra|right ascension)\b.*\b(?:dec|declination)\b": (
        "{} and its declination are a direction in the sky, and a map needs a place. "
        "Add columns headed X and Y."
    ),
    r"(?:^|[,;\t|])\W*(name|system)\W*[,;\t|]": (
        "there is a {} column, but none for the place. Head one Hex, or two X and Y."
    ),
}


def unreadable(path: Path, lines: Sequence[str] = ()) -> SheetsError:
    opening = f"Can't find a sector in {path}"
    for pattern, cause in _CAUSES.items():
        for number, line in enumerate(lines[:MOST_LINES_ABOVE_HEADER], 1):
            if match := re.search(pattern, line[:_LONGEST_LINE], re.IGNORECASE):
                return SheetsError(f"{opening}. On line {number}, {cause.format(quoted(match[1]))}")
    formats = _WHAT_WE_READ.format(show=command("show"), json=option("json"))
    return SheetsError(f"{opening}. {advice(formats, _WHAT_TO_BRING)}")
