import errno
import os
import signal
import subprocess
import sys
import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheets import load, save
from sheets.actions.edit import Update
from sheets.actions.undo import Undo
from sheets.disk import campaign
from sheets.disk.campaign import change_campaign
from sheets.support import limits
from sheets.support.errors import SheetsError
from tests.campaigns import EVERY_KEY, copy_of_campaign, data_in, update
from tests.sampling import sample
from tests.sectors import rolled

HOUSEKEEPING = (".lock", ".history")

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals, links and file modes")


def visible_files(folder):
    return sorted(path.name for path in folder.iterdir() if path.suffix not in HOUSEKEEPING)


def one_more_day(file):
    return Update(file, "/sector", {"day": tomllib.loads(file.text)["sector"].get("day", 0) + 1})


def next_day(file):
    change_campaign(file, one_more_day)


@pytest.mark.parametrize("rules", ["frontier", "pulp"])
@pytest.mark.parametrize("seed", range(3))
def test_a_rolled_sector_loads_as_it_was_saved(tmp_path, caplog, rules, seed):
    sector = rolled(seed, rules=rules, phenomena=30)
    assert load(save(sector, tmp_path)) == sector
    assert not caplog.messages


def test_every_key_survives_a_save(tmp_path):
    sector = load(EVERY_KEY)
    assert load(save(sector, tmp_path / "other.toml")) == sector


@given(st.text() | st.text("\"'\\\n\r\t x"))
def test_any_text_survives_a_save(tmp_path_factory, text):
    sector = load(EVERY_KEY)
    sector.systems[0].notes = text
    assert load(save(sector, tmp_path_factory.mktemp("text"))).systems[0].notes == text


def test_the_file_is_laid_out_for_a_person(tmp_path):
    text = save(load(EVERY_KEY), tmp_path).read_text(encoding="utf-8")
    assert text.startswith("# A Star Sheets campaign.")
    assert 'notes = """\nSmith & <Sons> refit' in text
    assert "ledger.\n\nThe harbour bar is the Θάλασσα" in text
    assert (
        '[[system]]\nid = "s05"\nname = "Yevna"\nat = [21, 17]\nknown = "charted"\nnotes = ""\n'
        'secret = ""\nstability = 95\n\n[[system.star]]\nkind = "sub-dwarf"\nclass = "A1"\n'
    ) in text


def test_a_default_is_written_the_same_wherever_it_came_from(tmp_path):
    sector = rolled(systems=2)
    usual = save(sector, tmp_path / "usual").read_bytes()
    sector.header.unit, sector.printing.theme = "LIGHT-YEAR".lower(), "PRINT".lower()
    assert save(sector, tmp_path / "typed").read_bytes() == usual


def test_a_campaign_is_never_written_over_without_force(tmp_path):
    file = copy_of_campaign(tmp_path)
    with pytest.raises(SheetsError, match="already holds a campaign"):
        save(rolled(systems=2), tmp_path)
    assert file.read_bytes() == EVERY_KEY.read_bytes()
    assert visible_files(tmp_path) == ["sector.toml"]


def test_force_keeps_each_old_campaign_where_no_later_change_replaces_it(tmp_path):
    file = copy_of_campaign(tmp_path)
    second = save(rolled(1, systems=2), tmp_path, force=True).read_bytes()
    save(rolled(2, systems=2), tmp_path, force=True)
    next_day(file)
    assert (tmp_path / "sector.toml.old-1").read_bytes() == EVERY_KEY.read_bytes()
    assert (tmp_path / "sector.toml.old-2").read_bytes() == second


def test_a_change_leaves_the_previous_version_and_no_change_leaves_that_alone(tmp_path):
    file = copy_of_campaign(tmp_path)
    next_day(file)
    update(file, "/sector", day=13)
    assert file.read_bytes() == EVERY_KEY.read_bytes().replace(b"day = 12", b"day = 13")
    assert (tmp_path / "sector.toml.bak").read_bytes() == EVERY_KEY.read_bytes()


def test_a_change_keeps_the_bom_and_crlf(tmp_path):
    windows = b"\xef\xbb\xbf" + EVERY_KEY.read_bytes().replace(b"\n", b"\r\n")
    file = tmp_path / "sector.toml"
    file.write_bytes(windows.replace(b"day = 12\r\n", b""))
    next_day(file)
    assert file.read_bytes() == windows.replace(b"day = 12", b"day = 1")


@pytest.mark.parametrize("room_for", range(5))
def test_a_full_disk_loses_neither_version(tmp_path, monkeypatch, room_for):
    file = copy_of_campaign(tmp_path)
    next_day(file)
    before = {name: (tmp_path / name).read_bytes() for name in visible_files(tmp_path)}
    room = iter(range(room_for))

    def fsync(_):
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(SheetsError, match=r"Can't write .*: No space left"):
        next_day(file)
    assert {name: (tmp_path / name).read_bytes() for name in visible_files(tmp_path)} == before
    monkeypatch.undo()
    change_campaign(file, Undo)
    assert file.read_bytes() == EVERY_KEY.read_bytes()


KILLED_ADVANCE = """
import itertools, os, pathlib, signal, sys
from sheets.cli.main import cli
real, calls = pathlib.Path.replace, itertools.count(1)
def replace(*paths):
    if next(calls) == int(sys.argv[2]):
        os.kill(os.getpid(), signal.SIGKILL)
    return real(*paths)
pathlib.Path.replace = replace
cli(["advance", sys.argv[1], "1"])
"""


@posix_only
@pytest.mark.parametrize("at_rename", sample(range(1, 6), few=2))
def test_a_killed_command_loses_nothing_and_does_not_block_the_next(tmp_path, at_rename):
    file = copy_of_campaign(tmp_path)
    killed = subprocess.run([sys.executable, "-c", KILLED_ADVANCE, file, str(at_rename)])
    assert killed.returncode == -signal.SIGKILL
    assert file.read_bytes() == EVERY_KEY.read_bytes()
    next_day(file)
    assert visible_files(tmp_path) == ["sector.toml", "sector.toml.bak"]
    assert not list(tmp_path.rglob("*.part"))
    change_campaign(file, Undo)
    assert file.read_bytes() == EVERY_KEY.read_bytes()


def test_commands_run_at_once_all_take_effect(tmp_path):
    file = copy_of_campaign(tmp_path)
    jobs = [("advance", "1"), ("advance", "2"), ("reveal", "Jorune"), ("reroll", "Wick")]
    running = [
        subprocess.Popen(
            [sys.executable, "-m", "sheets", verb, file, what], stdout=subprocess.DEVNULL
        )
        for verb, what in jobs
    ]
    assert [process.wait() for process in running] == [0, 0, 0, 0]
    sector = load(file)
    assert (sector.header.day, sector.systems[3].known, sector.systems[2].rerolls) == (
        15,
        "surveyed",
        1,
    )


def test_a_command_that_waits_too_long_gives_up_plainly(tmp_path, monkeypatch):
    file = copy_of_campaign(tmp_path)
    monkeypatch.setattr(campaign, "PATIENCE", 0)
    with pytest.raises(SheetsError, match="Another command is still changing"):
        change_campaign(file, lambda _: next_day(file))


def test_what_an_editor_saves_meanwhile_is_not_written_over(tmp_path):
    file = copy_of_campaign(tmp_path)

    def request_while_an_editor_saves(as_read):
        copy_of_campaign(tmp_path, ('"Wick"', '"Candle"'))
        return one_more_day(as_read)

    with pytest.raises(SheetsError, match="saved by another program"):
        change_campaign(file, request_while_an_editor_saves)
    assert data_in(file)["system"][2]["name"] == "Candle"


def test_no_file_is_written_that_could_not_be_read_again(tmp_path, monkeypatch):
    file = copy_of_campaign(tmp_path, ("day = 12", f"day = {limits.LAST_DAY}"))
    with pytest.raises(SheetsError, match="would put a mistake in it"):
        next_day(file)
    sector = load(file)
    monkeypatch.setattr(limits, "FILE_BYTES", 100)
    with pytest.raises(SheetsError, match="would pass the limit"):
        save(sector, tmp_path / "large")


@posix_only
def test_a_linked_private_file_stays_linked_and_private(tmp_path):
    real = copy_of_campaign(tmp_path / "synced")
    real.chmod(0o600)
    link = tmp_path / "sector.toml"
    link.symlink_to(real)
    next_day(link)
    assert link.is_symlink()
    assert data_in(real)["sector"]["day"] == 13
    assert {each.stat().st_mode & 0o777 for each in (real, tmp_path / "sector.toml.bak")} == {0o600}


def test_a_file_in_the_way_of_the_folder_gets_a_plain_message(tmp_path):
    (tmp_path / "game").write_text("notes")
    with pytest.raises(SheetsError, match="Can't write"):
        save(load(EVERY_KEY), tmp_path / "game")
