"""The album's pictures: earned by stored games, played for, and given at the end of a game."""

from playwright.sync_api import expect

from cascadia.modes.achievements import achievements, earned, game_reached
from tests.browser.audit import all_faults
from tests.browser.friends import CHRISTMAS_NOON_MS, visit
from tests.browser.storage import shown
from tools.driver.pages import PATIENCE_MS, wait_for
from tools.driver.player import (
    Seeding,
    act,
    entry_for,
    game_after,
    play_turn,
    press,
    saved_game,
    start,
    tap,
)
from tools.saves import finished_entry

IDS = [achievement["id"] for achievement in achievements()]
PEOPLE = {
    "people": {"version": 1, "people": [{"id": "aki", "name": "Aki"}, {"id": "ben", "name": "Ben"}]}
}


def earned_in(game, seat=0):
    flags = earned(game_reached(game, game.scores())[seat])
    return {name for name, flag in zip(IDS, flags, strict=True) if flag}


def from_before_the_album(game, person):
    entry = finished_entry(game, CHRISTMAS_NOON_MS, people={"0": person})
    del entry[f"done.{game.id}"]["summary"]["won"]
    return entry


def values(locator, attribute, count):
    expect(locator).to_have_count(count, timeout=PATIENCE_MS)
    return {element.get_attribute(attribute) for element in locator.all()}


def test_a_stored_game_fills_its_persons_album_and_shows_its_land(open_app):
    game = game_after(20)
    wanted = earned_in(game)
    page = open_app(before=Seeding(PEOPLE | from_before_the_album(game, "aki")), locale="ja-JP")
    tap(page, "progress")
    expect(page.locator("[data-achievement]")).to_have_count(36)
    assert values(page.locator("[data-earned]"), "data-achievement", len(wanted)) == wanted
    faults = all_faults(page, ["dark"])
    press(page.locator("[data-earned]").first)
    expect(page.locator("dialog saved-land scene-picture")).to_be_visible(timeout=PATIENCE_MS)
    shown(page.locator("dialog"), "12月25日")
    assert faults + all_faults(page, ["light"]) == []
    tap(page, "open-game")
    wait_for(page, screen="results", deal=game.setup.deal)
    page.go_back()
    tap(page, "whose", 1)
    expect(page.locator("[data-earned]")).to_have_count(0)


def test_a_game_for_a_picture_is_its_persons_and_keeps_the_goal_in_view(open_app):
    page = open_app("#album?who=ben", before=Seeding(PEOPLE))
    press(page.locator("[data-achievement=full-ring]"))
    press(page.locator("dialog [data-act=start]"))
    wait_for(page, screen="play")
    game = saved_game(page)
    assert (game.setup.options.faces[1], game.setup.seats[0].name) == ("D", "Ben")
    visit(page, "#album", "progress")
    page.go_back()
    expect(page.locator("[data-aim=full-ring] b")).to_have_text("0/6")
    visit(page, "#album", "progress")
    proposed = page.locator(".within-reach").get_attribute("data-subject")
    start(page)
    expect(act(page, "goals")).to_have_attribute("data-aim", proposed)


def test_each_persons_new_pictures_come_after_the_count(open_app):
    earlier, game = game_after(20), game_after(39, ("Aki", "Ben"))
    entry = entry_for(game)
    entry[f"game.{game.id}"]["tags"] = {"people": {"0": "aki", "1": "ben"}}
    saves = PEOPLE | entry | from_before_the_album(earlier, "aki")
    page = open_app(f"#game?id={game.id}", before=Seeding(saves))
    play_turn(page)
    wait_for(page, screen="results")
    expect(act(page, "new-picture")).to_have_count(0)
    tap(page, "skip")
    game = saved_game(page)
    new = {"Aki": earned_in(game) - earned_in(earlier), "Ben": earned_in(game, 1)}
    assert new["Aki"] != earned_in(game)
    for name, wanted in new.items():
        theirs = act(page, "new-picture").filter(has_text=name)
        assert values(theirs, "data-subject", len(wanted)) == wanted


def test_a_juniors_game_shows_its_missed_aim_and_is_marked_in_history(open_app):
    game = game_after(20)
    game.mark_juniors([0])
    assert "full-ring" not in earned_in(game)
    saves = finished_entry(game, CHRISTMAS_NOON_MS, aim="full-ring", helped=[0])
    page = open_app(f"#game?id={game.id}", before=Seeding(saves))
    shown(page.locator(".missed-aim[data-aim=full-ring]"), "Stand six elk round one hex.")
    visit(page, "#history", "history")
    shown(page.locator("main"), "With junior help")
    expect(page.locator("main")).not_to_contain_text("Assisted")
