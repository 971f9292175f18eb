"""What a page is sent. `Reply` in `transport.js` has the same fields."""

import msgspec


class Download(msgspec.Struct):
    name: str
    content: bytes


class Conflict(msgspec.Struct):
    """What a field holds now, which is not what it held when the typing began."""

    text: str
    stamp: str


class Reply(msgspec.Struct, kw_only=True, omit_defaults=True):
    regions: dict[str, str] = {}  # HTML, by the id of the element that it fills
    title: str = ""
    version: str = ""  # of the sector file
    map_version: str = ""  # the map needs drawing only if this has changed
    go: str = ""  # the address that the regions are for, if the window is to move there
    restamped: dict[str, str] = {}  # for each stamp that the page's own change has outdated
    shifted: bool = False  # an id that is only a position may now be another record's
    notes: list[str] = []
    error: str = ""
    conflict: Conflict | None = None
    unreadable: bool = False  # the error is the file's, and not the call's
    may_pass: bool = False  # the error is the disk's or the lock's, so another try may work
    text: str = ""
    download: Download | None = None
