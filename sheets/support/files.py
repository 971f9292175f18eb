"""Reading whole files, with plain messages when reading or writing fails."""

import base64
import os
import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal

from sheets.support import limits
from sheets.support.errors import SheetsError
from sheets.support.toml_slips import syntax_error, warn_of_backslashes
from sheets.support.toml_tokens import COMMENT, STRING

# tomllib takes the square of a dotted key's length in time and memory, so we look first. Prose
# can look like one ("No. No. No."), unless it ends as a key does or is longer than any text may be.
_KEY_PART = r"""(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+"""
_DOTTED = rf"(?:{_KEY_PART}\.[ \t]*+)"
_ENDLESS_KEY = re.compile(
    r"[\n{,][ \t\[]*+"
    rf"(?:{_DOTTED}{{200,}}+{_KEY_PART}[=\]]|{_DOTTED}{{{limits.TEXT_LENGTH // 2}}}+)"
)
# Each value follows one of these signs, and takes far more memory when parsed than its text does.
_TOO_MANY_VALUES = re.compile(
    rf"(?:(?:{STRING}|{COMMENT}|[^\"'#=,\[]++)*+[=,\[]){{{limits.VALUES + 1}}}+", re.DOTALL
)

SAVE_AS_UTF_8 = "Save the file again as UTF-8: in Notepad, that is under File, Save as, Encoding."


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
    text = read_text(path)
    data = parse_toml(text, path)
    warn_of_backslashes(text, str(path))
    return data


def parse_toml(text: str, path: Path) -> dict[str, Any]:
    check_value_count(text, path)
    too_deep = SheetsError(f"{path} is nested past the limit of {limits.NESTING} levels.")
    if _ENDLESS_KEY.search("\n" + text):
        raise too_deep
    try:
        data = tomllib.loads(text)
    except RecursionError as error:
        raise too_deep from error
    except tomllib.TOMLDecodeError as error:
        raise SheetsError(f"{path}, {syntax_error(text, str(error))}") from error
    except ValueError as error:
        raise SheetsError(f"{path} has a number with thousands of digits.") from error
    if nested_too_deep(data):
        raise too_deep
    return data


def check_value_count(text: str, path: Path) -> None:
    if len(text) > limits.VALUES and _TOO_MANY_VALUES.match(text):
        raise SheetsError(
            f"{path} is over the limit of {limits.VALUES:,} values in one file. Split it."
        )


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
