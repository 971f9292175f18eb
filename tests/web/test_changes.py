"""Nothing is written over unseen, and nothing is lost when a change can't be saved."""

import errno
import os

import pytest

from sheets.actions.edit import Delete
from tests.app import attributes
from tests.campaigns import change, data_in, named, update


def test_a_field_that_was_changed_elsewhere_is_not_written_over(window):
    stamp = window.field("s01", "notes").stamp
    update(window.file, "s01", notes="Theirs, about [[s02]].")
    reply = window.type("s01", "notes", "Mine.", stamp)
    assert reply["conflict"]["text"] == "Theirs, about [[Okro]]."
    assert window.snapshot.sector.systems[0].notes == "Theirs, about [[s02]]."
    window.type("s01", "notes", "Mine.", reply["conflict"]["stamp"])
    assert window.snapshot.sector.systems[0].notes == "Mine."


def test_changes_to_other_fields_are_no_conflict_and_both_are_kept(window):
    stamp = window.field("s01", "notes").stamp
    update(window.file, "s01", secret="Theirs.")
    window.type("s01", "notes", "Mine.", stamp)
    system = data_in(window.file)["system"][0]
    assert (system["notes"], system["secret"]) == ("Mine.", "Theirs.")


def test_typing_never_lands_in_a_record_that_has_taken_anothers_place(window):
    stamp = window.field("s01/good/1", "price").stamp
    change(window.file, Delete, "s01/good/1")
    before = window.file.read_bytes()
    reply = window.type("s01/good/1", "price", "7", stamp)
    assert "deleted or changed" in reply["error"]
    assert "conflict" not in reply  # which would offer to write over the other
    assert window.file.read_bytes() == before


def test_typing_follows_a_record_that_has_moved_up_its_list(window):
    stamp = window.field("s01/good/2", "price").stamp
    change(window.file, Delete, "s01/good/1")
    window.type("s01/good/2", "price", "7", stamp)
    assert data_in(window.file)["system"][0]["good"] == [
        {"name": "steel", "side": "buys", "price": 7}
    ]


def test_typing_follows_a_route_whose_end_the_page_has_changed(window):
    stamp = window.field("/route/s01/s02", "notes").stamp
    renewed = window.type("/route/s01/s02", "to", "s05")["restamped"][stamp]
    window.type("/route/s01/s02", "notes", "Longer now.", renewed)
    assert window.field("/route/s01/s05", "notes").text == "Longer now."


def test_house_rules_that_were_changed_elsewhere_are_not_written_over(window):
    [stamp] = attributes(window.look(open="/house"), "data-stamp")
    with window.file.open("a", encoding="utf-8") as file:
        file.write('\n[house.body.tin-world]\nlabel = "Tin world"\nsymbol = "cinder"\n')
    theirs = window.type("/house", "text", "", stamp)["conflict"]
    window.type("/house", "text", theirs["text"].replace("Tin w", "Zinc w"), theirs["stamp"])
    assert data_in(window.file)["house"]["body"]["tin-world"]["label"] == "Zinc world"


def test_a_campaign_that_has_gone_may_yet_come_back(window):
    stamp = window.field("s01", "notes").stamp
    window.file.parent.rename(window.file.parent.with_name("other"))
    assert window.type("s01", "notes", "Mine.", stamp)["unreadable"]


def test_a_list_keeps_the_line_breaks_of_the_items_that_are_not_edited(window):
    update(window.file, "t1", steps=["One.\n\nAnd more.", "Two."], clock=0)
    window.type("t1", "steps", window.field("t1", "steps").text + "\nThree.")
    assert data_in(window.file)["thread"][0]["steps"] == ["One.\n\nAnd more.", "Two.", "Three."]


def test_a_log_entry_can_mention_one_of_two_namesakes(window):
    window.type("n2", "name", "Oriel Vant")
    window.do("log", text="Saw [[Oriel Vant (n2)]].", secret="true")
    assert data_in(window.file)["log"][-1] == {"day": 12, "known": "hidden", "text": "Saw [[n2]]."}


def test_a_pages_own_edit_renews_the_stamps_of_its_other_fields(window):
    stamp = window.field("s01/orbit/2", "notes").stamp
    renewed = window.type("s01/orbit/2", "name", "Noon")["restamped"][stamp]
    window.type("s01/orbit/2", "notes", "Hot.", renewed)
    assert named(data_in(window.file)["system"][0]["orbit"], "Noon")["notes"] == "Hot."


@pytest.mark.parametrize(
    ("request_name", "fields"),
    [("delete", {"id": "/rumour/1"}), ("reroll", {"names": ["s02"]}), ("undo", {})],
)
def test_a_button_does_nothing_to_a_version_that_the_page_has_not_seen(
    window, request_name, fields
):
    seen = window.snapshot.version
    update(window.file, "s02", notes="Typed a moment ago.")
    before = window.file.read_bytes()
    reply = window.call("do", request=request_name, fields=fields, stamp=seen)
    assert "had just changed" in reply["error"]
    assert window.file.read_bytes() == before


def test_undo_and_redo_are_shared_with_the_command_line(window, run):
    original = window.file.read_bytes()
    window.type("s01", "name", "Tessaly Prime")
    run("undo", window.file)
    assert window.file.read_bytes() == original
    window.do("redo")
    run("advance", window.file, 3)
    assert window.do("undo")["notes"] == ["Undone: advance 3 days, to day 15."]
    assert window.snapshot.sector.systems[0].name == "Tessaly Prime"


def test_a_broken_file_is_reported_left_alone_and_can_be_undone(window):
    stamp = window.field("s01", "notes").stamp
    window.type("s02", "notes", "Sound.")
    sound = window.file.read_bytes()
    window.file.write_bytes(sound + b"\n[[system]\n")
    assert "this is not valid TOML" in window.look()
    assert window.type("s01", "notes", "Mine.", stamp)["unreadable"]
    assert window.file.read_bytes() == sound + b"\n[[system]\n"
    window.do("undo")
    assert window.file.read_bytes() == sound


def test_a_full_disk_is_reported_and_leaves_the_file_whole(window, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    before = window.file.read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    assert "No space left" in window.type("s01", "notes", "Mine.")["error"]
    assert window.file.read_bytes() == before


def test_only_an_edit_that_the_map_shows_has_it_drawn_again(window):
    version = window.call("look")["map_version"]
    for record_id, key in (("s01", "notes"), ("s01", "arrival"), ("n1", "name"), ("f1", "aim")):
        assert window.type(record_id, key, "Other words")["map_version"] == version
    assert window.type("s01", "name", "Other words")["map_version"] != version


def test_the_party_goes_with_the_system_that_it_is_resting_in(window):
    window.do("relocate", id="s01", to=[5, 3])
    assert data_in(window.file)["party"]["at"] == [5, 3]
    window.do("relocate", id="s02", to=[14, 2])
    assert data_in(window.file)["party"]["at"] == [5, 3]


@pytest.mark.parametrize(
    "message",
    [b"", b"\xff", b"[]", b'{"call": {"do": "exit"}}', b'{"call": {"do": "look"}, "x": 1}'],
)
def test_a_call_that_makes_no_sense_is_refused(window, message):
    assert b"can't read that call" in window.dispatcher.answer(message)


def test_a_star_cannot_be_dropped_on_another(window):
    assert window.do("relocate", id="s01", to=[12, 5])["error"] == "Okro is there already."


def test_a_world_that_is_moved_inwards_takes_that_orbits_zone_and_distance(window):
    def orbits():
        return window.snapshot.sector.systems[0].orbits

    before = orbits()
    window.do("move-world", id="s01/orbit/2", position=1)
    assert [each.name for each in orbits()[:2]] == ["Meridian", "Clinker"]
    assert [(o.zone, o.distance) for o in orbits()] == [(o.zone, o.distance) for o in before]


def test_deleting_a_port_says_in_a_few_words_what_is_left_loose(window):
    notes = " ".join(window.do("delete", id="s01")["notes"])
    assert "still mentioned in" in notes
    assert "s01" not in notes
    assert "A mention in the first night of" in window.look(open="/check")


def test_typing_finds_its_own_entry_among_others_of_the_same_day(window):
    for text in ("One.", "Two.", "Three."):
        window.do("log", text=text)
    stamp = window.field("/log/6", "text").stamp
    change(window.file, Delete, "/log/5")
    window.type("/log/6", "text", "Second.", stamp)
    assert [each["text"] for each in data_in(window.file)["log"][4:]] == ["Second.", "Three."]


def test_a_drag_moves_no_label_but_the_one_that_was_held(window):
    change(window.file, Delete, "/label/1")
    assert (
        "nothing was moved"
        in window.do("relocate", id="/label/1", start=[19, 17], to=[9, 9])["error"]
    )


def test_a_new_chapter_takes_a_file_and_then_its_text_with_its_pictures(window):
    (window.file.parent / "pictures/tale.md").write_text("![Dusk](dusk.jpg) ![](pictures/bede.png)")
    window.add("chapter")
    assert "error" not in window.type("/chapter/3", "file", "pictures/tale.md")
    window.call("inline", id="/chapter/3", stamp=window.snapshot.version)
    assert data_in(window.file)["chapter"][2] == {
        "title": "New chapter",
        "text": "![Dusk](pictures/dusk.jpg) ![](pictures/bede.png)",
    }
