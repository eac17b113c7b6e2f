"""Persistent storage, the offer to install, and the look of the sheets."""

import pytest

from tests.browser.audit import all_faults, layout_faults
from tests.browser.storage import (
    export_of,
    import_text,
    notice,
    open_transfer,
    save_of,
    shown,
)
from tests.thorough import variants
from tools.driver.pages import wait_for
from tools.driver.player import Seeding, entry_for, game_after, play_turn, tap

IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Safari/605.1.15"
CALL_ITSELF = """(value) => {
  Object.defineProperty(navigator, "userAgent", { value, configurable: true });
}"""
WATCH_PERSIST = """
window.asked = 0;
navigator.storage.persist = async () => ++window.asked < 0;
"""
OFFER_DIALOG = """() => dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
  prompt: async () => { window.prompted = true; },
}))"""


def leave(page):
    tap(page, "menu")
    tap(page, "leave")
    wait_for(page, screen="home")


def test_both_are_asked_for_once_and_only_after_some_play(open_page):
    def before(page):
        Seeding(entry_for(game_after(0)))(page)
        page.add_init_script(WATCH_PERSIST)

    page = open_page(before=before, reduced_motion="reduce")
    wait_for(page, offline="ready")
    page.evaluate(OFFER_DIALOG)
    seen = []
    for _ in range(3):
        tap(page, "continue")
        play_turn(page)
        leave(page)
        seen.append((page.evaluate("asked"), notice(page, "install").count()))
    assert seen == [(0, 0), (1, 1), (1, 0)]
    open_transfer(page)
    shown(page.locator("[data-persistent=false]"), "Export now and then")
    tap(page, "install")
    assert page.evaluate("prompted")


@pytest.mark.parametrize(
    ("locale", "own"), variants(("en-US", "starts empty"), ("ja-JP", "保存領域が別"))
)
def test_the_sheets_on_an_ipad(open_app, locale, own):
    def faults():
        found = all_faults(page)
        page.set_viewport_size({"width": 320, "height": 568})
        page.evaluate("() => { document.documentElement.style.fontSize = '200%'; }")
        return found + layout_faults(page)

    page = open_app(locale=locale)
    page.evaluate(CALL_ITSELF, IPAD)
    open_transfer(page)
    assert import_text(page, export_of(save_of(game_after(1)), "{"))[0] == "faulty"
    assert page.evaluate("document.activeElement.dataset.import") == "faulty"
    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(new Error()); }")
    tap(page, "copy-text")
    assert "mossmori-export" in page.input_value("textarea[readonly]")
    assert faults() == []
    tap(page, "install")
    shown(page.locator("dialog"), own)
    assert page.locator("dialog li").count() == 4
    assert faults() == []
