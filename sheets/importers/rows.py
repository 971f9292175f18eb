"""From a table to a draft, whichever format the table came in."""

import re
from pathlib import Path

from sheets.importers import bases_and_zones
from sheets.importers.allegiances import Allegiances
from sheets.importers.cells import RowReader
from sheets.importers.columns import Row
from sheets.importers.draft import Entry, ImportDraft
from sheets.importers.links import LinkReader
from sheets.importers.metadata import read_metadata
from sheets.importers.positions import Positions
from sheets.importers.report import UnusableError, all_quoted, quoted
from sheets.importers.table import SourceTable
from sheets.rules.schema import Rules
from sheets.space import subsectors
from sheets.space.pace import Pace
from sheets.support.limits import NAME_LENGTH
from sheets.support.progress import tracked
from sheets.support.terms import advice
from sheets.support.words import counted, listed, one_line

_TRAVELLER_PACE = Pace(days=7, jump=2)
_NAME_IN_A_COMMENT = re.compile(r"[#$@] ?(?:name|sector) ?: ?([^(,;]+)", re.IGNORECASE)


def draft_from(table: SourceTable, path: Path, rules: Rules) -> ImportDraft:
    report = table.report
    report.format = table.format
    draft = ImportDraft(report=report)
    allegiances = Allegiances(draft, {}, in_codes=False)
    if table.is_traveller:
        draft.unit, draft.pace, draft.links = "parsec", _TRAVELLER_PACE, []
        draft.by_subsector = True
        allegiances = read_metadata(draft, table.prose, path)
    positions = Positions(table)
    positions.describe_map(draft)
    _name_the_sector(draft, table)
    _set_aside_lookalikes(table)

    reader = RowReader(table, rules, allegiances)
    read: list[tuple[Row, Entry]] = []
    for row in tracked(table.rows, "Reading"):
        try:
            entry = positions.entry_for(row)
            reader.fill(entry, row)
            _name_subsector(draft, entry, row)
            draft.add(entry)
            read.append((row, entry))
        except UnusableError as reason:
            name = f" ({quoted(row.cells['name'])})" if "name" in row.cells else ""
            report.skip(f"{row.where}{name}", f"{reason}; {row.doubt}" if row.doubt else reason)
    if table.texts_of("links"):
        draft.links = [*(draft.links or ()), *LinkReader(read, positions).links(report)]
    if not table.is_traveller and any(0 in entry.label for entry in draft.entries):
        draft.first_label = 0
    allegiances.remark()
    _remark_on_the_rest(draft, table, reader.kept_headings)
    return draft


def _name_the_sector(draft: ImportDraft, table: SourceTable) -> None:
    """A column that names one sector throughout names this one. Any other is a note."""
    in_column = {row.cells.get("sector") for row in table.rows if not row.doubt} - {None}
    if len(in_column) > 1:
        table.set_aside("sector")
    in_comments = (match[1] for match in map(_NAME_IN_A_COMMENT.match, table.prose) if match)
    names = (draft.name, *in_comments, *(in_column if len(in_column) == 1 else ()))
    draft.name = one_line(next(filter(None, names), ""))[:NAME_LENGTH]


def _set_aside_lookalikes(table: SourceTable) -> None:
    """A `Zone` may be `Core` or `Rim`, and `Links` may lead to a wiki."""
    zones = {text.casefold() for text in table.texts_of("zone") if text.strip("-")}
    if not table.is_traveller and 2 * sum(map(bases_and_zones.is_zone, zones)) <= len(zones):
        table.set_aside("zone")
    if any("://" in text for text in table.texts_of("links")):
        table.set_aside("links")
    if not table.texts_of("links"):
        table.set_aside("id")


def _name_subsector(draft: ImportDraft, entry: Entry, row: Row) -> None:
    typed = "" if row.doubt else one_line(row.cells.get("subsector", ""))
    letter = subsectors.letter_at(entry.label)
    if letter and 1 < len(typed) <= NAME_LENGTH and entry.known != "hidden":
        draft.subsectors.setdefault(letter, typed)
    if typed.upper() not in ("", letter, draft.subsectors.get(letter, "").upper()):
        entry.keep("Subsector", typed)


def _remark_on_the_rest(draft: ImportDraft, table: SourceTable, headings: set[str]) -> None:
    remarks = table.report.remarks
    bases = {base for entry in draft.entries for base in entry.bases}
    by_code = bases_and_zones.VARYING_BASES.items()
    varying = [f"{code} ({base})" for code, base in by_code if base in bases]
    if varying:
        remarks.append(
            f"Read as Traveller Map has them, though editions differ: {listed(varying)}. "
            + advice("They are under `bases` in the sector file.", "Each system lists its own.")
        )
    if headings:
        remarks.append(
            f"Kept in the referee's secrets, having no other use: {all_quoted(headings)}."
        )
    if table.prose:
        remarks.append(f"Passed over {counted(len(table.prose), 'line')} of titles and comments.")
