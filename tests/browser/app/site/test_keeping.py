"""Campaigns in the browser's storage, with other tabs about, and when that storage fails."""

import tomllib
import zipfile

import pytest
from PIL import Image
from playwright.sync_api import expect

from sheets.disk.archive import data_files, zipped
from sheets.documents.output import OutputFile
from tests.browser.browsers import needs_chromium, next_download
from tests.browser.storage import in_storage, stored_files
from tests.campaigns import NEWEST, comments_in, named
from tests.hosting import needs_site
from tests.layout.book.pages import image_file
from tests.leaks import FILES

pytestmark = needs_site

NOTES = "Notes, which players read"
# As Chromium behaves when it is set to let no site save data.
REFUSE_ALL = """
    const denial = () => new DOMException("Access is denied.", "SecurityError");
    const refuse = () => { throw denial(); };
    IDBFactory.prototype.open = refuse;
    Object.defineProperty(window, "localStorage", { get: refuse });
    if (isSecureContext) {
        LockManager.prototype.request = () => Promise.reject(denial());
        ServiceWorkerContainer.prototype.register = () => Promise.reject(denial());
    }
"""
# As any browser behaves on a host without HTTPS.
NO_HTTPS = """
    for (const name of ["locks", "storage", "serviceWorker"]) delete Navigator.prototype[name];
    delete Crypto.prototype.randomUUID;
"""
# Holds each edit between the reading of storage and Python, until the page calls `release()`.
HOLD_EDITS = """() => {
    const post = Worker.prototype.postMessage;
    const released = new Promise((done) => (window.release = done));
    window.edits = 0;
    Worker.prototype.postMessage = function (data) {
        if (!String(data.values[0]).includes('"do":"edit"')) return post.call(this, data);
        edits++;
        released.then(() => post.call(this, data));
    };
}"""
# For one tab alone. Each write goes well until it is to be committed.
FILL_UP = """() => {
    const put = IDBObjectStore.prototype.put;
    window.makeRoom = () => (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = function (...values) {
        const [request, { transaction }] = [put.apply(this, values), this];
        const value = new DOMException("The quota has been exceeded.", "QuotaExceededError");
        Object.defineProperty(transaction, "error", { value, configurable: true });
        if (this.name === "campaigns") request.onsuccess = () => transaction.abort();
    };
}"""


def downloaded(referee, folder):
    archive = zipfile.ZipFile(referee.download(folder, "Download campaign"))
    return {name: archive.read(name) for name in archive.namelist()}


def first_system(files):
    return tomllib.loads(files["sector.toml"].decode())["system"][0]


def bring_in(referee, folder):
    """As someone would who has zipped a campaign's folder."""
    files = [
        OutputFile(f"my game/{name.as_posix()}", path.read_bytes())
        for name, path in data_files(folder).items()
    ]
    archive = {"name": "my game.zip", "mimeType": "application/zip", "buffer": zipped(files)}
    referee.page.goto(referee.address)
    referee.wait()
    referee.page.locator("#bring").set_input_files(archive)
    expect(referee.page.locator(".drawing")).to_be_visible()
    referee.path = folder.parent / "tessaly-reach/sector.toml"


def expect_alert(referee, words):
    expect(referee.page.get_by_role("alert")).to_contain_text(words, use_inner_text=True)


def test_a_campaign_goes_from_the_command_line_to_the_site_and_back(
    sit_down, server, game, run, tmp_path
):
    referee, before = sit_down(server.address), game.read_text(encoding="utf-8")
    bring_in(referee, game.parent)
    referee.find("Tessaly")
    referee.fill(NOTES, "Edited in a browser.")
    run("import", referee.download(tmp_path, "Download campaign"), "back")

    after = (tmp_path / "back/sector.toml").read_text(encoding="utf-8")
    assert "Edited in a browser." in after
    assert comments_in(after) == comments_in(before) != []
    for name in FILES:
        assert (tmp_path / "back" / name).read_bytes() == (game.parent / name).read_bytes()
    assert (tmp_path / "back/referee/booklet.pdf").exists()


def test_it_asks_to_be_kept_and_says_when_it_was_last_downloaded(sit_down, server, game, tmp_path):
    referee = sit_down(server.address, game)
    page, footer = referee.page, referee.page.locator("footer")
    page.add_init_script("StorageManager.prototype.persist = async () => (window.asked = true)")
    referee.go(open="s01")
    expect(footer).to_contain_text("Kept in this browser only. Never downloaded.")
    referee.download(tmp_path, "Download campaign")
    expect(footer).to_contain_text("Last downloaded today at")
    expect(footer).not_to_contain_text("changed since")
    referee.fill(NOTES, "Newer.")
    expect(footer).to_contain_text("and changed since")

    page.add_init_script("const now = Date.now; Date.now = () => now() + 3 * 86400e3")
    page.goto(referee.address)
    expect(page.locator("#page")).to_contain_text("Last downloaded 3 days ago, and changed since.")
    expect(page.locator("#page")).to_contain_text("Changed 3 days ago.")
    assert page.evaluate("asked")
    expect(page.get_by_text("it may clear them itself")).to_be_hidden()
    assert b"Newer." in zipfile.ZipFile(referee.download(tmp_path)).read("sector.toml")


@pytest.mark.parametrize("field", ["Name", NOTES])
def test_a_tab_that_saves_in_the_middle_of_anothers_edit_is_not_written_over(referee, field):
    other = referee.in_another_tab()
    for each in (other, referee):
        each.go(open="s01")
    referee.page.evaluate(HOLD_EDITS)
    referee.field("Name").fill("Slow")
    referee.field("Name").blur()
    referee.page.wait_for_function("() => edits === 1")
    other.fill(field, "Quick")
    referee.page.evaluate("release()")
    referee.wait()

    system = referee.saved["system"][0]
    if field == "Name":
        expect(referee.panel).to_contain_text("It now says: “Quick”")
        assert system["name"] == "Quick"
    else:
        assert (system["name"], system["notes"]) == ("Slow", "Quick")


def test_two_tabs_that_start_a_campaign_of_one_name_get_one_each(sit_down, server):
    tabs = [sit_down(server.address)]
    tabs.append(tabs[0].in_another_tab())
    for tab in tabs:
        tab.page.goto(f"{server.address}#tab=new&size=small&name=Twins&seed=twins")
        expect(tab.page.get_by_role("button", name="Play in")).to_have_count(6)
    for number, tab in enumerate(tabs):
        tab.page.get_by_role("button", name="Play in").nth(number).dispatch_event("click")
    for tab in tabs:
        expect(tab.page.locator("h1")).to_have_text("Twins")
    files = [stored_files(tabs[0].page, name)["sector.toml"] for name in ("twins", "twins-2")]
    seeds = {tomllib.loads(each.decode())["sector"]["seed"] for each in files}
    assert seeds == {"twins", "twins-2"}


def test_with_storage_full_work_goes_on_and_is_stored_once_there_is_room(referee, tmp_path):
    page, before = referee.page, referee.file.read_bytes()
    referee.find("Oriel")
    page.evaluate(FILL_UP)
    referee.page.locator("[data-upload]").set_input_files(NEWEST.parent / "pictures/dusk.jpg")
    referee.find("Tessaly")
    referee.fill(NOTES, "No room for this.")
    expect_alert(referee, "storage is full")
    expect(page.locator("#saved")).to_have_text("Not saved")
    assert referee.file.read_bytes() == before
    assert page.evaluate("!dispatchEvent(new Event('beforeunload', { cancelable: true }))")

    files = downloaded(referee, tmp_path)
    assert first_system(files)["notes"] == "No room for this."
    assert files["pictures/cover.jpg"] == (NEWEST.parent / "pictures/cover.jpg").read_bytes()
    assert page.evaluate("dispatchEvent(new Event('beforeunload', { cancelable: true }))")
    page.evaluate("void makeRoom()")
    expect(page.locator("#saved")).to_have_text("Saved")
    assert referee.file.read_bytes() == files["sector.toml"]


@needs_chromium
def test_the_browsers_own_quota_is_met_in_the_same_way(sit_down, server, game, tmp_path):
    referee = sit_down(server.address, service_workers="block")
    page, origin = referee.page, server.address.partition("/some")[0]
    tools = page.context.new_cdp_session(page)
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 2_000_000})
    bring_in(referee, game.parent)
    referee.find("Oriel")
    noise = image_file(Image.effect_noise((2000, 2000), 64))
    chosen = {"name": "noise.png", "mimeType": "image/png", "buffer": noise}
    page.locator("[data-upload]").set_input_files(chosen)
    expect(page.get_by_alt_text("pictures/noise.png")).to_be_visible()
    expect_alert(referee, "storage is full")
    assert downloaded(referee, tmp_path)["pictures/noise.png"] == noise
    page.reload()
    expect(page.locator("footer")).to_contain_text("with changes that this copy lacks")


def test_what_could_not_be_stored_is_whole_even_if_another_tab_deletes_the_rest(referee, tmp_path):
    referee.find("Tessaly")
    referee.page.evaluate(FILL_UP)
    referee.fill(NOTES, "Mine.")
    referee.press("All campaigns")
    in_storage(referee.page, "campaigns.clear(); contents.clear()")
    referee.go()
    files = downloaded(referee, tmp_path)
    assert [name for name in FILES if files[name] != (NEWEST.parent / name).read_bytes()] == []


def test_a_file_that_storage_fails_to_give_is_owned_up_to_and_asked_for_again(
    sit_down, server, game, tmp_path
):
    referee, cover = sit_down(server.address, game), "pictures/cover.jpg"
    page, name = referee.page, game.parent.name
    find = f"const {{ id }} = (await result(campaigns.get(name))).files['{cover}'];"
    in_storage(page, find + "contents.put(await result(contents.get(id)), 'aside')", name)
    in_storage(page, find + "contents.delete(id)", name)
    referee.go()
    downloaded(referee, tmp_path)
    expect(page.locator("#notes")).to_contain_text(f"left empty: {cover}.")
    expect(page.locator("footer")).to_contain_text("Never downloaded")
    in_storage(page, find + "contents.put(await result(contents.get('aside')), id)", name)
    assert downloaded(referee, tmp_path)[cover] == (game.parent / cover).read_bytes()


def test_storage_that_stops_answering_does_not_take_the_open_campaign_with_it(referee, tmp_path):
    referee.find("Tessaly")
    referee.page.evaluate("void (IDBFactory.prototype.open = null)")
    expect_alert(referee, "won’t store anything")
    referee.fill(NOTES, "Still here.")
    assert first_system(downloaded(referee, tmp_path))["notes"] == "Still here."


def test_a_download_has_what_was_typed_just_before_it(referee, tmp_path):
    page = referee.page
    referee.find("Tessaly")
    page.evaluate(HOLD_EDITS)
    referee.field("Name").fill("First")
    referee.field(NOTES).fill("Second.")

    def press_and_release():
        page.get_by_role("button", name="Download campaign").click()
        page.evaluate("release()")

    archive = zipfile.ZipFile(next_download(page, press_and_release, tmp_path))
    assert b"Second." in archive.read("sector.toml")


def test_the_tab_is_not_closed_unasked_in_the_middle_of_a_change(referee):
    is_stopped = referee.page.evaluate("""() => {
        document.querySelector("#tools [data-change]").click();
        return !dispatchEvent(new Event("beforeunload", { cancelable: true }));
    }""")
    assert is_stopped
    referee.wait()


def test_what_could_not_be_stored_never_takes_the_place_of_another_tabs_work(referee, tmp_path):
    referee.find("Tessaly")
    referee.page.evaluate(FILL_UP)
    referee.fill(NOTES, "Mine.")
    other = referee.in_another_tab()
    other.go(open="s01")
    other.fill(NOTES, "Theirs.")
    referee.page.evaluate("void makeRoom()")
    referee.page.bring_to_front()
    expect_alert(referee, "Another tab changed the campaign")
    assert referee.saved["system"][0]["notes"] == "Theirs."
    assert first_system(downloaded(referee, tmp_path))["notes"] == "Mine."


def test_with_storage_refused_a_campaign_can_be_played_and_downloaded(
    sit_down, server, game, tmp_path
):
    referee = sit_down(server.address)
    referee.page.context.add_init_script(REFUSE_ALL)
    bring_in(referee, game.parent)
    expect_alert(referee, "won’t store anything")
    television = referee.open_players_window()
    referee.find("Tessaly")
    referee.fill("Name", "Nowhere")
    expect(television.locator("#panel")).to_contain_text("The ship is at Nowhere")
    files = downloaded(referee, tmp_path)
    assert first_system(files)["name"] == "Nowhere"
    assert set(files) == {"sector.toml", *FILES}


def test_a_host_without_https_still_keeps_campaigns(sit_down, server, game):
    referee = sit_down(server.address, game)
    referee.page.add_init_script(NO_HTTPS)
    referee.go(open="s01")
    referee.fill("Name", "Plain")
    assert named(referee.saved["system"], "Plain")


@pytest.mark.parametrize(
    "damage",
    [
        "contents.put(new Uint8Array([255, 91]), campaign.files['sector.toml'].id)",
        "contents.delete(campaign.files['sector.toml'].id)",
        "campaigns.put({ ...campaign, files: { ...campaign.files, 'sector.toml': null } })",
    ],
    ids=["text", "content", "list"],
)
def test_a_broken_campaign_spoils_no_other_and_can_be_downloaded_and_deleted(
    sit_down, server, game, tmp_path, damage
):
    referee = sit_down(server.address, game)
    page, name = referee.page, game.parent.name
    in_storage(page, f"const campaign = await result(campaigns.get(name)); {damage}", name)
    referee.go()
    expect_alert(referee, "can’t be read just now")
    assert {"sector.toml", *FILES} <= set(downloaded(referee, tmp_path))

    bring_in(referee, game.parent)
    referee.press("All campaigns")
    expect(page.locator(".card h3")).to_have_text(["The Tessaly Reach", name])
    page.get_by_role("group", name=name).get_by_text("Delete…").click()
    referee.press("Delete it for good")
    expect(page.locator(".card h3")).to_have_text(["The Tessaly Reach"])
    assert stored_files(page, name) == {}


def test_storage_holds_nothing_that_no_campaign_has(referee):
    referee.find("Tessaly")
    for name in ("One", "Two"):
        referee.fill("Name", name)
    count = "return result(contents.count())"
    assert in_storage(referee.page, count) == len(
        stored_files(referee.page, referee.path.parent.name)
    )
    referee.press("All campaigns")
    referee.page.get_by_text("Delete…").click()
    referee.press("Delete it for good")
    expect(referee.page.locator(".card")).to_have_count(0)
    assert in_storage(referee.page, count) == 0
