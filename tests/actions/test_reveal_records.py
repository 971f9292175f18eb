"""Revealing by id, and by a block of the map."""

import pytest

from sheets import SheetsError, load
from sheets.actions.edit import Add
from sheets.actions.reveal import RevealBlock, RevealRecord
from sheets.model.tree import branches
from tests.campaigns import NEWEST, campaign_in_play, change, one_step, update

WITH_KNOWN = [each.id for each in branches(load(NEWEST)) if hasattr(each.record, "known")]


def record(file, record_id):
    return next(each.record for each in branches(load(file)) if each.id == record_id)


@pytest.mark.parametrize("record_id", WITH_KNOWN)
def test_any_record_can_be_hidden_and_revealed(tmp_path, record_id):
    file = campaign_in_play(tmp_path)
    change(file, RevealRecord, record_id, "hidden")
    assert record(file, record_id).known == "hidden"
    first = one_step(file, RevealRecord, record_id, "surveyed").result[0]
    assert (first.id, first.was) == (record_id, "hidden")
    now = record(file, record_id)
    assert (now.known, now.revealed) == ("surveyed", load(file).header.day)


def test_namesakes_are_told_apart(tmp_path):
    file = campaign_in_play(tmp_path)
    first, second = (change(file, Add, "feature", {"name": "Dock"}, "s01").result for _ in "12")
    change(file, RevealRecord, second, "hidden")
    assert (record(file, first).known, record(file, second).known) == (None, "hidden")


@pytest.mark.parametrize(
    ("record_id", "words"),
    [("s99", "Nothing has the id"), ("s01/star/1", "by itself"), ("t1", "is the referee's")],
)
def test_refusals(tmp_path, record_id, words):
    with pytest.raises(SheetsError, match=words):
        change(campaign_in_play(tmp_path), RevealRecord, record_id, "charted")


@pytest.mark.parametrize("corners", [((1, 1), (13, 6)), ((13, 6), (1, 1)), ((1, 6), (13, -4))])
def test_charting_a_block_takes_no_survey_away(tmp_path, corners):
    file = campaign_in_play(tmp_path)
    for each, known in {"s01": "surveyed", "s02": "hidden", "s04": "hidden"}.items():
        update(file, each, known=known)
    one_step(file, RevealBlock, *corners, "charted")
    states = [record(file, each).known for each in ("s01", "s02", "s04")]
    assert states == ["surveyed", "charted", "hidden"]


def test_only_the_mouth_that_is_inside_changes(tmp_path):
    file = campaign_in_play(tmp_path)
    update(file, "p2", known="hidden")
    (changed,) = change(file, RevealBlock, (4, 7), (4, 7), "charted").result
    link = record(file, changed.id)
    assert (link.id, link.known, link.hidden_mouth) == ("p2", "charted", "ends")


def test_the_whole_map_can_be_hidden_and_charted(tmp_path):
    file = campaign_in_play(tmp_path)
    for known in ("hidden", "charted"):
        change(file, RevealBlock, (1, 1), (24, 20), known)
        sector = load(file)
        assert {each.known for each in (*sector.places, *sector.labels)} == {known}
        assert not any(each.hidden_mouth for each in sector.phenomena)


def test_an_empty_block_changes_nothing(tmp_path):
    response = change(campaign_in_play(tmp_path), RevealBlock, (23, 1), (24, 2), "surveyed")
    assert (response.result, response.change) == ([], None)
