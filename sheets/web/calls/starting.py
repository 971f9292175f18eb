"""Calls that begin a campaign: by rolling one, or from the user's own files."""

import io
import os
import tempfile
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath

import msgspec

from sheets.actions.import_ import Import
from sheets.actions.new import New
from sheets.actions.request import perform
from sheets.actions.sector_file import Save
from sheets.actions.show import Show
from sheets.disk.archive import unpacked
from sheets.model.printing import PrintChoices
from sheets.model.records import Sector
from sheets.store.read import FILE_NAME, SectorFile
from sheets.support.errors import SheetsError
from sheets.support.files import plain_errors
from sheets.support.words import one_line
from sheets.view.entries.parts import Part
from sheets.view.entries.phrases import Fact
from sheets.view.own_pages import lacks_files
from sheets.web import drawings
from sheets.web.calls.call import Call, Visit, run
from sheets.web.html import render
from sheets.web.new_sector import NewChoices
from sheets.web.outcomes import Outcome
from sheets.web.page import Page
from sheets.web.reply import Reply
from sheets.web.snapshot import Snapshot
from sheets.web.terms import plain

# A stranger's export may name any file on this computer as its theme or its font.
_NO_PATHS = PrintChoices(theme="print", font="")
_LACKS_FILES = (
    "Some of its pictures or chapters didn't come with it. To have them, zip the campaign's whole "
    "folder, and bring that in."
)


class Candidate(Call, frozen=True):
    """A look at the sector that a seed gives. Nothing is saved."""

    seed: str

    def answer(self, visit: Visit) -> Reply:
        view = perform(Show(_rolled(visit, self.seed))).result.view
        picture = drawings.small_map(view, visit.dark)
        return Reply(text=render("candidate", view=view, picture=picture, seed=self.seed))


class Start(Call, frozen=True):
    seed: str

    def answer(self, visit: Visit) -> Reply:
        return _created(visit, _rolled(visit, self.seed))


class File(msgspec.Struct, frozen=True):
    name: str
    content: bytes


class Bring(Call, frozen=True):
    """A campaign's own file, or one to import and any that go beside it."""

    files: list[File]

    def answer(self, visit: Visit) -> Reply:
        main = [each for each in self.files if not each.name.lower().endswith(".xml")] or self.files
        if len(main) != 1:
            raise SheetsError("Bring one sector at a time. A Traveller sector's .xml may go too.")
        name, content = one_line(main[0].name), main[0].content
        if name.lower().endswith(".zip"):
            others = unpacked(name, io.BytesIO(content))
            return _copied(visit, SectorFile(FILE_NAME, others.pop(FILE_NAME)), others)
        if name.lower().endswith(".toml"):
            return _copied(visit, SectorFile(name, content), {})
        with tempfile.TemporaryDirectory() as folder:
            try:
                return self._imported(visit, Path(folder), main[0])
            except SheetsError as error:
                raise SheetsError(_without(Path(folder), str(error))) from error

    def _imported(self, visit: Visit, folder: Path, main: File) -> Reply:
        for file in self.files:
            path = _path_in(folder, file)
            with plain_errors("write", path):
                path.write_bytes(file.content)
        response = perform(Import(str(_path_in(folder, main)), printing=_NO_PATHS))
        new, summary = response.result
        lines = {"Imported": summary, "Look into": [each.text for each in response.notices]}
        parts = [_report_part(title, texts, folder) for title, texts in lines.items() if texts]
        reply = _created(visit, new.sector)
        reply.regions["report"] = render(
            "report", outcome=Outcome(parts=parts), page=Page.at(reply.go)
        )
        return reply


def _report_part(title: str, texts: Sequence[str], folder: Path) -> Part:
    return Part(title, [Fact("", [plain(_without(folder, text))]) for text in texts])


def _without(folder: Path, message: str) -> str:
    """The user knows a file by its name, and not by where we have put it."""
    return message.replace(f"{folder}{os.sep}", "")


def _path_in(folder: Path, file: File) -> Path:
    return folder / (PureWindowsPath(one_line(file.name)).name.strip(".") or "sector")


def _rolled(visit: Visit, seed: str) -> Sector:
    return perform(New(visit.page.chosen(NewChoices).roll(seed))).result.sector


def _copied(visit: Visit, file: SectorFile, others: dict[str, bytes]) -> Reply:
    campaigns, brought = visit.session.campaigns, Snapshot(file)
    if brought.problem:  # with its lines, since no form can be shown to mend it in
        raise SheetsError(brought.problem)
    name = campaigns.create(brought.sector.header.name, file.content, others)
    reply = _opened(name)
    if lacks_files(campaigns.current(name).sector):
        reply.notes = [_LACKS_FILES]
    return reply


def _created(visit: Visit, sector: Sector) -> Reply:
    (file,) = run(Save(sector)).files
    return _opened(visit.session.campaigns.create(sector.header.name, file.content, {}))


def _opened(name: str) -> Reply:
    return Reply(go=Page(campaign=name).link())
