import pytest
from msgspec.structs import replace

from sheets import load
from sheets.model.records import System
from sheets.play.find import find_system
from sheets.support.errors import SheetsError
from sheets.view.redact import found_by, known_to_players
from sheets.view.sector import view_of
from tests.campaigns import EVERY_KEY, NEWEST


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
    assert found_by("players", sector, "s05", find_system) == known_to_players(sector).systems[3]
    with pytest.raises(SheetsError, match="no system called `s04`"):
        found_by("players", sector, "s04", find_system)


def notes_for(audience, sector, text):
    sector.systems[0].notes = text
    return view_of(sector, audience, "table").system("s01").notes


@pytest.mark.parametrize(
    ("text", "for_referee", "for_players"),
    [
        ("To [[s05]].", "To Yevna.", "To Yevna."),  # which is s04 to the players
        ("To [[s04]].", "To Jorune.", "To an uncharted place."),
        ("To [[s99]].", "To a place now lost from the charts.", "To an uncharted place."),
        ("To [[P2]].", "To the Needle.", "To an uncharted place."),
        ("On [[w1]].", "On Meridian.", "On Meridian."),
        ("See [[Session 3]].", "See [[Session 3]].", "See [[Session 3]]."),
    ],
)
def test_a_mention_names_the_right_place_or_none(sector, text, for_referee, for_players):
    assert notes_for("referee", sector, text) == for_referee
    assert notes_for("players", sector, text) == for_players


def test_a_mention_of_a_world_that_is_held_back_names_none(sector):
    sector.systems[0].orbits[1].known = "hidden"
    assert notes_for("players", sector, "On [[w1]].") == "On an uncharted place."


def test_a_name_that_looks_like_a_mention_is_not_resolved_again(sector):
    sector.systems[1].name = "[[s03]]"
    assert notes_for("players", sector, "To [[s02]].") == "To [[s03]]."


def test_every_public_text_has_its_mentions_resolved():
    assert "[[" not in repr(known_to_players(load(NEWEST)))
