"""The files that a referee may add to a campaign: pictures, chapters and a font."""

from pathlib import Path, PureWindowsPath

from sheets.disk.attachments import FOLDERS, PICTURES, add_attachment
from sheets.support import limits
from sheets.support.errors import SheetsError, UnusableFileError
from sheets.support.pictures import read_picture
from sheets.support.words import file_stem, one_line
from sheets.web.campaigns import is_inside

_TRIAL_SIZE = 64, 64
_WHAT_WE_TAKE = "Choose a JPEG or PNG picture, a chapter in plain text, or a TrueType font."
_CURES = {
    **dict.fromkeys(
        (".heic", ".heif", ".avif", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".svg", ".psd"),
        "Open the picture, export it as a JPEG or a PNG, and choose that.",
    ),
    **dict.fromkeys(
        (".pdf", ".doc", ".docx", ".odt", ".rtf", ".pages"),
        "Copy its words into a chapter's text or, for a picture, take a screenshot of it.",
    ),
}


def keep_upload(campaign: Path, name: str, content: bytes) -> str:
    """Gives its path from the campaign's folder. Only the gist of its name is kept."""
    given, title = PureWindowsPath(name), f"“{one_line(name)}”"
    suffix = given.suffix.lower()
    if suffix not in FOLDERS:
        raise SheetsError(f"{title} can't be used as it is. {_CURES.get(suffix, _WHAT_WE_TAKE)}")
    if len(content) > limits.PICTURE_BYTES:
        megabytes = limits.PICTURE_BYTES // 2**20
        raise SheetsError(f"{title} is over the limit of {megabytes} MB. Save a smaller copy.")
    if FOLDERS[suffix] == PICTURES:
        try:
            read_picture(content, _TRIAL_SIZE)
        except UnusableFileError as error:
            raise SheetsError(f"{title} {error}") from error
    folder = campaign / FOLDERS[suffix]
    if not is_inside(campaign, folder):
        raise SheetsError(f"{folder} is a link to somewhere outside the campaign's folder.")
    path = add_attachment(folder / f"{file_stem(given.stem)}{suffix}", content)
    return path.relative_to(campaign).as_posix()
