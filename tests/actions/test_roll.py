"""Encounters and rumours at the table."""

import pytest

from sheets import SheetsError, load
from sheets.actions.house import SetHouse
from sheets.actions.request import perform
from sheets.actions.roll import RollEncounter, RollRumour
from sheets.actions.show import Export
from sheets.actions.travel import Travel
from sheets.model.mentions import dangling_mentions
from sheets.view.entries.phrases import plain
from sheets.view.sector import view_of
from tests.campaigns import campaign_in_play, change, one_step, said, saved, update
from tests.sectors import rolled


def small():
    return rolled(size=(16, 16), systems=14, min_settled=3)


def words(response):
    return plain(response.result[0].facts[0].phrase)


def rolls(file, request, count):
    return [words(change(file, request)) for _ in range(count)]


@pytest.mark.parametrize("request_type", [RollEncounter, RollRumour])
def test_a_roll_is_one_hidden_entry_in_the_log(tmp_path, request_type):
    def players_copy():
        return perform(Export(load(file), "players")).result

    file = saved(tmp_path, small())
    before = players_copy()
    assert "[[" not in words(one_step(file, request_type))
    assert [entry.known for entry in load(file).log] == ["hidden"]
    assert players_copy() == before


def test_a_port_deals_all_its_own_rows_before_any_again(tmp_path):
    sector = small()
    port = next(each for each in sector.systems if each.at == sector.party.at)
    port.orbits[0].id, port.orbits[0].name = "home", "Haven"
    port.encounters = ["One.", "Two.", "A boat from [[home]]."]
    file = saved(tmp_path, sector)
    first = rolls(file, RollEncounter, 3)
    assert set(first) == {"One.", "Two.", "A boat from Haven."}
    assert not dangling_mentions(load(file))
    again = change(file, RollEncounter)
    assert words(again) == first[0]
    assert "used up" in said(again)


def test_each_press_on_the_way_gives_another(tmp_path):
    file = campaign_in_play(tmp_path)
    change(file, Travel, "s02", days=3)
    assert len(set(rolls(file, RollEncounter, 15))) == 15


def test_a_house_table_with_dice_is_used_up_too(tmp_path):
    file = saved(tmp_path, small())
    change(file, SetHouse, '[table.trip-encounter]\nrows = ["Ice.", "Dust.", "A buoy."]')
    taken = {system.at for system in load(file).systems}
    update(file, "/party", at=next([1, row] for row in range(1, 17) if (1, row) not in taken))
    first, second = rolls(file, RollEncounter, 3), rolls(file, RollEncounter, 3)
    assert set(first) == set(second) == {"Ice.", "Dust.", "A buoy."}


def test_only_the_words_of_a_rumour_are_for_reading_aloud_and_none_repeats(tmp_path):
    sector = small()
    file = saved(tmp_path, sector)
    heard = {}
    for _ in sector.rumours:
        aloud, verdict, *behind = change(file, RollRumour).result[0].facts
        assert not aloud.secret
        assert all(fact.secret for fact in (verdict, *behind))
        heard[plain(aloud.phrase)] = plain(verdict.phrase) == "It is true."
    (region,) = (each for each in view_of(sector, "referee").regions if each.rumours)
    assert heard == {rumour.text: rumour.true for rumour in region.rumours}


@pytest.mark.slow
def test_a_rumour_is_of_the_partys_region(tmp_path):
    sector = rolled(size=(40, 40), systems=130)
    _, *regions = view_of(sector, "referee").regions
    assert len(regions) > 1
    for region in regions:
        sector.party.at = region.systems[0].at
        heard = rolls(saved(tmp_path / region.name, sector), RollRumour, 3)
        assert set(heard) <= {rumour.text for rumour in region.rumours}


def test_without_a_party_there_are_rumours_but_no_encounters(tmp_path):
    sector = small()
    sector.party.at = None
    file = saved(tmp_path, sector)
    assert words(change(file, RollRumour))
    with pytest.raises(SheetsError, match="The party is not on the map yet"):
        change(file, RollEncounter)


def test_without_rumours(tmp_path):
    sector = small()
    sector.rumours = []
    with pytest.raises(SheetsError, match="This sector has no rumours"):
        change(saved(tmp_path, sector), RollRumour)


def test_a_ship_in_jump_meets_nobody(tmp_path):
    file = campaign_in_play(tmp_path)
    update(file, "/sector", jump=9, pace=7)
    change(file, Travel, "s02", days=3)
    with pytest.raises(SheetsError, match="in jump"):
        change(file, RollEncounter)
