import re

import pytest

from sheets import SheetsError, load
from sheets.actions.edit import Add, Delete, Move
from sheets.model.tree import branches
from sheets.view.sector import view_of
from tests.campaigns import (
    EVERY_KEY,
    NEW_SYSTEM,
    change,
    copy_of_campaign,
    data_in,
    lines_changed,
    named,
    update,
)

HOPE = {"name": "New Hope", "at": [20, 2], "star": [{"class": "G6"}]}


@pytest.fixture
def file(tmp_path):
    """Each named table has a comment above it and one beside its name, which both repeat that."""
    text = re.sub(
        r'^(\[\[.*\]\]\n(?:\w.*\n)*?name = "(.*)")$',
        r"# above \2\n\1  # beside \2",
        EVERY_KEY.read_text(encoding="utf-8"),
        flags=re.MULTILINE,
    )
    file = tmp_path / "sector.toml"
    file.write_bytes(text.encode())
    return file


def text_of(file):
    return file.read_text(encoding="utf-8")


def commented_names(file):
    """Of the tables that have their own two comments."""
    pattern = r'^# above (.*)\n\[\[.*\]\]\n(?:\w.*\n)*?name = "\1"  # beside \1$'
    return re.findall(pattern, text_of(file), flags=re.MULTILINE)


def test_deleting_a_system_leaves_every_other_its_own_comments(file):
    before = commented_names(file)
    change(file, Delete, "s03")
    assert commented_names(file) == [name for name in before if not name.startswith("Wick")]
    left = '\n# From the system "Wick" that stood here:\n# above Wick\n# beside Wick\n'
    assert left in text_of(file)


def test_a_deleted_system_takes_its_routes_and_the_referee_is_told_what_mentions_it(file):
    notices = change(file, Delete, "s02").notices
    assert [(each["from"], each["to"]) for each in data_in(file)["route"]] == [("s04", "s05")]
    assert [(each.level, each.id, each.key) for each in notices] == [
        ("warning", "s01", "hook"),
        ("warning", "/rumour/1", "text"),
        ("note", "/route/s01/s02", ""),
        ("note", "/route/s02/s04", ""),
    ]


def test_a_system_moves_with_all_its_tables_and_comments(file):
    before, sector = text_of(file), load(file)
    change(file, Move, "s01", position=3)
    assert load(file).systems == [sector.systems[n] for n in (1, 2, 0, 3, 4)]
    assert sorted(text_of(file).splitlines()) == sorted(before.splitlines())
    change(file, Move, "s01", position=1)
    assert text_of(file) == before


def test_a_world_moves_to_another_system_with_its_moon_and_comments(file):
    before, meridian = commented_names(file), load(file).systems[0].orbits[1]
    response = change(file, Move, "s01/orbit/2", owner="s05")
    assert response.result == "s05/orbit/1"
    assert load(file).systems[4].orbits == [meridian]
    assert sorted(commented_names(file)) == sorted(before)
    assert "# The players' home port.\n# above Meridian\n" in text_of(file)
    assert [(each.id, each.key) for each in response.notices] == [("s01", "hook")]


def test_a_moon_moves_from_a_world_to_a_system(file):
    change(file, Move, "s01/orbit/2/feature/1", owner="s03")
    assert [feature.name for feature in load(file).systems[2].features] == ["Lantern"]
    assert "Lantern" in commented_names(file)


def test_a_change_touches_only_its_own_lines(file):
    before = text_of(file)
    update(file, "s01/orbit/1", name="Ember", distance=None, moons=2)
    gone, come = lines_changed(before, text_of(file))
    assert gone == ['name = "Clinker"  # beside Clinker', "distance = 12"]
    assert come == ['name = "Ember"  # beside Clinker', "moons = 2"]


def test_an_added_table_goes_where_it_is_asked_for_between_its_neighbours_comments(file):
    before = commented_names(file)
    response = change(file, Add, "orbit", {"kind": "grit", "name": "Sand"}, "s01", position=2)
    assert response.result == "s01/orbit/2"
    assert load(file).systems[0].orbits[1].name == "Sand"
    assert commented_names(file) == before


def test_a_new_system_gets_no_id_that_is_taken_or_still_mentioned(file):
    assert change(file, Add, "system", HOPE).result == "new-hope"
    update(file, "s01", notes="Ask at [[new-hope]].")
    change(file, Delete, "new-hope")
    assert change(file, Add, "system", HOPE).result == "new-hope-2"


def test_an_id_and_a_route_outlast_the_name_that_they_were_typed_with(tmp_path):
    route = '[[route]]\nfrom = "New Hope"\nto = "Wick"\n'
    file = copy_of_campaign(tmp_path, add=NEW_SYSTEM + route)
    update(file, "new-hope", name="Last Hope")
    assert named(data_in(file)["system"], "Last Hope")["id"] == "new-hope"
    assert load(file).routes[-1].start == "new-hope"


def test_a_namesake_never_takes_over_a_route_that_was_typed_by_name(tmp_path):
    file = copy_of_campaign(tmp_path, add='[[route]]\nfrom = "Wick"\nto = "Yevna"\n')
    routes = load(file).routes
    change(file, Add, "system", HOPE | {"name": "Wick"})
    update(file, "s01", name="YEVNA")
    assert load(file).routes == routes


def test_none_leaves_a_key_out_at_any_depth(file):
    change(file, Add, "system", HOPE | {"notes": None, "star": [{"class": "G2", "size": None}]})
    assert named(data_in(file)["system"], "New Hope")["star"] == [{"class": "G2"}]


def test_the_comments_of_a_deleted_inline_row_say_whose_they_were(tmp_path):
    rows = 'orbit = [\n  { kind = "grit" },  # mine\n  { kind = "cinder" },\n]\n'
    file = copy_of_campaign(tmp_path, add=NEW_SYSTEM + rows)
    change(file, Delete, "new-hope/orbit/1")
    assert "# From the orbit that stood here:\n# mine\norbit = [" in text_of(file)


def test_a_table_that_the_file_lacks_can_be_changed(tmp_path, run):
    run("new", tmp_path, "--systems", 2, "--no-build")
    update(tmp_path, "/print", paper="a5")
    assert load(tmp_path).printing.paper == "a5"


def test_a_route_that_leads_nowhere_is_left_for_the_referee_to_mend(tmp_path):
    file = copy_of_campaign(tmp_path, ('to = "s02"', 'to = "s22"  # typo'))
    change(file, Delete, "/route/s04/s05")
    assert [route["to"] for route in data_in(file)["route"]] == ["s22", "s04"]


@pytest.mark.parametrize(
    ("request_type", "arguments", "message"),
    [
        (Delete, ["s66"], "Nothing has the id `s66`"),
        (Delete, ["/sector"], "no list of `sector` tables"),
        (Delete, ["s05/star/1"], "without a star"),
        (Add, ["system", {"name": "Lost"}], "`at` is missing"),
        (Add, ["system", HOPE | {"id": "p1"}], "p1"),
        (Add, ["system", HOPE | {"id": "s01/orbit/1"}], "can't have a `/`"),
        (Add, ["orbit", {"kind": "grit"}, "p1"], "no list of `orbit` tables in The Shoals"),
        (Add, ["route", {"from": "s01", "to": "s66"}], "Nothing has the id `s66`"),
        (Add, ["route", {"from": "s01", "to": "p1"}], "`to` can't be The Shoals"),
        (Add, ["route", {"from": "s01", "to": "s01"}], "would put a mistake in it"),
        (Move, ["s01", "s01/orbit/1"], "no list of `system` tables"),
    ],
)
def test_an_edit_that_would_spoil_the_file_is_refused(file, request_type, arguments, message):
    before = file.read_bytes()
    with pytest.raises(SheetsError, match=message):
        change(file, request_type, *arguments)
    assert file.read_bytes() == before


@pytest.mark.parametrize(
    ("record_id", "key", "value"),
    [
        ("s01/orbit/2", "tilt", 181),
        ("s01/orbit/2/feature/1", "name", " "),
        ("s03", "at", [99, 1]),
        ("s03", "colour", "red"),
        ("p1", "damage", "lots"),
        ("/sector", "grid", "round"),
        ("/rumour/2", "true", "yes"),
    ],
)
def test_a_mistake_says_which_field_it_is_in(file, record_id, key, value):
    with pytest.raises(SheetsError) as refusal:
        update(file, record_id, **{key: value})
    assert [(each.level, each.id, each.key) for each in refusal.value.notices] == [
        ("mistake", record_id, key)
    ]


def test_everything_in_the_referees_view_has_the_id_that_edits_take():
    sector = load(EVERY_KEY)
    view, records = view_of(sector, "referee", "table"), {b.id: b.record for b in branches(sector)}
    bodies = [body for system in view.systems for body in system.bodies]
    stars = [star for system in view.systems for star in system.stars]
    features = [feature for owner in (*view.systems, *bodies) for feature in owner.features]
    with_names = [*view.systems, *view.phenomena, *bodies, *features]
    assert [records[each.id].name for each in with_names] == [each.name for each in with_names]
    rumours = [rumour for region in view.regions for rumour in region.rumours]
    ids = [each.id for each in (*with_names, *stars, *view.routes, *rumours)]
    assert sorted([*ids, "/sector", "/print", "/party"]) == sorted(records)
