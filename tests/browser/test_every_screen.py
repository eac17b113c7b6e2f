"""No axe violation, overflow, clipped text, broken word or small control, in any language.

With MOSSMORI_PICTURES=DIR it also saves pictures of each screen.
"""

import json
import os
from functools import partial

import pytest
from playwright.sync_api import expect

from cascadia import Seat
from cascadia.formats.packed import unpack
from cascadia.modes.trail import challenges
from cascadia.page.replay import branch
from tests.browser.audit import all_faults, each_size, settle, size_faults
from tests.browser.friends import played_on, turn_link, visit
from tests.browser.storage import export_of, import_text, save_of
from tests.browser.test_by_link import FORK, OURS
from tests.browser.test_junior import PEOPLE
from tests.browser.test_practice import outcome, reviewed_games
from tests.browser.test_scores_to_beat import score_link
from tests.browser.test_table import OPENING_FAULTS
from tests.browser.test_today import christmas_evening
from tests.thorough import variants
from tools.driver.live import invite, join
from tools.driver.pages import PATIENCE_MS, TABLET, wait_for
from tools.driver.player import (
    LONG_NAMES,
    Seeding,
    act,
    entry_for,
    game_after,
    game_where,
    hex_at,
    name_seat,
    open_game,
    play_turn,
    press,
    start,
    tap,
)
from tools.saves import finished_entry
from tools.site.languages import language_names
from tools.trail import PROOFS

SMALLEST = (320, 568)
FEW_SIZES = [SMALLEST, (820, 1180), TABLET]
# These two have both themes between them, and every size. The rest differ only in their words.
THEMES = {"ja-JP": "dark", "en-US": "light"}
OTHERS = [tag for tag in language_names() if tag not in ("ja", "en")]
pytestmark = pytest.mark.parametrize("locale", variants(*THEMES, *OTHERS))


class Tour:
    """One that is `brief` leaves axe and the other sizes to those screens' own tests."""

    def __init__(self, page, *, brief=False):
        self.page = page
        self.locale = page.evaluate("navigator.language")
        assert self.locale.startswith(page.get_attribute("html", "lang"))
        self.theme = None if brief else THEMES.get(self.locale)
        self.faults = []

    def visit(self, name, *taps):
        page = self.page
        for step in taps:
            tap(page, *((step,) if isinstance(step, str) else step))
        faults = all_faults(page, [self.theme]) if self.theme else size_faults(page, FEW_SIZES)
        self.faults += [f"{name}: {fault}" for fault in faults]
        if folder := os.environ.get("MOSSMORI_PICTURES"):
            title = f"{self.locale} {page.get_attribute('body', 'data-screen')} {name}"
            for label in each_size(page, FEW_SIZES):
                settle(page)
                page.screenshot(path=f"{folder}/{label} {title}.jpg")


def test_the_screens_round_a_game(open_app, locale):
    entries = entry_for(game_after(9, LONG_NAMES)) | entry_for(game_after(2)) | {"game.bad": "{"}
    tour = Tour(open_app(before=Seeding(entries), locale=locale))
    wait_for(tour.page, engine="ready")
    tour.visit("home")
    tour.visit("settings", "settings")
    tour.visit("friends", "close", "friends")
    tour.visit("rules", "close", "rules")
    tour.visit("about", "back", "settings", "about")
    tour.visit("manage", "back", "settings", "manage")
    tour.page.locator("[name=game]").first.check()
    tour.visit("deleting", "delete")
    tour.visit("deleted", "confirm", "deleted")
    tour.page.evaluate("location.hash = '#new?seats=human,human,hard,human&cards=DDDDD&deal=x'")
    wait_for(tour.page, screen="setup")
    name_seat(tour.page, 3, LONG_NAMES[0])
    tour.visit("setup")
    tour.visit("place", "seat")
    tap(tour.page, "keep-seat")
    tour.visit("faces", "change-card")
    tour.page.evaluate("location.hash = '#people'")
    tour.visit("people")
    tour.visit("person", "add-person")
    tour.page.evaluate("location.hash = '#game?id=bad'")
    wait_for(tour.page, screen="trouble")
    tour.visit("trouble")
    assert not tour.faults, "\n".join(tour.faults)


def test_a_late_turn_with_four_long_names(open_app, locale):
    def late(game):
        state = game.state
        return (
            state.turns > 70 and state.tokens[state.seat] and state.disc(0) in state.tile(0).animals
        )

    game = game_where(late, LONG_NAMES, cards="CCDAD", rules="rulebook")
    tour = Tour(open_game(open_app, game, locale=locale))
    tour.visit("turn")
    tour.visit("draft", "pair", "cell", "home")
    tour.visit("card", ("card", 3))
    tour.visit("habitat", "habitat")
    tour.visit("tokens", "close", "token")
    tour.visit("mixed", "mix")
    tour.visit("menu", "menu")
    tap(tour.page, "close")
    tour.page.keyboard.press("?")
    tour.visit("shortcuts")
    tour.visit("pieces", "close", "aids")
    for tab in ("majorities", "log"):
        tour.page.check(f"[name=aid][value={tab}]")
        tour.visit(tab)
    assert not tour.faults, "\n".join(tour.faults)


def test_the_results(open_app, locale):
    game = game_after(79, [*LONG_NAMES[:2], Seat("greedy"), LONG_NAMES[3]])
    page = open_game(open_app, game, locale=locale)
    play_turn(page)
    wait_for(page, screen="results")
    tour = Tour(page)
    tour.visit("count")
    if act(page, "skip").count():
        tap(page, "skip")
    tour.visit("results")
    page.set_viewport_size({"width": 390, "height": 664})
    for total in page.locator("[data-total]").all():
        expect(total).to_be_in_viewport(ratio=1)
    assert len(set(page.locator("[data-honour]").all_inner_texts())) == 4
    press(page.locator(".shown [data-category=land]"))
    tour.visit("corridors")
    tour.visit("score sheet", "sheet")
    tour.visit("sharing", "close", "share-game")
    assert not tour.faults, "\n".join(tour.faults)


def test_a_live_game(relay, open_app, locale):
    host = Tour(open_app("#new?by=live&seats=human,human,hard&first=2", locale=locale))
    host.page.fill("[name=name-1]", LONG_NAMES[0])
    host.visit("setup")
    address = invite(host.page)
    host.visit("lobby")
    host.visit("a friend's seat", "arrange")
    tap(host.page, "close")
    guest = Tour(open_app(address, locale=locale))
    guest.visit("invitation", "face")
    join(guest.page, LONG_NAMES[3])
    wait_for(host.page, screen="play")
    host.visit("waiting")
    # As on another device.
    guest.page.evaluate("running.rest()")
    visit(guest.page, "#" + address.partition("#")[2], "join")
    join(guest.page)
    act(guest.page, "take-seat").first.wait_for()
    guest.visit("which seat")
    relay.stop()
    host.page.locator("[data-contact=unreachable]").wait_for()
    host.visit("cut off")
    host.visit("live game", "menu", "live")
    assert not host.faults + guest.faults, "\n".join(host.faults + guest.faults)


def test_the_guided_game(open_app, locale):
    tour = Tour(open_app(locale=locale))
    tour.visit("first lesson", "guide", "pair", "undo")
    play_turn(tour.page)
    tour.visit("second turn")
    tour.visit("taking back", "undo")
    assert not tour.faults, "\n".join(tour.faults)


def test_puzzles_and_progress(open_app, locale):
    entries = reviewed_games(30, 20, 10)
    tour = Tour(open_app("#progress", before=Seeding(entries), locale=locale))
    wait_for(tour.page, engine="ready")
    tour.visit("progress")
    tour.visit("puzzles", "back", "puzzles")
    tour.visit("hint", "start", "pair", "cell", "release", "done", "again", "hint")
    tap(tour.page, "reveal")
    outcome(tour.page, "shown")
    tour.visit("answer")
    assert not tour.faults, "\n".join(tour.faults)


def test_the_score_pad(open_app, locale):
    page = open_app("#pad?seats=4&cards=BDACD&head=0,15&house=ring-gaps", locale=locale)
    tap(page, "seat", 1)
    page.fill("[name=name-2]", LONG_NAMES[3])
    tour = Tour(page)
    tour.visit("before", "keep-seat")
    tap(page, "start")
    page.keyboard.type("123\n" + "10\n" * 23 + "5\n")
    tour.visit("sheet", "other-points")
    page.keyboard.type("-12\n")
    tap(page, "discs")
    hex_at(page, (0, 0)).tap()
    tour.visit("discs")
    tour.visit("blanks", "use-discs", "done")
    tour.visit("results", "confirm", "skip")
    assert not tour.faults, "\n".join(tour.faults)


@pytest.mark.parametrize("cards", variants("DDDDD", "AAAAA", "BBBBB", "CCCCC", "intermediate"))
def test_the_cards_as_they_are_dealt(open_app, locale, cards):
    page = open_game(open_app, game_after(0, ["", *[Seat("easy")] * 2], cards=cards), locale=locale)
    tour = Tour(page, brief=True)
    tour.visit(f"dealt {cards}")
    page.set_viewport_size({"width": SMALLEST[0], "height": SMALLEST[1]})
    settle(page)
    tour.faults += [fault for fault in page.evaluate(OPENING_FAULTS) if "overflows" in fault]
    tour.visit(f"in play {cards}", "pair", "cell")
    tour.visit(f"in full {cards}", "menu", "all-cards")
    assert not tour.faults, "\n".join(tour.faults)


def test_a_junior_a_head_start_and_the_bulb(open_app, locale):
    game = game_after(24, ["Ben", "Kim"])
    saves = Seeding(PEOPLE | entry_for(game))
    page = open_app("#new?seats=human,human,easy&head=15", before=saves, locale=locale)
    tour = Tour(page, brief=True)
    tour.visit("a computer's seat", ("seat", 2))
    for step in ("keep-seat", "seat", "sit", "keep-seat"):
        tap(page, step)
    page.locator(".terms summary").click()
    tour.visit("a junior's table")
    visit(page, f"#game?id={game.id}", "play")
    tour.visit("asking", "hint")
    tap(page, "confirm")
    act(page, "show-move").wait_for(timeout=PATIENCE_MS)
    tour.visit("nudge")
    tour.visit("advice", "show-move", ("advice", 1), "why")
    tour.visit("a junior's turn", "done", "pair", "cell")
    assert not tour.faults, "\n".join(tour.faults)


def test_today_history_and_transfer(open_app, locale):
    page, first = christmas_evening(partial(open_app, locale=locale))
    tour = Tour(page, brief=True)
    tour.visit("a regular's home")
    tap(page, "today")
    page.locator("[data-rung=you]").wait_for()
    tour.visit("today", "month")
    visit(page, "#history", "history")
    tour.visit("history")
    tour.visit("spreadsheet", "spreadsheet")
    tap(page, "close")
    tap(page, "transfer")
    import_text(page, export_of(save_of(game_after(1)), "{"))
    tour.visit("transfer")
    visit(page, "#progress?tab=records", "progress")
    tour.visit("records")
    visit(page, f"#game?id={first.id}", "results")
    tour.visit("the day's results")
    assert not tour.faults, "\n".join(tour.faults)


def test_the_trail_and_the_album(open_app, locale):
    proof = unpack(json.loads(PROOFS.read_text("utf-8"))[challenges()[13]["id"]])
    game = branch(proof, proof.latest_choice())
    saves = Seeding(entry_for(game) | finished_entry(game_after(20), 1))
    page = open_app(f"#game?id={game.id}", before=saves, locale=locale)
    wait_for(page, screen="play")
    tour = Tour(page, brief=True)
    tour.visit("a challenge")
    tour.visit("its goals", "goals")
    tap(page, "close")
    play_turn(page)
    tour.visit("its results", "skip")
    tour.visit("trail", "next-challenge")
    tour.visit("its sheet", "details")
    visit(page, "#album", "progress")
    page.locator("[data-earned]").first.wait_for(timeout=PATIENCE_MS)
    tour.visit("album")
    press(page.locator("[data-earned]").first)
    tour.visit("an achievement")
    assert not tour.faults, "\n".join(tour.faults)


def test_a_review(open_app, locale):
    game = played_on(game_after(20, ["", Seat("easy")], turns=12), *[0] * 4)
    page = open_app(f"#review?id={game.id}", before=Seeding(finished_entry(game, 1)), locale=locale)
    page.locator("[data-counts]").wait_for(timeout=3 * PATIENCE_MS)
    tour = Tour(page, brief=True)
    tour.visit("its end", "why")
    page.fill("[name=turn]", "11")
    tour.visit("a mistake")
    tour.visit("a second try", "find", "pair", "cell", "release", "done")
    tour.visit("the reasons", "answer", "why")
    assert not tour.faults, "\n".join(tour.faults)


def test_links_and_scores_to_beat(open_app, locale):
    saves = Seeding(finished_entry(played_on(game_after(19, deal=8), 0), 1))
    page = open_app(turn_link(OURS), before=saves, locale=locale)
    tour = Tour(page, brief=True)
    wait_for(page, screen="join")
    tour.visit("joining")
    start(page)
    visit(page, turn_link(FORK), "conflict")
    tour.visit("two versions")
    tap(page, "keep")
    play_turn(page)
    tour.visit("to send")
    tour.visit("sending", "send")
    visit(page, score_link(game_after(20), LONG_NAMES[0]), "dare")
    tour.visit("a score to beat")
    visit(page, score_link(game_after(20, deal=8), LONG_NAMES[0]), "versus")
    page.locator(".versus h2").wait_for()
    tour.visit("side by side")
    assert not tour.faults, "\n".join(tour.faults)
