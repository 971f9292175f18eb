"""The parts of the style sheet share one set of names."""

from collections import Counter

import pytest

from sheets.layout.book.style.cascade import STYLE_SETS


@pytest.mark.parametrize("kind", ["blocks", "text"])
def test_no_two_parts_define_the_same_style(kind):
    names = Counter(name for part in STYLE_SETS for name in getattr(part, kind))
    assert [name for name, times in names.items() if times > 1] == []


def test_a_part_replaces_only_its_own_styles():
    for part in STYLE_SETS:
        assert {*part.narrow, *part.mono} <= part.blocks.keys()
