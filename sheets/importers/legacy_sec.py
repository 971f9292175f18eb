"""Traveller's legacy SEC format, which has no header and no fixed widths.

A line has name, hex, UWP, base, remarks, zone, PBG, allegiance and stars, and all but the hex and
the UWP may be missing. In some files the hex comes before the name. The oldest have no PBG, and end
with a G where there is a gas giant.
"""

import re

from sheets.importers.bases_and_zones import BASES
from sheets.importers.columns import UNREAD, Columns
from sheets.importers.remarks import WORD, read_remarks
from sheets.importers.report import quoted
from sheets.importers.table import SourceTable, has_words, is_comment
from sheets.importers.traveller import PBG
from sheets.model import uwp

_HEADINGS = (
    *("Name", "Hex", "UWP", "Bases", "Remarks", "Zone", "GG", "PBG", "Allegiance", "Stars"),
    *("Ix", "Ex", "Cx", "Nobility", "W", UNREAD),
)
_UWP = re.compile(rf"(?<=\s){uwp.PATTERN}(?!\S)", re.IGNORECASE)
_HEX = re.compile("[0-9]{4}")
_BASES = re.compile(rf"\s{{1,2}}([A-Z0-9*-]|[{''.join(BASES)}]{{2,5}})(?!\S)")
_ZONES = "ARGBFU-"
_FROM_PBG = re.compile(
    rf"""(?<!\S) (?P<Zone>[{_ZONES}])? (?P<PBG>{PBG.pattern}) (?=\s|$|[A-Z][a-z]\b) \s*
    (?: (?![OBAFGKM][0-9]\s?[IV]) (?P<Allegiance>\S{{2,4}}|-) (?!\S) )? (?P<Stars>.*)""",
    re.VERBOSE,
)
# A line of the T5 column format that has lost its header.
_T5_LINE = re.compile(
    rf"""(?P<Remarks>[^{{]*) (?P<Ix>\{{[^}}]*\}}) \s+ (?P<Ex>\(\S+\)) \s+ (?P<Cx>\[\S+\])
    \s+ (?P<Nobility>\S+) \s+ (?P<Bases>\S+) \s+ (?P<Zone>\S) \s+ (?P<PBG>{PBG.pattern})
    \s+ (?P<W>[0-9]+) \s+ (?P<Allegiance>\S+) (?P<Stars>.*)""",
    re.VERBOSE,
)
_MEANT_FOR_A_WORLD = re.compile(rf"[0-9]{{4}}\s+[A-Z?][0-9A-Z?]{{3}}|\s{uwp.PATTERN}")
_NO_LAYOUT = "is in no layout that we know, and is kept as a secret; a header row would help"


def read_legacy_sec(lines: list[str]) -> SourceTable | None:
    """The table, if any line has a hex and a UWP."""
    if not any(_cells(line) for line in lines if not is_comment(line)):
        return None
    table = SourceTable("Traveller legacy SEC", Columns(_HEADINGS))
    for number, line in enumerate(lines, 1):
        if is_comment(line) or not has_words(line):
            table.pass_over(line)
        elif cells := _cells(line):
            table.add(number, [cells.get(heading) or "" for heading in _HEADINGS])
            if UNREAD in cells:
                table.report.warn(f"line {number}", f"{quoted(cells[UNREAD])} {_NO_LAYOUT}")
        elif table.rows or _MEANT_FOR_A_WORLD.search(line):
            reason = f"{quoted(line)} has no hex and UWP, like 0412 C430698-9"
            table.report.skip(f"line {number}", reason)
        else:
            table.pass_over(line)
    if table.texts_of("gas giants"):  # then a line with no G has none
        for row in table.rows:
            if UNREAD not in row.others:
                row.cells.setdefault("gas giants", "0")
    return table


def _cells(line: str) -> dict[str, str] | None:
    code = _UWP.search(line)
    if not code:
        return None
    before, cells = line[: code.start()].strip(), _after_uwp(line[code.end() :]) | {"UWP": code[0]}
    if _HEX.fullmatch(before[-4:]) and not _opens_with_hex(line, before):
        return cells | {"Name": before[:-4], "Hex": before[-4:]}
    return cells | {"Name": before[4:], "Hex": before[:4]} if _HEX.match(before) else None


def _opens_with_hex(line: str, before: str) -> bool:
    """In `0101 Depot 2231     C430698-9`, the number that stands off from the UWP is a name."""
    return len(before) > 4 and bool(_HEX.match(before)) and f"{before}   " in line


def _after_uwp(whole: str) -> dict[str, str]:
    if t5 := _T5_LINE.fullmatch(whole):
        return t5.groupdict("")
    bases = _BASES.match(whole)
    rest = whole[bases.end() :] if bases else whole
    ending = _FROM_PBG.search(rest)
    cells = ending.groupdict("") if ending else {}
    words = WORD.findall(rest[: ending.start()] if ending else rest)
    if words[-1:] == ["G"] and not ending:
        cells["GG"] = words.pop()
    if words and words[-1] in set(_ZONES) and not cells.get("Zone"):
        cells["Zone"] = words.pop()
    remarks = read_remarks(" ".join(words))
    is_home_made = any(not re.fullmatch("[A-Z][a-z]", word) for word in remarks.unread)
    may_be_a_zone = bases and bases[1] in "ARG" and not words and "Zone" not in cells
    if not ending and (is_home_made or may_be_a_zone):
        # With no PBG to go by, a lone letter could mean anything.
        return {"Remarks": " ".join(remarks.trade_codes), UNREAD: " ".join(whole.split())}
    return cells | {"Bases": bases[1] if bases else "", "Remarks": " ".join(words)}
