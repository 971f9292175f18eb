from itertools import product
from typing import get_args

import pytest

from sheets.layout.emblems import emblem_nodes
from sheets.layout.scene import Box
from sheets.layout.theme import theme_for
from sheets.model.records import PrintOptions
from sheets.model.setting import Emblem, FactionColour, Shield
from sheets.view.types import FactionView
from tests.drawings import THEME, inked_box, is_within, paints, picture


def faction(shield="disc", emblem="star", colour="blue"):
    return FactionView(key="", name="", colour=colour, shield=shield, emblem=emblem)


def test_every_emblem_differs_from_every_other_when_small_and_black():
    box, theme = Box(0, 0, 9, 9), THEME["mono"]
    looks = list(product(get_args(Shield), get_args(Emblem)))
    drawings = (emblem_nodes(faction(*look), box, theme) for look in looks)
    assert len({picture(theme, nodes, box, 3).tobytes() for nodes in drawings}) == len(looks)


@pytest.mark.parametrize("shield", get_args(Shield))
def test_an_emblem_keeps_to_its_box(shield):
    box, theme = Box(10, 20, 70, 60), THEME["print"]
    nodes = emblem_nodes(faction(shield, "wings"), box, theme)
    assert is_within(inked_box(theme, nodes, box.grown(10)), box)


@pytest.mark.parametrize("colour", get_args(FactionColour))
def test_a_theme_file_need_not_name_the_factions_colours(colour, tmp_path):
    (tmp_path / "old.toml").write_text('based_on = "night"\n[page]\naccent = "#123456"')
    theme = theme_for(PrintOptions(theme=str(tmp_path / "old.toml")))
    nodes = emblem_nodes(faction(colour=colour), Box(0, 0, 9, 9), theme)
    assert THEME["night"][f"faction.{colour}"] in {paint.fill for paint in paints(nodes)}
