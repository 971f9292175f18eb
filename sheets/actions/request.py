"""What every request has in common, and how one is performed."""

from collections.abc import Iterable, Iterator
from contextvars import Context, copy_context
from typing import Annotated, Generic, TypeVar

import msgspec

from sheets.documents.output import OutputFile
from sheets.store.history import Change
from sheets.support import errors, limits
from sheets.support.errors import Notice, RequestError, SheetsError
from sheets.support.terms import option

T = TypeVar("T")

Date = Annotated[int, msgspec.Meta(ge=0, le=limits.LAST_DAY)]
Distance = Annotated[int, msgspec.Meta(ge=0, le=limits.DISTANCE)]  # in cells

_USUAL_REACH = 6


class Response(msgspec.Struct, Generic[T]):
    result: T
    files: Iterable[OutputFile] = ()  # an iterator makes each in its turn, and may add notices
    change: Change | None = None  # to the sector file
    notices: list[Notice] = []


class Request(msgspec.Struct, Generic[T], frozen=True, forbid_unknown_fields=True):
    """Plain data, which can come from JSON. Give it to `perform`."""

    def run(self) -> Response[T]:
        raise NotImplementedError


def perform(request: Request[T]) -> Response[T]:
    notices: list[Notice] = []
    context = copy_context()
    context.run(errors.listener.set, notices.append)
    try:
        response = context.run(request.run)
    except SheetsError as error:
        error.notices = [*notices, *error.notices]
        raise
    response.notices = notices
    if isinstance(response.files, Iterator):
        response.files = _made_in(context, response.files)
    return response


def reach(near: str | None, within: int | None) -> int:
    """How far around a system a request extends."""
    if within is not None and near is None:
        raise RequestError(
            f"{option('within')} needs {option('near', 'PLACE')}, to say what to measure from."
        )
    return _USUAL_REACH if within is None else within


def _made_in(context: Context, files: Iterator[OutputFile]) -> Iterator[OutputFile]:
    while file := context.run(lambda: next(files, None)):
        yield file
