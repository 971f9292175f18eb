import hashlib
from collections import Counter
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheets.support.dice import Dice, Throw, formula
from sheets.support.errors import SheetsError


def test_known_answers():
    dice = Dice("amber-comet-41", "s07", 0, "stars")
    assert [dice.roll("d1000") for _ in range(10)] == [
        976,
        180,
        428,
        375,
        617,
        422,
        969,
        877,
        563,
        686,
    ]
    assert dice.roll("90+1d10-1d6") == 92
    assert list(dice.shuffled(range(6))) == [2, 1, 4, 5, 0, 3]


def test_a_throw_is_a_hash_of_the_key_and_nothing_else():
    digest = hashlib.blake2b(b"seed\x1fs01\x1e0").digest()
    assert Dice("seed", "s01").roll("d100") == int.from_bytes(digest[:8], "little") % 100 + 1


def test_a_step_has_dice_of_its_own():
    used = Dice("seed")
    used.roll("10d10")
    assert used.for_step("a").below(2**60) == Dice("seed").for_step("a").below(2**60)
    keys = [("seed", "a"), ("seed", "b"), ("see", "da"), ("Seed", "a")]
    assert len({Dice(*key).below(2**60) for key in keys}) == len(keys)


@pytest.mark.parametrize(
    ("notation", "lowest", "highest"),
    [
        ("d10", 1, 10),
        ("2D6", 2, 12),
        (" 1d4 + 3 ", 4, 7),
        ("7", 7, 7),
        ("1d10−1d4", -3, 9),
        ("2+2d3-1d2", 2, 7),
    ],
)
def test_dice_roll_every_number_in_their_range_and_no_other(notation, lowest, highest):
    assert (formula(notation).lowest, formula(notation).highest) == (lowest, highest)
    dice = Dice(notation)
    assert {dice.roll(notation) for _ in range(1000)} == set(range(lowest, highest + 1))


@pytest.mark.parametrize(
    "notation",
    ["", "d", "2d", "1d6+", "1 0d6", "d6*2", "-d6", "d٣", "1+" * 99 + "1", " " * 10**6],
    ids=lambda notation: notation[:10],
)
def test_what_is_not_dice_is_refused_in_a_short_message(notation):
    with pytest.raises(SheetsError, match="is not dice") as refusal:
        formula(notation)
    assert len(str(refusal.value)) < 200


@pytest.mark.parametrize("notation", ["0d6", "d0", "101d6", "60d6+60d6", "d10001", "999999999d9"])
def test_huge_and_empty_dice_are_refused(notation):
    with pytest.raises(SheetsError, match="out of bounds"):
        formula(notation)


def test_no_chance_never_comes_up_and_a_certainty_always_does():
    dice = Dice("chance")
    assert not any(dice.chance(0) for _ in range(1000))
    assert all(dice.chance(100) for _ in range(1000))


@given(st.integers(), st.lists(st.integers()))
def test_a_shuffle_deals_everything_once(seed, cards):
    assert sorted(Dice(seed).shuffled(cards)) == sorted(cards)


def test_a_shuffle_is_fair_and_lazy():
    dice = Dice("fair")
    orders = Counter(tuple(dice.shuffled("abc")) for _ in range(6000))
    assert list(orders.values()) == pytest.approx([1000] * 6, abs=120)
    assert len(set(islice(dice.shuffled(range(10**15)), 5))) == 5


def test_throws_that_have_a_purpose_are_recorded():
    throws = []
    dice = Dice("seed", throws=throws).for_step("moons")
    dice.roll("d6")
    moons = dice.roll("1d4", "how many")
    dice.record_rule("a rule", "applies")
    assert throws == [
        Throw("moons", "how many", "1d4", moons, str(moons)),
        Throw("moons", "a rule", "", None, "applies"),
    ]
