"""Traveller's legacy SEC format, which has no header and no fixed widths.

A line has name, hex, UWP, base, remarks, zone, PBG, allegiance and stars, and all but the hex and
the UWP may be missing. In some files the hex comes before the name.
"""

import re

from sheets.importers.columns import Columns
from sheets.importers.draft import quoted
from sheets.importers.table import SourceTable, has_words, is_comment
from sheets.model import uwp

_HEADINGS = ("Name", "Hex", "UWP", "Bases", "Remarks", "Zone", "PBG", "Allegiance", "Stars")
_UWP = re.compile(rf"(?<=\s){uwp.PATTERN}(?!\S)", re.IGNORECASE)
_HEX = re.compile("[0-9]{4}")
_PBG = re.compile(r"(?<!\S)[0-9X?][0-9A-FX?]{2}(?!\S)")
_BASE = re.compile(r"\s{1,2}([A-Z0-9*-])(?!\S)")
_STAR = re.compile("[OBAFGKM][0-9]")
_ZONES = ("A", "R", "G", "B", "F", "U", "-")
_MEANT_FOR_A_WORLD = re.compile(rf"[0-9]{{4}}\s+[A-Z?][0-9A-Z?]{{3}}|\s{uwp.PATTERN}")


def read_legacy_sec(lines: list[str]) -> SourceTable | None:
    """The table, if any line has a hex and a UWP."""
    if not any(_cells(line) for line in lines if not is_comment(line)):
        return None
    table = SourceTable("Traveller legacy SEC", Columns(_HEADINGS))
    for number, line in enumerate(lines, 1):
        if is_comment(line) or not has_words(line):
            table.pass_over(line)
        elif cells := _cells(line):
            table.add(number, cells)
        elif table.rows or _MEANT_FOR_A_WORLD.search(line):
            reason = f"{quoted(line)} has no hex and UWP, like 0412 C430698-9"
            table.report.skip(f"line {number}", reason)
        else:
            table.pass_over(line)
    return table


def _cells(line: str) -> list[str] | None:
    code = _UWP.search(line)
    if not code:
        return None
    before, after = line[: code.start()].strip(), _after_uwp(line[code.end() :])
    if _HEX.fullmatch(before[-4:]) and not _opens_with_hex(line, before):
        return [before[:-4], before[-4:], code[0], *after]
    return [before[4:], before[:4], code[0], *after] if _HEX.match(before) else None


def _opens_with_hex(line: str, before: str) -> bool:
    """In `0101 Depot 2231     C430698-9`, the number that stands off from the UWP is a name."""
    return len(before) > 4 and bool(_HEX.match(before)) and f"{before}   " in line


def _after_uwp(rest: str) -> list[str]:
    base = _BASE.match(rest)
    rest = rest[base.end() :] if base else rest
    pbg = _PBG.search(rest)
    remarks = (rest[: pbg.start()] if pbg else rest).split()
    zone = remarks.pop() if remarks and remarks[-1] in _ZONES else ""
    tail = rest[pbg.end() :].split() if pbg else []
    allegiance = tail.pop(0) if tail and not _STAR.match(tail[0]) else ""
    stars = " ".join(tail)
    return [
        base[1] if base else "",
        " ".join(remarks),
        zone,
        pbg[0] if pbg else "",
        allegiance,
        stars,
    ]
