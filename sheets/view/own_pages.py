"""The referee's own chapters and pictures. Only those that an audience may see are ever read."""

from collections.abc import Iterator

from msgspec.structs import replace

from sheets.model.mentions import lost, names_in, unknown, with_names
from sheets.model.records import Sector
from sheets.store.attachments import Attachment, Attachments
from sheets.support.pictures import Picture
from sheets.support.words import one_line
from sheets.view.blocks import Block, Illustration, Naming
from sheets.view.redact import Redaction
from sheets.view.types import ChapterView, SectorView

# The longest side that each sort keeps, in pixels: enough for 300 to the inch where it prints.
_COVER_SIDE, _ILLUSTRATION_SIDE, _PORTRAIT_SIDE = 3600, 2400, 1200


def add_own_pages(view: SectorView, as_typed: Sector, redaction: Redaction | None) -> None:
    """Players have a redaction, and the referee has none."""
    sector = redaction.known if redaction else as_typed
    reader = _Reader(as_typed)
    naming = _naming(view, as_typed, redaction)
    for index, chapter in enumerate(as_typed.chapters):
        if view.for_referee or chapter.known != "hidden":
            title = one_line(with_names(chapter.title, naming.names, naming.missing))
            key = f"chapter-{len(view.chapters) + 1}"
            blocks = reader.chapter(index, title, naming)
            view.chapters.append(
                ChapterView(
                    key=key, title=title, held_back=chapter.known == "hidden", blocks=blocks
                )
            )
    pictures = reader.pictures(sector)

    view.cover = pictures.get(Attachment(sector.header.cover))
    for person, person_view in zip(sector.people, view.people, strict=True):
        person_view.picture = pictures.get(Attachment(person.picture))
    orbits = {system.id: system.orbits for system in sector.systems}
    for system_view in view.systems:
        for body, orbit in zip(system_view.bodies, orbits[system_view.id], strict=True):
            body.picture = pictures.get(Attachment(orbit.picture))


def with_files_checked(sector: Sector) -> Sector:
    """Read all that a build would. In the copy, each chapter holds the text of its file."""
    reader = _Reader(sector)
    for index in range(len(sector.chapters)):
        reader.chapter(index, "", Naming({}, lost, {}))
    reader.pictures(sector)
    pairs = zip(sector.chapters, reader.texts, strict=True)
    return replace(sector, chapters=[replace(chapter, text=text) for chapter, text in pairs])


class _Reader:
    def __init__(self, as_typed: Sector) -> None:
        self._chapters = as_typed.chapters
        self._files = Attachments(as_typed)
        self._illustrations: list[tuple[Attachment, Illustration]] = []
        self.texts: list[str] = []

    def chapter(self, index: int, title: str, naming: Naming) -> list[Block]:
        from sheets.view.markdown import Document  # slow to import, and most sectors have none

        chapter = self._chapters[index]
        whole = Attachment(chapter.file, index)
        with self._files.minding(whole):
            self.texts.append(self._files.text(whole) if chapter.file else chapter.text)
            document = Document(self.texts[-1], title, naming)
            for path, line, illustration in document.sources:
                attachment = Attachment(path, index, line)
                if illustration:
                    self._illustrations.append((attachment, illustration))
                else:
                    advice = (
                        "is on the web, so it prints as a link. Save it in the campaign's folder."
                    )
                    self._files.warn(attachment, advice)
            return document.blocks
        return []

    def pictures(self, sector: Sector) -> dict[Attachment, Picture]:
        """Those of this sector, and of the chapters so far. Any fault in either is raised here."""
        wanted = [(Attachment(name), side) for name, side in _own_pictures(sector) if name]
        wanted += [(attachment, _ILLUSTRATION_SIDE) for attachment, _ in self._illustrations]
        pictures = self._files.pictures(wanted)
        self._files.report()
        for attachment, illustration in self._illustrations:
            illustration.picture = pictures[attachment]
        return pictures


def _own_pictures(sector: Sector) -> Iterator[tuple[str, int]]:
    yield sector.header.cover, _COVER_SIDE
    for system in sector.systems:
        yield from ((orbit.picture, _PORTRAIT_SIDE) for orbit in system.orbits)
    yield from ((person.picture, _PORTRAIT_SIDE) for person in sector.people)


def _naming(view: SectorView, as_typed: Sector, redaction: Redaction | None) -> Naming:
    keys = {each.id: each.key for each in view.everything}
    if redaction is None:
        return Naming(names_in(as_typed), lost, keys)
    anchors = {referees: keys[copy.id] for referees, copy in redaction.copies.items()}
    return Naming(redaction.names, unknown, anchors)
