"""Placeholders in house tables."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheets.support.errors import SheetsError
from tests.generator.lore.samples import house
from tests.sectors import rolled


def surveys(sector, kind):
    return [orbit for system in sector.systems for orbit in system.orbits if orbit.kind == kind]


def test_articles_capitals_and_conditions():
    tables = house(
        survey_ice_giant=[
            "{if ringed}{A beast} in rings.",
            "{ Unless ringed }{Beast}: {an beast}.",
        ],
        beast=["owl"],
    )
    giants = surveys(rolled(systems=150, setting=False, house=tables), "ice-giant")
    assert {(giant.rings, giant.survey) for giant in giants} == {
        (True, "An owl in rings."),
        (False, "Owl: an owl."),
    }


def test_a_table_with_dice_keeps_its_odds():
    rows = [{"roll": "1-9", "result": "Common"}, {"roll": 10, "result": "Rare"}]
    tables = {"table": {"world-trade": {"dice": "d10", "rows": rows}}}
    sector = rolled(rules="pulp", systems=300, setting=False, house=tables)
    trades = [orbit.trade for system in sector.systems for orbit in system.orbits if orbit.trade]
    assert 0.04 < trades.count("Rare") / len(trades) < 0.17


@pytest.mark.parametrize("text", ["{{ 7*7 }}", "100% {", "} %s \\1", "Smith & <Sons>"])
def test_other_text_is_kept_as_typed(text):
    cinders = surveys(rolled(house=house(survey_cinder=[text])), "cinder")
    assert {cinder.survey for cinder in cinders} == {text}


@pytest.mark.parametrize(
    ("tables", "message"),
    [
        (house(snag=["Fine.", "{patorn} objects."]), "`snag`, row 2.*`{patorn}`.*`patron`"),
        (house(snag=["{world.__class__}"]), "`snag`, row 1.*no text table or fact"),
        (house(snag=["{}"]), "`snag`, row 1.*no text table or fact"),
        (house(snag=["{debris}"]), "no text table or fact"),
        (house(snag=["{if ringd}Rings."]), "`snag`, row 1.*`ringd`.*`ringed`"),
        (house(survey_dust=["Near {neighbour}."]), "`survey-dust`, row 1.*`{neighbour}`"),
        (house(hue=["{market}"]), "leads to `{market}`"),
        (house(system_name=["{system}"]), "`system-name`, row 1.*not known"),
        (house(hue=["{glow}"], glow=["{hue}"]), "row 1.*loop"),
        (house(a=["{b}" * 20], b=["{c}" * 20], c=["x"]), "`a`, row 1.*more than 100"),
        (house(anomaly=["{hue} fog."]), "`anomaly`, row 1.*no placeholders"),
        (house(people=["us"]), "`people`.*kept for a fact"),
    ],
)
def test_a_wrong_placeholder_is_named_with_its_table_and_row(tables, message):
    with pytest.raises(SheetsError, match=message):
        rolled(systems=1, house=tables)


PIECES = ["{", "}", "if ", "unless ", "a ", " or ", "hue", "world", "site", "sun", "[[", "x", "\n"]
DRAWN_ON = ["client", "coined", "name-style", "outpost", "snag", "teller", "world-chemistry"]


@pytest.mark.slow
@given(
    table=st.sampled_from(
        [*DRAWN_ON, "world-name", "world-creature", "hook-world", "rumour-giant"]
    ),
    rows=st.lists(
        st.lists(st.sampled_from(PIECES), max_size=5).map("".join), min_size=1, max_size=2
    ),
)
def test_any_rows_give_a_sector_or_a_clear_error(table, rows):
    try:
        sector = rolled(rules="pulp", systems=6, house={"table": {table: {"rows": rows}}})
    except SheetsError as error:
        refusal = str(error)
    else:
        refusal = None
        assert all(orbit.name for system in sector.systems for orbit in system.orbits)
    assert refusal is None or ", row " in refusal
