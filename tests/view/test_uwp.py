import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheets.view.uwp import spelled_out


def test_a_uwp_is_shown_and_spelled_out():
    assert spelled_out("B674855-A") == [
        ("UWP", "B674855-A: good starport; tech level 10 (early interstellar)."),
        ("World", "9,600 km across; standard, tainted atmosphere; 40% water."),
        (
            "People",
            "Hundreds of millions of people; feudal technocracy; "
            "law level 5 (concealable guns banned).",
        ),
    ]


def test_an_empty_world_has_no_laws_or_technology():
    assert spelled_out("X7B6000-0") == [
        ("UWP", "X7B6000-0: no starport."),
        ("World", "11,200 km across; corrosive atmosphere; 60% liquid."),
        ("People", "Uninhabited."),
    ]


@pytest.mark.parametrize(
    ("code", "lines"),
    [
        ("???????-?", []),
        ("XXXXXXX-X", []),
        ("?5?????-?", [("UWP", "?5?????-?"), ("World", "8,000 km across.")]),
        ("lost", [("UWP", "lost")]),
    ],
)
def test_only_what_is_known_is_spelled_out(code, lines):
    assert spelled_out(code) == lines


@pytest.mark.parametrize(
    ("digits", "words"),
    [
        ("5B-9", "law level 11 (movement controlled)"),
        ("5E-9", "law level 14 (a police state)"),
        ("5J-9", "law level 18 (routine oppression)"),
        ("5S-9", "law level 26 (special or variable)"),
        ("5P-9", "law level 23."),
        ("L5-9", "major clan"),
        ("W5-9", "committee"),
        ("X5-9", "Droyne hierarchy"),
        ("55-H", "tech level 17 (artificial minds)"),
        ("55-12", "tech level 12 (average interstellar)"),
    ],
)
def test_high_digits_have_meanings_of_their_own(digits, words):
    assert words in " ".join(line for _, line in spelled_out(f"B6748{digits}"))


def test_a_closer_count_of_people_stands_in_for_the_codes():
    _, _, people = spelled_out("E310210-6", "500 people")
    assert people == ("People", "500 people; company rule; law level 0 (nothing banned).")


@given(st.from_regex(r"[A-HXY][0-9A-Z]{6}-[0-9A-Z]", fullmatch=True))
def test_every_line_fits_a_sheet(code):
    assert max(len(line) for _, line in spelled_out(code)) <= 105
