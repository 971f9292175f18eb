"""Choosing the best of many options without weighing them all."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

T = TypeVar("T")


def cheapest(options: Iterable[T], cost: Callable[[T], Any], ideal: object = 0) -> T | None:
    """The first of those that cost least. None costs less than the ideal, so that ends it."""
    best, least = None, None
    for option in options:
        price = cost(option)
        if price == ideal:
            return option
        if least is None or price < least:
            best, least = option, price
    return best
