"""Numbered objects as the bytes of a PDF file.

A book's structure has an object for every cell and link. Plainly written, as reportlab writes
them, they would outweigh its pages, so they are compressed together in object streams.
"""

import hashlib
import io
import struct
import zlib
from collections.abc import Callable

_HEADER = b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n"  # the comment says that the file is binary
_COMPRESSION = 2  # a quarter of the time of zlib's usual level, for an eighth more bytes
_OBJECTS_TO_A_STREAM = 500
# A row of the cross-reference stream: a kind, then an offset, or a stream and a place in it.
_ROW = struct.Struct(">BIH")
_FREE, _PLAIN, _PACKED = range(3)
_ESCAPES = str.maketrans({"\\": r"\\", "(": r"\(", ")": r"\)"})


def text_string(text: str) -> str:
    if text.isascii():
        return f"({text.translate(_ESCAPES)})"
    return f"<feff{text.encode('utf-16-be').hex()}>"


class PdfFile:
    """Objects are written as they come, so that a long book isn't held in memory."""

    def __init__(self, new_number: Callable[[], int]) -> None:
        self.new_number = new_number
        self._output = io.BytesIO()
        self._output.write(_HEADER)
        self._rows = bytearray(_ROW.pack(_FREE, 0, 0xFFFF))
        self._waiting: dict[int, str] = {}

    def add(self, body: str, number: int = 0) -> int:
        """An object that is no stream, with a character for each byte. Gives its number."""
        number = number or self.new_number()
        self._waiting[number] = body
        if len(self._waiting) == _OBJECTS_TO_A_STREAM:
            self._pack()
        return number

    def add_compressed(self, entries: str, content: bytes, number: int = 0) -> int:
        packed = zlib.compress(content, _COMPRESSION)
        return self.add_stream(f"{entries}/Filter/FlateDecode", packed, number)

    def add_stream(self, entries: str, content: bytes, number: int = 0) -> int:
        number = number or self.new_number()
        head = f"<<{entries}/Length {len(content)}>>\nstream\n".encode()
        self.add_whole_stream(head + content + b"\nendstream\n", number)
        return number

    def add_whole_stream(self, stream: bytes, number: int) -> None:
        self._locate(number, _PLAIN, self._output.tell())
        self._output.write(b"%d 0 obj\n%bendobj\n" % (number, stream))

    def finish(self, trailer: str) -> bytes:
        if self._waiting:
            self._pack()
        digest = hashlib.blake2b(self._output.getbuffer(), digest_size=16).hexdigest()
        number, start = self.new_number(), self._output.tell()
        self._locate(number, _PLAIN, start)
        entries = f"/Type/XRef/Size {number + 1}/W[1 4 2]{trailer}/ID[<{digest}><{digest}>]"
        self.add_compressed(entries, bytes(self._rows), number)
        self._output.write(b"startxref\n%d\n%%%%EOF\n" % start)
        return self._output.getvalue()

    def _pack(self) -> None:
        stream, offset, index = self.new_number(), 0, []
        for place, (number, body) in enumerate(self._waiting.items()):
            self._locate(number, _PACKED, stream, place)
            index.append(f"{number} {offset}")
            offset += len(body) + 1
        head = " ".join(index)
        content = "\n".join([head, *self._waiting.values()]).encode("latin-1")
        self.add_compressed(f"/Type/ObjStm/N {len(index)}/First {len(head) + 1}", content, stream)
        self._waiting = {}

    def _locate(self, number: int, kind: int, where: int, place: int = 0) -> None:
        if (missing := (number + 1) * _ROW.size - len(self._rows)) > 0:
            self._rows += bytes(missing)
        _ROW.pack_into(self._rows, number * _ROW.size, kind, where, place)
