"""Puzzles and Progress, by taps and with the real coach."""

import time

from playwright.sync_api import expect

from cascadia.bots.slices import finish
from cascadia.coach.verdicts import COACH_VERSION
from cascadia.core.steps import Draw, Place, read_step
from cascadia.formats.packed import unpack
from cascadia.page.puzzles import attempted, own_puzzle
from tests.browser.friends import DAY_MS
from tests.browser.storage import export_of, gone, import_file, open_transfer, save_of, shown
from tools.driver.pages import PATIENCE_MS, wait_for
from tools.driver.player import (
    Seeding,
    act,
    game_after,
    hex_at,
    press,
    saved_game,
    stored,
    tap,
)
from tools.puzzles import shipped
from tools.saves import finished_entry

NOTE_CALLS = """() => {
  window.calls = [];
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    if (message.text) calls.push(JSON.parse(message.text).op);
    post.call(this, message);
  };
}"""


def simple_puzzle():
    """One whose answer is a pair with a keystone, which needs no turning, and an old home."""
    for puzzle in shipped.read()["puzzles"]:
        step, state = read_step(puzzle["answers"][0]), unpack(puzzle["game"]).state
        if not step.mixed and state.tile(step.tile).keystone and step.home in state.board.tiles:
            return puzzle, step
    raise LookupError


def place(page, step):
    tap(page, "pair", step.tile)
    press(hex_at(page, step.cell))
    press(hex_at(page, step.home))
    tap(page, "done")


def waste_a_turn(page):
    for name in ("pair", "cell", "release", "done"):
        tap(page, name)


def outcome(page, name):
    shown(page.locator(f"[data-outcome={name}]"))


def attempts(page):
    owner = stored(page, "people")["people"][0]["id"]
    return [(row[0], row[2]) for row in stored(page, f"puzzles.{owner}")["attempts"]]


def reviewed_games(*given):
    """Entries for games a day apart, the last four days ago, each with a mistake at turn 10."""
    entries, now = {}, int(1000 * time.time())
    for n, points in enumerate(given):
        game = game_after(20, deal=n)
        choices = [index for index, step in enumerate(game.steps) if not isinstance(step, Draw)]
        review = {"id": 0, "coach": COACH_VERSION, "given": points, "mistakes": choices[9:10]}
        review |= {"animals": {"hawk": 4, "elk": 2}, "habits": {"homes": 6, "corridors": 3}}
        entries |= finished_entry(game, now + (n - len(given) - 3) * DAY_MS, reviews=[review])
    return entries


def test_a_solved_puzzle_raises_the_rating_and_a_missed_one_is_counted_once(open_app):
    puzzle, answer = simple_puzzle()
    page = open_app(f"#puzzle?id={puzzle['id']}")
    place(page, answer)
    outcome(page, "solved")
    assert int(page.locator("[data-change]").get_attribute("data-change")) > 0
    shown(page.locator(".verdict"), "empting")

    tap(page, "next")
    expect(page.locator("body")).not_to_have_attribute("data-puzzle", puzzle["id"])
    second = page.locator("body").get_attribute("data-puzzle")
    for _ in range(2):
        waste_a_turn(page)
        outcome(page, "missed")
        gone(act(page, "why"))
        tap(page, "again")
    tap(page, "hint")
    shown(page.locator(".dock"), "Hint:")
    tap(page, "reveal")
    outcome(page, "shown")
    assert attempts(page) == [(puzzle["id"], 1), (second, 0)]
    assert page.evaluate("Object.keys(localStorage).filter((key) => /game\\./.test(key))") == []
    tap(page, "back")
    shown(act(page, "puzzles"), "1 solved")


def test_a_hint_names_one_disc_and_its_solution_says_why_it_counts_for_less(open_app):
    puzzle, answer = simple_puzzle()
    page = open_app(f"#puzzle?id={puzzle['id']}")
    tap(page, "hint")
    shown(page.locator(".dock"), f"with the {unpack(puzzle['game']).state.disc(answer.disc)}.")
    place(page, answer)
    outcome(page, "solved")
    shown(page.locator(".verdict"), "With the hint, it counts half")
    assert attempts(page) == [(puzzle["id"], 0.5)]


def test_a_near_miss_is_a_free_try_and_giving_up_after_it_is_a_miss(open_app):
    game = game_after(15, deal=5)
    index = len(game.steps)
    cell = game.state.board.positions()[0]
    while not game.over:
        game.play(Place(0, 0, game.state.board.positions()[0]))
    tries = (Place(slot, slot, cell) for slot in range(1, 4))
    puzzle = own_puzzle(game, index)
    near = next(step for step in tries if finish(attempted(puzzle, step))["outcome"] == "close")
    review = {"id": 0, "coach": COACH_VERSION, "given": 9, "animals": {}, "habits": {}}
    entries = finished_entry(game, 1, reviews=[review | {"mistakes": [index]}])
    page = open_app("#puzzle?theme=own", before=Seeding(entries))
    tap(page, "pair", near.tile)
    press(hex_at(page, near.cell))
    tap(page, "release")
    tap(page, "done")
    outcome(page, "close")
    shown(page.locator(".verdict"), "does not count against you")
    assert "mossmori.puzzles." not in page.evaluate("Object.keys(localStorage).join()")
    tap(page, "reveal")
    shown(page.locator(".puzzle-outcome"), "answer")
    assert attempts(page) == [(f"{game.id}.{index}", 0)]


def test_a_game_is_analysed_quietly_and_its_mistakes_come_back(open_app):
    game = game_after(15, deal=5)
    while not game.over:
        game.play(Place(0, 0, game.state.board.positions()[0]))
    entries = finished_entry(game, int(1000 * time.time()) - 4 * DAY_MS)
    page = open_app(before=Seeding(entries))
    shown(act(page, "progress"), "Best score")
    shown(act(page, "puzzles"), "3 from your games")
    (review,) = stored(page, f"done.{game.id}")["tags"]["reviews"]
    tap(page, "progress")
    page.check("[name=tab][value=skill]")
    shown(page.locator("main"), f"give away about {int(review['given'] + 0.5)} points")
    gone(page.locator(".chart"))
    tap(page, "back")
    tap(page, "puzzles")
    tap(page, "own")
    wait_for(page, puzzle=f"{game.id}.{review['mistakes'][0]}")
    tap(page, "hint")
    tap(page, "reveal")
    shown(page.locator(".verdict"), "Played")
    assert attempts(page) == [(f"{game.id}.{review['mistakes'][0]}", 0)]


def test_the_quiet_analysis_makes_way_for_an_import(open_app):
    page = open_app(before=Seeding(finished_entry(game_after(20, deal=8), 1)))
    page.evaluate(NOTE_CALLS)
    page.wait_for_function("() => calls.includes('analyse')", timeout=PATIENCE_MS)
    open_transfer(page)
    saves = [save_of(game_after(n, deal=3)) for n in range(1, 13)]
    assert import_file(page, export_of(*saves))[0] == "done"
    calls = page.evaluate("calls")
    assert "analyse" not in calls[calls.index("import_read") : calls.index("import_end")]


def test_progress_charts_the_games_and_leads_to_what_it_advises(open_app):
    page = open_app("#progress", before=Seeding(reviewed_games(30, 28, 26, 14, 12, 10)))
    shown(page.locator("main"), "give away about 20 points")
    shown(page.locator(".skill"), "last 3 games were about 16 points better")
    assert page.locator(".chart .dots").get_attribute("d").count("M") == 6
    tap(page, "practise")
    shown(page.locator("h1"), "Homes")
    tap(page, "back")
    level = act(page, "opponent").locator(".portrait").get_attribute("class").split()[-1]
    tap(page, "opponent")
    tap(page, "start")
    wait_for(page, screen="play")
    assert saved_game(page).setup.seats[1].player == level
