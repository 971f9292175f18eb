import random
import shutil
from pathlib import Path

import pytest

from sheets import load, save
from sheets.actions.edit import Delete
from sheets.model.mentions import dangling_mentions, mentioned
from sheets.rules.facts import is_settled
from sheets.rules.load import rules_of
from tests.campaigns import NEWEST, change, copy_of_campaign, data_in, named, update
from tests.generator.setting.samples import assert_is_a_nights_play, assert_trade_pays, at, ports_of
from tests.sectors import rolled


@pytest.fixture
def file(tmp_path):
    return save(rolled("reroll", systems=24, min_settled=9), tmp_path)


def changed(before, after, heading):
    old = {each["id"]: each for each in before[heading]}
    return [each["id"] for each in after[heading] if each != old.get(each["id"])]


def themed_job(file):
    return next(job for job in load(file).jobs if job.theme)


def test_a_person_is_rerolled_alone_and_keeps_their_place(run, file):
    for person in load(file).people[::5]:
        update(file, person.id, notes="Met twice.", known="charted")
        before = data_in(file)
        output = run("reroll", file, person.name).stdout
        after = data_in(file)
        assert changed(before, after, "person") == [person.id]
        assert before | {"person": []} == after | {"person": []}
        new = next(each for each in load(file).people if each.id == person.id)
        assert (new.system, new.notes, new.known) == (person.system, "Met twice.", "charted")
        for key in ("name", "manner", "want", "secret", "tie"):
            assert getattr(new, key) not in ("", getattr(person, key))
        assert f"was: {person.name}" in output
        assert "Replaced" not in output


def test_a_patron_keeps_the_role_that_the_job_counts_on(run, file):
    job = themed_job(file)
    role = next(each.role for each in load(file).people if each.id == job.patron)
    assert f"the offer of {job.name}" in run("reroll", file, job.patron).stdout
    assert next(each.role for each in load(file).people if each.id == job.patron) == role


def test_a_job_is_rerolled_with_its_rumour(run, file):
    job, before = themed_job(file), data_in(file)
    run("reroll", file, job.name)
    after = data_in(file)
    assert changed(before, after, "job") == [job.id]
    assert after["system"] == before["system"]
    assert after["person"][: len(before["person"])] == before["person"]
    rumours = zip(before["rumour"], after["rumour"], strict=True)
    assert [new.get("job") for old, new in rumours if old != new] == [job.id]
    assert next(each for each in load(file).jobs if each.id == job.id).name != job.name


def test_a_threads_job_leaves_its_thread_and_says_so(run, file):
    assert "no longer part of a thread" in run("reroll", file, "j1").stdout
    assert not load(file).jobs[0].thread


def test_a_faction_is_rerolled_and_keeps_its_systems(run, file):
    before = load(file)
    run("reroll", file, "f1")
    after = load(file)
    old, new = before.factions[0], after.factions[0]
    for key in ("name", "kind", "aim", "means", "secret"):
        assert getattr(new, key) not in ("", getattr(old, key))
    assert (new.capital, new.colour, new.stances) == (old.capital, old.colour, old.stances)
    assert after.factions[1:] == before.factions[1:]
    assert [each.faction for each in after.systems] == [each.faction for each in before.systems]
    capital = next(each for each in after.systems if each.id == new.capital)
    assert max(capital.orbits, key=lambda orbit: orbit.population or 0).government


def test_what_was_typed_is_quoted_back(run, file):
    update(file, "n1", secret="She is my own idea.")
    assert "the secret of" in (output := run("reroll", file, "n1").stdout)
    assert output.count("Replaced") == 1
    assert "She is my own idea." in output


@pytest.mark.parametrize("entity", ["n1", "j1", "f1"])
def test_whatever_is_locked_is_refused(run, file, entity):
    update(file, entity, locked=True)
    assert "is locked" in run("reroll", file, entity, status=1).stderr


def test_as_settled_makes_a_port_of_a_wild_system(run, file):
    wild = next(each for each in load(file).systems if not each.arrival)
    run("reroll", file, wild.id, "--as", "settled")
    sector = load(file)
    port = next(each for each in sector.systems if each.id == wild.id)
    assert is_settled(rules_of(sector), port)
    assert_is_a_nights_play(sector, port)
    assert_trade_pays(sector)
    assert "differs" not in run("show", file, wild.id, "--dice").stdout
    assert "systems alone" in run("reroll", file, "n1", "--as", "settled", status=2).stderr


def test_a_sector_without_a_setting_gains_none_by_a_reroll(run, tmp_path):
    file = copy_of_campaign(tmp_path)
    run("reroll", file, "Yevna", "--as", "settled")
    assert data_in(file)["format"] == 1
    assert named(data_in(file)["system"], "Yevna")["hook"]


def test_a_rerolled_port_keeps_those_whom_the_players_have_met(run, file):
    job = themed_job(file)
    run("reveal", file, job.id)
    before = load(file)
    output = run("reroll", file, job.system).stdout
    after = load(file)
    kept = [each for each in before.people if each.id in (job.patron, *mentioned(job.truth))]
    assert all(each in after.people and each.name in output for each in kept[:1])
    assert next(each for each in after.jobs if each.id == job.id).offer == job.offer
    assert after.people != before.people


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(5))
def test_after_any_rerolls_everything_still_leads_somewhere(run, tmp_path, seed):
    dice = random.Random(seed)
    file = save(rolled(seed, systems=10, rules=("frontier", "pulp")[seed % 2]), tmp_path)
    for _ in range(8):
        before = load(file)
        sort = dice.choice([ports_of(before), before.people, before.jobs, before.factions])
        ids = [each.id for each in dice.sample(sort, 2)]
        result = run("reroll", file, *ids)
        assert not result.stderr
        assert "Replaced" not in result.stdout
        sector = load(file)
        assert dangling_mentions(sector) == []
        assert_trade_pays(sector)
        assert len(ports_of(sector)) == len(ports_of(before))
        for port in ports_of(sector):
            assert_is_a_nights_play(sector, port)
        if sort[0] in before.systems:
            others = [each for each in before.systems if each.id not in ids]
            assert [each for each in sector.systems if each.id not in ids] == others
            assert all(each in sector.people for port in others for each in at(before.people, port))


def test_a_deletion_names_all_that_it_leaves_loose(tmp_path):
    file = Path(shutil.copy(NEWEST, tmp_path / "sector.toml"))
    said = " ".join(each.text for each in change(file, Delete, "n1").notices)
    assert "the `patron` of Across the picket" in said
    assert "[[n1]] in the encounters of Tessaly" in said
    assert "[[n1]] in the first_night of The Tessaly Reach" in said


def test_a_deletion_by_hand_is_warned_of_at_each_line(run, tmp_path):
    file = shutil.copytree(NEWEST.parent, tmp_path / "game") / "sector.toml"
    text = NEWEST.read_text(encoding="utf-8")
    file.write_text(text.replace('id = "f2"', 'id = "f9"'), encoding="utf-8")
    warnings = run("check", file).stderr
    assert 'faction = "f2" is no faction\'s id or name, so the line is dropped' in warnings
    assert "so the claim is dropped" in warnings
    assert "so the stance is dropped" in warnings
    assert "[[f2]] in the steps of The pilots' strike" in warnings
    assert "a power now fallen offers pilots" in run("show", file).stdout.lower()


def test_rerolling_a_hidden_faction_warns_that_its_base_is_in_the_open(run, file):
    assert "may see its new base" not in run("reroll", file, "f1").stdout
    run("reveal", file, "f1", "--as", "hidden")
    assert "may see its new base" in run("reroll", file, "f1").stdout


def test_the_order_of_the_names_makes_no_difference(run, tmp_path):
    names = ["s01", "s02", "n1", "n2", "j1", "f1"]
    for folder, order in (("one", names), ("other", names[::-1])):
        run("new", folder, "--seed", "order", "--systems", 8, "--no-build")
        run("reroll", folder, *order)
    assert (tmp_path / "one/sector.toml").read_bytes() == (
        tmp_path / "other/sector.toml"
    ).read_bytes()
