import pytest

from sheets import save
from tests.campaigns import EVERY_KEY, NEW_SYSTEM, copy_of_campaign, data_in, named
from tests.sampling import sample
from tests.sectors import rolled

KEPT = ("id", "name", "at", "known", "notes", "secret", "faction", "claim")


@pytest.mark.parametrize("rules", ["frontier", "pulp"])
def test_only_the_named_systems_change(run, tmp_path, rules):
    file = save(rolled(rules=rules, systems=20, setting=False), tmp_path)
    before = data_in(file)
    said = run("reroll", file, "s03", before["system"][7]["name"].upper(), "S03").stdout
    after = data_in(file)
    for number in (2, 7):
        old, new = before["system"][number], after["system"][number]
        assert [new.get(key) for key in KEPT] == [old.get(key) for key in KEPT]
        assert new["rerolls"] == 1
        assert (new["star"], new.get("orbit")) != (old["star"], old.get("orbit"))
        after["system"][number] = old
    for number, (old, new) in enumerate(zip(before["rumour"], after["rumour"], strict=True), 1):
        if f"rumour {number} (now marked {str(new['true']).lower()})" in said:
            assert "[[s03]]" in old["text"] or "[[s08]]" in old["text"]
            new["true"] = not new["true"]
    assert after == before
    run("check", file)


@pytest.mark.parametrize("rules", ["frontier", "pulp"])
def test_under_a_setting_only_the_named_systems_and_their_people_and_jobs_change(
    run, tmp_path, rules
):
    sector = rolled(rules=rules, systems=20)
    port = next(each.id for each in sector.systems if each.arrival)
    wild = next(each.id for each in sector.systems if not each.arrival)

    def the_rest(data):
        for heading, key in (("system", "id"), ("person", "system"), ("job", "system")):
            data[heading] = [each for each in data[heading] if each[key] not in (port, wild)]
        data["rumour"] = [
            each
            for each in data["rumour"]
            if each.get("to") not in (port, wild) and each.get("job") not in its_jobs
        ]
        return data

    its_jobs = [job.id for job in sector.jobs if job.system == port]
    file = save(sector, tmp_path)
    before = data_in(file)
    run("reroll", file, port, wild)
    after = data_in(file)
    for old, new in zip(before["system"], after["system"], strict=True):
        assert [new.get(key) for key in KEPT] == [old.get(key) for key in KEPT]
        assert new.get("rerolls", 0) == (new["id"] in (port, wild))
    assert the_rest(after) == the_rest(before)
    run("check", file)


def test_the_text_around_the_system_and_every_comment_in_it_stay(run, tmp_path):
    file = copy_of_campaign(tmp_path)
    result = run("reroll", tmp_path, "Tessaly")
    before, after = (each.read_text(encoding="utf-8") for each in (EVERY_KEY, file))
    assert after.startswith(before[: before.index("hook = ")])
    assert after.endswith(before[before.index('\n[[system]]\nid = "s02"') :])
    assert "# The players' home port.\n" in after
    assert f"sheets build {tmp_path}" in result.stdout


def test_what_was_written_of_the_old_worlds_is_kept_from_the_players(run, tmp_path):
    file = copy_of_campaign(tmp_path)
    said = run("reroll", file, "Tessaly").stdout
    features = data_in(file)["system"][0]["feature"]
    names = ["Picket Nine", "Meridian", "Lantern", "Sleeper", "The Litter"]
    assert [feature["name"] for feature in features] == names
    assert {feature["known"] for feature in features} == {"hidden"}
    assert named(features, "Meridian")["notes"] == "Landing fees are paid in fresh fruit."
    assert named(features, "Meridian")["secret"] == "The tide is artificial."
    assert "Meridian, Lantern, Sleeper and The Litter is kept" in said
    assert "A world was held back here" in said
    assert "mentioned in the hook of The Shoals" in said


def test_routes_stay_and_the_referee_is_told_when_they_no_longer_fit(run, tmp_path):
    file = save(rolled(systems=30, min_settled=8, setting=False), tmp_path)
    routes = data_in(file)["route"]
    said = run("reroll", file, *(system["id"] for system in data_in(file)["system"])).stdout
    assert data_in(file)["route"] == routes
    assert "no longer settled, but keeps its" in said
    assert "settled, but no route serves it" in said


def test_each_reroll_is_new_and_the_same_on_any_copy(run, tmp_path):
    first, second = (copy_of_campaign(tmp_path / name) for name in "ab")
    seen = []
    for _ in range(3):
        run("reroll", first, "Wick", "Yevna")
        run("reroll", second, "Wick", "Yevna")
        assert first.read_bytes() == second.read_bytes()
        stars = [system["star"] for system in data_in(first)["system"]]
        assert stars not in seen
        seen.append(stars)


@pytest.mark.parametrize(
    ("name", "message"), [("Okro", "Okro (1205) is locked"), ("Yevan", "Did you mean `Yevna`?")]
)
def test_one_refusal_stops_them_all(run, tmp_path, name, message):
    file = copy_of_campaign(tmp_path)
    assert message in run("reroll", file, "Wick", name, status=1).stderr
    assert file.read_bytes() == EVERY_KEY.read_bytes()


@pytest.mark.parametrize("blank_id", ["", 'id = ""\n'])
def test_a_system_added_by_hand_keeps_its_id_from_its_first_change_on(run, tmp_path, blank_id):
    file = copy_of_campaign(tmp_path, add=NEW_SYSTEM + blank_id)
    run("reroll", file, "new hope")
    file.write_bytes(file.read_bytes().replace(b"New Hope", b"Last Hope"))
    assert "Last Hope (2002)" in run("reroll", file, "new-hope").stdout


def test_a_reroll_says_which_typed_texts_it_replaced(run, tmp_path):
    said = run("reroll", copy_of_campaign(tmp_path), "Tessaly").stdout
    assert "typed as the hook of Tessaly: “A broker on Meridian wants a crate" in said
    assert "typed as the government of Meridian: “A council of pilots”" in said
    assert "typed as the spectrum of Tessaly: “M7 V”" in said
    assert "typed as the notes" not in said


@pytest.mark.parametrize("rules", sample(["frontier", "pulp"]))
@pytest.mark.parametrize(("seed", "setting"), sample([(1, True), (0, False), (2, True)]))
def test_what_the_tables_wrote_is_told_from_one_word_more(run, tmp_path, rules, seed, setting):
    size = {"systems": 7, "min_settled": 4} if setting else {"systems": 25, "min_settled": 6}
    sector = rolled(seed, rules=rules, setting=setting, **size)
    world = next(orbit for system in sector.systems for orbit in system.orbits if orbit.survey)
    world.survey += " Mine."
    said = run("reroll", save(sector, tmp_path), *(system.id for system in sector.systems)).stdout
    (line,) = (line for line in said.splitlines() if "typed as" in line)
    assert f"the survey of {world.name}" in line


def test_a_kept_text_keeps_an_old_worlds_name_unless_players_would_learn_it(run, tmp_path):
    file = copy_of_campaign(
        tmp_path,
        ('name = "Sleeper"', 'id = "w9"\nname = "Sleeper"'),
        ("The harbourmaster sells flight plans.", "Gold on [[w1]] and [[w9]]."),
        ("Smith & <Sons>", "Crews from [[w1]] and [[w9]]"),
    )
    run("reroll", file, "Tessaly")
    tessaly = data_in(file)["system"][0]
    assert tessaly["secret"] == "Gold on Meridian and Sleeper."
    assert tessaly["notes"].startswith("Crews from Meridian and an uncharted place refit")
