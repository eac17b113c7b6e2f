"""Whole games by taps, under a sub-path, with the server stopped and a reload in mid-turn."""

import pytest
from playwright.sync_api import expect

from cascadia import loads
from tests.browser.long_games import turns_to_tap
from tests.thorough import longer_if_thorough, variants
from tools.driver.pages import PHONE, TABLET, wait_for
from tools.driver.player import act, done, draft_turn, play_turn, saved_game, start, tap

COUNT_TAPS = """
addEventListener("pointerdown", () => {
  sessionStorage.taps = Number(sessionStorage.taps ?? 0) + 1;
}, true);
"""


@pytest.mark.parametrize(("seats", "size"), variants((1, PHONE), (4, TABLET)))
@longer_if_thorough
def test_a_whole_game_offline(open_page, server, seats, size):
    link = f"#new?seats={','.join(['human'] * seats)}&deal=11"
    # Only the solo game has motion, since Playwright waits for a moving button to settle.
    motion = "no-preference" if seats == 1 else "reduce"
    page = open_page(
        link,
        size=size,
        ponder=True,
        reduced_motion=motion,
        before=lambda p: p.add_init_script(COUNT_TAPS),
    )
    start(page)
    wait_for(page, offline="ready", deal=11)
    server.stop()
    page.evaluate("sessionStorage.clear()")

    tapped = 0
    for turn in turns_to_tap([page], 20 * seats, first=4, last=2):
        tapped += 1
        if turn == 3:
            draft_turn(page)
            gain = act(page, "done").inner_text()
            page.reload()
            expect(act(page, "done")).to_have_text(gain, use_inner_text=True, timeout=60_000)
            done(page)
        else:
            play_turn(page, turn % 4)

    wait_for(page, screen="results", turns=20 * seats)
    assert page.evaluate("Number(sessionStorage.taps)") == 4 * tapped
    game = saved_game(page)
    totals = [str(sheet.total) for sheet in game.scores()]
    assert game.over
    assert [
        cell.get_attribute("data-total") for cell in page.locator("[data-total]").all()
    ] == totals

    tap(page, "skip")
    expect(page.locator("[data-total]")).to_have_text(totals)
    tap(page, "share-game")
    with page.expect_download() as download:
        tap(page, "export")
    assert loads(download.value.path().read_text("utf-8")).state == game.state

    tap(page, "again")
    wait_for(page, screen="play", turns=0)
    assert len(saved_game(page).setup.seats) == seats
