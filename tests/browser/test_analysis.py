"""The analysis board, against the desktop engine's own review."""

import re

from playwright.sync_api import expect

from cascadia import Game, Seat
from cascadia.bots.levels import choose
from cascadia.bots.slices import finish
from cascadia.coach import review as coach
from cascadia.page.replay import branch
from tests.browser.audit import all_faults
from tests.browser.fingers import Fingers
from tests.browser.friends import visit
from tests.browser.storage import put
from tools.driver.pages import PATIENCE_MS
from tools.driver.player import (
    CALM,
    Seeding,
    act,
    entry_for,
    game_after,
    game_id,
    hex_at,
    saved_game,
    stored,
    tap,
)
from tools.saves import finished_entry


def figures(locator):
    return [float(text.replace("−", "-")) for text in locator.all_inner_texts()]


def test_any_seat_can_be_stepped_through_before_the_coach_is_done(open_app):
    seats = ["Maximiliana Rosewood", Seat("greedy"), "さくら", Seat("greedy")]
    game, unfinished = game_after(80, seats), game_after(3)
    entries = finished_entry(game, 1) | entry_for(unfinished)
    page = open_app(f"#review?id={game.id}", before=Seeding(entries))
    slider = page.locator("[name=turn]")

    def shows(turns):
        totals = [str(sheet.total) for sheet in game_after(turns, seats).scores()]
        expect(page.locator("[data-score]")).to_have_text(totals, timeout=PATIENCE_MS)

    shows(80)
    page.keyboard.press("Home")
    shows(0)
    page.keyboard.press("ArrowRight")
    tap(page, "later")
    shows(5)
    page.check("[name=seat][value='3']")
    shows(8)
    box = page.locator(".plot").bounding_box()
    y = box["y"] + box["height"] / 2
    Fingers(page).drag((box["x"] + 20, y), (box["x"] + box["width"] + 8, y))
    shows(80)
    slider.focus()
    page.keyboard.press("Home")
    page.keyboard.press("p")
    page.wait_for_function("() => document.querySelector('[name=turn]').value >= 2")
    tap(page, "autoplay")
    assert all_faults(page) == []

    visit(page, f"#game?id={game.id}&seat=2", "results")
    tap(page, "review")
    expect(page.locator("[name=seat]:checked")).to_have_value("2", timeout=PATIENCE_MS)

    for query, why in (
        (f"id={unfinished.id}", "not finished"),
        (f"id={game.id}&seat=4", "no such"),
    ):
        visit(page, f"#review?{query}", "trouble")
        expect(page.locator("main [role=alert]")).to_contain_text(why)


def test_a_mistake_is_sought_before_it_is_shown_and_the_review_is_kept(open_page, server):
    game = Game.new(deal=6, cards="AAAAA", turns=12)
    while not game.over:
        game.play(choose("novice", game.state))
    review = finish(coach.review(game, 0))
    stop, choice = next(
        (n, choice)
        for n, choice in enumerate(review["turns"], 1)
        if choice["grade"] == "mistake" and choice["reasons"][0]["ghosts"]
    )
    address = f"#review?id={game.id}&seat=0"
    page = open_page(address, before=Seeding(finished_entry(game, 1)), **CALM)
    counts = page.locator("[data-counts]")
    expect(counts).to_contain_text(
        f"{review['summary']['grades']['mistake']} mistakes", timeout=3 * PATIENCE_MS
    )

    expect(page.locator("#stop")).to_have_attribute("data-habit", review["lesson"]["habit"])

    page.fill("[name=turn]", str(stop))
    expect(page.locator(".saying")).to_contain_text("“Played”")
    expect(page.locator("[data-act=why], [name=side], [aria-label^='Best:']")).to_have_count(0)
    tap(page, "find")
    tap(page, "pair")
    tap(page, "cell")
    tap(page, "release")
    tap(page, "done")
    expect(act(page, "try-again")).to_be_visible(timeout=PATIENCE_MS)
    expect(page.locator("[data-act=why], [name=side], [aria-label^='Best:']")).to_have_count(0)
    tap(page, "answer")
    assert all_faults(page) == []

    tap(page, "play-on")
    page.wait_for_url("**#game?*")
    again, wanted = saved_game(page), branch(game, choice["index"])
    wanted.play(choice["best"]["notation"])
    assert (again.steps, again.assisted, game_id(page) != game.id) == (wanted.steps, True, True)
    assert not stored(page, f"done.{game.id}")["summary"]["assisted"]
    page.go_back()
    expect(page.locator("#stop")).to_contain_text(f"Turn {choice['turn']}")

    # The second opening needs no engine.
    put(page, "settings", '{"version": 1, "language": "ja"}')
    server.faults[".wasm"] = "stalled"
    page.reload()
    expect(counts).to_be_visible(timeout=PATIENCE_MS)
    expect(page.locator("body")).not_to_have_attribute("data-engine", "ready")
    page.fill("[name=turn]", str(stop))
    tap(page, "answer")
    for side in ("played", "best"):
        page.check(f"[name=side][value={side}]")
        name = page.locator("label:has([name=side]:checked)").inner_text().strip()
        assert re.search("「(.*?)」", page.locator(".telling").inner_text())[1] == name
    assert not re.search(r"\d\.\d", page.locator(".analysis").inner_text())
    tap(page, "why")
    assert round(sum(figures(page.locator(".reason b"))), 1) == -choice["cost"]
    for n, reason in enumerate(choice["reasons"]):
        tap(page, "reason", n)
        drawn = page.locator("label:has([name=side]:checked)")
        expect(drawn.locator("input")).to_have_value(reason["side"])
        expect(act(page, "reason").nth(n)).to_contain_text(f"「{drawn.inner_text().strip()}」")
    tap(page, "reason")
    expect(page.locator("[data-score]")).to_have_text(str(wanted.scores()[0].total))
    for ghost in choice["reasons"][0]["ghosts"]:
        assert "この先置きたい" in hex_at(page, ghost["cell"]).get_attribute("aria-label")
    assert all_faults(page) == []

    page.keyboard.press("End")
    expect(page.locator("#stop")).to_have_attribute("data-habit", review["lesson"]["habit"])
    tap(page, "why")
    sums = [review[part] for part in ("start", "luck", "choice", "final")]
    assert figures(page.locator("[data-review] b")) == sums
    assert all_faults(page) == []
