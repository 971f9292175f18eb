"""Choosing a spot for every name.

A name takes the first spot where it is at ease; failing that, one where it keeps the rules;
failing that, one that a neighbour or a route can give up; and last, one on a leader line.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from sheets.layout.chart.areas.area import Area
from sheets.layout.chart.geometry import corners, nearest_in, overlap
from sheets.layout.chart.labels import candidates
from sheets.layout.chart.labels.candidates import Spot
from sheets.layout.chart.labels.constraints import PADDING, STRANGER_GAP, Manners, berth
from sheets.layout.chart.labels.label import Subject
from sheets.layout.chart.obstacles import Room
from sheets.layout.scene import Box

_MOST_HIDDEN = 0.15  # of the box around an area, by its name
_DETOURS = 5  # spots for which a route is asked to bend
_ENOUGH_CHOICE = 12
_MOVES = 2  # how long a chain of neighbours may be asked to shift
# What each fault in a label on a leader costs, as a length of leader that would be as bad.
_NEARER_ANOTHER = 30
_CROSSING = 18
_CRAMPED = 60
_THROUGH_SOMETHING = 300
_OVERLAPPING = 1000
_OFF_THE_CHART = 2000


class Labeller:
    def __init__(
        self, room: Room, areas: Sequence[Area], make_way: Callable[[Box], bool] = lambda _: False
    ) -> None:
        self._room = room
        self._make_way = make_way
        self._manners = Manners(room, areas)
        self._possible: dict[Subject, list[Spot]] = {}
        self.placed: dict[Subject, Spot] = {}

    def name_symbols(self, subjects: Iterable[Subject]) -> None:
        # Leaders wait until the end, so that none spoils a spot that needs no leader.
        crowded = [subject for subject in subjects if not self._place_beside(subject)]
        for subject in crowded:
            if not (subject.optional or self._place_by_detour(subject)):
                self._place_on_leader(
                    subject, candidates.at_a_distance(subject.discs, subject.captions)
                )

    def name_area(self, subject: Subject, area: Area, lesser: Sequence[Area]) -> None:
        """Inside it, unless it is so small that the name would hide its pattern."""
        caption = subject.captions[0]
        is_small = caption.width * caption.height > _MOST_HIDDEN * area.box.width * area.box.height
        inside = partial(self._inside, subject, area, lesser)
        outside = partial(self._outside, subject, area)
        if spot := (outside() or inside() if is_small else inside() or outside()):
            self._take(subject, spot)
        elif not subject.optional:
            self._place_on_leader(subject, candidates.off_the_rim(area, subject.captions))

    def _inside(self, subject: Subject, area: Area, lesser: Sequence[Area]) -> Spot | None:
        """Best of all is a spot at ease, and outside the lesser areas that lie on this one."""
        overlaid = None
        for caption in subject.captions:
            alone = []
            for spot in candidates.within(area, caption):
                points = [spot.box.centre, *corners(spot.box)]
                is_overlaid = any(other.depth(point) > 0 for other in lesser for point in points)
                if (is_overlaid and overlaid) or not self._manners.is_clear(subject, spot.box):
                    continue
                if is_overlaid:
                    overlaid = spot
                elif self._manners.is_at_ease(subject, spot.box):
                    return spot
                else:
                    alone.append(spot)
                if len(alone) == _ENOUGH_CHOICE:
                    break
            if alone:
                return alone[0]
        return overlaid

    def _outside(self, subject: Subject, area: Area) -> Spot | None:
        for caption in subject.captions:
            touching = [
                spot
                for spot in candidates.beside(
                    subject.discs, [caption], self._manners.bounds, centred=True
                )
                if area.depth(nearest_in(spot.box, area.centre)) > -STRANGER_GAP
                and self._manners.is_clear(subject, spot.box)
            ]
            if touching:
                return max(touching, key=lambda spot: self._manners.is_at_ease(subject, spot.box))
        return None

    def _beside(self, subject: Subject) -> Iterable[Spot]:
        return candidates.beside(
            subject.discs, subject.captions, self._manners.bounds, subject.centred
        )

    def _place_beside(self, subject: Subject) -> bool:
        manners = self._manners
        free: list[Spot] = []
        for spot in self._beside(subject):
            if free and spot.caption.is_squeezed:
                break
            if manners.is_lawful(subject, spot.box) and not manners.rivals(subject, spot.box):
                if manners.is_at_ease(subject, spot.box):
                    free = [spot]
                    break
                free.append(spot)
        if free:
            best = max(
                free, key=lambda spot: len(free) == 1 or manners.elbow_room(subject, spot.box)
            )
            self._take(subject, best)
            return True
        return not subject.optional and self._shift(subject, [], _MOVES)

    def _shift(self, subject: Subject, promised: list[tuple[Subject, Box]], moves: int) -> bool:
        """Find a spot clear of those promised, by asking at most one neighbour to do the same."""
        moving = [mover for mover, _ in promised]
        contested = []
        for spot in self._spots_but_for_lines(subject):
            taken = any(overlap(berth(spot.box), box) for _, box in promised)
            if not (taken or self._manners.is_crossed(spot.box)):
                rivals = [r for r in self._manners.rivals(subject, spot.box) if r not in moving]
                contested.append((spot, rivals))
        for spot, rivals in sorted(contested, key=lambda pair: len(pair[1])):
            if not rivals or (
                moves
                and len(rivals) == 1
                and isinstance(rivals[0], Subject)
                and self._shift(rivals[0], [*promised, (subject, spot.box)], moves - 1)
            ):
                self._take(subject, spot)
                return True
        return False

    def _spots_but_for_lines(self, subject: Subject) -> list[Spot]:
        if subject not in self._possible:
            allowed = partial(self._manners.is_lawful_but_for_lines, subject)
            self._possible[subject] = [spot for spot in self._beside(subject) if allowed(spot.box)]
        # A detour may have moved a badge since.
        near = self._possible[subject]
        return [spot for spot in near if not self._manners.touches_a_badge(spot.box)]

    def _place_by_detour(self, subject: Subject) -> bool:
        manners = self._manners
        free = [s for s in self._spots_but_for_lines(subject) if not manners.rivals(subject, s.box)]
        for spot in sorted(free, key=lambda spot: manners.length_crossing(spot.box))[:_DETOURS]:
            if not manners.is_crossed(spot.box) or self._make_way(spot.box):
                self._take(subject, spot)
                return True
        return False

    def _place_on_leader(self, subject: Subject, shortest_first: Iterable[Spot]) -> None:
        best, least = None, math.inf
        for spot in shortest_first:
            length = math.dist(*spot.leader) if spot.leader else 0
            if length >= least:
                break
            if (cost := length + self._faults(subject, spot)) < least:
                best, least = spot, cost
        if best:
            self._take(subject, best)

    def _faults(self, subject: Subject, spot: Spot) -> float:
        manners, box = self._manners, spot.box
        if not manners.is_on_the_chart(box):
            return _OFF_THE_CHART
        if not manners.is_clear(subject, box, PADDING):
            return _OVERLAPPING
        if spot.leader and not manners.leads_clear(subject, spot.leader):
            return _THROUGH_SOMETHING
        return (
            _CRAMPED * (not manners.is_clear(subject, box))
            + _NEARER_ANOTHER
            * (not isinstance(subject.owner, Area) and not manners.is_nearest(subject, box))
            + _CROSSING * (manners.crossings(spot.leader) if spot.leader else 0)
        )

    def _take(self, subject: Subject, spot: Spot) -> None:
        self.placed[subject] = spot
        self._room.claim(spot.box, subject)
        if spot.leader:
            self._room.add_line([spot.leader])
