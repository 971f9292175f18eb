"""Lengths, grammar and variety, in the words that a sheet is given."""

import re
from collections import Counter
from functools import cache

import pytest

from sheets.generator.lore.writer import Writer
from sheets.play.reroll import reroll
from sheets.rules.facts import tone_of
from sheets.rules.load import standard_rules, standard_setting
from sheets.rules.phrases import Slot, parsed, phrase_of
from sheets.support.dice import Dice
from tests.generator.lore.samples import named, prose_in, sectors, sentences, views, with_settings
from tests.sectors import rolled

SYSTEMS_ON_A_PAGE = 8
# A setting's texts. A plot's are written whole, so these leave room for long names.
LONGEST = {
    100: "system.government system.services system.fuel stance.text faction.aim faction.means",
    120: "person.manner person.want person.tie rumour.truth",
    140: "faction.secret person.secret location.notes location.secret thread.steps rumour.text",
    180: "system.law system.encounters faction.description job.if_done job.if_ignored",
    200: "effect.news",
    260: "clue.text thread.situation thread.stakes job.offer job.truth job.trouble",
    320: "sector.first_night event.text system.hook orbit.hook phenomenon.hook",
    420: "system.arrival thread.truth",
    600: "sector.situation system.situation",
}
CLAUSES = ("system.government", "system.services", "system.fuel")  # which end in no full stop
SLIPS = re.compile(
    r"[{}\[\]'\"]|  | [,.;]|\.\.|\b[Aa] [aeio](?!ne|we|u)|\b[Aa]n [^aeiouhAEIOUH]|\w The "
    r"|\b([Tt]he|[Aa]n?) the\b"
)


@cache
def named_settings():
    return list(map(named, with_settings()))


def lines_of(system):
    yield from (system.summary, *system.remarks, system.hook)
    for body in system.bodies:
        yield from (body.survey, body.outpost, body.hook, *(line for _, line in body.details))


@pytest.mark.slow
def test_every_line_fits_its_place_on_the_page():
    for sector, view in zip(sectors(), views(), strict=True):
        in_plots = {clue.system for thread in sector.threads for clue in thread.clues}
        places = [place for place in (*view.systems, *view.phenomena) if place.id not in in_plots]
        assert all(len(place.hook) <= 260 for place in places)
        rumours = [each for each in named(sector).rumours if not (each.job or each.thread)]
        assert all(len(rumour.text) <= 120 for rumour in rumours)
        for system in view.systems:
            assert 0 < len(system.summary) <= 100
            for body in system.bodies:
                assert 0 < len(body.survey) <= 62
                assert len(body.outpost) <= 62
                assert len(body.hook) <= 260
                assert len(body.details) <= (3 if body.zone == "habitable" else 0)
                assert [line for _, line in body.details if len(line) > 130] == []


def test_every_line_is_a_tidy_sentence():
    for sector, view in zip(sectors(), views(), strict=True):
        lines = [line for system in view.systems for line in lines_of(system) if line]
        lines += [each.hook for each in view.phenomena]
        lines += [each.description for each in sector.phenomena if each.description]
        lines += [each.text for each in named(sector).rumours]
        assert [line for line in lines if SLIPS.search(line)] == []
        assert [line for line in lines if not re.fullmatch(r"[A-Z0-9].*\.", line)] == []


def test_every_text_of_a_setting_fits_its_place_and_is_a_tidy_sentence():
    texts = {each for sector in named_settings() for each in prose_in(sector)}
    longest = {label: most for most, labels in LONGEST.items() for label in labels.split()}
    assert {label for label, _ in texts} >= longest.keys() - {"system.government"}
    assert [(label, text) for label, text in texts if len(text) > longest[label]] == []
    assert [text for _, text in texts if SLIPS.search(text)] == []
    whole = [text for label, text in texts if label not in CLAUSES]
    assert [text for text in whole if not re.fullmatch(r"“?[A-Z0-9].*[.!?]”?", text)] == []


def test_a_setting_says_no_sentence_twice_of_one_port_or_of_the_sector():
    for sector in named_settings():
        whole = [sector.header, *sector.factions, *sector.events, *sector.threads, *sector.rumours]
        ports = [
            [port, *(each for each in (*sector.people, *sector.jobs) if each.system == port.id)]
            for port in sector.systems
            if port.arrival
        ]
        for records in (whole, *ports):
            texts = (text for record in records for _, text in prose_in(record))
            said = Counter(sentence for text in texts for sentence in sentences(text))
            del said["Advance the clock."]  # an instruction to the referee
            assert [sentence for sentence, times in said.items() if times > 1] == []


def test_no_page_can_show_the_same_sentence_twice():
    for sector, view in zip(sectors(), views(), strict=True):
        last_seen = {}
        for position, system in enumerate(view.systems):
            for sentence in (each for line in lines_of(system) for each in sentences(line)):
                assert position - last_seen.get(sentence, -99) >= SYSTEMS_ON_A_PAGE, sentence
                last_seen[sentence] = position
        said = Counter(part for each in view.phenomena for part in sentences(each.hook))
        said.update(rumour.text for rumour in named(sector).rumours)
        assert max(said.values()) == 1


def test_with_names_blanked_at_most_one_hook_in_ten_repeats():
    for sector in sectors():
        places = [*sector.systems, *sector.phenomena]
        hooks = [re.sub(r"\[\[.*?\]\]", "_", place.hook) for place in places if place.hook]
        # Even by its opening alone, whatever the snag.
        openings = {sentences(hook)[0] for hook in hooks}
        assert len(hooks) - len(openings) <= len(hooks) / 10


def test_public_text_names_no_other_system():
    for view in views():
        for system in view.systems:
            others = {other.name for other in view.systems} - {system.name}
            hooks = [each.hook for each in (system, *system.bodies)]
            public = " ".join(line for line in lines_of(system) if line not in hooks)
            assert others.isdisjoint(re.findall(r"\w+", public))


def test_every_kind_of_body_has_survey_lines_of_its_own():
    rules = standard_rules()
    kinds = {
        row.result
        for table in rules.tables.values()
        if table.gives == "body"
        for row in table.typed_rows
        if row.result
    }
    assert all(len(rules.tables[f"survey-{kind}"].rows) >= 6 for kind in kinds | {"empty"})


def test_every_survey_line_can_be_short_enough_to_be_used():
    tables = standard_rules().tables

    def shortest(row):
        parts = phrase_of(row).parts
        return sum(len(p) if isinstance(p, str) else shortest_filling(p) for p in parts)

    def shortest_filling(slot: Slot):
        rows = tables["structure-kind" if slot.name == "structure" else slot.name].typed_rows
        return min(map(shortest, rows)) + len("a ") * slot.article

    rows = [row for name in tables if name.startswith("survey-") for row in tables[name].typed_rows]
    assert [row.result for row in rows if shortest(row) > 62] == []


@pytest.mark.parametrize("table", ["exotic-star", "special-arrangement", "oddity", "anomaly"])
def test_the_strange_tables_have_a_dozen_different_rows(table):
    assert len({row.result for row in standard_rules().tables[table].typed_rows}) >= 12


def test_a_table_is_dealt_right_through_before_any_row_comes_again():
    rules = standard_rules()
    writer = Writer(rules, Dice("deal"))
    patrons = [row.removeprefix("{unless sober}") for row in rules.tables["patron"].rows]
    dealt = [writer.phrase("patron", {}) for _ in range(10 * len(patrons))]
    assert sorted(dealt[: len(patrons)]) == sorted(patrons)
    gap = len(patrons) // 2
    assert all(len(set(dealt[start : start + gap])) == gap for start in range(len(dealt) - gap))


def is_pulp_only(phrase):
    return any("sober" in each.any_of and not each.wanted for each in phrase.conditions)


@pytest.mark.parametrize("setting", [False, True])
@pytest.mark.parametrize("rules", ["frontier", "pulp"])
def test_the_sober_tone_deals_no_row_that_is_marked_against_it(monkeypatch, rules, setting):
    dealt, fill_in = set(), Writer._joined

    def watched(writer, phrase, facts):
        dealt.add(phrase)
        return fill_in(writer, phrase, facts)

    monkeypatch.setattr(Writer, "_joined", watched)
    options = {"rules": rules, "setting": setting, "phenomena": 20}
    for systems in (2, 60):
        sector = rolled(tone="sober", systems=systems, **options)
        reroll(sector, sector.systems[:1])
    assert list(filter(is_pulp_only, dealt)) == []
    rolled(tone="pulp", systems=5, **options)
    assert any(map(is_pulp_only, dealt))


def test_the_sober_tone_deals_no_theme_plot_or_power_that_is_marked_against_it():
    ours = standard_setting()
    themes, plots, powers = (
        {name: each.label for name, each in entries.items() if is_pulp_only(parsed(each.where))}
        for entries in (ours.themes, ours.plots, ours.powers)
    )
    found = {"sober": set(), "pulp": set()}
    for sector in with_settings():
        dealt = {
            "theme": any(name in themes for each in sector.systems for name in each.themes),
            "plot": any(each.name in plots.values() for each in sector.threads),
            "power": any(each.kind in powers.values() for each in sector.factions),
        }
        found[tone_of(sector.header)].update(filter(dealt.get, dealt))
    assert found == {"sober": set(), "pulp": {"theme", "plot", "power"}}
