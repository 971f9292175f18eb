"""A night at the table, with a television."""

import pytest
from playwright.sync_api import expect

from tests.campaigns import named
from tests.hosting import needs_server
from tests.pdfs import Pdf

SECRETS = ["Jorune", "Bede", "Surveyors", "Sleeper", "A quiet word", "smuggles"]


@pytest.mark.slow
def test_a_night_of_play_ends_in_a_news_sheet(referee, tmp_path):
    page, report = referee.page, referee.page.locator("#report")
    referee.press("Roll an encounter")
    expect(report).to_contain_text("Encounter")
    referee.press("Roll a rumour")
    expect(report).to_contain_text("Rumour")
    referee.press("Put it in the players’ log")
    told = referee.saved["log"][-1]
    assert (told.get("known"), told["text"][:24]) == (None, "The party hears a rumour")
    referee.press("Next day")

    referee.tool("Fly")
    referee.click((12, 5))
    expect(referee.panel).to_contain_text("2 days in the Shoals")
    expect(page.locator(".marks .course")).not_to_have_attribute("d", "")
    days = int(referee.panel.locator(".way h3").first.inner_text().split()[-2])
    referee.press("Fly for")
    assert referee.saved["party"]["under_way"]
    referee.press("Fly a day")
    assert referee.saved["party"]["flown"] == 2
    referee.press("Fly on")
    referee.press("Fly", "#panel")
    expect(report).to_contain_text("Okro: read aloud")
    for button in ("Roll an encounter", "Open the players’ window"):
        expect(referee.panel.get_by_text(button)).to_be_in_viewport(ratio=1)
    assert (referee.saved["party"]["at"], referee.saved["sector"]["day"]) == ([12, 5], 13 + days)

    referee.press("Setting")
    expect(report).to_be_hidden()
    referee.press("Map")
    expect(report).to_be_visible()

    referee.press("3", ".clock")
    assert referee.saved["thread"][0]["clock"] == 3
    referee.find("Across the picket")
    referee.press("Done")
    assert named(referee.saved["job"], "Across the picket")["outcome"] == "done"

    referee.press("Log")
    page.get_by_label("What happened").fill("The crew sold the cat at [[Okro]].")
    referee.press("Write it down")
    expect(page.get_by_label("What happened")).to_have_value("")
    page.get_by_label("What happened").fill("The cat is a spy.")
    page.get_by_label("Keep it from the players").check()
    referee.press("Write it down")

    referee.press("Books")
    referee.press("News-sheet")
    news = Pdf(referee.download(tmp_path)).text
    assert "sold the cat at Okro" in news
    assert "a spy" not in news


def test_the_switch_shows_what_the_players_know(referee):
    page = referee.page
    referee.click((12, 17))
    referee.press("Players")
    expect(page.locator(".drawing")).to_contain_text("Yevna")
    assert "Jorune" not in page.locator("body").inner_text()
    referee.click((4, 5))
    expect(referee.panel).to_contain_text("Meridian")
    assert [each for each in SECRETS if each in page.content()] == []
    referee.press("Referee")
    expect(referee.field("Name")).to_have_value("Tessaly")


@pytest.mark.slow
@needs_server
def test_the_players_window_follows_along_and_is_sent_no_secret(referee):
    finished = []
    referee.page.context.on("requestfinished", lambda request: finished.append(request))
    television = referee.open_players_window()
    expect(television.locator("#panel")).to_contain_text("The ship is at Tessaly")

    referee.page.bring_to_front()
    referee.find("Oriel")
    referee.fill("Secret, yours alone", "She smuggles iodine.")
    referee.press("Show")
    expect(television.get_by_alt_text("A card of Oriel Vant")).to_be_visible()
    referee.click((12, 5))
    referee.press("Fly here")
    referee.press("Fly", "#panel")
    expect(television.get_by_alt_text("A card of Okro")).to_be_visible()

    calls = [each for each in finished if each.url.endswith("/television")]
    traffic = "".join(each.response().text() for each in calls)
    assert "Okro" in traffic
    token = referee.address.split("/")[3]
    assert [each for each in [*SECRETS, token] if each in traffic + television.url] == []
    referee.find("Jorune")
    referee.press("Charted where it is")
    expect(television.locator(".drawing")).to_contain_text("Jorune")


@pytest.mark.slow
@needs_server
def test_editing_goes_on_while_a_book_is_made_and_long_work_can_be_stopped(referee):
    page, held = referee.page, []
    referee.press("Books")
    expect(page.get_by_alt_text("Page 1 of referee/booklet.pdf")).to_be_visible()
    page.route("**/work", lambda route: held.append(route))
    referee.press("Download")
    referee.find("Okro")
    referee.fill("Name", "New Okro")
    assert named(referee.saved["system"], "New Okro")
    expect(page.get_by_role("progressbar")).to_be_visible()
    referee.press("Stop", "#work")
    expect(page.get_by_role("progressbar")).to_have_count(0)
    assert len(held) == 1
