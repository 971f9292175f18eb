import pytest

from sheets import load
from sheets.play.find import find_anything, find_system
from sheets.support.errors import SheetsError
from tests.campaigns import EVERY_KEY


@pytest.fixture
def sector():
    return load(EVERY_KEY)


@pytest.mark.parametrize(
    "text", ["Tessaly", "TESSALY", " tessaly ", "0405", "004005", "s01", "S01"]
)
def test_a_system_is_found_by_name_coordinate_or_id(sector, text):
    assert find_system(sector, text).name == "Tessaly"


def test_articles_accents_and_curly_apostrophes_need_not_be_typed(sector):
    sector.systems[0].name = "Zoë’s Rest"
    assert find_system(sector, "zoe's rest").id == "s01"
    assert find_anything(sector, "shoals").id == "p1"


def test_a_name_as_typed_comes_before_a_loose_match(sector):
    sector.systems[0].name = "The Wick"
    assert find_system(sector, "wick").id == "s03"


def test_an_ambiguous_name_lists_the_candidates(sector):
    sector.systems[0].name = "Wick"
    with pytest.raises(
        SheetsError, match=r"any of 2.*\n  s01  Wick \(0405\)\n  s03  Wick \(1306\)"
    ):
        find_system(sector, "wick")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Tesaly", "Did you mean `Tessaly`?"),
        ("0101", "no system at 0101"),
        ("The Shoals", "no system called `The Shoals`"),
        ("", "Give a name, a coordinate or an id"),
    ],
)
def test_a_failed_search_says_what_to_try(sector, text, message):
    with pytest.raises(SheetsError) as error:
        find_system(sector, text)
    assert message in str(error.value)


def test_a_world_is_meant_only_if_no_system_is(sector):
    world = sector.systems[0].orbits[0]
    world.name = "Okro"
    assert find_anything(sector, "Okro") is sector.systems[1]
    assert find_anything(sector, "s01/Okro").thing is world
    world.name = ""
    assert find_anything(sector, "Tessaly I").thing is world
