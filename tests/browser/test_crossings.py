"""Where features meet: each figure is the right person's, and what is deleted leaves nothing."""

import pytest
from playwright.sync_api import expect

from cascadia import Game
from cascadia.bots.levels import choose
from cascadia.coach.verdicts import COACH_VERSION
from cascadia.formats import links
from cascadia.modes.daily import daily_setup
from tests.browser.friends import CHRISTMAS_NOON_MS, DAY_MS, visit
from tests.browser.storage import entries, shown
from tools.driver.pages import PATIENCE_MS
from tools.driver.player import Seeding, act, game_after, game_id, start, stored, tap
from tools.saves import finished_entry

DATE = "2026-12-25"
LEVELS = ["novice", "easy", "medium", "hard", "expert"]
PEOPLE = {
    "people": {"version": 1, "people": [{"id": "aki", "name": "Aki"}, {"id": "ben", "name": "Ben"}]}
}
ANALYSED_GAMES = """() => new Promise((resolve) => {
  indexedDB.open("mossmori-analyses").onsuccess = ({ target: { result } }) => {
    const keys = result.transaction("replies").objectStore("replies").getAllKeys();
    keys.onsuccess = () => resolve(keys.result.filter((key) => key !== "order").length);
  };
})"""


def reviewed(game, person, given, **tags):
    review = {"id": 0, "coach": COACH_VERSION, "given": given}
    review |= {"mistakes": [], "animals": {}, "habits": {}}
    return finished_entry(game, CHRISTMAS_NOON_MS, people={"0": person}, reviews=[review], **tags)


def daily_game():
    game = Game(daily_setup(DATE))
    while not game.over:
        game.play(choose("greedy", game.state))
    return game


def open_skill(page):
    tap(page, "progress")
    page.check("[name=tab][value=skill]")


def test_two_people_never_see_each_others_figures_as_their_own(open_app):
    akis, bens = daily_game(), game_after(20)
    daily = {"date": DATE, "late": False, "levels": dict.fromkeys(LEVELS, 70)}
    games = reviewed(akis, "aki", 20.04, daily=daily) | reviewed(bens, "ben", 8.6)
    page = open_app(before=Seeding(PEOPLE | games), now=CHRISTMAS_NOON_MS / 1000)
    open_skill(page)
    shown(page.locator("main"), "give away about 20 points")
    tap(page, "whose", 1)
    tap(page, "history")
    shown(page.locator(".games"), "Ben")
    page.go_back()
    shown(page.locator("main"), "give away about 9 points")
    page.go_back()
    open_skill(page)
    shown(page.locator("main"), "give away about 20 points")
    page.go_back()

    tap(page, "play-as", 1)
    expect(act(page, "today")).not_to_contain_text("streak")
    visit(page, links.write(links.score_to_beat(akis, "Aki")), "dare")
    visit(page, f"#game?id={akis.id}", "results")
    shown(page.locator("[data-rung=you]"), "Aki")


def test_deleting_a_game_and_removing_a_person_leave_nothing_out_of_reach(open_app):
    game = game_after(20)
    puzzles = {"puzzles.ben": {"version": 1, "attempts": [["5d1c07", 1, 1, 900]]}}
    seeds = PEOPLE | puzzles | reviewed(game, "ben", 9)
    page = open_app(f"#review?id={game.id}", before=Seeding(seeds))
    page.locator("[data-score]").wait_for(timeout=PATIENCE_MS)
    visit(page, "#manage", "manage")
    assert page.evaluate(ANALYSED_GAMES) > 0
    for name in ("choose-finished", "delete", "confirm"):
        tap(page, name)
    shown(page.locator(".outcome"), "deleted")
    # The database catches up a moment after the screen.
    assert any(page.evaluate(ANALYSED_GAMES) == 0 for _ in range(100))

    visit(page, "#people", "people")
    tap(page, "person", 1)
    tap(page, "remove-person")
    tap(page, "confirm")
    expect(act(page, "person")).to_have_count(1)
    page.reload()
    tap(page, "restore-person")
    expect(act(page, "person")).to_have_count(2)
    assert list(entries(page, "puzzles.")) == ["puzzles.ben"]


@pytest.mark.parametrize(("way", "then"), [("by-link", None), ("invite", "together")])
def test_a_game_with_friends_is_begun_by_whoever_is_playing(open_app, way, then):
    seats = [{"player": "human", "name": "", "person": person} for person in ("aki", "ben")]
    last = {"seats": seats, "cards": "AAAAA", "rules": "standard", "house": []}
    page = open_app(before=Seeding(PEOPLE | {"settings": {"version": 1, "setup": last}}))
    tap(page, "play-as", 1)
    tap(page, "friends")
    tap(page, way)
    if then:
        page.check(f"[name=where][value={then}]")
    expect(act(page, "seat")).to_contain_text(["Ben", "Aki"])
    start(page)
    seated = stored(page, f"game.{game_id(page)}")["tags"]["people"]
    assert seated == ({"0": "ben", "1": "aki"} if then else {"0": "ben"})


def test_a_day_finished_after_midnight_has_its_own_date_on_every_screen(open_app):
    daily = {"date": DATE, "late": False, "levels": dict.fromkeys(LEVELS, 70)}
    games = reviewed(daily_game(), "aki", 20, daily=daily)
    for save in games.values():
        save["updated"] += DAY_MS
    page = open_app(before=Seeding(PEOPLE | games))
    for address, rows in (
        ("#history", "open"),
        ("#progress", "review"),
        ("#progress?tab=records", "best"),
    ):
        visit(page, address, address[1:].partition("?")[0])
        expect(act(page, rows).first).to_contain_text("Dec 25")
