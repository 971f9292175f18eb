"""Dealing boxes into columns of about equal height."""

from collections.abc import Sequence

from sheets.layout.book.boxes.box import BlockBox
from sheets.layout.book.style.stylesheet.breaks import BAND_SHARE, ONE_BAND_SHARE

_PRECISION = 0.5  # in points

Column = list[BlockBox]


def bands_of(boxes: Sequence[BlockBox], count: int, page_height: float) -> list[list[Column]]:
    """One band of columns or, if that would not fit a page, many short ones."""
    if len(_filled(boxes, page_height * ONE_BAND_SHARE)) <= count:
        return [_levelled(boxes, count)] if boxes else []
    columns = _filled(boxes, page_height * BAND_SHARE)
    bands = (columns[start : start + count] for start in range(0, len(columns), count))
    return [_levelled([box for column in band for box in column], count) for band in bands]


def _levelled(boxes: Sequence[BlockBox], count: int) -> list[Column]:
    too_low, enough = 0.0, sum(map(_room_for, boxes)) + _PRECISION
    while enough - too_low > _PRECISION:
        height = (too_low + enough) / 2
        if len(_filled(boxes, height)) <= count:
            enough = height
        else:
            too_low = height
    return _filled(boxes, enough)


def _filled(boxes: Sequence[BlockBox], height: float) -> list[Column]:
    columns: list[Column] = []
    used = 0.0
    for box in boxes:
        used += _room_for(box)
        if not columns or used > height:
            columns.append([])
            used = _room_for(box)
        columns[-1].append(box)
    return columns


def _room_for(box: BlockBox) -> float:
    return box.style.margin_top + box.height
