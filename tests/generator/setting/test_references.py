"""Over hundreds of seeds, a setting has all its parts, and each points to something real."""

import re
from collections import Counter

from sheets import load, save
from sheets.model.mentions import dangling_mentions, mentioned
from sheets.model.tree import entities
from sheets.rules.facts import is_settled, is_settled_world
from sheets.rules.load import rules_of
from sheets.store.serialise import plain_data, sector_text
from sheets.store.validate import validated
from tests.generator.setting.samples import (
    CLOSED,
    assert_is_a_nights_play,
    assert_trade_pays,
    chief_of,
    ports_of,
)


def test_every_reference_and_mention_leads_somewhere(sectors):
    for sector in sectors:
        checked, findings = validated(plain_data(sector))
        assert checked
        assert findings.warnings == []
        assert dangling_mentions(sector) == []


def test_no_placeholder_is_left_unfilled(sectors):
    for sector in sectors:
        text = sector_text(sector).replace("{system}", "")  # a formation is stored with this
        assert re.findall(r".*[{}@].*", text) == []


def test_a_setting_is_saved_whole(sectors, tmp_path):
    sector = max(sectors, key=lambda each: len(each.people))
    saved = load(save(sector, tmp_path))
    assert saved.format == 2
    assert plain_data(saved) == plain_data(sector)


def test_no_two_systems_people_or_factions_share_a_name(sectors):
    for sector in sectors:
        names = Counter(each.name for each in (*sector.places, *sector.people, *sector.factions))
        assert max(names.values()) == 1
        assert len({each.id for each in entities(sector)}) == len(entities(sector))


def test_the_people_of_a_port_have_different_initials(sectors):
    for sector in sectors:
        initials = Counter((person.system, person.name[0]) for person in sector.people)
        assert max(initials.values()) == 1


def test_every_settled_system_is_a_nights_play(sectors):
    for sector in sectors:
        settled = [each for each in sector.systems if is_settled(rules_of(sector), each)]
        assert all(each.arrival for each in settled)
        assert len(ports_of(sector)) == max(3, len(settled))
        for port in ports_of(sector):
            assert_is_a_nights_play(sector, port)
            world = chief_of(sector, port)
            assert world.government if world else port.government
            assert port.services
            assert port.fuel
            assert len(set(port.themes)) == 2


def test_whatever_a_port_buys_is_sold_for_less_at_another(sectors):
    for sector in sectors:
        assert_trade_pays(sector)
        for port in ports_of(sector):
            assert {good.side for good in port.goods} == {"buys", "sells"}


def test_factions_are_whole_and_unlike_each_other(sectors):
    for sector in sectors:
        factions = sector.factions
        assert 2 <= len(factions) <= 5
        for key in ("kind", "colour", "shield", "aim", "means", "secret", "description"):
            assert len({getattr(each, key) for each in factions} - {"", None}) == len(factions)
        holders = {system.id: system.faction for system in sector.systems}
        attitudes = {(f.id, s.towards): s.attitude for f in factions for s in f.stances}
        assert len(attitudes) == len(factions) * (len(factions) - 1)
        assert all(attitudes[a, b] == attitudes[b, a] for a, b in attitudes)
        for faction in factions:
            assert faction.emblem
            assert faction.id in holders.values()
            assert holders.get(faction.capital, faction.id) == faction.id


def test_some_port_is_free_and_a_contested_one_is_held_by_nobody(sectors):
    for sector in sectors:
        assert any(not port.faction for port in ports_of(sector))
        attitudes = {(f.id, s.towards): s.attitude for f in sector.factions for s in f.stances}
        for system in filter(lambda each: each.claims, sector.systems):
            assert not system.faction
            assert attitudes[tuple(each.faction for each in system.claims)] in ("rival", "hostile")


def test_threads_have_a_truth_a_clock_and_clues_in_three_systems(sectors):
    for sector in sectors:
        assert 2 <= len(sector.threads) <= 4
        assert sector.header.situation
        assert sector.header.first_night
        for thread in sector.threads:
            assert thread.truth
            assert thread.clock == 0
            assert len(thread.steps) >= 4
            assert all(thread.steps)
            assert len({clue.system for clue in thread.clues if clue.text}) >= 3
            assert any(job.thread == thread.id for job in sector.jobs)


def test_the_party_starts_where_the_first_nights_job_is_offered(sectors):
    for sector in sectors:
        named = mentioned(sector.header.first_night)
        [job] = [each for each in sector.jobs if each.id in named]
        [start] = [each for each in sector.systems if each.at == sector.party.at]
        assert {job.system, job.patron} <= set(named)
        assert (start.id, start.known) == (job.system, "surveyed")


def is_a_colony(sector, system):
    world = chief_of(sector, system)
    return world and world.kind not in CLOSED


def test_history_accounts_for_colonies_ruins_and_hazards(sectors):
    for sector in sectors:
        rules, years = rules_of(sector), [event.years_ago for event in sector.events]
        assert 5 <= len(years) <= 8
        assert years == sorted(years, reverse=True)
        told = {each for event in sector.events for each in mentioned(event.text)}
        told |= {clue.system for thread in sector.threads for clue in thread.clues}
        groups = [
            [each for each in sector.systems if is_a_colony(sector, each)],
            *(
                [each for each in sector.systems if kind in {o.kind for o in each.orbits}]
                for kind in ("ruins", "abandoned-world")
            ),
            [
                each
                for each in sector.phenomena
                if each.known != "hidden" and rules.phenomena[each.kind].damage
            ],
        ]
        for group in groups:
            assert len(told & {each.id for each in group}) >= min(5, len(group))


def test_every_rumour_leads_to_a_job_a_clue_or_a_hook(sectors):
    for sector in sectors:
        assert len(sector.rumours) in (6, 8, 10, 12, 20)
        assert {rumour.true for rumour in sector.rumours} == {True, False}
        jobs = {job.id: job.system for job in sector.jobs}
        clues = {(t.id, clue.system) for t in sector.threads for clue in t.clues}
        hooked = {system.id for system in sector.systems if system.hook}
        for rumour in sector.rumours:
            if rumour.job or rumour.thread:
                assert jobs.get(rumour.job) == rumour.to or (rumour.thread, rumour.to) in clues
                assert bool(rumour.truth) != rumour.true
            else:
                assert rumour.to in hooked


def test_further_worlds_wild_systems_and_phenomena_have_hooks(sectors):
    for sector in sectors:
        rules = rules_of(sector)
        for system in sector.systems:
            assert bool(system.hook) != bool(system.arrival) or not system.orbits
            chief = chief_of(sector, system)
            for orbit in system.orbits:
                is_further = is_settled_world(rules, orbit) and orbit is not chief
                assert bool(orbit.hook) == is_further
        assert all(each.hook for each in sector.phenomena)
        descriptions = {each.description for each in sector.phenomena} - {""}
        assert len(descriptions) == len(sector.phenomena)
