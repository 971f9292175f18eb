"""Reading whole files, with plain messages when reading or writing fails."""

import base64
import os
import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from typing import Any, Literal

from sheets.support import limits
from sheets.support.errors import SheetsError
from sheets.support.words import one_line

# tomllib takes the square of a dotted key's length in time and memory, so we look first. Prose
# can look like one ("No. No. No."), unless it ends as a key does or is longer than any text may be.
_KEY_PART = r"""(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+"""
_DOTTED = rf"(?:{_KEY_PART}\.[ \t]*+)"
_ENDLESS_KEY = re.compile(
    r"[\n{,][ \t\[]*+"
    rf"(?:{_DOTTED}{{200,}}+{_KEY_PART}[=\]]|{_DOTTED}{{{limits.TEXT_LENGTH // 2}}}+)"
)
_LINE_SHOWN = 100
_WINDOWS_PATH = re.compile(r"\\[^\\\"]*\.(png|jpe?g|md|markdown|txt|toml|ttf|otf)\b", re.IGNORECASE)

FORWARD_SLASHES = "Write / between folders."
SAVE_AS_UTF_8 = "Save the file again as UTF-8: in Notepad, that is under File, Save as, Encoding."

# What tomllib says, and what someone who has never heard of TOML can do about it.
_SYNTAX_ADVICE = (
    ("Cannot overwrite", "A key can be given only once in a table. Is a heading missing above?"),
    ("Cannot declare", "A heading that repeats, such as [[system]], needs double brackets."),
    ("Cannot mutate", "Write such tables all on one line or all under headings, not both ways."),
    ("Unescaped|hex value|Escaped", "Write a backslash twice: \\\\."),
    (r"Illegal character .\\n", 'Close the quotation marks. Text of several lines goes in """.'),
    ("Illegal character|invalid character", "Delete the invisible character there."),
    ("Unterminated|Expected .'", "Close the quotation marks."),
    ("Unclosed", "Put commas between the items, and close the brackets."),
    ("Invalid value", 'Text goes in straight quotation marks ("), and true or false in none.'),
    ("Expected newline", 'Give each key a line of its own. Inside text, write " as \\".'),
    ("Expected '='|Invalid statement", "Write key = value, or start a comment with #."),
)


@contextmanager
def plain_errors(verb: Literal["read", "write"], path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if verb == "write" and isinstance(error, PermissionError):
            raise SheetsError(
                f"Can't write {path}: permission denied. If it is open in a viewer, close it; "
                "otherwise choose a folder that you can write to."
            ) from error
        raise SheetsError(f"Can't {verb} {path}: {error.strerror or error}.") from error


def real_path(path: Path) -> Path:
    """Unlike `Path.resolve`, this doesn't raise on a loop of links in any version of Python."""
    return Path(os.path.realpath(path))


def data_address(content: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"


def read_bytes(path: Path) -> bytes:
    with plain_errors("read", path), path.open("rb") as file:
        content = file.read(limits.FILE_BYTES + 1)
    if len(content) > limits.FILE_BYTES:
        raise SheetsError(f"{path} is over the limit of {limits.FILE_BYTES // 2**20} MB.")
    return content


def read_text(path: Path) -> str:
    return decoded(read_bytes(path), path)


def decoded(content: bytes, path: Path) -> str:
    """A file of our own formats, which are UTF-8, with or without a byte order mark."""
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise SheetsError(
            f"{path}, line {line}: this is not UTF-8 text. {SAVE_AS_UTF_8}"
        ) from error


def read_toml(path: Path) -> dict[str, Any]:
    return parse_toml(read_text(path), path)


def parse_toml(text: str, path: Path) -> dict[str, Any]:
    too_deep = SheetsError(f"{path} is nested past the limit of {limits.NESTING} levels.")
    if _ENDLESS_KEY.search("\n" + text):
        raise too_deep
    try:
        data = tomllib.loads(text)
    except RecursionError as error:
        raise too_deep from error
    except tomllib.TOMLDecodeError as error:
        raise SheetsError(f"{path}, {_syntax_error(text, str(error))}") from error
    except ValueError as error:
        raise SheetsError(f"{path} has a number with thousands of digits.") from error
    if nested_too_deep(data):
        raise too_deep
    return data


def nested_too_deep(data: object) -> bool:
    level = [data] if isinstance(data, dict | list) else []
    for _ in range(limits.NESTING):
        if not level:
            break
        containers = (each.values() if isinstance(each, dict) else each for each in level)
        level = [
            child
            for container in containers
            for child in container
            if isinstance(child, (dict, list))
        ]
    return bool(level)


def _syntax_error(text: str, complaint: str) -> str:
    fault, _, place = complaint.rpartition(" (at ")
    advice = next((cure for sign, cure in _SYNTAX_ADVICE if re.search(sign, fault)), "")
    lines = text.split("\n")
    position = re.match(r"line ([0-9]+)", place)
    number = int(position[1]) if position else len(text.rstrip().split("\n"))
    if opened := _unclosed_paragraphs(lines[:number], at_end=not position):
        number, advice = opened, 'The text that opens here needs its closing """.'
    elif "backslash" in advice and _WINDOWS_PATH.search(lines[number - 1]):
        advice = FORWARD_SLASHES
    elif "\r" in lines[number - 1].rstrip():
        advice = "Save the file with Unix (LF) or Windows (CRLF) line endings."
    elif "\xa0" in lines[number - 1].partition('"')[0]:
        advice = "It has a no-break space, as text copied from the web does. Type the spaces again."
    excerpt = one_line(lines[number - 1])[:_LINE_SHOWN]
    return f"line {number}: this is not valid TOML ({fault}).\n  {excerpt}\n{advice}"


def _unclosed_paragraphs(lines: list[str], at_end: bool) -> int | None:
    """The line of a text that swallowed the file, up to its end or to the next such text."""
    marked = [
        number
        for number, line in enumerate(lines, 1)
        if line.count('"""') % 2 and not line.lstrip().startswith("#")
    ]
    openings = {number for number in marked if re.match(r'\s*\w+\s*=\s*"""', lines[number - 1])}
    for first, second in pairwise(marked):
        if first in openings and second in openings:
            return first
    return marked[-1] if at_end and len(marked) % 2 else None
