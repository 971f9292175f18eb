"""A record that was added with little more than a name can be rolled into a full one."""

import pytest

from sheets import load
from sheets.actions.edit import Add
from sheets.actions.fill import Fill
from sheets.actions.give import Give
from sheets.actions.reroll import Reroll
from sheets.model.mentions import dangling_mentions
from sheets.model.tree import entities
from tests.campaigns import change, one_step, saved
from tests.sectors import rolled

FULL = {
    "person": ("system", "role", "manner", "want", "secret"),
    "job": ("system", "patron", "pay", "offer", "truth", "trouble", "if_done", "if_ignored"),
    "faction": ("kind", "colour", "emblem", "description", "aim", "means", "secret"),
}


def rerolled(file, new_id):
    one_step(file, Reroll, [new_id])
    return next(each for each in entities(load(file)) if each.id == new_id)


@pytest.mark.parametrize("setting", [True, False])
@pytest.mark.parametrize("heading", FULL)
def test_wherever_it_is(tmp_path, heading, setting):
    sector = rolled(size=(16, 16), systems=14, min_settled=3, setting=setting)
    file = saved(tmp_path, sector)
    port_and_wild = {system.known: system.id for system in sector.systems}.values()
    for home in (None, *port_and_wild):
        values = {"name": "New", "capital" if heading == "faction" else "system": home}
        new = rerolled(file, change(file, Add, heading, values).result)
        assert [key for key in FULL[heading] if not getattr(new, key)] == []
    change(file, Add, heading, {"name": "Left bare"})
    change(file, Fill)
    assert not dangling_mentions(load(file))


def test_a_port_never_runs_out_of_roles(tmp_path):
    file = saved(tmp_path, rolled(size=(16, 16), systems=14, min_settled=3))
    people = [rerolled(file, change(file, Add, "person", {"name": "New"}).result) for _ in range(9)]
    assert len({person.system for person in people}) == 1
    assert len({person.role for person in people} - {""}) == 9


def test_a_faction_rules_from_a_port_that_it_was_given(tmp_path):
    sector = rolled(size=(16, 16), systems=14, min_settled=3, setting=False)
    port = next(system for system in sector.systems if system.known == "surveyed")
    file = saved(tmp_path, sector)
    new_id = change(file, Add, "faction", {"name": "New"}).result
    change(file, Give, [port.id], new_id)
    assert rerolled(file, new_id).capital == port.id
