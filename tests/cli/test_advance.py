import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheets import load, save
from sheets.model.records import Star, System
from sheets.play.weather import advance, forecast
from sheets.rules.load import standard_rules
from sheets.support.errors import SheetsError
from sheets.view.almanac import almanac_of
from sheets.view.sector import view_of
from tests.campaigns import EVERY_KEY, NEW_SYSTEM, copy_of_campaign, data_in, lines_changed
from tests.sectors import rolled


def news_in(said):
    return [line for line in said.split("\n\n")[0].splitlines() if line.startswith(("Day ", "  "))]


def sector_of_stars(count, stability):
    sector = load(EVERY_KEY)
    star = Star(kind="giant")
    sector.header.width = sector.header.height = 999
    cells = ((1 + 2 * (n % 400), 1 + 2 * (n // 400)) for n in range(count))
    sector.systems = [
        System(id=f"s{n}", name="Sun", at=cell, stability=stability, stars=[star])
        for n, cell in enumerate(cells)
    ]
    return sector


def test_thirty_days_at_once_equal_thirty_single_days(run, tmp_path):
    at_once, singly = (copy_of_campaign(tmp_path / name, add=NEW_SYSTEM) for name in "ab")
    news = news_in(run("advance", at_once, 30).stdout)
    assert news
    assert news == [line for _ in range(30) for line in news_in(run("advance", singly, 1).stdout)]
    assert at_once.read_bytes() == singly.read_bytes()


@settings(max_examples=15)
@given(st.integers(), st.lists(st.integers(1, 20), min_size=2, max_size=4))
def test_days_come_out_the_same_however_they_are_divided(seed, steps):
    whole, divided = rolled(seed, systems=8), rolled(seed, systems=8)
    divided.systems.reverse()
    events = advance(whole, sum(steps))
    assert [event for days in steps for event in advance(divided, days)] == events


def test_only_the_day_and_stabilities_are_saved(run, tmp_path):
    file = copy_of_campaign(tmp_path)
    assert "It is now day 112." in run("advance", file, 100).stdout
    went, came = lines_changed(*(each.read_text(encoding="utf-8") for each in (EVERY_KEY, file)))
    assert {line.split()[0] for line in went + came} == {"day", "stability"}
    assert "stability" not in data_in(file)["system"][2]  # a pulsar has no weather


def test_a_nova_reaches_the_neighbouring_squares_diagonals_too(run, tmp_path):
    said = run("advance", copy_of_campaign(tmp_path), 30).stdout
    novas = {line for line in said.splitlines() if "Nova" in line}
    assert novas == {
        "  Nova at Okro (1205): 2d10 damage there and in the squares next to it. "
        "It reaches Wick (1306)."
    }


# Percentages from the source's table: drift down, drift up, flares, variability, nova.
@pytest.mark.parametrize(
    ("stability", "odds"),
    [
        (95, (2, 2, 6, 0, 0)),
        (60, (8, 8, 10, 6, 0)),
        (20, (16, 16, 5, 15, 6)),
        (5, (20, 20, 5, 5, 21)),
    ],
)
def test_a_day_has_the_odds_of_the_table(stability, odds):
    events, stabilities = forecast(standard_rules(), sector_of_stars(5000, stability), 1)
    seen = Counter(stabilities.values()) + Counter(event.activity.label for event in events)
    outcomes = (stability - 1, stability + 1, "Flares", "Variability", "Nova")
    assert [seen[each] / 50 for each in outcomes] == pytest.approx(odds, abs=1.5)


def test_drift_comes_first_and_a_change_of_band_is_news():
    events, stabilities = forecast(standard_rules(), sector_of_stars(5000, 30), 1)
    fallen = {system_id for system_id, stability in stabilities.items() if stability == 29}
    assert {event.system.id for event in events if event.new_band} == fallen
    # The band that starts at 30 has no novas, and the one below it has.
    novas = {event.system.id for event in events if event.activity and event.activity.spreads}
    assert novas
    assert novas < fallen


@pytest.mark.parametrize(("start", "possible"), [(1, {1, 2}), (99, {98, 99})])
def test_stability_stays_within_its_scale(start, possible):
    _, stabilities = forecast(standard_rules(), sector_of_stars(500, start), 1)
    assert set(stabilities.values()) == possible


def test_the_almanac_foretells_what_advance_reports(run, tmp_path):
    sector = rolled(systems=25)
    sector.header.day = 40
    sector.systems[0].stability = 9
    foretold = []
    for entry in almanac_of(sector, view_of(sector, "referee")):
        happenings = filter(None, (entry.activity, entry.new_band))
        foretold += [(entry.day, entry.system.coordinate, each) for each in happenings]

    reported = []
    for line in news_in(run("advance", save(sector, tmp_path), 28).stdout):
        if line.startswith("Day"):
            day = int(line.split()[1])
            continue
        band = re.search("drifts into the (.*) band", line)
        places = re.findall(r"\((\d{4})\)", line.partition("It reaches")[0])
        reported += [(day, place, band[1] if band else line.split()[0]) for place in places]
    assert {"Flares", "Nova", "recurrent nova"} <= {what for *_, what in foretold}
    assert sorted(reported) == sorted(foretold)


def test_players_get_no_almanac():
    sector = load(EVERY_KEY)
    assert almanac_of(sector, view_of(sector, "referee"))
    assert almanac_of(sector, view_of(sector, "players")) == []


@pytest.mark.parametrize("days", [0, 3651, "soon"])
def test_days_beyond_the_limits_are_refused(run, tmp_path, days):
    assert "DAYS" in run("advance", copy_of_campaign(tmp_path), days, status=2).stderr


def test_a_vast_sector_advances_by_fewer_days_at_a_time():
    with pytest.raises(SheetsError, match="by 1 to 400 days at a time"):
        advance(sector_of_stars(10_000, 50), 401)
