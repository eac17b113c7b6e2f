"""A second tab, a killed tab, and storage that is full or blocked cost no step."""

import json
from urllib.parse import urljoin

from cascadia import loads
from cascadia.formats.exports import open_game as replay
from cascadia.formats.exports import read_export
from tests.browser.storage import (
    downloaded,
    entries,
    fill,
    games,
    gone,
    make_room,
    notice,
    put,
    save_of,
    second_tab,
    shown,
)
from tools.driver.pages import wait_for
from tools.driver.player import (
    CALM,
    act,
    done,
    draft_turn,
    game_after,
    open_game,
    play_turn,
    saved_game,
    start,
    stored,
    tap,
)

DEAF = "addEventListener('storage', (event) => event.stopImmediatePropagation(), true)"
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


def test_an_older_tab_catches_up(open_app):
    game = game_after(1)
    newer = open_game(open_app, game)
    # Like a tab that was frozen in the background, it hears of no change.
    older = newer.context.new_page()
    older.add_init_script(DEAF)
    older.goto(newer.url)
    play_turn(older)  # A tab that is still loading would catch up by itself.
    wait_for(newer, turns=2)
    draft_turn(older, 3)
    for _ in range(3):
        play_turn(newer)
    steps = saved_game(newer).steps
    older.wait_for_function(
        "([key, n]) => JSON.parse(localStorage[key]).record.steps.length === n",
        arg=[f"mossmori.game.{game.id}", len(steps)],
    )

    tap(older, "done")
    shown(notice(older, "tab"), "caught up")
    wait_for(older, turns=5)
    assert saved_game(older).steps == steps

    play_turn(older)
    wait_for(newer, turns=6)


def test_a_killed_tab_loses_no_tap(open_page):
    game = game_after(6)
    killed = open_game(open_page, game, **CALM)
    draft_turn(killed)
    page, address = killed.context.new_page(), killed.url
    killed.close(run_before_unload=False)
    page.goto(address)
    wait_for(page, turns=6)
    done(page)
    assert saved_game(page).steps[: len(game.steps)] == game.steps
    assert saved_game(page).state.turns == 7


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


def test_with_full_storage_play_goes_on_and_saving_resumes(open_page, server):
    earlier = game_after(4)
    page = open_game(open_page, earlier, **CALM)
    fill(page)
    page.goto(server.url + "#new?seats=human&deal=3")
    before = entries(page)
    start(page)
    play_turn(page)
    shown(notice(page, "storage"), "Saving has stopped")
    assert entries(page) == before

    page.reload()
    wait_for(page, turns=1)
    play_turn(page)
    notice(page, "storage").locator("[data-act=export]").tap()
    assert exported_turns(page) == [2, 4]

    make_room(page)
    gone(notice(page, "storage"))
    assert sorted(game.state.turns for game in games(page).values()) == [2, 4]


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


def test_a_tag_from_another_tab_survives_a_turn_here(open_app):
    game = game_after(1)
    page = open_game(open_app, game)
    key = f"game.{game.id}"
    other = second_tab(page, urljoin(page.url, "notices.txt"))
    put(other, key, json.dumps(stored(page, key) | {"tags": {"later": [1]}}))
    page.wait_for_function("key => localStorage[key].includes('later')", arg=f"mossmori.{key}")
    page.bring_to_front()
    play_turn(page)
    assert stored(page, key)["tags"] == {"later": [1]}
    assert act(page, "pair").count() == 4
