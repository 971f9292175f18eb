"""Every key has a field, and what is typed there reaches the file or is refused in plain words."""

import json
import re
from urllib.parse import parse_qs

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from sheets import SheetsError
from sheets.actions.request import perform
from sheets.actions.show import Show
from sheets.model.keys import keys_of
from sheets.model.records import Sector
from sheets.model.tree import headings
from sheets.view.sector import view_of
from sheets.web.forms.labels import form_of, label_of
from tests.app import Window, attributes
from tests.campaigns import EVERY_KEY, copy_of_campaign, data_in, lines_changed, named, update

RECORDS = {record: heading for record, heading in headings().items() if record is not Sector}


def fields_of(window):
    for branch in window.snapshot.branches.values():
        for key in keys_of(type(branch.record)).values():
            if not key.record and key.name != "id":
                yield branch.id, key.name


@pytest.mark.parametrize("record", RECORDS, ids=RECORDS.values())
def test_every_key_has_a_label_and_every_section_a_key(record):
    heading, keys = RECORDS[record], keys_of(record).keys() - {"id", "known"}
    placed = [name for section in form_of(heading).sections for name in section.keys]
    assert all(label_of(heading, name)[0] for name in [*keys, *placed])
    assert {name for name in placed if "." not in name} <= keys


def test_every_key_of_every_sort_of_record_is_on_some_form(window):
    shown = set()
    for branch in window.snapshot.branches.values():
        form = window.look(open=branch.id)
        shown |= {(branch.key.name, key) for key in attributes(form, "data-key")}
        shown |= {(branch.key.name, "known")} if "The players know" in form else set()
    wanted = {
        (heading, key.name)
        for record, heading in RECORDS.items()
        for key in keys_of(record).values()
        if not key.record and key.name != "id"
    }
    assert shown == wanted


def test_each_fields_own_text_means_the_value_that_it_has(window):
    update(window.file, "s01/orbit/2", gravity=0.00001)
    for field in (window.field(*each) for each in fields_of(window)):
        read = field.value_of(field.text)
        stored = json.loads(json.dumps(field.value))
        assert read == stored or (read is None and field.value == field.key.default)


def test_a_field_that_is_left_as_it_was_changes_nothing(window):
    before = window.file.read_bytes()
    for record_id, key in (("/sector", "first_label"), ("/print", "fold"), ("s01", "notes")):
        assert "error" not in window.type(record_id, key, window.field(record_id, key).text)
    assert window.file.read_bytes() == before


def test_an_edit_changes_one_line_and_keeps_its_comment(window):
    before = window.file.read_text(encoding="utf-8")
    window.do("reveal", id="s03", known="hidden")
    window.type("s01", "name", "Tessaly Prime")
    went, came = lines_changed(before, window.file.read_text(encoding="utf-8"))
    assert 'name = "Tessaly Prime"' in came
    assert len(came) == 2
    assert [line for line in went if "#" in line] == []


@pytest.mark.parametrize(
    ("record_id", "key", "typed", "stored"),
    [
        ("j1", "pay", " 12,500 ", 12500),
        ("s01/orbit/2", "gravity", ".75", 0.75),
        ("s05", "at", "2018", [20, 18]),
        ("p2", "ends", "(-3, 12)", [-3, 12]),
        ("/route/s01/s02", "via", "0803, 0904", [[8, 3], [9, 4]]),
        ("s01", "bases", "naval base\r\n\r\nscout base\n", ["naval base", "scout base"]),
        ("s01", "secret", "[[oriel vant]] owns [[Meridian]].", "[[n1]] owns [[w1]]."),
        ("s02", "secret", "[[Meridian]], [[Session 3]]", "[[Meridian]], [[Session 3]]"),
        ("s01", "gas_giant", "", None),
        ("s01", "faction", "", None),
    ],
)
def test_typed_text_is_stored_as_its_key_needs(window, record_id, key, typed, stored):
    assert "error" not in window.type(record_id, key, typed)
    data = data_in(window.file)
    tables = {each["id"]: each for sort in ("system", "job", "phenomenon") for each in data[sort]}
    tables |= {"s01/orbit/2": tables["s01"]["orbit"][1], "/route/s01/s02": data["route"][0]}
    assert tables[record_id].get(key) == stored


@pytest.mark.parametrize(
    ("record_id", "key", "typed", "words"),
    [
        ("s01", "name", "  ", "This can't be left empty."),
        ("s01", "at", "9999", "This is off the map. Columns run from 1 to 24"),
        ("s01", "at", "north", "Write a coordinate as the map has it"),
        ("s01", "stability", "120", "This must be a whole number from 1 to 99."),
        ("s01/orbit/2", "gravity", "1,5", "This must be a number"),
        ("s01/star/1", "class", "Q7", "This must be one of the letters"),
        ("t1", "clock", "40", "This is past the last of its"),
        ("/sector", "width", "5", "(The Iodine Run): its course leaves the map."),
    ],
)
def test_a_mistake_is_refused_in_plain_words(window, record_id, key, typed, words):
    before = window.file.read_bytes()
    error = window.type(record_id, key, typed)["error"]
    assert words in error
    assert not re.search(r"`|toml| = |\[", error)
    assert window.file.read_bytes() == before


def test_namesakes_are_told_apart_in_a_mention(window):
    window.type("n2", "name", "Oriel Vant")
    window.type("j1", "secret", "[[Oriel Vant (n2)]] lies to [[Oriel Vant (n1)]].")
    assert named(data_in(window.file)["job"], "Across the picket")["secret"] == (
        "[[n2]] lies to [[n1]]."
    )
    assert window.field("j1", "secret").text == "[[Oriel Vant (n2)]] lies to [[Oriel Vant (n1)]]."


def test_coordinates_are_the_maps_own_when_it_counts_from_nought(window):
    window.type("/sector", "first_label", "0")
    assert window.field("s01", "at").text == "0304"
    window.type("s05", "at", "0000")
    assert named(data_in(window.file)["system"], "Yevna")["at"] == [1, 1]


@pytest.mark.parametrize(
    ("heading", "owner"),
    [
        *((each, "") for each in ("faction", "thread", "event", "person", "job", "rumour")),
        *((each, "") for each in ("chapter", "region", "subsector")),
        *((each, "s02") for each in ("star", "orbit", "feature", "claim", "location", "good")),
        *(("feature", "s02/orbit/1"), ("stance", "f2"), ("border", "f2")),
        *(("clue", "t1"), ("effect", "t1")),
    ],
)
def test_any_record_can_be_added_and_deleted(window, heading, owner):
    sector = window.snapshot.sector
    reply = window.add(heading, owner)
    [record_id] = parse_qs(reply["go"])["open"]
    assert window.snapshot.branch(record_id).key.name == heading
    assert window.snapshot.has_warnings == (heading == "effect")  # which does nothing yet
    window.do("delete", id=record_id)
    assert window.snapshot.sector == sector


def test_a_new_rumour_or_clue_is_not_printed_until_it_is_written(window):
    def printed():
        view = view_of(window.snapshot.sector, "referee", own_pages=False)
        rumours = [each.text for region in view.regions for each in region.rumours]
        return rumours + [each.text for thread in view.threads for each in thread.clues]

    before = printed()
    window.add("clue", "t1")
    [rumour] = parse_qs(window.add("rumour")["go"])["open"]
    assert printed() == before
    assert "Not written yet" in window.look(tab="setting", list="rumour")
    window.type(rumour, "text", "The dam leaks.")
    assert set(printed()) - set(before) == {"The dam leaks."}


def test_a_new_event_effect_or_chapter_has_no_words_to_print(window):
    def printed():
        view = view_of(window.snapshot.sector, "referee", own_pages=False)
        events = [each.text for region in view.regions for each in region.events]
        return events + [each.news for t in view.threads for each in t.effects if each.news]

    before = printed()
    [event] = parse_qs(window.add("event")["go"])["open"]
    assert "Write its news" in window.add("effect", "t1")["notes"][0]
    window.add("chapter")
    assert printed() == before
    assert window.snapshot.sector.chapters[-1].text == ""
    assert "Not written yet" in window.look(tab="setting", list="event")
    assert "Not written yet" in window.look(open="t1")
    with pytest.raises(SheetsError, match="no text yet"):
        perform(Show(window.snapshot.sector, "referee", event[1:]))
    window.type(event, "text", "The dam broke.")
    assert set(printed()) - set(before) == {"The dam broke."}


def test_a_rumour_with_no_words_cannot_be_rolled(window):
    for _ in window.snapshot.sector.rumours:
        window.do("delete", id="/rumour/1")
    window.add("rumour")
    assert "has no rumours" in window.do("rumour")["error"]


def test_a_format_1_file_stays_so_until_an_edit_needs_more(tmp_path):
    window = Window(copy_of_campaign(tmp_path / "game", source=EVERY_KEY))
    assert all(window.look(open=each) for each in window.snapshot.branches)
    window.type("s01", "notes", "Windy.")
    assert data_in(window.file)["format"] == 1
    window.add("person")
    assert data_in(window.file)["format"] == 2


ODD_TEXTS = st.text(max_size=12) | st.sampled_from(
    ["0405", "-1", "1e9", "9" * 40, "(0, 0)", "[[", "[[s01]]", "yes", "s02", "f1", "\x00", "a\nb"]
)


@pytest.mark.slow
@given(st.data())
@settings(max_examples=120, suppress_health_check=[HealthCheck.function_scoped_fixture])
def test_whatever_is_typed_the_file_stays_sound_and_its_form_opens(window, data):
    if not hasattr(window, "original"):
        window.original = window.file.read_bytes()
    window.file.write_bytes(window.original)
    record_id, key = data.draw(st.sampled_from(list(fields_of(window))))
    reply = window.type(record_id, key, data.draw(ODD_TEXTS))
    assert not window.snapshot.problem
    assert "error" not in reply or window.file.read_bytes() == window.original
    assert window.look(open=record_id)
    assert window.call("draw")["text"]


def test_a_new_person_has_an_id_like_the_rolled_ones(window):
    window.add("person")
    assert data_in(window.file)["person"][-1] == {"id": "n3", "name": "New person"}
