"""What Traveller's files say of a whole sector: in comments, and in the XML beside them."""

import re
from pathlib import Path
from typing import get_args
from xml.parsers import expat

from sheets.importers.allegiances import Allegiances, standard_names
from sheets.importers.coordinates import LabelReader
from sheets.importers.draft import Caption, ImportDraft, Link
from sheets.importers.report import UnusableError
from sheets.importers.xml_elements import Element, elements_in
from sheets.model.records import Label
from sheets.model.setting import Border, Faction, FactionColour
from sheets.space.grid import Cell, block_around, extent_of
from sheets.support import limits
from sheets.support.errors import SheetsError
from sheets.support.terms import advice
from sheets.support.words import folded, one_line

_ALLEGIANCE = re.compile(r'[#$@] ?Alleg(?:iance)?: ?([^\s:]{1,4}): ?"?([^"]+)', re.IGNORECASE)
_SUBSECTOR = re.compile(r"[#$@] ?Subsector ([A-P]): ?(.+)", re.IGNORECASE)
_FARTHEST = 99  # the last column and row that a hex of four digits can name


def read_metadata(draft: ImportDraft, comments: list[str], path: Path) -> Allegiances:
    """Puts all that it can in the draft, and returns the means to read allegiance codes."""
    names = {match[1]: _name(match[2]) for match in map(_ALLEGIANCE.match, comments) if match}
    for match in filter(None, map(_SUBSECTOR.match, comments)):
        draft.subsectors[match[1].upper()] = _name(match[2])
    file, elements = _xml_beside(path, draft)
    for element in elements:
        code, label = (_name(element.attributes.get(key, "")) for key in ("allegiance", "label"))
        if element.path[-1] == "allegiance" and _name(element.text):
            names[element.attributes.get("code", "")] = _name(element.text)
        elif element.path[-1] == "border" and label and code not in standard_names():
            names.setdefault(code, label)

    allegiances = Allegiances(draft, names, in_codes=True)
    reader = _ElementReader(draft, allegiances)
    for element in elements:
        where = f"{file.name}, line {element.line}"
        try:
            reader.read(where, element)
        except UnusableError as reason:
            draft.report.skip(where, reason)
    for what, amount, limit in (
        ("routes", len(draft.links or ()), limits.ROUTES),
        ("labels", len(draft.labels), limits.LABELS),
        ("hexes within borders", reader.bordered, limits.BORDERED_CELLS),
    ):
        if amount > limit:
            raise SheetsError(f"{file} has more {what} than the limit of {limit:,}.")
    return allegiances


def _xml_beside(path: Path, draft: ImportDraft) -> tuple[Path, list[Element]]:
    beside = (path.with_suffix(suffix) for suffix in (".xml", ".XML"))
    file = next((file for file in beside if file != path and file.is_file()), None)
    if file is None:
        lack = advice(f"There is no {path.stem}.xml beside it", f"No {path.stem}.xml came with it")
        draft.report.remarks.append(f"{lack}, for routes and borders.")
        return path, []
    try:
        return file, elements_in(file)
    except (expat.ExpatError, LookupError, ValueError) as error:
        draft.report.skip(file.name, f"it is not sound XML ({error}), so none of it is used")
        return file, []


def _name(text: str) -> str:
    return one_line(text)[: limits.NAME_LENGTH]


class _ElementReader:
    def __init__(self, draft: ImportDraft, allegiances: Allegiances) -> None:
        self._draft = draft
        self._allegiances = allegiances
        self._hexes = LabelReader()
        self.bordered = 0

    def read(self, where: str, element: Element) -> None:
        draft, attributes = self._draft, element.attributes
        match element.path:
            case (_, "name"):
                draft.name = draft.name or _name(element.text)
            case (*_, "subsector") if _name(element.text):
                draft.subsectors[attributes.get("index", "").upper()] = _name(element.text)
            case (*_, "route"):
                draft.links = draft.links or []
                draft.links.append(self._link(where, attributes))
            case (*_, "label"):
                self._label(where, _name(element.text), attributes.get("hex", ""))
            case (*_, "border" | "region"):
                self._area(where, element)

    def _link(self, where: str, attributes: dict[str, str]) -> Link:
        start, end = (self._hexes.cell(attributes.get(key, "")) for key in ("start", "end"))
        if any("offset" in key and value.strip("+-0 ") for key, value in attributes.items()):
            raise UnusableError("the route leaves the sector")
        return Link(where=where, start=start, end=end)

    def _label(self, where: str, text: str, hex_number: str) -> None:
        if text:
            self._draft.labels.append(
                Caption(where, Label(text=text, at=self._hexes.cell(hex_number)))
            )

    def _area(self, where: str, element: Element) -> None:
        attributes, cells = element.attributes, self._outline(element.text)
        faction = None
        if element.path[-1] == "border":
            text = _name(attributes.get("allegiance") or attributes.get("label", ""))
            faction = self._allegiances.faction_of(text)
        label = _name(attributes.get("label", ""))
        if attributes.get("showlabel", "").casefold() != "false":
            position = attributes.get("labelposition")
            at = self._hexes.cell(position) if position else None
            if faction and folded(label) in ("", folded(faction.name)):
                faction.name_at = faction.name_at or at
            elif label:
                placed = Label(text=label, at=at or _middle(cells))
                self._draft.labels.append(Caption(where, placed, faction))
        if faction is None:
            raise UnusableError(f"the {element.path[-1]} is no faction's, so it is not drawn")
        self._add_border(faction, cells, attributes.get("color", "").casefold())

    def _outline(self, text: str) -> list[Cell]:
        cells = [self._hexes.cell(word) for word in text.split()[: limits.BORDER_CELLS + 1]]
        if not cells or len(cells) > limits.BORDER_CELLS:
            raise UnusableError(f"an outline must have 1 to {limits.BORDER_CELLS:,} hexes")
        if not 0 <= min(map(min, cells)) <= max(map(max, cells)) <= _FARTHEST:
            raise UnusableError("the outline strays far from the sector")
        return cells

    def _add_border(self, faction: Faction, cells: list[Cell], colour: str) -> None:
        if len(faction.borders) == limits.LINES:
            raise UnusableError(f"its faction has the limit of {limits.LINES} borders already")
        faction.borders.append(Border(cells=cells))
        self.bordered += extent_of(cells)
        named = (each for each in get_args(FactionColour) if each == colour)
        faction.colour = faction.colour or next(named, None)


def _middle(cells: list[Cell]) -> Cell:
    left, top, right, bottom = block_around(cells)
    return (left + right) // 2, (top + bottom) // 2
