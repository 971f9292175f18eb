import json
from pathlib import Path

import pytest

from sheets import load
from sheets.rules.facts import is_settled
from sheets.rules.load import standard_rules
from tests.importers.files import SPREADSHEET, named, swn_export, t5_tab
from tests.pdfs import Pdf


def write(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return name


@pytest.fixture
def bring(run):
    def bring(text, *options, status=0):
        arguments = write("mine.csv", text), "game", "--no-build", "--force", *options
        result = run("import", *arguments, status=status)
        return result.stderr if status else load(Path("game"))

    return bring


def test_the_summary_counts_what_was_read_rolled_and_skipped(run):
    text = "Name,X,Y,Star,Planets\nTarn,1,1,G2V,Mere\n,3,3,K1V,0\nLost,,\nOdd,5,5,shiny,0\n"
    result = run("import", write("mine.csv", text), "--no-build", "--name", "My Own")
    assert "Read mine.csv as a spreadsheet: 3 systems, 2 stars and 1 world.\n" in result.stdout
    assert "Rolled 1 system name and " in result.stdout
    assert "Skipped 1:\n  line 4 (`Lost`): it has no x.\n" in result.stdout
    assert "mine.csv, line 5: `shiny` is no star" in result.stderr
    assert load(Path("output/my-own")).header.name == "My Own"


def test_the_booklet_shows_codes_and_spectral_types_as_typed(run):
    run("import", write("mine.tab", t5_tab()), "game")
    text = Pdf(Path("game/referee/booklet.pdf")).text
    for words in ("B674855-A", "feudal technocracy", "K2 III", "Château", "Ph Pa", " pc"):
        assert words in text


@pytest.mark.parametrize("source", ["rolled", "traveller", "swn"])
def test_show_json_is_read_back_with_nothing_lost(run, source):
    if source == "rolled":
        run("new", "first", "--seed", "1", "--rules", "pulp", "--paper", "a5", "--no-build")
    else:
        text = t5_tab() if source == "traveller" else json.dumps(swn_export())
        run("import", write("mine.txt", text), "first", "--no-build")
    exported = write("sector.json", run("show", "first", "--json").stdout)
    run("import", exported, "second", "--no-build")
    assert load(Path("second")) == load(Path("first"))
    assert run("show", "second", "--json").stdout == Path(exported).read_text(encoding="utf-8")


def test_a_whole_sector_takes_a_name_and_print_options_but_no_dice(run, bring):
    run("new", "first", "--systems", "3", "--no-build")
    exported = run("show", "first", "--json").stdout
    sector = bring(exported, "--name", "Copy", "--paper", "letter")
    assert (sector.header.name, sector.printing.paper) == ("Copy", "letter")
    assert "Leave out --seed and --min-settled" in bring(
        exported, "--seed", "1", "--min-settled", "2", status=1
    )


def test_options_overrule_the_file(bring):
    options = "--seed 7 --rules pulp --size 40x44 --grid hex --unit parsec --colours table"
    sector = bring(SPREADSHEET, *options.split(), "--phenomena", "2")
    header = sector.header
    assert (header.seed, header.rules, header.grid, header.unit) == ("7", "pulp", "hex", "parsec")
    assert (header.width, header.height, len(sector.phenomena)) == (40, 44, 2)
    assert sector.printing.colours == "table"


def test_more_systems_are_added_around_those_given(bring):
    given = bring(SPREADSHEET).systems
    systems = bring(SPREADSHEET, "--systems", "20", "--min-settled", "12").systems
    assert len({system.at for system in systems}) == 20
    assert [(each.name, each.at) for each in systems[:6]] == [
        (each.name, each.at) for each in given
    ]
    assert named(systems, "Señor Ash").stars[0].spectrum == "M4.5Ve"
    assert sum(is_settled(standard_rules(), system) for system in systems) >= 12


def test_house_rules_bring_kinds_that_a_spreadsheet_may_name(bring):
    house = write("house.toml", '[body.orchard]\nlabel = "Orchard"\nsymbol = "verdant-world"\n')
    sector = bring("Name,X,Y,Planets\nTarn,1,1,Pippin (orchard)\n", "--house", house)
    assert sector.systems[0].orbits[0].kind == "orchard"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--systems", "3"], "--systems can only add"),
        (["--min-settled", "7"], "without changing what the file gives"),
        (["--size", "1000x5"], "from 1 to 999"),
    ],
)
def test_an_option_that_cannot_be_met_is_refused(bring, options, message):
    assert message in bring(t5_tab(), *options, status=1)


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"Dear diary,\n",
        b"PK\x03\x04\x81\x00",
        b"Item,Price\nTea,3\n",
        b'{"a": 1}',
        b"<Sector/>",
    ],
)
def test_a_file_of_another_sort_is_told_what_we_read(run, content):
    Path("other").write_bytes(content)
    message = run("import", "other", status=1).stderr
    assert all(word in message for word in ("CSV", "Traveller", "Sectors Without Number", "--json"))
    assert not Path("output").exists()


def test_a_campaign_is_not_written_over(run):
    run("import", write("mine.csv", SPREADSHEET), "game", "--no-build")
    assert "--force" in run("import", "mine.csv", "game", "--no-build", status=1).stderr
