"""Part of the sector on a map without a grid: who holds what, the ports, and the ways between."""

from collections.abc import Iterable
from itertools import pairwise, product

from sheets.layout import shapes
from sheets.layout.chart.areas.area import sketched_boundary
from sheets.layout.chart.choice import cheapest
from sheets.layout.chart.contents import contents_of
from sheets.layout.chart.geometry import Disc, box_around, encloses, middle_first
from sheets.layout.chart.labels.candidates import Candidate, beside
from sheets.layout.chart.labels.captions import Caption
from sheets.layout.chart.lines.routes import course_of
from sheets.layout.chart.obstacles import Obstacles
from sheets.layout.chart.projection import Projection
from sheets.layout.chart.thumbnails import signs
from sheets.layout.chart.thumbnails.territories import (
    bevelled_border,
    clouds_of,
    draw_edge,
    draw_washes,
)
from sheets.layout.emblems import emblem_nodes
from sheets.layout.scene import Box, Group, Node, Paint, Path
from sheets.layout.theme import Theme, mix
from sheets.space.grid import Point, Window, shared, widened
from sheets.view.powers import is_disputed
from sheets.view.types import SectorView, SystemView

_MARGIN = 1.5  # between a name and anything else
_CLEARANCE = 2.8  # from any dot but its own, which must be the nearer
_MOST_EMBLEM_SITES = 120
_SMALL_EMBLEM = 0.7
_SPECKS_FROM = 0.35  # the weight below which other stars would be only noise
# What each fault in the position of a name costs.
_COST_ROUTE, _COST_BORDER, _COST_AMBIGUOUS = 3, 2, 6


class Miniature:
    """`middle` is a point on the grid. `weight` scales every line and dot, but no lettering."""

    def __init__(
        self,
        view: SectorView,
        theme: Theme,
        middle: Point,
        cell: float,
        size: tuple[float, float],
        weight: float,
    ) -> None:
        self._theme, self._weight = theme, weight
        self._projection = projection = Projection(view.grid, view.grid.full_window, cell)
        self._frame = frame = box_around(projection.point(middle), *size)
        self._inside = frame.grown(0.01 - _MARGIN)
        seen = Window(*projection.cell_at(frame[:2]), *projection.cell_at(frame[2:]))
        window = shared(widened(seen, 1), projection.window)
        self._contents = contents = contents_of(view, window, without=["party"])
        self._borders = [bevelled_border(realm, projection) for realm in contents.realms]
        self._obstacles = Obstacles(frame)
        self._discs: dict[SystemView, Disc] = {}
        self._marks: list[Node] = []
        self._lines_are_obstacles = False
        self.systems = [each for each in contents.systems if frame.holds(self._centre(each))]

    def _centre(self, system: SystemView) -> Point:
        return self._projection.centre(system.at)

    def mark(self, system: SystemView, sign: list[Node], radius: float) -> None:
        disc = self._discs[system] = Disc(self._centre(system), radius)
        self._obstacles.add_symbol([disc], system)
        self._marks.append(Group(sign, *disc.centre))

    def mark_port(self, system: SystemView) -> None:
        """A dot as large as its population, ringed if it is a capital or is fought over."""
        theme, weight = self._theme, self._weight
        radius = signs.dot_radius(system.population) * weight
        sign: list[Node] = [signs.port_dot(theme, radius if system.is_port else 0.8 * weight)]
        rings = (signs.capital_ring, system.is_capital), (signs.contested_ring, is_disputed(system))
        for ring in (ring for ring, is_worn in rings if is_worn):
            radius += signs.RING_GAP * weight
            sign.insert(0, ring(theme, radius))
        self.mark(system, sign, radius)

    def name(self, system: SystemView, captions: list[Caption]) -> None:
        """Beside its mark, where it crosses least. With no room, it goes without."""
        self._avoid_lines()
        disc, bounds = self._discs[system], self._frame.grown(-_MARGIN)
        around = beside([disc], captions, bounds, centred=False)
        free = (each for each in around if self._is_free(each.box, system))
        if best := cheapest(free, lambda each: self._cost(each, system)):
            self._obstacles.reserve(best.box.grown(_MARGIN / 2), system)
            self._marks += best.caption.draw(best.box, best.align)

    def add_emblems(self, side: float, only_if_clear: bool = False) -> None:
        """Each in the midst of its territory, or as near to that as there is room."""
        self._avoid_lines()
        for realm in self._contents.realms:
            centres = map(self._projection.centre, sorted(realm.cells))
            sites = middle_first(list(filter(self._frame.holds, centres)))
            box = self._emblem_box(sites[:_MOST_EMBLEM_SITES], side)
            if box and not (only_if_clear and self._obstacles.is_crossed(box)):
                self._obstacles.reserve(box.grown(_MARGIN / 2), realm.faction)
                self._marks += emblem_nodes(realm.faction, box, self._theme)

    def _emblem_box(self, sites: list[Point], side: float) -> Box | None:
        """The first that is well clear of every line; or else the least crowded, even if small."""
        free = []
        for size, site in product((side, side * _SMALL_EMBLEM), sites):
            box = box_around(site, size, size)
            if self._is_free(box):
                if not self._obstacles.is_crossed(box, _CLEARANCE if size == side else 0):
                    return box
                free.append(box)
        return cheapest(free, self._crowding, (False, False))

    def _avoid_lines(self) -> None:
        """Only when it is needed, since most miniatures have no lettering."""
        if not self._lines_are_obstacles:
            self._lines_are_obstacles = True
            for route in self._contents.routes:
                self._obstacles.add_line(pairwise(course_of(route, self._projection)), "route")
            for border in self._borders:
                self._obstacles.add_line(border.inset(self._weight).sides, "border")

    def _is_free(self, box: Box, owner: SystemView | None = None) -> bool:
        if not encloses(self._inside, box) or self._obstacles.has_a_label(box, _MARGIN):
            return False
        near = self._obstacles.symbols_near(box, _MARGIN)
        return all(other is owner or disc.gap_to(box) >= _CLEARANCE for disc, other in near)

    def _crowding(self, box: Box) -> tuple[bool, bool]:
        """An emblem on a border is worst off, since it could be taken for a neighbour's."""
        crossed = self._obstacles.crossing(box)
        return "border" in crossed, "route" in crossed

    def _cost(self, candidate: Candidate, system: SystemView) -> int:
        crossed = self._obstacles.crossing(candidate.box, _MARGIN)
        near = self._obstacles.symbols_near(candidate.box, 3 * _MARGIN)
        return (
            _COST_ROUTE * ("route" in crossed)
            + _COST_BORDER * ("border" in crossed)
            + _COST_AMBIGUOUS * any(other is not system for _, other in near)
        )

    def nodes(self) -> list[Node]:
        """With the frame's top left corner at the origin. Lines break for names and emblems."""
        frame, theme = shapes.rectangle(self._frame), self._theme
        hazards = self._hazards()
        clouds = Path(clouds_of(hazards), signs.hazard_paint(theme, theme.paper))
        edges = [draw_edge(border, theme, self._weight) for border in self._borders]
        lines = [*self._routes(), *([self._specks()] if self._weight >= _SPECKS_FROM else [])]
        if theme.tints:
            ground, lines = [clouds, *draw_washes(self._borders, hazards, theme)], [*edges, *lines]
        else:
            ground, lines = [], [*edges, clouds, *lines]
        knockout = frame + shapes.joined(map(shapes.rectangle, self._obstacles.reserved))
        picture = [*ground, Group(lines, clip=knockout), *self._marks]
        left, top = -self._frame.left, -self._frame.top
        rim = Path(shapes.rectangle(self._frame.grown(-0.25)), Paint(None, theme.ink, 0.5))
        return [Group([*picture, rim], left, top, clip=frame)]

    def _hazards(self) -> list[list[Point]]:
        clouds = (each for each in self._contents.phenomena if each.ends is None)
        return [sketched_boundary(each, self._projection, 0.04) for each in clouds]

    def _routes(self) -> Iterable[Node]:
        for is_hidden in (False, True):
            routes = (r for r in self._contents.routes if (r.known == "hidden") == is_hidden)
            lines = shapes.joined(shapes.line(*course_of(r, self._projection)) for r in routes)
            yield Path(lines, signs.route_paint(self._theme, self._weight, is_hidden))

    def _specks(self) -> Path:
        dots = (shapes.dot(self._centre(each)) for each in self.systems if each not in self._discs)
        colour = mix(self._theme.paper, self._theme["page.muted"], 0.7 if self._theme.tints else 1)
        return Path(shapes.joined(dots), Paint(None, colour, 0.7 + 0.9 * self._weight))
