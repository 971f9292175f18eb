"""The blog's page, opened as a file."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.blogs import SCRIPT, write_blog
from tests.browser.browsers import FIREFOX, needs_chromium

# Firefox can't be driven as a phone, so it has a narrow window and a mouse.
TOUCH = {} if FIREFOX else {"has_touch": True, "is_mobile": True}
PHONE = {"viewport": {"width": 375, "height": 667}, **TOUCH}
LOW_WINDOW = {"viewport": {"width": 1366, "height": 480}}


@pytest.fixture
def index(blog):
    return blog / "index.html"


def star(page, name):
    return page.locator("#map [id$=-names] a", has_text=f"{name},").first


def mouth(page, coordinate):
    return page.locator("#map [id$=-mouths] a", has_text=coordinate)


def tap(target):
    target.click() if FIREFOX else target.tap()


def find(page, words):
    page.keyboard.press("/")
    page.keyboard.type(words)
    page.keyboard.press("Enter")


def expect_sheet(page, *names):
    expect(page.locator(".sheet:visible h2")).to_have_text(list(names))


def expect_on_show(link):
    expect(link).to_have_attribute("aria-current", "true")
    expect(link).to_be_in_viewport(ratio=0.99)


def map_box(page):
    return page.locator(".canvas svg").bounding_box()


def middle_of(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_click_opens_a_sheet_and_another_closes_it(visit, index):
    page = visit(index)
    expect_sheet(page)
    star(page, "Tessaly").click()
    expect_sheet(page, "Tessaly")
    expect(page.locator(".sheet:visible > svg")).to_be_visible()
    expect_on_show(star(page, "Tessaly"))
    page.get_by_role("link", name="Close this sheet").click()
    expect_sheet(page)
    page.evaluate("history.back()")
    expect_sheet(page, "Tessaly")


def test_a_double_click_opens_its_star_and_leaves_the_map_where_it_is(visit, index):
    page = visit(index, **LOW_WINDOW)
    whole = map_box(page)
    page.mouse.dblclick(*middle_of(star(page, "Tessaly")), delay=100)
    assert map_box(page) == whole
    assert page.evaluate("location.hash") == "#system-0405"
    expect_on_show(star(page, "Tessaly"))


def test_a_click_inside_a_phenomenon_opens_it(visit, index):
    page = visit(index)
    area = page.locator("#map [id$=-areas] a", has_text="The Shoals").bounding_box()
    page.mouse.click(area["x"] + area["width"] * 0.3, area["y"] + area["height"] * 0.35)
    expect_sheet(page, "The Shoals")


def test_search_finds_each_kind_of_thing_and_marks_a_part(visit, index):
    page = visit(index, **LOW_WINDOW)
    for typed, sheet, marked in [
        ("meridian", "Tessaly", "Water world"),
        ("TESS", "Tessaly", ""),
        ("lantern", "Tessaly", "The customs house."),
        ("pilots hall", "Tessaly", "A beached tanker"),
        ("oriel", "Tessaly", "Smells of cloves"),
        ("taper", "Itō’s Error", "Its ice glows"),
        ("iodine run", "Named routes", "It bends north"),
        ("lodz", "Łódź", ""),
        ("itos e", "Itō’s Error", ""),
        ("<scr", SCRIPT, ""),
        ("4,5", "Tessaly", ""),
        ("nebula", "The Shoals", ""),
        ("2119", "The Needle", ""),
    ]:
        find(page, typed)
        expect_sheet(page, sheet)
        shown = page.locator(".sheet :target" if marked else ".sheet:target > .kind")
        expect(shown).to_contain_text(marked)
        expect(shown).to_be_in_viewport()
        expect(page).to_have_title(f"{sheet} · The Pilots' Strike: players’ chart")
    expect_on_show(mouth(page, "2119"))


def test_neither_a_search_nor_an_old_link_finds_what_is_hidden(visit, index):
    page = visit(index)
    page.get_by_role("combobox").fill("jorune")
    expect(page.get_by_role("option")).to_have_text(["Nothing has those words."])
    page.evaluate("location.hash = 'system-1217'")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("isn’t on this chart")
    star(page, "Tessaly").click()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_long_kind_keeps_its_words_whole(visit, index):
    page = visit(index)
    find(page, "lantern")
    lines = """term => {
        const range = new Range();
        range.selectNodeContents(term);
        return range.getClientRects().length;
    }"""
    expect(page.locator(":target dt")).to_have_text("Communications post")
    assert page.locator(":target dt").evaluate(lines) == 2


def test_the_keyboard_alone_reaches_a_sheet_and_comes_back(visit, index):
    page = visit(index, **LOW_WINDOW)
    page.keyboard.type("+++++")
    for _ in range(40):
        page.keyboard.press("Tab")
        if star(page, "Łódź").evaluate("link => link === document.activeElement"):
            break
    expect(star(page, "Łódź")).to_be_in_viewport()
    before = map_box(page)
    page.keyboard.press("ArrowUp")
    assert map_box(page)["y"] > before["y"]
    page.keyboard.press("Enter")
    expect_sheet(page, "Łódź")
    expect(page.locator(".sheet:visible")).to_be_focused()
    page.keyboard.press("Escape")
    expect_sheet(page)
    expect(star(page, "Łódź")).to_be_focused()


def test_the_map_zooms_and_a_drag_moves_it_without_choosing(visit, index):
    page = visit(index)
    whole = map_box(page)
    page.get_by_role("button", name="Zoom in").click()
    page.keyboard.press("+")
    assert map_box(page)["width"] == pytest.approx(whole["width"] * 2.25, rel=0.01)

    page.locator(".viewport").focus()
    for _ in range(5):
        page.keyboard.press("ArrowUp")
    before, (x, y) = map_box(page), middle_of(star(page, "Itō’s Error"))
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x - 40, y + 70, steps=4)
    page.mouse.up()
    after = map_box(page)
    assert (after["x"] - before["x"], after["y"] - before["y"]) == pytest.approx((-40, 70), abs=1)
    expect_sheet(page)

    page.keyboard.press("0")
    assert map_box(page) == pytest.approx(whole, abs=1)


def test_on_a_phone_the_map_and_the_search_box_stay_beside_a_sheet(visit, index):
    page = visit(index, **PHONE)
    tap(mouth(page, "2119"))
    expect_sheet(page, "The Needle")
    expect_on_show(mouth(page, "2119"))

    tap(page.get_by_role("combobox"))
    page.keyboard.type("tessaly")
    tap(page.get_by_role("option").first)
    expect_sheet(page, "Tessaly")
    expect_on_show(star(page, "Tessaly"))
    for each in page.locator("html, .sheet:visible").all():
        assert each.evaluate("each => each.scrollWidth <= each.clientWidth")

    page.evaluate("location.hash = 'system-2117'")
    page.reload()
    expect_on_show(star(page, "Łódź"))


@needs_chromium
def test_one_finger_scrolls_past_the_whole_map_and_two_zoom_it(visit, index):
    page = visit(index, **PHONE)
    screen = page.context.new_cdp_session(page)

    def touch(*moments):
        for number, fingers in enumerate([*moments, []]):
            kind = "touchEnd" if not fingers else "touchMove" if number else "touchStart"
            points = [{"x": x, "y": y} for x, y in fingers]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    before = map_box(page)
    touch(*([(187 - reach, 400), (187 + reach, 400)] for reach in (40, 60, 80)))
    assert map_box(page)["width"] == pytest.approx(before["width"] * 2, rel=0.02)
    page.keyboard.press("0")
    touch(*([(187, y)] for y in (400, 360, 320)))
    page.wait_for_function("scrollY > 0")
    expect_sheet(page)


def test_links_lead_to_the_log_the_party_and_a_power(visit, index):
    page = visit(index)
    page.get_by_role("link", name="The log").click()
    expect(page.get_by_text("have joined the strike")).to_be_in_viewport()
    page.keyboard.press("Escape")
    page.locator(".today").get_by_role("link").click()
    expect_sheet(page, "Tessaly")
    page.locator(".sheet:target .standing").get_by_role("link").click()
    expect_sheet(page, "Powers and history")
    expect(page.locator(".entry:target svg")).to_be_in_viewport()


@needs_chromium
def test_with_scripts_off_it_is_still_a_map_with_links(visit, index):
    page = visit(index, java_script_enabled=False)
    expect(page.get_by_role("combobox")).to_be_hidden()
    star(page, SCRIPT).click()
    expect_sheet(page, SCRIPT)


def test_a_night_fits_a_phone_and_its_map_leads_to_what_is_new(visit, blog, tmp_path):
    page = visit(write_blog(blog.parent, tmp_path, "--since", "0") / "index.html", **PHONE)
    assert page.locator("html").evaluate("each => each.scrollWidth <= each.clientWidth")
    tap(page.locator(".trip [id$=-names] a", has_text=SCRIPT).first)
    expect(page.get_by_role("heading", name=SCRIPT, exact=True)).to_be_in_viewport()


@pytest.mark.slow
def test_a_copy_of_the_first_releases_page_works_with_todays_scripts(visit, blog, tmp_path):
    templates = Path(__file__).parent / "first_release"
    page = visit(write_blog(blog.parent, tmp_path, "--templates", templates) / "index.html")
    star(page, "Łódź").click()
    expect_on_show(star(page, "Łódź"))
    find(page, "meridian")
    expect_sheet(page, "Tessaly")
