from xml.etree import ElementTree

import pytest

from sheets.render.markup import markup_of


@pytest.mark.parametrize("words", ["", "plain", "<a href=\"x\"/> & 'é'", "\t\r\n", "\ud800"])
def test_it_writes_what_element_tree_does(words):
    root = ElementTree.Element("g", {"label": words, "x": "1"})
    ElementTree.SubElement(root, "text").text = words
    ElementTree.SubElement(root, "path", d="m0 0")
    expected = ElementTree.tostring(root, encoding="utf-8").decode().replace(" />", "/>")
    assert markup_of(root) == expected
