"""Headings, paragraphs and columns for a terminal.

Lines are wrapped only on a terminal, so that a pipe gets one fact to a line. Rich's own tables
would take many seconds over a large sector.
"""

import os
import shutil
import sys
import textwrap
from collections.abc import Sequence
from typing import Any

import click
from rich.cells import cell_len

Style = dict[str, Any]

PLAIN: Style = {}
BOLD: Style = {"bold": True}
DIM: Style = {"dim": True}
ACCENT: Style = {"fg": "cyan"}
SECRET: Style = {"fg": "yellow"}

_INDENT = "  "
_GAP = "  "
_WIDEST_PAGE = 120
_WIDEST_COLUMN = 32  # a longer cell pushes its own row along, and not the others
_NARROWEST_TEXT = 24


def terminal_width() -> int | None:
    if not sys.stdout.isatty():
        return None
    return min(_WIDEST_PAGE, shutil.get_terminal_size().columns - 1)


class Screen:
    """Collects the lines. All text must have been through `words.printable`."""

    def __init__(self) -> None:
        self._width = terminal_width()
        self._lines: list[str] = []

    def title(self, text: str, aside: str) -> None:
        self._lines.append(f"{click.style(text, bold=True)}{_GAP}{click.style(aside, dim=True)}")

    def heading(self, text: str) -> None:
        self._lines += ["", click.style(text, bold=True, **ACCENT)]

    def blank(self) -> None:
        self._lines.append("")

    def paragraphs(self, text: str, style: Style = PLAIN, depth: int = 1) -> None:
        indent = _INDENT * depth
        self._lines += [indent + _styled(line, style) for line in self._wrapped(text, len(indent))]

    def columns(self, rows: Sequence[Sequence[str]], *styles: Style, depth: int = 1) -> None:
        """Rows of equal length. The last cell wraps, beside the others or else under them."""
        columns = list(zip(*rows, strict=True))[:-1]
        widths = [min(_WIDEST_COLUMN, max(map(cell_len, column))) for column in columns]
        styles += (PLAIN,) * (len(widths) + 1 - len(styles))
        indent = _INDENT * depth
        hang = len(indent) + sum(width + len(_GAP) for width in widths if width)
        fits_beside = self._width is None or self._width - hang >= _NARROWEST_TEXT
        if not fits_beside:
            hang = len(indent) + 2 * len(_INDENT)
        for *cells, text in rows:
            start = indent + "".join(
                _styled(cell, style) + " " * (width - cell_len(cell)) + _GAP
                for cell, width, style in zip(cells, widths, styles, strict=False)
                if width
            )
            lines = [_styled(line, styles[-1]) for line in self._wrapped(text, hang)]
            first = lines.pop(0) if lines and fits_beside else ""
            self._lines += [(start + first).rstrip(), *(" " * hang + line for line in lines)]

    def show(self) -> None:
        colour = False if os.environ.get("NO_COLOR") else None
        click.echo("\n".join(self._lines).lstrip("\n"), color=colour)

    def _wrapped(self, text: str, hang: int) -> list[str]:
        if self._width is None:
            return text.splitlines()
        room = max(_NARROWEST_TEXT, self._width - hang)
        wrapper = textwrap.TextWrapper(room, break_on_hyphens=False)
        return [part for line in text.splitlines() for part in wrapper.wrap(line) or [""]]


def _styled(text: str, style: Style) -> str:
    return click.style(text, **style) if text and style else text
