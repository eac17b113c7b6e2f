"""Each person's own games, help and signature, on one device."""

import re

from playwright.sync_api import expect

from cascadia.formats import links
from tests.browser.audit import all_faults
from tests.browser.friends import outgoing, visit
from tests.browser.storage import export_of, gone, import_text, open_transfer, save_of, shown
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


def test_an_unused_device_says_whom_it_has_taken_its_owner_for(open_app):
    page = open_app()
    open_transfer(page)
    file = export_of(
        save_of(game_after(20, ["Aki"])),
        people=[AKI | {"owner": True}],
        settings={"version": 1, "theme": "dark"},
    )
    assert re.search("you, now called .?Aki", import_text(page, file)[1])
    tap(page, "whose-again")
    tap(page, "whose-other")
    assert "theme" not in stored(page, "settings")
    visit(page, "#people", "people")
    expect(act(page, "person")).to_contain_text(["You", "Aki"])


def test_a_guest_keeps_their_help_in_a_game_that_is_played_on_from_a_review(open_app):
    game = game_after(40, ["", ""])
    entries = finished_entry(game, 1, people={}, help={"0": "full", "1": "table"})
    page = open_app(f"#review?id={game.id}&seat=1&turn=5", before=Seeding(entries))
    page.locator("[data-act=find], [data-act=try]").tap(timeout=PATIENCE_MS)
    for name in ("pair", "cell", "release", "done", "play-on"):
        tap(page, name)
    page.wait_for_url("**#game?*")
    assert stored(page, f"game.{game_id(page)}")["tags"]["help"] == {"0": "full", "1": "table"}


def test_a_wrong_answer_about_the_owner_is_asked_twice_and_can_be_undone(open_app):
    own, akis = game_after(20), game_after(20, ["Aki"], deal=8)
    page = open_app(before=Seeding(finished_entry(own, 1) | finished_entry(akis, 2)))
    tap(page, "play-as", 1)
    gone(act(page, "i-am"))
    tap(page, "play-as", 0)
    tap(page, "i-am")
    assert all("sameAs" not in entry for entry in stored(page, "people")["people"])
    tap(page, "confirm")
    gone(act(page, "play-as"))
    visit(page, "#people", "people")
    tap(page, "person")
    assert all_faults(page) == []
    tap(page, "separate")
    expect(act(page, "person")).to_contain_text(["You", "Aki"])
    tap(page, "back")
    shown(page.locator("main"), best(own))


def test_seats_under_the_default_names_are_given_away_from_the_results(open_app):
    first, second = (game_after(40, ["", ""], deal=deal) for deal in (7, 8))
    seeds = finished_entry(first, 1) | finished_entry(second, 2)
    page = open_app(f"#game?id={first.id}", before=Seeding(seeds))
    tap(page, "who-played")
    tap(page, "give-seat", 1)
    tap(page, "add-person")
    page.fill("[name=person-name]", "you")
    gone(act(page, "keep-person"))
    page.fill("[name=person-name]", "Ben")
    tap(page, "keep-person")
    page.check("[name=all-alike]")
    assert all_faults(page) == []
    tap(page, "confirm")
    expect(page.locator(".standings .named b")).to_have_text(["Player 1", "Ben"])

    visit(page, "#people", "people")
    tap(page, "add-person")
    tap(page, "close")
    for name in ("claim", "give-to", "confirm"):
        tap(page, name)
    expect(act(page, "person")).to_contain_text(["2 finished games"] * 2)
    visit(page, "#history", "history")
    expect(page.locator(".game b")).to_contain_text([re.compile(r"You\s\d+.*Ben")] * 2)


def test_set_up_and_the_menu_give_each_nameless_seat_its_own_help(open_app):
    page = open_app("#new?seats=human,human,human&first=2")
    tap(page, "seat", 2)
    page.check("[name=help][value=table]")
    tap(page, "keep-seat")
    expect(page.locator("[data-act=seat] b")).to_have_text(["You", "Player 2", "Player 3"])
    levels = ["Show points", "Show points", "As at the table"]
    expect(page.locator("[data-act=seat] small")).to_have_text(levels)
    start(page)
    expect(page.locator(".seat .name")).to_have_text(["You", "Player 2", "Player 3"])
    tap(page, "menu")
    tap(page, "settings")
    page.check("[name=help][value=table]")
    gone(page.locator(".tally > b"))
    assert stored(page, f"game.{game_id(page)}")["tags"]["help"] == {"1": "table", "2": "table"}
    visit(page, "#", "home")
    expect(page.locator(".resume small").first).to_have_text("You, Player 2, Player 3")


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
    expect(page.locator("dialog")).to_contain_text("everyone’s records")
    tap(page, "confirm")
    helped("0,1")
