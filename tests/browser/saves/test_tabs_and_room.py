"""What the browser adds to web/model/game/'s tests of tabs and room: events, quota and notices."""

import json

from cascadia import loads
from cascadia.formats.exports import open_game as replay
from cascadia.formats.exports import read_export
from tests.browser.friends import visit
from tests.browser.storage import (
    downloaded,
    entries,
    fill,
    games,
    gone,
    make_room,
    notice,
    save_of,
    second_tab,
    shown,
)
from tools.driver.pages import wait_for
from tools.driver.player import (
    CALM,
    done,
    draft_turn,
    game_after,
    open_game,
    play_turn,
    saved_game,
    start,
    tap,
)

JOURNAL_SIZE = """async () => {
  const result = (request) => new Promise((done) => {
    request.onsuccess = () => done(request.result);
  });
  const database = await result(indexedDB.open("mossmori"));
  return result(database.transaction("journal").objectStore("journal").count());
}"""
BLOCKED = """
for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""


def exported_turns(page):
    return [replay(e["game"]).state.turns for e in read_export(downloaded(page))["games"]]


def test_a_tab_hears_of_a_turn_in_another(open_app):
    game = game_after(1)
    page = open_game(open_app, game)
    play_turn(second_tab(page, page.url))
    wait_for(page, turns=2)
    shown(notice(page, "tab"), "caught up")


def test_a_killed_browser_loses_no_turn(open_page, server):
    """Chromium writes localStorage out late, so a kill leaves it as it was some turns ago."""
    game = game_after(2)
    page = open_game(open_page, game, **CALM)
    earlier = page.evaluate("() => ({ ...localStorage })")
    play_turn(page)
    play_turn(page)
    steps, address = saved_game(page).steps, page.url
    for left in (earlier, {"seeded": "yes"}):
        # Waits for the writes that are under way.
        page.evaluate(JOURNAL_SIZE)
        page.goto(server.url + "notices.txt")
        page.evaluate("left => { localStorage.clear(); Object.assign(localStorage, left); }", left)
        page.goto(address)
        wait_for(page, turns=4)
        shown(notice(page, "rescued"), "recovered")
        assert [game.steps for game in games(page).values()] == [steps]

    page.goto(server.url + "#manage")
    page.check("[name=game]")
    tap(page, "delete")
    tap(page, "confirm")
    assert page.evaluate(JOURNAL_SIZE) == 0


def said_after_a_fault(page, watch):
    page.evaluate("() => { setTimeout(() => { throw new Error('boom'); }); }")
    shown(notice(page, "fault"))
    words = notice(page, "fault").inner_text()
    watch.problems.remove(next(problem for problem in watch.problems if "boom" in problem))
    return words


def test_with_full_storage_play_goes_on_and_saving_resumes(open_app, running_apps):
    page, watch = open_game(open_app, game_after(4)), running_apps.watch
    fill(page)
    visit(page, "#new?seats=human&deal=3", "setup")
    before = entries(page)
    start(page)
    play_turn(page)
    shown(notice(page, "storage"), "Saving has stopped")
    assert entries(page) == before
    assert "are safe" not in said_after_a_fault(page, watch)

    page.reload()
    wait_for(page, turns=1)
    play_turn(page)
    notice(page, "storage").locator("[data-act=export]").tap()
    assert exported_turns(page) == [2, 4]

    make_room(page)
    gone(notice(page, "storage"))
    assert sorted(game.state.turns for game in games(page).values()) == [2, 4]
    tap(page, "close")
    assert "Your saved games are safe" in said_after_a_fault(page, watch)


def test_steps_that_waited_for_room_never_overwrite_those_of_another_tab(open_app):
    game = game_after(2)
    page = open_game(open_app, game)
    fill(page)
    play_turn(page, 3)
    shown(notice(page, "storage"))
    assert saved_game(page).state.turns == 2

    # In one go, so that this tab cannot take the room first.
    further = game_after(6)
    further.id = game.id
    page.evaluate(
        """([key, text]) => { localStorage.removeItem("filler0"); localStorage[key] = text; }""",
        [f"mossmori.game.{game.id}", json.dumps(save_of(further))],
    )
    shown(notice(page, "fork"), "Both are kept")
    wait_for(page, turns=6)
    kept = games(page)
    assert kept.pop(game.id).steps == further.steps
    assert [copy.state.turns for copy in kept.values()] == [3]
    assert entries(page, "aside.") == {}


def test_the_last_turn_is_saved_in_the_room_that_the_open_game_leaves(open_app):
    game = game_after(19)
    page = open_game(open_app, game)
    draft_turn(page)
    fill(page)
    done(page)
    assert list(entries(page)) == [f"done.{game.id}"]
    assert saved_game(page).over
    shown(notice(page, "crowded"), "nearly full")


def test_with_blocked_storage_a_game_is_played_and_exported(open_page):
    page = open_page("#new?seats=human", before=lambda p: p.add_init_script(BLOCKED), **CALM)
    start(page)
    play_turn(page)
    shown(notice(page, "storage"), "full or blocked")
    tap(page, "menu")
    with page.expect_download() as download:
        page.locator("dialog [data-act=export]").tap()
    assert loads(download.value.path().read_bytes()).state.turns == 1
    play_turn(page)
    wait_for(page, turns=2)
