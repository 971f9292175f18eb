"""The fields of a struct as keys of a file: each one's type and marks, read once."""

from collections.abc import Iterator
from functools import lru_cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

import msgspec

from sheets.model.marks import Bounds, Described, Flag, Numbered, OneOf, Public, Since
from sheets.support import limits

M = TypeVar("M")
Address = tuple[str | int, ...]  # the way to a value, such as ("system", 6, "name")
Shape = Literal[
    "text", "integer", "number", "flag", "cell", "choice", "table", "list", "free", "described"
]

_SHAPES: dict[Any, Shape] = {
    str: "text",
    int: "integer",
    float: "number",
    bool: "flag",
    tuple: "cell",
    dict: "free",
    list: "list",
    Literal: "choice",
}
_USUAL_LENGTH = Bounds(0, limits.LINE_LENGTH)
_USUAL_NUMBER = Bounds(0, 10**9)


class Key:
    def __init__(self, name: str, attribute: str, annotation: Any, default: Any) -> None:
        self.name = name
        self.attribute = attribute
        self.annotation = annotation
        self.default = default
        self.marks: list[object] = []
        types = list(self._unwrapped(annotation))
        widest = types[-1]  # as in `int | float`

        self.shape = "described" if self.mark(Described) else _shape_of(widest)
        self.choices: tuple[str | int, ...] = get_args(widest) if self.shape == "choice" else ()
        self.item = Key(name, "", get_args(widest)[0], None) if self.shape == "list" else None
        # The struct that this table, or each table in this list, is read as.
        self.record: Any = self.item.record if self.item else next(filter(_is_struct, types), None)
        usual = _USUAL_LENGTH if self.shape == "text" else _USUAL_NUMBER
        self.least, self.most = msgspec.structs.astuple(self.mark(Bounds) or usual)
        self.required = default is msgspec.NODEFAULT and Flag.INFERRED not in self.marks
        self.public = self.mark(Public)
        self.one_of = self.mark(OneOf)
        self.id_pattern = (self.mark(Numbered) or Numbered("")).pattern
        self.since = (self.mark(Since) or Since(1)).format

    def mark(self, sort: type[M]) -> M | None:
        return next((each for each in self.marks if isinstance(each, sort)), None)

    def _unwrapped(self, annotation: Any) -> Iterator[Any]:
        """The types in an annotation. Its marks are collected on the way."""
        if get_origin(annotation) is Annotated:
            self.marks += annotation.__metadata__
            yield from self._unwrapped(annotation.__origin__)
        elif get_origin(annotation) in (Union, UnionType):
            for each in get_args(annotation):
                yield from self._unwrapped(each)
        elif annotation is not NoneType:
            yield annotation


@lru_cache(maxsize=64)
def keys_of(struct: type[msgspec.Struct]) -> dict[str, Key]:
    keys = {}
    for field in msgspec.structs.fields(struct):
        has_factory = field.default_factory is not msgspec.NODEFAULT
        default = field.default_factory() if has_factory else field.default
        key = Key(field.encode_name, field.name, field.type, default)
        if Flag.UNWRITTEN not in key.marks:
            keys[key.name] = key
    return keys


@lru_cache(maxsize=256)
def keys_marked(struct: type[msgspec.Struct], mark: object) -> list[Key]:
    """Those with this mark, or with any mark of this class."""
    keys = keys_of(struct).values()
    if isinstance(mark, type):
        return [key for key in keys if key.mark(mark)]
    return [key for key in keys if mark in key.marks]


@lru_cache(maxsize=64)
def table_keys(struct: type[msgspec.Struct]) -> list[Key]:
    """Those that hold a table, or a list of tables."""
    return [key for key in keys_of(struct).values() if key.record]


@lru_cache(maxsize=64)
def required_keys(struct: type[msgspec.Struct]) -> list[Key]:
    return [key for key in keys_of(struct).values() if key.required]


def _is_struct(annotation: Any) -> bool:
    return isinstance(annotation, type) and issubclass(annotation, msgspec.Struct)


def _shape_of(annotation: Any) -> Shape:
    if get_args(annotation)[-1:] == (...,):
        return "list"
    return _SHAPES.get(get_origin(annotation) or annotation, "table")
