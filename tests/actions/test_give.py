"""Giving systems away."""

import pytest

from sheets import SheetsError, load
from sheets.actions.edit import Add
from sheets.actions.give import Give
from tests.campaigns import campaign_in_play, change, one_step, said


def test_several_go_in_one_step_and_only_the_new_holders_claim_is_dropped(tmp_path):
    file = campaign_in_play(tmp_path)
    for faction in ("f2", "f3"):
        change(file, Add, "claim", {"faction": faction}, "s05")
    one_step(file, Give, ["s03", "s05"], "f2")
    systems = {system.id: system for system in load(file).systems}
    assert systems["s03"].faction == systems["s05"].faction == "f2"
    assert {claim.faction for claim in systems["s05"].claims} == {"f3"}


def test_a_lost_capital_and_a_drawn_border_are_pointed_out(tmp_path):
    file = campaign_in_play(tmp_path)
    notes = said(change(file, Give, ["s01"]))
    assert load(file).systems[0].faction == ""
    assert "Tessaly is the capital of" in notes
    assert "is drawn by hand, and stays as it was." in notes


def test_giving_what_is_held_already_does_nothing(tmp_path):
    response = change(campaign_in_play(tmp_path), Give, ["s01"], "f1")
    assert (response.change, response.notices) == (None, [])


@pytest.mark.parametrize(
    ("systems", "faction", "words"),
    [([], "f1", "at least one"), (["s01", "p1"], "f2", "no system"), (["s01"], "n1", "no faction")],
)
def test_refusals(tmp_path, systems, faction, words):
    with pytest.raises(SheetsError, match=words):
        change(campaign_in_play(tmp_path), Give, systems, faction)
