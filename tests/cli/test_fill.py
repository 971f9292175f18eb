import shutil
from pathlib import Path

import pytest

from sheets import load, save
from sheets.model.mentions import dangling_mentions
from tests.campaigns import NEW_SYSTEM, NEWEST, copy_of_campaign, data_in, lines_changed, named
from tests.generator.setting.samples import assert_is_a_nights_play, assert_trade_pays, ports_of
from tests.sectors import rolled

RELEASED = Path(__file__).parents[1] / "golden" / "sectors"


def assert_kept(before, after):
    """Every value is where it was. A blank may have been filled, and a list may have grown."""
    if isinstance(before, dict):
        for key, value in before.items():
            if value != "" and key != "format":
                assert_kept(value, after[key])
    elif isinstance(before, list):
        assert len(after) >= len(before)
        for old, new in zip(before, after, strict=False):
            assert_kept(old, new)
    else:
        assert after == before


def filled(run, file, *names):
    before = data_in(file)
    run("fill", file, *names)
    assert_kept(before, data_in(file))
    content = file.read_bytes()
    assert "Nothing is missing" in run("fill", file, *names).stdout
    assert file.read_bytes() == content
    sector = load(file)
    assert dangling_mentions(sector) == []
    return sector


@pytest.mark.parametrize("name", ["frontier.toml", "pulp.toml"])
def test_a_released_sector_gets_a_whole_setting_and_loses_no_line(run, tmp_path, name):
    file = Path(shutil.copy(RELEASED / name, tmp_path / "sector.toml"))
    before = file.read_text(encoding="utf-8")
    sector = filled(run, file)
    assert lines_changed(before, file.read_text(encoding="utf-8"))[0] == ["format = 1"]
    assert len(sector.factions) >= 2
    assert len(sector.threads) >= 2
    assert len(sector.events) >= 5
    assert any(rumour.thread for rumour in sector.rumours)
    assert all(each.description for each in sector.phenomena)
    assert_trade_pays(sector)
    for port in ports_of(sector):
        assert_is_a_nights_play(sector, port)
    run("undo", file)
    assert file.read_text(encoding="utf-8") == before


@pytest.mark.parametrize("seed", range(12))
def test_any_sector_without_a_setting_can_be_filled(run, tmp_path, seed):
    rules = ("frontier", "pulp")[seed % 2]
    sector = filled(run, save(rolled(seed, systems=2 * seed + 1, rules=rules, setting=False), "."))
    assert_trade_pays(sector)
    for port in ports_of(sector):
        assert_is_a_nights_play(sector, port)


@pytest.mark.parametrize("systems", [2, 20, 130])
def test_a_new_sector_lacks_nothing(run, systems):
    assert "Nothing is missing" in run("fill", save(rolled(systems=systems), ".")).stdout


def test_a_hand_typed_sector_keeps_its_words_and_comments(run, tmp_path):
    file = Path(shutil.copy(NEWEST, tmp_path / "sector.toml"))
    sector = filled(run, file)
    assert "# The players' home port." in file.read_text(encoding="utf-8")
    assert [each.name for each in sector.threads] == ["The pilots' strike"]
    assert len(sector.factions) == 3
    assert all(each.aim and each.secret and each.emblem for each in sector.factions)
    assert all(each.manner and each.want and each.tie for each in sector.people)


@pytest.mark.parametrize(
    ("first_night", "hidden", "start"),
    [
        ("A wake at [[s02]], for a pilot from [[s03]].", "", "s02"),
        ("A wake at [[s02]], for a pilot from [[s03]].", "s02", "s03"),
        ("A wake.", "", None),
    ],
)
def test_the_party_starts_at_the_first_night_or_the_chief_port(run, first_night, hidden, start):
    sector = rolled(systems=20, setting=False)
    sector.header.first_night = first_night
    systems = {each.id: each for each in sector.systems}
    if hidden:
        systems[hidden].known = "hidden"
    chief = max(sector.systems, key=lambda each: sum(o.population or 0 for o in each.orbits))
    assert filled(run, save(sector, ".")).party.at == systems.get(start, chief).at


def test_a_party_is_never_moved(run):
    sector = rolled(systems=20, setting=False)
    sector.party.at = (1, 1)
    assert filled(run, save(sector, ".")).party.at == (1, 1)


def test_a_typed_system_alone_is_filled(run, tmp_path):
    world = '[[system.orbit]]\nkind = "ice-world"\n'
    file = copy_of_campaign(tmp_path, add=NEW_SYSTEM + world)
    before = data_in(file)
    sector = filled(run, file, "new hope")
    assert_is_a_nights_play(sector, sector.systems[-1])
    assert sector.systems[-1].orbits[0].population
    assert data_in(file)["system"][:-1] == before["system"][:-1]
    assert not sector.factions


def test_a_typed_star_gets_its_weather(run, tmp_path):
    sector = filled(run, copy_of_campaign(tmp_path, add=NEW_SYSTEM), "New Hope")
    assert sector.systems[-1].stability


def test_a_faction_needs_only_a_name_and_its_systems(run, tmp_path):
    holder = ("stability = 87", 'stability = 87\nfaction = "the iron league"')
    file = copy_of_campaign(tmp_path, holder, add='[[faction]]\nname = "The Iron League"\n')
    assert "The Iron League" in run("show", file, "--for", "players").stdout
    sector = filled(run, file)
    league = sector.factions[0]
    assert league.capital == "s01"
    assert league.aim
    assert [each.id for each in sector.systems if each.faction == league.id] == ["s01"]


def test_a_reference_that_leads_nowhere_is_not_written_over(run, tmp_path):
    file = copy_of_campaign(tmp_path, ("stability = 87", 'stability = 87\nfaction = "The League"'))
    before = file.read_bytes()
    assert "`The League`, which is not in the file" in run("fill", file, status=1).stderr
    assert file.read_bytes() == before


def test_a_market_takes_in_the_trade_that_is_written(run, tmp_path):
    trade = ("Sells iodine, buys steel.", "Trades pearls for machine tools.")
    file = copy_of_campaign(tmp_path, trade)
    assert_trade_pays(filled(run, file))
    goods = named(data_in(file)["system"], "Tessaly")["good"]
    assert named(goods, "pearls")["side"] == "sells"
    assert named(goods, "machine tools")["side"] == "buys"


def test_an_import_has_no_setting_until_it_is_filled(run, tmp_path):
    rows = [f"0{n}0{n}\tWorld {n}\t{port}867{n}75-9" for n, port in enumerate("ABCDE", 3)]
    (tmp_path / "mine.tab").write_text("\n".join(["Hex\tName\tUWP", *rows]))
    run("import", "mine.tab", "game", "--no-build")
    file = tmp_path / "game" / "sector.toml"
    assert data_in(file).keys().isdisjoint({"faction", "thread", "party"})
    sector = filled(run, file)
    assert len(ports_of(sector)) == 5
    for port in ports_of(sector):
        assert_is_a_nights_play(sector, port)
        # Its profile has a starport and a government already.
        assert not port.fuel
        assert not any(orbit.government for orbit in port.orbits if orbit.uwp)


def test_a_world_that_is_held_back_is_not_given_away_by_a_port(run, tmp_path):
    world = '[[system.orbit]]\nkind = "ice-world"\nknown = "hidden"\n'
    file = copy_of_campaign(tmp_path, add=NEW_SYSTEM + world)
    system = filled(run, file, "New Hope").systems[-1]
    assert system.orbits[0].government
    assert not any((system.arrival, system.goods, system.locations))
