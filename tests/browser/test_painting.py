"""What the painter repaints and keeps, and where its camera goes."""

import pytest
from playwright.sync_api import expect

from cascadia import Place
from tests.browser.audit import settle
from tests.browser.fingers import Fingers, middle
from tools.driver.pages import TABLET, wait_for
from tools.driver.player import (
    CALM,
    Seeding,
    act,
    draft_turn,
    entry_for,
    game_after,
    hex_at,
    open_game,
    press,
    tap,
)

# Scenery is filled and stroked. A finished sprite is only copied.
SPY = """() => {
  window.calls = { fill: 0, stroke: 0, drawImage: 0 };
  for (const name in calls) {
    const real = CanvasRenderingContext2D.prototype[name];
    CanvasRenderingContext2D.prototype[name] = function (...parts) {
      // Other pictures on the screen copy sprites too.
      if (name !== "drawImage" || this.canvas.closest("game-board")) calls[name]++;
      return real.apply(this, parts);
    };
  }
}"""
REST = """async () => {
  for (let before = ""; before !== JSON.stringify(calls); ) {
    before = JSON.stringify(calls);
    await new Promise((resolve) => setTimeout(resolve, 300));
    for (const animation of document.getAnimations()) await animation.finished.catch(() => {});
    for (let n = 0; n < 3; n++) await new Promise(requestAnimationFrame);
  }
  for (const name in calls) calls[name] = 0;
}"""
# Safari counts a canvas until it is collected, so every one that was ever made is held here.
KEEP_CANVASES = """
  window.canvases = [];
  const create = document.createElement.bind(document);
  document.createElement = (name) => {
    const element = create(name);
    if (name === "canvas") canvases.push(element);
    return element;
  };"""
# Less the empty margin, which depends on how the canvas has grown.
PIXELS = """() => {
  const canvas = document.querySelector("game-board canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const painted = new Int32Array(data.buffer).filter(Boolean);
  return [painted.length, painted.reduce((sum, pixel) => (Math.imul(sum, 31) + pixel) | 0)];
}"""


def test_dragging_and_pinching_paint_nothing_until_the_fingers_lift(open_app):
    page = open_game(open_app, game_after(15))
    # This drops the sprites of earlier tests.
    page.evaluate("() => document.dispatchEvent(new Event('visibilitychange'))")
    page.evaluate(SPY)
    tap(page, "pair")
    page.evaluate(REST)
    fingers = Fingers(page)
    x, y = middle(hex_at(page, (0, 0)))
    fingers.drag((x, y), (x + 30, y + 20), (x, y))
    fingers.send("Start", (x - 40, y), (x + 40, y))
    for reach in (50, 30, 70, 90):
        fingers.send("Move", (x - reach, y), (x + reach, y))
        settle(page)
    assert page.evaluate("calls") == {"fill": 0, "stroke": 0, "drawImage": 0}
    fingers.send("End")
    page.wait_for_function("() => calls.fill > 0")


def test_painting_only_what_changed_leaves_the_same_picture_as_painting_it_all(open_app):
    page = open_game(open_app, game_after(12), motion=True)
    page.evaluate(SPY)
    draft_turn(page)
    tap(page, "pair", 1)
    tap(page, "cell", 5)
    page.evaluate(REST)
    expect(page.locator("game-board canvas")).to_have_count(1)
    patched = page.evaluate(PIXELS)
    page.evaluate("dispatchEvent(new Event('resize'))")
    page.wait_for_function("() => calls.drawImage > 50")
    assert page.evaluate(PIXELS) == patched


def test_a_seat_keeps_its_picture_and_a_move_only_patches_it(open_app):
    page = open_game(open_app, game_after(30, "AB"))
    page.evaluate(SPY)
    settle(page)
    first = page.locator("game-board canvas").element_handle()
    tap(page, "look", 1)
    page.evaluate(REST)
    assert not first.evaluate("canvas => canvas.isConnected")
    tap(page, "return")
    settle(page)
    assert first.evaluate("canvas => canvas.isConnected")
    assert page.evaluate("calls.drawImage") == 0

    tap(page, "pair")
    page.evaluate(REST)
    tap(page, "cell")
    settle(page)
    # Painting its 19 tiles anew would copy five sprites or more for each.
    assert 0 < page.evaluate("calls.drawImage") < 50


def test_canvases_stay_small_over_ten_games(open_page):
    games = [game_after(18, deal=deal) for deal in range(10)]

    def before(page):
        page.add_init_script(KEEP_CANVASES)
        Seeding({key: save for game in games for key, save in entry_for(game).items()})(page)

    page = open_page("", before=before, size=TABLET, device_scale_factor=3, **CALM)
    areas = []
    for deal, game in enumerate(games):
        page.evaluate("id => { location.hash = `#game?id=${id}`; }", game.id)
        wait_for(page, screen="play", deal=deal)
        settle(page)
        areas.append(page.evaluate("canvases.reduce((sum, c) => sum + c.width * c.height, 0)"))
    # Half of the 224 MB that the oldest iPads allow, at four bytes a pixel.
    assert 5e6 < max(areas) < 28e6


def test_the_land_holds_still_for_a_pick_and_a_double_tap_stays_with_its_tile(open_app):
    game = game_after(10)
    page = open_game(open_app, game)
    settle(page)
    start = hex_at(page, (0, 0)).bounding_box()
    slot = next(slot for slot in range(4) if not game.state.tile(slot).keystone)
    tap(page, "pair", slot)
    settle(page)
    assert hex_at(page, (0, 0)).bounding_box() == start

    frame = page.locator("game-board").bounding_box()
    cells = sorted(game.state.board.positions(), key=lambda cell: 2 * cell[0] + cell[1])
    spot = middle(hex_at(page, cells[0]))
    assert spot[0] - frame["x"] < start["width"] / 2
    fingers = Fingers(page)
    fingers.tap(spot)
    fingers.tap(spot)
    settle(page)
    expect(act(page, "turn")).to_have_attribute("data-cell", "{},{}".format(*cells[0]))
    assert act(page, "turn").bounding_box()["x"] >= frame["x"]


def test_a_long_thin_board_keeps_its_hexes_large_and_both_ends_within_reach(open_app):
    game = game_after(0)
    for _ in range(17):
        east = max(game.state.board.positions())
        game.play(next(c for c in game.choices() if isinstance(c, Place) and c.cell == east))
    page = open_game(open_app, game)
    tap(page, "pair")
    settle(page)
    ends = [max(game.state.board.positions()), min(game.state.board.positions())]
    assert 0 < middle(hex_at(page, ends[0]))[0] < page.viewport_size["width"]
    assert middle(hex_at(page, ends[1]))[0] < 0
    for cell in [*ends, ends[0]]:
        press(hex_at(page, cell))
        expect(hex_at(page, cell)).to_have_attribute("data-act", "turn")
        settle(page)
        box = hex_at(page, cell).bounding_box()
        assert box["width"] == pytest.approx(32, abs=0.1)
        assert 0 <= box["x"] <= page.viewport_size["width"] - box["width"]
