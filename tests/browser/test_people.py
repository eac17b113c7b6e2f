"""Each person's own games, help and signature, on one device."""

import re

from playwright.sync_api import expect

from cascadia.formats import links
from tests.browser.audit import all_faults
from tests.browser.friends import outgoing
from tests.browser.storage import export_of, import_text, open_transfer, save_of, shown
from tools.driver.pages import PATIENCE_MS, wait_for
from tools.driver.player import (
    Seeding,
    act,
    done,
    draft_turn,
    entry_for,
    game_after,
    game_id,
    play_turn,
    start,
    stored,
    tap,
)
from tools.saves import finished_entry

AKI = {"id": "aki", "name": "Aki", "portrait": "frog", "help": "full", "spellings": ["aki"]}
BEN = {"id": "ben", "name": "Ben", "portrait": "duck", "help": "table", "spellings": ["ben"]}
BOTH = {"people": {"version": 1, "people": [AKI, BEN]}}


def best(game):
    return f"Best score {game.scores()[0].total}"


def test_home_switches_person_in_a_tap_and_their_usual_game_starts_in_two(open_app):
    akis, bens = game_after(20, ["Aki"]), game_after(20, ["BEN"], deal=8)
    assert best(akis) != best(bens)
    page = open_app(before=Seeding(BOTH | finished_entry(akis, 1) | finished_entry(bens, 2)))
    shown(page.locator("main"), best(akis))
    tap(page, "play-as", 1)
    shown(page.locator("main"), best(bens))
    tap(page, "new")
    start(page)
    assert stored(page, f"game.{game_id(page)}")["tags"]["people"] == {"0": "ben"}


def test_an_import_asks_whose_games_they_are_and_displaces_nothing_meanwhile(open_app):
    low, high = sorted((game_after(20, deal=n) for n in (7, 8)), key=lambda g: g.scores()[0].total)
    page = open_app(before=Seeding(finished_entry(low, 1)))
    open_transfer(page)
    assert "Whose games are these?" in import_text(page, export_of(save_of(high)))[1]
    expect(page.locator("main")).to_contain_text(best(low))
    assert all_faults(page) == []
    tap(page, "whose")
    shown(page.locator("[data-import]"), "They count for you.")
    tap(page, "close")
    shown(page.locator("main"), best(high))
    assert act(page, "play-as").count() == 0


def test_a_score_to_beat_is_signed_by_whoever_made_it(open_app):
    game = game_after(20)
    last = {"seats": [{"player": "human", "name": "Ben"}], "cards": "AAAAA", "rules": "standard"}
    settings = {"settings": {"version": 1, "setup": last | {"house": []}}}
    page = open_app(
        f"#game?id={game.id}", before=Seeding(BOTH | settings | finished_entry(game, 1))
    )
    tap(page, "share-game")
    tap(page, "dare")
    assert links.read(outgoing(page)).game.setup.seats[0].name == "Aki"


def open_duel(open_app, turns):
    game = game_after(turns, ["Aki", "Ben"])
    page = open_app(f"#game?id={game.id}", before=Seeding(BOTH | entry_for(game)))
    wait_for(page, screen="play", engine="ready")
    return page


def test_as_at_the_table_hides_every_figure_from_that_person_alone(open_app):
    page = open_duel(open_app, 20)

    def figures():
        words = page.evaluate("""() => [...document.querySelectorAll("main, main [aria-label]")]
            .map((part) => part.ariaLabel ?? part.textContent).join(" ")""")
        totals = page.locator(".tally > b").count()
        tap(page, "aids")
        bag = page.locator("[name=aid][value=pieces]").count()
        tap(page, "close")
        return bool(re.search(r"\+\d", words)), totals, bag

    draft_turn(page)
    assert figures() == (True, 2, 1)
    done(page)
    draft_turn(page)
    assert figures() == (False, 0, 0)
    assert stored(page, f"game.{game_id(page)}")["draft"]["rotation"] == 0


def test_a_hint_marks_one_seat_and_taking_back_a_draw_marks_all(open_app):
    page = open_duel(open_app, 4)

    def helped(seats):
        page.wait_for_function(
            "([key, seats]) => String(JSON.parse(localStorage[key]).tags?.helped) === seats",
            arg=[f"mossmori.game.{game_id(page)}", seats],
            timeout=PATIENCE_MS,
        )

    tap(page, "hint")
    tap(page, "confirm")
    helped("0")
    page.keyboard.press("Escape")
    play_turn(page)
    tap(page, "undo")
    tap(page, "confirm")
    helped("0,1")
