"""Doing a job again after a small change, without doing all of it again.

A job keeps a `Memory`, and runs in a round of it. Its parts then store their results by value. What
the last few rounds had no use for is forgotten, so a memory is only ever a few times the size of
its job. Outside a round nothing is stored.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial, wraps
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(slots=True)
class Slot:
    """A place for one result, which is None until it is filled."""

    value: Any = None
    last_round: int = 0


class Memory:
    def __init__(self, rounds: int) -> None:
        """A slot lasts for this many rounds after it was last asked for."""
        self._rounds = rounds
        self._round = 0
        self._slots: dict[object, Slot] = {}

    def __len__(self) -> int:
        return len(self._slots)

    @contextmanager
    def round(self) -> Iterator[None]:
        self._round += 1
        token = _current.set(self)
        try:
            yield
        finally:
            _current.reset(token)
            self._forget(self._round - self._rounds)

    def slot(self, key: object) -> Slot:
        slot = self._slots.setdefault(key, Slot())
        slot.last_round = self._round
        return slot

    def _forget(self, last_round: int) -> None:
        for key, slot in self._slots.copy().items():  # another thread may be in a round
            if slot.last_round <= last_round:
                self._slots.pop(key, None)


_current: ContextVar[Memory | None] = ContextVar("memory", default=None)


def slot_for(*question: object) -> Slot | None:
    """In the memory whose round it is, if there is one."""
    memory = _current.get()
    return None if memory is None else memory.slot(tuple(map(_likeness_of, question)))


def remembered(function: Callable[P, T]) -> Callable[P, T]:
    """For a function of its arguments' likenesses alone. Nobody may change what it gives."""

    @wraps(function)
    def recalling(*arguments: P.args, **options: P.kwargs) -> T:
        slot = slot_for(function, *arguments, options or None)
        if slot is None:
            return function(*arguments, **options)
        if slot.value is None:
            slot.value = function(*arguments, **options)
        result: T = slot.value
        return result

    return recalling


def _likeness_of(thing: object) -> Hashable:
    """A thing that is made afresh each time has a `likeness`: all that it is, as plain values."""
    if isinstance(thing, list):
        return tuple(map(_likeness_of, thing))
    if isinstance(thing, dict):
        return tuple(thing), *map(_likeness_of, thing.values())
    if isinstance(thing, partial):
        return thing.func, _likeness_of([*thing.args, thing.keywords])
    return getattr(thing, "likeness", thing)
