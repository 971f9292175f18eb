import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheets.layout.orbits.belts import BELTS
from sheets.layout.orbits.portraits import DRAWINGS, portrait
from sheets.layout.scene import Box
from tests.drawings import THEME, inked_box, is_within, paints, picture
from tests.layout.orbits.specimens import BODY_SYMBOLS, body

PRINT = THEME["print"]


def square(radius):
    return Box(-radius, -radius, radius, radius)


def test_every_kind_of_body_has_a_drawing_and_every_drawing_a_kind():
    assert sorted([*DRAWINGS, *BELTS]) == BODY_SYMBOLS


@pytest.mark.parametrize("theme", THEME.values(), ids=THEME)
def test_no_two_kinds_look_alike(theme):
    faces = {
        picture(theme, portrait(body(symbol), "key", theme, 0, 0, 12), square(12), 2).tobytes()
        for symbol in BODY_SYMBOLS
    }
    assert len(faces) == len(BODY_SYMBOLS)


@pytest.mark.parametrize("symbol", sorted(set(BODY_SYMBOLS) - {"empty"}))
def test_a_face_varies_with_name_and_system_and_with_nothing_secret(symbol):
    def face(key="key", **facts):
        return portrait(body(symbol, **facts), key, PRINT, 0, 0, 12)

    assert face() == face(secret="A trap.", notes="Seen once.", number=7)
    assert face() != face(name="Sirocco")
    assert face() != face(key="another")


@pytest.mark.parametrize("symbol", BODY_SYMBOLS)
def test_every_kind_keeps_within_its_radius_in_opaque_colours(symbol):
    for theme, radius in zip(THEME.values(), (4, 40, 14), strict=True):
        nodes = portrait(body(symbol, moons=3), "key", theme, 0, 0, radius)
        assert is_within(inked_box(theme, nodes, square(radius * 2)), square(radius * 1.02 + 0.5))
        assert all(paint.opacity == 1 for paint in paints(nodes))


@given(st.sampled_from(BODY_SYMBOLS), st.text(max_size=8), st.floats(4, 150), st.booleans())
def test_mono_is_black_and_white_at_any_size_and_rings_keep_within_it(symbol, name, radius, rings):
    mono = THEME["mono"]
    nodes = portrait(body(symbol, name=name, rings=rings, moons=2), "key", mono, 0, 0, radius)
    colours = {colour for paint in paints(nodes) for colour in paint[:2]}
    assert colours <= {None, "#000000", "#ffffff"}
    towards_ink = inked_box(mono, nodes, square(radius * 1.5), scale=1)
    assert is_within(towards_ink, square(radius * 1.02 + 0.5))


def test_a_large_world_is_shaded_away_from_its_star():
    nodes = portrait(body("ice-world"), "key", PRINT, 0, 0, 100)
    image = picture(PRINT, nodes, square(100), 1).convert("L")
    day, dusk, night = (image.crop((x, 90, x + 6, 130)).getextrema()[1] for x in (40, 165, 188))
    assert day > dusk > night


@pytest.mark.parametrize("count", [2, 5, 8])
def test_mesoplanets_are_as_many_as_were_rolled(count):
    nodes = portrait(body("mesoplanets", count=count), "key", PRINT, 0, 0, 12)
    assert len({(node.x, node.y) for node in nodes if hasattr(node, "radius")}) == count
