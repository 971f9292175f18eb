import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheets import load, save
from sheets.actions.travel import Travel
from tests.campaigns import campaign_in_play, change, copy_of_campaign, data_in, named
from tests.sectors import rolled

OPEN_NEEDLE = ('at = [4, 7]\nknown = "hidden"', 'at = [4, 7]\nknown = "charted"')


def with_pace(keys):
    return "day = 12\n", f"day = 12\n{keys}\n"


@pytest.fixture
def file(tmp_path):
    return campaign_in_play(tmp_path)


def players_log(run, file):
    return run("log", file, "--for", "players").stdout


def test_one_command_moves_the_party_passes_the_days_and_writes_the_log(run, file):
    said = run("travel", file, "okro").stdout
    assert said.startswith("Tessaly (0405) to Okro (1205): 8 days on the Iodine Run")
    assert "It is day 20. The party is at Okro (1205)." in said
    data = data_in(file)
    assert (data["party"], data["sector"]["day"]) == ({"at": [12, 5]}, 20)
    assert data["log"][-1]["course"] == [[4, 5], [8, 3], [12, 5]]
    assert "Day 20  Reached Okro from Tessaly, after 8 days on the Iodine Run" in players_log(
        run, file
    )


def test_one_undo_takes_it_all_back(run, file):
    before = file.read_bytes()
    run("travel", file, "Yevna")
    run("undo", file)
    assert file.read_bytes() == before


def test_the_arrival_is_surveyed_and_its_lines_are_safe_to_read_aloud(run, tmp_path):
    file = campaign_in_play(tmp_path, ("under the flag of [[f1]]", "watched by [[f3]]"))
    run("travel", file, "Wick")
    wick = named(data_in(file)["system"], "Wick")
    assert (wick["known"], wick["revealed"]) == ("surveyed", 21)
    aloud, for_you = run("travel", file, "Tessaly").stdout.split("read aloud")[1].split("for you")
    assert "watched by an unknown power" in aloud
    assert "The harbourmaster sells flight plans." in for_you


def test_hazards_and_borders_are_reported_with_their_days(run, file):
    said = run("travel", file, "Okro", "--direct").stdout
    assert "Days 15–17  Inside the Shoals (ion cloud): 1d10 damage, X-ray V, on each of 3" in said
    assert "Crosses from the space of the Tessaly Compact into" in said
    assert "into the space of the Wheel Towns" in said


def test_the_weather_is_that_of_advance_and_only_what_touches_the_ship(run, tmp_path):
    slow = with_pace("pace = 40")
    flown, waited = (campaign_in_play(tmp_path / name, slow) for name in "ab")
    for file in (flown, waited):
        run("travel", file, "1105", "--put")
    on_the_ship = re.findall(r"Day (\d+) +(\w+) at (\w+)", run("travel", flown, "Okro").stdout)
    weather = [each for each in on_the_ship if each[1] != "Encounter"]
    assert {star for *_, star in weather} == {"Okro"}
    assert {"Prominences", "Nova"} <= {what for _, what, _ in weather}
    run("travel", waited, "Okro", "--put")
    at_the_ship = run("advance", waited, 40).stdout.split("At the ship")[1]
    by_kind = re.findall(r"(\w+) at (\w+) \(.* On (.*)", at_the_ship)
    felt = {(day, *kind) for *kind, days in by_kind for day in re.findall(r"\d+", days)}
    assert set(weather) == felt
    stabilities = [[s.stability for s in load(each).systems] for each in (flown, waited)]
    assert stabilities[0] == stabilities[1]


def test_a_nova_reaches_a_ship_in_the_next_cell_and_a_flare_does_not(run, file):
    run("travel", file, "1105", "--put")
    at_the_ship = run("advance", file, 17).stdout.split("At the ship")[1]
    assert set(re.findall(r"(\w+) at Okro", at_the_ship)) == {"Nova"}


def test_what_comes_into_sight_is_charted_and_nothing_else(run, file):
    run("travel", file, "Okro", "--put")
    said = run("travel", file, "1214", "--direct").stdout
    assert re.findall(r"Day (\d+) +Now charted: (.*?) \(", said) == [("16", "The Hush")]
    data = data_in(file)
    hush = named(data["phenomenon"], "The Hush")
    assert (hush["known"], hush["revealed"]) == ("charted", 16)
    assert named(data["system"], "Jorune")["known"] == "hidden"
    assert "Now charted: Jorune" in run("travel", file, "1316").stdout


def test_every_trip_has_an_encounter_which_is_the_referees_alone(run, file):
    for place in ("0505", "Okro", "Wick"):
        encounter = re.search(r"Encounter at \d+: (.*)", run("travel", file, place).stdout)[1]
        assert encounter[5:] in run("log", file).stdout
        assert encounter[5:] not in players_log(run, file)


def test_the_crew_take_no_route_that_they_dont_know(run, file):
    said = run("travel", file, "Yevna").stdout
    assert "to Jorune (1217)" not in said
    assert "Okro (1205) to Yevna (2117): 15 days in open space" in said


def test_a_wormhole_is_found_one_mouth_at_a_time_and_then_shortens_trips(run, file):
    assert "The Needle (0407), one mouth of this wormhole" in run("travel", file, "0406").stdout
    run("travel", file, "The Needle")
    known = run("show", file, "The Needle", "--for", "players").stdout
    assert "far end unknown" in known
    assert "2119" not in known + players_log(run, file)
    assert "By routes: 2 days" not in run("route", file, "Yevna").stdout

    said = run("travel", file, "The Needle").stdout
    assert "The Needle (wormhole): 1d6 damage" in said
    assert "It is day 14. The party is at the Needle (2119)." in said
    assert "It is day 16. The party is at Tessaly" in run("travel", file, "Tessaly").stdout


@pytest.mark.parametrize(
    ("replacement", "mouth", "reason"),
    [
        (('"wormhole"', '"vortex"'), "2119", "runs one way"),
        (("[21, 19]", "[21, 29]"), "0407", "leads off the map"),
    ],
)
def test_a_link_that_cant_be_flown_says_why(run, tmp_path, replacement, mouth, reason):
    file = campaign_in_play(tmp_path, replacement)
    assert "To take them through" not in run("travel", file, mouth, "--put").stdout
    assert reason in run("travel", file, "The Needle", status=1).stderr


def test_a_ship_that_stops_at_a_mouth_stays_outside_until_it_goes_on(run, tmp_path):
    file = campaign_in_play(tmp_path, OPEN_NEEDLE)
    assert "at the Needle (0407). It has 2 days" in run("travel", file, "Yevna", "--days", 2).stdout
    assert "It is day 16. The party is at Yevna" in run("travel", file, "Yevna").stdout


def test_a_trip_can_stop_and_change_course(run, file):
    said = run("travel", file, "Okro", "--days", 4).stdout
    assert "The party is under way at 0803. It has 4 days to go to Okro (1205)." in said
    assert "It is day 18. The party is in the Shoals at 0805." in run("travel", file, "p1").stdout
    assert data_in(file)["party"] == {"at": [8, 5]}


def test_the_trail_of_a_slow_ship_has_no_bend_that_it_is_yet_to_reach(run, tmp_path):
    file = campaign_in_play(tmp_path, with_pace("pace = 3"))
    run("travel", file, "Okro", "--days", 10)
    run("travel", file, "Okro")
    courses = [entry["course"] for entry in data_in(file)["log"][4:] if "course" in entry]
    assert courses == [[[4, 5], [7, 4]], [[7, 4], [8, 3], [12, 5]]]


def test_a_party_that_is_moved_by_hand_forgets_its_trip(run, file):
    run("travel", file, "Okro", "--days", 4)
    file.write_bytes(file.read_bytes().replace(b"at = [8, 3]", b"at = [12, 7]"))
    assert "It is day 18. The party is at Okro" in run("travel", file, "Okro").stdout


@settings(max_examples=8)
@given(
    st.integers(),
    st.sampled_from([(1, None), (3, None), (0.4, None), (4, 12)]),
    st.sampled_from(["square", "hex"]),
    st.booleans(),
    st.integers(2, 9),
)
def test_a_trip_in_parts_is_the_same_trip(tmp_path_factory, seed, pace, grid, direct, days):
    sector = rolled(seed, grid=grid, size=(14, 14), systems=7, min_settled=4, phenomena=3)
    sector.header.pace, sector.header.jump = pace
    goal = max(sector.systems, key=lambda each: sector.grid.distance(each.at, sector.party.at))
    whole, in_parts = (save(sector, tmp_path_factory.mktemp("game")) for _ in range(2))
    change(whole, Travel, goal.id, direct)
    while load(in_parts).party.at != goal.at:
        change(in_parts, Travel, goal.id, direct, days)

    def outcome(file):
        played = load(file)
        encounter_days = [each.day for each in played.log if each.text.startswith("Encounter")]
        stars = [each.stability for each in played.systems]
        clocks = [each.clock for each in played.threads]
        return played.header.day, played.party, encounter_days, stars, clocks

    assert outcome(in_parts) == outcome(whole)


@pytest.mark.parametrize(("pace", "days"), [(3, 24), (0.5, 4), (0.3, 4)])
def test_the_pace_is_so_many_days_a_cell(run, tmp_path, pace, days):
    file = campaign_in_play(tmp_path, with_pace(f"pace = {pace}"))
    assert f"By routes: {days} days" in run("route", file, "Okro").stdout
    assert f"It is day {12 + days}." in run("travel", file, "Okro").stdout


def test_a_quick_ship_meets_a_hazard_that_it_crosses_within_a_day(run, tmp_path):
    file = campaign_in_play(tmp_path, with_pace("pace = 0.1"))
    assert "Day 13  Inside the Shoals" in run("travel", file, "Okro", "--direct").stdout


def test_jumps_go_from_star_to_star_and_pass_over_what_lies_between(run, tmp_path):
    file = campaign_in_play(tmp_path, with_pace("pace = 7\njump = 8"))
    said = run("travel", file, "Wick").stdout
    assert re.findall(r"^(\w+) .* to (\w+) .*: 7 days in jump", said, re.MULTILINE) == [
        ("Tessaly", "Okro"),
        ("Okro", "Wick"),
    ]
    assert "Inside" not in said
    assert "It is day 26." in said


def test_a_gap_too_wide_to_jump_is_refused_unless_it_is_flown_direct(run, tmp_path):
    file = campaign_in_play(tmp_path, with_pace("pace = 7\njump = 3"))
    assert "Add --direct" in run("travel", file, "Okro", status=1).stderr
    assert "It is day 33. The party is at Okro" in run("travel", file, "Okro", "--direct").stdout


def test_a_ship_in_jump_is_nowhere_and_finishes_the_jump_before_anything_else(run, tmp_path):
    file = campaign_in_play(tmp_path, with_pace("pace = 7\njump = 8"))
    assert "It has 11 days to go" in run("travel", file, "Wick", "--days", 3).stdout
    log = players_log(run, file)
    assert "Day 12  Jumped from Tessaly, bound for Okro." in log
    assert "The party is in jump from Tessaly (0405)." in log
    assert "can't stay put" in run("advance", file, 1, status=1).stderr
    plan = run("route", file, "0606").stdout
    assert "The party's way: 11 days\n  0405 to Okro (1205), 4 more days in jump" in plan
    run("travel", file, "Tessaly", "--days", 2)
    assert "It is day 26. The party is at Tessaly" in run("travel", file, "Tessaly").stdout


@pytest.mark.parametrize(
    ("flown", "then", "days"),
    [(1, ["Tessaly"], 1), (7, ["Tessaly"], 7), (7, ["Wick"], 20), (22, ["Okro", "--direct"], 3)],
)
def test_a_slow_ship_that_changes_course_keeps_to_its_route_and_its_progress(
    run, tmp_path, flown, then, days
):
    file = campaign_in_play(tmp_path, with_pace("pace = 3"))
    run("travel", file, "Okro", "--days", flown)
    said = run("travel", file, *then).stdout
    assert f"It is day {12 + flown + days}." in said
    assert ("Iodine Run" in said) == ("--direct" not in then)


@settings(max_examples=8)
@given(st.randoms(), st.sampled_from([1, 3]))
def test_no_changes_of_course_beat_the_direct_flight_by_more_than_rounding(
    tmp_path_factory, dice, pace
):
    file = campaign_in_play(tmp_path_factory.mktemp("game"), with_pace(f"pace = {pace}"))
    for _ in range(6):
        change(file, Travel, dice.choice(["Wick", "Okro", "1405"]), dice.random() < 0.5, 1)
    change(file, Travel, "Wick", True)
    assert load(file).header.day - 12 >= 9 * pace - 1


def test_a_trip_towards_a_hidden_mouth_tells_the_players_nothing_of_it(run, file):
    run("travel", file, "2119", "--days", 3, "--direct")
    assert "towards 2119" in players_log(run, file)


def test_a_trail_that_a_smaller_map_cuts_off_stops_nothing(run, tmp_path):
    leg = '\n[[log]]\nday = 1\ntext = "Far out."\ncourse = [[4, 5], [30, 5]]\n'
    file = campaign_in_play(tmp_path, add=leg)
    run("travel", file, "Okro")
    assert [[4, 5], [30, 5]] in [entry.get("course") for entry in data_in(file)["log"]]


@pytest.mark.parametrize("keys", ["pace = 0", "pace = 101", "pace = 1.5\njump = 2", "jump = 0"])
def test_a_pace_that_cant_be_flown_is_a_mistake(run, tmp_path, keys):
    file = campaign_in_play(tmp_path, with_pace(keys))
    assert re.search(r"line \d+.* (pace|jump) = ", run("check", file, status=1).stderr)


@pytest.mark.parametrize(("place", "title"), [("shoals", "The Shoals"), ("0909", "0909")])
def test_a_map_can_be_centred_on_any_place(run, file, tmp_path, place, title):
    run("map", file, "-o", "near.svg", "--near", place, "--within", 4, "--live-text")
    words = (tmp_path / "near.svg").read_text(encoding="utf-8").upper()
    assert f"AROUND {title.upper()}" in words
    assert "YEVNA" not in words


def test_an_older_campaign_is_told_how_to_place_its_party(run, tmp_path):
    file = copy_of_campaign(tmp_path)
    assert "--put" in run("travel", file, "Okro", status=1).stderr
    assert "It is day 12. The party is at Wick" in run("travel", file, "Wick", "--put").stdout
    assert "It is day 13. The party is at Okro" in run("travel", file, "Okro").stdout
    assert data_in(file)["format"] == 2


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["Meridian"], 1, "at Tessaly (0405) already"),
        (["9999"], 1, "runs from 0101 to 2420"),
        (["Okra"], 1, "Did you mean `Okro`?"),
        (["Okro", "--put", "--days", 2], 2, "makes no trip"),
        (["Okro", "--days", 0], 2, "--days"),
    ],
)
def test_a_trip_that_makes_no_sense_changes_nothing(run, file, arguments, status, message):
    before = file.read_bytes()
    assert message in run("travel", file, *arguments, status=status).stderr
    assert file.read_bytes() == before


@pytest.mark.parametrize("pace", ["pace = 1", "pace = 3", "pace = 7\njump = 20"])
@pytest.mark.parametrize("goal", ["Okro", "Tessaly", "Wick"])
@pytest.mark.parametrize("flags", [[], ["--direct"]])
def test_a_plan_made_on_the_way_takes_as_long_as_the_trip(run, tmp_path, pace, goal, flags):
    file = campaign_in_play(tmp_path, with_pace(pace))
    run("travel", file, "Okro", "--days", 3)
    plans = re.findall(r"^\S.*: (\d+) days?$", run("route", file, goal).stdout, re.M)
    run("travel", file, goal, *flags)
    assert data_in(file)["sector"]["day"] == 15 + int(plans[-1 if flags else 0])


def test_a_plan_made_on_the_way_keeps_the_route_and_the_days_flown(run, file):
    run("travel", file, "Okro", "--days", 3)
    said = run("route", file, "Okro").stdout
    assert "to Okro (1205), 5 more days on the Iodine Run" in said
    assert "Day 16 " in said
    assert "Day 15 " not in said
    assert "under way" in run("route", file, "Okro", "--for", "players").stdout


def test_a_plan_made_in_port_ends_with_the_way_that_travel_would_take(run, tmp_path):
    file = campaign_in_play(tmp_path, with_pace("pace = 7\njump = 8"))
    assert "would take 14 days, by way of Okro" in run("route", file, "Wick").stdout


def test_a_passage_can_be_planned_and_charts_the_far_mouth(run, file):
    run("travel", file, "Keyhole")
    assert "1403 to 0214, in no time" in run("route", file, "Keyhole").stdout
    assert "at its mouth" in run("route", file, "Keyhole", "--for", "players", status=1).stderr
    assert "Now charted: The Keyhole (0214)" in run("travel", file, "Keyhole").stdout
    assert "Now charted: The Keyhole" not in run("travel", file, "Keyhole").stdout


def test_an_arrival_says_if_the_players_do_not_know_of_the_holder(run, file):
    assert "the players don't know of" not in run("travel", file, "Tessaly", "--put").stdout
    run("reveal", file, "f1", "--as", "hidden")
    for_you = run("travel", file, "Tessaly", "--put").stdout.split("for you")[1]
    assert "the players don't know of the Tessaly Compact." in for_you
