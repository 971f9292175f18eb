"""The XML beside a Traveller sector file: the sector's name, its routes and its allegiances."""

from dataclasses import dataclass, field
from pathlib import Path
from xml.parsers import expat

from sheets.importers.draft import Link, Report, UnusableError
from sheets.importers.places import labelled_cell
from sheets.support import limits
from sheets.support.errors import SheetsError
from sheets.support.files import read_bytes
from sheets.support.words import one_line


@dataclass
class Metadata:
    name: str = ""
    links: list[Link] = field(default_factory=list)
    allegiances: dict[str, str] = field(default_factory=dict)


@dataclass
class _Element:
    line: int
    path: tuple[str, ...]
    attributes: dict[str, str]
    texts: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return one_line("".join(self.texts))[: limits.NAME_LENGTH]


def metadata_beside(path: Path, report: Report) -> Metadata:
    metadata = Metadata()
    beside = (path.with_suffix(suffix) for suffix in (".xml", ".XML"))
    file = next((file for file in beside if file != path and file.is_file()), None)
    if file is None:
        report.remarks.append(f"There are no routes, as there is no {path.stem}.xml beside it.")
        return metadata
    try:
        elements = _elements(file)
    except (expat.ExpatError, LookupError, ValueError) as error:
        report.skip(file.name, f"it is not sound XML ({error}), so there are no routes")
        return metadata

    for element in elements:
        if element.path[1:] == ("name",):
            metadata.name = metadata.name or element.text
        elif element.path[-1] == "allegiance":
            metadata.allegiances[element.attributes.get("code", "")] = element.text
        elif element.path[-1] == "route":
            where = f"{file.name}, line {element.line}"
            try:
                metadata.links.append(_link(where, element.attributes))
            except UnusableError as reason:
                report.skip(where, reason)
    if len(metadata.links) > limits.ROUTES:
        raise SheetsError(f"{file} has more routes than the limit of {limits.ROUTES:,}.")
    if any(element.path[-1] in ("border", "region", "label") for element in elements):
        report.remarks.append(f"The borders and labels in {file.name} are not drawn.")
    return metadata


def _link(where: str, attributes: dict[str, str]) -> Link:
    start, end = (labelled_cell(attributes.get(key, "")) for key in ("start", "end"))
    if any("offset" in key and value.strip("+-0 ") for key, value in attributes.items()):
        raise UnusableError("the route leaves the sector")
    return Link(where=where, start=start, end=end)


def _elements(file: Path) -> list[_Element]:
    """Every element, with its line, which ElementTree would not tell."""
    parser = expat.ParserCreate()
    elements: list[_Element] = []
    unclosed: list[_Element] = []

    def start(tag: str, attributes: dict[str, str]) -> None:
        if len(unclosed) >= limits.NESTING or len(elements) > 2 * limits.ROUTES:
            raise SheetsError(f"{file} is nested too deeply, or too long, to be sector metadata.")
        path = (*(unclosed[-1].path if unclosed else ()), tag.casefold())
        folded = {key.casefold(): value for key, value in attributes.items()}
        elements.append(_Element(parser.CurrentLineNumber, path, folded))
        unclosed.append(elements[-1])

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: unclosed.pop()
    parser.CharacterDataHandler = lambda text: unclosed[-1].texts.append(text)
    parser.Parse(read_bytes(file).lstrip(), True)
    return elements
