"""Whatever is done to a file, it gives a sector that loads or a clear error."""

import json
import tempfile
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheets import load, save
from sheets.support.errors import SheetsError
from tests.importers.files import SPREADSHEET, imported, legacy_sec, swn_export, t5_column, t5_tab
from tests.importers.test_traveller import METADATA
from tests.sampling import sample
from tests.sectors import rolled

SCRAPS = st.binary(max_size=3) | st.sampled_from(
    [*'"\n\r\t,;|#?-0( \x00\x1b\u2028é', '""', "9" * 30, "1e99", "[[s01]]", "{x}", "A" * 130]
).map(str.encode)
EDITS = st.lists(
    st.tuples(st.integers(0, 5000), st.integers(0, 12), SCRAPS), min_size=1, max_size=6
)
JSON_VALUES = st.sampled_from(
    [
        None,
        True,
        -1,
        0,
        2.5,
        10**30,
        float("nan"),
        "",
        "p1",
        "\ud800",
        "x" * 3000,
        [],
        [[1]],
        {"a": {}},
    ]
)


def mangled(text, edits):
    content = bytearray(text.encode())
    for position, length, scrap in edits:
        start = position % (len(content) + 1)
        content[start : start + length] = scrap
    return bytes(content)


def sound_or_refused(content, **options):
    """The sector and report, having checked that the sector survives its file; or None."""
    try:
        sector, report = imported(content, **options)
    except SheetsError:
        return None
    with tempfile.TemporaryDirectory() as folder:
        loaded = load(save(sector, Path(folder)))
    assert [each.at for each in loaded.systems] == [each.at for each in sector.systems]
    return sector, report


CAMPAIGN = """\
ID,Name,X,Y,Z,Faction,Zone,Hidden,Links,Secret,Atmosphere
1,Ash,-3,2,0.5,Guild,red,yes,"2, 3",Spies,Thin
2,Birch,4,-1,1,Guild,,no,Cedar,,Dünn
3,Cedar,0,0,0,,amber,,,"Gold, lots",
"""
SECOND_SURVEY = """\
# Alleg: Lg: "Lamp Guild"
# Subsector C: Wick
1702 Ash B564733-9 Ag Sa Cx O:0304 (Ithe)7 { 2 } (A46+2) [1716] BcC NS A 613 9 Lg K9 V
Birch 1804 C410877-12 S Na R G
"""


@pytest.mark.parametrize(
    "text",
    sample(
        [
            CAMPAIGN,
            SECOND_SURVEY,
            SPREADSHEET,
            t5_tab(),
            t5_column(),
            legacy_sec(),
            json.dumps(swn_export()),
        ],
        few=3,
    ),
    ids=["campaign", "survey", "csv", "tab", "column", "legacy", "swn"],
)
@given(edits=EDITS)
def test_mangled_bytes(text, edits):
    sound_or_refused(mangled(text, edits))


@given(edits=EDITS)
def test_mangled_metadata_never_costs_a_system(edits):
    xml = mangled(METADATA, edits).decode(errors="replace")
    sector, _ = sound_or_refused(t5_tab(), beside=xml)
    assert len(sector.systems) == 7


def slots(data):
    for key, value in list(data.items() if isinstance(data, dict) else enumerate(data)):
        yield data, key
        if isinstance(value, dict | list):
            yield from slots(value)


OWN = msgspec.json.encode(rolled(systems=3, phenomena=1))


@pytest.mark.parametrize("fresh", [swn_export, lambda: json.loads(OWN)], ids=["swn", "own"])
@settings(max_examples=80)
@given(changes=st.lists(st.tuples(st.integers(0, 5000), JSON_VALUES), min_size=1, max_size=3))
def test_json_with_values_of_the_wrong_sort(fresh, changes):
    data = fresh()
    places = list(slots(data))
    for position, value in changes:
        owner, key = places[position % len(places)]
        owner[key] = value
    sound_or_refused(data)


CELLS = st.text(st.sampled_from('ab7 0-.?"(;éG2V'), max_size=6)


@given(rows=st.lists(st.lists(CELLS, max_size=7), max_size=6))
def test_every_row_is_read_or_reported(rows):
    lines = [",".join([f"Row {number}", *cells]) for number, cells in enumerate(rows)]
    # An even number of quotation marks could join two lines into one sound row.
    lines = [line.replace('"', "'") if number else line for number, line in enumerate(lines)]
    sector, report = sound_or_refused(SPREADSHEET + "\n".join(lines))
    assert len(sector.systems) + len(report.skipped) == 6 + len(rows)
