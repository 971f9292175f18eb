"""The manual and the JSON Schema say what the program does."""

import json
import re

import jsonschema
import pytest

from docs import make_schema
from sheets import save
from sheets.model.keys import keys_of
from sheets.model.records import Sector
from sheets.model.tree import headings
from tests.campaigns import EVERY_KEY, NEW_SYSTEM, copy_of_campaign, data_in
from tests.sectors import rolled

SCHEMA = json.loads(make_schema.SCHEMA.read_text(encoding="utf-8"))
MANUAL = make_schema.REFERENCE.with_name("editing-the-file.md").read_text(encoding="utf-8")


def test_the_reference_lists_just_the_keys_that_there_are_and_which_are_required():
    listed = {
        heading: {key: required for key, (required, _) in rows.items()}
        for heading, rows in make_schema.reference().items()
    }
    assert listed == {
        heading: {name: key.required for name, key in keys_of(record).items()}
        for record, heading in headings().items()
    }


def test_the_reference_marks_each_key_that_format_2_adds_to_an_older_table():
    words = make_schema.reference()
    tables = [Sector]
    for record in tables:
        keys = keys_of(record)
        marked = {key for key, (_, text) in words[headings()[record]].items() if "Format 2" in text}
        assert marked == {name for name, key in keys.items() if key.since == 2}
        tables += [key.record for key in keys.values() if key.record and key.since == 1]


def test_the_schema_is_current():
    assert make_schema.schema() == SCHEMA, "Run `python docs/make_schema.py`."


def test_the_schema_accepts_sound_files(tmp_path):
    files = [
        save(rolled(rules=rules, systems=15), tmp_path / rules) for rules in ("frontier", "pulp")
    ]
    for file in (EVERY_KEY, copy_of_campaign(tmp_path, add=NEW_SYSTEM), *files):
        jsonschema.validate(data_in(file), SCHEMA)


@pytest.mark.parametrize(
    "slip", [("moons = 3", "mons = 3"), ("stability = 87", "stability = 100"), ('"hidden"', '"no"')]
)
def test_the_schema_catches_slips(tmp_path, slip):
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(data_in(copy_of_campaign(tmp_path, slip)), SCHEMA)


def test_the_manuals_additions_can_be_pasted_in(run, tmp_path):
    (example,) = re.findall("```toml\n(.*?)```", MANUAL, re.DOTALL)
    file = copy_of_campaign(tmp_path, add=example)
    assert "6 systems, 4 phenomena and 4 routes" in run("check", file).stdout
    assert "Landfall" in run("show", file, "New Hope", "--for", "players").stdout
