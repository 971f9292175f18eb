"""The elements of an XML file, with their names in lower case."""

from dataclasses import dataclass, field
from pathlib import Path
from xml.parsers import expat

from sheets.support import limits
from sheets.support.errors import SheetsError
from sheets.support.files import read_bytes


@dataclass
class Element:
    line: int
    path: tuple[str, ...]
    attributes: dict[str, str]
    texts: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(self.texts)


def elements_in(file: Path) -> list[Element]:
    """Every element, with its line, which ElementTree would not tell."""
    parser = expat.ParserCreate()
    elements: list[Element] = []
    unclosed: list[Element] = []

    def start(tag: str, attributes: dict[str, str]) -> None:
        if len(unclosed) >= limits.NESTING or len(elements) > 2 * limits.ROUTES:
            raise SheetsError(f"{file} is nested too deeply, or too long, to be sector metadata.")
        path = (*(unclosed[-1].path if unclosed else ()), tag.casefold())
        folded = {key.casefold(): value for key, value in attributes.items()}
        elements.append(Element(parser.CurrentLineNumber, path, folded))
        unclosed.append(elements[-1])

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: unclosed.pop()
    parser.CharacterDataHandler = lambda text: unclosed[-1].texts.append(text)
    parser.Parse(read_bytes(file).lstrip(), True)
    return elements
