"""House rules as text."""

import pytest

from sheets import SheetsError, load
from sheets.actions.house import SetHouse, house_text
from sheets.actions.place import AddSystem
from sheets.actions.request import perform
from sheets.actions.rules import ExportTable
from tests.campaigns import FIXTURES, change, copy_of_campaign, one_step, said, saved
from tests.sectors import rolled

NAMES = '[table.system-name]\nrows = ["Xanadu"]\n'


@pytest.fixture
def file(tmp_path):
    return saved(tmp_path, rolled(size=(9, 9), systems=1, setting=False))


def test_they_are_set_used_and_removed(file):
    before = file.read_bytes()
    assert house_text(load(file)) == ""
    one_step(file, SetHouse, NAMES)
    assert house_text(load(file)) == NAMES
    change(file, SetHouse, " \n")
    assert file.read_bytes() == before
    change(file, SetHouse, NAMES)
    change(file, AddSystem, (1, 1))
    assert load(file).systems[-1].name == "Xanadu"


@pytest.mark.parametrize("source", FIXTURES.values())
def test_saving_the_text_as_it_is_changes_nothing(tmp_path, source):
    file = copy_of_campaign(tmp_path, source=source)
    text = house_text(load(file))
    assert change(file, SetHouse, text).change is None
    one_step(file, SetHouse, f'{text}\n[table.snag]\nrows = ["It rains."]')


@pytest.mark.parametrize("table", ["habitable", "frontier-star", "trip-encounter"])
def test_one_of_our_tables_comes_back_as_it_went_in(file, table):
    (house_file,) = perform(ExportTable(table)).files
    change(file, SetHouse, house_file.content.decode())
    assert change(file, SetHouse, house_text(load(file))).change is None


def test_a_misspelt_table_is_warned_of(file):
    response = change(file, SetHouse, NAMES.replace("name", "nam"))
    assert "Did you mean `system-name`?" in said(response)


@pytest.mark.parametrize(
    ("text", "words"),
    [("[table", "House rules, "), ("[tables.x]", "House rules: house rules have no section")],
)
def test_mistakes(file, text, words):
    with pytest.raises(SheetsError, match=words):
        change(file, SetHouse, text)


def test_a_kind_that_is_in_use_must_stay(tmp_path):
    with pytest.raises(SheetsError, match="glass-world"):
        change(copy_of_campaign(tmp_path, source=FIXTURES[2]), SetHouse, "")
