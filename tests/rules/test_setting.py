"""Themes, plots and kinds of faction: ours are sound, and a house file can add to them."""

import re
from collections import Counter

import pytest

from sheets import load
from sheets.rules.check_setting import setting_faults
from sheets.rules.load import setting_rules, standard_rules, standard_setting
from sheets.rules.phrases import parsed
from sheets.rules.setting import texts_in
from tests.generator.lore.samples import sentences

SETTING = standard_setting()


def is_sober(entry):
    return all(each.wanted or "sober" not in each.any_of for each in parsed(entry.where).conditions)


def test_ours_pass_the_checks_that_a_house_file_must():
    assert list(setting_faults(setting_rules(standard_rules()))) == []


def test_there_are_enough_in_each_tone():
    assert len(SETTING.plots) >= 40
    assert sum(map(is_sober, SETTING.themes.values())) >= 120
    for entries in (SETTING.themes, SETTING.plots, SETTING.powers):
        assert {is_sober(each) for each in entries.values()} == {True, False}
        assert len({each.label for each in entries.values()}) == len(entries)


def test_a_job_can_be_asked_for_by_name():
    entries = (*SETTING.themes.values(), *SETTING.plots.values())
    names = Counter(job.name.casefold() for each in entries for job in each.jobs)
    assert [name for name, count in names.items() if count > 1] == []


def test_no_two_characters_have_the_same_manner_want_or_secret():
    entries = (*SETTING.themes.values(), *SETTING.plots.values())
    texts = [(c.manner, c.want, c.secret) for each in entries for c in each.characters]
    lines = Counter(texts_in(tuple(texts)))
    assert len(lines) > 3000
    assert [line for line, count in lines.items() if count > 1] == []


def test_no_article_stands_before_a_name():
    entries = (*SETTING.themes.values(), *SETTING.plots.values(), *SETTING.powers.values())
    slip = re.compile(r"\b(the|an?) \{@(?!export|import|seat)", re.IGNORECASE)
    assert list(filter(slip.search, texts_in(entries))) == []


def test_every_plot_makes_news_that_opens_with_a_headline():
    for plot in SETTING.plots.values():
        assert len({each.step for each in plot.effects}) >= 3
        assert plot.effects[-1].step == len(plot.steps)
        for text in (each.news for each in plot.effects):
            headline, *rest = sentences(text)
            assert len(headline) <= 60
            assert len(rest) == 1
            assert text not in plot.steps


def test_every_good_that_a_theme_names_has_a_price():
    named = {good for each in SETTING.themes.values() for good in (each.sells, each.buys) if good}
    assert named <= {each.label for each in SETTING.goods.values()}


def house_file(run, tmp_path, entry, *replacements):
    text = run("rules", entry).stdout
    for old, new in replacements:
        assert old in text
        text = text.replace(old, new)
    (tmp_path / "house.toml").write_text(text, encoding="utf-8")
    return "--house", "house.toml", "--no-build", "--seed", "house", "--systems", "55"


def test_a_house_theme_is_added_and_dealt_first(run, tmp_path):
    changes = ("theme.breakers-yard", "theme.mine"), ('where = "{if yard}"', "")
    run("new", "game", *house_file(run, tmp_path, "theme.breakers-yard", *changes))
    assert sum("mine" in system.themes for system in load("game").systems) == 1
    run("reroll", "game", "j1")
    assert "no mistakes" in run("check", "game").stdout


def test_letter_case_in_a_house_theme_does_not_matter(run, tmp_path):
    typed = ('topic = "ships"', 'topic = "ships"\ntraits = ["poor"]')
    capitals = [(word, word.upper()) for word in ('"ships"', '"poor"', '"foreman"', '"she"')]
    for folder, changes in (("one", [typed]), ("other", [typed, *capitals])):
        run("new", folder, *house_file(run, tmp_path, "theme.breakers-yard", *changes))
    assert any("breakers-yard" in system.themes for system in load("one").systems)
    assert load("one").people == load("other").people


def test_a_house_plot_replaces_ours(run, tmp_path):
    changes = ("The lost convoy", "My convoy"), ("{if harmful}{unless link}", "{unless link}")
    run("new", "game", *house_file(run, tmp_path, "plot.lost-convoy", *changes))
    assert load("game").threads[0].name == "My convoy"


def test_a_house_power_is_dealt_first(run, tmp_path):
    changes = ("power.power", "power.hive"), ('label = "power"', 'label = "hive"')
    run("new", "game", *house_file(run, tmp_path, "power.power", *changes))
    assert load("game").factions[0].kind == "hive"


@pytest.mark.parametrize(
    ("entry", "slip", "message"),
    [
        ("theme.breakers-yard", ("{if yard}", "{if yrad}"), "Did you mean `yard`?"),
        ("theme.breakers-yard", ("{if yard}", "a yard"), "write conditions alone"),
        ("theme.breakers-yard", ("{@valuer} points", "{@valuar} points"), "in `encounters`"),
        ("theme.breakers-yard", ("Dead ships", "{@foreman}’s ships"), "in `sights`"),
        ("theme.breakers-yard", ('patron = "foreman"', 'patron = "boss"'), "job 1: no person"),
        ("theme.breakers-yard", ('id = "cutter"', 'id = "here"'), "the id `here` is taken"),
        ("theme.breakers-yard", ("pay = 4000", ""), "job 1: `pay` is missing"),
        ("theme.breakers-yard", ("vanishing", "vanishing to {@to}"), "job 1: in `offer`"),
        ("plot.lost-convoy", ('hazard = "{if harmful}{unless link}"', ""), "`{@hazard}` is no"),
        ("plot.lost-convoy", ('at = "wild"', 'at = "moon"'), "clue 4: `at` is `moon`"),
        ("plot.lost-convoy", ("step = 6", "step = 7"), "effect 4: `step` is 7, but the plot's"),
        ("plot.lost-convoy", ('system = "away"', 'system = "rival"'), "effect 4: `system` is"),
        ("plot.lost-convoy", ('faction = "power"', 'faction = "f1"'), "effect 4: `faction` is"),
        ("plot.lost-convoy", ("step = 2", 'step = 2\nfaction = "rival"'), "effect 2: say what"),
        ("plot.lost-convoy", ('news = "Shed fire', '# "Shed fire'), "effect 1: give it `news`"),
        ("plot.lost-convoy", ("Shed fire", "{@widow} burns a shed"), "Write their role instead"),
    ],
)
def test_a_slip_in_a_house_entry_says_where_it_is(run, tmp_path, entry, slip, message):
    error = run("new", "game", *house_file(run, tmp_path, entry, slip), status=1).stderr
    assert entry.replace(".", " `") in error
    assert message in error


def test_a_job_at_another_system_has_no_deadline_that_the_flight_would_miss():
    soon = re.compile(r"(?<!every )\b(tomorrow|tonight|within hours|by (dawn|morning|nightfall))\b")
    jobs = [job for theme in SETTING.themes.values() for job in theme.jobs if job.to != "here"]
    jobs += [job for plot in SETTING.plots.values() for job in plot.jobs]
    texts = texts_in(tuple((job.offer, job.truth, job.trouble) for job in jobs))
    assert list(filter(soon.search, texts)) == []
