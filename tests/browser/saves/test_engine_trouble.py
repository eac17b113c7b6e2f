"""A failed load or a dead worker gets a message and a retry, and the game resumes."""

from tests.browser.storage import gone, notice, shown
from tools.driver.pages import kill_worker, wait_for
from tools.driver.player import (
    CALM,
    Seeding,
    act,
    draft_turn,
    entry_for,
    game_after,
    open_game,
    play_turn,
    saved_game,
    tap,
)


def run_clock_until(page, locator):
    """The watchdog's seconds pass at once. They start again with every byte that arrives."""
    for _ in range(100):
        if locator.count():
            return
        page.clock.run_for(5_000)
    raise TimeoutError(locator)


def test_a_wasm_that_is_cut_short_and_then_stalls(open_page, server):
    def before(page):
        Seeding(entry_for(game_after(3)))(page)
        page.clock.install()

    server.faults[".wasm"] = "truncated"
    page = open_page(before=before, **CALM)
    tap(page, "continue")
    shown(notice(page, "engine"), "download failed")
    server.faults[".wasm"] = "stalled"
    tap(page, "retry")
    gone(notice(page, "engine"))
    shown(page.locator(".progress"), "%")
    run_clock_until(page, notice(page, "engine"))
    shown(notice(page, "engine"), "stalled")
    server.release()
    tap(page, "retry")
    wait_for(page, turns=3)
    gone(notice(page, "engine"))
    play_turn(page)


def test_a_worker_killed_mid_turn_and_a_turn_made_before_the_engine_is_up(open_page, server):
    page = open_game(open_page, game_after(3), **CALM)
    draft_turn(page)
    kill_worker(page)
    tap(page, "done")
    wait_for(page, turns=4)

    page.evaluate(
        "async () => { for (const name of await caches.keys()) await caches.delete(name); }"
    )
    server.faults[".wasm"] = "stalled"
    page.reload()
    draft_turn(page)
    tap(page, "done")
    shown(page.locator("main"), "Loading the game")
    server.release()
    wait_for(page, turns=5)
    assert saved_game(page).state.turns == 5


def test_an_old_browser_is_told_what_it_needs(open_page):
    page = open_page(before=lambda page: page.add_init_script("delete window.WebAssembly"))
    shown(notice(page, "engine"), "too old")
    assert (page.workers, act(page, "new").count()) == ([], 1)
