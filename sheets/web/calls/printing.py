"""Calls that make files. A preview is a page of the very file that would be downloaded."""

from pathlib import PurePosixPath
from typing import NamedTuple

import msgspec

from sheets.actions.request import perform
from sheets.disk.archive import zipped
from sheets.documents.output import OutputFile
from sheets.render.pdf_pages import PdfPage, pdf_page
from sheets.support.cache import Cache
from sheets.support.errors import SheetsError
from sheets.support.files import data_address
from sheets.support.words import slug
from sheets.web.calls.call import Call, Visit
from sheets.web.html import render
from sheets.web.packing import own_files, packed
from sheets.web.products import Order
from sheets.web.reply import Download, Reply
from sheets.web.snapshot import Snapshot, stamp_of
from sheets.web.terms import worded

_PAGE_PIXELS = 2000
_MEDIA_TYPES = {".png": "image/png", ".svg": "image/svg+xml"}


class _Position(msgspec.Struct):
    file: str = ""
    page: int | None = None
    chapter: str = ""  # the title of the one to open at, if there is no page


class _Made(NamedTuple):
    files: list[OutputFile]
    notes: list[str]
    sample: OutputFile | None = None  # to be shown in place of a file that can't be


_latest: Cache[_Made] = Cache(1)  # turning a page, or downloading, makes nothing again


class Preview(Call, frozen=True):
    def answer(self, visit: Visit) -> Reply:
        made, position = _made_for(visit), visit.page.chosen(_Position)
        file = next((each for each in made.files if each.name == position.file), made.files[0])
        shown = made.sample or file
        suffix = PurePosixPath(shown.name).suffix
        sheet: PdfPage | None = None
        if suffix == ".pdf":
            sheet = pdf_page(shown.content, position.page or position.chapter, _PAGE_PIXELS)
            picture = data_address(sheet.png, _MEDIA_TYPES[".png"])
        else:
            picture = data_address(shown.content, _MEDIA_TYPES[suffix])
        variables = {"made": made, "file": file, "sheet": sheet, "picture": picture}
        return Reply(text=render("preview", page=visit.page, **variables))


class Fetch(Call, frozen=True):
    file: str = ""  # without one, the whole campaign
    campaign: str = ""  # to fetch whole, if not the one that is open

    def answer(self, visit: Visit) -> Reply:
        if not self.file:
            campaign = self.campaign or visit.page.campaign
            return Reply(download=packed(visit.session.campaigns, campaign))
        stem = slug(visit.current().sector.header.name)
        for file in _made_for(visit).files:
            if file.name == self.file:
                name = file.name.replace("/", "-").replace("handout", "pilots-guide")
                return Reply(download=Download(f"{stem}-{name}", file.content))
        raise SheetsError("The campaign has changed, and no longer makes that file.")


def _made_for(visit: Visit) -> _Made:
    snapshot, order = visit.current(), visit.page.chosen(Order)
    key = stamp_of(snapshot.home, _dates(snapshot), order)
    return _latest.get(key, lambda: _made(snapshot, order))


def _dates(snapshot: Snapshot) -> list[object]:
    """A chapter or a picture can change while the sector file doesn't."""
    return [snapshot.version, *(p.stat().st_mtime for p in own_files(snapshot).values())]


def _made(snapshot: Snapshot, order: Order) -> _Made:
    response = perform(order.request(snapshot))
    files, sample = list(response.files), None
    notes = list(map(worded, response.notices))
    for what in order.left_out(snapshot):
        notes.append(f"The {what} is outside the campaign's folder, so it is left out.")
    if order.product == "tabletop":
        notes += [f"{program}: {settings}." for program, settings in response.result.items()]
    if order.product == "blog":
        sample = next(each for each in files if each.name.endswith(".png"))
        purpose = "a web page, a post in Markdown and in HTML, and their pictures"
        files = [OutputFile("blog.zip", zipped(files), purpose)]
    elif order.edition in ("fold", "bound"):
        files.sort(key=lambda file: "-" not in file.name)  # the edition that was asked for
    return _Made(files, notes, sample)
