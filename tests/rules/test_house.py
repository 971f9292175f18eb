"""House files: what they can do, and what is said of each mistake in one."""

import copy
import json
import re
import tomllib
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheets import load
from sheets.actions.request import perform
from sheets.actions.rules import ExportTable
from sheets.rules.house import read_house
from sheets.rules.load import rules_of, rules_with, standard_rules
from sheets.rules.sections import KIND_LISTS
from sheets.store.read import checked
from sheets.support import limits
from sheets.support.errors import SheetsError
from sheets.support.files import read_toml
from sheets.view.sector import view_of
from tests.sectors import rolled

DOCS = Path(__file__).parents[2] / "docs"
COOL_STARS = DOCS / "examples" / "cool-stars.toml"

NEW_KINDS = """
[table.frontier-star]
rows = ["candle"]
[table.outer]
rows = ["marble", "shoal"]
[table.phenomenon]
rows = ["fog", "chute"]

[star.candle]
label = "Candle star"
text = "It gutters."
symbol = "pulsar"
planets = { chance = 100, count = "6" }
[body.marble]
label = "Glass marble"
text = "Somebody lost it."
symbol = "ice-world"
[body.shoal]
label = "Shoal"
symbol = "grit"
[phenomenon.fog]
label = "Star fog"
text = "Sound the horn."
symbol = "dark-nebula"
[phenomenon.chute]
label = "Chute"
symbol = "vortex"
"""


def house_file(name):
    (file,) = perform(ExportTable(name)).files
    return file.content.decode()


def inner(*rows, dice="d6"):
    typed = [f'{{ roll = {json.dumps(roll)}, result = "cinder" }}' for roll in rows]
    return f'[table.inner]\ndice = "{dice}"\nrows = [{", ".join(typed)}]'


def star(keys):
    return f'[star.odd]\nlabel = "Odd"\nsymbol = "giant"\n{keys}'


def band(stability):
    keys = 'label = "x"\nxray = "I"\ndrift = "flare-drift"\nweather = "flare-weather"'
    return f"[band.flare]\nstability = {stability}\n{keys}"


MISTAKES = [
    (inner("1-2", "4-6"), "table `inner`, row 2: there is a gap before it: no row has 3."),
    (inner("3-6"), "table `inner`, row 1: there is a gap before it: no row has 1-2."),
    (inner("3-4", "1-2"), "table `inner`, row 1: there is a gap after it: no row has 5-6."),
    (inner("1-4", "3-6"), "table `inner`, row 2: it overlaps row 1, on 3-4."),
    (inner("1-6", 2), "table `inner`, row 2: it overlaps row 1, on 2."),
    (inner("1-7"), "table `inner`, row 1: its roll is 1-7, but d6 rolls 1-6."),
    (inner("1-12", dice="2d6"), "row 1: its roll is 1-12, but 2d6 rolls 2-12."),
    (inner("6-1"), "table `inner`, row 1: `6-1` is no roll."),
    (inner("1-5", "6+"), "table `inner`, row 2: `6+` is no roll."),
    (inner("1-6", ""), "table `inner`, row 2: it has no roll."),
    (inner(1.5), "table `inner`, row 1: `roll` is `1.5`. It must be a roll such as"),
    (inner("1-6", dice=""), "table `inner`: its rows have rolls, so it needs dice"),
    (inner("1-6", dice="six"), "table `inner`: in `dice`, `six` is not dice."),
    (inner("1-6", dice="999999d999999"), "table `inner`: in `dice`, `999999d999999` is out of"),
    (inner("1-6", dice="d6-4"), "`dice` is `d6-4`, which rolls -3 to 2."),
    (inner(), "table `inner`: it has no rows."),
    ('[table.inner]\ndice = "d4"\nrows = ["dust"]', "row 1: there is a gap after it"),
    ('[table.inner]\nrows = ["dust", "cindre"]', "row 2: there is no body `cindre`. Did you mean"),
    ('[table.inner]\nrows = ["dust", 7]', "table `inner`, row 2: it is `7`."),
    ("[table.inner]\nrows = [{}]", "table `inner`, row 1: it needs a `result`"),
    ('[table.inner]\nrows = [{ reslut = "dust" }]', "row 1: there is no key `reslut`. Did you"),
    ('[table.inner]\nrows = [{ table = "exotik" }]', "row 1: `table` names the table `exotik`"),
    ('[table.inner]\nrows = [{ table = "pulp-star" }]', 'needs a table with `gives = "body"`'),
    ('[table.inner]\nrows = [{ table = "outer", result = "dust" }]', "takes its whole result"),
    ('[table.inner]\nrows = [{ result = "dust", letter = "G" }]', "row 1: `letter` has no use"),
    ('[table.inner]\nrows = [{ result = "dust", condition = "x" }]', "there is no condition `x`"),
    ('[table.inner]\ngives = "star"\nrows = ["giant"]', 'it must keep `gives = "body"`'),
    ('[table.inner]\nrows = ["dust", { table = "inner" }]', "row 2: it makes a loop (`inner` >"),
    ('[table.exotic]\nrows = ["dust", { table = "outer" }]', "`exotic`, row 2: it makes a loop"),
    ("[table.inner]\ndice = 6", "table `inner`: `rows` is missing."),
    ('[table.mine]\ngives = "stars"\nrows = ["giant"]', "can't give `stars`. Did you mean `star`?"),
    ('[table.flare-drift]\nrows = ["sideways"]', "row 1: `sideways` is no way to drift."),
    ('[table.flare-weather]\nrows = [{ table = "normal-weather" }]', "`table` has no use"),
    ('[table.pulp-zones]\nrows = [{ count = "3" }]', "row 1: a row with zones needs `then`"),
    ('[table.special-arrangement]\nrows = [{ count = "99d9" }]', "row 1: `count` is `99d9`"),
    ('[table."a b"]\nrows = ["x"]', "table `a b`: name it with up to 60 plain letters"),
    ('[table.inner]\nrows = ["dust"]\n[table.INNER]\nrows = ["dust"]', "it is written twice"),
    ('[tables.inner]\nrows = ["dust"]', "no section `tables`. Did you mean `table`?"),
    ('[inner]\nrows = ["dust"]', "Did you mean `[table.inner]`?"),
    ('[[table]]\nrows = ["dust"]', "write each table under a heading of its own"),
    ('[star.odd]\nlabel = "Odd"\nsymbol = "gaint"', "no symbol `gaint` to borrow. Did you mean"),
    ('[body.odd]\nlabel = "Odd"\nsymbol = "0"', "body `odd`: there is no symbol `0` to borrow."),
    ('[star.odd]\nsymbol = "giant"', "star `odd`: `label` is missing."),
    (star("binary = 101"), "`binary` is `101`. It must be a whole number from 0 to 100."),
    (star("binary = 0x" + "f" * 9000), "It must be a whole number from 0 to 100."),
    (star("text = 2024-01-01"), "`text` is `2024-01-01`. It must be text"),
    (star('planets = "1d6"'), "It must be odds such as"),
    (star('planets = { chance = 9, count = "99d99" }'), "star `odd`: `planets` is `99d99`"),
    (star("planets = { count = 60 }\nbelts = { count = 60 }"), "past the limit of 100 orbits"),
    (star('multiple = { chance = 9, count = "999999999" }'), "Keep it within 0 to 39."),
    (star('classes = "mine"'), "`classes` names the table `mine`, and there is none."),
    (star('xray = "XII"'), "in `xray`, there is no xray `XII`."),
    (star('xray = "X"\nstability = "50"'), "give it just one of"),
    (star('weather_of = "odd"'), "could make a loop"),
    ('[phenomenon.x]\nlabel = "x"\nsymbol = "vortex"\nradius = 3', "a `length` goes with"),
    ('[phenomenon.x]\nlabel = "x"\nsymbol = "vortex"\nlength = "1d6-1"', "rolls 0 to 5"),
    ('[arrangement.binary]\nlabel = "Pair"', "arrangement `binary`: it needs `orbits`"),
    ('[zone.middle]\nlabel = "Middle"', "zones can be changed, but not added"),
    ('[class.LT]\ncolour = "x"\nnatural = "x"\necosphere = [0, 6]', "a class is one letter"),
    (band("[50, 60]"), "band `semi-regular`: there is a gap below it, at stability 69."),
    (band("[45, 69]"), "band `flare`: it overlaps `unstable`, at stability 45."),
    ('[table.snag]\nrows = ["x", "{patorn}"]', "table `snag`, row 2: the placeholder `{patorn}`"),
    ('[table.hue]\nrows = ["red", "deep {hue}"]', "`hue`, row 2: its placeholders make a loop"),
    ("[table.inner\n", "is not valid TOML"),
    ("# nothing yet\n", "holds no tables"),
]


@pytest.fixture
def house(tmp_path):
    def read(text):
        path = tmp_path / "house.toml"
        path.write_bytes(text.encode())
        return read_house(path)

    return read


@pytest.mark.parametrize(("text", "message"), MISTAKES, ids=[each[1] for each in MISTAKES])
def test_a_mistake_is_named_with_its_file_table_and_row(house, text, message):
    with pytest.raises(SheetsError) as refusal:
        house(text)
    assert "house.toml" in str(refusal.value)
    assert message in str(refusal.value)


def test_many_mistakes_are_listed_together_up_to_a_screenful():
    with pytest.raises(SheetsError) as refusal:
        rules_with({"table": {"inner": {"rows": [f"nothing-{n}" for n in range(5000)]}}})
    lines = str(refusal.value).splitlines()
    assert (len(lines), lines[-1]) == (21, "… and more.")


def test_house_rules_past_a_limit_are_refused():
    chain = {f"t{n}": {"rows": [{"table": f"t{n + 1}"}]} for n in range(3000)}
    with pytest.raises(SheetsError, match="chain of tables past the limit of 20"):
        rules_with({"table": chain | {"t3000": {"rows": ["end"]}}})
    with pytest.raises(SheetsError, match="limit of 100,000 rows"):
        rules_with({"table": {"inner": {"rows": ["dust"] * limits.HOUSE_ROWS}}})


def test_a_mistake_made_later_in_the_sector_file_is_found_too(run, tmp_path):
    (tmp_path / "house.toml").write_text(inner("1-2", "3-6"))
    run("new", "game", "--systems", 2, "--house", "house.toml", "--no-build")
    file = tmp_path / "game" / "sector.toml"
    file.write_text(file.read_text("utf-8").replace('"3-6"', '"4-6"'), "utf-8")
    for command in ("check", "show"):
        message = run(command, "game", status=1).stderr
        assert "sector.toml" in message
        assert "table `inner`, row 2: there is a gap before it" in message


def test_a_file_as_people_type_it_gives_the_same_rules(house):
    clean = house(inner("1-9", "10-95", "96-100", dice="d100"))
    typed = inner("01 – 09", "10-95", "96-00", dice="d100").replace("cinder", " Cinder")
    typed = typed.replace("table.inner", "Table.Inner").replace("rows", "Rows")
    messy = house("\ufeff# My tables\r\n\r\n" + typed.replace("\n", "\r\n"))
    assert rolled(systems=20, house=messy).systems == rolled(systems=20, house=clean).systems


def test_rows_without_rolls_take_one_number_each():
    rules = rules_with({"table": {"inner": {"dice": "2d2", "rows": ["dust", "grit", "cinder"]}}})
    table = rules.tables["inner"]
    assert [table.row_for(roll).result for roll in (2, 3, 4)] == ["dust", "grit", "cinder"]
    assert table.origin == "house"


def test_a_misspelt_table_is_not_ignored_in_silence(house, caplog):
    house('[table.habitible]\nrows = ["ruins"]')
    assert "has no effect. Did you mean `habitable`?" in caplog.text


def test_a_table_that_is_drawn_on_by_a_placeholder_or_by_its_name_is_in_use(house, caplog):
    tables = {"hue": "{shade} red", "shade": "deep", "survey-marble": "Round."}
    house(NEW_KINDS + "".join(f'[table.{k}]\nrows = ["{row}"]\n' for k, row in tables.items()))
    assert not caplog.text


def test_text_that_would_not_fit_the_sector_file_is_never_written():
    tables = {
        "system-name": {"rows": ["N" * 500, "\x00", "Vega"]},
        "long": {"rows": ["word " * 300]},
        "world-port": {"rows": ["{long}{long}"]},
    }
    sector = rolled(systems=4, min_settled=4, house={"table": tables})
    assert checked(sector) == sector
    assert "Vega" in [system.name for system in sector.systems]


@pytest.mark.parametrize("rules", ["frontier", "pulp"])
@pytest.mark.parametrize("key", ["government", "trade"])
def test_a_house_table_of_worlds_is_used_under_a_setting(rules, key):
    tables = {f"world-{key}": {"rows": ["mine"]}}
    sector = rolled(rules=rules, systems=20, min_settled=8, house={"table": tables})
    assert sector.factions
    worlds = [orbit for system in sector.systems for orbit in system.orbits if orbit.population]
    assert {getattr(world, key) for world in worlds} == {"mine"}


@pytest.mark.parametrize("rules", ["frontier", "pulp"])
def test_house_hooks_for_settled_worlds_stand_beside_a_port_s_job(rules):
    tables = {"hook-settled": {"rows": ["Mine, on {world}."]}}
    sector = rolled(rules=rules, systems=20, min_settled=8, house={"table": tables})
    ports = [each for each in sector.systems if any(orbit.population for orbit in each.orbits)]
    assert [port.hook for port in ports if not port.hook.startswith("Mine, on [[")] == []
    assert {port.id for port in ports} <= {job.system for job in sector.jobs}


@pytest.mark.parametrize("rules", ["frontier", "pulp"])
def test_house_snags_are_used_under_a_setting(rules):
    sector = rolled(rules=rules, systems=30, house={"table": {"snag": {"rows": ["Mine."]}}})
    in_threads = {clue.system for thread in sector.threads for clue in thread.clues}
    worlds = [orbit for system in sector.systems for orbit in system.orbits]
    places = [place for place in (*sector.places, *worlds) if place.id not in in_threads]
    assert {place.hook.endswith(" Mine.") for place in places if place.hook} == {True}


def test_new_kinds_are_rolled_saved_and_printed_without_the_house_file(run, tmp_path):
    (tmp_path / "house.toml").write_text(NEW_KINDS)
    run("new", "game", "--seed", 1, "--systems", 3, "--phenomena", 8, "--house", "house.toml")
    (tmp_path / "house.toml").unlink()
    run("reroll", "game", "s01")

    view = view_of(load(tmp_path / "game"), "referee")
    assert {(each.stars[0].label, each.stars[0].symbol, each.xray) for each in view.systems} == {
        ("Candle star", "pulsar", "VIII")
    }
    bodies = [body for each in view.systems for body in each.bodies if body.zone == "outer"]
    assert {(body.label, body.planet) for body in bodies} == {
        ("Glass marble", True),
        ("Shoal", False),
    }
    assert {(each.label, each.one_way, bool(each.radius)) for each in view.phenomena} == {
        ("Star fog", False, True),
        ("Chute", True, False),
    }


def test_one_sector_s_house_rules_reach_no_other():
    sector = rolled(systems=1, house={"table": {"inner": {"rows": ["dust"]}}})
    assert rules_of(sector) is rules_of(sector)
    sector.house["table"]["inner"]["rows"] = ["grit"]
    assert rules_of(sector).tables["inner"].rows == ("grit",)
    assert standard_rules().tables["inner"].origin == "source"


@pytest.mark.parametrize("rules", ["frontier", "pulp"])
def test_the_worked_example_makes_cool_stars_common(rules, caplog):
    sector = rolled(rules=rules, systems=300, setting=False, house=read_house(COOL_STARS))
    stars = [star for system in sector.systems for star in system.stars]
    letters = Counter(star.spectral_class[0] for star in stars if star.kind == "main-sequence")
    shares = [letters[letter] / letters.total() for letter in "MKGO"]
    assert shares == pytest.approx([0.76, 0.12, 0.08, 0], abs=0.05)
    assert any(star.kind == "ember-dwarf" for star in stars)
    assert not caplog.text


def test_the_manual_s_examples_are_sound_house_files(house, caplog):
    manual = (DOCS / "house-rules.md").read_text("utf-8")
    examples = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    assert examples[0] in COOL_STARS.read_text("utf-8")
    usual = rolled(systems=10).systems
    for example in examples:
        assert rolled(systems=10, house=house(example)).systems != usual
    assert not caplog.text


ODD_VALUES = st.sampled_from(
    [
        *(0, 1, -1, 7, 100, 10**30, 0.5, float("nan"), True, [], [[]], [1, 2], {}, {"a": {}}),
        *("", " ", "0", "00", "1-", "2-1", "d1", "1d6-9", "100d10000", "9" * 5000, "\x00", "Ω"),
        *("inner", "oddity", "anomaly", "pulp-star", "dust", "giant", "vortex", "G", "X", "text"),
        *("{oddity}", "{anomaly}", "{", "{}", "{if}", "[[s01]]", "{{ 7*7 }}", "<b>"),
        *("{hue}", "{world}", "{people}", "{if ringed}", "{a hue}", "x" * 1999, "{hue}" * 90),
    ]
)
KEYS = st.sampled_from(
    [
        *("roll", "result", "table", "then", "count", "letter", "rank", "condition", "dice"),
        *("gives", "rows", "symbol", "stability", "xray", "weather_of", "radius", "length"),
        *("size", "moons", "classes", "colour", "ecosphere", "orbits", "stars", "suggestions"),
    ]
)


def slots_in(value):
    """Every place that holds something: its container, and its key or index."""
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield value, key
        yield from slots_in(value[key])


@st.composite
def mangled_houses(draw):
    name = draw(st.sampled_from([*KIND_LISTS, *standard_rules().tables]))
    sound = [read_toml(COOL_STARS), tomllib.loads(NEW_KINDS), tomllib.loads(house_file(name))]
    house = sound[draw(st.sampled_from([0, 1, 2, 2]))]
    for _ in range(draw(st.integers(1, 2))):
        slots = list(slots_in(house))
        if not slots:
            break
        container, key = slots[draw(st.integers(0, 10**6)) % len(slots)]
        change = draw(st.sampled_from(["delete", "replace", "add"]))
        if change == "delete":
            del container[key]
        else:
            place = draw(KEYS) if change == "add" and isinstance(container, dict) else key
            container[place] = copy.deepcopy(draw(ODD_VALUES))
    return house


@pytest.mark.slow
@settings(max_examples=120)
@given(mangled_houses(), st.sampled_from(["frontier", "pulp"]))
def test_mangled_house_rules_give_only_sound_sectors_or_clear_errors(house, rules):
    try:
        rules_with(house, "house.toml")
    except SheetsError as error:
        lines = str(error).splitlines()
    else:
        lines = []
        sector = checked(rolled(rules=rules, systems=6, phenomena=4, house=house))
        assert len(view_of(sector, "referee").systems) == 6
    assert all(line.startswith(("house.toml: ", "…")) and len(line) < 600 for line in lines)
