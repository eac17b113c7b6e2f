"""The keyboard, screen readers, languages, and the system's Back button."""

import itertools
import re

from playwright.sync_api import expect

from tests.browser.long_games import turns_to_tap
from tests.thorough import longer_if_thorough
from tools.driver.pages import wait_for
from tools.driver.player import (
    CALM,
    act,
    draft_turn,
    game_after,
    name_seat,
    open_game,
    play_turn,
    saved_draft,
    saved_game,
    start,
    tap,
)


def tab_to(page, name):
    for _ in range(40):
        if page.evaluate("document.activeElement.dataset.act") == name:
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {name}")


@longer_if_thorough
def test_a_whole_game_by_keyboard_alone(open_page):
    page = open_page(size=(1440, 900), has_touch=False, **CALM)
    press = page.keyboard.press
    for name, screen in (("new", "setup"), ("start", "play")):
        tab_to(page, name)
        press("Enter")
        wait_for(page, screen=screen)

    for name in ("pair", "cell", "release", "done"):
        if name == "cell":
            press("ArrowDown")
            while page.evaluate("document.activeElement.dataset.act") != "cell":
                press("ArrowLeft")
        tab_to(page, name)
        style = "getComputedStyle(document.activeElement)"
        assert page.evaluate(
            f"{style}.outlineStyle !== 'none' || {style}.backgroundImage !== 'none'"
        )
        press("Enter")

    for turn in itertools.islice(turns_to_tap([page], 20, first=4, last=2), 1, None):
        wait_for(page, turns=turn)
        expect(act(page, "pair").first).to_be_focused()
        press(str(turn % 4 + 1))
        press("ArrowUp")
        while page.evaluate("document.activeElement.dataset.act") != "cell":
            press("ArrowLeft")
        for key in ("Enter", "r", "b", "n", "d"):
            press(key)
    wait_for(page, screen="results")
    press("Escape")
    expect(page.locator("h1")).to_have_text(f"{saved_game(page).scores()[0].total} points")
    assert saved_game(page).state.boards[0].discs


def test_each_hex_and_pair_is_described_and_each_move_announced(open_app):
    game = game_after(4, ["Aki", "Ben"])
    page = open_game(open_app, game)
    for slot in range(4):
        expect(act(page, "pair").nth(slot)).to_have_accessible_name(
            re.compile(f"the {game.state.disc(slot)} disc.*{game.state.tile(slot).animals[0]}")
        )
    tap(page, "pair")
    labels = [button.get_attribute("aria-label") for button in page.locator("[data-cell]").all()]
    board = game.state.board
    assert len(set(labels)) == len(board.tiles) + len(board.positions())
    assert sum("Holds the" in label for label in labels) == len(board.discs)

    # A screen reader activates a control without any pointer.
    act(page, "cell").first.dispatch_event("click")
    expect(page.get_by_role("log")).to_contain_text("New tile:")
    play_turn(page)
    expect(page.get_by_role("log")).to_contain_text(re.compile(r"Aki: .*Turn 3, to move: Ben\."))
    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="Keyboard shortcuts")).to_be_visible()


def test_the_language_follows_the_browser_and_switches_in_mid_turn(open_app):
    page = open_game(open_app, game_after(3), locale="ja-JP")
    draft_turn(page)
    expect(act(page, "done")).to_contain_text("決定")
    spoken = page.locator("main").aria_snapshot()
    names = " ".join(re.findall(r'"([^"]*)"', spoken))
    assert "森" in names
    assert re.findall(r"[a-z]{2,}", names) == []
    draft = saved_draft(page)
    tap(page, "menu")
    tap(page, "settings")
    page.check("[name=language][value=en]")
    page.check("[name=theme][value=dark]")
    tap(page, "close")
    page.reload()
    expect(act(page, "done")).to_contain_text("Done", timeout=60_000)
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(page.locator("body")).to_have_css("background-color", "rgb(24, 30, 26)")
    assert saved_draft(page) == draft


def test_a_name_can_be_composed_through_an_ime(open_app):
    page = open_app("#new?seats=human,human", locale="ja-JP")
    cdp = page.context.new_cdp_session(page)
    name_seat(page, 1, " <b>Ben</b>\u3000")
    tap(page, "seat")
    page.focus("[name=name-1]")
    for text in ("s", "さ", "さk", "さくら"):
        cdp.send(
            "Input.imeSetComposition",
            {"text": text, "selectionStart": len(text), "selectionEnd": len(text)},
        )
    cdp.send("Input.insertText", {"text": "桜"})
    page.keyboard.press("Enter")
    tap(page, "keep-seat")
    start(page)
    assert [seat.name for seat in saved_game(page).setup.seats] == ["桜", "<b>Ben</b>"]
    expect(page.locator(".seat .name")).to_have_text(["桜", "<b>Ben</b>"])


def test_back_closes_a_sheet_then_leaves_the_screen_and_loses_nothing(open_app):
    page = open_app()
    tap(page, "new")
    start(page)
    draft_turn(page)
    for opener, layer in (("menu", "dialog[open]"), ("card", ".explaining")):
        tap(page, opener)
        expect(page.locator(layer)).to_be_visible()
        page.go_back()
        expect(page.locator(layer)).to_have_count(0)
        wait_for(page, screen="play")
    tap(page, "menu")
    tap(page, "rules")
    wait_for(page, screen="rules")
    page.wait_for_url("**#rules")
    page.go_back()
    wait_for(page, screen="play")
    tap(page, "menu")
    tap(page, "close")
    page.wait_for_function("() => !history.state.guard")
    page.go_back()
    wait_for(page, screen="home")
    tap(page, "continue")
    expect(act(page, "done")).to_be_visible()


def test_sound_and_vibration_obey_their_switches_and_the_screen_stays_awake(open_app):
    page = open_game(open_app, game_after(1))
    page.evaluate("""() => {
        window.calls = [];
        const { start } = OscillatorNode.prototype;
        OscillatorNode.prototype.start = function (when) {
          calls.push("tone");
          start.call(this, when);
        };
        navigator.vibrate = () => calls.push("buzz");
        const lock = { release: () => calls.push("asleep") };
        navigator.wakeLock.request = async () => (calls.push("awake"), lock);
    }""")
    draft_turn(page)
    page.wait_for_function("() => calls.includes('tone') && calls.includes('buzz')")
    tap(page, "menu")
    tap(page, "settings")
    page.uncheck("[name=sound]")
    page.uncheck("[name=haptics]")
    tap(page, "close")
    page.evaluate("calls.length = 0")
    play_turn(page)
    for name in ("menu", "leave", "continue", "menu", "leave"):
        tap(page, name)
    page.wait_for_function("() => calls.includes('asleep')")
    calls = page.evaluate("calls")
    assert calls[-2:] == ["awake", "asleep"]
    assert set(calls) == {"awake", "asleep"}


def test_focus_stays_on_the_seats_while_the_review_changes(open_app):
    game = game_after(40, "AB")
    page = open_game(open_app, game)
    tap(page, "review")
    page.locator("[name=seat]:checked").focus()
    page.keyboard.press("ArrowRight")
    page.wait_for_url("**seat=1")
    page.wait_for_selector("[data-chart]", timeout=60_000)
    expect(page.locator("[name=seat][value='1']")).to_be_focused()
    page.go_back()
    wait_for(page, screen="results")
