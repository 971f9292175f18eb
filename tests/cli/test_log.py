from pathlib import Path

import pytest

from tests.campaigns import EVERY_KEY, campaign_in_play, data_in, with_pictures


@pytest.fixture
def file(tmp_path):
    return campaign_in_play(tmp_path)


def test_an_entry_is_dated_today_and_follows_a_rename(run, file):
    run("log", file, "Sold the iodine at [[s02]].")
    file.write_bytes(file.read_bytes().replace(b'name = "Okro"', b'name = "Orko"'))
    assert "Day 12  Sold the iodine at Orko." in run("log", file, "--for", "players").stdout


@pytest.mark.parametrize("option", [["--secret"], ["--for", "referee"]])
def test_a_secret_entry_is_the_referees_alone(run, file, option):
    run("log", file, "The cook is a spy.", *option)
    assert "Secret: The cook is a spy." in run("log", file).stdout
    assert "cook" not in run("log", file, "--for", "players").stdout


def test_words_need_no_quotation_marks_and_stay_text(run, file):
    run("log", file, "Paid", '"\\n"', "\x1b[31m{{ 7*7 }}")
    assert data_in(file)["log"][-1]["text"] == 'Paid "\\n" \x1b[31m{{ 7*7 }}'
    assert 'Paid "\\n" [31m{{ 7*7 }}' in run("log", file).stdout


def test_entries_typed_out_of_order_are_read_by_day(run, tmp_path):
    file = campaign_in_play(tmp_path, add='\n[[log]]\nday = 1\ntext = "Signed on."\n')
    assert run("log", file).stdout.splitlines()[1].endswith("Signed on.")


def test_a_name_in_brackets_becomes_a_mention_and_one_that_leads_nowhere_is_warned_of(run, file):
    assert (
        "[[s99]] matches no id or name" in run("log", file, "Left [[jorune]] for [[s99]].").stderr
    )
    assert data_in(file)["log"][-1]["text"] == "Left [[s04]] for [[s99]]."


def test_news_can_be_posted_now_or_typed_for_a_later_day(run, tmp_path):
    later = '\n[[log]]\nday = 14\nnews = true\ntext = "Peace."\n'
    file = campaign_in_play(tmp_path, add=later)
    run("log", file, "War.", "--news")
    log = run("log", file, "--for", "players").stdout
    assert "News: War." in log
    assert "Peace" not in log
    run("advance", file, 2)
    assert "News: Peace." in run("log", file, "--for", "players").stdout


def test_hiding_a_place_that_the_log_tells_of_comes_with_a_reminder(run, file):
    assert "still tell of it, in 2 entries" in run("reveal", file, "Okro", "--as", "hidden").stdout


def test_an_empty_log_says_so(run):
    assert run("log", EVERY_KEY).stdout == "The log is empty. It is day 12.\n"


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ([" "], 2),
        (["--secret"], 2),
        (["x", "--secret", "--for", "players"], 2),
        (["x" * 100_001], 1),
    ],
)
def test_an_entry_that_is_unclear_or_too_long_is_refused(run, file, arguments, status):
    before = file.read_bytes()
    assert len(run("log", file, *arguments, status=status).stderr) < 500
    assert file.read_bytes() == before


@pytest.mark.parametrize("reveal", [["reveal", "Jorune"], ["travel", "Jorune", "--put"]])
def test_news_that_was_held_back_is_new_on_the_day_that_it_is_let_through(run, tmp_path, reveal):
    file = with_pictures(campaign_in_play(tmp_path))
    said = run("log", file, "Riots at [[Jorune]].", "--news").stdout
    assert "don't know of Jorune. Until they do, this news is held back." in said
    assert "News, held back: Riots at Jorune." in run("log", file).stdout
    run("advance", file, 2)
    assert "new today: 1 news item." in run(reveal[0], file, *reveal[1:]).stdout
    assert "Day 12  News: Riots at Jorune." in run("log", file).stdout
    run("advance", file, 1)
    for since, is_new in ((14, True), (15, False)):
        run("blog", file, "--since", since, "--out", since)
        assert ("Riots at" in Path(f"{since}/post.md").read_text(encoding="utf-8")) == is_new


def test_an_entry_that_names_something_hidden_says_so(run, tmp_path):
    file = campaign_in_play(tmp_path)
    assert "don't know of Bede Vant and Jorune." in run("log", file, "[[Jorune]], [[n2]]").stdout
    assert "don't know" not in run("log", file, "[[Jorune]], [[n2]]", "--secret").stdout
    assert "don't know" not in run("log", file, "[[Okro]]").stdout


def test_an_event_that_the_players_lack_is_marked_until_they_have_it(run, tmp_path):
    file = campaign_in_play(tmp_path, add='\n[[event]]\nyears_ago = 3\ntext = "[[s04]] fell."\n')
    assert "Jorune fell. Hidden from players." in run("show", file, "3 years ago").stdout
    assert "new today: 1 past event." in run("reveal", file, "Jorune").stdout
    assert "Hidden from players" not in run("show", file, "3 years ago").stdout
