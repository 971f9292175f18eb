"""Long loops say how far they have got, to whoever is listening."""

from collections.abc import Callable, Collection, Iterator
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

listener: ContextVar[Callable[[str, int, int], None] | None] = ContextVar("listener", default=None)


def tracked(items: Collection[T], task: str) -> Iterator[T]:
    report = listener.get()
    for done, item in enumerate(items):
        if report:
            report(task, done, len(items))
        yield item
    if report:
        report(task, len(items), len(items))
