"""The home screen's own land, and the screens that load after the shell."""

from playwright.sync_api import expect

from tests.browser.audit import all_faults, settle
from tools.driver.pages import PATIENCE_MS, wait_for
from tools.driver.player import CALM, Seeding, act, game_after, start, tap
from tools.saves import finished_entry

SHOWN = "() => JSON.parse(JSON.parse(localStorage['mossmori.land']).text).hexes.map((h) => h.cell)"
PAINTED = "() => document.querySelector('.hero canvas').toDataURL()"


def test_the_latest_land_and_the_best_score_show_without_the_engine(open_page):
    game = game_after(20)
    page = open_page(before=Seeding(finished_entry(game, 1)), **CALM)
    page.wait_for_function("() => 'mossmori.land' in localStorage", timeout=PATIENCE_MS)
    assert {tuple(cell) for cell in page.evaluate(SHOWN)} == set(game.state.boards[0].tiles)
    page.context.route("**/assets/worker-*.js", lambda _: None)
    page.reload()
    expect(act(page, "progress")).to_contain_text(f"Best score {game.scores()[0].total}")
    assert page.locator(".lead").count() == 0, "whoever has finished a game is no newcomer"
    assert all_faults(page) == []
    own = page.evaluate(PAINTED)
    page.evaluate("localStorage['mossmori.land'] = '{'")
    page.reload()
    wait_for(page, screen="home")
    settle(page)
    assert page.evaluate(PAINTED) != own


def test_a_screen_that_could_not_be_fetched_says_so_and_a_game_still_starts(open_page):
    loads = []

    # Until the page is loaded again, or a browser that repeats a failed import would need no tap.
    def cut_off(page):
        page.on("request", lambda request: request.is_navigation_request() and loads.append(1))
        page.context.route(
            "**/assets/later-*.js",
            lambda route: route.continue_() if len(loads) > 1 else route.abort(),
        )

    page = open_page("#trail", before=cut_off, **CALM)
    expect(page.locator("main [role=alert]")).to_contain_text("could not load")
    tap(page, "back")
    tap(page, "new")
    start(page)
    page.evaluate("location.hash = '#trail'")
    tap(page, "retry")
    wait_for(page, screen="trail")
    expect(page.locator("[aria-current=step]")).to_be_in_viewport()
