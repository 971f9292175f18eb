import math

from hypothesis import example, given
from hypothesis import strategies as st

from sheets.space.index import BoxIndex, PointIndex

PLACES = st.integers(-200, 200).map(lambda quarters: quarters / 4)
POINTS = st.tuples(PLACES, PLACES)
BOXES = st.tuples(POINTS, POINTS).map(lambda ends: (*map(min, *ends), *map(max, *ends)))
HUDDLE_AND_STRAY = [(x, y) for x in range(9) for y in range(9)] + [(999, 999)]


def touch(a, b):
    return max(a[0], b[0]) <= min(a[2], b[2]) and max(a[1], b[1]) <= min(a[3], b[3])


@given(st.lists(BOXES), BOXES, st.sampled_from([3, 16, 500]))
def test_boxes_are_found_as_a_full_search_finds_them(boxes, wanted, bucket_size):
    index = BoxIndex(bucket_size)
    for box in boxes:
        index.add(box, box)
    assert index.touching(wanted) == [box for box in boxes if touch(box, wanted)]


@given(st.lists(POINTS, max_size=80), POINTS, st.integers(0, 12))
@example(HUDDLE_AND_STRAY, (999, 999), 3)
@example(HUDDLE_AND_STRAY, (4, 4), 12)
def test_the_nearest_come_first_and_ties_keep_their_order(points, centre, count):
    index = PointIndex((point, number) for number, point in enumerate(points))
    expected = sorted(range(len(points)), key=lambda n: round(math.dist(points[n], centre), 9))
    assert index.nearest(centre, count) == expected[:count]


@given(st.lists(POINTS, max_size=80), BOXES)
@example(HUDDLE_AND_STRAY, (2, 2, 3, 5))
@example(HUDDLE_AND_STRAY, (8, 8, 999, 999))
def test_points_inside_a_box(points, box):
    index = PointIndex((point, point) for point in points)
    assert index.inside(box) == [point for point in points if touch((*point, *point), box)]


def test_what_is_added_after_a_search_is_found_by_the_next():
    index = BoxIndex(10)
    index.add((1, 1, 2, 2), "first")
    assert index.touching((0, 0, 15, 15)) == ["first"]
    index.add((12, 12, 13, 13), "second")
    assert index.touching((0, 0, 15, 15)) == ["first", "second"]


def test_a_crowd_at_one_point_is_measured_once(monkeypatch):
    measured = []
    monkeypatch.setattr("sheets.space.index.dist", lambda *ends: measured.append(ends) or 0)
    index = PointIndex(((5, 5), number) for number in range(500))
    assert index.nearest((5, 5), 3) == [0, 1, 2]
    assert len(measured) == 1
