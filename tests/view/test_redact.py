import pytest
from msgspec.structs import replace

from sheets.model.records import System
from sheets.store.read import load
from sheets.support.errors import SheetsError
from sheets.view.redact import find_known_system, known_to_players
from tests.campaigns import EVERY_KEY


@pytest.fixture
def sector():
    return load(EVERY_KEY)


def test_what_is_hidden_is_absent_with_its_routes(sector):
    known = known_to_players(sector)
    assert [system.name for system in known.systems] == ["Tessaly", "Okro", "Wick", "Yevna"]
    assert [each.name for each in known.phenomena] == ["The Shoals"]
    assert [(route.start, route.end) for route in known.routes] == [("s01", "s02")]
    assert known.header == replace(sector.header, seed="", secret="", imported=False)


def test_a_charted_system_is_a_name_a_place_and_stars(sector):
    wick = System(id="s03", name="Wick", at=(13, 6), stars=sector.systems[2].stars)
    assert known_to_players(sector).systems[2] == wick


def test_a_surveyed_system_has_everything_but_the_referees_keys(sector):
    tessaly, okro, *_ = known_to_players(sector).systems
    assert okro == replace(sector.systems[1], locked=False)
    assert (tessaly.notes, tessaly.secret, tessaly.hook) == (sector.systems[0].notes, "", "")
    # The fixture gives this world every key, so a new one fails here until it is classed.
    meridian = sector.systems[0].orbits[1]
    lantern = replace(meridian.features[0], known=None, secret="")
    assert tessaly.orbits[1] == replace(meridian, id="", known=None, secret="", features=[lantern])


def test_a_world_may_be_hidden_or_only_charted(sector):
    orbits = known_to_players(sector).systems[0].orbits
    assert [orbit.name for orbit in orbits] == ["Clinker", "Meridian", "The Litter"]
    assert (orbits[2].count, orbits[2].notes) == (5, "")


def test_a_held_back_mega_structure_takes_its_condition_with_it(sector):
    sector.systems[1].orbits[0].known = "hidden"
    assert known_to_players(sector).systems[1].condition == ""


def test_systems_are_found_for_players_by_the_referees_ids(sector):
    assert find_known_system(sector, "s05") == known_to_players(sector).systems[3]
    with pytest.raises(SheetsError, match="no system called `s04`"):
        find_known_system(sector, "s04")
