"""By keyboard and by touch, in light and dark, and with a stranger's text."""

import os

import pytest
from playwright.sync_api import expect

from sheets.model.keys import keys_of
from sheets.model.tree import records_in
from sheets.store.read import read_file, sector_in
from sheets.store.serialise import sector_text
from tests.app import ROOT
from tests.browser.browsers import needs_chromium
from tests.campaigns import named

pytestmark = pytest.mark.slow

AXE = ROOT / "node_modules/axe-core/axe.min.js"
PHONE = {"viewport": {"width": 375, "height": 740}, "has_touch": True, "is_mobile": True}
TABLET = {"viewport": {"width": 820, "height": 1180}, "has_touch": True}
SCREENS = [
    {"campaign": ""},
    {"campaign": "", "tab": "new"},
    *({"open": each} for each in ("", "s01", "s01/orbit/2", "t1", "j1", "f1", "/chapter/2")),
    *({"open": each} for each in ("/trip/s03", "/cell/0909", "/grow", "/key", "/house")),
    {"tab": "setting"},
    {"tab": "setting", "list": "person", "open": "n1"},
    {"tab": "log"},
    {"tab": "books", "product": "tonight", "of": "s01"},
    {"audience": "players", "open": "s01"},
    {"audience": "players", "tab": "setting"},
]


def serious_faults(page):
    if not AXE.exists():
        give_up = pytest.fail if os.environ.get("SHEETS_REQUIRE_BROWSER") else pytest.skip
        give_up("Run `npm install` to check with axe-core.")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    # A drawing has a name of its own, and the books' tests hold its colours.
    results = page.evaluate("axe.run({exclude: ['svg']}, {resultTypes: ['violations']})")
    return [
        (fault["id"], node["html"][:120])
        for fault in results["violations"]
        for node in fault["nodes"]
        if fault["impact"] in ("serious", "critical")
    ]


@pytest.mark.parametrize(
    "device",
    [{"color_scheme": "light"}, {"color_scheme": "dark"}, PHONE],
    ids=["light", "dark", "phone"],
)
def test_axe_finds_nothing_serious_and_nothing_is_too_wide(sit_down, server, game, device):
    referee = sit_down(server.address, game, **device)
    page, faults = referee.page, []
    for screen in SCREENS:
        referee.go(**screen)
        expect(page.locator(".progress")).to_have_count(0)
        faults += [(screen, *fault) for fault in serious_faults(page)]
        overflow = "(each) => each.scrollWidth > each.clientWidth"
        assert not any(each.evaluate(overflow) for each in page.locator("html, #panes").all())
    referee.go(open="s01")
    referee.fill("Name", "")
    page.get_by_role("combobox", name="Find").fill("vant")
    expect(page.get_by_role("listbox")).to_be_visible()
    faults += serious_faults(page)
    page.keyboard.press("Escape")
    referee.go()
    television = referee.open_players_window()
    expect(television.get_by_alt_text("A card of Tessaly")).to_be_visible()
    assert faults + serious_faults(television) == []


def test_by_keyboard_alone(referee):
    page, keys = referee.page, referee.page.keyboard

    def tab_to(locator):
        for _ in range(80):
            if locator.evaluate("(element) => element === document.activeElement"):
                return
            keys.press("Tab")
        pytest.fail(f"Tab never reaches {locator}")

    def press(*names):
        for name in names:
            keys.press(name)
        referee.wait()

    keys.type("/wick\n")
    expect(referee.field("Name")).to_have_value("Wick")
    tab_to(referee.field("Secret, yours alone"))
    press("Control+A", "Delete")
    keys.type("Ask @orie")
    expect(page.get_by_role("listbox")).to_contain_text("Oriel")
    press("Enter")
    expect(referee.field("Secret, yours alone")).to_have_value("Ask [[Oriel Vant]]")
    press("Tab")
    assert named(referee.saved["system"], "Wick")["secret"] == "Ask [[n1]]"

    tab_to(page.get_by_role("radio", name="Select"))
    press("ArrowRight", "ArrowRight")
    tab_to(page.get_by_role("application"))
    press("ArrowUp", "ArrowUp", "ArrowLeft", "Enter")
    assert referee.saved["system"][-1]["at"] == [3, 3]


@needs_chromium
@pytest.mark.parametrize("device", [PHONE, TABLET], ids=["phone", "tablet"])
def test_by_touch(sit_down, server, game, device):
    referee = sit_down(server.address, game, **device)
    page = referee.page
    referee.go()
    touches = page.context.new_cdp_session(page)

    def swipe(*fingers):
        for kind, step in (("touchStart", 0), ("touchMove", 1), ("touchEnd", None)):
            points = (
                [] if step is None else [dict(zip("xy", f[step], strict=True)) for f in fingers]
            )
            touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        referee.wait()

    def width():
        return page.locator(".drawing").bounding_box()["width"]

    before = width()
    swipe(((150, 250), (110, 250)), ((200, 250), (240, 250)))
    expect(page.locator(".drawing")).to_be_visible()
    assert width() > 2 * before
    page.get_by_role("button", name="All", exact=True).tap()

    swipe((referee.point((12, 5)), referee.point((16, 8))))
    assert named(referee.saved["system"], "Okro")["at"] == [12, 5]  # a finger pans, at first
    page.touchscreen.tap(*referee.point((12, 5)))
    expect(referee.field("Name")).to_have_value("Okro")
    swipe((referee.point((12, 5)), referee.point((16, 8))))
    assert named(referee.saved["system"], "Okro")["at"] == [16, 8]


def test_the_light_can_be_chosen_and_is_remembered(referee):
    paper = referee.page.locator(".drawing [id$=-paper] path")
    expect(paper).to_have_attribute("fill", "#ffffff")
    referee.press("Switch between light and dark")
    referee.page.reload()
    expect(paper).to_have_attribute("fill", "#0a0d17")
    expect(referee.page.locator("body")).to_have_css("background-color", "rgb(10, 13, 23)")


def test_a_strangers_text_stays_text_on_every_screen(sit_down, server, game):
    markup = "'\"></textarea></svg><i id=in>{{7*7}}"
    sector = sector_in(read_file(game))
    for record in records_in(sector):
        for key in keys_of(type(record)).values():
            is_free = key.name in ("name", "title", "text", "notes", "secret", "role", "byline")
            if is_free and getattr(record, key.attribute):
                setattr(record, key.attribute, markup + getattr(record, key.attribute))
    game.write_text(sector_text(sector).replace('"n2"', '"n\'><i id=in>"'), encoding="utf-8")

    referee = sit_down(server.address, game)
    for screen in [*SCREENS, {"open": "n'><i id=in>"}, {"open": f"/trip/{markup}"}]:
        referee.go(**screen)
        expect(referee.page.locator(".progress")).to_have_count(0)
        assert referee.page.locator("i").count() == 0, screen
    expect(referee.page.locator("h1")).to_have_text(f"{markup}The Tessaly Reach")
