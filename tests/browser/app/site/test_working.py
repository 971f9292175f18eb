"""Long work and the players' window, with no server behind them."""

from playwright.sync_api import expect

from sheets import generate
from tests.browser.browsers import next_download
from tests.campaigns import saved
from tests.hosting import needs_site

pytestmark = needs_site

SECRETS = ["Jorune", "Bede", "Surveyors", "Sleeper", "A quiet word", "smuggles"]
LISTEN = """
    window.heard = [];
    window.BroadcastChannel = class extends BroadcastChannel {
        constructor(name) {
            super(name);
            this.addEventListener("message", ({ data }) => heard.push(JSON.stringify(data)));
        }
    };
"""


def test_editing_goes_on_while_a_book_is_made_and_long_work_can_be_stopped(
    sit_down, server, tmp_path
):
    file = saved(tmp_path / "large", generate("large", systems=300, size=(80, 90)))
    referee = sit_down(server.address, file)
    page, workers = referee.page, []
    page.on("worker", lambda worker: workers.append(worker))
    referee.go(tab="books")
    expect(page.locator("#preview progress[value]")).to_be_visible()
    next_download(page, lambda: referee.press("Download campaign"), tmp_path)
    expect(page.locator("#preview progress")).to_be_visible()

    with workers[1].expect_event("close"):
        referee.go(open="s01")
    referee.fill("Name", "Meanwhile")
    assert referee.saved["system"][0]["name"] == "Meanwhile"
    referee.go(tab="books", product="cards", of="s01", reader="referee")
    expect(page.get_by_alt_text("Page 1 of cards.pdf")).to_be_visible()


def test_the_players_window_follows_any_tab_of_the_referees_and_is_sent_no_secret(referee):
    referee.page.context.add_init_script(LISTEN)
    television = referee.open_players_window()
    expect(television.locator("#panel")).to_contain_text("The ship is at Tessaly")
    other = referee.in_another_tab()
    other.go(open="n1")
    other.fill("Secret, yours alone", "She smuggles iodine.")
    other.press("Show")
    expect(television.get_by_alt_text("A card of Oriel Vant")).to_be_visible()

    referee.page.close()
    other.go(open="s02")
    other.press("Fly here")
    other.press("Fly", "#panel")
    expect(television.get_by_alt_text("A card of Okro")).to_be_visible()
    traffic = "".join(television.evaluate("heard"))
    assert "Okro" in traffic
    assert [each for each in SECRETS if each in traffic] == []
    assert television.workers == []
    other.page.close()
    expect(television.get_by_text("Waiting for the referee")).to_be_visible()
