from itertools import combinations

import pytest
from hypothesis import example, given

from sheets.layout.orbits.diagram import diagram_height, orbit_diagram, standalone_diagram
from sheets.layout.scene import Box, Symbol
from sheets.render.svg import render_svg
from sheets.support import limits
from tests.drawings import (
    THEME,
    inked_box,
    is_within,
    paints,
    picture,
    text_box,
    texts,
    without_text,
    words,
)
from tests.layout.orbits.specimens import (
    BODY_SYMBOLS,
    RULES,
    STATION,
    body,
    rolled_systems,
    star,
    system,
    systems,
    themes,
    widths,
)

PRINT = THEME["print"]
ZONES = sorted(RULES.zones)
AT_THE_LIMITS = system(
    *(
        body(
            BODY_SYMBOLS[n % len(BODY_SYMBOLS)],
            name="W" * limits.NAME_LENGTH,
            zone=ZONES[n % len(ZONES)],
            distance=n + 1,
            moons=limits.MOONS,
            outpost="A mine.",
            held_back=True,
        )
        for n in range(limits.ORBITS_IN_A_SYSTEM)
    ),
    stars=[star()] * limits.STARS_IN_A_SYSTEM,
    ecosphere=(51, 57),
)


def drawn(subject, theme=PRINT, width=500):
    return orbit_diagram(subject, theme, width)


def assert_lettering_is_apart(scene, theme):
    boxes = [(text_box(theme, node).grown(0.6), node.text) for node in texts(scene)]
    for (a, first), (b, second) in combinations(boxes, 2):
        apart = a.right <= b.left or b.right <= a.left or a.bottom <= b.top or b.bottom <= a.top
        assert apart, f"{first} touches {second}"


@given(systems, themes, widths)
@example(AT_THE_LIMITS, PRINT, 330)
@example(system(body(zone="inner"), body(zone="outer"), body(zone="outer")), PRINT, 500)
def test_no_lettering_touches_other_lettering(subject, theme, width):
    assert_lettering_is_apart(drawn(subject, theme, width), theme)


@pytest.mark.parametrize("rules", ["frontier", "pulp"])
@pytest.mark.parametrize("width", [330, 520])
def test_rolled_systems_have_clear_lettering_and_uncut_names(rules, width):
    for subject in rolled_systems(rules):
        scene = drawn(subject, width=width)
        assert_lettering_is_apart(scene, PRINT)
        under_orbits = [node.text for node in texts(scene) if node.align == "centre"]
        assert not any(text.endswith("…") for text in under_orbits)


@pytest.mark.slow
@given(systems, themes, widths)
@example(AT_THE_LIMITS, THEME["mono"], 330)
def test_all_lettering_stands_on_one_flat_colour(subject, theme, width):
    scene, scale = drawn(subject, theme, width), 3
    image = picture(theme, without_text(scene.nodes), Box(0, 0, width, scene.height), scale)
    for node in texts(scene):
        behind = image.crop([side * scale for side in text_box(theme, node).grown(-0.2)])
        assert all(lightest - darkest < 8 for darkest, lightest in behind.getextrema()), node.text


@pytest.mark.slow
@given(systems, themes, widths)
@example(AT_THE_LIMITS, PRINT, 330)
def test_it_keeps_to_the_room_that_it_asked_for(subject, theme, width):
    scene = drawn(subject, theme, width)
    assert (scene.width, scene.height) == (width, diagram_height(subject, theme, width))
    available = Box(0, 0, width, scene.height)
    assert is_within(inked_box(theme, scene.nodes, available.grown(20)), available)


@given(systems, themes, widths)
@example(AT_THE_LIMITS, PRINT, 330)
def test_every_orbit_is_numbered_in_type_that_can_be_read(subject, theme, width):
    scene = drawn(subject, theme, width)
    assert {str(each.number) for each in subject.bodies} <= set(words(scene))
    assert min(node.lettering.size for node in texts(scene)) >= 6
    assert all(paint.opacity == 1 for paint in paints(scene.nodes))


@given(systems, widths)
def test_mono_is_pure_black_and_white_and_says_as_much(subject, width):
    scene = drawn(subject, THEME["mono"], width)
    colours = {colour for paint in paints(scene.nodes) for colour in paint[:2]}
    colours |= {node.lettering.colour for node in texts(scene)}
    assert colours <= {None, "#000000", "#ffffff"}
    assert words(scene) == words(drawn(subject, PRINT, width))


def test_a_diagram_is_as_tall_as_its_system_needs():
    assert diagram_height(system(body()), PRINT, 500) <= 62
    assert 70 < diagram_height(system(*[body()] * 9), PRINT, 500) <= 88
    assert diagram_height(system(*[body()] * 24), PRINT, 500) <= 88
    assert diagram_height(AT_THE_LIMITS, PRINT, 330) < 450


def test_each_run_of_orbits_has_its_zone_s_title():
    zones = ["inner", "inner", "debris", "habitable", "debris", "outer", "exotic"]
    scene = drawn(system(*(body(zone=zone) for zone in zones)))
    titles = [text for text in words(scene) if text.isalpha() and text.isupper()]
    assert titles == ["INNER", "DEBRIS", "HABITABLE", "DEBRIS", "OUTER", "EXOTIC"]


def test_names_go_on_two_lines_and_then_give_way_to_settled_worlds():
    others = [body(name="Amber Reach")] * 13
    home = body(name="Meridian", settled=True)
    assert words(drawn(system(home, *others[:4]))).count("Amber Reach") == 4
    assert words(drawn(system(home, *others))).count("Reach") == 13
    crowded = words(drawn(system(home, *others), width=330))
    assert "Meridian" in crowded
    assert "Reach" not in crowded


def across(scene, text):
    return next(node.x for node in texts(scene) if node.text == text)


def test_the_ecosphere_is_marked_under_the_worlds_in_it():
    worlds = body(zone="inner", distance=20), body(distance=57), body(zone="outer", distance=58)
    scene = drawn(system(*worlds, ecosphere=(51, 57)))
    assert across(scene, "ecosphere 51–57") == pytest.approx(across(scene, "57"))


@pytest.mark.parametrize(
    ("ecosphere", "order"),
    [
        ((3, 9), ["3–9", "20", "80"]),
        ((51, 57), ["20", "51–57", "80"]),
        ((91, 97), ["20", "80", "91–97"]),
    ],
)
def test_an_empty_ecosphere_has_a_band_in_its_place(ecosphere, order):
    belts = body("grit", zone="debris", distance=20), body("dust", zone="debris", distance=80)
    scene = drawn(system(*belts, ecosphere=ecosphere))
    assert "HABITABLE" in words(scene)
    assert sorted(order, key=lambda text: across(scene, text)) == order


@pytest.mark.parametrize("moons", [1, 4, 10])
def test_a_few_moons_are_drawn_one_by_one(moons):
    layers = drawn(system(body("cold-gas-giant", moons=moons), *[body()] * 4)).nodes
    orbits = next(layer for layer in layers if layer.layer == "orbits")
    assert sum(isinstance(node, Symbol) for node in orbits.children) == moons


def test_many_moons_are_counted():
    assert "40 moons" in words(drawn(system(body(moons=40))))
    assert "×999" in words(drawn(system(*[body(moons=999)] * 24)))


def seen(subject, theme):
    scene = drawn(subject, theme, 330)
    return picture(theme, scene.nodes, Box(0, 0, 330, scene.height), 1).tobytes()


@pytest.mark.parametrize("theme", THEME.values(), ids=THEME)
@pytest.mark.parametrize("symbol", ["pangaea", "grit", "mega-structure"])
def test_every_mark_shows(symbol, theme):
    marks = [{}, {"held_back": True}, {"outpost": "A mine."}, {"settled": True}]
    marks += [{"features": [STATION]}, *([{"rings": True}] if symbol == "pangaea" else [])]
    assert len({seen(system(body(symbol, **mark)), theme) for mark in marks}) == len(marks)


@pytest.mark.parametrize("theme", THEME.values(), ids=THEME)
def test_what_changes_a_whole_system_shows(theme):
    changes = [{"condition": each} for each in ("", "emerging", "protoplanetary-disk", "shattered")]
    changes.append({"has_habitats": True})
    assert len({seen(system(body(), **change), theme) for change in changes}) == len(changes)


def test_a_system_without_orbits_says_why():
    assert "NO PLANETS" in words(drawn(system()))
    assert "NOT SURVEYED" in words(drawn(system(has_sheet=False)))
    assert "HABITATS" in words(drawn(system(has_habitats=True)))


def test_alone_it_has_a_title_and_a_description():
    world = body(name="Smith & <Sons>", label="Ice world", moons=1, rings=True, distance=54)
    scene = drawn(system(world, ecosphere=(51, 57)))
    assert scene.title == "The orbits of Wick"
    assert scene.description == (
        "1 star: G6 main-sequence. 1 orbit, from the star outward: Smith & <Sons>, ice world in "
        "the habitable zone, with 1 moon and rings. The ecosphere is at 51–57."
    )
    assert "Smith &amp; &lt;Sons&gt;" in render_svg(scene, PRINT.fonts)


@pytest.mark.parametrize("count", [3, 14, 24, 40])
@pytest.mark.parametrize("width", [330, 520])
def test_a_diagram_that_stands_alone_names_every_orbit_once(count, width):
    names = ["Llanfair" * 9, "Wick II", *(f"Meridian{n}" for n in range(count - 2))]
    scene = standalone_diagram(system(*(body(name=name) for name in names)), PRINT, width)
    assert [words(scene).count(name) for name in names] == [1] * count
    available = Box(0, 0, width, scene.height)
    assert is_within(inked_box(PRINT, scene.nodes, available.grown(20)), available)


def test_a_compact_diagram_is_a_low_strip_with_numbers_and_distances():
    subject = system(*(body(distance=50 + n) for n in range(9)), ecosphere=(51, 57))
    scene = orbit_diagram(subject, PRINT, 500, compact=True)
    assert scene.height == diagram_height(subject, PRINT, 500, compact=True) <= 70
    assert {"1", "9", "50", "58"} <= set(words(scene))
    assert "Meridian" not in words(scene)
    assert_lettering_is_apart(scene, PRINT)


def test_only_a_ringworld_has_land_along_its_orbits():
    def has_land(sort):
        parts = [body("mega-structure", name=str(n), survey=f"A {sort}.") for n in range(4)]
        fills = [
            bytes.fromhex(p.fill[1:]) for p in paints(drawn(system(*parts)).nodes[2:3]) if p.fill
        ]
        return any(green > max(red, blue) + 30 for red, green, blue in fills)

    assert has_land("ringworld")
    assert not has_land("siege gun")
