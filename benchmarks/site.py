"""Measure the static site beside `sheets open`, in Chromium, and print Markdown tables.

    python -m benchmarks.site FOLDER

FOLDER is what `scripts/build_site.py` has made. Needs the `test` extra and Chromium.
"""

import argparse
import gzip
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.app import EDIT
from tests.app import serving
from tests.hosting import Host, hosting

TRIALS = 5
PATIENCE = 120_000  # milliseconds
CACHING = "max-age=600"  # as GitHub Pages has it
NEW = "#tab=new&seed=benchmark"


def wait_for(page: Page, selector: str, since: float) -> float:
    page.evaluate(
        """async (selector) => {
            while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
        }""",
        selector,
    )
    return time.perf_counter() - since


def visit(browser: Browser, address: str, start: float) -> dict[str, float]:
    """A first visit, and then a second. Gives the seconds that each step took."""
    with browser.new_context(viewport={"width": 1440, "height": 860}) as context:
        context.set_default_timeout(PATIENCE)
        page, seconds = context.new_page(), {}
        page.goto(address + NEW, wait_until="commit")
        seconds["From a cold start to the form for a new sector"] = wait_for(
            page, ".choices", start
        )
        seconds["From a cold start to its first map"] = wait_for(page, ".small-map", start)
        page.get_by_role("button", name="Play in").nth(5).wait_for()
        page.get_by_role("button", name="Play in").first.click()
        wait_for(page, ".drawing", start)
        campaign = page.url

        start = time.perf_counter()
        page.goto(f"{campaign}&tab=books")
        seconds["The first booklet, to its preview"] = wait_for(page, ".sheet img", start)
        start = time.perf_counter()
        page.goto(f"{campaign}&tab=books&paper=letter&page=2")
        seconds["Another booklet"] = wait_for(page, ".sheet img[alt^='Page 2']", start)

        page.goto("about:blank")
        start = time.perf_counter()
        page.goto(f"{campaign}&open=s01", wait_until="commit")
        seconds["A later visit, to the campaign’s map"] = wait_for(page, ".drawing", start)
        renames = [page.evaluate(EDIT, ["name", f"Trial {number}", True]) for number in range(9)]
        seconds["From renaming a star to the painted map"] = statistics.median(renames) / 1000
        return seconds


def visit_site(browser: Browser, folder: Path) -> dict[str, float]:
    with hosting(folder, CACHING) as host:
        return visit(browser, host.address, time.perf_counter())


def visit_server(browser: Browser) -> dict[str, float]:
    start = time.perf_counter()
    with tempfile.TemporaryDirectory() as folder, serving(folder) as server:
        return visit(browser, server.address, start)


def megabytes(host: Host) -> str:
    contents = [(host.folder / (path or "index.html")).read_bytes() for path in set(host.asked)]
    compressed = sum(min(len(each), len(gzip.compress(each))) for each in contents)
    return f"{compressed / 1e6:.1f} | {sum(map(len, contents)) / 1e6:.1f}"


def print_sizes(browser: Browser, folder: Path) -> None:
    print("| Fetched | MB, from a host that gzips | MB, from one that doesn't |")
    print("|---|--:|--:|")
    with hosting(folder, CACHING) as host, browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(host.address + NEW)
        page.wait_for_selector(".small-map", timeout=PATIENCE)
        print(f"| Before the first map | {megabytes(host)} |")
    with hosting(folder, CACHING) as host, browser.new_context() as context:
        page = context.new_page()
        page.goto(host.address)
        page.wait_for_selector("#works-offline", timeout=PATIENCE)
        print(f"| In all, to work offline | {megabytes(host)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the static site in Chromium.")
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="a site that has been built")
    folder = parser.parse_args().folder
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        print_sizes(browser, folder)
        trials = [(visit_site(browser, folder), visit_server(browser)) for _ in range(TRIALS)]
    print("\n| Seconds | The site | `sheets open` | Times as long |\n|---|--:|--:|--:|")
    for step in trials[0][0]:
        site, server = (statistics.median(each[side][step] for each in trials) for side in (0, 1))
        print(f"| {step} | {site:.2f} | {server:.2f} | {site / server:.1f} |")


if __name__ == "__main__":
    main()
