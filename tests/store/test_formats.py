import tomllib

import msgspec
import pytest

from sheets import load, save
from sheets.model.keys import keys_of
from sheets.model.records import NEWEST_FORMAT, Sector
from sheets.store import migrate
from tests.campaigns import EVERY_KEY, FIXTURES, copy_of_campaign, data_in, lines_changed, update

every_format = pytest.mark.parametrize(("number", "file"), FIXTURES.items())


def tables_in(record, typed, model):
    """Each table of the file, with its sort and with what it was read as."""
    yield record, typed, model
    for name, key in keys_of(record).items():
        inner = key.record
        if inner and name in typed:
            tables, read = typed[name], getattr(model, key.attribute)
            pairs = zip(tables, read, strict=True) if isinstance(read, list) else [(tables, read)]
            for table, each in pairs:
                yield from tables_in(inner, table, each)


def keys_in_format(record, number):
    for key in keys_of(record).values():
        if key.since <= number:
            yield record, key.name
            yield from keys_in_format(key.record, number) if key.record else ()


@every_format
def test_each_fixture_uses_every_key_of_its_format(number, file):
    tables = tables_in(Sector, data_in(file), load(file))
    used = {(record, key) for record, typed, _ in tables for key in typed}
    assert used == set(keys_in_format(Sector, number))


@every_format
def test_each_fixture_opens_whole_and_without_a_warning(caplog, number, file):
    assert load(file).format == number
    for record, typed, model in tables_in(Sector, data_in(file), load(file)):
        for field in msgspec.structs.fields(record):
            key = field.encode_name
            if key in typed and not keys_of(record)[key].record:
                value = getattr(model, field.name)
                assert msgspec.json.encode(value) == msgspec.json.encode(typed[key])
    assert not caplog.messages


@every_format
def test_each_fixture_is_saved_in_its_own_format(tmp_path, number, file):
    copy = save(load(file), tmp_path)
    assert data_in(copy)["format"] == number
    assert load(copy) == load(file)


def test_there_are_steps_out_of_every_format_but_the_newest():
    assert {*migrate.STEPS, NEWEST_FORMAT} == FIXTURES.keys()


def test_a_file_keeps_its_format_until_a_change_needs_a_newer_one(tmp_path):
    file = copy_of_campaign(tmp_path)
    update(file, "s03", notes="Dark.")
    assert data_in(file)["format"] == 1
    before = file.read_text(encoding="utf-8")
    update(file, "/sector", situation="War is coming.")
    assert lines_changed(before, file.read_text(encoding="utf-8")) == (
        ["format = 1"],
        ["format = 2", 'situation = "War is coming."'],
    )


def test_a_new_key_typed_into_an_older_file_works(tmp_path, run):
    file = copy_of_campaign(tmp_path, ("day = 12", 'day = 12\nsituation = "[[s02]] is at war."'))
    assert "Okro is at war." in run("show", file).stdout
    assert "at war" not in run("show", file, "--for", "players").stdout


def rename_title(data):
    if title := data["sector"].pop("title", None):
        data["sector"]["name"] = title
    return bool(title)


def test_a_step_lets_an_older_layout_open_and_is_saved_with_the_next_change(tmp_path, monkeypatch):
    monkeypatch.setitem(migrate.STEPS, 1, [rename_title])
    file = copy_of_campaign(tmp_path, ("[sector]\nname", "[sector]\n# Named by Ada\ntitle"))
    typed = file.read_bytes()
    assert load(file) == msgspec.structs.replace(load(EVERY_KEY), format=2)
    assert file.read_bytes() == typed
    update(file, "s03", notes="Dark.")
    text = file.read_text(encoding="utf-8")
    assert tomllib.loads(text)["format"] == 2
    assert tomllib.loads(text)["sector"] == data_in(EVERY_KEY)["sector"]
    assert "# Named by Ada" in text
