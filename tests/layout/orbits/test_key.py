import pytest

from sheets.layout.orbits.key import diagram_key
from sheets.layout.scene import Box, Text
from tests.drawings import THEME, inked_box, is_within, text_box, words


@pytest.mark.parametrize("theme", THEME.values(), ids=THEME)
@pytest.mark.parametrize("width", [320, 479, 480, 520])
def test_the_key_fits_its_width_and_its_columns(width, theme):
    key = diagram_key(theme, width)
    available = Box(0, 0, width, key.height)
    assert is_within(inked_box(theme, key.nodes, available.grown(40)), available)
    boxes = [text_box(theme, node) for node in key.nodes if isinstance(node, Text)]
    icons = [node.x - 13 for node in key.nodes if not isinstance(node, Text)]
    assert not any(box.left < icon < box.right for box in boxes for icon in icons)


def test_players_are_not_told_of_an_icon_that_they_never_see():
    assert "Held back" in words(diagram_key(THEME["print"], 500))
    assert "Held back" not in words(diagram_key(THEME["print"], 500, for_referee=False))
