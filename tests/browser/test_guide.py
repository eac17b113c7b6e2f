"""The game teaches itself."""

from playwright.sync_api import expect

from cascadia import Seat
from tests.browser.friends import CHRISTMAS_NOON_MS
from tools.driver.pages import PATIENCE_MS
from tools.driver.player import (
    Seeding,
    act,
    done,
    entry_for,
    game_after,
    play_turn,
    press,
    saved_game,
    start,
    tap,
)

# Whether a finger on the ring's middle, or near any of its four sides, lands on the ringed control.
UNCOVERED = """(ringed) => {
  const { x, y, width, height } = ringed.getBoundingClientRect();
  return [[0.5, 0.5], [0.15, 0.5], [0.85, 0.5], [0.5, 0.15], [0.5, 0.85]].every(([across, down]) =>
    ringed.contains(document.elementFromPoint(x + across * width, y + down * height)));
}"""


def usable(page):
    """The controls on the screen, besides the land and the market."""
    buttons = page.locator(".play button:visible:not(.market *, game-board *)")
    return [button.get_attribute("data-act") for button in buttons.all()]


def follow_a_turn(page):
    """Tap each ring, of which there is one at a time, and give the lessons beside them."""
    ring, lessons = page.locator("[data-pointed]"), []
    while not lessons or lessons[-1][1] != "done":
        expect(ring).to_have_count(1, timeout=PATIENCE_MS)
        assert ring.evaluate(UNCOVERED)
        name = page.locator("[data-lesson]").get_attribute("data-lesson")
        lessons.append((name, ring.get_attribute("data-act")))
        if lessons[-1][1] == "done":
            done(page)
        else:
            press(ring)
    return [name for name, _ in lessons]


def guided(open_app, game, seen):
    entries = entry_for(game)
    entries[f"game.{game.id}"]["tags"] = {"guide": seen}
    return open_app(f"#game?id={game.id}", before=Seeding(entries))


def test_the_guide_starts_bare_teaches_by_playing_and_can_be_left(open_app):
    quick = Seeding({"settings": {"version": 1, "quick": True}})
    page = open_app(size=(390, 664), before=quick)
    tap(page, "guide")
    lesson = page.locator("[data-lesson]")
    expect(lesson).to_contain_text("Welcome", timeout=PATIENCE_MS)
    assert usable(page) == ["menu", "end-guide", "done"]
    assert page.locator(".play").inner_text().count(".") == 1
    assert follow_a_turn(page) == ["pair", "cell", "bear", "done"]
    assert follow_a_turn(page) == ["pattern", "pattern", "pattern", "tied"]
    expect(lesson).to_have_attribute("data-lesson", "corridor", timeout=PATIENCE_MS)
    expect(act(page, "card")).to_have_count(1)
    expect(page.locator(".corridor:visible")).to_have_count(5)
    expect(page.locator(".corridor small:visible, .tally b:visible")).to_have_count(0)

    tap(page, "end-guide")
    expect(act(page, "card")).to_have_count(5)
    tap(page, "menu")
    tap(page, "switch-guide")
    expect(lesson).to_contain_text("Each turn adds")
    assert {"token", "hint", "aids"} <= set(usable(page))


def test_the_guide_does_not_send_a_homeless_disc_looking_for_a_home(open_app):
    page = guided(open_app, game_after(0, deal=130, cards="AAAAA"), [])
    play_turn(page, 1)
    tap(page, "pair")
    tap(page, "cell")
    expect(act(page, "rotate")).to_be_visible()
    expect(act(page, "home")).to_have_count(0)
    expect(page.locator(".prompt")).to_contain_text("No home")


def test_a_first_turn_left_to_a_hint_is_not_followed_by_a_lesson_out_of_step(open_app):
    page = guided(open_app, game_after(0), [])
    tap(page, "hint")
    page.locator("dialog .primary").tap()
    tap(page, "show-move")
    done(page)
    expect(page.locator("[data-lesson]")).not_to_have_attribute("data-lesson", "pair")
    tap(page, "pair")
    expect(page.locator("[data-lesson]")).to_have_attribute("data-lesson", "cell")


def test_a_guided_game_ends_with_what_its_score_means_and_what_to_try(open_app):
    page = guided(open_app, game_after(19), ["end"])
    play_turn(page)
    tap(page, "skip")
    expect(page.locator(".next-steps")).to_contain_text("Your closest match is")
    tap(page, "next-match")
    start(page)
    assert len(saved_game(page).setup.seats) == 2


def test_a_newcomer_is_welcomed_even_if_the_first_market_was_redrawn(open_app):
    page = open_app("#today?date=2026-12-24", now=CHRISTMAS_NOON_MS / 1000)
    start(page)
    expect(page.locator("[data-lesson=pair]")).to_contain_text("Welcome")
    tap(page, "end-guide")
    expect(page.locator(".prompt")).to_contain_text("Overpopulation")


def test_the_rules_have_contents_to_jump_by(open_app):
    page = open_app("#rules")
    press(act(page, "chapter").filter(has_text="Hawks"))
    heading = page.get_by_role("heading", name="Hawks", exact=True)
    expect(heading).to_be_in_viewport()
    expect(heading).to_be_focused()
    tap(page, "contents")
    expect(act(page, "chapter").first).to_be_in_viewport()


def test_done_and_every_pair_fit_in_a_laptops_window(open_app):
    page = guided(open_app, game_after(0, ["", *[Seat("easy")] * 3]), [])
    for still_guided in (True, False):
        act(page, "pair").first.wait_for(timeout=60_000)
        for width, height in [(1000, 762), (1366, 641), (1280, 720), (1440, 801)]:
            page.set_viewport_size({"width": width, "height": height})
            expect(page.locator("[data-act=done]")).to_be_in_viewport(ratio=1)
            assert min(pair.bounding_box()["height"] for pair in act(page, "pair").all()) >= 44
        if still_guided:
            tap(page, "end-guide")
