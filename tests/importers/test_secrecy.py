"""Doubt about secrecy means hidden."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheets.store.serialise import plain_data
from sheets.view.redact import known_to_players
from tests.importers.files import imported, named

HOME = "Home (water world)"


def told_to_players(sector):
    return str(plain_data(known_to_players(sector)))


@pytest.mark.parametrize(
    ("heading", "answers", "states"),
    [
        ("Hidden", "yes|no|-", "hidden surveyed surveyed"),
        ("HIDDEN?", "TRUE|FALSE|FALSE", "hidden surveyed surveyed"),
        ("isHidden", "1|0|", "hidden surveyed surveyed"),
        ("Hide from players", "x||", "hidden surveyed surveyed"),
        ("Secret", "Y|N|", "hidden surveyed surveyed"),
        ("GM only", "✓||", "hidden surveyed surveyed"),
        ("Undiscovered", "yes|no|", "hidden surveyed surveyed"),
        ("Known", "unknown|Surveyed|", "hidden surveyed surveyed"),
        ("Known to PCs?", "no|yes|", "hidden charted hidden"),
        ("Player visible", "|x|x", "hidden charted charted"),
        ("Discovered (y/n)", "n|y|y", "hidden charted charted"),
        ("Visibility", "Secret|Public|charted", "hidden charted charted"),
        ("Explored", "no|yes|", "charted surveyed charted"),
    ],
)
def test_a_column_that_says_who_knows(heading, answers, states):
    rows = (f"S{x},{x},1,{each},{HOME}\n" for x, each in enumerate(answers.split("|"), 1))
    sector, report = imported(f"Name,X,Y,{heading},Planets\n{''.join(rows)}")
    assert [system.known for system in sector.systems] == states.split()
    assert (report.warnings, [each.secret for each in sector.systems]) == ([], [""] * 3)


@pytest.mark.parametrize(
    ("headings", "cells"),
    [
        ("Known", "hiden"),
        ("Known", "?"),
        ("Known", "n/a"),
        ("Hidden", "until act two"),
        ("Explored", "partly"),
        ("Condition", "Hidden"),
        ("Government", "Puppet (GM: run by a machine)"),
        ("Star", "G2V hidden"),
        ("Notes", "GM only"),
        ("Planets", "Cache (secret)"),
        ("Secret,Notes", "Pirates, led by the duke,Quiet"),
        ("Secret,Notes", "Pirates,led by the duke,"),
        ("Secret,Notes", "Pirates, led by the duke"),
        ("Secret,Notes,,", "Pirates,led by the duke,Quiet,"),
        ("Secret,Notes", '"Pirates, led by the duke,Quiet'),
    ],
)
def test_doubt_hides_the_system_and_names_its_line(headings, cells):
    sector, report = imported(f"Name,X,Y,{headings}\nOpen,1,1\nLair,2,2,{cells}\nFar,3,3\n")
    assert named(sector.systems, "Lair").known == "hidden"
    assert [warning[:7] for warning in report.warnings] == ["line 3:"]
    assert len(sector.systems) == 3
    assert "Lair" not in told_to_players(sector)


@pytest.mark.parametrize(
    ("heading", "hiding", "showing"),
    [
        ("Do the crew know of it?", "No", "Yes"),
        ("Hidden until act 2", "x", ""),
        ("Not for players", "yes", "no"),
        ("Players", "n", "y"),
        ("Status", "Unknown", "Known"),
        ("Audience", "GM", "Players"),
    ],
)
def test_a_heading_that_may_be_about_secrecy_is_taken_to_be(heading, hiding, showing):
    sector, report = imported(f"Name,X,Y,{heading}\nA,1,1,{hiding}\nB,2,2,{showing}\n")
    assert [system.known == "hidden" for system in sector.systems] == [True, False]
    assert f"Read as saying what players know: `{heading}`." in report.remarks


def test_a_doubtful_row_gives_away_nothing_even_when_it_is_revealed():
    rows = f"Lair,1,1,{HOME},Pirates, Duke Orm, his men,Quiet\n"
    sector, _ = imported(f"Name,X,Y,Planets,Secret,Faction,Notes\n{rows}")
    [lair] = sector.systems
    lair.known = "surveyed"
    assert "Duke Orm" in lair.secret
    assert "Duke" not in told_to_players(sector)


def test_a_heading_among_the_rows_or_over_the_columns_counts():
    rows = "A,1,1,Mutiny\nHIDDEN SYSTEMS,,,\nB,2,2,\nThe Rim,,,\nC,3,3,\n"
    sector, _ = imported(f",,,GM only\nName,X,Y,Notes\n{rows}")
    assert [system.known == "hidden" for system in sector.systems] == [False, True, False]
    assert (sector.systems[0].notes, sector.systems[0].secret) == ("", "Notes (GM only): Mutiny")


@pytest.mark.parametrize(
    "ending", ["Ni (secret base)  613 Im", "Ni  613 Im G2 V GM only", "Ni  # hidden"]
)
def test_a_mark_in_a_traveller_line_hides_it_and_is_never_printed(ending):
    sector, _ = imported(f"Dun  0104 C430698-9    {ending}\n")
    assert sector.systems[0].known == "hidden"
    assert not any(orbit.notes for orbit in sector.systems[0].orbits)


def test_a_hidden_factions_label_is_hidden():
    xml = '<S><Border Allegiance="Im" Label="The Cabal">0404 0505</Border></S>'
    sector, _ = imported("Hex,UWP,Allegiance,Hidden\n0101,C555555-5,Im,yes\n", beside=xml)
    assert "Cabal" not in told_to_players(sector)


def test_ditto_marks_swallow_no_row():
    sector, _ = imported('Name,X,Y,Secret,Notes\nA,1,1,,"\nB,2,2,Pirates,"\n')
    assert [system.name for system in sector.systems] == ["A", "B"]
    assert not any(system.notes for system in sector.systems)


def test_a_comma_after_every_row_is_no_cause_for_doubt():
    sector, report = imported("Name,X,Y,Secret,Notes\nA,1,1,Spies,Calm,\nB,2,2,Gold,Wet,\n")
    assert ([system.notes for system in sector.systems], report.warnings) == (["Calm", "Wet"], [])


def test_of_two_columns_the_more_secret_wins():
    sector, _ = imported("Name,X,Y,Known,Hidden\nA,1,1,surveyed,yes\n")
    assert sector.systems[0].known == "hidden"


@pytest.mark.parametrize(
    ("heading", "text"),
    [
        ("Notes (GM only)", "Mutiny"),
        ("Description [secret]", "Mutiny"),
        ("Planets (hidden)", "Mutiny"),
        ("Faction (GM)", "Mutiny"),
        ("Notes (do not share)", "Mutiny"),
        ("Public notes,Notes", "Farms,Mutiny"),
        ("Notes", "Quiet. GM: Mutiny"),
        ("Notes", "Quiet. SECRET - Mutiny"),
        ("Notes", "Quiet (players don't know: Mutiny)"),
        ("Notes", "Quiet. GM ONLY Mutiny"),
        ("Notes", "Quiet. GM info: Mutiny"),
        ("Notes", "Secret base for the Mutiny"),
        ("Notes", "Quiet ||Mutiny||"),
        ("Links", "Mutiny (secret)"),
        ("Notes", "Quiet [secret: Mutiny]"),
    ],
)
def test_text_for_the_referee_stays_the_referees(heading, text):
    sector, _ = imported(f"Name,X,Y,Known,{heading}\nA,1,1,surveyed,{text}\n")
    assert "Mutiny" in sector.systems[0].secret
    assert "Mutiny" not in told_to_players(sector)


def test_headings_and_names_that_only_look_secret_hide_nothing():
    rows = "Secret,1,1,Wine,The secret police are well hidden.,DM\nDM +4 123,2,2,,,\n"
    sector, report = imported(f"Name,X,Y,Known for,Notes,Star\n{rows}")
    assert "police" in sector.systems[0].notes
    assert (sector.systems[0].known != "hidden", report.warnings) == (True, [])


def test_a_faction_with_only_hidden_systems_is_hidden_as_are_its_routes():
    rows = "Lair,1,1,Black Hand,yes,Port\nPort,2,2,Guild,,\nDen,3,3,Guild,yes,\n"
    sector, _ = imported(f"Name,X,Y,Faction,Hidden,Links\n{rows}")
    assert {each.name: each.known for each in sector.factions} == {
        "Guild": "charted",
        "Black Hand": "hidden",
    }
    assert (len(sector.routes), known_to_players(sector).routes) == (1, [])


@given(
    order=st.permutations(["Secret", "Notes", "Planets", "Faction"]),
    pieces=st.integers(2, 4),
    mark=st.sampled_from([",", ", "]),
    filled=st.sets(st.sampled_from(["Notes", "Planets", "Faction"])),
)
def test_no_part_of_an_unquoted_secret_reaches_the_players(order, pieces, mark, filled):
    cells = {each: "Plain" * (each in filled) for each in order}
    cells["Secret"] = mark.join(["Mutiny"] * pieces)
    rows = f"Open,1,1,,,,\nLair,2,2,{','.join(cells.values())}\n"
    sector, _ = imported(f"Name,X,Y,{','.join(order)}\n{rows}")
    named(sector.systems, "Lair").known = "surveyed"
    assert "Mutiny" not in told_to_players(sector)
