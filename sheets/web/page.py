"""Where a window is. Its address says it all, so Back, reload and links work."""

from typing import Any, Literal, TypeVar
from urllib.parse import parse_qs, urlencode

import msgspec
from msgspec.structs import asdict, replace

from sheets.model.keys import keys_of
from sheets.model.records import Audience
from sheets.support.errors import RequestError

S = TypeVar("S", bound=msgspec.Struct)


class Page(msgspec.Struct, frozen=True, kw_only=True):
    campaign: str = ""
    tab: Literal["map", "setting", "log", "books", "new"] = "map"
    audience: Audience = "referee"
    open: str = ""  # a record's id, or a panel such as `/grow`
    choices: dict[str, list[str]] = {}  # the rest of the address: what the tab's form holds

    @classmethod
    def at(cls, address: str) -> "Page":
        parts = parse_qs(address.removeprefix("#"))
        own = {name: parts.pop(name)[-1] for name in _NAMED if name in parts}
        return _converted(own | {"choices": parts}, cls)

    def chosen(self, struct: type[S]) -> S:
        values: dict[str, Any] = {
            name: self.choices[name] if key.item else self.choices[name][-1]
            for name, key in keys_of(struct).items()
            if name in self.choices
        }
        return _converted(values, struct)

    def link(self, **changes: Any) -> str:
        """To this page, with these changes. Another tab has choices of its own."""
        page = replace(self, **{name: changes.pop(name) for name in _NAMED if name in changes})
        choices = self.choices if page.tab == self.tab else {}
        usual, own = asdict(Page()), asdict(page)
        parts = {name: own[name] for name in _NAMED if own[name] != usual[name]} | choices | changes
        return "#" + urlencode({k: v for k, v in parts.items() if v != ""}, doseq=True, safe="/")


_NAMED = ("campaign", "tab", "audience", "open")


def _converted(values: dict[str, Any], struct: type[S]) -> S:
    try:
        return msgspec.convert(values, struct, strict=False)
    except msgspec.ValidationError as error:
        raise RequestError(f"This address has a mistake in it: {error}.") from error
