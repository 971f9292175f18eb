import csv
import io

import pytest

from sheets.rules.facts import is_settled
from sheets.rules.load import standard_rules
from sheets.support import limits
from sheets.support.errors import SheetsError
from tests.importers.files import SPREADSHEET, imported, named

ROWS = list(csv.reader(io.StringIO(SPREADSHEET)))


def saved(rows=ROWS, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def labels(sector):
    return {system.name: sector.grid.label(system.at) for system in sector.systems}


def test_what_the_sheet_gives_is_kept():
    sector, report = imported(SPREADSHEET)
    assert labels(sector) == {
        "Lantern": "1209",
        "Señor Ash": "0327",
        "The Pair": "2504",
        "Gullet": "3338",
        "Primrose": "0716",
        "Nought": "1821",
    }
    lantern = named(sector.systems, "Lantern")
    assert [orbit.name for orbit in lantern.orbits] == ["First Light", "Kettle"]
    assert lantern.notes == "Seat of the League, & <proud> of it"
    assert [star.spectrum for star in named(sector.systems, "The Pair").stars] == ["F2V", "G8IV"]
    assert named(sector.systems, "Primrose").stars[0].spectral_class[0] == "G"
    assert (sector.header.grid, sector.header.unit) == ("square", "light-year")
    assert sector.printing.colours == "natural"
    assert (report.skipped, report.warnings, sector.phenomena) == ([], [], [])


OTHER_WAYS = {
    "Windows-1252": saved().encode("cp1252"),
    "UTF-8 with a mark": saved().encode("utf-8-sig"),
    "Excel's Unicode text": saved(delimiter="\t").encode("utf-16"),
    "semicolons": saved(delimiter=";"),
    "a hint of the separator": "sep=;\n" + saved(delimiter=";"),
    "all quoted": saved(quoting=csv.QUOTE_ALL),
    "spaces around quotes": saved(quoting=csv.QUOTE_ALL).replace('","', '" , "'),
    "old Mac lines": saved(lineterminator="\r"),
    "a title": 'My sector,,,,,\n"Drawn up, at last",,,,,\n,,,,,\n' + saved(),
    "a title that names columns": "Axes:,x,y\n" + saved(),
    "a Markdown table": saved([ROWS[0], ["---"] * 6, *ROWS[1:]], delimiter="|"),
    "empty rows and columns": saved([["", *row, ""] for row in [*ROWS[:3], [], *ROWS[3:], []]]),
    "the header again": saved([*ROWS[:3], ROWS[0], *ROWS[3:]]),
    "rows in another order": saved([ROWS[0], *ROWS[:0:-1]]),
    "columns in another order": saved([row[::-1] for row in ROWS]),
    "other headings": saved(
        [["System name", "COLUMN", "y (ly)", "Spectral_Type", "World(s)", "Description"], *ROWS[1:]]
    ),
    "decimals": saved([ROWS[0], *([n, f"{x},00", f"{y}.0", *rest] for n, x, y, *rest in ROWS[1:])]),
    "one column of places": saved(
        [
            ["Name", "Location", *ROWS[0][3:]],
            *([name, int(x) * 100 + int(y), *rest] for name, x, y, *rest in ROWS[1:]),
        ]
    ),
}


@pytest.mark.parametrize("way", OTHER_WAYS)
def test_the_same_data_saved_another_way_gives_the_same_sector(way):
    sector, report = imported(OTHER_WAYS[way])
    assert sector == imported(SPREADSHEET)[0]
    assert (report.skipped, report.warnings) == ([], [])


@pytest.mark.parametrize("name", ["É", "Brûlé", "São João", "“Big” – Joe…", "½ way °"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_accents_survive_in_a_file_too_short_to_guess_from(name, encoding):
    sector, _ = imported(f"Name,X,Y\n{name},1,2\n".encode(encoding))
    assert sector.systems[0].name == name


@pytest.mark.parametrize("typed", ["0407", "407", "'0407", '="0407"', "407.0", "4-7", "(4, 7)"])
def test_a_hex_as_spreadsheets_leave_it(typed):
    sector, _ = imported(saved([["Name", "Hex"], ["Tarn", typed]]))
    assert labels(sector) == {"Tarn": "0407"}
    assert (sector.header.grid, sector.header.width, sector.header.height) == ("hex", 8, 10)


def test_labels_that_start_at_zero_are_kept():
    sector, _ = imported("Name,Hex\nOrigin,0\nNext,3\nFar,709\n")
    assert labels(sector) == {"Origin": "0000", "Next": "0003", "Far": "0709"}


def test_long_labels_without_their_zeros():
    sector, _ = imported("Name,Hex\nNear,1005\nMid,14012\nFar,120110\n")
    assert labels(sector) == {"Near": "001005", "Mid": "014012", "Far": "120110"}


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("Odd,,4", "it has no x"),
        ("Odd,3,#REF!", "`#REF!`, is not a number"),
        ("Odd,3,NaN", "is not a number"),
        ("Odd,-3000,4", "the limit is 999"),
        ("Odd,3,1000", "the limit is 999"),
        ("Total,98,115", "a row of totals"),
        ("O" * 121 + ",3,4", "121 characters in a name"),
        ("Odd,3,4,,500", "500 orbits"),
        ("Odd,3,4," + "G2V " * 41, "41 stars"),
        ("Odd,3,4,,," + "o" * 200_000, "limit of 100,000 characters"),
        ("Odd,3,4" + ",o" * 300, "limit of 256 columns"),
    ],
    ids=lambda value: value[:30],
)
def test_an_odd_row_is_skipped_with_its_line_and_reason(row, reason):
    lines = SPREADSHEET.splitlines()
    sector, report = imported("\n".join([*lines[:2], row, *lines[2:]]))
    assert sector == imported(SPREADSHEET)[0]
    [skip] = report.skipped
    assert skip.startswith("line 3")
    assert reason in skip


def test_a_stray_quotation_mark_swallows_no_other_row():
    sector, report = imported('Name,X,Y,Notes\nA,1,1,"Oops\nB,2,2,\nC,3,3,"Fine, this"\n')
    assert [system.notes for system in sector.systems] == ["", "", "Fine, this"]
    assert sector.systems[0].secret == 'As typed: A | 1 | 1 | "Oops'
    [warning] = report.warnings
    assert warning.startswith("line 2: a quotation mark is not closed")


def test_lines_are_counted_through_a_cell_with_paragraphs():
    sector, report = imported('Name,X,Y,Notes\nA,1,1,"One.\n\n# Two."\nB,?,2,\n')
    assert sector.systems[0].notes == "One.\n\n# Two."
    assert report.skipped[0].startswith("line 5 (`B`)")


def test_what_is_not_understood_is_kept_for_the_referee():
    sector, report = imported("Name,X,Y,,Star,Mood\nTarn,1,1,spare,sparkly,Glum\n")
    assert sector.systems[0].secret == "Column 4: spare\n\nMood: Glum\n\nStars: sparkly"
    assert report.warnings == ["line 2: `sparkly` is no star that we know, so one is rolled."]
    assert any("`Mood`" in remark for remark in report.remarks)


def test_a_fraction_is_rounded_with_a_warning():
    sector, report = imported("Name,X,Y\nTarn,2.5,7.2\n")
    assert sector.systems[0].at == (3, 7)
    assert "rounded" in report.warnings[0]


def test_the_star_column_names_the_system_where_another_gives_its_type():
    [system] = imported("Star,X,Y,Spectral type\nTau Ceti,1,1,G8V\n")[0].systems
    assert (system.name, system.stars[0].spectrum) == ("Tau Ceti", "G8V")


def test_planets_by_number_or_with_their_kinds():
    rows = (
        "A,1,1,4,\nB,2,2,none,\nC,3,3,Ash (cinder); Home (Water world); Far (II); Big (gas giant),2"
    )
    a, b, c = imported(f"Name,X,Y,Planets,Belts\n{rows}\n")[0].systems
    assert sum(orbit.zone != "debris" for orbit in a.orbits) == 4
    assert all(orbit.zone == "debris" for orbit in b.orbits)
    planets = [orbit for orbit in c.orbits if orbit.zone != "debris"]
    assert [orbit.name for orbit in planets] == ["Ash", "Home", "Far (II)", "Big"]
    assert [orbit.zone for orbit in planets] == ["inner", "habitable", "outer", "outer"]
    assert (planets[1].kind, len(c.orbits)) == ("water-world", 6)


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        ("1 200 000", 1_200_000),
        ("2.5 billion", 2_500_000_000),
        ("1.2E+09", 1_200_000_000),
        ("0", 0),
    ],
)
def test_a_population_decides_whether_the_system_is_settled(typed, number):
    [system] = imported(f"Name,X,Y,Population\nTarn,1,1,{typed}\n")[0].systems
    assert named(system.orbits, "Tarn").population == number
    assert is_settled(standard_rules(), system) == bool(number)


@pytest.mark.parametrize(
    ("header", "cause"),
    [
        ("Alder   0103 765400-0", "line 2, `765400-0` has no starport letter"),
        ("Name,RA,Dec,Distance", "`RA` and its declination are a direction"),
        ("Name;Price", "a `Name` column, but none for the place"),
    ],
)
def test_a_file_with_no_places_is_told_why(header, cause):
    with pytest.raises(SheetsError, match=cause):
        imported(f"My stars\n{header}\n")


def test_warnings_of_one_kind_are_summed_up():
    rows = "".join(f"S,{number},1,odd {number}\n" for number in range(1, 10))
    _, report = imported(f"Name,X,Y,Star\n{rows}T,1.5,5,\n")
    *first, rest, other = report.summed_warnings()
    assert first == report.warnings[:5]
    assert rest == "4 more like that: line 7, 8, 9, 10."
    assert "rounded" in other


def test_too_many_systems_are_refused():
    rows = (f"S,{number % 200 + 1},{number // 200 + 1}\n" for number in range(limits.SYSTEMS + 1))
    with pytest.raises(SheetsError, match="limit of 10,000"):
        imported("Name,X,Y\n" + "".join(rows))


def test_a_first_cell_may_have_two_lines():
    sector, report = imported('Name,X,Y\n"Far\nTarn",1,2\n')
    assert (labels(sector), report.warnings) == ({"Far Tarn": "0102"}, [])


@pytest.mark.parametrize(
    ("headings", "cells", "warning", "kept"),
    [
        ("X,Y,Location", "5,5,By the rift", "not the same place", "By the rift"),
        ("Hex", "34", "column 0, row 34", ""),
        ("Hex,Atmosphere,Population", "0101,6,9", "in digits", "Population: 9"),
        ("Hex,Planets", "0101,3 planets and 1 belt", "neither a number", "1 belt"),
        ("Hex,UWP", "0101,C43O698-9", "letter I or O", ""),
    ],
)
def test_what_could_be_misread_gets_a_warning(headings, cells, warning, kept):
    sector, report = imported(f"Name,{headings}\nTarn,{cells}\n")
    assert [warning in each for each in report.warnings] == [True]
    assert kept in sector.systems[0].secret


def test_a_loose_spectral_type_is_one_star_of_its_letter():
    rows = (f"S,{x},1,{typed}\n" for x, typed in enumerate(["M:", "K:...", "dM", "Am", "k-m"], 1))
    sector, report = imported(f"Name,X,Y,Star\n{''.join(rows)}")
    letters = [star.spectral_class[0] for system in sector.systems for star in system.stars]
    assert ("".join(letters), report.warnings) == ("MKMAK", [])
