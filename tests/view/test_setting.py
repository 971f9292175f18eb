"""What the view works out about a setting."""

from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

import sheets
from sheets.model.setting import Faction, Good
from sheets.view.entries.phrases import phrase_of
from sheets.view.highlights import dangers_around, highlights_of
from sheets.view.sector import view_of
from tests.campaigns import NEWEST
from tests.layout.chart.charts import cloud, sector_with, sun
from tests.sectors import rolled


def looks(sector, audience):
    factions = view_of(sector, audience).factions
    return {each.name: (each.colour, each.shield, each.emblem) for each in factions}


def test_factions_with_only_a_name_look_unlike_each_other_and_alike_to_both_audiences():
    sector = sector_with(sun("Abel", (3, 3)))
    sector.factions = [Faction(id=f"f{n}", name=f"League {n}") for n in range(1, 7)]
    sector.factions[0].known, sector.factions[-1].colour = "hidden", "red"
    referees = looks(sector, "referee")
    assert all(len(set(choices)) == 6 for choices in zip(*referees.values(), strict=True))
    del referees["League 1"]
    assert looks(sector, "players") == referees


CELLS = st.tuples(st.integers(1, 20), st.integers(1, 20))
GOODS = st.builds(
    Good, name=st.just("ore"), side=st.sampled_from(["buys", "sells"]), price=st.integers(1, 9)
)


@given(st.dictionaries(CELLS, GOODS, min_size=1, max_size=60))
def test_each_good_names_the_nearest_port_where_it_makes_a_profit(goods):
    suns = [sun(f"Port {at}", at, goods=[good]) for at, good in goods.items()]
    view = view_of(sector_with(*suns, size=(20, 20)), "referee")
    for system in view.systems:
        [good] = system.goods
        sign = 1 if good.side == "sells" else -1
        better = [
            view.grid.distance(system.at, at)
            for at, other in goods.items()
            if other.side != good.side and sign * (other.price - good.price) > 0
        ]
        assert (good.deal and good.deal.distance) == min(better, default=None)


def test_players_are_told_of_no_market_that_they_have_not_surveyed():
    sector = sheets.load(NEWEST)
    sector.systems[1].known = "charted"
    for audience, has_deals in (("referee", True), ("players", False)):
        goods = view_of(sector, audience).systems[0].goods
        assert [bool(good.deal) for good in goods] == [has_deals] * 2


def test_a_reference_stands_where_the_mention_did():
    sector = sheets.load(NEWEST)
    sector.header.situation = "[[f1]] rules [[s02]]’s moons from [[s01]], past [[p1]]."
    view = view_of(sector, "referee")
    parts = [getattr(part, "text", part) for part in phrase_of(view, view.situation)]
    assert (
        "|".join(parts)
        == "The Tessaly Compact rules Okro|’s moons from |Tessaly|, past |the Shoals|."
    )


def test_a_kind_of_phenomenon_is_described_once_and_each_has_its_own_description():
    clouds = [cloud("dust-cloud", (column, 5), radius=1) for column in (2, 6, 10)]
    clouds[0].description = "Brown as tea."
    first, second, third = view_of(sector_with(*clouds), "referee").phenomena
    assert (first.text, bool(second.text), third.text) == ("Brown as tea.", True, "")


def test_a_place_in_a_storm_is_less_worth_a_visit():
    sector = rolled("visit", systems=20, phenomena=0, setting=False)
    best = highlights_of(view_of(sector, "referee"), 8)[0].system
    sector.phenomena = [replace(cloud("ion-cloud", best.at, radius=0.5), id="p1")]
    first, *_ = highlights_of(view_of(sector, "referee"), 8)
    assert first.system.id != best.id
    assert not dangers_around(first.system)


def test_a_port_worth_a_visit_is_pictured_by_the_world_that_its_arrival_describes():
    view = view_of(rolled("visit", systems=55, rules="pulp"), "referee")
    ports = [each for each in highlights_of(view, 8) if each.system.port_world]
    assert len(ports) > 3
    assert all(each.body is each.system.port_world for each in ports)
