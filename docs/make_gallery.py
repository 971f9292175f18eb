"""Make the sample in output/sample and the pictures in docs/gallery.

python docs/make_gallery.py

Needs the `test` extra, and Chromium.
"""

import io
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from docs.pictures import Book, side_by_side
from tests.app import serving
from tests.importers.whole_sector import whole_sector

ROOT = Path(__file__).parent.parent
SAMPLE = ROOT / "output" / "sample"
GALLERY = ROOT / "docs" / "gallery"
SAMPLE_OPTIONS = ("--seed", "amber-comet-45", "--name", "The Tessaly Reach", "--systems", "55")
PULP_OPTIONS = ("--seed", "ray-gun-7", "--rules", "pulp", "--systems", "55")
HEX_OPTIONS = ("--seed", "six-sides-2", "--grid", "hex", "--size", "32x40", "--systems", "440")


def sheets(*arguments: object) -> None:
    command = [sys.executable, "-m", "sheets", *map(str, arguments)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def save(name: str, *pages: Image.Image) -> None:
    side_by_side(*pages).save(GALLERY / f"{name}.webp", quality=85, method=6)


def booklet(folder: Path, *command: object) -> Book:
    sheets(*command)
    return Book(folder / "referee" / "booklet.pdf")


def played(folder: Path) -> tuple[Image.Image, ...]:
    """The news-sheet and the cards from a night's play of the sample."""
    folder.mkdir()
    shutil.copy(SAMPLE / "sector.toml", folder)
    job = tomllib.loads((folder / "sector.toml").read_text(encoding="utf-8"))["job"][0]
    sheets("mark", folder, job["id"], "offered")
    sheets("travel", folder, job["to"])
    sheets("advance", folder, 20)
    sheets("build", folder, "--since", 0)
    cards = folder / "cards.pdf"
    sheets("card", folder, job["to"], job["patron"], job["id"], "f1", "-o", cards)
    return Book(folder / "players" / "news.pdf").page(), Book(cards).page()


def app(folder: Path) -> Image.Image:
    """A campaign that has been played, with its first power's capital open."""
    sector = tomllib.loads((folder / "sector.toml").read_text(encoding="utf-8"))
    power, patron = sector["faction"][0], sector["job"][0]["patron"]
    with serving(folder, folder, "--port", 0) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        size = {"width": 1440, "height": 900}
        page = browser.new_page(viewport=size, color_scheme="dark", device_scale_factor=1.25)
        page.goto(f"{server.address}&open={power['capital']}")
        page.get_by_label("Notes, which players read").fill("The crew owe 4,000 in harbour dues.")
        page.get_by_label("Secret, yours alone").fill(f"[[{patron}]] has bought the debt.")
        page.get_by_label("Secret, yours alone").blur()
        page.get_by_text("Saved", exact=True).wait_for()
        page.wait_for_selector(".symbol.open")
        return Image.open(io.BytesIO(page.screenshot()))


def subsector(folder: Path) -> tuple[Image.Image, ...]:
    for text, name in zip(whole_sector(), ("far.tab", "far.xml"), strict=True):
        (folder / name).write_text(text, encoding="utf-8")
    sheets("import", folder / "far.tab", folder / "far", "--no-build")
    sheets("map", folder / "far", "-o", folder / "atlas.pdf")
    atlas = Book(folder / "atlas.pdf")
    return atlas.page(), atlas.page("Cinder Gap"), atlas.page("Cinder Gap", 1)


def main(scratch: Path) -> None:
    for folder in (SAMPLE, GALLERY):
        shutil.rmtree(folder, ignore_errors=True)
    GALLERY.mkdir()

    book = booklet(SAMPLE, "new", SAMPLE, *SAMPLE_OPTIONS)
    ports = book.ports()
    save("front", book.page(), book.page("Sector map"), ports[2][0])
    save("situation", book.page("The situation"), book.page("The situation", 1))
    save("screen", book.page("The screen"), book.page("The screen", 1))
    save("port", *ports[1])
    save("systems", book.page("Other systems", 1), book.page("Empty stars"))
    save("tables", book.page("Cast"), book.page("Trade"), book.page("Rumours"))
    leaflet = Book(SAMPLE / "players" / "leaflet.pdf")
    save("leaflet", leaflet.page(), leaflet.page(onward=1))
    guide = Book(SAMPLE / "players" / "handout.pdf")
    save("guide", guide.page(), guide.page("Who lives where"), guide.page("Surveyed systems", 1))

    save("play", *played(scratch / "play"))
    save("app", app(scratch / "play"))

    for theme in ("night", "mono"):
        book = booklet(scratch, "build", SAMPLE, "--out", scratch, "--theme", theme)
        save(theme, book.page("Sector map"), book.ports()[4][0])

    sheets("build", SAMPLE, "--out", scratch, "--fold")
    folded = Book(scratch / "referee" / "booklet-folded.pdf")
    save("folded", folded.page(scale=1.1), folded.page(onward=16, scale=1.1))

    book = booklet(scratch / "pulp", "new", scratch / "pulp", *PULP_OPTIONS)
    save("pulp", *book.ports()[0])
    book = booklet(scratch / "hex", "new", scratch / "hex", *HEX_OPTIONS)
    save("hex", book.page("Sector map"), book.page("Sector map", 6))
    save("subsector", *subsector(scratch))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
