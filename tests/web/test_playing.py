"""The day's panel, trips and game nights."""

import base64
import re

import pytest

from tests.campaigns import update
from tests.pdfs import Pdf


def since_day(window):
    form = window.look(tab="books", product="news")
    return int(re.search(r'name="since" value="(\d+)"', form)[1])


def test_a_news_sheet_leaves_out_the_night_before(window, tmp_path):
    window.do("log", text="Sold the cat.")
    assert since_day(window) == 0
    window.do("night")
    window.do("log", text="Bought a parrot.")
    began = window.snapshot.sector.header.day
    window.do("advance", days=2)

    reply = window.call("fetch", {"tab": "books", "product": "news"}, file="players/news.pdf")
    (tmp_path / "news.pdf").write_bytes(base64.b64decode(reply["download"]["content"]))
    news = Pdf(tmp_path / "news.pdf").text
    assert ("Sold the cat" in news, "Bought a parrot" in news) == (False, True)
    assert since_day(window) == began


def test_until_a_new_night_has_news_the_sheet_is_of_the_last(window):
    window.do("night")
    window.do("log", text="Sold the cat.")
    began = window.snapshot.sector.header.day
    window.do("night")
    window.do("log", text="Bring dice.", secret=True)
    assert since_day(window) == began
    assert "game night begins" not in window.look(tab="log", audience="players")


def test_a_night_that_begins_under_way_takes_no_day(window):
    window.do("travel", place="s02", days=2)
    today = window.snapshot.sector.header.day
    window.do("night")
    window.do("travel", place="s02")
    assert since_day(window) == today


def test_a_straight_route_is_the_only_plan_and_a_bent_one_is_not(window):
    assert "Direct flight" in window.look(open="/trip/s02")
    update(window.file, "/route/s01/s02", via=None)
    plans = window.look(open="/trip/s02")
    assert ("on the Iodine Run" in plans, "Direct flight" in plans) == (True, False)


@pytest.mark.parametrize("record_id", ["s01", "s01/orbit/1", "p1"])
def test_the_switch_has_the_words_of_the_books(window, record_id):
    buttons = re.findall(r">(\w+) <small>", window.look(open=record_id))
    assert buttons == ["Hidden", "Charted", "Surveyed"]
