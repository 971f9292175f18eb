"""The first visit, visits with no connection, and upgrades."""

import gzip
import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.hosting import SITE, hosting, needs_site
from tests.pdfs import Pdf

pytestmark = needs_site

OFFLINE = "This page now works offline."
UPGRADED = "A new version is ready."


@pytest.fixture
def host():
    with hosting() as host:
        yield host


def release_of(page):
    """Of all that the page has loaded."""
    loaded = page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    [release] = set(re.findall(r"/(app-\w+)/", " ".join(loaded)))
    return release


def newer_site(folder):
    """Another release, whose host has none of this one's scripts."""
    shutil.copytree(SITE, folder)
    [old] = folder.glob("app-*")
    old.rename(folder / "app-newer")
    for name in ("index.html", "players.html", "service-worker.js"):
        text = (folder / name).read_text(encoding="utf-8").replace(old.name, "app-newer")
        (folder / name).write_text(text.replace('"id": "', '"id": "newer', 1), encoding="utf-8")
    return folder


def test_the_first_screen_comes_before_python_and_a_click_on_it_is_not_lost(sit_down, host):
    host.open.clear()
    page = sit_down(host.address).page
    page.goto(host.address)
    expect(page.get_by_text("Campaigns are kept in this browser")).to_be_visible()
    page.get_by_role("link", name="Roll a new sector").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.get_by_text("The first visit takes the longest.")).to_be_visible()
    page.evaluate("""() => {
        const task = document.getElementById("loading-task");
        window.said = [];
        new MutationObserver(() => said.push(task.textContent)).observe(task, { childList: true });
    }""")
    host.open.set()
    expect(page.get_by_role("button", name="Roll six")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_have_count(0)

    [(done, total), *rest] = re.findall(r"([\d.]+) of ([\d.]+) MB", " ".join(page.evaluate("said")))
    assert float(done) < float(rest[-1][0]) <= float(total)
    parts = {path for path in host.asked if re.fullmatch(r"parts/(?!magick|pdfium).*bin", path)}
    assert total == f"{sum((SITE / path).stat().st_size for path in parts) / 1e6:.1f}"


def test_the_first_map_takes_under_20_mb_even_from_a_host_that_compresses_nothing(sit_down):
    with hosting(caching="max-age=600") as host:
        page = sit_down(host.address, service_workers="block").page
        page.goto(f"{host.address}#tab=new&seed=first")
        expect(page.locator(".small-map").first).to_be_visible()
        assert 10e6 < host.bytes_sent() < 20e6
        assert [path for path in host.asked if "pdfium" in path or "magick" in path] == []


def test_after_one_look_at_the_first_screen_everything_works_offline(
    sit_down, host, game, tmp_path
):
    referee = sit_down(host.address, game)
    referee.page.goto(host.address)
    expect(referee.page.get_by_text(OFFLINE)).to_be_visible()
    host.withholds = lambda path: True
    referee.page.close()

    referee = referee.in_another_tab()
    referee.go(open="s01")
    referee.fill("Name", "Off the Grid")
    referee.go()
    expect(referee.open_players_window().locator("#panel")).to_contain_text("Off the Grid")
    referee.press("Print…")
    booklet = Pdf(referee.download(tmp_path))
    assert "Off the Grid" in booklet.text
    assert booklet.reader.pages[0].images


def test_a_part_that_could_not_be_fetched_is_tried_again(sit_down, host, game):
    referee = sit_down(host.address, game, service_workers="block")
    alert = referee.page.get_by_role("alert")
    host.withholds = lambda path: path.startswith("parts/stdlib")
    referee.go(tab="books", product="map")
    expect(alert).to_contain_text("can’t be loaded", use_inner_text=True)
    host.withholds = lambda path: path.startswith("parts/pdfium")
    expect(referee.page.locator("#preview")).to_contain_text("can’t be fetched")
    expect(alert).to_have_text("", use_inner_text=True)
    host.withholds = lambda path: False
    expect(referee.page.get_by_alt_text("Page 1 of map.pdf")).to_be_visible()


def test_an_upgrade_comes_whole_or_not_at_all_and_never_under_an_open_page(
    sit_down, host, game, tmp_path
):
    referee = sit_down(host.address, game)
    page = referee.page
    page.goto(host.address)
    expect(page.get_by_text(OFFLINE)).to_be_visible()
    old = release_of(page)

    host.folder = newer_site(tmp_path / "newer")
    host.withholds = lambda path: path.endswith("morph.js")
    state = page.evaluate("""async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        await new Promise((done) => installing.addEventListener("statechange", done));
        return installing.state;
    }""")
    assert state == "redundant"

    host.withholds = lambda path: False
    page.evaluate("navigator.serviceWorker.ready.then((each) => void each.update())")
    expect(page.locator("#notes")).to_contain_text(UPGRADED)
    other = referee.in_another_tab()
    other.go(tab="books", product="map")
    expect(other.page.get_by_alt_text("Page 1 of map.pdf")).to_be_visible()
    assert release_of(other.page) == old

    for each in (page, other.page):
        each.close()
    referee = referee.in_another_tab()
    referee.page.goto(host.address.partition("/some")[0] + "/licences.txt")  # outside the site
    referee.page.evaluate("""async () => {
        while ((await caches.keys()).length > 1) await new Promise((done) => setTimeout(done, 50));
    }""")
    referee.go()
    expect(referee.page.locator("h1")).to_have_text("The Tessaly Reach")
    assert release_of(referee.page) == "app-newer"


def test_the_offline_copy_has_every_file():
    script = (SITE / "service-worker.js").read_text(encoding="utf-8")
    release = json.JSONDecoder().raw_decode(script, script.index("{"))[0]
    files = {path.relative_to(SITE).as_posix() for path in SITE.rglob("*") if path.is_file()}
    assert files - {*release["files"], *release["pages"]} == {"service-worker.js", "licences.txt"}


def test_a_cache_that_has_been_cleared_does_not_strand_the_page_on_an_old_release(
    sit_down, host, tmp_path
):
    page = sit_down(host.address).page
    page.goto(host.address)
    expect(page.get_by_text(OFFLINE)).to_be_visible()
    page.evaluate("async () => { for (const key of await caches.keys()) await caches.delete(key) }")
    host.folder = newer_site(tmp_path / "newer")
    page.reload()
    expect(page.locator("#loading")).to_be_hidden()
    assert release_of(page) == "app-newer"


def test_a_browser_that_cannot_run_python_is_told_so(sit_down, host, tmp_path):
    host.folder = shutil.copytree(SITE, tmp_path / "site")
    next(host.folder.glob("parts/python-*")).write_bytes(gzip.compress(b"\0asm and no more"))
    page = sit_down(host.address, service_workers="block").page
    page.goto(host.address)
    expect(page.get_by_text("with WebAssembly turned on")).to_be_visible()
