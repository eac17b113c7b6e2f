"""Looking changes nothing, and nobody else's move takes away what is being looked at."""

import pytest
from playwright.sync_api import expect

from cascadia import Seat
from cascadia.bots.slices import finish
from cascadia.coach.hint import hint
from cascadia.core.steps import Place
from tests.browser.audit import all_faults, settle
from tests.browser.fingers import Fingers, middle
from tests.browser.friends import visit
from tests.browser.storage import shown
from tests.browser.test_practice import attempts, outcome, simple_puzzle
from tools.driver.live import invite, join
from tools.driver.pages import PATIENCE_MS, wait_for
from tools.driver.player import (
    CALM,
    Seeding,
    act,
    done,
    draft_turn,
    game_after,
    game_where,
    hex_at,
    name_seat,
    open_game,
    play_turn,
    press,
    saved_draft,
    saved_game,
    tap,
)
from tools.saves import finished_entry


def with_token():
    return game_where(lambda game: game.state.turns > 9 and game.state.tokens[0])


def waste_a_disc(page, pair):
    tap(page, "pair", pair)
    tap(page, "cell")
    tap(page, "release")


def taken(page):
    """The slot of the tile that the market shows as taken."""
    return int(page.locator(".tile-piece.taken").get_attribute("data-tile"))


def scrolled(scroller):
    return scroller.evaluate("(element) => element.scrollTop")


def test_the_draft_outlasts_the_coach_s_move_and_the_token_s_choices(open_app):
    game = with_token()
    page = open_game(open_app, game)
    waste_a_disc(page, 3)
    draft = saved_draft(page)
    tap(page, "hint")
    tap(page, "confirm")
    for way_back in (page.locator("[data-tile='3']"), act(page, "undo")):
        press(page.locator("label:has([name=side][value=best])"))
        expect(act(page, "done")).to_contain_text("Play “Best”")
        expect(act(page, "rotate")).to_have_count(0)
        page.keyboard.press("Shift+R")
        press(way_back)
        expect(act(page, "done")).to_contain_text("Done")
        assert saved_draft(page) == draft
        tap(page, "hint")
    tap(page, "close-hint")

    for use, way_back in (("replace", "keep-token"), ("replace", "undo"), ("mix", "undo")):
        tap(page, "token")
        tap(page, use)
        tap(page, way_back)
        assert saved_draft(page) == draft
    done(page)
    game.play(Place(3, 3, tuple(draft["cell"]), draft["rotation"], None))
    assert saved_game(page).state == game.state


def test_a_reason_that_draws_another_hint_s_move_has_done_play_that_one(open_app):
    def second_has_a_reason_for_the_best(game):
        second = game.state.turns > 9 and finish(hint(game.state))["moves"][1]
        return second and any(r["side"] == "best" and r["cells"] for r in second["reasons"])

    game = game_where(second_has_a_reason_for_the_best)
    second = finish(hint(game.state))["moves"][1]
    page = open_game(open_app, game)
    for name, nth in (("hint", 0), ("confirm", 0), ("show-move", 0), ("advice", 1)):
        tap(page, name, nth)
    expect(act(page, "done")).to_contain_text("Play “Hint 2”")
    tap(page, "why")
    tap(
        page,
        "reason",
        [r["side"] == "best" and any(r["cells"]) for r in second["reasons"]].index(True),
    )
    expect(act(page, "done")).to_contain_text("Play “Best”")
    assert all_faults(page) == []
    done(page)
    game.play(second["best"]["notation"])
    assert saved_game(page).state == game.state


def test_a_double_tap_that_closes_a_sheet_leaves_the_hex_beneath_alone(open_app):
    page = open_game(open_app, game_after(12))
    waste_a_disc(page, 0)
    draft, free = saved_draft(page), [middle(cell) for cell in act(page, "cell").all()]
    tap(page, "token")
    # Outside the sheet, a tap closes it as its button does.
    spot = min(free, key=lambda point: point[1])
    Fingers(page).taps(spot, 0.2, 0.2)
    expect(page.locator("dialog[open]")).to_have_count(0)
    assert saved_draft(page) == draft
    page.wait_for_timeout(450)
    Fingers(page).tap(spot)
    settle(page)
    assert saved_draft(page)["cell"] != draft["cell"]


def test_long_text_scrolls_by_key_as_soon_as_it_is_open(open_app):
    page = open_game(open_app, game_after(2), size=(390, 600))
    page.keyboard.press("c")
    page.keyboard.press("PageDown")
    assert scrolled(page.locator("dialog .scroll")) > 100
    page.keyboard.press("Escape")
    tap(page, "menu")
    tap(page, "rules")
    wait_for(page, screen="rules")
    for key in ("PageDown", "Space", "ArrowDown"):
        before = scrolled(page.locator("main .scroll"))
        page.keyboard.press(key)
        assert scrolled(page.locator("main .scroll")) > before


def test_the_computers_take_away_neither_a_zoom_nor_a_board_that_is_being_moved(open_app):
    page = open_game(open_app, game_after(9, ["", Seat("novice"), Seat("novice")]))
    starter = hex_at(page, (0, 0))
    start = middle(starter)
    Fingers(page).drag(start, (start[0] + 30, start[1] + 20))
    settle(page)
    moved = starter.bounding_box()
    play_turn(page)
    Fingers(page).drag(start, (start[0] + 30, start[1]))
    wait_for(page, turns=12)
    expect(page.locator(".prompt")).to_contain_text("It is your turn.")
    tap(page, "return")
    settle(page)
    assert starter.bounding_box() == moved


@pytest.mark.usefixtures("relay")
def test_a_friend_joins_while_a_name_is_typed_and_moves_while_a_board_is_pinched(open_app):
    host = open_app("#new?by=live&seats=human,human&first=2")
    guest = open_app(invite(host))
    tap(host, "own-looks")
    name = host.locator("[name=person-name]")
    name.press_sequentially("Ak")
    join(guest, "Ben")
    wait_for(host, screen="play")
    host.keyboard.type("i")
    expect(name).to_have_value("Aki")
    tap(host, "close")
    shown(guest.locator(".seats"), "Aki")

    tap(host, "look", 1)
    starter, fingers = hex_at(host, (0, 0)), Fingers(host)
    x, y = middle(starter)
    fingers.send("Start", (x, y), (x + 30, y))
    fingers.send("Move", (x - 20, y), (x + 50, y))
    settle(host)
    pinched = starter.bounding_box()
    play_turn(guest)
    expect(host.locator(".prompt")).to_have_text("It is your turn.", timeout=PATIENCE_MS)
    settle(host)
    assert (host.locator("h1").text_content(), starter.bounding_box()) == ("Ben", pinched)
    fingers.send("End")


def test_a_review_and_a_puzzle_are_found_as_they_were_left(open_app):
    game = game_after(40, "AB")
    page = open_app(f"#review?id={game.id}", before=Seeding(finished_entry(game, 1)))
    stop = page.locator("[name=turn]")
    stop.fill("6", timeout=PATIENCE_MS)
    press(page.locator("label:has([name=seat][value='1'])"))
    page.keyboard.press("ArrowRight")
    visit(page, "#rules", "rules")
    page.go_back()
    expect(stop).to_have_value("7", timeout=PATIENCE_MS)
    expect(page.locator("[name=seat][value='1']")).to_be_checked()
    page.keyboard.press("t")
    draft_turn(page, 2)
    page.reload()
    expect(act(page, "done")).to_be_visible(timeout=PATIENCE_MS)
    assert taken(page) == 2
    tap(page, "back")
    expect(stop).to_have_value("7")

    puzzle, answer = simple_puzzle()
    visit(page, f"#puzzle?id={puzzle['id']}", "puzzle")
    tap(page, "pair", answer.tile)
    tap(page, "hint")
    shown(page.locator(".dock"), "Hint:")
    assert taken(page) == answer.tile
    # Even a new visit, which begins with no draft, has had the hint.
    visit(page, "#rules", "rules")
    visit(page, f"#puzzle?id={puzzle['id']}", "puzzle")
    shown(page.locator(".dock"), "Hint:")
    tap(page, "pair", answer.tile)
    press(hex_at(page, answer.cell))
    press(hex_at(page, answer.home))
    tap(page, "done")
    outcome(page, "solved")
    tap(page, "back")
    wait_for(page, screen="rules")
    page.go_forward()
    outcome(page, "solved")
    assert attempts(page) == [(puzzle["id"], 0.5)]


def test_a_first_visitor_s_set_up_puzzle_and_place_in_the_rules_outlast_a_reload(open_page, server):
    # Only the puzzle needs Python.
    server.faults["assets/worker"] = "stalled"
    page = open_page("#new?seats=human,human", **CALM)
    name_seat(page, 1, "Ben")
    page.reload()
    expect(act(page, "seat").nth(1)).to_contain_text("Ben")
    visit(page, "#rules", "rules")
    page.keyboard.press("PageDown")
    settle(page)
    place = scrolled(page.locator("main .scroll"))
    page.reload()
    wait_for(page, screen="rules")
    assert scrolled(page.locator("main .scroll")) == place > 0
    server.release()
    visit(page, "#puzzle", "puzzle")
    puzzle = page.locator("body").get_attribute("data-puzzle")
    page.reload()
    wait_for(page, puzzle=puzzle)
