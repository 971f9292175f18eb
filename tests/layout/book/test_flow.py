from itertools import pairwise
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheets.layout.book.imposition import fold_order
from sheets.layout.book.pagination.flow import Fragment, broken, placed
from sheets.layout.book.style.stylesheet.breaks import NO_BREAK, POOR_BREAK

PAGE = 100


def paginate(fragments, height):
    return [placed(page, height) for page in broken(fragments, height)]


def fragment(height, **options):
    return Fragment(SimpleNamespace(role="P"), height, **options)


@given(st.lists(st.tuples(*[st.integers(1, 40)] * 3, st.booleans()), min_size=1, max_size=40))
def test_every_fragment_is_placed_once_in_order_and_on_the_page(sizes):
    heading = fragment(10)
    fragments = [
        fragment(height, margin=margin, stretch=stretch, headers=(heading,) * repeats)
        for height, margin, stretch, repeats in sizes
    ]
    pages = paginate(fragments, PAGE)
    assert [each for page in pages for _, each in page if each is not heading] == fragments
    for page in pages:
        assert page[0][0] == 0
        assert page[-1][0] + page[-1][1].height <= PAGE + 1e-9
        assert all(y + each.height <= below for (y, each), (below, _) in pairwise(page))


def test_a_heading_goes_over_with_what_it_heads():
    heading, body = fragment(10), fragment(20, penalty=NO_BREAK)
    pages = paginate([fragment(85), heading, body], PAGE)
    assert [each for _, each in pages[1]] == [heading, body]


@pytest.mark.parametrize(("before", "starts_on"), [(80, 1), (45, 0)])
def test_a_sheet_is_split_only_to_save_a_half_empty_page(before, starts_on):
    rows = [fragment(10, penalty=POOR_BREAK * bool(row)) for row in range(7)]
    pages = paginate([fragment(before), *rows], PAGE)
    assert rows[0] in [each for _, each in pages[starts_on]]


def test_eight_pages_fold_like_this():
    assert fold_order(8) == [(8, 1), (2, 7), (6, 3), (4, 5)]
