"""Measure the app in Chromium, from an edit to the painted map, and print a Markdown table.

    python -m benchmarks.app [--edits N]

Needs the `test` extra, Chromium and Linux.
"""

import argparse
import re
import shutil
import statistics
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

import sheets
from tests.app import serving

SIZES = {55: (36, 40), 440: (102, 113)}
WARM_UP, TRIALS = 2, 9
# Types into a field and leaves it. Gives the milliseconds until the result has been painted.
EDIT = """async ([key, text, isOnMap]) => {
    const field = document.querySelector(`#panel [data-key="${key}"]`);
    const watched = document.getElementById(isOnMap ? "chart" : "saved");
    field.focus();
    field.value = text;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    const start = performance.now();
    await new Promise((done) => {
        const observer = new MutationObserver(() => {
            const isDone = isOnMap ? watched.ariaBusy === "false" : watched.textContent === "Saved";
            if (isDone) done(observer.disconnect());
        });
        observer.observe(watched, { childList: true, attributes: true });
        field.blur();
    });
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return performance.now() - start;
}"""


@contextmanager
def opened(browser: Browser, systems: int) -> Iterator[tuple[Page, int, list[str]]]:
    """Gives a page with one system open, the server's process id, and some empty cells near it."""
    sector = sheets.generate("benchmark", systems=systems, size=SIZES[systems])
    system = sector.systems[systems // 2]
    taken = {each.at for each in sector.systems}
    near = (cell for distance in (1, 2) for cell in sector.grid.ring(system.at, distance))
    empty = [sector.grid.label(cell) for cell in near if cell not in taken]
    with tempfile.TemporaryDirectory() as folder:
        sheets.save(sector, Path(folder, "output", "game"))
        with serving(folder) as server:
            page = browser.new_page(viewport={"width": 1440, "height": 860}, color_scheme="dark")
            page.goto(f"{server.address}#campaign=game&open={system.id}")
            page.wait_for_selector(".drawing")
            page.get_by_text("On the map", exact=True).click()
            yield page, server.pid, empty
            page.close()


def seconds(page: Page, key: str, texts: list[str], is_on_map: bool) -> str:
    """Every text is new, so that no map has been drawn before."""
    times = [page.evaluate(EDIT, [key, text, is_on_map]) for text in texts[: WARM_UP + TRIALS]]
    return f"{statistics.median(times[WARM_UP:]) / 1000:.2f}"


def memory(page: Page, server: int) -> str:
    browser = page.context.new_cdp_session(page)
    browser.send("HeapProfiler.collectGarbage")
    heap = browser.send("Runtime.getHeapUsage")["usedSize"] / 1e6
    nodes = browser.send("Memory.getDOMCounters")["nodes"]
    kilobytes = re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{server}/status").read_text())[0]
    return f"{int(kilobytes) * 1024 / 1e6:.0f} | {heap:.1f} | {nodes:,}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the app in Chromium.")
    parser.add_argument("--edits", type=int, default=1000, help="for memory (default 1000)")
    edits = parser.parse_args().edits
    words = [f"Trial {number}" for number in range(WARM_UP + TRIALS)]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        print("| Systems | Move a star | Rename it | Write a note |\n|--:|--:|--:|--:|")
        for systems in SIZES:
            with opened(browser, systems) as (page, _, empty):
                move, rename = seconds(page, "at", empty, True), seconds(page, "name", words, True)
                note = seconds(page, "notes", words, False)
            print(f"| {systems} | {move} | {rename} | {note} |", flush=True)

        print("\n| Edits | Server MB | Page's heap MB | Page's nodes |\n|--:|--:|--:|--:|")
        with opened(browser, min(SIZES)) as (page, server, _):
            for number in range(1, edits + 1):
                key = "name" if number % 2 else "notes"
                page.evaluate(EDIT, [key, f"Edit {number}", key == "name"])
                if number in (edits // 10, edits // 2, edits):
                    print(f"| {number:,} | {memory(page, server)} |", flush=True)


if __name__ == "__main__":
    main()
