"""A referee at the app, with a mouse."""

from contextlib import contextmanager
from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.browser.browsers import next_download
from tests.browser.storage import store_folder, stored_files
from tests.campaigns import data_in

_CENTRE_OF_CELL = """([column, row]) => {
    const drawing = document.querySelector(".drawing");
    const { first, columns, pitch, origin, size } = JSON.parse(drawing.dataset.geometry);
    const { left, top, width } = drawing.getBoundingClientRect();
    const [x, y] = columns[column - first[0]];
    const down = origin[1] + y + (row - first[1]) * pitch;
    return [left + ((origin[0] + x) * width) / size[0], top + (down * width) / size[0]];
}"""

_CALL = """async (message) => {
    const { src } = document.querySelector("script[src$='site/main.js']");
    return (await import(new URL("transport.js", src))).send(message);
}"""
_WATCH_CALLS = """() => {
    const post = Worker.prototype.postMessage;
    window.calls = [];
    Worker.prototype.postMessage = function (data) {
        if (data.action === "call") calls.push(JSON.parse(data.values[0]).call.do);
        post.call(this, data);
    };
}"""


class Referee:
    """Each step waits until what it set off has been saved and drawn."""

    def __init__(self, page, address, file):
        self.page = page
        self.address = address
        self.path = file
        self.panel = page.locator("#panel")

    @property
    def file(self):
        """The campaign as it has been saved."""
        return self.path

    @contextmanager
    def elsewhere(self):
        """Gives the file, for another program to change."""
        yield self.file

    def in_another_tab(self):
        return type(self)(self.page.context.new_page(), self.address, self.path)

    def watch_calls(self):
        """Gives a function, which lists the kinds of call that have been made since now."""
        requests = []
        self.page.on("request", lambda request: requests.append(request))
        return lambda: [each.post_data_json["call"]["do"] for each in requests]

    @property
    def saved(self):
        return data_in(self.file)

    def go(self, **parts):
        self.page.goto(f"{self.address}#{urlencode({'campaign': self.path.parent.name} | parts)}")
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
        self.page.bring_to_front()  # in Firefox, only that tab's fields get the focus
        return self.panel.locator(f'[data-label="{label}"]')

    def fill(self, label, text):
        self.field(label).fill(text)
        self.field(label).blur()
        self.wait()

    def choose(self, label, option):
        self.page.get_by_role("combobox", name=label).select_option(label=option)
        self.wait()

    def find(self, words):
        self.page.bring_to_front()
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

    def open_players_window(self):
        with self.page.context.expect_page() as opened:
            self.press("Open the players’ window")
        return opened.value

    def download(self, folder, button="Download"):
        expect(self.page.locator("#preview .progress")).to_have_count(0)
        return next_download(self.page, lambda: self.press(button), folder)


class Visitor(Referee):
    """The same, at the static site. The file on the disk is a copy of what the browser stores."""

    @property
    def file(self):
        for name, content in stored_files(self.page, self.path.parent.name).items():
            (self.path.parent / name).parent.mkdir(parents=True, exist_ok=True)
            (self.path.parent / name).write_bytes(content)
        return self.path

    @contextmanager
    def elsewhere(self):
        yield self.file
        store_folder(self.page, self.path.parent)

    def store(self, file):
        self.page.goto(self.address + "licences.txt")
        store_folder(self.page, file.parent)

    def call(self, do, at=(), **fields):
        """As the page would make it."""
        campaign = {"campaign": self.path.parent.name} if self.path else {}
        address = "#" + urlencode(campaign | dict(at), doseq=True)
        return self.page.evaluate(_CALL, {"call": {"do": do, **fields}, "address": address})

    def watch_calls(self):
        self.page.evaluate(_WATCH_CALLS)
        return lambda: self.page.evaluate("calls")
