"""Plain data as TOML, laid out as a person would type it.

tomlkit can do this too, but takes a hundred times as long.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any

Keys = tuple[str, ...]

_LINE_LENGTH = 100
_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")
_NEEDS_ESCAPE = re.compile(r'[\x00-\x1f\x7f-\x9f"\\\u2028\u2029\ud800-\udfff]')
# Between triple quotes, line feeds and lone quotation marks stand as they are.
_NEEDS_ESCAPE_IN_PARAGRAPHS = re.compile(
    r'[\x00-\x09\x0b-\x1f\x7f-\x9f\\\u2028\u2029\ud800-\udfff]|"(?="|\Z)'
)
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t"}


def table_text(table: Mapping[str, Any], keys: Keys = (), *, in_array: bool = False) -> str:
    """A table under its heading, and then the tables inside it."""
    return "".join(_lines(table, keys, in_array))


def heading_text(keys: Keys, in_array: bool) -> str:
    dotted = ".".join(map(key_text, keys))
    return f"[[{dotted}]]" if in_array else f"[{dotted}]"


def pair_text(key: str, value: Any) -> str:
    return f"{key_text(key)} = {value_text(value)}\n"


def key_text(key: str) -> str:
    return key if _BARE_KEY.fullmatch(key) else _quoted(key)


def value_text(value: Any) -> str:
    if isinstance(value, str) and "\n" in value:
        return f'"""\n{_NEEDS_ESCAPE_IN_PARAGRAPHS.sub(_escape, value)}"""'
    text = inline_text(value)
    if isinstance(value, list | tuple) and len(text) > _LINE_LENGTH:
        rows = "".join(f"    {inline_text(item)},\n" for item in value)
        return f"[\n{rows}]"
    return text


def inline_text(value: Any) -> str:
    if isinstance(value, str):
        return _quoted(value)
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(inline_text, value))}]"
    if isinstance(value, dict):
        pairs = (f"{key_text(key)} = {inline_text(item)}" for key, item in value.items())
        return f"{{ {', '.join(pairs)} }}"
    return str(value)


def is_table_array(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(v, dict) for v in value)


def _lines(table: Mapping[str, Any], keys: Keys, in_array: bool) -> Iterator[str]:
    inner = {key: value for key, value in table.items() if has_heading(value, keys)}
    if in_array or (keys and (len(inner) < len(table) or not table)):
        yield f"\n{heading_text(keys, in_array)}\n"
    for key, value in table.items():
        if key not in inner:
            yield pair_text(key, value)
    for key, value in inner.items():
        for each in value if isinstance(value, list) else [value]:
            yield from _lines(each, (*keys, key), isinstance(value, list))


def has_heading(value: Any, parent: Keys) -> bool:
    # The rows of a house table read best one to a line, as they stand in a house file.
    return isinstance(value, dict) or (is_table_array(value) and parent[:1] != ("house",))


def _quoted(text: str) -> str:
    return f'"{_NEEDS_ESCAPE.sub(_escape, text)}"'


def _escape(match: re.Match[str]) -> str:
    character = match[0]
    if "\ud800" <= character <= "\udfff":  # half a character, which TOML can't hold
        return "\ufffd"
    return _ESCAPES.get(character) or f"\\u{ord(character):04X}"
