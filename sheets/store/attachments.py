"""The files that a sector names: pictures and chapters, from inside its folder and nowhere else."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from itertools import chain, islice
from operator import itemgetter
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from sheets.model.fields import Record
from sheets.model.keys import Address, keys_marked, table_keys
from sheets.model.marks import Flag
from sheets.model.records import Sector
from sheets.model.tree import children
from sheets.store.findings import Finding, Findings, TooManyMistakesError
from sheets.store.read import mistakes_error, warn_of
from sheets.store.serialise import plain_data
from sheets.store.validate import validated
from sheets.support import limits
from sheets.support.errors import SheetsError, UnusableFileError, closest
from sheets.support.files import SAVE_AS_UTF_8, parse_toml, read_text, real_path
from sheets.support.pictures import Picture, Size, pixels_in, read_picture
from sheets.support.terms import advice
from sheets.support.toml_slips import FORWARD_SLASHES
from sheets.support.words import listed, one_line, shortened

# Any other file, and above all the sector's own, might be printed for the players by a slip.
_CHAPTER_SUFFIXES = (".md", ".markdown", ".txt")
_ENCODINGS = ["ascii", "utf_8", "utf_16", "cp1252"]
_MOST_BYTES_OF_A_CHARACTER = 4
_SUGGESTIONS = 10  # each compares a name with all the others in its folder
_FILES_COMPARED = 2000
_NAME_SHOWN = 80
_TOO_LONG = f"is over the limit of {limits.TEXT_LENGTH:,} characters. Make it two chapters."


class Attachment(NamedTuple):
    """A file, as a key names it or as a line of a chapter does; or other words on such a line."""

    name: str
    chapter: int | None = None  # the index of the one that it is, or is in
    line: int = 0  # of that chapter


class Attachments:
    """Faults are gathered, so that `report` can give them all at once."""

    def __init__(self, sector: Sector) -> None:
        self._sector = sector
        self._folder = real_path(Path(sector.source.folder))
        self.found: dict[Path, Path] = {}  # by their paths from the folder
        self._mistakes: dict[Attachment, str] = {}
        self._warnings: dict[Attachment, str] = {}

    def text(self, attachment: Attachment) -> str:
        from charset_normalizer import from_bytes  # few sectors have a chapter in a file

        decoded = from_bytes(_chapter_bytes(self.path(attachment)), cp_isolation=_ENCODINGS).best()
        text = str(decoded)
        if decoded is None or "\0" in text:
            raise UnusableFileError(f"is not plain text. {SAVE_AS_UTF_8}")
        if decoded.encoding == "cp1252":
            self.warn(attachment, f"is read as Windows-1252, so check its accents. {SAVE_AS_UTF_8}")
        if len(text) > limits.TEXT_LENGTH:
            raise UnusableFileError(_TOO_LONG)
        return text

    def pictures(self, wanted: Collection[tuple[Attachment, Size]]) -> dict[Attachment, Picture]:
        """Each is wanted up to some size. None is decoded until all are within the limits."""
        paths = self._measured(dict.fromkeys(attachment for attachment, _ in wanted))
        by_size = sorted(wanted, key=itemgetter(1))  # so that a file's largest use wins
        sizes = {paths[each]: size for each, size in by_size if each in paths}
        decoded: dict[Path, Picture] = {}
        for attachment, path in paths.items():
            with self.collecting_errors(attachment):
                decoded[path] = decoded.get(path) or read_picture(path, sizes[path])
        return {each: decoded[path] for each, path in paths.items() if path in decoded}

    @property
    def has_mistakes(self) -> bool:
        return bool(self._mistakes)

    def warn(self, attachment: Attachment, predicate: str) -> None:
        self._warnings[attachment] = predicate

    def report(self, every_warning: bool) -> None:
        if not (self._mistakes or self._warnings):
            return
        data = plain_data(self._sector)
        findings = Findings(data, clean=data)
        for attachment, predicate in self._warnings.items():
            findings.warn(*self._finding(findings, attachment, predicate))
        with suppress(TooManyMistakesError):
            for attachment, predicate in self._mistakes.items():
                findings.mistake(*self._finding(findings, attachment, predicate))
        source, text = self._sector.source.path or "The sector", _text_of(self._sector)
        warn_of(findings, source, text, every_warning)
        if findings.mistakes:
            raise mistakes_error(findings, source, text)

    def path(self, attachment: Attachment) -> Path:
        """A chapter's pictures are sought beside its file first, where an editor would look."""
        if not self._sector.source.folder:
            raise UnusableFileError(
                "has no folder to be found in. Put it beside the saved sector file, and build "
                "from that file."
            )
        if any(character < " " for character in attachment.name):
            raise UnusableFileError(f"has a backslash that TOML took for a code. {FORWARD_SLASHES}")
        name = PureWindowsPath(attachment.name)  # which takes either sort of slash
        folders = [self._folder]
        if attachment.line and attachment.chapter is not None:
            beside = PureWindowsPath(self._sector.chapters[attachment.chapter].file).parent
            folders.insert(0, self._folder / beside.as_posix())
        places = [] if name.anchor else [each / name.as_posix() for each in folders]
        inside = [path for path in map(real_path, places) if path.is_relative_to(self._folder)]
        if not inside:
            raise UnusableFileError(
                "is outside the campaign's folder. Copy it there, and give its path from there."
            )
        for path in inside:
            if path.is_file():
                self.found[path.relative_to(self._folder)] = path
                return path
        raise UnusableFileError(f"is not in the campaign's folder.{self._advice(inside[0])}")

    def _measured(self, attachments: Collection[Attachment]) -> dict[Attachment, Path]:
        paths: dict[Attachment, Path] = {}
        counted: set[Path] = set()
        all_bytes = all_pixels = 0
        for attachment in attachments:
            with self.collecting_errors(attachment):
                path = self.path(attachment)
                if path not in counted:
                    all_bytes += _picture_bytes(path)
                    all_pixels += pixels_in(path)
                    counted.add(path)
                paths[attachment] = path
            if all_bytes > limits.ALL_PICTURE_BYTES or all_pixels > limits.ALL_PICTURE_PIXELS:
                self._mistakes[attachment] = (
                    f"takes the pictures past their limit of {limits.ALL_PICTURE_BYTES // 2**20} "
                    f"MB or {limits.ALL_PICTURE_PIXELS // 10**6:,} million pixels in all. Use "
                    "smaller copies."
                )
                return {}
        return paths

    def _advice(self, missing: Path) -> str:
        """The file of the closest name: beside it, in the campaign's folder, or one folder down."""
        guess = ""
        if len(self._mistakes) < _SUGGESTIONS and not missing.is_dir():
            near = chain(missing.parent.glob("*"), self._folder.glob("*"), self._folder.glob("*/*"))
            files = [each for each in islice(near, _FILES_COMPARED) if each.is_file()]
            paths = {each.name: each.relative_to(self._folder) for each in reversed(files)}
            if name := closest(missing.name, paths):
                guess = f" Did you mean `{one_line(paths[name].as_posix())}`?"
        return guess or advice(" Put it there, or mend its path.", " Choose it again.")

    @contextmanager
    def collecting_errors(self, attachment: Attachment) -> Iterator[None]:
        try:
            yield
        except UnusableFileError as error:
            self._mistakes[attachment] = str(error)
        except OSError as error:
            self._mistakes[attachment] = f"can't be read: {error.strerror or error}."

    def _finding(self, findings: Findings, file: Attachment, predicate: str) -> Finding:
        if file.chapter is None:
            address = self._addresses[file.name]
            return Finding(address, f"{findings.quoted(address)} {predicate}", predicate)
        own_file = self._sector.chapters[file.chapter].file
        address = ("chapter", file.chapter, "file" if own_file else "text")
        if not file.line:
            return Finding(address, f"{findings.quoted(address)} {predicate}", predicate)
        name = shortened(one_line(file.name), _NAME_SHOWN)
        where = f"line {file.line} of {one_line(own_file) or 'its text'}"
        return Finding(address, f"`{name}`, on {where}, {predicate}")

    @cached_property
    def _addresses(self) -> dict[str, Address]:
        """Of the first key that names each file."""
        return dict(reversed(list(_named_files(self._sector))))


def _named_files(record: Record, at: Address = ()) -> Iterator[tuple[str, Address]]:
    for key in keys_marked(type(record), Flag.FILE):
        if name := getattr(record, key.attribute):
            yield name, (*at, key.name)
    for key in table_keys(type(record)):
        for index, child in enumerate(children(record, key)):
            yield from _named_files(child, (*at, key.name, index) if key.item else (*at, key.name))


def _picture_bytes(path: Path) -> int:
    size = path.stat().st_size
    if size > limits.PICTURE_BYTES:
        raise UnusableFileError(
            f"is over the limit of {limits.PICTURE_BYTES // 2**20} MB. Save a smaller copy."
        )
    return size


def _chapter_bytes(path: Path) -> bytes:
    if path.suffix.lower() not in _CHAPTER_SUFFIXES:
        raise UnusableFileError(
            f"must be plain text, in a file that ends in {listed(_CHAPTER_SUFFIXES, 'or')}."
        )
    if path.stat().st_size > _MOST_BYTES_OF_A_CHARACTER * limits.TEXT_LENGTH:
        raise UnusableFileError(_TOO_LONG)
    return path.read_bytes()


def _text_of(sector: Sector) -> str:
    """Of its file, for line numbers. They would mislead if either has changed since it was read."""
    path = Path(sector.source.folder, Path(sector.source.path).name)
    with suppress(SheetsError):
        text = read_text(path)
        if validated(parse_toml(text, path))[0] == sector:
            return text
    return ""
