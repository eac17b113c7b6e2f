"""The valley behind the land: its light, the words on it, its life and its sounds."""

import pytest
from playwright.sync_api import expect

from tests.browser.audit import settle
from tools.driver.contrast import LEAST, contrasts
from tools.driver.player import done, draft_turn, game_after, open_game, play_turn, tap


@pytest.mark.parametrize("rounds", [1, 19, 20])
def test_words_on_the_valley_can_be_read_at_dawn_at_sunset_and_at_the_count(open_app, rounds):
    page = open_game(open_app, game_after(2 * rounds, "AB"))
    for theme in ("dark", "light"):
        page.emulate_media(color_scheme=theme)
        found = contrasts(page)
        assert len(found) >= 3
        assert found[0][0] >= LEAST, found[0]


def test_the_measure_finds_words_that_the_sky_swallows(open_app):
    page = open_game(open_app, game_after(1))
    page.locator(".round b").evaluate("element => { element.style.color = '#777'; }")
    ratio, words = contrasts(page)[0]
    assert (ratio < 3, words) == (True, "2")


def test_the_light_moves_once_a_round_and_without_motion_if_asked(open_app):
    page = open_game(open_app, game_after(2, "AB"))
    zenith = page.locator("valley-picture stop").first
    dawn = zenith.get_attribute("stop-color")
    play_turn(page)
    draft_turn(page)
    assert zenith.get_attribute("stop-color") == dawn
    done(page)
    expect(zenith).not_to_have_attribute("stop-color", dawn)
    expect(page.locator(".creature")).to_have_count(0)
    assert page.locator("valley-picture").evaluate("e => e.getAnimations({ subtree: true })") == []


def test_the_land_lives_after_a_move_and_leaves_nothing_behind(open_app):
    page = open_game(open_app, game_after(5), motion=True)
    play_turn(page)
    expect(page.locator(".creature")).to_have_count(2)
    # An endless animation could not be finished.
    settle(page)
    expect(page.locator(".creature")).to_have_count(0)


def test_the_valley_is_silent_until_its_switch_is_on(open_app):
    page = open_game(open_app, game_after(1))
    page.evaluate("""() => {
        window.breezes = 0;
        const { start } = AudioBufferSourceNode.prototype;
        AudioBufferSourceNode.prototype.start = function (when) {
          breezes++;
          start.call(this, when);
        };
    }""")
    play_turn(page)
    tap(page, "menu")
    tap(page, "settings")
    assert page.evaluate("breezes") == 0
    page.check("[name=valley]")
    page.wait_for_function("() => breezes === 1")
    # Switching it off ends that swell, so the next need not wait for it.
    page.uncheck("[name=valley]")
    page.check("[name=valley]")
    page.wait_for_function("() => breezes === 2")
