"""The constraints that a label's position must meet, and the clearance that it prefers."""

import math
from collections.abc import Sequence

from sheets.layout.chart.areas.area import Area
from sheets.layout.chart.factions.borders import Border
from sheets.layout.chart.geometry import Disc, bounding, encloses, part_inside
from sheets.layout.chart.labels.label import Label
from sheets.layout.chart.markers import Marker, is_port_marker
from sheets.layout.chart.obstacles import Obstacles
from sheets.layout.scene import Box
from sheets.space.loops import sides_of
from sheets.space.segments import Segment, distance_to_segment, segments_cross
from sheets.support.memory import remembered

PADDING = 1.0  # kept blank around every label
SYMBOL_GAP = 5.0  # from the edge of any symbol but its own
_SYMBOL_RATIO = 1.25  # and from its centre, as a multiple of the distance to its own
_AMPLE_GAP, _AMPLE_RATIO = 9.5, 1.9
_AMPLE_LABEL_GAP = 4.0
_FRAME_GAP = 1.6
_BADGE_GAP = 1.5
_SIDE_PADDING = 2.5
_BORDER_WIDTH = 4.0


def padded_box(box: Box) -> Box:
    """The box around a label that no other may overlap."""
    return _side_padded(box).grown(2 * PADDING)


def _side_padded(box: Box) -> Box:
    """Anything level with a label reads as part of it, so its sides get more padding."""
    left, top, right, bottom = box
    return Box(left - _SIDE_PADDING, top, right + _SIDE_PADDING, bottom)


@remembered
def _rims_of(areas: list[Area], frame: Box) -> Obstacles:
    rims = Obstacles(frame)
    for area in areas:
        rims.add_line(side for side in sides_of(area.boundary) if frame.holds(side[0]))
    return rims


@remembered
def _lines_of(borders: list[Border], frame: Box) -> Obstacles:
    lines = Obstacles(frame)
    for border in borders:
        lines.add_line(border.inset(_BORDER_WIDTH / 2).sides)
    return lines


class Constraints:
    def __init__(
        self, obstacles: Obstacles, areas: Sequence[Area], borders: Sequence[Border]
    ) -> None:
        self._obstacles = obstacles
        self.bounds = obstacles.frame.grown(-_FRAME_GAP)
        self._boundaries = _rims_of(list(areas), obstacles.frame)
        self._borders = _lines_of(list(borders), obstacles.frame)
        self.all_obstacles = obstacles, self._boundaries, self._borders

    def conflicts(self, label: Label, box: Box) -> list[object]:
        near = self._obstacles.reserved_in(_side_padded(box), 2 * PADDING)
        return [owner for _, owner in near if owner is not label]

    def has_a_conflict(self, box: Box) -> bool:
        """For a label that has no place yet."""
        return self._obstacles.has_a_label(_side_padded(box), 2 * PADDING)

    def is_on_the_chart(self, box: Box) -> bool:
        return encloses(self.bounds, box)

    def is_valid(self, label: Label, box: Box) -> bool:
        """Whether a symbol's label could go here, ignoring other labels."""
        return self.is_valid_ignoring_lines(label, box) and not self.is_crossed(box)

    def is_valid_ignoring_lines(self, label: Label, box: Box) -> bool:
        if not self.is_on_the_chart(box):
            return False
        named = label.owner if label.place else None  # a day by a star is not its name
        # A capital's plate goes with the emblem beside it, even if another port is as near.
        is_capital = isinstance(named, Marker) and named.is_capital
        ratio = 0 if is_capital else _SYMBOL_RATIO
        return self._clears_symbols(label, box, SYMBOL_GAP, ratio, is_port_marker(named))

    def is_clear(self, label: Label, box: Box, gap: float = SYMBOL_GAP) -> bool:
        return (
            self.is_on_the_chart(box)
            and not (self.has_a_conflict(box) or self.is_crossed(box))
            and self._clears_symbols(label, box, gap, 0)
        )

    def is_spare(self, box: Box, gap: float) -> bool:
        """Whether a label that names no symbol could go here, this far from all else."""
        return self.is_on_the_chart(box) and not (
            self._obstacles.has_a_label(box, gap)
            or self._obstacles.has_a_symbol(box, gap)
            or self.is_crossed(box)
            or self.is_on_a_border(box.grown(gap / 3))
        )

    def is_a_gap(self, box: Box) -> bool:
        """Whether a label here would hide no other label, and no symbol."""
        is_taken = self.has_a_conflict(box) or self._obstacles.has_a_symbol(box, PADDING)
        return not is_taken and self.is_on_the_chart(box)

    def is_on_a_rim(self, box: Box) -> bool:
        return self._boundaries.is_crossed(box, PADDING)

    def is_on_a_border(self, box: Box) -> bool:
        return self._borders.is_crossed(box, _BORDER_WIDTH / 2)

    def is_nearest(self, label: Label, box: Box) -> bool:
        return self._clears_symbols(label, box, PADDING, 1.1)

    def has_ample_clearance(self, label: Label, box: Box) -> bool:
        names_a_symbol = not isinstance(label.owner, Area)
        return (
            not (self.is_on_a_border(box) or self.is_on_a_rim(box))
            and self._clears_symbols(label, box, _AMPLE_GAP, _AMPLE_RATIO * names_a_symbol)
            and not self._obstacles.has_a_label(_side_padded(box), _AMPLE_LABEL_GAP)
            and (not names_a_symbol or self._is_centred_nearest(label, box))
        )

    def clearance_score(self, label: Label, box: Box) -> float:
        """A score, in points, to rank candidates that lack ample clearance."""
        padded = _side_padded(box)
        near = self._obstacles.symbols_near(padded, _AMPLE_GAP)
        gaps = [disc.gap_to(padded) for disc, owner in near if owner not in (None, label.owner)]
        return (
            min([_AMPLE_GAP, *gaps])
            + 3 * self._is_centred_nearest(label, box)
            - 2 * self._boundaries.is_crossed(box)
            - 7 * self.is_on_a_border(box)
            - 2 * self._obstacles.has_a_label(padded, _AMPLE_LABEL_GAP)
        )

    def is_leader_clear(self, label: Label, leader: Segment) -> bool:
        """Whether a leader line misses every label and symbol."""
        span = bounding(leader).grown(2 * PADDING)
        for disc, owner in self._obstacles.symbols_near(span):
            margin = 0 if owner is label.owner else 2 * PADDING
            if distance_to_segment(disc.centre, leader) < disc.radius + margin:
                return False
        labels = self._obstacles.reserved_in(span)
        return not any(part_inside(leader, box.grown(PADDING)) for box, _ in labels)

    def touches_a_badge(self, box: Box) -> bool:
        near = self._obstacles.symbols_near(box, _BADGE_GAP)
        return any(owner is None and disc.gap_to(box) < _BADGE_GAP for disc, owner in near)

    def length_crossing(self, box: Box) -> float:
        box = box.grown(PADDING)
        parts = (part_inside(line, box) for line in self._obstacles.lines_near(box))
        return sum(math.dist(*part) for part in parts if part)

    def crossings(self, leader: Segment) -> int:
        lines = self._obstacles.lines_near(bounding(leader))
        return sum(segments_cross(leader, line) for line in lines)

    def is_crossed(self, box: Box) -> bool:
        return self._obstacles.is_crossed(box, PADDING)

    def _clears_symbols(
        self, label: Label, box: Box, gap: float, ratio: float, is_bold: bool = False
    ) -> bool:
        """A bold name can only be a port's, so it may come close to any other symbol."""
        nearest = ratio * box.distance_to(label.spot)
        padded = _side_padded(box) if gap > PADDING else box
        for disc, owner in self._obstacles.symbols_near(padded, max(gap, nearest, _BADGE_GAP)):
            if owner is None or (is_bold and not is_port_marker(owner)):
                if disc.gap_to(box) < _BADGE_GAP:
                    return False
            elif owner is not label.owner and (
                disc.gap_to(padded) < gap or box.distance_to(disc.centre) < nearest
            ):
                return False
        return True

    def _is_centred_nearest(self, label: Label, box: Box) -> bool:
        """Whether even the middle of the label is nearer to its own symbol than to another."""
        own = Disc(box.centre, math.dist(box.centre, label.spot))
        return all(
            owner in (None, label.owner) or math.dist(box.centre, disc.centre) > own.radius
            for disc, owner in self._obstacles.symbols_near(own.box)
        )
