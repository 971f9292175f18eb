"""The names on an overview, where lettering can't shrink with the map and room is short."""

import math
from collections.abc import Iterable
from itertools import chain, takewhile

from sheets.layout.chart.chart import Chart
from sheets.layout.chart.geometry import Disc
from sheets.layout.chart.labels.candidates import Candidate, beside, on_leaders
from sheets.layout.chart.labels.captions import SMALLEST_SIZE, caption, system_name_lines
from sheets.layout.chart.labels.constraints import PADDING, Constraints
from sheets.layout.chart.labels.label import Label, own_labels
from sheets.layout.chart.labels.placement import Labeller
from sheets.layout.chart.markers import Marker, is_port_marker
from sheets.layout.chart.obstacles import Obstacles
from sheets.layout.chart.pages.overview_pictures import Reduction, Sketch
from sheets.layout.chart.ports import by_importance
from sheets.layout.chart.projection import Projection
from sheets.layout.theme import Theme
from sheets.view.profiles import is_populous, is_seat

_ALL_NAMED_UP_TO = 120  # systems
_LONGEST_LEADER = 32.0
# What each fault in a port's name costs, as a length of leader that would be as bad.
_COST_LEADER = 8
_COST_LINE = 7
_COST_BORDER = 3
_COST_AMBIGUOUS = 25
_COST_HIDDEN_SYMBOL = 30


def overview_names(
    chart: Chart, picture: Reduction | Sketch, projection: Projection, obstacles: Obstacles
) -> dict[Label, Candidate]:
    """Ports are named wherever they can be; then the user's labels and other stars, if clear."""
    theme, markers = chart.theme, picture.markers
    constraints = Constraints(obstacles, [], picture.borders)
    placed = {}
    ports = by_importance(markers)
    if chart.contents.has_profiles and len(markers) > _ALL_NAMED_UP_TO:  # nearly all are ports
        ports = [*filter(is_seat, ports), *(p for p in ports if is_populous(p) and not is_seat(p))]
    for port in ports:
        label = _name(markers[port], theme)
        is_under_a_tag = obstacles.has_a_label(Disc(markers[port].centre, 0.1).box)
        if not is_under_a_tag and (best := _least_bad(label, constraints, obstacles)):
            placed[label] = best
            obstacles.reserve(best.box, label)
            obstacles.add_line([best.leader] if best.leader else [])
    labeller = Labeller(obstacles, [], borders=picture.borders)
    for label in own_labels(chart.contents.labels, theme, projection, optional=True):
        labeller.label_spot(label, projection.cell)
    if len(markers) <= _ALL_NAMED_UP_TO:
        others = (marker for system, marker in markers.items() if not system.is_port)
        labeller.label_symbols(_name(marker, theme) for marker in others)
    return placed | labeller.placed


def _name(marker: Marker, theme: Theme) -> Label:
    captions = [caption(*lines) for lines in system_name_lines(marker, theme, SMALLEST_SIZE)]
    return Label(marker.system, marker, marker.footprint, captions, optional=True)


def _least_bad(label: Label, constraints: Constraints, obstacles: Obstacles) -> Candidate | None:
    best, least = None, math.inf
    for candidate in _nearest_first(label, constraints):
        if (cost := _leader_cost(candidate)) >= least:
            break
        if (cost := cost + _fault_cost(label, candidate, constraints, obstacles)) < least:
            best, least = candidate, cost
    return best


def _nearest_first(label: Label, constraints: Constraints) -> Iterable[Candidate]:
    near = beside(label.discs, label.captions, constraints.bounds, centred=False)
    far = on_leaders(label.discs, label.captions)
    return takewhile(lambda each: _leader_cost(each) <= _LONGEST_LEADER, chain(near, far))


def _leader_cost(candidate: Candidate) -> float:
    return _COST_LEADER + math.dist(*candidate.leader) if candidate.leader else 0


def _fault_cost(
    label: Label, candidate: Candidate, constraints: Constraints, obstacles: Obstacles
) -> float:
    """A name may break a line or even hide a lesser star, but never a port or another name."""
    box = candidate.box
    if not constraints.is_on_the_chart(box) or constraints.has_a_conflict(box):
        return math.inf
    if candidate.leader and not constraints.is_leader_clear(label, candidate.leader):
        return math.inf
    own_gap = box.distance_to(label.spot)
    cost = _COST_LINE * len(obstacles.crossing(box, PADDING))
    cost += _COST_BORDER * constraints.is_on_a_border(box)
    for disc, owner in obstacles.symbols_near(box, own_gap):
        is_hidden = disc.gap_to(box) < PADDING
        if not is_port_marker(owner):
            cost += _COST_HIDDEN_SYMBOL * is_hidden
        elif owner is not label.owner:
            if is_hidden:
                return math.inf
            cost += _COST_AMBIGUOUS * (box.distance_to(disc.centre) < own_gap)
    return cost
