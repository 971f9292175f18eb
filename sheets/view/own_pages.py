"""The referee's own chapters and pictures. Only those that an audience may see are ever read."""

import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from sheets.model.mentions import lost, names_in, unknown, with_names
from sheets.model.records import Sector
from sheets.model.typed_mentions import TypedMentions
from sheets.store.attachments import Attachment, Attachments
from sheets.support.pictures import Picture, Size
from sheets.support.words import one_line
from sheets.view.blocks import Block, Illustration, Naming
from sheets.view.redact import Redaction
from sheets.view.types import BodyView, ChapterView, SectorView

# The most pixels that each sort keeps: 300 to the inch where it prints, even if a cover crops it.
_COVER, _ILLUSTRATION, _PORTRAIT = (6000, 4000), (2400, 2400), (1200, 1200)
_ON_THE_WEB = "is on the web, so it prints as a link. Save it in the campaign's folder."
# Editors hide HTML's comments, and Obsidian its own too.
_COMMENT = re.compile("<!--|%%")
_COMMENT_PRINTS = "marks a comment, which the players will read. Move it to a hidden chapter."
_PAGE_SHAPE = 210 / 297  # A4's and A5's, which lies between those of the American papers
_HEAVY_CROP = 1 / 3


def add_own_pages(view: SectorView, as_typed: Sector, redaction: Redaction | None) -> None:
    """Players have a redaction, and the referee has none."""
    sector = redaction.known if redaction else as_typed
    reader = _Reader(as_typed)
    naming = _naming(view, as_typed, redaction)
    for index, chapter in enumerate(as_typed.chapters):
        if view.for_referee or chapter.known != "hidden":
            title = one_line(with_names(chapter.title, naming.names, naming.missing))
            key, held_back = f"chapter-{len(view.chapters) + 1}", chapter.known == "hidden"
            blocks = reader.chapter(index, title, naming)
            view.chapters.append(
                ChapterView(key=key, title=title, held_back=held_back, blocks=blocks)
            )
    pictures = reader.pictures(sector, warn_of_crop=view.for_referee)

    view.cover = pictures.get(Attachment(sector.header.cover))
    portraits = {person.id: person.picture for person in sector.people}
    for person in view.people:
        person.picture = pictures.get(Attachment(portraits[person.id]))
    orbits = {system.id: system.orbits for system in sector.systems}
    for system_view in view.systems:
        bodies = [each for each in system_view.parts if isinstance(each, BodyView)]
        for body, orbit in zip(bodies, orbits[system_view.id], strict=True):
            body.picture = pictures.get(Attachment(orbit.picture))


def check_own_pages(sector: Sector) -> None:
    """Read all that a build would."""
    _reader_of_all_chapters(sector).pictures(sector, warn_of_crop=True, every_warning=True)


def files_named(sector: Sector) -> dict[Path, Path]:
    """Those that exist, by their paths from the campaign's folder."""
    return _sought(sector).found


def lacks_files(sector: Sector) -> bool:
    return _sought(sector).has_mistakes


def _sought(sector: Sector) -> Attachments:
    reader = _reader_of_all_chapters(sector)
    for attachment, _ in reader.wanted(sector):
        with reader.files.collecting_errors(attachment):
            reader.files.path(attachment)
    return reader.files


def _reader_of_all_chapters(sector: Sector) -> "_Reader":
    reader = _Reader(sector)
    for index in range(len(sector.chapters)):
        reader.chapter(index, "", Naming({}, lost, {}))
    return reader


class _Reader:
    def __init__(self, as_typed: Sector) -> None:
        self._as_typed = as_typed
        self.files = Attachments(as_typed)
        self._illustrations: list[tuple[Attachment, Illustration]] = []

    def chapter(self, index: int, title: str, naming: Naming) -> list[Block]:
        from sheets.view.markdown import Document  # slow to import, and most sectors have none

        chapter = self._as_typed.chapters[index]
        whole = Attachment(chapter.file, index)
        with self.files.collecting_errors(whole):
            text = self.files.text(whole) if chapter.file else chapter.text
            text = re.sub("\r\n?", "\n", text)
            self._proofread(index, text)
            document = Document(self._mentions.with_ids(text), title, naming)
            for path, line, illustration in document.sources:
                attachment = Attachment(path, index, line)
                if illustration:
                    self._illustrations.append((attachment, illustration))
                else:
                    self.files.warn(attachment, _ON_THE_WEB)
            return document.blocks
        return []

    def _proofread(self, index: int, text: str) -> None:
        """Warns of what won't print as its writer expects."""
        is_known = self._as_typed.chapters[index].known != "hidden"
        for number, line in enumerate(text.split("\n"), 1):
            doubts = list(self._mentions.lost_in(line))
            if is_known and (comment := _COMMENT.search(line)):
                doubts.append((comment[0], _COMMENT_PRINTS))
            for typed, predicate in doubts:
                self.files.warn(Attachment(typed, index, number), predicate)

    @cached_property
    def _mentions(self) -> TypedMentions:
        return TypedMentions(self._as_typed)

    def wanted(self, sector: Sector) -> list[tuple[Attachment, Size]]:
        """The pictures of this sector, and of the chapters so far."""
        own = [(Attachment(name), size) for name, size in _own_pictures(sector) if name]
        return own + [(attachment, _ILLUSTRATION) for attachment, _ in self._illustrations]

    def pictures(
        self, sector: Sector, warn_of_crop: bool, every_warning: bool = False
    ) -> dict[Attachment, Picture]:
        """Any fault in them, or in a chapter, is raised here."""
        pictures = self.files.pictures(self.wanted(sector))
        cover = Attachment(sector.header.cover)
        if warn_of_crop and cover in pictures:
            self._warn_of_crop(cover, pictures[cover])
        self.files.report(every_warning)
        for attachment, illustration in self._illustrations:
            illustration.picture = pictures[attachment]
        return pictures

    def _warn_of_crop(self, cover: Attachment, picture: Picture) -> None:
        shape = picture.width / picture.height
        lost_share = 1 - min(shape / _PAGE_SHAPE, _PAGE_SHAPE / shape)
        if lost_share > _HEAVY_CROP:
            self.files.warn(
                cover,
                f"loses about {lost_share:.0%} of its {'width' if shape > 1 else 'height'} on the "
                "booklet's cover. Crop it yourself to 5 across by 7 down, to choose what stays.",
            )


def _own_pictures(sector: Sector) -> Iterator[tuple[str, Size]]:
    yield sector.header.cover, _COVER
    for system in sector.systems:
        yield from ((orbit.picture, _PORTRAIT) for orbit in system.orbits)
    yield from ((person.picture, _PORTRAIT) for person in sector.people)


def _naming(view: SectorView, as_typed: Sector, redaction: Redaction | None) -> Naming:
    keys = {each.id: each.key for each in view.everything}
    if redaction is None:
        return Naming(names_in(as_typed), lost, keys)
    anchors = {referees: keys[copy.id] for referees, copy in redaction.copies.items()}
    return Naming(redaction.names, unknown, anchors)
