"""Small jobs on English and on users' text."""

import itertools
import re
import unicodedata
from collections.abc import Iterator, Sequence

# Controls but the line feed, lone surrogates, and marks that reorder or break XML.
_UNPRINTABLE = re.compile(
    "[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)
_VOWEL_SOUND = re.compile(r"(?!one\b|uni[cfotv]|u[rst][aeio]|eu)[aeiou]|heir|hour|honest", re.I)
_AS_ON_A_KEYBOARD = str.maketrans("‘’ʼ“”‐‑–—", "'''\"\"----")
_DEVICE = re.compile("con|prn|aux|nul|(com|lpt)[0-9¹²³]")
_NUMERALS = (
    (100, "C"),
    (90, "XC"),
    (50, "L"),
    (40, "XL"),
    (10, "X"),
    (9, "IX"),
    (5, "V"),
    (4, "IV"),
    (1, "I"),
)


def printable(text: str) -> str:
    """The text with its line breaks, but with nothing that a page or terminal would obey."""
    if _is_plain(text):
        return text.strip()
    spaced = "\n".join(text.splitlines()).replace("\t", " ")
    return without_controls(spaced).strip()


def without_controls(text: str) -> str:
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub("", text))


def one_line(text: str) -> str:
    return " ".join((text if _is_plain(text) else printable(text)).split())


def _is_plain(text: str) -> bool:
    """Most text is, and this is far quicker than cleaning it."""
    return text.isascii() and text.isprintable()


def folded(name: str) -> str:
    """A name or id without the differences of case and spacing that don't count."""
    return one_line(name).casefold()


def shortened(text: str, letters: int) -> str:
    return text if len(text) <= letters else text[: letters - 1].rstrip() + "…"


def slug(name: str) -> str:
    """A title in small letters and hyphens: `The Tessaly Reach` gives `tessaly-reach`."""
    parts = re.findall(r"[^\W_]+", re.sub("['’]", "", one_line(name).lower()))
    if len(parts) > 1 and parts[0] == "the":
        del parts[0]
    return "-".join(parts)[:60] or "sector"


def file_stem(name: str) -> str:
    """A slug that Windows allows as the name of a file or folder."""
    stem = slug(name)
    return f"{stem}-1" if _DEVICE.fullmatch(stem) else stem


def numbered_from(stem: str) -> Iterator[str]:
    """Names to try in turn: `port`, `port-2`, `port-3`."""
    yield stem
    yield from (f"{stem}-{number}" for number in itertools.count(2))


def filing_key(name: str) -> str:
    """What a name is sorted by in an index: no article, accents or letter case."""
    letters = unicodedata.normalize("NFKD", name.casefold().removeprefix("the "))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def mid_sentence(name: str) -> str:
    """A name as it is written inside a sentence."""
    return "the " + name.removeprefix("The ") if name.startswith("The ") else name


def plain_name(name: str) -> str:
    """Without an article, accents, curly quotes or long dashes, which are awkward to type."""
    return filing_key(folded(name).translate(_AS_ON_A_KEYBOARD))


def roman(number: int) -> str:
    numeral = ""
    for value, letters in _NUMERALS:
        times, number = divmod(number, value)
        numeral += letters * times
    return numeral


def counted(number: float, noun: str, plural: str = "") -> str:
    if number == 1:
        return f"1 {noun}"
    return f"{number:,.15g} {plural or noun + 's'}"


def abridged(names: list[str], most: int) -> str:
    """A list of at most so many items, the last of which may be `7 more`."""
    if len(names) > most:
        return listed([*names[: most - 1], f"{len(names) - most + 1:,} more"])
    return listed(names)


def listed(items: Sequence[str], last: str = "and") -> str:
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {last} {items[-1]}"


def with_article(noun: str) -> str:
    return f"{'an' if _VOWEL_SOUND.match(noun) else 'a'} {noun}"


def capitalised(text: str) -> str:
    """The first letter raised and, unlike `str.capitalize`, the rest left alone."""
    return text[:1].upper() + text[1:]


def uncapitalised(label: str) -> str:
    """Unless it is named after somebody, as a second capital shows in `Wolf-Rayet star`."""
    is_a_name = label.startswith(("Oort", "Kuiper")) or not label[1:].islower()
    return label if is_a_name else label.lower()
