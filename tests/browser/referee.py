"""A referee at the app, with a mouse."""

from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.campaigns import data_in

_CENTRE_OF_CELL = """([column, row]) => {
    const drawing = document.querySelector(".drawing");
    const { first, columns, pitch, origin, size } = JSON.parse(drawing.dataset.geometry);
    const { left, top, width } = drawing.getBoundingClientRect();
    const [x, y] = columns[column - first[0]];
    const down = origin[1] + y + (row - first[1]) * pitch;
    return [left + ((origin[0] + x) * width) / size[0], top + (down * width) / size[0]];
}"""


class Referee:
    """Each step waits until what it set off has been saved and drawn."""

    def __init__(self, page, address, file):
        self.page = page
        self.address = address
        self.file = file
        self.panel = page.locator("#panel")

    @property
    def saved(self):
        return data_in(self.file)

    def go(self, **parts):
        self.page.goto(f"{self.address}#{urlencode({'campaign': self.file.parent.name} | parts)}")
        self.wait()

    def wait(self):
        self.page.evaluate("new Promise((done) => setTimeout(done))")  # for a `hashchange`
        expect(self.page.locator("#saved")).not_to_have_text("Saving…")
        expect(self.page.locator("[aria-busy=true]")).to_have_count(0)

    def press(self, name, within="body"):
        place = self.page.locator(within)
        named = (place.get_by_role(role, name=name, exact=True) for role in ("button", "link"))
        next(named).or_(next(named)).filter(visible=True).first.click()
        self.wait()

    def follow(self, words, within="#panel"):
        self.page.locator(within).get_by_role("link", name=words).first.click()
        self.wait()

    def field(self, label):
        return self.panel.locator(f'[data-label="{label}"]')

    def fill(self, label, text):
        self.field(label).fill(text)
        self.field(label).blur()
        self.wait()

    def choose(self, label, option):
        self.page.get_by_role("combobox", name=label).select_option(label=option)
        self.wait()

    def find(self, words):
        self.page.get_by_role("combobox", name="Find").fill(words)
        self.page.get_by_role("listbox").get_by_role("option").first.click()
        self.wait()

    def tool(self, name):
        self.page.locator("#tools").get_by_text(name, exact=True).click()

    def point(self, cell):
        return self.page.evaluate(_CENTRE_OF_CELL, cell)

    def click(self, *cells):
        for cell in cells:
            self.page.mouse.click(*self.point(cell))
            self.wait()

    def drag(self, start, end):
        mouse = self.page.mouse
        mouse.move(*self.point(start))
        mouse.down()
        mouse.move(*self.point(end), steps=3)
        mouse.up()
        self.wait()

    def download(self, folder):
        expect(self.page.locator("#preview .progress")).to_have_count(0)
        with self.page.expect_download() as started:
            self.press("Download")
        path = folder / started.value.suggested_filename
        started.value.save_as(path)
        return path
