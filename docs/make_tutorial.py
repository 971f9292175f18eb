"""Play through docs/first-campaign.md in the app, and save its pictures.

python docs/make_tutorial.py

Needs the `test` extra, and Chromium.
"""

import io
import shutil
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, expect

from docs.pictures import Book, side_by_side
from tests.app import serving
from tests.browser.browsers import launched
from tests.browser.referee import Referee

PICTURES = Path(__file__).parent / "first-campaign"
SEED = "lantern-5"
WINDOW = {"width": 1280, "height": 800}
PATIENCE = 90_000  # milliseconds


def save(name: str, *pictures: Image.Image) -> None:
    side_by_side(*pictures).save(PICTURES / f"{name}.webp", quality=72, method=6)


def screenshot(name: str, page: Page) -> None:
    page.mouse.move(0, 0)  # so that nothing is lit up under the pointer
    save(name, Image.open(io.BytesIO(page.screenshot(animations="disabled"))))


def open_tab(referee: Referee, name: str) -> None:
    referee.press(name, ".tabs")


def show_the_day(referee: Referee) -> None:
    referee.follow("Day", "#tools")


def roll(referee: Referee) -> None:
    page = referee.page
    page.goto(referee.address)
    referee.follow("Roll a new sector", "#page")
    referee.choose("Size", "Small: 24 systems")
    page.get_by_label("Seed").fill(SEED)
    referee.press("Roll six")
    expect(page.get_by_role("button", name="Play in")).to_have_count(6)
    screenshot("roll", page)
    referee.press("Play in the Brynvaig Marches")
    page.wait_for_selector(".drawing")
    screenshot("map", page)


def read(referee: Referee) -> None:
    open_tab(referee, "Setting")
    referee.follow("The two keys", "#page")
    screenshot("thread", referee.page)


def change(referee: Referee) -> None:
    open_tab(referee, "Map")
    referee.find("Morgoss")
    referee.fill("Notes, which players read", "The crew owe 4,000 credits in harbour dues.")
    referee.fill("Secret, yours alone", "[[Abel Cisse]] has bought the debt.")
    screenshot("edit", referee.page)
    referee.follow("Ida Horvat")
    referee.press("Reroll")
    referee.press("Undo")
    referee.page.reload()  # which clears the messages


def print_books(referee: Referee, downloads: Path) -> None:
    open_tab(referee, "Books")
    referee.page.get_by_alt_text("booklet.pdf").wait_for()
    screenshot("books", referee.page)
    booklet = Book(referee.download(downloads))
    save("booklet", booklet.page("1612 Morgoss"), booklet.page("1612 Morgoss", 1))
    referee.press("Leaflet")
    leaflet = Book(referee.download(downloads))
    save("leaflet", leaflet.page(), leaflet.page(onward=1))


def offer_the_job(referee: Referee, downloads: Path) -> Image.Image:
    """Gives the job's card."""
    open_tab(referee, "Map")
    television = referee.open_players_window()
    referee.page.bring_to_front()
    referee.follow("An unexploded mine")
    referee.press("Offer it")
    screenshot("job", referee.page)
    referee.press("Show")
    television.get_by_alt_text("A card of An unexploded mine").wait_for()
    screenshot("television", television)
    television.close()
    referee.press("Card")
    return Book(referee.download(downloads)).page(scale=2)


def fly(referee: Referee) -> None:
    open_tab(referee, "Map")
    referee.find("Underwell")
    referee.press("Fly here")
    screenshot("trip", referee.page)
    referee.press("Fly", "#panel")
    screenshot("arrival", referee.page)
    referee.find("Meera Jarvis")
    referee.press("Met")
    show_the_day(referee)
    referee.press("Roll a rumour")
    referee.press("Put it in the players’ log")
    referee.press("Next day")
    referee.find("Morgoss")
    referee.press("Fly here")
    referee.press("Fly", "#panel")


def finish_the_night(referee: Referee) -> None:
    show_the_day(referee)
    referee.follow("An unexploded mine")
    referee.press("Done")
    show_the_day(referee)
    referee.press("1", ".clock")
    open_tab(referee, "Log")
    referee.page.get_by_label("What happened").fill("The crew brought the mine home in a mattress.")
    referee.press("Write it down")
    screenshot("log", referee.page)


def print_news(referee: Referee, downloads: Path) -> Image.Image:
    open_tab(referee, "Books")
    referee.press("News-sheet")
    return Book(referee.download(downloads)).page()


def prepare_the_second_night(referee: Referee) -> None:
    open_tab(referee, "Map")
    referee.press("New game night")
    referee.find("Bravado")
    referee.press("Page")
    referee.page.get_by_alt_text("tonight.pdf").wait_for()
    screenshot("tonight", referee.page)


def main(scratch: Path) -> None:
    shutil.rmtree(PICTURES, ignore_errors=True)
    PICTURES.mkdir()
    expect.set_options(timeout=PATIENCE)
    with serving(scratch) as server, launched() as browser:
        context = browser.new_context(viewport=WINDOW)
        context.set_default_timeout(PATIENCE)
        referee = Referee(context.new_page(), server.address, None)
        roll(referee)
        read(referee)
        change(referee)
        print_books(referee, scratch)
        card = offer_the_job(referee, scratch)
        fly(referee)
        finish_the_night(referee)
        save("news", print_news(referee, scratch), card)
        prepare_the_second_night(referee)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
