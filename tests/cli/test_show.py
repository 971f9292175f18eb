import json
import re
import subprocess
import sys

import msgspec
import pytest

from sheets import load, save
from sheets.cli import screen
from sheets.model.records import Feature, Orbit, Star, System
from sheets.store.read import sector_from
from tests.campaigns import NEW_SYSTEM, copy_of_campaign
from tests.sectors import rolled

AWKWARD = "Smith & <Sons> [red]x<y {{ 7*7 }} Ωμέγα"


@pytest.fixture
def sector():
    return rolled("show", systems=12, phenomena=3, min_settled=4)


@pytest.fixture
def home(sector):
    """A surveyed system with several orbits."""
    surveyed = [system for system in sector.systems if system.known == "surveyed"]
    return max(surveyed, key=lambda system: len(system.orbits))


@pytest.fixture
def show(run, sector, tmp_path):
    """Save the sector as it stands, and give what `sheets show` prints of it."""

    def show(*arguments, status=0):
        save(sector, tmp_path / "game", force=True)
        return run("show", "game", *arguments, status=status).output

    return show


def test_the_sector_has_a_line_for_each_place_and_route(show, sector):
    text = show()
    assert text.startswith(sector.header.name)
    assert "Seed: show" in text
    for place in [*sector.systems, *sector.phenomena]:
        start = f"  {sector.grid.label(place.at)}  {re.escape(place.name)} "
        assert re.search(f"^{start}.* {place.known} ", text, re.MULTILINE)
    assert text.count("settled: ") == sum(each.known == "surveyed" for each in sector.systems)
    assert len(re.findall(r"^ +\d+ ly  .+ to ", text, re.MULTILINE)) == len(sector.routes)


def test_a_system_is_shown_whole(show, sector, home):
    home.notes, home.secret = "First paragraph.\n\nSecond paragraph.", "It is a trap."
    home.hook = "A ship is overdue."
    home.features = [Feature(name="Deep Nine", kind="station", secret="Haunted.")]
    text = show(home.name.upper())
    assert text == show(home.id) == show(sector.grid.label(home.at))
    expected = [f"Stability {home.stability}", home.stars[0].spectral_class, "Second paragraph."]
    expected += ["It is a trap.", "Deep Nine (station)", "Haunted.", "by route", "Hook"]
    for orbit in home.orbits:
        expected += [orbit.name, orbit.survey, f"distance {orbit.distance}"]
    assert [each for each in expected if each not in text] == []
    assert "[[" not in text


def test_two_systems_in_one_cell_are_told_apart(show, sector, home):
    twin = System(id="twin", name="Aa", at=home.at, known="surveyed", stars=[Star(kind="pulsar")])
    sector.systems.append(twin)
    for audience in ("referee", "players"):
        assert f"\nAa  {sector.grid.label(home.at)}" in "\n" + show("Aa", "--for", audience)
        assert f"\n{home.name}  " in "\n" + show(home.name, "--for", audience)


def test_what_players_may_not_know_changes_nothing_that_they_are_shown(show, sector, home):
    charted, hidden = [system for system in sector.systems if system.known == "charted"][:2]
    hidden.known = home.orbits[0].known = "hidden"

    def everything():
        questions = [(), (home.name,), (charted.name,)]
        return [show(*q, "--for", "players", *flag) for q in questions for flag in ((), ["--json"])]

    before = everything()
    assert "Not surveyed." in before[4]
    assert hidden.name not in show(hidden.name[:-1], "--for", "players", status=1)
    sector.header.seed = home.secret = home.hook = "changed"
    sector.systems.remove(hidden)
    sector.rumours = []
    del home.orbits[0]
    charted.orbits = [Orbit(zone="outer", kind="ice-giant")]
    assert everything() == before


def test_json_holds_the_whole_sector_or_system(show, sector, home):
    home.notes = f"{AWKWARD}\x1b[2J\x9b"
    text = show("--json")
    assert text.isascii()
    assert sector_from(json.loads(text), "the JSON") == msgspec.structs.replace(sector, format=2)
    assert msgspec.json.decode(show(home.id, "--json"), type=System) == home


def test_users_text_stays_text(show, home, monkeypatch):
    monkeypatch.setattr(screen.click, "echo", lambda text, color: print(text))
    home.name = home.notes = home.orbits[0].name = f"{AWKWARD}\x1b[2J\x07"
    for text in (show(), show(home.id), show(home.id, "--dice")):
        assert AWKWARD in text
        assert not re.search("\x1b\\[2J|\x07", text)


@pytest.mark.parametrize("width", [50, 79, 120])
def test_a_terminal_gets_the_same_words_wrapped_to_its_width(show, home, monkeypatch, width):
    home.notes = "Long notes. " * 40
    piped = show(home.id)
    monkeypatch.setattr(screen, "terminal_width", lambda: width)
    wrapped = show(home.id)
    assert max(map(len, wrapped.splitlines())) <= width
    assert wrapped.split() == piped.split()


def test_no_drawing_library_is_loaded(sector, tmp_path):
    save(sector, tmp_path)
    command = [sys.executable, "-X", "importtime", "-m", "sheets", "show", tmp_path, "s01"]
    imports = subprocess.run(command, capture_output=True, check=True).stderr.decode()
    assert "sheets.view.sector" in imports
    assert not re.search(r"reportlab|svgwrite|fontTools|pypdf|PIL|sheets\.layout", imports)


def test_dice_give_table_dice_roll_and_result(show, home):
    text = show(home.id, "--dice")
    assert re.search(rf"frontier-star +d1000 +\d+  {home.stars[0].kind}\n", text)
    for orbit in home.orbits:
        assert re.search(rf"distance +d100 +{orbit.distance}  {orbit.zone}\n", text)
        assert f"  {orbit.kind}\n" in text
    assert "The file agrees with these dice." in text


@pytest.mark.parametrize("rules", ["frontier", "pulp"])
def test_dice_agree_with_what_was_rolled_settled_and_rerolled(run, tmp_path, rules):
    run(
        "new",
        "game",
        "--seed",
        3,
        "--rules",
        rules,
        "--systems",
        8,
        "--min-settled",
        5,
        "--no-build",
    )
    run("reroll", "game", "s02")
    for system in load(tmp_path / "game").systems:
        assert "The file agrees" in run("show", "game", system.id, "--dice").output


def test_dice_say_just_where_the_file_has_been_edited(show, home):
    first, third = home.orbits[0], home.orbits[2]
    rolled_class, rolled_moons = home.stars[0].spectral_class, third.moons
    home.name, home.stars[0].spectral_class, third.moons = "Renamed", "W0", 77
    del home.orbits[0]
    home.orbits.append(Orbit(zone="outer", kind="cube-world"))
    edits = show("Renamed", "--dice").partition("Edited since\n")[2].partition("\n\n")[0]
    assert [" ".join(line.split()) for line in edits.splitlines()] == [
        f"star 1, class the dice gave {rolled_class}, and the file has W0",
        f"rolled orbit 1 the dice gave {first.kind}, and the file has nothing",
        f"orbit 2, moons the dice gave {rolled_moons}, and the file has 77",
        f"orbit {len(home.orbits)} the dice gave nothing, and the file has cube-world",
    ]


def test_dice_allow_for_drift_once_days_have_passed(show, sector, home):
    home.stability -= 1
    assert "Edited since" in show(home.id, "--dice")
    sector.header.day = 30
    text = show(home.id, "--dice")
    assert "by the drift of 30 days or by hand" in text
    assert "Edited since" not in text


@pytest.mark.parametrize("typed_id", ["", "s99"])
def test_a_system_added_by_hand_has_no_dice(show, sector, typed_id):
    star = Star(kind="main-sequence", spectral_class="G6")
    sector.systems.append(System(id=typed_id, name="New Hope", at=(1, 1), stars=[star]))
    assert "added by hand, so there are no dice" in show("New Hope", "--dice")


def test_an_imported_system_has_no_dice_until_it_is_rerolled(run, tmp_path):
    (tmp_path / "mine.csv").write_text("Name,Hex\nRegina,0304\n")
    run("import", "mine.csv", "game", "--no-build")
    assert "was imported" in run("show", "game", "Regina", "--dice").output
    run("reroll", "game", "Regina")
    assert "The file agrees" in run("show", "game", "Regina", "--dice").output


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["s01", "--for", "players"], "not for players"),
        (["s01", "--json"], "either --dice or --json"),
        ([], "explains one system"),
    ],
)
def test_dice_are_refused_where_they_make_no_sense(show, arguments, message):
    assert message in show("--dice", *arguments, status=2)


def test_the_mouth_that_is_near_is_the_one_that_is_listed(run, tmp_path):
    file = copy_of_campaign(tmp_path)
    assert re.search(r"0407 +The Needle +2 pc: Wormhole to 2119", run("show", file, "s01").stdout)
    assert re.search(r"2119 +The Needle +2 pc: Wormhole to 0407", run("show", file, "s05").stdout)
    file = copy_of_campaign(tmp_path, ('kind = "wormhole"', 'kind = "vortex"'))
    assert "Vortex exit, from 0407" in run("show", file, "s05").stdout


def test_the_dice_show_how_the_ecosphere_was_worked_out(run):
    sector = rolled(systems=20)
    system = next(each for each in sector.systems if each.stars[0].kind == "main-sequence")
    file = save(sector, "game")
    band = re.search(r"runs from distance (\d+ to \d+)", run("show", file, system.id).stdout)[1]
    letter, digit = system.stars[0].spectral_class
    said = run("show", file, system.id, "--dice").stdout
    assert re.search(rf"for class {letter}, plus factor \d+ × digit {digit}: {band}\n", said)


def test_any_world_that_has_people_is_settled(run, tmp_path):
    world = '[[system.orbit]]\nkind = "dwarf-planet"\nname = "Pip"\npopulation = 9000\n'
    file = copy_of_campaign(tmp_path, add=NEW_SYSTEM + world)
    assert "settled: Pip" in run("show", file).stdout
