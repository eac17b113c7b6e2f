"""The game teaches itself."""

from playwright.sync_api import expect

from cascadia import Seat
from tests.browser.friends import CHRISTMAS_NOON_MS
from tools.driver.pages import wait_for
from tools.driver.player import (
    CALM,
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
    turns,
)


def follow(page):
    """Tap what is pointed at, if that leads on, and else the first thing that does."""
    expect(page.locator("[data-act=done][aria-busy=false]")).to_be_visible(timeout=60_000)
    pointed = page.locator("[data-pointed]:not([aria-pressed=true])")
    piece = pointed.and_(page.locator(".market button, [data-act=cell], [data-act=home]"))
    if act(page, "done").count():
        done(page)
    elif piece.count():
        press(piece.first)
    elif page.locator("[data-lesson=token]").count() and pointed.and_(act(page, "token")).count():
        tap(page, "token")
        tap(page, "mix")
    elif page.locator("[data-act=turn]").count():
        tap(page, "home" if act(page, "home").count() else "release")
    else:
        tap(page, "cell" if act(page, "cell").count() else "pair")


def guided(open_app, game, seen):
    entries = entry_for(game)
    entries[f"game.{game.id}"]["tags"] = {"guide": seen}
    return open_app(f"#game?id={game.id}", before=Seeding(entries))


def test_the_guide_teaches_by_playing_and_can_be_left_and_repeated(open_app):
    page = open_app()
    tap(page, "guide")
    lesson = page.locator("[data-lesson]")
    expect(lesson).to_contain_text("The aim", timeout=60_000)
    for step in ("pair", "cell", "home", "done"):
        expect(lesson).to_have_attribute("data-lesson", step)
        follow(page)
    seen = []
    while page.locator(".guide").count():
        before = turns(page)
        seen += [element.get_attribute("data-lesson") for element in lesson.all()]
        if before == 2:
            page.reload()
            wait_for(page, screen="play", engine="ready")
        while turns(page) == before:
            follow(page)
    assert seen[:4] == ["pattern", "keystone", "token", "crowding"]
    assert seen[4:] == ["card", "slide", "bonus", "end"]

    page.go_back()
    tap(page, "guide")
    expect(lesson).to_have_attribute("data-lesson", "pair")
    tap(page, "end-guide")
    page.reload()
    wait_for(page, screen="play")
    assert lesson.count() == 0


def test_the_guide_does_not_send_a_homeless_disc_looking_for_a_home(open_app):
    page = guided(open_app, game_after(0, deal=130, cards="AAAAA"), [])
    play_turn(page, 1)
    tap(page, "pair")
    tap(page, "cell")
    expect(act(page, "rotate")).to_be_visible()
    expect(act(page, "home")).to_have_count(0)
    expect(page.locator(".prompt")).to_contain_text("no home")


def test_a_first_turn_left_to_a_hint_is_not_followed_by_a_lesson_out_of_step(open_app):
    page = open_app()
    tap(page, "guide")
    tap(page, "hint")
    page.locator("dialog .primary").tap()
    tap(page, "show-move")
    done(page)
    expect(page.locator("[data-lesson]")).not_to_have_attribute("data-lesson", "pair")
    press(page.locator("[data-act=pair]:not([data-pointed])").first)
    expect(page.locator("[data-lesson]")).to_have_attribute("data-lesson", "cell")


def test_a_guided_game_ends_with_what_its_score_means_and_what_to_try(open_app):
    page = guided(open_app, game_after(19), ["end"])
    play_turn(page)
    tap(page, "skip")
    expect(page.locator(".next-steps")).to_contain_text("Your closest match is")
    tap(page, "next-match")
    start(page)
    assert len(saved_game(page).setup.seats) == 2


def test_a_newcomer_is_welcomed_even_if_the_first_market_was_redrawn(open_page):
    page = open_page(
        "#today?date=2026-12-24",
        before=lambda page: page.clock.install(time=CHRISTMAS_NOON_MS / 1000),
        **CALM,
    )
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
