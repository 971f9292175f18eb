"""Label placement: choosing one candidate position for every label.

A label takes the first candidate with ample clearance; failing that, one that meets the
constraints; failing that, one freed by moving a neighbour or a route; and last, a leader line.
Where many have failed, the spot is jammed, and the rest look only briefly.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, islice, tee
from typing import TypeVar

from sheets.layout.chart.areas.area import Area
from sheets.layout.chart.choice import cheapest
from sheets.layout.chart.factions.borders import Border
from sheets.layout.chart.geometry import nearest_in, overlap
from sheets.layout.chart.labels import candidates
from sheets.layout.chart.labels.candidates import Candidate
from sheets.layout.chart.labels.captions import Caption
from sheets.layout.chart.labels.constraints import PADDING, SYMBOL_GAP, Constraints, padded_box
from sheets.layout.chart.labels.jams import Jams
from sheets.layout.chart.labels.label import Label
from sheets.layout.chart.obstacles import Obstacles
from sheets.layout.chart.recall import recalled
from sheets.layout.scene import Box

T = TypeVar("T")

_MOST_COVERED = 0.15  # of the box around an area, by its label
_DETOURS = 5  # candidates for which bending a route is tried
_ENOUGH_CANDIDATES = 12
_MOST_OVER_A_SPOT = 150  # candidates for each caption
_NARROW_GAP = 2.2  # round a realm's name
_LONGEST_CHAIN = 2  # of neighbours that displace one another
_JAM_BESIDE, _JAM_ON_LEADERS = 24, 3  # labels that found no room there
_BRIEFLY_BESIDE, _BRIEFLY = 8, 48  # candidates for a label in a jam
# What each fault in a label on a leader costs, as a length of leader that would be as bad.
_COST_AMBIGUOUS = 30
_COST_CROSSING = 18
_COST_CRAMPED = 60
_COST_BLOCKED_LEADER = 300
_COST_OVERLAP = 1000
_COST_OVERPRINT = 1500
_COST_OFF_CHART = 2000


class Labeller:
    def __init__(
        self,
        obstacles: Obstacles,
        areas: Sequence[Area],
        reroute_around: Callable[[Box], bool] = lambda _: False,
        borders: Sequence[Border] = (),
    ) -> None:
        self._obstacles = obstacles
        self._reroute_around = reroute_around
        self.constraints = Constraints(obstacles, areas, borders)
        self._candidates: dict[Label, list[Candidate]] = {}
        self._movable: set[Label] = set()  # those that may go anywhere beside their symbols
        self._jams_beside, self.jams = Jams(_JAM_BESIDE), Jams(_JAM_ON_LEADERS)
        self.placed: dict[Label, Candidate] = {}

    def label_symbols(self, labels: Iterable[Label]) -> None:
        # Leaders wait until the end, so that none blocks a position that needs no leader.
        crowded = [label for label in labels if not self._place_beside(label)]
        for label in crowded:
            if not label.optional and (label.spot in self.jams or not self._place_by_detour(label)):
                self._place_on_leader(label)

    def label_area(self, label: Label, area: Area, smaller: Sequence[Area]) -> None:
        if candidate := self._search(self._by_its_area, label, area, list(smaller)):
            self._place(label, candidate)
        elif not label.optional:
            self._place_on_leader(label, area)

    def label_buried_area(self, label: Label, area: Area) -> None:
        """Names are so thick here that it takes any gap, even on a line."""
        constraints = self.constraints
        anywhere = chain(
            candidates.over(area.centre, label.captions[0], 0),
            *(candidates.within(area, caption) for caption in label.captions),
        )
        gaps = (each for each in anywhere if constraints.is_a_gap(each.box))
        if best := cheapest(islice(gaps, _ENOUGH_CANDIDATES), self._is_crossed):
            self._place(label, best)
        else:
            self._place_on_leader(label, area)

    def label_spot(self, label: Label, reach: float) -> None:
        """On its spot or within reach of it; or else on a leader to it."""
        constraints = self.constraints
        most = _BRIEFLY if label.spot in self.jams else _MOST_OVER_A_SPOT
        near = chain.from_iterable(
            islice(candidates.over(label.spot, caption, reach), most) for caption in label.captions
        )
        on_a_border = None
        for candidate in near:
            if constraints.is_clear(label, candidate.box):
                if not constraints.is_on_a_border(candidate.box):
                    self._place(label, candidate)
                    return
                on_a_border = on_a_border or candidate
        if on_a_border:
            self._place(label, on_a_border)
        elif not label.optional:
            self._place_on_leader(label)

    def label_realm(self, label: Label, inside: Callable[[Caption], Iterable[Candidate]]) -> None:
        """`inside` gives the candidates for a caption. It is a partial, or has a `likeness`."""
        if candidate := self._search(self._in_a_spare_place, label, inside):
            self._place(label, candidate)

    def _search(self, method: Callable[..., T], label: Label, *more: object) -> T:
        given = method.__name__, label, *more
        among = self.constraints.all_obstacles
        return recalled(partial(method, label, *more), given, among, label.owner)

    def _in_a_spare_place(
        self, label: Label, inside: Callable[[Caption], Iterable[Candidate]]
    ) -> Candidate | None:
        """Best of all is a place that no area's edge runs through."""
        constraints = self.constraints

        def spare(options: Iterable[Candidate], gap: float) -> Iterator[Candidate]:
            return (each for each in options if constraints.is_spare(each.box, gap))

        # A wide gap is looked for only where there is a narrow one.
        narrow = [tee(spare(inside(caption), _NARROW_GAP)) for caption in label.captions]
        wide = [spare(options, SYMBOL_GAP) for options, _ in narrow]
        for options in (*wide, *(options for _, options in narrow)):
            some = islice(options, _ENOUGH_CANDIDATES)
            if best := cheapest(some, lambda each: constraints.is_on_a_rim(each.box)):
                return best
        return None

    def _by_its_area(self, label: Label, area: Area, smaller: Sequence[Area]) -> Candidate | None:
        """Inside it, unless it is so small that the label would hide its pattern."""
        caption = label.captions[0]
        is_small = caption.width * caption.height > _MOST_COVERED * area.box.width * area.box.height
        for is_strict in (True, False):  # it cuts a border only if it has nowhere else to go
            inside = partial(self._inside, label, area, smaller, is_strict)
            outside = partial(self._outside, label, area, is_strict)
            if candidate := (outside() or inside() if is_small else inside() or outside()):
                return candidate
        return None

    def _inside(
        self, label: Label, area: Area, smaller: Sequence[Area], is_strict: bool
    ) -> Candidate | None:
        """Best is a candidate with ample clearance, outside the smaller areas on this one."""
        overlaid = None
        for caption in label.captions:
            acceptable = []
            for candidate in candidates.within(area, caption):
                box = candidate.box
                is_overlaid = any(other.reaches_into(box) for other in smaller)
                if is_overlaid and (is_strict or overlaid):
                    continue
                if not self._is_free(label, box, is_strict):
                    continue
                if is_overlaid:
                    overlaid = candidate
                elif self.constraints.has_ample_clearance(label, box):
                    return candidate
                else:
                    acceptable.append(candidate)
                if len(acceptable) == _ENOUGH_CANDIDATES:
                    break
            if acceptable:
                return acceptable[0]
        return overlaid

    def _outside(self, label: Label, area: Area, is_strict: bool) -> Candidate | None:
        constraints = self.constraints
        for caption in label.captions:
            around = candidates.beside(label.discs, [caption], constraints.bounds, centred=True)
            touching = (
                candidate
                for candidate in around
                if area.holds(nearest_in(candidate.box, area.centre), -SYMBOL_GAP)
                and self._is_free(label, candidate.box, is_strict)
            )
            if best := cheapest(touching, partial(self._is_cramped, label)):
                return best
        return None

    def _is_free(self, label: Label, box: Box, is_strict: bool) -> bool:
        if is_strict and self.constraints.is_on_a_border(box):
            return False
        return self.constraints.is_clear(label, box)

    def _is_crossed(self, candidate: Candidate) -> bool:
        return self.constraints.is_crossed(candidate.box)

    def _is_cramped(self, label: Label, candidate: Candidate) -> bool:
        return not self.constraints.has_ample_clearance(label, candidate.box)

    def _beside(self, label: Label) -> Iterable[Candidate]:
        bounds = self.constraints.bounds
        return candidates.beside(label.discs, label.captions, bounds, label.centred)

    def _place_beside(self, label: Label) -> bool:
        self._movable.add(label)
        most = _BRIEFLY_BESIDE if label.spot in self._jams_beside else None
        if candidate := self._search(self._free_beside, label, most):
            self._place(label, candidate)
            return True
        if not (label.optional or most) and self._displace(label, [], _LONGEST_CHAIN):
            return True
        if not label.optional:
            self._jams_beside.add_failure(label.spot)
        return False

    def _free_beside(self, label: Label, most: int | None) -> Candidate | None:
        constraints = self.constraints
        free: list[Candidate] = []
        for candidate in islice(self._beside(label), most):
            if free and candidate.caption.is_condensed:
                break
            box = candidate.box
            if not constraints.has_a_conflict(box) and constraints.is_valid(label, box):
                if constraints.has_ample_clearance(label, box):
                    return candidate
                free.append(candidate)
        return max(free, key=lambda c: constraints.clearance_score(label, c.box), default=None)

    def _displace(self, label: Label, pending: list[tuple[Label, Box]], moves: int) -> bool:
        """Place a label clear of those pending, displacing at most one neighbour in turn."""
        constraints = self.constraints
        moving = [mover for mover, _ in pending]
        contested = []
        for candidate in self._candidates_ignoring_lines(label):
            taken = any(overlap(padded_box(candidate.box), box) for _, box in pending)
            if not (taken or constraints.is_crossed(candidate.box)):
                conflicts = constraints.conflicts(label, candidate.box)
                contested.append((candidate, [each for each in conflicts if each not in moving]))
        for candidate, conflicts in sorted(contested, key=lambda pair: len(pair[1])):
            if not conflicts or (
                moves
                and len(conflicts) == 1
                and isinstance(conflicts[0], Label)
                and conflicts[0] in self._movable
                and self._displace(conflicts[0], [*pending, (label, candidate.box)], moves - 1)
            ):
                self._place(label, candidate)
                return True
        return False

    def _candidates_ignoring_lines(self, label: Label) -> list[Candidate]:
        if label not in self._candidates:
            self._candidates[label] = self._search(self._clear_of_symbols, label)
        # A detour may have moved a badge since.
        valid = self._candidates[label]
        return [each for each in valid if not self.constraints.touches_a_badge(each.box)]

    def _clear_of_symbols(self, label: Label) -> list[Candidate]:
        is_valid = partial(self.constraints.is_valid_ignoring_lines, label)
        return [each for each in self._beside(label) if is_valid(each.box)]

    def _place_by_detour(self, label: Label) -> bool:
        constraints = self.constraints
        valid = self._candidates_ignoring_lines(label)
        free = [each for each in valid if not constraints.has_a_conflict(each.box)]
        free.sort(key=lambda candidate: constraints.length_crossing(candidate.box))
        for candidate in free[:_DETOURS]:
            if not constraints.is_crossed(candidate.box) or self._reroute_around(candidate.box):
                self._place(label, candidate)
                return True
        return False

    def _place_on_leader(self, label: Label, area: Area | None = None) -> None:
        most = _BRIEFLY if label.spot in self.jams else None
        if candidate := self._search(self._on_a_leader, label, area, most):
            if self._penalty(label, candidate) >= _COST_BLOCKED_LEADER:
                self.jams.add_failure(label.spot)
            self._place(label, candidate)

    def _on_a_leader(self, label: Label, area: Area | None, most: int | None) -> Candidate | None:
        if area:
            shortest_first = candidates.outside_area(area, label.captions)
        else:
            shortest_first = candidates.on_leaders(label.discs, label.captions)
        best, least = None, math.inf
        for candidate in islice(shortest_first, most):
            length = math.dist(*candidate.leader) if candidate.leader else 0
            if length >= least:
                break
            if (cost := length + self._penalty(label, candidate)) < least:
                best, least = candidate, cost
        return best

    def _penalty(self, label: Label, candidate: Candidate) -> float:
        constraints, box = self.constraints, candidate.box
        if not constraints.is_on_the_chart(box):
            return _COST_OFF_CHART
        if not constraints.is_clear(label, box, PADDING):
            return _COST_OVERPRINT if constraints.has_a_conflict(box) else _COST_OVERLAP
        if candidate.leader and not constraints.is_leader_clear(label, candidate.leader):
            return _COST_BLOCKED_LEADER
        is_ambiguous = not isinstance(label.owner, Area) and not constraints.is_nearest(label, box)
        crossings = constraints.crossings(candidate.leader) if candidate.leader else 0
        return (
            _COST_CRAMPED * (not constraints.is_clear(label, box))
            + _COST_AMBIGUOUS * is_ambiguous
            + _COST_CROSSING * crossings
        )

    def _place(self, label: Label, candidate: Candidate) -> None:
        self.placed[label] = candidate
        self._obstacles.reserve(candidate.box, label)
        if candidate.leader:
            self._obstacles.add_line([candidate.leader])
