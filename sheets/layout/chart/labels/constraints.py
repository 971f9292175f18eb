"""The rules that a label must keep, and the further manners that put it at ease."""

import math
from collections.abc import Sequence
from itertools import pairwise

from sheets.layout.chart.areas.area import Area
from sheets.layout.chart.geometry import (
    Disc,
    Segment,
    bounding,
    distance_to_segment,
    encloses,
    part_inside,
    segments_cross,
)
from sheets.layout.chart.labels.label import Subject
from sheets.layout.chart.obstacles import Room
from sheets.layout.scene import Box

PADDING = 1.0  # kept blank around every label
STRANGER_GAP = 5.0  # from the edge of any symbol but its own
_STRANGER_RATIO = 1.25  # and from its centre, as a multiple of the distance to its own
_EASY_GAP, _EASY_RATIO = 9.5, 1.9
_EASY_LABEL_GAP = 4.0
_OFF_THE_FRAME = 1.6
_OFF_A_BADGE = 1.5
_IN_LINE = 2.5


def berth(box: Box) -> Box:
    """The room around a label that no other may enter."""
    return _lengthened(box).grown(2 * PADDING)


def _lengthened(box: Box) -> Box:
    """What stands in line with a name reads as part of it, and so must keep further off."""
    return Box(box.left - _IN_LINE, box.top, box.right + _IN_LINE, box.bottom)


class Manners:
    def __init__(self, room: Room, areas: Sequence[Area]) -> None:
        self._room = room
        self.bounds = room.frame.grown(-_OFF_THE_FRAME)
        self._rims = Room(room.frame)
        for area in areas:
            sides = pairwise([*area.rim, area.rim[0]])
            self._rims.add_line(side for side in sides if room.frame.holds(side[0]))

    def rivals(self, subject: Subject, box: Box) -> list[object]:
        return [owner for owner in self._room.claims_on(berth(box)) if owner is not subject]

    def is_on_the_chart(self, box: Box) -> bool:
        return encloses(self.bounds, box)

    def is_lawful(self, subject: Subject, box: Box) -> bool:
        """Whether it could stand here as a symbol's name, were there no other labels."""
        return self.is_lawful_but_for_lines(subject, box) and not self.is_crossed(box)

    def is_lawful_but_for_lines(self, subject: Subject, box: Box) -> bool:
        return self.is_on_the_chart(box) and self._keeps_off(
            subject, box, STRANGER_GAP, _STRANGER_RATIO
        )

    def is_clear(self, subject: Subject, box: Box, gap: float = STRANGER_GAP) -> bool:
        return (
            self.is_on_the_chart(box)
            and self._keeps_off(subject, box, gap, 0)
            and not (self.is_crossed(box) or self.rivals(subject, box))
        )

    def is_nearest(self, subject: Subject, box: Box) -> bool:
        return self._keeps_off(subject, box, PADDING, 1.1)

    def is_at_ease(self, subject: Subject, box: Box) -> bool:
        names_a_symbol = not isinstance(subject.owner, Area)
        return (
            self._keeps_off(subject, box, _EASY_GAP, _EASY_RATIO * names_a_symbol)
            and not self._room.claims_on(_lengthened(box).grown(_EASY_LABEL_GAP))
            and not self._rims.crossing(box.grown(PADDING))
            and (not names_a_symbol or self._is_centred_nearest(subject, box))
        )

    def elbow_room(self, subject: Subject, box: Box) -> float:
        """A score, in points, for a spot that falls short of ease."""
        long_box = _lengthened(box)
        near = self._room.symbols_near(long_box.grown(_EASY_GAP))
        gaps = [disc.gap_to(long_box) for disc, owner in near if owner not in (None, subject.owner)]
        return (
            min([_EASY_GAP, *gaps])
            + 3 * self._is_centred_nearest(subject, box)
            - 2 * bool(self._rims.crossing(box))
            - 2 * bool(self._room.claims_on(long_box.grown(_EASY_LABEL_GAP)))
        )

    def leads_clear(self, subject: Subject, leader: Segment) -> bool:
        """Whether a leader line misses every label and symbol."""
        span = bounding(leader).grown(2 * PADDING)
        for disc, owner in self._room.symbols_near(span):
            margin = 0 if owner is subject.owner else 2 * PADDING
            if distance_to_segment(disc.centre, leader) < disc.radius + margin:
                return False
        claims = self._room.claims_on(span).values()
        return not any(part_inside(leader, claim.grown(PADDING)) for claim in claims)

    def touches_a_badge(self, box: Box) -> bool:
        near = self._room.symbols_near(box.grown(_OFF_A_BADGE))
        return any(owner is None and disc.gap_to(box) < _OFF_A_BADGE for disc, owner in near)

    def length_crossing(self, box: Box) -> float:
        box = box.grown(PADDING)
        parts = (part_inside(line, box) for line in self._room.lines_near(box))
        return sum(math.dist(*part) for part in parts if part)

    def crossings(self, leader: Segment) -> int:
        return sum(segments_cross(leader, line) for line in self._room.lines_near(bounding(leader)))

    def is_crossed(self, box: Box) -> bool:
        return bool(self._room.crossing(box.grown(PADDING)))

    def _keeps_off(self, subject: Subject, box: Box, gap: float, ratio: float) -> bool:
        nearest = ratio * box.distance_to(subject.discs[0].centre)
        long_box = _lengthened(box) if gap > PADDING else box
        for disc, owner in self._room.symbols_near(long_box.grown(max(gap, nearest, _OFF_A_BADGE))):
            if owner is None:
                if disc.gap_to(box) < _OFF_A_BADGE:
                    return False
            elif owner is not subject.owner and (
                disc.gap_to(long_box) < gap or box.distance_to(disc.centre) < nearest
            ):
                return False
        return True

    def _is_centred_nearest(self, subject: Subject, box: Box) -> bool:
        """Whether even the middle of the name is nearer to its own symbol than to another."""
        own = Disc(box.centre, math.dist(box.centre, subject.discs[0].centre))
        return all(
            owner in (None, subject.owner) or math.dist(box.centre, disc.centre) > own.radius
            for disc, owner in self._room.symbols_near(own.box)
        )
