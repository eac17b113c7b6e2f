"""No error vanishes: each is logged, the game is kept, and its details can be copied."""

import json

from playwright.sync_api import expect

from cascadia.formats.record import from_record
from tools.driver.pages import PATIENCE_MS, wait_for
from tools.driver.player import act, draft_turn, game_after, open_game, play_turn, tap, turns

# The worker is handed a number for the next move's request, on which Python really raises.
GARBLE_NEXT_MOVE = """() => {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    if (!message.text?.includes('"op":"play"')) return post.call(this, message);
    Worker.prototype.postMessage = post;
    post.call(this, { ...message, text: 7 });
  };
}"""


def copied_details(page):
    act(page, "copy-details").first.tap(timeout=PATIENCE_MS)
    expect(page.locator("[data-notice=fault]")).to_contain_text("copied")
    return page.evaluate("navigator.clipboard.readText()")


def test_a_python_traceback_is_kept_with_the_version_and_the_game(open_app):
    game = game_after(3)
    page = open_game(open_app, game)
    logged = []
    page.on("console", lambda message: logged.append(message.text))
    draft_turn(page)
    page.evaluate(GARBLE_NEXT_MOVE)
    tap(page, "done")

    details = copied_details(page)
    assert details.startswith("Mossmori 0.")
    assert "Traceback" in details
    assert "bridge.py" in details
    assert "TypeError" in details
    assert any("TypeError" in line for line in logged)
    assert from_record(json.loads(details.splitlines()[-1])["record"]).steps == game.steps
    assert page.locator(".notice").count() == 1

    tap(page, "done")
    wait_for(page, turns="4")


def test_an_uncaught_error_is_offered_and_play_goes_on(open_app, running_apps):
    page = open_game(open_app, game_after(3))
    for turn, failing in enumerate(["throw", "Promise.reject"], 4):
        page.evaluate(f"() => {{ setTimeout(() => {{ {failing}(new Error('at {turn}')); }}); }}")
        assert f"Error: at {turn}" in copied_details(page)
        tap(page, "dismiss")
        play_turn(page)
        assert turns(page) == turn
    assert len(running_apps.watch.problems) == 2
    running_apps.watch.problems.clear()


def test_a_screen_that_cannot_be_drawn_leaves_a_way_home(open_app):
    page = open_game(open_app, game_after(3))
    page.evaluate("""() => {
      const { findLast } = Array.prototype;
      Array.prototype.findLast = () => {
        Array.prototype.findLast = findLast;
        throw new Error("boom");
      };
    }""")
    tap(page, "card")
    wait_for(page, screen="broken")
    assert "Error: boom" in copied_details(page)
    tap(page, "leave")
    tap(page, "continue")
    wait_for(page, screen="play", turns="3")
