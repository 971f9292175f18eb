import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

import sheets
from sheets.cli.main import cli
from sheets.model.play import LogEntry
from tests.campaigns import NEWEST
from tests.sectors import rolled

PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
SCRIPT = "<script>alert(1)</script>"


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    sector = rolled("browser", rules="pulp", systems=12)
    richest = sorted(sector.systems, key=lambda each: -len(each.orbits))
    for system, name in zip(richest, ["Tessaly", SCRIPT, "Itō’s Error"], strict=False):
        system.name, system.known = name, "surveyed"
    richest[0].orbits[0].name = "Meridian"
    sector.header.day, sector.party.at = 6, richest[0].at
    sector.log = [LogEntry(day=6, text="Made port.", course=[richest[1].at, richest[0].at])]
    richest[0].revealed = 6
    folder = sheets.save(sector, tmp_path_factory.mktemp("game")).parent
    assert CliRunner().invoke(cli, ["blog", str(folder)]).exit_code == 0
    return folder / "blog/index.html"


def star(page, name):
    return page.locator("#map svg a", has_text=f"{name},").first


def expect_sheet(page, *names):
    expect(page.locator(".sheet:visible h2")).to_have_text(list(names))


def map_box(page):
    return page.locator(".canvas svg").bounding_box()


def test_a_click_opens_a_sheet_and_another_closes_it(visit, index):
    page = visit(index)
    expect_sheet(page)
    star(page, "Tessaly").click()
    expect_sheet(page, "Tessaly")
    expect(page.locator(".sheet:visible svg")).to_be_visible()
    expect(star(page, "Tessaly")).to_have_attribute("aria-current", "true")
    page.get_by_role("link", name="Close this sheet").click()
    expect_sheet(page)
    page.go_back()
    expect_sheet(page, "Tessaly")


@pytest.mark.parametrize(
    ("typed", "name"),
    [("TESS", "Tessaly"), ("meridian", "Tessaly"), ("itos e", "Itō’s Error"), ("<scr", SCRIPT)],
)
def test_search_finds_stars_and_worlds(visit, index, typed, name):
    page = visit(index)
    page.keyboard.press("/")
    page.keyboard.type(typed)
    page.keyboard.press("Enter")
    expect_sheet(page, name)
    assert page.title().startswith(name)


def test_search_says_when_it_finds_nothing(visit, index):
    page = visit(index)
    page.get_by_role("searchbox").fill("zzzz")
    expect(page.get_by_role("status")).to_have_text("Nothing on the charts has that name.")


def test_the_keyboard_alone_reaches_a_sheet_and_comes_back(visit, index):
    page = visit(index)
    for _ in range(40):
        page.keyboard.press("Tab")
        if star(page, "Tessaly").evaluate("link => link === document.activeElement"):
            break
    page.keyboard.press("Enter")
    expect_sheet(page, "Tessaly")
    expect(page.locator(".sheet:visible")).to_be_focused()
    page.keyboard.press("Escape")
    expect_sheet(page)
    expect(star(page, "Tessaly")).to_be_focused()


def test_the_map_zooms_and_a_drag_moves_it_without_choosing(visit, index):
    page = visit(index)
    whole = map_box(page)
    page.get_by_role("button", name="Zoom in").click()
    page.keyboard.press("+")
    before = map_box(page)
    assert before["width"] == pytest.approx(whole["width"] * 2.25, rel=0.01)

    page.mouse.move(400, 400)
    page.mouse.down()
    page.mouse.move(360, 330, steps=4)
    page.mouse.up()
    after = map_box(page)
    assert (after["x"] - before["x"], after["y"] - before["y"]) == pytest.approx((-40, -70), abs=1)
    expect_sheet(page)

    page.keyboard.press("0")
    assert map_box(page) == pytest.approx(whole, abs=1)


def test_on_a_phone_nothing_overflows_and_a_tap_opens_a_sheet(visit, index):
    page = visit(index, **PHONE)
    assert map_box(page)["width"] <= 375
    star(page, "Tessaly").tap()
    expect_sheet(page, "Tessaly")
    expect(page.locator(".sheet:visible h2")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    assert page.locator(".sheet:visible").evaluate("each => each.scrollWidth <= each.clientWidth")


def test_on_a_phone_an_address_with_a_sheet_brings_its_star_into_view(visit, index):
    page = visit(index, **PHONE)
    star(page, "Itō’s Error").evaluate("link => location.hash = link.href.baseVal")
    page.reload()
    marked = page.locator("[aria-current]").first.bounding_box()
    assert 0 < marked["y"] < page.locator(".viewport").bounding_box()["height"]


def test_the_page_leads_to_the_log_and_to_where_the_party_is(visit, index):
    page = visit(index)
    page.get_by_role("link", name="The log").click()
    expect(page.get_by_text("Made port.")).to_be_in_viewport()
    page.keyboard.press("Escape")
    page.locator(".today").get_by_role("link").click()
    expect_sheet(page, "Tessaly")


def test_a_night_fits_a_phone_and_its_map_leads_to_what_is_new(visit, index, tmp_path):
    command = ["blog", str(index.parent.parent), "--since", "0", "--out", str(tmp_path)]
    assert CliRunner().invoke(cli, command).exit_code == 0
    page = visit(tmp_path / "index.html", **PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    page.locator(".trip a").first.tap()
    expect(page.get_by_role("heading", name="Tessaly", exact=True)).to_be_in_viewport()


def test_two_fingers_zoom_the_map(visit, index):
    page = visit(index, **PHONE)
    before = map_box(page)
    y = before["y"] + before["height"] / 2
    screen = page.context.new_cdp_session(page)
    for kind, reach in (("touchStart", 40), ("touchMove", 60), ("touchMove", 80)):
        fingers = [{"x": 187 + side * reach, "y": y} for side in (-1, 1)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert map_box(page)["width"] == pytest.approx(before["width"] * 2, rel=0.02)


def test_with_scripts_off_it_is_still_a_map_with_links(visit, index):
    page = visit(index, java_script_enabled=False)
    expect(page.get_by_role("searchbox")).to_be_hidden()
    star(page, SCRIPT).click()
    expect_sheet(page, SCRIPT)


def test_a_search_or_a_link_leads_to_a_person_or_a_power(visit, tmp_path):
    assert CliRunner().invoke(cli, ["blog", str(NEWEST), "--out", str(tmp_path)]).exit_code == 0
    page = visit(tmp_path / "index.html")
    page.get_by_role("searchbox").fill("oriel")
    page.keyboard.press("Enter")
    expect_sheet(page, "Tessaly")
    expect(page.get_by_text("Smells of cloves")).to_be_in_viewport()
    page.locator(".entry:target").get_by_role("link", name="The Tessaly Compact").click()
    expect_sheet(page, "Powers and history")
    expect(page.locator(".entry:target svg")).to_be_in_viewport()
    page.keyboard.press("Escape")
    expect_sheet(page)
