"""Export and import by file, paste and share sheet. web/model/ tests merging and refusals."""

import json

import pytest
from playwright.sync_api import expect

from cascadia import dumps
from cascadia.formats.exports import LARGEST
from cascadia.formats.record import to_record
from tests.browser.friends import turn_link
from tests.browser.storage import (
    SAMPLES,
    downloaded,
    entries,
    export_of,
    fill,
    games,
    gone,
    import_file,
    import_text,
    news,
    notice,
    open_transfer,
    save_of,
    shown,
)
from tools.driver.pages import wait_for
from tools.driver.player import Seeding, act, game_after, play_turn, tap

SAMPLE = (SAMPLES / "export.json").read_text("utf-8")
SHARING = """() => {
  window.shared = null;
  navigator.canShare = ({ files }) => files.every(({ type }) => type === "text/plain");
  navigator.share = async ({ files: [file] }) => { shared = [file.name, await file.text()]; };
}"""
AFTER_A_SLICE = """() => {
  const count = () => Object.keys(localStorage).filter((key) => key.includes("done.")).length;
  const [before, { postMessage }] = [count(), Worker.prototype];
  Worker.prototype.postMessage = function (message) {
    postMessage.call(this, message);
    if (count() === before) return;
    Worker.prototype.postMessage = postMessage;
    %s;
  };
}"""


@pytest.fixture
def page(open_app):
    page = open_app()
    open_transfer(page)
    return page


def moment(turns, game_id="00000000000a"):
    game = game_after(turns)
    game.id = game_id
    return game


def history(count):
    game = game_after(20)
    for n in range(count):
        game.id = f"{100 + n:012x}"
        yield save_of(game, updated=1.7e12 + n)


def test_a_file_the_clipboard_and_the_share_sheet_get_the_same_export(open_app):
    page = open_app(before=Seeding({"game.00000000000a": save_of(moment(1))}))
    page.evaluate(SHARING)
    open_transfer(page)
    exported = downloaded(page).decode()
    assert len(json.loads(exported)["games"]) == 1
    tap(page, "copy-text")
    shown(page.locator(".said"), "Copied")
    assert page.evaluate("() => navigator.clipboard.readText()") == exported
    tap(page, "share-file")
    name, text = page.wait_for_function("() => window.shared").json_value()
    assert (name[-4:], text) == (".txt", exported)


def test_export_clear_all_site_data_and_import(page):
    assert import_file(page, SAMPLE) == ("done", "2 games were added. Your settings were restored.")
    before = entries(page, "game.", "done.", "settings")
    exported = downloaded(page)
    clearing = {"origin": page.evaluate("origin"), "storageTypes": "all"}
    page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", clearing)
    page.reload()
    assert entries(page, "game.", "done.", "settings") == {}
    open_transfer(page)
    import_file(page, exported.decode().replace("\n", "\r\n").encode("utf-16"))
    assert entries(page, "game.", "done.", "settings") == before
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


def test_each_outcome_is_told_in_words(page):
    wrapped = (SAMPLES.parent / "export-wrapped.txt").read_text("utf-8")
    clean = (SAMPLES.parent / "export-clean.json").read_text("utf-8")
    count = len(json.loads(clean)["games"])
    assert import_text(page, wrapped)[1].startswith(f"{count} games were added.")
    assert import_file(page, clean) == ("done", f"{count} games were here already.")

    fork = moment(1)
    fork.play(fork.choices()[-1])
    saves = [save_of(game) for game in (moment(2), moment(3), moment(1), fork)]
    words = import_file(page, export_of(*saves))[1]
    for told in ("1 game was added.", "further on", "both versions are kept", "was here already."):
        assert told in words


def test_bad_input_is_named_and_spoils_nothing_else(page):
    illegal = to_record(moment(3)) | {"deal": 8}
    for content, cause in [
        (b" " * (LARGEST + 1), "over 20 MB"),
        ("[" * 100_000, "or deeply nested"),
        ("", "nothing in it"),
        (b"PK\x03\x04\0\0\xff\xfe", "not UTF-8"),
        ('{"name": "package"}', "not a saved game"),
        (SAMPLE[:-40], "Line 5: The end is missing"),
        (export_of(version=2), "newer version"),
        (json.dumps(illegal), "The deal does not give this draw"),
    ]:
        state, words = import_file(page, content)
        assert (state, cause in words) == ("refused", True), words
    assert entries(page, "game.", "done.", "settings") == {}

    state, words = import_file(
        page, export_of(save_of(moment(2)), save_of(moment(3), record=illegal))
    )
    assert (state, "Game 2: " in words) == ("faulty", True)
    assert words.startswith("1 game was added.")


def test_cancel_and_a_reload_keep_what_was_stored_and_say_so(page):
    content = export_of(*history(150)).encode()
    file = {"name": "export.json", "mimeType": "text/plain", "buffer": content}

    def stop_part_way(stop):
        """From inside the page, once more games are stored, so that the import cannot end first."""
        page.evaluate(AFTER_A_SLICE % stop)
        page.set_input_files("[type=file]", file)

    stop_part_way("document.querySelector('[data-act=cancel]').click()")
    shown(page.locator("[data-import=stopped]"), "What it saved stays")
    first = len(entries(page))
    shown(page.locator("[data-import]"), f"{first} game")

    stop_part_way("(Worker.prototype.postMessage = () => {}, location.reload())")
    shown(notice(page, "import"), "interrupted")
    second = len(entries(page))
    shown(notice(page, "import"), f"saving {second - first} game")
    assert 0 < first < second < 150

    tap(page, "import-again")
    assert f"{second} games were here already" in import_file(page, content)[1]
    assert len(entries(page)) == 150


def test_with_the_clock_behind_continue_opens_the_game_last_played(page):
    saves = [save_of(moment(n, f"{n:012x}"), updated=4e12 + n) for n in (1, 3, 2)]
    import_file(page, export_of(*saves))
    tap(page, "close")
    tap(page, "continue")
    wait_for(page, turns=3)
    page.evaluate("location.hash = '#game?id=000000000001'")
    wait_for(page, turns=1)
    play_turn(page)
    page.evaluate("location.hash = '#'")
    tap(page, "continue")
    page.wait_for_url("**id=000000000001")


def test_a_link_pasted_into_import_opens(page):
    site = page.url
    link = turn_link(game_after(1, ["Aki", "Ben"]))
    page.fill("[name=pasted]", f"Your turn: {site}{link}")
    tap(page, "import-text")
    page.wait_for_url(site + link)
    gone(page.locator("[data-import]"))


def test_an_imported_history_leaves_room_for_play(page):
    finished = list(history(12))
    fill(page, leaving=103_000)
    words = import_file(page, export_of(*finished, save_of(moment(1))))[1]
    kept = len(entries(page, "done."))
    assert 0 < kept < len(finished)
    assert f"no room for {len(finished) - kept} games" in words
    assert set(entries(page, "done.")) == {f"done.{n:012x}" for n in range(112 - kept, 112)}
    tap(page, "close")
    tap(page, "continue")
    play_turn(page)
    assert games(page)["00000000000a"].state.turns == 2
    assert notice(page, "storage").count() == 0


def test_hostile_names_stay_text(page):
    names = ["<img src=x onerror=alert(1)>", '"><script>alert(1)</script>', "{name}${1}$&\u202e"]
    record = to_record(game_after(59, names))
    hostile = record | {"steps": ["<img src=x>"]}
    assert "<img src=x>" in import_text(page, json.dumps(hostile))[1]
    tags = {"__proto__": {"guide": []}, "guide": "<img src=x>"}
    import_text(page, json.dumps(record | {"tags": tags, "updated": 1e300, "draft": "<img>"}))
    tap(page, "close")
    for step in (lambda: None, lambda: tap(page, "continue"), lambda: play_turn(page)):
        step()
        for name in names:
            shown(page.locator("main"), name.removesuffix("\u202e"))
        assert "\u202e" not in page.locator("main").text_content()
        assert page.locator("body :is(img[src=x], script)").count() == 0
    wait_for(page, screen="results")


def test_from_the_share_sheet_a_file_waits_for_a_tap_and_a_link_opens(open_page, server, site):
    page = open_page(reduced_motion="reduce")
    wait_for(page, offline="ready")
    target = json.loads((site / "manifest.json").read_text("utf-8"))["share_target"]
    fields = target["params"]
    form = f"""<form action="{server.url}{target["action"]}" method="{target["method"]}"
        enctype="{target["enctype"]}"><input type="file" name="{fields["files"][0]["name"]}">
        <input name="{fields["title"]}" value="Mossmori"><input id="url" name="{fields["url"]}">
        <button>Share</button></form>"""

    def share_sheet():
        """Stands in for the system, which posts this same form."""
        page.goto(server.url + "notices.txt")
        page.evaluate("form => { document.body.innerHTML = form; }", form)

    share_sheet()
    file = {"name": "game.txt", "mimeType": "text/plain", "buffer": dumps(moment(2)).encode()}
    page.set_input_files("[type=file]", file)
    page.click("button")
    shown(act(page, "import-shared"))
    assert (page.url, entries(page)) == (server.url, {})
    tap(page, "import-shared")
    assert news(page) == ("done", "1 game was added. They count for you. Change whose they are")

    share_sheet()
    page.fill("#url", server.url + "#new?deal=7")
    page.click("button")
    shown(act(page, "start"))
    expect(page).to_have_url(server.url + "#new?deal=7")
