"""Rolling one more system or phenomenon."""

import pytest

from sheets import SheetsError, load
from sheets.actions.edit import Delete
from sheets.actions.fill import Fill
from sheets.actions.holders import holders_of
from sheets.actions.log import WriteLog
from sheets.actions.place import AddPhenomenon, AddSystem
from sheets.model.mentions import dangling_mentions
from sheets.rules.facts import is_settled
from sheets.rules.load import rules_of, standard_rules
from tests.campaigns import FIXTURES, change, copy_of_campaign, lines_changed, one_step, said, saved
from tests.sectors import rolled


def small(folder, seed="test", **options):
    return saved(folder, rolled(seed, size=(16, 16), systems=14, min_settled=3, **options))


def empty_cell(sector, cells=None):
    taken = {system.at for system in sector.systems}
    return next(cell for cell in cells or sector.grid.full_window.cells() if cell not in taken)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("rules", ["frontier", "pulp"])
def test_a_settled_system_is_a_whole_port_and_changes_nothing_else(tmp_path, seed, rules):
    file = small(tmp_path, seed, rules=rules)
    before, cell = file.read_text(encoding="utf-8"), empty_cell(load(file))
    assert one_step(file, AddSystem, cell, settled=True).result == "s15"
    sector = load(file)
    port = sector.systems[-1]
    assert (port.at, port.known) == (cell, "charted")
    assert is_settled(rules_of(sector), port)
    assert all([port.name, port.arrival, port.goods, port.encounters, port.locations])
    assert sum(person.system == port.id for person in sector.people) >= 3
    assert sum(job.system == port.id for job in sector.jobs) == 1
    assert any(route.end == port.id for route in sector.routes)
    assert not dangling_mentions(sector)
    assert lines_changed(before, file.read_text(encoding="utf-8"))[0] == []


def test_a_sector_without_a_setting_gets_none(tmp_path):
    file = small(tmp_path, setting=False)
    change(file, AddSystem, empty_cell(load(file)), settled=True)
    sector = load(file)
    assert sector.systems[-1].hook
    assert sector.people == sector.jobs == sector.systems[-1].themes == []


def test_a_sector_that_does_without_routes_gets_none(tmp_path):
    sector = rolled(size=(16, 16), systems=14, min_settled=3)
    sector.routes = []
    file = saved(tmp_path, sector)
    change(file, AddSystem, empty_cell(sector), settled=True)
    assert not load(file).routes


def test_it_goes_to_the_faction_whose_space_it_is_in(tmp_path):
    file = small(tmp_path)
    holders = holders_of(load(file))
    cell = empty_cell(load(file), holders)
    assert "in whose space it lies" in said(change(file, AddSystem, cell))
    assert load(file).systems[-1].faction == holders[cell]


def test_no_id_is_used_that_a_text_mentions_or_that_has_left_a_gap(tmp_path):
    file = small(tmp_path)
    change(file, WriteLog, "We left [[s14]] in flames.")
    for deleted in ("s03", "s14"):
        change(file, Delete, deleted)
    assert change(file, AddSystem, empty_cell(load(file))).result == "s15"


@pytest.mark.parametrize("source", FIXTURES.values())
def test_typed_files_take_both_and_can_then_be_filled(tmp_path, source):
    file = copy_of_campaign(tmp_path, source=source)
    one_step(file, AddSystem, (20, 2), settled=True)
    one_step(file, AddPhenomenon, (20, 2))
    change(file, Fill)


@pytest.mark.parametrize("kind", standard_rules().phenomena)
def test_each_kind_of_phenomenon_is_whole(tmp_path, kind):
    file = small(tmp_path, setting=False)
    before = load(file)
    new_id = change(file, AddPhenomenon, (8, 8), kind).result
    sector = load(file)
    new = sector.phenomena.pop()
    assert (new.id, new.kind, new.at) == (new_id, kind, (8, 8))
    assert all([new.name, new.description, new.hook])
    assert (new.radius is None) != (new.ends is None)
    assert (sector.systems, sector.phenomena) == (before.systems, before.phenomena)


def test_the_dice_put_no_mouth_on_a_system(tmp_path):
    file = small(tmp_path, setting=False, phenomena=0)
    for system in load(file).systems:
        change(file, AddPhenomenon, system.at)
    assert not any(each.ends for each in load(file).phenomena)


@pytest.mark.parametrize(
    ("request_type", "arguments", "words"),
    [
        (AddSystem, [(4, 5)], r"Tessaly \(0405\) is there already. Choose an empty square."),
        (AddSystem, [(0, 5)], "That square is off the map, which runs from 0101 to 2420."),
        (AddPhenomenon, [(25, 5)], "off the map"),
        (AddPhenomenon, [(2, 2), "wormhol"], "is not a kind of phenomenon. Did you mean"),
    ],
)
def test_refusals(tmp_path, request_type, arguments, words):
    with pytest.raises(SheetsError, match=words):
        change(copy_of_campaign(tmp_path, source=FIXTURES[2]), request_type, *arguments)
