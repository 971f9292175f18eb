"""Other programs change the file, and things break, while the referee is typing."""

import re
import sys
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from sheets.actions.edit import Delete
from tests.app import serving
from tests.browser.browsers import needs_chromium
from tests.campaigns import campaign_in_play, change, update
from tests.hosting import needs_server

pytestmark = pytest.mark.slow

NOTES, SECRET = "Notes, which players read", "Secret, yours alone"


def replace_by_hand(referee, old, new):
    with referee.elsewhere() as file:
        file.write_text(file.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")


def test_changes_from_an_editor_a_command_and_another_tab_show_up(referee, run):
    page = referee.page
    referee.find("Tessaly")
    referee.field("Name").fill("Half typed")
    replace_by_hand(referee, 'name = "Yevna"', 'name = "By Hand"  # mine')
    expect(page.locator(".drawing")).to_contain_text("By Hand")
    with referee.elsewhere() as file:
        run("advance", file, 2)
    expect(page.locator("#tools")).to_contain_text("Day 14")
    other = referee.in_another_tab()
    other.go(open="s01")
    other.fill(SECRET, "From the other tab.")
    page.bring_to_front()
    expect(referee.field(SECRET)).to_have_value("From the other tab.")

    expect(referee.field("Name")).to_have_value("Half typed")
    referee.field("Name").blur()
    referee.wait()
    text = referee.file.read_text(encoding="utf-8")
    assert all(
        each in text for each in ("Half typed", '"By Hand"  # mine', "other tab", "day = 14")
    )


@pytest.mark.parametrize(("choice", "kept"), [("Keep mine", "Mine"), ("Keep theirs", "Theirs")])
def test_when_both_change_one_field_the_referee_chooses(referee, choice, kept):
    referee.find("Tessaly")
    referee.field("Name").fill("Mine")
    with referee.elsewhere() as file:
        update(file, "s01", name="Theirs")
    referee.field("Name").blur()
    expect(referee.panel).to_contain_text("It now says: “Theirs”")
    assert referee.saved["system"][0]["name"] == "Theirs"
    referee.press(choice)
    expect(referee.field("Name")).to_have_value(kept)
    assert referee.saved["system"][0]["name"] == kept


def test_what_is_typed_while_the_file_is_broken_is_saved_once_it_is_mended(referee):
    referee.find("Tessaly")
    replace_by_hand(referee, "width = 24", "width = wide")
    expect(referee.page.get_by_role("alert")).to_contain_text("width = wide")
    referee.fill(NOTES, "Typed in the dark.")
    expect(referee.panel).to_contain_text("once the file is mended")
    replace_by_hand(referee, "width = wide", "width = 25")
    expect(referee.page.locator("#saved")).to_have_text("Saved")
    assert referee.saved["system"][0]["notes"] == "Typed in the dark."
    assert referee.saved["sector"]["width"] == 25


def test_typing_in_a_record_that_has_gone_stays_on_the_screen(referee):
    referee.find("A tow for the widow")
    referee.field("Name").fill("Worth keeping")
    replace_by_hand(referee, 'id = "j3"', 'id = "j9"')
    expect(referee.page.get_by_role("alert")).to_contain_text(
        "A tow for the widow, Name “Worth keeping”"
    )


@needs_server
@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit a running process.")
def test_a_write_that_fails_keeps_the_typing_for_another_try(referee, server):
    import resource

    referee.find("Tessaly")
    before, usual = referee.file.read_bytes(), resource.prlimit(server.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (100, usual[1]))
    try:
        referee.fill(NOTES, "No room for this.")
        expect(referee.panel).to_contain_text("Can't write")
    finally:
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, usual)
    assert referee.file.read_bytes() == before
    referee.press("Try again")
    assert referee.saved["system"][0]["notes"] == "No room for this."


@needs_server
def test_what_is_typed_after_the_server_has_gone_is_saved_when_it_is_back(sit_down, tmp_path):
    file = campaign_in_play(tmp_path / "output/game")
    with serving(tmp_path) as server:
        referee = sit_down(server.address, file)
        referee.go(tab="log", open="s01")
    expect(referee.page.get_by_role("alert")).to_contain_text("has stopped", use_inner_text=True)
    referee.fill(NOTES, "Typed to nobody.")
    referee.page.get_by_label("What happened").fill("Half an entry")
    expect(referee.page.locator("#saved")).to_have_text("Not saved")

    with serving(tmp_path, "--port", urlsplit(server.address).port) as server:
        referee.address = server.address
        referee.go(tab="log")
        expect(referee.page.locator("#saved")).to_have_text("Saved")
        expect(referee.page.get_by_label("What happened")).to_have_value("Half an entry")
    assert referee.saved["system"][0]["notes"] == "Typed to nobody."


def test_back_reload_and_a_link_all_find_the_place(referee):
    page = referee.page
    referee.click((12, 5))
    link = page.url
    referee.follow("Vitrine")
    page.reload()
    expect(referee.field("Name")).to_have_value("Vitrine")
    page.go_back()
    expect(referee.field("Name")).to_have_value("Okro")
    other = page.context.new_page()
    other.goto(link)
    expect(other.locator(".targets .symbol.open")).to_have_attribute("data-id", "s02")


def test_a_half_written_secret_entry_is_still_secret_on_coming_back(referee):
    page = referee.page
    referee.press("Log")
    page.get_by_label("Keep it from the players").check()
    page.get_by_label("What happened").fill("The cat is a spy.")
    referee.press("Map")
    referee.press("Log")
    page.get_by_role("button", name="Write it down").dblclick()
    referee.wait()
    written = [each for each in referee.saved["log"] if "spy" in each["text"]]
    assert [each["known"] for each in written] == ["hidden"]


@needs_chromium  # where each tab keeps the focus
def test_a_second_tab_leaves_the_firsts_typing_alone_until_that_is_closed(referee):
    referee.find("Tessaly")
    referee.field("Name").fill("Tessaly Pr")
    other = referee.in_another_tab()
    other.go(open="s01")
    assert referee.saved["system"][0]["name"] == "Tessaly"
    referee.page.close()
    expect(other.page.locator(".drawing")).to_contain_text("Tessaly Pr", ignore_case=True)


def test_a_refused_name_does_not_pass_to_the_world_that_takes_its_place(referee):
    referee.find("Clinker")
    referee.fill("Name", "C" * 130)
    referee.press("Delete this world")
    referee.follow(re.compile("^Meridian [a-z]"))
    expect(referee.field("Name")).to_have_value("Meridian")
    referee.press("Discard", "#unsaved")
    expect(referee.page.locator("#saved")).to_have_text("Saved")


def test_a_click_behind_an_undo_does_not_delete_the_wrong_world(referee):
    referee.find("Clinker")
    referee.press("Delete this world")
    referee.follow(re.compile("^Meridian [a-z]"))
    referee.page.evaluate("""() => {
        for (const each of document.querySelectorAll("#undo, .danger")) each.click();
    }""")
    expect(referee.page.locator("#notes")).to_contain_text("had just changed")
    names = [each["name"] for each in referee.saved["system"][0]["orbit"]]
    assert names[:2] == ["Clinker", "Meridian"]


@needs_server
def test_the_switch_covers_the_secrets_even_if_nothing_answers(referee):
    referee.find("Tessaly")
    referee.page.route("**/call", lambda route: route.abort())
    referee.press("Players")
    expect(referee.field(SECRET)).to_be_hidden()
    expect(referee.page.locator(".drawing")).to_be_hidden()


def test_a_redraw_in_the_middle_of_a_gesture_does_not_change_whose_it_is(referee):
    page = referee.page
    referee.click((21, 17))
    referee.tool("+ Route")
    referee.click((13, 6))
    with referee.elsewhere() as file:
        change(file, Delete, "/label/1")
    expect(page.locator(".targets [data-id='/label/2']")).to_have_count(0)
    expect(page.locator(".marks .start")).not_to_have_attribute("d", "")
    referee.click((21, 17))
    assert [referee.saved["route"][-1][end] for end in ("from", "to")] == ["s03", "s05"]


def test_leaving_a_paragraph_moves_nothing_from_under_the_click(referee):
    referee.go(open="t1")
    referee.field("Steps").focus()
    referee.press("+ Add an effect")
    assert len(referee.saved["thread"][0]["effect"]) == 2


def test_going_back_to_the_list_saves_what_was_being_typed(referee):
    referee.press("All campaigns")
    referee.go(open="s01")
    referee.field("Name").fill("Left in a hurry")
    referee.page.go_back()
    expect(referee.page.get_by_role("heading", name="Your campaigns")).to_be_visible()
    referee.wait()
    assert referee.saved["system"][0]["name"] == "Left in a hurry"
