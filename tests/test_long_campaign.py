"""Campaigns of random trips, reveals and undos. The players' files are checked after each."""

import random
from pathlib import Path

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from sheets import load, save
from sheets.cli.main import cli
from sheets.model.mentions import mentioned
from sheets.play.find import mouths_of, parts_of
from tests.campaigns import data_in
from tests.leaks import outputs_of, with_other_secrets, without_secrets
from tests.sectors import rolled

STEPS = 24
PLAYERS_FILES = ["build sector.toml --detail brief", "build sector.toml --since 0"]
PLAYERS_WORDS = ["log sector.toml --for players", "show sector.toml --for players --json"]
GAME = Path("game/sector.toml")


def starting_sector(seed, grid, pace, jump):
    sector = rolled(seed, grid=grid, size=(18, 16), systems=6, min_settled=3, phenomena=3)
    sector.header.pace, sector.header.jump = pace, jump
    others = [each for each in sector.systems if each.at != sector.party.at]
    for each in (*others[::2], *sector.phenomena[1:], *sector.factions[1:2]):
        each.known = "hidden"
    return sector


def any_command(dice, sector):
    """As the words that follow the sector's path."""
    grid, places = sector.grid, [each.id for each in sector.places]
    cell = grid.label((dice.randint(1, grid.width), dice.randint(1, grid.height)))
    names = [
        [each.id for each in (*sector.places, *sector.people, *sector.jobs, *sector.factions)],
        [part.id for system in sector.systems for part in parts_of(system)],
        [mouth.id for link in sector.phenomena for mouth in mouths_of(sector, link)] or places,
        [f"route/{each.start}/{each.end}" for each in sector.routes] + ["event/1"],
    ]
    flags = dice.choice([[], [], ["--direct"], ["--days", dice.randint(1, 6)], ["--put"]])
    state = dice.choice(["hidden", "charted", "surveyed", "surveyed"])
    commands = [
        (6, ["travel", dice.choice([*places, cell]), *flags]),
        (4, ["reveal", dice.choice(dice.choice(names)), "--as", state]),
        (4, ["undo"]),
        (1, ["advance", dice.randint(1, 30)]),
        (1, ["mark", dice.choice(sector.jobs).id, dice.choice(["offered", "done", "failed"])]),
        (1, ["log", f"Heard of [[{dice.choice(places)}]].", *dice.choice([[], ["--secret"]])]),
    ]
    weights, words = zip(*commands, strict=True)
    return dice.choices(words, weights)[0]


def hidden_names(sector):
    things = [*sector.places, *sector.people, *sector.factions]
    known = [each.name for each in things if each.known != "hidden"]
    hidden = [each.name for each in things if each.known == "hidden"]
    # A faction may be named after its capital, and a world after its star.
    known += [
        part.name for each in sector.systems if each.known != "hidden" for part in parts_of(each)
    ]
    return [name for name in hidden if not any(name in other for other in known)]


def assert_nothing_leaks(step):
    data = data_in(GAME)
    commands = PLAYERS_FILES + PLAYERS_WORDS
    outputs = outputs_of(data, commands, {})
    changed = with_other_secrets(data, step) if step % 3 == 0 else without_secrets(data)
    others = outputs_of(changed, commands, {})
    assert [each for each in commands if outputs[each] != others[each]] == []
    # That comparison keeps the public log, so what a trip wrote there is checked by its words.
    log, sector = outputs[PLAYERS_WORDS[0]], load(GAME)
    assert [name for name in hidden_names(sector) if name in log] == []
    assert "Encounter" not in log
    assert not any(thread.name in log for thread in sector.threads)


def assert_sighted_fairly(before, after):
    """A trip tells the players of nothing but what lies by the way."""
    grid = after.grid
    courses = (entry.course for entry in after.log[len(before.log) :])
    flown = [cell for course in courses for cell in (*course, *grid.flight_along(course))]
    flown += [before.party.at, after.party.at]
    for old, new in zip(before.places, after.places, strict=True):
        if old.known != new.known:
            cells = [cell for cell in (new.at, getattr(new, "ends", None)) if cell]
            gap = min(grid.distance(here, there) for here in flown for there in cells)
            assert gap - (getattr(new, "radius", None) or 0) <= after.party.sight + 1
    for sort in ("people", "jobs", "factions", "routes"):
        assert getattr(before, sort) == getattr(after, sort)
    found = {each.id for each in before.places if each.known == "hidden"}
    found -= {each.id for each in after.places if each.known == "hidden"}
    for old, new in zip(before.events, after.events, strict=True):
        # One that waited for a place is dated when that is found.
        is_let_through = found.intersection(mentioned(old.text))
        assert old == (replace(new, revealed=old.revealed) if is_let_through else new)


@pytest.mark.slow
@pytest.mark.parametrize(("grid", "pace", "jump"), [("square", 1, None), ("hex", 7, 7)])
def test_a_campaign_never_leaks_and_undoes_step_by_step(run, grid, pace, jump):
    dice = random.Random(grid)
    save(starting_sector(f"long {grid}", grid, pace, jump), GAME)
    versions, done = [GAME.read_bytes()], []
    while len(done) < STEPS:
        before = load(GAME)
        command, *words = any_command(dice, before)
        arguments = [command, str(GAME), *map(str, words)]
        result = CliRunner().invoke(cli, arguments, catch_exceptions=False)
        if GAME.read_bytes() == versions[-1]:
            continue
        assert result.exit_code == 0, result.output
        done.append(command)
        if command == "undo":
            versions.pop()
            assert GAME.read_bytes() == versions[-1]
        else:
            versions.append(GAME.read_bytes())
        if command == "travel":
            assert_sighted_fairly(before, load(GAME))
        assert_nothing_leaks(len(done))
    assert min(map(done.count, ("travel", "reveal", "undo"))) >= 2
    assert any(thread.clock for thread in load(GAME).threads)
