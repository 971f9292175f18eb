"""Dice that depend on a key and on nothing else.

Each throw comes from a hash of the key (seed, entity, step, reroll count), so it is the same in
every process and Python version, and a new step or a reroll moves no other result.
"""

import hashlib
import itertools
import re
import struct
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from sheets.support import limits
from sheets.support.errors import SheetsError

T = TypeVar("T")

_TERM = r"(?:([0-9]{0,9})d([0-9]{1,9})|([0-9]{1,9}))"
_FORMULA = re.compile(rf"{_TERM}(?:[+-]{_TERM})*")
_SIGNED_TERM = re.compile(rf"([+-]?){_TERM}")
_LONGEST = 60  # characters, since dice are printed on the sheets
_WORD_VALUES = 2.0**64


class Formula(NamedTuple):
    """Dice notation, parsed. `90+1d10-1d6` has a bonus of 90 and the dice (10, -6)."""

    bonus: int
    dice: tuple[int, ...]

    @property
    def lowest(self) -> int:
        return self.bonus + sum(min(sides, 1) for sides in self.dice)

    @property
    def highest(self) -> int:
        return self.bonus + sum(max(sides, -1) for sides in self.dice)


@lru_cache(maxsize=512)
def formula(notation: str) -> Formula:
    compact = re.sub(r" ?([+-]) ?", r"\1", " ".join(notation.lower().replace("−", "-").split()))
    shown = notation if len(notation) <= _LONGEST else f"{notation[:_LONGEST]}…"
    if len(compact) > _LONGEST or not _FORMULA.fullmatch(compact):
        raise SheetsError(f"`{shown}` is not dice. Write it like `d10`, `2d6` or `1d4+3`.")
    bonus = 0
    dice: list[int] = []
    for minus, count, sides, constant in _SIGNED_TERM.findall(compact):
        sign = -1 if minus == "-" else 1
        if constant:
            bonus += sign * int(constant)
            continue
        thrown = int(count or 1)
        too_many = len(dice) + thrown > limits.DICE_THROWN
        if too_many or thrown < 1 or not 1 <= int(sides) <= limits.DICE_SIDES:
            raise SheetsError(
                f"`{shown}` is out of bounds. Throw 1 to {limits.DICE_THROWN} dice, "
                f"of 1 to {limits.DICE_SIDES:,} sides."
            )
        dice += [sign * int(sides)] * thrown
    return Formula(bonus, tuple(dice))


class Throw(NamedTuple):
    """One line in the record of how something was rolled."""

    step: str
    purpose: str
    dice: str
    roll: int | None
    result: str


class Dice:
    def __init__(self, *key: str | int, throws: list[Throw] | None = None) -> None:
        self._key = key
        self._throws = throws
        self._words = _words("\x1f".join(map(str, key)))

    def for_step(self, step: str) -> "Dice":
        """Dice of their own for one step, which record to the same list of throws."""
        return Dice(*self._key, step, throws=self._throws)

    @property
    def is_recording(self) -> bool:
        return self._throws is not None

    def record(self, purpose: str, dice: str, roll: int | None, result: str) -> None:
        if self._throws is not None:
            self._throws.append(Throw(str(self._key[-1]), purpose, dice, roll, result))

    def record_rule(self, rule: str, result: str) -> None:
        """Note a rule that took effect without a throw."""
        self.record(rule, "", None, result)

    def below(self, limit: int) -> int:
        return next(self._words) % limit

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * next(self._words) / _WORD_VALUES

    def roll(self, notation: str, purpose: str = "") -> int:
        """Throw the dice. A throw with a purpose is recorded."""
        total, dice = formula(notation)
        for sides in dice:
            face = self.below(abs(sides)) + 1
            total += face if sides > 0 else -face
        if purpose and dice:
            self.record(purpose, notation, total, str(total))
        return total

    def chance(self, percent: int, purpose: str = "") -> bool:
        roll = self.below(100) + 1
        if purpose and 0 < percent < 100:
            self.record(f"{purpose} ({percent}%)", "d100", roll, "yes" if roll <= percent else "no")
        return roll <= percent

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def shuffled(self, choices: Sequence[T]) -> Iterator[T]:
        """Deal the choices one by one, at no cost for those that are never asked for."""
        moved: dict[int, int] = {}
        for dealt in range(len(choices)):
            drawn = dealt + self.below(len(choices) - dealt)
            yield choices[moved.get(drawn, drawn)]
            moved[drawn] = moved.get(dealt, dealt)


def _words(key: str) -> Iterator[int]:
    for block in itertools.count():
        message = f"{key}\x1e{block}".encode(errors="surrogatepass")
        yield from struct.unpack("<8Q", hashlib.blake2b(message).digest())
