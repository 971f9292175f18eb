"""The referee's own pictures: files to upload, and copies inside the page."""

import hashlib
from collections.abc import Collection

from markupsafe import Markup

from sheets.documents.blog.variables import OwnPicture
from sheets.documents.output import OutputFile
from sheets.support.files import data_address
from sheets.support.pictures import Picture, shrunk

_LARGEST = 1400, 1400  # twice the column of a blog, for sharp screens
_EMBEDDED_BYTES = 20_000_000  # the page leaves any more to the folder of images
_SUFFIXES = {"image/png": "png", "image/jpeg": "jpg"}


class OwnPictures:
    def __init__(self, folder: str) -> None:
        self.files: dict[Picture, OutputFile] = {}
        self._folder = folder
        self._room = _EMBEDDED_BYTES

    def add(self, picture: Picture, alt: str) -> OwnPicture:
        """It is named by its content, since the name of its file might give something away."""
        if picture not in self.files:
            data = shrunk(picture, _LARGEST).data
            stem = f"picture-{hashlib.sha256(data).hexdigest()[:12]}"
            name = f"{self._folder}/{stem}.{_SUFFIXES[picture.media_type]}"
            self.files[picture] = OutputFile(name, data)
        name, data, _ = self.files[picture]
        if len(data) > self._room:
            return OwnPicture(name, Markup(name), alt)
        self._room -= len(data)
        address = data_address(data, picture.media_type)
        return OwnPicture(name, Markup(address), alt)

    def add_any(self, picture: Picture | None, alt: str) -> OwnPicture | None:
        return self.add(picture, alt) if picture else None

    def keep_those_in(self, texts: Collection[str]) -> None:
        self.files = {
            picture: file
            for picture, file in self.files.items()
            if any(file.name in text for text in texts)
        }
