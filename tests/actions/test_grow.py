"""Growing the map."""

from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheets import SheetsError, load
from sheets.actions.fill import Fill
from sheets.actions.grow import Grow
from sheets.actions.request import perform
from sheets.actions.travel import Travel
from sheets.model.mentions import dangling_mentions
from sheets.model.records import Subsector
from sheets.play.legs import areas_around
from sheets.play.party_trip import stopped_trip
from sheets.rules.facts import is_settled
from sheets.rules.load import rules_of
from sheets.space.subsectors import letter_at
from sheets.store.read import SectorFile, sector_in
from sheets.store.serialise import plain_data, sector_text
from tests.campaigns import (
    FIXTURES,
    NEWEST,
    campaign_in_play,
    change,
    copy_of_campaign,
    one_step,
    said,
    saved,
)
from tests.importers.files import imported
from tests.importers.whole_sector import whole_sector
from tests.sectors import rolled

SIDES = ("left", "right", "top", "bottom")
HEX_BLOCK = """
format = 2
sector = { name = "Block", seed = "b", rules = "pulp", grid = "hex", width = 8, height = 10, \
corner = [4, 6] }
system = [
    { name = "Ash", at = [4, 6], star = [{ class = "G2" }] },
    { name = "Elm", at = [7, 9], star = [{ class = "K2" }] },
    { name = "Oak", at = [11, 15], star = [{ class = "M2" }] },
]
route = [{ from = "Ash", to = "Elm", via = [[5, 9]] }]
"""
TEXTS = [
    *(path.read_text(encoding="utf-8") for path in FIXTURES.values()),
    NEWEST.read_text(encoding="utf-8").replace('grid = "square"', 'grid = "hex"'),
    HEX_BLOCK,
    HEX_BLOCK.replace('"hex"', '"square"'),
    *(sector_text(rolled(grid=grid, size=(12, 9), systems=12)) for grid in ("square", "hex")),
]


def without_cells(value, cells):
    """The data with each pair of numbers moved out, into `cells`."""
    if isinstance(value, dict):
        return {key: without_cells(each, cells) for key, each in value.items()}
    if not isinstance(value, list | tuple):
        return value
    if len(value) == 2 and all(isinstance(each, int) for each in value):
        return cells.append(tuple(value))
    return [without_cells(each, cells) for each in value]


def facts_and_cells(sector, like):
    """Of the records that `like` has too, less what growing is meant to change."""
    data, old, cells = plain_data(sector), plain_data(like), []
    for key in ("width", "height", "corner"):
        data["sector"].pop(key, None)
    kept = {
        key: data[key][: len(old[key])] if isinstance(old[key], list) else data[key]
        for key in old
        if key not in ("format", "subsector")
    }
    return without_cells(kept, cells), cells


def assert_nothing_has_changed(before, after):
    (old_facts, old_cells), (facts, cells) = (facts_and_cells(s, before) for s in (before, after))
    assert facts == old_facts
    moves = list(zip(old_cells, cells, strict=True))
    assert len({(new[0] - old[0], new[1] - old[1]) for old, new in moves}) == 1
    for (one, one_now), (other, other_now) in combinations(moves[:40], 2):
        distance = before.grid.exact_distance(one, other)
        assert after.grid.exact_distance(one_now, other_now) == distance


@settings(max_examples=60)
@given(st.sampled_from(TEXTS), st.sampled_from(SIDES), st.integers(1, 14), st.booleans())
def test_growing_keeps_every_distance_and_every_stored_fact(text, side, cells, populate):
    file = SectorFile("sector.toml", text.encode())
    response = perform(Grow(file, side, cells, populate))
    before, after = sector_in(file), sector_in(SectorFile(file.path, response.change.content))
    assert_nothing_has_changed(before, after)
    growth = after.grid.width - before.grid.width, after.grid.height - before.grid.height
    along, across = growth if side in ("left", "right") else growth[::-1]
    assert across == 0
    assert along > cells if "and not" in said(response) else along == cells
    has_moved = after.systems[0].at != before.systems[0].at
    assert has_moved == ("Every coordinate has changed" in said(response))
    assert len({system.at for system in after.systems}) == len(after.systems)
    assert len(dangling_mentions(after)) == len(dangling_mentions(before))
    for old, new in zip(before.systems, after.systems, strict=False):
        assert len(areas_around(after, new.at)) == len(areas_around(before, old.at))
    assert populate or len(after.places) == len(before.places)


@pytest.mark.parametrize("source", FIXTURES.values())
@pytest.mark.parametrize("side", SIDES)
def test_it_is_one_step_that_keeps_the_comments(tmp_path, source, side):
    one_step(copy_of_campaign(tmp_path, source=source), Grow, side, 9)


def test_a_first_format_file_stays_one_if_it_only_grows(tmp_path):
    file = copy_of_campaign(tmp_path)
    change(file, Grow, "top", 3, populate=False)
    assert load(file).format == 1


@pytest.mark.parametrize(
    ("cells", "corner", "width", "ash"),
    [(3, (1, 6), 11, (4, 6)), (2, (2, 6), 10, (4, 6)), (4, (1, 6), 13, (6, 6))],
)
def test_the_corner_is_used_up_before_anything_shifts(tmp_path, cells, corner, width, ash):
    file = tmp_path / "sector.toml"
    file.write_text(HEX_BLOCK, encoding="utf-8")
    change(file, Grow, "left", cells, populate=False)
    sector = load(file)
    assert (sector.header.corner, sector.header.width, sector.systems[0].at) == (corner, width, ash)


def test_a_trip_goes_on_after_a_shift(tmp_path):
    file = campaign_in_play(tmp_path)
    change(file, Travel, "s02", days=3)
    change(file, Grow, "left", 8, populate=False)
    sector = load(file)
    assert stopped_trip(rules_of(sector), sector).flown == 3


def test_the_strip_is_as_thick_as_the_rest_and_its_ports_are_joined_on(tmp_path):
    file = saved(tmp_path, rolled(size=(20, 20), systems=30, phenomena=4, min_settled=4))
    (report,) = change(file, Grow, "right", 20).result
    sector = load(file)
    new = sector.systems[30:]
    assert report.title == "The map has grown by 20 columns at the right"
    assert (len(new), len(sector.phenomena)) == (30, 8)
    assert all(system.at[0] > 20 and system.name for system in new)
    assert all(each.name and each.hook and each.description for each in sector.phenomena)
    assert min(sector.grid.distance(a.at, b.at) for a, b in combinations(sector.systems, 2)) > 1
    ports = {system.id for system in new if is_settled(rules_of(sector), system)}
    assert ports
    assert ports <= {end for route in sector.routes for end in (route.start, route.end)}
    assert ports <= {job.system for job in sector.jobs}
    change(file, Fill)


def test_a_mouth_that_was_off_the_map_is_pointed_out(tmp_path):
    file = copy_of_campaign(tmp_path, ("ends = [21, 19]", "ends = [26, 19]"), source=NEWEST)
    assert "is now on the map, at 2619." in said(change(file, Grow, "right", 2))


@pytest.mark.slow
def test_subsectors_keep_their_names(tmp_path):
    text, metadata = whole_sector()
    before = imported(text, beside=metadata)[0]
    file = saved(tmp_path, before)
    notes = said(change(file, Grow, "left", 1))
    after = load(file)
    assert "It grew by 8 columns and not 1" in notes
    assert "no world profile" in notes
    assert_nothing_has_changed(before, after)
    old_names, names = ({each.letter: each.name for each in s.subsectors} for s in (before, after))
    labels = {label.text for label in after.labels}
    for old, new in zip(before.systems, after.systems, strict=False):
        name = old_names[letter_at(old.at)]
        assert names[letter_at(new.at)] == name if letter_at(new.at) else name in labels


def test_a_name_with_no_letter_and_no_cells_is_quoted_as_it_goes(tmp_path):
    sector = rolled(grid="hex", size=(8, 10), systems=3)
    sector.subsectors = [Subsector(letter="D", name="Yonder")]
    file = saved(tmp_path, sector)
    assert "off the map: Yonder." in said(change(file, Grow, "left", 8, populate=False))


@pytest.mark.parametrize(
    ("side", "cells", "words"),
    [
        ("right", 990, "column 1,009, past the limit of 999"),
        ("top", 10**30, "past the limit of 999"),
        ("left", 0, "1 cell or more"),
        ("bottom", 900, "systems, over the limit of 10,000"),
    ],
)
def test_refusals(tmp_path, side, cells, words):
    file = saved(tmp_path, rolled(size=(19, 1), systems=19, phenomena=0, setting=False))
    with pytest.raises(SheetsError, match=words):
        change(file, Grow, side, cells)
