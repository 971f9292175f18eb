import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheets.support import words


@given(st.text(st.characters() | st.sampled_from("\x00\x1b\x9b\r\n\t\u202e\ud800")))
def test_printable_text_has_nothing_that_a_terminal_or_a_page_would_obey(text):
    clean = words.printable(text).replace("\n", "")
    assert not {"Cc", "Cs"} & {unicodedata.category(each) for each in clean}
    assert "\u202e" not in clean
    assert len(words.one_line(text).splitlines()) <= 1


def test_printable_text_keeps_what_was_meant():
    assert words.printable("Smith & <Sons>\r\n\r\nΩ\tЖ e\u0301") == "Smith & <Sons>\n\nΩ Ж é"
    assert words.one_line(" two\n lines ") == "two lines"


@pytest.mark.parametrize(
    ("name", "slug"),
    [
        ("The Tessaly Reach", "tessaly-reach"),
        ("The", "the"),
        ("Ragnar’s Deep", "ragnars-deep"),
        ("../up/../..", "up"),
        ("Туманность 9", "туманность-9"),
        ("***", "sector"),
    ],
)
def test_slugs(name, slug):
    assert words.slug(name) == slug


def test_names_are_filed_without_articles_accents_or_capitals():
    names = ["Zed", "The Maw", "élan", "Ezra", "Theta"]
    assert sorted(names, key=words.filing_key) == ["élan", "Ezra", "The Maw", "Theta", "Zed"]


def test_numerals():
    numerals = [words.roman(number) for number in (1, 4, 9, 14, 49, 99, 100)]
    assert numerals == ["I", "IV", "IX", "XIV", "XLIX", "XCIX", "C"]


def test_counts():
    counts = [words.counted(number, "day") for number in (0, 1, 4.5, 10_000, 1_234_567)]
    assert counts == ["0 days", "1 day", "4.5 days", "10,000 days", "1,234,567 days"]
    assert words.counted(2, "vortex", "vortices") == "2 vortices"


def test_lists_and_capitals():
    assert [words.listed("abc"[:count]) for count in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert words.capitalised("a G6 star") == "A G6 star"
    assert words.uncapitalised("Carbon-monoxide planet") == "carbon-monoxide planet"
    for name in ("Wolf-Rayet star", "Oort cloud", "Kuiper belt"):
        assert words.uncapitalised(name) == name
