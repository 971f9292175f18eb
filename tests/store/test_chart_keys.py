"""Corners, borders, subsectors and starports, as they may be typed."""

import pytest

from sheets import load
from sheets.support.errors import SheetsError
from tests.campaigns import NEWEST, copy_of_campaign

BORDER = "cells = [[2, 2], [7, 2], [7, 8], [2, 8]]"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("corner = [1, 1]", "corner = [0, 1]", "columns and rows from 1 to 999"),
        ("corner = [1, 1]", "corner = [990, 1]", "columns and rows from 1 to 999"),
        ("corner = [1, 1]", "corner = [9, 1]", "Columns run from 9 to 32"),
        (BORDER, "cells = [[1, 1], [9000, 9000]]", "past the limit of 2,000,000 cells"),
        (BORDER, "cells = []", "cells"),
        ('name = "The Shallows"', 'name = "A"\n[[subsector]]\nletter = "A"\nname = "B"', "already"),
    ],
)
def test_a_mistake_is_named(tmp_path, old, new, message):
    with pytest.raises(SheetsError, match=message):
        load(copy_of_campaign(tmp_path, (old, new), source=NEWEST))


def test_a_starport_that_its_profile_contradicts_gets_a_warning(tmp_path, caplog):
    load(copy_of_campaign(tmp_path, ('starport = "B"', 'starport = "X"'), source=NEWEST))
    assert "Make them agree" in caplog.text
