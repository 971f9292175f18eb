"""Slips in typing TOML, explained to someone who has never heard of it."""

import re
from collections.abc import Iterator
from itertools import pairwise

from sheets.support import limits
from sheets.support.errors import Notice, notify
from sheets.support.toml_tokens import TEXT_OR_COMMENT
from sheets.support.words import abridged, without_controls

FORWARD_SLASHES = "Write / between folders."

_SHOWN_BEFORE, _SHOWN_AFTER = 60, 40  # characters, on each side of a slip
_LINES_NAMED = 6
_QUOTE_IT = 'Text goes in straight quotation marks (").'

# What the line looks like, and the cure. tomllib would blame something else for each of these.
_VALUE = r"^\s*[\w.-]+\s*=\s*"
_END = r"\s*(#.*)?$"
_ADVICE_BY_LINE = (
    (r"\r.", "Save the file with Unix (LF) or Windows (CRLF) line endings."),
    (
        r'^[^"]*\xa0',
        "It has a no-break space, as text copied from the web does. Type the spaces again.",
    ),
    (
        rf"""{_VALUE}(\[\s*)?([“”„‘’«]|"[^"]*[“”]\]?{_END}|'[^']*[‘’]\]?{_END})""",
        'It has a curly quotation mark. Text starts and ends with straight quotation marks (").',
    ),
    (rf"{_VALUE}'[^']*'\w", 'Text that has an apostrophe goes in double quotation marks (").'),
    (rf"{_VALUE}(#.*)?$", 'Give it a value, such as "" for no text, or delete the line.'),
    (
        rf"{_VALUE}(?i:true|false|yes|no){_END}",
        "Write true or false, in small letters and without quotation marks.",
    ),
    (
        r"^\s*(at|ends|corner|name_at)\s*=\s*(\(|\[?\s*0\d|\d+\s*,|\[\s*\d+\s*,\s*0\d)",
        "Write a column and a row in square brackets, with no leading zeros: 0304 is [3, 4].",
    ),
    (
        rf"{_VALUE}[1-9]\d{{0,2}}([,.' ]\d{{3}})+{_END}",
        "Write the number with nothing between its thousands, such as 1000000.",
    ),
    (
        rf"{_VALUE}-?(\d+,\d+|\.\d+|\d+\.){_END}",
        "Write a decimal with a point, and a digit on each side of it, such as 0.8.",
    ),
    (rf"{_VALUE}[-\[\]\d\s,]*(?<!\d)0\d[\[\]\d\s,]*{_END}", "Leave out the leading zeros."),
    (rf"{_VALUE}-?\d[\d.,]*\s*[^\d\s.,#]", f"Write a number without any unit. {_QUOTE_IT}"),
    (r"^\s*[a-z]+( [a-z]+)+\s*=", "A key has no spaces. Join its words with _, as in travel_zone."),
)
# What tomllib says, and the cure.
_ADVICE_BY_FAULT = (
    ("Cannot overwrite", "A key can be given only once in a table. Is a heading missing above?"),
    ("Cannot declare", "A heading that repeats, such as [[system]], needs double brackets."),
    ("Cannot mutate", "Write such tables all on one line or all under headings, not both ways."),
    ("at the end of (a table|an array) declaration", "Close each of the heading's brackets."),
    ("Unescaped|hex value|Escaped", f"{FORWARD_SLASHES} Write any other backslash twice: \\\\."),
    (r"Illegal character .\\n", 'Close the quotation marks. Text of several lines goes in """.'),
    ("Illegal character|invalid character", "Delete the invisible character there."),
    ("Unterminated|Expected .'", "Close the quotation marks."),
    ("Unclosed", "Put commas between the items, and close the brackets."),
    ("Invalid value", _QUOTE_IT),
    ("Expected newline", 'Give each key a line of its own. Inside text, write " as \\".'),
    ("Expected '='|Invalid statement", "Write key = value, or start a comment with #."),
)

_ESCAPE = re.compile(r"\\.", re.DOTALL)
_CODES = {
    r"\b": "a backspace",
    r"\f": "a page break",
    r"\n": "a line break",
    r"\r": "a line break",
    r"\t": "a tab",
}
# A line break or a tab may be meant, unless it follows a drive's letter or leads to a file's name.
_IN_A_PATH = re.compile(
    r"(?<=\b[A-Za-z]:)\\.[a-z]|\\[bf]|\\.[\w-]{1,80}\.(png|jpe?g|md|txt|toml|ttf|otf|pdf|docx?)\b"
)


def syntax_error(text: str, complaint: str) -> str:
    """From what tomllib says: the line, a mark under the place, and a cure."""
    fault, _, place = complaint.rpartition(" (at ")
    lines = text.rstrip().split("\n")
    position = re.match(r"line ([0-9]+), column ([0-9]+)", place)
    number = min(int(position[1]), len(lines)) if position else len(lines)
    line = lines[number - 1].removesuffix("\r")
    column = int(position[2]) - 1 if position else len(line)
    advice = _advice(line[: limits.LINE_LENGTH], fault)
    if opened := _unclosed_paragraphs(lines[:number], at_end=not position):
        number, line = opened, lines[opened - 1]
        column, advice = line.index('"""'), 'The text that opens here needs its closing """.'
    return f"line {number}: this is not valid TOML.\n{_marked(line, column)}\n{advice}"


def warn_of_backslashes(text: str, file: str) -> None:
    """A Windows path can be valid TOML, and yet not be read as it was typed."""
    codes: dict[int, str] = {}
    for line, code in _codes_in_paths(text) if "\\" in text else ():
        codes.setdefault(line, code)
    if not codes:
        return
    first, *others = codes
    message = (
        f"{file}, line {first}: the backslash in {codes[first]} is read as "
        f"{_CODES[codes[first]]}. {FORWARD_SLASHES} Write any other backslash twice."
    )
    if others:
        numbers = abridged(list(map(str, others)), _LINES_NAMED)
        message += f" See also {'lines' if others[1:] else 'line'} {numbers}."
    notify(Notice("warning", message, file=file, line=first))


def _advice(line: str, fault: str) -> str:
    is_misread = not fault.startswith("Cannot")  # the others are sound lines in the wrong place
    cures = [cure for sign, cure in _ADVICE_BY_LINE if is_misread and re.search(sign, line)]
    cures += [cure for sign, cure in _ADVICE_BY_FAULT if re.search(sign, fault)]
    return cures[0] if cures else f"{fault}."


def _marked(line: str, column: int) -> str:
    spaced = line.replace("\t", " ")
    before = without_controls(spaced[max(0, column - _SHOWN_BEFORE) : column])
    after = without_controls(spaced[column : column + _SHOWN_AFTER])
    return f"  {before}{after}\n  {' ' * len(before)}^"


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


def _codes_in_paths(text: str) -> Iterator[tuple[int, str]]:
    """Each with the number of its line. Between single quotation marks there are no codes."""
    line, counted_to = 1, 0
    for token in TEXT_OR_COMMENT.finditer(text):
        for escape in _ESCAPE.finditer(text, *token.span()) if token[0][0] == '"' else ():
            if escape[0] in _CODES and _IN_A_PATH.match(text, escape.start()):
                line += text.count("\n", counted_to, escape.start())
                counted_to = escape.start()
                yield line, escape[0]
