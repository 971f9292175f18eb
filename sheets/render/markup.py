"""An XML tree as text, as ElementTree writes one without namespaces, but sooner."""

import re
from xml.etree.ElementTree import Element

_IN_TEXT = re.compile("[&<>\ud800-\udfff]")
_IN_A_VALUE = re.compile('[&<>"\r\n\t\ud800-\udfff]')
_NAMED = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"}


def markup_of(element: Element) -> str:
    """No element may have a tail."""
    attributes = element.attrib
    if _IN_A_VALUE.search("".join(attributes.values())):
        attributes = {name: _IN_A_VALUE.sub(_escaped, value) for name, value in attributes.items()}
    opening = element.tag + "".join([f' {name}="{value}"' for name, value in attributes.items()])
    if not (element.text or len(element)):
        return f"<{opening}/>"
    text = _IN_TEXT.sub(_escaped, element.text or "")
    return f"<{opening}>{text}{''.join(map(markup_of, element))}</{element.tag}>"


def _escaped(character: re.Match[str]) -> str:
    return _NAMED.get(character[0]) or f"&#{ord(character[0]):02};"
