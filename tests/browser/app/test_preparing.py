"""From the first screen to a printed book."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.browsers import needs_chromium
from tests.campaigns import NEWEST, named
from tests.importers.files import SPREADSHEET
from tests.pdfs import Pdf


def test_roll_a_sector_make_it_ones_own_and_print_it(sit_down, server, tmp_path):
    referee = sit_down(server.address)
    page = referee.page
    page.goto(server.address)
    referee.follow("Roll a new sector", "#page")
    referee.choose("Size", "Small: 24 systems")
    page.get_by_label("Name").fill("The Long Dark")
    page.get_by_label("Seed").fill("wren")
    referee.press("Roll six")
    expect(page.get_by_role("button", name="Play in")).to_have_count(6)
    assert len(set(page.locator(".situation").all_inner_texts())) == 6
    page.reload()
    page.get_by_role("button", name="Play in").nth(2).click()
    expect(page.get_by_role("heading", name="Day 0")).to_be_visible()
    referee.path = server.output / "long-dark/sector.toml"
    assert referee.saved["sector"]["seed"] == "wren-3"

    referee.wait()
    referee.click(referee.saved["party"]["at"])
    referee.fill("Name", "Last Orders")
    referee.fill("Notes, which players read", "The bar never shuts.")
    referee.press("+ Add a person")
    page.keyboard.type("Ada Quill\n")
    referee.fill("Secret, yours alone", "She waters the gin.")
    referee.press("Met")

    referee.press("Print…")
    booklet = Pdf(referee.download(tmp_path))
    referee.press("Pilot’s guide")
    referee.choose("Paper", "US Letter")
    handout = Pdf(referee.download(tmp_path))
    for words in ("Last Orders", "The bar never shuts.", "Ada Quill"):
        assert words in booklet.text
        assert words in handout.text
    assert "She waters the gin." in booklet.text
    assert "the gin" not in handout.text
    assert handout.document[0].get_size() == (612, 792)


@pytest.mark.slow
def test_a_dropped_spreadsheet_becomes_a_campaign_and_is_given_a_setting(sit_down, server):
    referee = sit_down(server.address, server.output / "far-shore/sector.toml")
    page = referee.page
    page.goto(server.address)
    files = page.evaluate_handle(
        """(text) => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([text], "Far Shore.csv"));
            return transfer;
        }""",
        SPREADSHEET,
    )
    page.get_by_text("Bring in a file").dispatch_event("drop", {"dataTransfer": files})
    expect(page.locator("#report")).to_contain_text("Read Far Shore.csv")
    expect(page.locator(".drawing")).to_contain_text("Señor Ash", ignore_case=True)
    referee.press("Setting")
    referee.press("Roll what is missing")
    assert referee.saved["faction"]
    referee.press("All campaigns")
    expect(page.get_by_role("heading", name="Far Shore")).to_be_visible()


@pytest.mark.slow
def test_shape_the_map(referee):
    referee.drag((21, 17), (20, 14))
    assert named(referee.saved["system"], "Yevna")["at"] == [20, 14]
    referee.drag((12, 11), (14, 10))
    assert named(referee.saved["phenomenon"], "The Hush")["at"] == [14, 10]

    referee.tool("+ System")
    referee.click((20, 3))
    new = referee.saved["system"][-1]
    assert new["at"] == [20, 3]
    expect(referee.field("Name")).to_have_value(new["name"])

    referee.tool("+ Route")
    referee.click((20, 3), (20, 14))
    referee.fill("Name", "The Long Way")
    assert named(referee.saved["route"][-1:], "The Long Way")["to"] == "s05"

    referee.tool("Territory")
    referee.choose("Power", "The Wheel Towns")
    referee.drag((18, 2), (22, 15))
    assert [each["faction"] for each in referee.saved["system"][-2:]] == ["f2", "f2"]

    referee.tool("Reveal or hide")
    referee.drag((10, 16), (14, 19))
    assert named(referee.saved["system"], "Jorune")["known"] == "charted"

    referee.tool("+ Label")
    referee.click((7, 12))
    referee.page.keyboard.type("Here be pirates")
    referee.field("Text").blur()
    expect(referee.page.locator(".drawing")).to_contain_text("Here be pirates")

    referee.tool("+ Phenomenon")
    referee.choose("Kind", "Ion cloud")
    referee.click((16, 18))
    assert referee.saved["phenomenon"][-1]["kind"] == "ion-cloud"
    referee.press("Delete this phenomenon")
    referee.click((20, 3))
    referee.press("Delete this system")
    assert [len(referee.saved[each]) for each in ("system", "phenomenon", "route")] == [5, 4, 3]

    referee.press("Grow…")
    referee.choose("On the", "Bottom")
    referee.press("Grow")
    assert referee.saved["sector"]["height"] == 28
    assert "# where the campaign began" in referee.file.read_text(encoding="utf-8")


@pytest.mark.slow
def test_a_mention_is_picked_by_name_and_follows_a_rename(referee):
    page = referee.page
    referee.find("okro")
    referee.fill("Secret, yours alone", "")
    referee.field("Secret, yours alone").click()
    page.keyboard.type("In debt to @bed")
    page.get_by_role("option", name="Bede Vant").last.click()
    page.keyboard.type(".")
    referee.field("Name").click()
    referee.wait()
    assert named(referee.saved["system"], "Okro")["secret"] == "In debt to [[n2]]."
    referee.panel.locator(".printed a", has_text="Bede Vant").click()
    expect(referee.field("Name")).to_have_value("Bede Vant")
    referee.fill("Name", "Old Bede")
    page.go_back()
    expect(referee.field("Secret, yours alone")).to_have_value("In debt to [[Old Bede]].")


def test_a_mistake_is_shown_at_its_field_until_it_is_mended(referee):
    referee.find("meridian")
    referee.panel.get_by_text("Figures").click()
    referee.fill("Tilt, in degrees", "400")
    expect(referee.field("Tilt, in degrees")).to_have_accessible_description(
        "This must be a number from 0 to 180. Discard"
    )
    expect(referee.page.locator("#saved")).to_have_text("Not saved")
    referee.fill("Tilt, in degrees", "40")
    expect(referee.page.locator("#saved")).to_have_text("Saved")
    assert named(referee.saved["system"][0]["orbit"], "Meridian")["tilt"] == 40


def test_reroll_lock_undo_and_redo(referee):
    referee.find("Yevna")
    before = referee.file.read_bytes()
    referee.panel.get_by_text("Roll…").click()
    referee.press("Reroll as settled")
    after = referee.file.read_bytes()
    assert named(referee.saved["system"], "Yevna")["arrival"]
    referee.press("Undo")
    assert referee.file.read_bytes() == before
    referee.page.keyboard.press("Control+Shift+Z")
    referee.wait()
    assert referee.file.read_bytes() == after
    referee.press("Lock")
    referee.panel.get_by_text("Roll…").click()
    expect(referee.panel.get_by_text("Reroll it")).to_have_count(0)


@pytest.mark.slow
def test_a_chapter_and_its_picture_reach_the_handout(referee, tmp_path):
    referee.press("Setting")
    referee.follow("Chapters", "#page")
    referee.press("+ Add a chapter")
    referee.fill("Title", "House Manners")
    referee.fill("Text", "No **singing** at [[Okro]].")
    referee.page.get_by_label("Add a picture…").set_input_files(NEWEST.parent / "pictures/dusk.jpg")
    expect(referee.field("Text")).to_have_value(re.compile("pictures/dusk.jpg"))
    referee.press("Yes")
    referee.press("See it in the booklet")
    expect(referee.page.get_by_alt_text(re.compile("Page [2-9].* of referee"))).to_be_visible()
    referee.press("Pilot’s guide")
    handout = Pdf(referee.download(tmp_path))
    [page] = [n for n, text in enumerate(handout.pages) if "No singing at Okro" in text]
    assert handout.reader.pages[page].images

    referee.choose("Go to a chapter", "House Manners")
    expect(referee.page.get_by_alt_text(f"Page {page + 1} of players/handout.pdf")).to_be_visible()


@pytest.mark.slow
@needs_chromium
def test_typing_never_draws_the_map_again(referee):
    referee.find("Tessaly")
    calls = referee.watch_calls()
    referee.field("Notes, which players read").press_sequentially("Windy. ")
    expect(referee.page.locator("#saved")).to_have_text("Saved")
    referee.page.keyboard.type("Wet.")
    referee.field("Name").click()
    referee.page.keyboard.type(" Prime")
    referee.wait()
    assert "Windy. Wet." in referee.saved["system"][0]["notes"]
    assert "draw" not in calls()
    referee.page.keyboard.press("Enter")
    expect(referee.page.locator(".drawing")).to_contain_text("Prime", ignore_case=True)
    assert calls().count("draw") == 1


@pytest.mark.slow
def test_all_shows_every_cell_and_back_finds_the_same_six(referee):
    page = referee.page
    box, drawing = (page.locator(each).bounding_box() for each in ("#viewport", ".drawing"))
    for start, length in (("x", "width"), ("y", "height")):
        before = drawing[start] - box[start]
        assert before == pytest.approx((box[length] - drawing[length]) / 2, abs=1)
        assert before > -1

    referee.go(campaign="", tab="new", size="small")
    referee.press("Roll six")
    first = page.locator(".card h3").first.inner_text()
    page.get_by_role("button", name="Play in").first.click()
    expect(page.locator("h1")).to_have_text(first)
    page.go_back()
    expect(page.locator(".card h3").first).to_have_text(first)


@pytest.mark.slow
def test_only_a_secret_text_has_the_bar_of_a_secret(referee):
    referee.go(open="/sector")
    for key, width in (("notes", "1px"), ("situation", "3px")):
        printed = referee.panel.locator(f"[data-key={key}] + .printed")
        expect(printed).to_have_css("border-left-width", width)
