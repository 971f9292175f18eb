"""Clocks, as days pass and as the referee sets them; and how jobs stand."""

from pathlib import Path

import pytest

from tests.campaigns import campaign_in_play, data_in, named, with_pictures


@pytest.fixture
def file(tmp_path):
    return campaign_in_play(tmp_path)


def clock(file):
    return data_in(file)["thread"][0]["clock"]


def test_a_step_falls_on_each_day_that_the_pace_divides_and_the_referee_is_told(run, file):
    assert "next on day 30" in run("show", file, "t1").stdout
    assert "Meanwhile" not in run("advance", file, 17).stdout
    said = run("travel", file, "0505").stdout
    assert "Day 30  The pilots' strike (t1), step 2 of 3: The Wheel Towns offers pilots" in said
    assert clock(file) == 2
    assert "offers pilots" in run("log", file).stdout
    assert "offers pilots" not in run("log", file, "--for", "players").stdout


def test_a_step_posts_news_and_changes_who_holds_a_system(run, file):
    assert "Tessaly is now held by the Wheel Towns." in run("advance", file, 500).stdout
    assert clock(file) == 3
    assert "Held by the Wheel Towns" in run("show", file, "Tessaly", "--for", "players").stdout
    log = run("log", file, "--for", "players").stdout
    assert "Day 60  News: The Wheel Towns take over the port of Tessaly." in log


def test_news_of_something_hidden_waits_until_that_is_revealed(run, tmp_path):
    effect = '[[thread.effect]]\nstep = 2\nsystem = "s04"\n\n[[thread.effect]]'
    file = campaign_in_play(tmp_path, ("[[thread.effect]]", effect))
    run("mark", file, "t1", "next")
    assert "nobody" not in run("log", file, "--for", "players").stdout
    run("reveal", file, "Jorune")
    assert "Jorune is now held by nobody." in run("log", file, "--for", "players").stdout


def test_clocks_come_out_the_same_however_the_days_are_divided(run, tmp_path):
    at_once, in_parts = (campaign_in_play(tmp_path / name) for name in "ab")
    run("advance", at_once, 70)
    for days in (17, 1, 29, 23):
        run("advance", in_parts, days)
    assert data_in(at_once) == data_in(in_parts)


def test_a_clock_can_be_stopped_and_started(run, file):
    assert "1 of 3, stopped" in run("mark", file, "the pilots' strike", "Stopped").stdout
    run("advance", file, 30)
    assert clock(file) == 1
    assert "next step on day 60" in run("mark", file, "t1", "running").stdout


def test_a_clock_that_is_set_on_takes_its_steps_today_and_can_be_set_back(run, file):
    said = run("mark", file, "t1", 3).stdout
    assert "step 2 of 3" in said
    assert named(data_in(file)["system"], "Tessaly")["faction"] == "f2"
    assert "full already" in run("mark", file, "t1", "next", status=1).stderr
    assert "stays in the log" in run("mark", file, "t1", 0).stdout
    assert clock(file) == 0


def test_an_offered_job_is_revealed_with_its_patron(run, file):
    run("mark", file, "A quiet word", "offered")
    log = run("log", file, "--for", "players").stdout
    assert "Day 12  Job offered, by Bede Vant: “A quiet word”." in log
    assert named(data_in(file)["job"], "A quiet word")["revealed"] == 12


@pytest.mark.parametrize(
    ("state", "follows"), [("done", "The coin is traced"), ("failed", "The chest is stolen")]
)
def test_a_finished_job_says_what_follows_to_the_referee_alone(run, file, state, follows):
    assert follows in run("mark", file, "j1", state).stdout
    known = run("show", file, "j1", "--for", "players").stdout
    assert state in known
    assert follows not in known + run("log", file, "--for", "players").stdout
    before = file.read_bytes()
    run("mark", file, "j1", state)
    assert file.read_bytes() == before


@pytest.mark.parametrize(
    ("name", "state", "message"),
    [("j1", "3", "`offered`, `done`"), ("t1", "4", "from 0 to 3"), ("Okro", "done", "no job or")],
)
def test_a_wrong_state_or_name_says_what_is_wanted(run, file, name, state, message):
    assert message in run("mark", file, name, state, status=1).stderr


def test_a_job_is_news_again_when_it_is_finished_and_a_reroll_opens_it(run, file):
    run("mark", file, "j2", "offered")
    run("advance", file, 5)
    run("mark", file, "j2", "done")
    assert named(data_in(file)["job"], "A quiet word")["revealed"] == 17
    run("fill", file)
    run("reroll", file, "j2")
    assert "outcome" not in data_in(file)["job"][1]


def test_a_job_that_fails_without_being_offered_stays_unknown(run, file):
    before = run("show", file, "--for", "players", "--json").stdout
    assert "never offered" in run("mark", file, "j2", "failed").stdout
    assert run("show", file, "--for", "players", "--json").stdout == before


def test_a_clock_that_runs_twice_posts_its_news_once(run, file):
    for state in (3, 0, 3):
        run("mark", file, "t1", state)
    assert run("log", file, "--for", "players").stdout.count("take over the port") == 1


def test_a_misspelt_faction_changes_no_holder(run, tmp_path):
    effect = 'system = "s01"\nfaction = "f2"'
    file = campaign_in_play(tmp_path, (effect, effect.replace("f2", "Wheel Town")))
    assert "Did you mean" in run("mark", file, "t1", 3).stderr
    assert named(data_in(file)["system"], "Tessaly")["faction"] == "f1"


def test_the_referee_is_told_when_news_has_to_wait(run, file):
    run("reveal", file, "f2", "--as", "hidden")
    assert "waits until you reveal The Wheel Towns" in run("mark", file, "t1", 3).stdout


def test_an_offer_is_a_meeting_with_its_patron_and_only_word_of_anyone_else(run, tmp_path):
    manner = ('name = "Bede Vant"', 'name = "Bede Vant"\nmanner = "Hums."')
    job = '\n[[job]]\nname = "Find him"\npatron = "n1"\noffer = "Find [[n2]]."\n'
    not_met = ('"Oriel Vant"\nknown = "surveyed"', '"Oriel Vant"\nknown = "charted"')
    file = campaign_in_play(tmp_path, manner, not_met, add=job)
    said = run("mark", file, "Find him", "offered").stdout
    assert "have met Oriel Vant." in said
    assert "have heard of Bede Vant." in said
    assert "Hums." not in run("show", file, "n2", "--for", "players").stdout
    run("blog", with_pictures(file), "--since", 12, "--out", "post")
    met, heard_of = Path("post/post.md").read_text(encoding="utf-8").split("People heard of")
    assert "**Oriel Vant**" in met.partition("People met")[2]
    assert "**Bede Vant**" in heard_of
    assert "Bede Vant (heard of)" in run("travel", file, "Okro").stdout
    assert "Now met:\n  Bede Vant (n2), which was heard of" in run("reveal", file, "n2").stdout
    assert "Hums." in run("show", file, "n2", "--for", "players").stdout
    assert "make Bede Vant (n2) met" in run("undo", file, "--list").stdout


def test_what_follows_a_job_comes_after_its_truth(run, file):
    said = run("mark", file, "j1", "done").stdout
    assert 0 < said.index("for Bede Vant to assay") < said.index("The coin is traced")
    assert "assay" not in run("mark", file, "j1", "offered").stdout
