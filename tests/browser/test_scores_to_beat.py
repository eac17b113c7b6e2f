"""A score that is sent to be beaten, and the reply to it."""

from playwright.sync_api import expect

from cascadia import Game
from cascadia.formats import links
from cascadia.modes.trail import challenges
from tests.browser.audit import all_faults
from tests.browser.friends import outgoing, played_on, visit
from tests.browser.storage import notice, shown
from tools.driver.pages import PATIENCE_MS, wait_for
from tools.driver.player import (
    Seeding,
    game_after,
    game_id,
    open_game,
    play_turn,
    saved_game,
    start,
    tap,
)
from tools.saves import finished_entry

NAME = "<i>Aki</i> & co"
TERMS = {"cards": "DCBAD", "rules": "rulebook"}


def score_link(game, name=NAME):
    return links.write(links.score_to_beat(game, name))


def total(game):
    return game.scores()[0].total


def test_the_link_is_signed_as_the_name_is_typed_and_known_by_its_sender(open_app):
    page = open_game(open_app, game_after(20, **TERMS))
    tap(page, "share-game")
    tap(page, "dare")
    unsigned = outgoing(page)
    page.fill("[name=sender]", NAME)
    expect(page.locator("[name=outgoing]")).not_to_have_value(unsigned, timeout=PATIENCE_MS)
    link = outgoing(page)
    assert links.read(link).game.setup.seats[0].name == NAME
    page.evaluate("hash => { location.hash = hash; }", link.partition("#")[2])
    shown(notice(page, "link"), "your own")


def test_it_hides_its_board_and_guides_a_newcomer(open_app):
    theirs = game_after(20, **TERMS)
    page = open_app(score_link(theirs))
    wait_for(page, screen="dare")
    shown(page.locator(".dare"), f"{NAME} scored {total(theirs)}")
    expect(page.locator("scene-picture:visible")).to_have_count(0)
    shown(page.locator(".promise"), "A guide will teach you")
    start(page)
    expect(page.locator("[data-lesson=pair]")).to_be_visible()
    expect(page.locator(".target b")).to_have_text(str(total(theirs)))
    tap(page, "end-guide")
    tap(page, "menu")
    tap(page, "switch-guide")
    expect(page.locator("[data-lesson=pair]")).to_be_visible()
    ours = saved_game(page)
    assert (ours.setup.unnamed(), ours.state.turns) == (theirs.setup.unnamed(), 0)
    visit(page, f"#versus?id={ours.id}", "trouble")


def test_it_joins_the_game_begun_on_its_deal_and_ends_side_by_side(open_app):
    theirs, ours = game_after(20, **TERMS), game_after(19, **TERMS)
    page = open_game(open_app, ours)
    visit(page, score_link(theirs), "dare")
    start(page)
    assert game_id(page) == ours.id
    play_turn(page)
    tap(page, "skip")
    own = total(saved_game(page))
    tap(page, "versus")
    shown(page.locator(".versus figcaption"), [f"You {own}", f"{NAME} {total(theirs)}"])
    assert all_faults(page) == []
    visit(page, score_link(played_on(game_after(0, **TERMS), *[0] * 20), "Ben"), "versus")
    expect(page.locator("[name=rival] option")).to_have_count(2, timeout=PATIENCE_MS)


def test_a_reply_is_compared_with_the_game_that_was_sent(open_app):
    poor, good = played_on(game_after(0), *[0] * 20), game_after(20)
    middling = played_on(game_after(12), *[0] * 8)
    assert total(poor) < total(middling) < total(good)
    aki = open_app(
        f"#game?id={good.id}", before=Seeding(finished_entry(poor, 1) | finished_entry(good, 2))
    )
    tap(aki, "share-game")
    tap(aki, "dare")
    ben = open_app(outgoing(aki), before=Seeding(finished_entry(middling, 1)))
    shown(ben.locator(".versus h2"), f"goes to your friend, {total(good)} to {total(middling)}")
    shown(ben.locator(".versus figure").last, "Not a first attempt")
    visit(ben, f"#game?id={middling.id}", "results")
    tap(ben, "share-game")
    tap(ben, "dare")

    visit(aki, "#" + outgoing(ben).partition("#")[2], "versus")
    shown(aki.locator(".versus h2"), f"You beat your friend, {total(good)} to {total(middling)}")
    shown(aki.locator(".versus figure").first, "Not a first attempt")
    expect(aki.locator(".versus figure").last).not_to_contain_text("first attempt")


def test_one_from_the_trail_is_shown_beside_the_goals(open_app):
    challenge = challenges()[0]
    theirs = Game.new(deal=challenge["deal"], cards=challenge["cards"], first=0)
    theirs = played_on(theirs, *[0] * 20)
    page = open_app(score_link(theirs))
    start(page)
    expect(page.locator("[data-act=goals]")).to_be_in_viewport()
    expect(page.locator(".target b")).to_have_text(str(total(theirs)))
    assert all_faults(page) == []
