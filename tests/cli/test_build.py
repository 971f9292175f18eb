import os
from pathlib import Path

import pytest

import sheets
from tests.campaigns import campaign_in_play, with_pictures
from tests.pdfs import Pdf
from tests.sectors import rolled


@pytest.fixture
def sector(run):
    sector = rolled("tonight", systems=20)
    sector.systems.sort(key=lambda system: not system.orbits)  # an empty star has no bookmark
    sector.systems[0].known = "hidden"
    sector.systems[1].known = "surveyed"
    sheets.save(sector, "game")
    return sector


def places_of(sector):
    return {place.at for place in sector.places}


def systems_in(path, sector):
    marks = Pdf(Path(path)).bookmarks()
    return [each for each in sector.systems if f"{sector.grid.label(each.at)} {each.name}" in marks]


def test_only_prints_those_systems_into_files_of_their_own(run, sector):
    hidden, surveyed = sector.systems[:2]
    run("build", "game", "--only", hidden.name.upper(), "--only", surveyed.id)
    assert systems_in("game/referee/tonight.pdf", sector) == sorted(
        [hidden, surveyed], key=lambda system: system.at
    )
    assert systems_in("game/players/tonight.pdf", sector) == [surveyed]
    assert hidden.name not in Pdf(Path("game/players/tonight.pdf")).text
    assert not Path("game/referee/booklet.pdf").exists()


def test_players_get_no_pages_for_a_system_that_they_do_not_know(run, sector):
    run("build", "game", "--only", sector.systems[0].id)
    assert not Path("game/players").exists()


def test_near_prints_what_lies_within_reach(run, sector):
    centre = sector.systems[5]
    run("build", "game", "--near", centre.name, "--within", 12, "--out", "elsewhere")
    within = [each for each in sector.systems if sector.grid.distance(centre.at, each.at) <= 12]
    assert 1 < len(within) < len(sector.systems)
    with_sheets = [each for each in within if each.orbits]
    assert systems_in("elsewhere/referee/tonight.pdf", sector) == with_sheets


def test_within_needs_a_system_to_measure_from(run, sector):
    assert "--near" in run("build", "game", "--within", 3, status=2).stderr


def test_print_options_count_for_one_run(run, sector):
    before = Path("game/sector.toml").read_bytes()
    result = run("build", "game", "--only", sector.systems[1].id, "--paper", "A5", "--fold")
    assert "flip on the short edge" in result.stdout
    assert Path("game/players/tonight-folded.pdf").exists()
    assert Path("game/sector.toml").read_bytes() == before


def test_tonights_pages_are_not_bound(run, sector):
    result = run("build", "game", "--only", sector.systems[1].id, "--bound")
    assert "too few to bind, so --bound is left out" in result.stderr
    assert [path.name for path in Path("game/referee").iterdir()] == ["tonight.pdf"]


def test_tonights_pages_go_once_their_system_is_hidden(run, sector):
    run("build", "game", "--only", sector.systems[1].id, "--fold")
    run("reveal", "game", sector.systems[1].id, "--as", "hidden")
    assert "Removed" in run("build", "game", "--only", sector.systems[1].id).stdout
    assert list(Path("game/players").iterdir()) == []


def players_files():
    return {path.name for path in Path("game/players").iterdir()}


def leave(*names, age):
    Path("game/players").mkdir(exist_ok=True)
    saved_at = Path("game/sector.toml").stat().st_mtime
    for name in names:
        Path("game/players", name).write_bytes(b"%PDF")
        os.utime(Path("game/players", name), (saved_at - age, saved_at - age))


def test_a_full_build_removes_our_outdated_files_for_players_and_no_others(run):
    sheets.save(rolled(systems=2), "game")
    leave("tonight.pdf", "news.pdf", "handout-cover.pdf", "handout-week-3.pdf", "a.png", age=60)
    leave("handout-folded.pdf", age=-60)
    assert "handout-week-3.pdf, which may show" in run("build", "game").stderr
    kept = {"handout-week-3.pdf", "a.png", "handout-folded.pdf"}
    assert players_files() == kept | {"handout.pdf", "leaflet.pdf", "map.svg"}


def test_a_campaign_that_is_replaced_leaves_the_players_nothing(run):
    sheets.save(rolled(systems=2), "game")
    leave("handout.pdf", "handout-folded.pdf", "map.svg", "mine.txt", age=0)
    run("new", "game", "--force", "--no-build", "--systems", 2)
    assert players_files() == {"mine.txt"}


def test_a_program_that_changes_the_handout_removes_its_old_editions(run):
    sector = rolled(systems=1)
    sheets.save(sector, "game")
    sheets.build(sector, "game")
    leave("handout-folded.pdf", age=0)
    sheets.build(sector, "game")
    assert "handout-folded.pdf" in players_files()
    sector.systems[0].known = "hidden"
    sheets.build(sector, "game")
    assert "handout-folded.pdf" not in players_files()


def test_a_pdf_held_open_by_a_viewer_gets_a_plain_message(run, sector, monkeypatch):
    def refuse(draft, target):
        raise PermissionError(13, "Access is denied")

    monkeypatch.setattr(Path, "replace", refuse)
    result = run("build", "game", "--only", sector.systems[1].id, status=1)
    assert "If it is open in a viewer, close it" in result.stderr
    assert list(Path("game/referee").iterdir()) == []


def test_ctrl_c_leaves_the_old_file_and_no_half_written_one(run, sector, monkeypatch):
    def interrupt(descriptor):
        raise KeyboardInterrupt

    run("build", "game", "--only", sector.systems[1].id)
    before = Path("game/referee/tonight.pdf").read_bytes()
    monkeypatch.setattr(os, "fsync", interrupt)
    run("build", "game", "--only", sector.systems[2].id, status=1)
    assert [path.read_bytes() for path in Path("game/referee").iterdir()] == [before]


def test_near_takes_an_empty_cell_or_a_phenomenon(run, sector):
    grid, area = sector.grid, sector.phenomena[0]
    empty = next(cell for cell in grid.full_window.cells() if cell not in places_of(sector))
    for name, centre in ((grid.label(empty), empty), (area.name, area.at)):
        run("build", "game", "--near", name, "--within", 14)
        within = [each for each in sector.systems if grid.distance(centre, each.at) <= 14]
        with_sheets = [each for each in within if each.orbits]
        assert systems_in("game/referee/tonight.pdf", sector) == with_sheets


def test_near_says_how_far_to_reach_if_no_system_is_in_range(run, sector):
    grid = sector.grid
    empty = next(cell for cell in grid.full_window.cells() if cell not in places_of(sector))
    nearest = min(grid.distance(empty, each.at) for each in sector.systems)
    result = run("build", "game", "--near", grid.label(empty), "--within", 0, status=1)
    assert f"try --within {nearest}." in result.stderr


@pytest.mark.parametrize(
    ("centre", "is_hint"), [("Keyhole", False), ("Keyhole/0214", True), ("Jorune", True)]
)
def test_tonights_pages_around_a_hidden_place_are_said_to_be_a_hint(run, tmp_path, centre, is_hint):
    game = with_pictures(campaign_in_play(tmp_path))
    said = run("build", game, "--near", centre, "--within", 12).output
    assert ("which is a hint" in said) == is_hint
