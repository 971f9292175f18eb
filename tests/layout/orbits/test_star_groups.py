import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheets.layout.orbits.diagram import orbit_diagram
from sheets.layout.orbits.star_groups import star_vignette
from sheets.layout.scene import Box
from sheets.layout.stars import SYMBOLS
from sheets.support import limits
from tests.drawings import THEME, inked_box, is_within, picture, words
from tests.layout.orbits.specimens import body, star, stars, system, themes

BOX = Box(10, 20, 54, 54)


@given(st.lists(stars, min_size=1, max_size=limits.STARS_IN_A_SYSTEM), themes)
def test_a_vignette_keeps_to_its_box(cluster, theme):
    nodes = star_vignette(system(stars=cluster), theme, BOX)
    assert is_within(inked_box(theme, nodes, BOX.grown(20)), BOX)


@pytest.mark.parametrize("theme", THEME.values(), ids=THEME)
def test_kinds_of_star_can_be_told_apart(theme):
    kinds = sorted(set(SYMBOLS) - {"supergiant"})  # which fills the box, as a giant does
    drawings = [star_vignette(system(stars=[star(kind)]), theme, BOX) for kind in kinds]
    assert len({picture(theme, nodes, BOX, 2).tobytes() for nodes in drawings}) == len(kinds)


@pytest.mark.parametrize("width", [330, 520])
@pytest.mark.parametrize("count", [2, 3, 4, 7, 13])
def test_each_star_of_a_cluster_has_its_class_beside_it(count, width):
    codes = [f"{'MKG'[index % 3]}{index // 3}" for index in range(count)]
    cluster = system(body(), stars=[star(code=code) for code in codes])
    lettered = [text[:2] for text in words(orbit_diagram(cluster, THEME["mono"], width))]
    assert set(codes) <= set(lettered)
