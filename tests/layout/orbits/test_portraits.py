from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ImageStat

from sheets.layout.orbits.belts import BELTS
from sheets.layout.orbits.portraits import DRAWINGS, port_portrait, portrait
from sheets.layout.scene import Box
from tests.drawings import THEME, inked_box, is_within, paints, picture
from tests.layout.orbits.specimens import BODY_SYMBOLS, RULES, STATION, body, system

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
    image = picture(PRINT, nodes, square(100), 1).convert("L").reduce(2)
    day, dusk, night = (image.crop((x, 45, x + 3, 65)).getextrema()[1] for x in (20, 75, 94))
    assert day > dusk > night


@pytest.mark.parametrize("count", [2, 5, 8])
def test_mesoplanets_are_as_many_as_were_rolled(count):
    nodes = portrait(body("mesoplanets", count=count), "key", PRINT, 0, 0, 12)
    assert len({(node.x, node.y) for node in nodes if hasattr(node, "radius")}) == count


def seen(nodes, theme=PRINT, radius=60):
    return picture(theme, nodes, square(radius), 1)


def large(symbol, theme=PRINT, **facts):
    return portrait(body(symbol, **facts), "key", theme, 0, 0, 60)


SORTS = [row.result for row in RULES.tables["structure-kind"].typed_rows]


@pytest.mark.parametrize("theme", THEME.values(), ids=THEME)
def test_each_sort_of_mega_structure_has_its_own_drawing_and_any_other_a_neutral_one(theme):
    def drawn(survey):
        return large("mega-structure", theme, survey=survey)

    sorts = [drawn(f"A {sort}, cold on every wavelength.") for sort in SORTS]
    neutral = drawn("Nobody knows what the archivists built.")
    assert neutral == drawn("")
    assert len({seen(each, theme).tobytes() for each in [*sorts, neutral]}) == len(SORTS) + 1
    assert drawn("Dead tugs line this edge of the siege gun.") == drawn("A Siege Gun.")
    for nodes in sorts:
        assert is_within(inked_box(theme, nodes, square(80), 1), square(61))


@pytest.mark.parametrize(
    ("symbol", "survey", "strongest"),
    [
        ("ice-giant", "A smooth crimson ball, with winds faster than sound.", "red"),
        ("ice-giant", "One red cloud laps the planet every nine hours.", "blue"),
        ("overgrown-world", "Indigo mould covers everything, and soon the ship.", "blue"),
        ("desert-world", "Dunes of green sand bury one road and bare another.", "green"),
        ("ice-world", "Glaciers of rust-red ice meet at the equator.", "red"),
    ],
)
def test_a_world_is_the_colour_that_its_survey_says_it_is_all_over(symbol, survey, strongest):
    levels = ImageStat.Stat(seen(large(symbol, survey=survey), radius=40)).mean
    assert ("red", "green", "blue")[levels.index(max(levels))] == strongest


def test_more_people_show_more_lights_at_night():
    def lights(population):
        night = seen(large("water-world", population=population)).crop((90, 50, 115, 95))
        return ImageStat.Stat(night).mean[0]

    assert lights(None) < lights(10**5) < lights(10**9)


@pytest.mark.parametrize("symbol", ["water-world", "overgrown-world", "cinder", "desert-world"])
def test_a_large_dark_world_is_mostly_paper_in_mono(symbol):
    mono = THEME["mono"]
    image = picture(mono, large(symbol, mono), square(42), 4).convert("L")
    assert ImageStat.Stat(image).mean[0] > 160


def test_a_port_shows_its_world_or_else_a_station_by_its_host():
    def port(*bodies):
        return port_portrait(system(*bodies, key="key"), PRINT, 0, 0, 60)

    [world] = port(body("cinder"), body(settled=True))
    assert world.children == large("pangaea")
    assert port(body("cinder")) == port()
    host = body("ice-giant", features=[replace(STATION, kind="station")])
    stations = [port(), port(host), port(body("boulders", population=900))]
    assert len({seen(each).tobytes() for each in stations}) == 3
    for nodes in stations:
        assert is_within(inked_box(PRINT, nodes, square(80), 1), square(61))
