"""What any front end can rely on."""

import ast
import re
from pathlib import Path

import msgspec
import pytest

import sheets
from sheets import SheetsError, load
from sheets.actions import (
    advance,
    blog,
    build,
    card,
    edit,
    fill,
    give,
    grow,
    house,
    import_,
    log,
    mark,
    new,
    night,
    place,
    relocate,
    reroll,
    reveal,
    roll,
    route,
    rules,
    sector_file,
    show,
    travel,
    undo,
)
from sheets.actions import map as maps
from sheets.actions.change import ChangeRequest
from sheets.actions.request import Request, perform
from sheets.store.read import SectorFile, read_file
from tests.campaigns import EVERY_KEY, NEWEST, campaign_in_play, copy_of_campaign, update

SECTOR = load(EVERY_KEY)


def requests_on(file, spreadsheet):
    return [
        new.New(new.RollChoices(seed="x", size=(9, 9), systems=3)),
        import_.Import(str(spreadsheet), new.RollChoices(seed="x")),
        sector_file.Load(file),
        sector_file.CheckFile(file),
        sector_file.CheckSector(SECTOR),
        sector_file.Save(SECTOR),
        build.Build(SECTOR, only=["Wick"]),
        build.BuildBook(SECTOR, "leaflet"),
        maps.DrawMap(SECTOR, near="Wick", without=("grid",)),
        card.MakeCards(SECTOR, ["Wick"]),
        blog.Blog(SECTOR),
        show.Show(SECTOR, "players", "Wick"),
        show.Export(SECTOR),
        show.ShowDice(SECTOR, "Wick"),
        route.PlanTrip(SECTOR, "Tessaly", "Wick"),
        route.ListWays(load(NEWEST), "Okro"),
        rules.ListTables(),
        rules.ExportTable("habitable"),
        reroll.Reroll(file, ["Tessaly"]),
        fill.Fill(file, ["Tessaly"]),
        reveal.Reveal(file, ["Wick"], within=3),
        reveal.RevealRecord(file, "s03", "hidden"),
        reveal.RevealBlock(file, (1, 1), (9, 9), "surveyed"),
        place.AddSystem(file, (2, 2), settled=True),
        place.AddPhenomenon(file, (2, 2)),
        grow.Grow(file, "left", 3),
        give.Give(read_file(NEWEST), ["s01"]),
        roll.RollEncounter(read_file(campaign_in_play(spreadsheet.parent / "in-play"))),
        roll.RollRumour(file),
        house.SetHouse(read_file(NEWEST), house.house_text(load(NEWEST))),
        advance.Advance(file, 3),
        night.BeginNight(file),
        travel.Travel(file, "Wick", put=True),
        log.ReadLog(SECTOR),
        log.WriteLog(file, "All quiet."),
        mark.Mark(read_file(NEWEST), "t1", "next"),
        edit.Add(file, "feature", {"name": "Dock"}, "s03"),
        edit.Update(file, "s03", {"at": [1, 1]}),
        edit.Move(file, "s03", position=1),
        edit.Delete(file, "s02"),
        relocate.Relocate(file, "s03", (1, 1)),
        relocate.MoveWorld(file, "s01/orbit/2", 1),
        undo.Undo(file),
        undo.Redo(file),
        undo.ListSteps(file),
    ]


@pytest.fixture
def requests(tmp_path, monkeypatch, run):
    file = copy_of_campaign(tmp_path)
    update(file, "/sector", day=1)
    update(file, "/sector", day=2)
    run("undo", file)
    spreadsheet = tmp_path / "stars.csv"
    spreadsheet.write_text("name,x,y\nAlpha,1,2\nBeta,1,2\n")
    return requests_on(read_file(file), spreadsheet)


def test_every_request_is_tried_here(requests):
    every = {*Request.__subclasses__(), *ChangeRequest.__subclasses__()} - {ChangeRequest}
    assert set(map(type, requests)) == every


def test_a_request_can_come_as_json(requests):
    for request in requests:
        sent = msgspec.json.encode(request)
        assert msgspec.json.encode(msgspec.json.decode(sent, type=type(request))) == sent


def test_no_request_prints_logs_or_writes(requests, tmp_path, capfd, caplog):
    def files():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    before = files()
    for request in requests:
        response = perform(request)
        assert all(isinstance(file.content, bytes) for file in response.files)
    assert files() == before
    assert (*capfd.readouterr(), caplog.text) == ("", "", "")
    assert load(EVERY_KEY) == SECTOR


def test_a_change_needs_no_file_on_disk(tmp_path):
    file = SectorFile(str(tmp_path / "nowhere.toml"), EVERY_KEY.read_bytes())
    content = perform(edit.Update(file, "/sector", {"day": 13})).change.content
    assert content == file.content.replace(b"day = 12", b"day = 13")


def test_notices_say_where_they_apply_even_when_the_request_fails(tmp_path):
    path = copy_of_campaign(tmp_path, ("tilt = 19", "tilt = -1"), ("[13, 6]", "[12, 5]"))
    with pytest.raises(SheetsError) as refusal:
        perform(sector_file.Load(read_file(path)))
    lines = path.read_text(encoding="utf-8").splitlines()
    assert [
        (each.level, each.id, each.key, each.file, lines[each.line - 1])
        for each in refusal.value.notices
    ] == [
        ("warning", "s03", "at", str(path), "at = [12, 5]"),
        ("mistake", "s01/orbit/2", "tilt", str(path), "tilt = -1"),
    ]


def test_each_front_end_names_an_option_in_its_own_way(run):
    with pytest.raises(SheetsError, match="`within` needs `near=PLACE`"):
        perform(build.Build(SECTOR, within=2))
    refusal = run("build", EVERY_KEY, "--within", 2, status=2).stderr
    assert "Usage: cli build" in refusal
    assert "--within needs --near PLACE" in refusal


def test_nothing_below_the_command_line_names_a_flag():
    package = Path(sheets.__file__).parent
    naming_flags = {
        path.relative_to(package).parts[0]
        for path in package.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and re.search(r"(^|[ `])--[a-z]", str(node.value))
    }
    assert naming_flags == {"cli"}
