import datetime
import tomllib
from functools import reduce
from operator import getitem

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheets import load
from sheets.model.records import Star, System
from sheets.store.read import checked, sector_from
from sheets.support.errors import SheetsError
from sheets.view.almanac import almanac_of
from sheets.view.sector import view_of
from tests.campaigns import EVERY_KEY, NEW_SYSTEM, copy_of_campaign, data_in


def test_a_bom_and_crlf_change_nothing(tmp_path):
    file = tmp_path / "sector.toml"
    file.write_bytes(b"\xef\xbb\xbf" + EVERY_KEY.read_bytes().replace(b"\n", b"\r\n"))
    assert load(tmp_path) == load(EVERY_KEY)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ('"main-sequence"', '"Main-Sequence"'),
        ('"water-world"', '"Water World"'),
        ('"ion-cloud"', '"ION_CLOUD"'),
        ('id = "s01"', 'id = "S01"'),
        ('to = "s02"', 'to = "S02"'),
        ('to = "s02"', 'to = "okro"'),
        ('"G6"', '"g6"'),
        ('"VIII"', '"viii"'),
        ('known = "hidden"', 'known = "Hidden"'),
        ('"frontier"', '"Frontier"'),
        ('"letter"', '"Letter"'),
        ('zone = "inner"\n', ""),
        ('kind = "main-sequence"\n', ""),
    ],
)
def test_other_ways_to_type_a_value_mean_the_same(tmp_path, clean, typed):
    assert load(copy_of_campaign(tmp_path, (clean, typed))) == load(EVERY_KEY)


def test_a_new_system_needs_only_a_name_a_place_and_a_star(tmp_path):
    route = '[[route]]\nfrom = "New Hope"\nto = "Tessaly"\n'
    sector = load(copy_of_campaign(tmp_path, add=NEW_SYSTEM + route))
    star = Star(kind="main-sequence", spectral_class="G6")
    assert sector.systems[-1] == System(id="new-hope", name="New Hope", at=(20, 2), stars=[star])
    assert (sector.routes[-1].start, sector.routes[-1].end) == ("new-hope", "s01")


def test_ids_of_new_namesakes_do_not_depend_on_the_order_of_the_file(tmp_path):
    twin = NEW_SYSTEM.replace("[20, 2]", "[2, 2]")
    for added in (NEW_SYSTEM + twin, twin + NEW_SYSTEM):
        systems = load(copy_of_campaign(tmp_path, add=added)).systems[-2:]
        assert {each.at: each.id for each in systems} == {
            (2, 2): "new-hope-1",
            (20, 2): "new-hope-2",
        }


def test_a_new_cloud_without_a_radius_is_of_average_size(tmp_path):
    cloud = '[[phenomenon]]\nkind = "dust-cloud"\nname = "The Pall"\nat = [3, 3]\n'
    added = load(copy_of_campaign(tmp_path, add=cloud)).phenomena[-1]
    assert (added.id, added.radius) == ("pall", 7)  # 4d6 across


def test_a_route_to_a_deleted_system_is_dropped_with_a_warning(tmp_path, caplog):
    sector = load(copy_of_campaign(tmp_path, ('to = "s05"', 'to = "s99"')))
    assert [(route.start, route.end) for route in sector.routes] == [("s01", "s02"), ("s02", "s04")]
    (warning,) = caplog.messages
    assert 'route 3: to = "s99"' in warning
    assert "dropped" in warning


def test_of_a_repeated_route_the_better_known_stands(tmp_path, caplog):
    again = '[[route]]\nfrom = "s05"\nto = "s04"\n'
    routes = load(copy_of_campaign(tmp_path, add=again)).routes
    assert [route.known for route in routes] == ["charted", "surveyed", "charted"]
    assert "another route joins" in caplog.text


def test_two_systems_in_one_cell_are_only_a_warning(tmp_path, caplog):
    assert len(load(copy_of_campaign(tmp_path, ("at = [13, 6]", "at = [12, 5]"))).systems) == 5
    assert "system Wick (s03): at = [12, 5] is also where Okro is" in caplog.text


def test_curt_prose_is_not_taken_for_a_dotted_key(tmp_path):
    file = copy_of_campaign(tmp_path, ("Smith & <Sons>", "No. " * 5000))
    assert load(file).systems[0].notes.count("No.") == 5000


def test_a_sector_without_systems_is_valid():
    data = data_in(EVERY_KEY)
    assert sector_from({key: data[key] for key in ("format", "sector")}, "empty").systems == []


def test_checked_gives_ids_to_what_a_program_added_and_refuses_its_mistakes():
    sector = load(EVERY_KEY)
    sector.systems.append(System(name="Far Shore", at=(1, 1), stars=[Star(kind="pulsar")]))
    assert checked(sector).systems[-1].id == "far-shore"
    sector.systems[0].at = (99, 1)
    with pytest.raises(SheetsError, match=r"system Tessaly \(s01\): at = \[99, 1\] is off the map"):
        checked(sector)
    sector.systems[0].notes = object()
    with pytest.raises(SheetsError, match="holds something that its file can't"):
        checked(sector)


def addresses_in(value, at=()):
    children = value.items() if isinstance(value, dict) else enumerate(value)
    for key, child in children:
        yield (*at, key)
        if isinstance(child, dict | list):
            yield from addresses_in(child, (*at, key))


FIXTURE_TEXT = EVERY_KEY.read_text(encoding="utf-8")
ODD_VALUES = [
    *(None, True, 0, 1, -1, 100, 999, 10**9, 16**5000, 0.5, float("nan"), float("inf")),
    *("", " ", "\x00", "s01", "G6", "pulsar", "vortex", "empty", "hidden", "x" * 120),
    *([], [[]], [{}], [1, 1], [0, -5], [1.5, 2], {}, {"a": 1}, datetime.date(2000, 1, 1)),
]
ADDRESSES = list(addresses_in(tomllib.loads(FIXTURE_TEXT)))


@settings(max_examples=400)
@given(st.sampled_from(ADDRESSES), st.integers(0, len(ODD_VALUES) - 1))
def test_any_value_anywhere_gives_a_sector_that_can_be_viewed_or_a_plain_error(address, odd):
    typed = tomllib.loads(FIXTURE_TEXT)
    reduce(getitem, address[:-1], typed)[address[-1]] = ODD_VALUES[odd]
    try:
        sector = sector_from(typed, "mangled")
    except SheetsError as error:
        assert str(error).startswith("mangled has ")  # noqa: PT017
        return
    view = view_of(sector, "referee")
    assert len(view_of(sector, "players").systems) <= len(view.systems) == len(sector.systems)
    assert all(entry.day > sector.header.day for entry in almanac_of(sector, view, 3))
