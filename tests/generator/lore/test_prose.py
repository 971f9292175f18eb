"""Lengths, grammar and variety, in the words that a sheet is given."""

import re
from collections import Counter

import pytest

from sheets.generator.lore.writer import Writer
from sheets.rules.load import standard_rules
from sheets.rules.phrases import Slot, phrase_of
from sheets.support.dice import Dice
from tests.generator.lore.samples import sectors, sentences, views

SYSTEMS_ON_A_PAGE = 8


def lines_of(system):
    yield from (system.summary, *system.remarks, system.hook)
    for body in system.bodies:
        yield from (body.survey, body.outpost, *(line for _, line in body.details))


def test_every_line_fits_its_place_on_the_page():
    for view in views():
        assert all(len(place.hook) <= 210 for place in (*view.systems, *view.phenomena))
        assert all(len(rumour.text) <= 120 for rumour in view.rumours)
        for system in view.systems:
            assert 0 < len(system.summary) <= 100
            for body in system.bodies:
                assert 0 < len(body.survey) <= 62
                assert len(body.outpost) <= 62
                assert len(body.details) <= (3 if body.zone == "habitable" else 0)
                assert all(len(line) <= 105 for _, line in body.details)


def test_every_line_is_a_tidy_sentence():
    slips = re.compile(
        r"[{}\[\]']|  | [,.;]|\b[Aa] [aeio](?!ne)|\b[Aa]n [^aeiouh]|\w The |\bthe the\b"
    )
    for view in views():
        lines = [line for system in view.systems for line in lines_of(system) if line]
        lines += [each.hook for each in view.phenomena] + [each.text for each in view.rumours]
        assert [line for line in lines if slips.search(line)] == []
        assert [line for line in lines if not re.fullmatch(r"[A-Z0-9].*\.", line)] == []


def test_no_page_can_show_the_same_sentence_twice():
    for view in views():
        last_seen = {}
        for position, system in enumerate(view.systems):
            for sentence in (each for line in lines_of(system) for each in sentences(line)):
                assert position - last_seen.get(sentence, -99) >= SYSTEMS_ON_A_PAGE, sentence
                last_seen[sentence] = position
        said = Counter(part for each in view.phenomena for part in sentences(each.hook))
        said.update(rumour.text for rumour in view.rumours)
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
            public = " ".join(line for line in lines_of(system) if line != system.hook)
            assert others.isdisjoint(re.findall(r"\w+", public))


def test_every_kind_of_body_has_survey_lines_of_its_own():
    rules = standard_rules()
    rolled = {
        row.result
        for table in rules.tables.values()
        if table.gives == "body"
        for row in table.typed_rows
        if row.result
    }
    assert all(len(rules.tables[f"survey-{kind}"].rows) >= 6 for kind in rolled | {"empty"})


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
    patrons = rules.tables["patron"].rows
    dealt = [writer.phrase("patron", {}) for _ in range(10 * len(patrons))]
    assert sorted(dealt[: len(patrons)]) == sorted(patrons)
    gap = len(patrons) // 2
    assert all(len(set(dealt[start : start + gap])) == gap for start in range(len(dealt) - gap))
