import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheets.layout.orbits.diagram import orbit_diagram
from sheets.layout.orbits.star_groups import star_group, star_group_width
from sheets.layout.scene import Box
from sheets.layout.stars import SYMBOLS
from sheets.support import limits
from tests.drawings import THEME, inked_box, is_within, picture, words
from tests.layout.orbits.specimens import body, star, stars, system, themes

BOX = Box(10, 20, 56, 80)


@given(st.lists(stars, min_size=1, max_size=limits.STARS_IN_A_SYSTEM), themes)
def test_a_group_keeps_to_its_box(cluster, theme):
    group = system(stars=cluster)
    box = BOX._replace(right=BOX.left + star_group_width(group))
    nodes = star_group(group, theme, box, box.centre[1])
    assert is_within(inked_box(theme, nodes, box.grown(20)), box.grown(1))


@pytest.mark.parametrize("theme", THEME.values(), ids=THEME)
def test_kinds_of_star_can_be_told_apart(theme):
    kinds = sorted(set(SYMBOLS) - {"supergiant"})  # which runs off the edge, as a giant does
    drawings = [star_group(system(stars=[star(kind)]), theme, BOX, 50) for kind in kinds]
    assert len({picture(theme, nodes, BOX, 2).tobytes() for nodes in drawings}) == len(kinds)


@pytest.mark.parametrize("width", [330, 520])
@pytest.mark.parametrize("count", [2, 3, 4, 7, 13])
def test_each_star_of_a_cluster_has_its_class_beside_it(count, width):
    codes = [f"{'MKG'[index % 3]}{index // 3}" for index in range(count)]
    cluster = system(body(), stars=[star(code=code) for code in codes])
    lettered = [text[:2] for text in words(orbit_diagram(cluster, THEME["mono"], width))]
    assert set(codes) <= set(lettered)
