"""Games between devices that share nothing but links."""

import json
import re
import textwrap
from urllib.parse import quote

from playwright.sync_api import expect

from cascadia import Seat
from cascadia.formats import links
from cascadia.formats.record import from_record, to_record
from tests.browser.audit import all_faults
from tests.browser.friends import CLIPBOARD, copy_link, outgoing, paste, played_on, turn_link, visit
from tests.browser.long_games import turns_to_tap
from tests.browser.storage import entries, notice, put, shown
from tests.thorough import longer_if_thorough
from tools.driver.pages import PATIENCE_MS, wait_for
from tools.driver.player import (
    CALM,
    LONG_NAMES,
    act,
    game_after,
    game_id,
    name_seat,
    play_turn,
    saved_game,
    start,
    stored,
    tap,
)
from tools.site.paths import ROOT


@longer_if_thorough
def test_two_profiles_finish_a_game_offline_by_links_alone(open_page, server):
    options = {"reduced_motion": "reduce", "permissions": CLIPBOARD}
    aki = open_page("#new?by=link&deal=11&first=2", **options)
    name_seat(aki, 1, "Ben")
    name_seat(aki, 0, "Aki")
    start(aki)
    ben = open_page(copy_link(aki), **options)
    wait_for(ben, screen="join", offline="ready")
    wait_for(aki, offline="ready")
    server.stop()
    start(ben)
    expect(ben.locator("[data-lesson=pair]")).to_be_visible()

    mover, other = ben, aki
    for before in turns_to_tap([aki, ben], 40, first=2, last=2):
        turn = before + 1
        assert act(other, "pair").count() == act(other, "undo").count() == 0
        play_turn(mover, turn % 4)
        if turn == 2:
            assert "guide" not in stored(aki, f"game.{game_id(aki)}")["tags"]
        if turn == 40:
            tap(mover, "skip")
        link = copy_link(mover)
        assert len(link) < 700
        # One of them taps each link, and the other pastes each message.
        if other is ben:
            other.goto(link)
        else:
            paste(other, f"Your turn! {link} Good luck")
        wait_for(other, turns=turn)
        mover, other = other, mover

    ended = saved_game(aki)
    assert ended.over
    assert to_record(saved_game(ben)) == to_record(ended)
    for page in (aki, ben):
        expect(page.locator("[data-total]")).to_have_text([str(s.total) for s in ended.scores()])
    tap(ben, "again")
    wait_for(ben, screen="play", turns=0)
    assert stored(ben, f"game.{game_id(ben)}")["tags"]["link"]["seats"] == [1]


OLD = game_after(3, LONG_NAMES[:2])
OURS = played_on(OLD, 0, 0)
FORK = played_on(OLD, 0, 9, 0, 0)


def joined(open_app):
    page = open_app(turn_link(OURS))
    wait_for(page, screen="join")
    start(page)
    return page


def test_old_repeated_and_forked_links_never_overwrite_a_game(open_app):
    page = open_app(turn_link(OURS))
    wait_for(page, screen="join")
    assert all_faults(page) == []
    start(page)
    tap(page, "pair", 2)
    before = entries(page)

    for link, words in (
        (turn_link(OLD), "an old one"),
        (turn_link(OURS), "opened that link before"),
        (turn_link(OURS, seat=1), "the link you made"),
    ):
        visit(page, link, "play")
        shown(notice(page, "link"), words)
    for game, title in ((played_on(OURS, 0, 0), "moved for you"), (FORK, "Two versions")):
        visit(page, turn_link(game), "conflict")
        expect(page.locator("h1")).to_contain_text(title)
        tap(page, "keep")
        wait_for(page, screen="play", turns=5)
    assert entries(page) == before


def test_two_versions_have_totals_only_for_a_seat_that_sees_them(open_app):
    page = joined(open_app)
    for level, totals in (("full", 2), ("table", 0)):
        people = stored(page, "people")
        people["people"] = [person | {"help": level} for person in people["people"]]
        put(page, "people", json.dumps(people))
        visit(page, turn_link(FORK), "conflict")
        for version in ("keep", "take"):
            assert len(re.findall(r"\xa0\d", act(page, version).text_content())) == totals
        tap(page, "keep")
        wait_for(page, screen="play")


def test_taking_a_fork_keeps_ours_aside_and_plays_on(open_app):
    page = joined(open_app)
    visit(page, turn_link(FORK), "conflict")
    tap(page, "take")
    wait_for(page, screen="play", turns=7)
    kept = [from_record(json.loads(save)["record"]).steps for save in entries(page).values()]
    assert sorted(kept, key=len) == [OURS.steps, FORK.steps]
    visit(page, "#", "home")
    shown(act(page, "continue").last, "Set-aside copy")
    tap(page, "continue")
    wait_for(page, screen="play", turns=7)

    play_turn(page)
    page.keyboard.press("1")
    assert stored(page, f"game.{OURS.id}")["draft"]["tile"] is None
    tap(page, "send")
    assert links.read(outgoing(page)).game.state.turns == 8
    assert all_faults(page) == []


def test_showing_the_qr_code_counts_as_sending(open_app):
    page = joined(open_app)
    play_turn(page)
    tap(page, "send")
    assert "/?openExternalBrowser=1#link=" in outgoing(page)
    assert stored(page, f"game.{OURS.id}")["tags"]["link"]["shared"] == 5
    tap(page, "show-qr")
    expect(page.locator(".qr")).to_be_in_viewport(ratio=1)
    assert all_faults(page) == []
    visit(page, "#", "home")
    shown(act(page, "continue"), "Waiting for")


def test_an_apps_own_browser_says_how_to_leave_with_the_game(open_page):
    agent = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Mobile/15E148 Safari Line/14.9.0"
    page = open_page(turn_link(OURS), user_agent=agent, permissions=CLIPBOARD, **CALM)
    start(page)
    shown(notice(page, "in-app"), "inside LINE")
    play_turn(page)
    tap(page, "leaving")
    assert page.locator("[data-act=leave-app]").get_attribute("href").endswith("Browser=1")
    tap(page, "copy-text")
    shown(page.locator(".said"), "Copied")
    assert all_faults(page) == []
    (game,) = json.loads(page.evaluate("navigator.clipboard.readText()"))["games"]
    assert (from_record(game["record"]).state.turns, game["tags"]["link"]["seats"]) == (6, [1])


def test_released_mangled_and_broken_links(open_app):
    lines = (ROOT / "tests" / "fixtures" / "links-v1.jsonl").read_text("utf-8").splitlines()
    page = open_app()
    for case in map(json.loads, lines):
        code = case["fragment"][1:]
        visit(page, "#" + code[:-7], "trouble")
        expect(page.get_by_role("main").get_by_role("alert")).to_contain_text("cut short")
        mangled = quote("\n".join(textwrap.wrap(code, 30)), safe="")
        visit(page, f"#{mangled}).", "join" if case["kind"] == "turn" else "dare")
        expect(page.locator("main")).to_contain_text(f"Deal {case['record']['deal']} ")


def test_a_text_that_is_no_link_changes_nothing_and_a_plain_address_opens(open_app):
    page = open_app()
    visit(page, "#link=" + "1" * 17_000, "trouble")
    expect(page.locator("main")).to_contain_text("over 16 KB")
    paste(page, "<b>no link here</b>")
    shown(page.locator("dialog [role=alert]"), "no link to a game")
    assert entries(page) == {}
    page.fill("[name=incoming]", f"Try this: {page.url.partition('#')[0]}#today?date=2020-02-29.")
    tap(page, "open-link")
    start(page)
    wait_for(page, deal=20200229)


# The system's share sheet, which the player closes the first time.
SHARE_SHEET = """() => {
  window.shared = [];
  navigator.share = async (data) => {
    if (shared.push(data) === 1) throw new DOMException("", "AbortError");
  };
}"""


def test_two_seats_and_a_computer_move_before_the_link_is_shared(open_app):
    game = game_after(1, ["Aki", "Ben", "Cho", Seat("greedy")])
    page = open_app(turn_link(game))
    page.evaluate(SHARE_SHEET)
    page.check("[name=here-3]", timeout=PATIENCE_MS)
    start(page)
    play_turn(page)
    play_turn(page)
    for status in ("Send Aki the link", "Waiting for Aki"):
        tap(page, "send")
        tap(page, "share")
        message = page.evaluate("shared.at(-1)")
        visit(page, "#", "home")
        shown(act(page, "continue"), status)
        tap(page, "continue")
    greeting, address = message["text"].splitlines()
    link = links.read(address)
    assert (link.game.state.turns, link.seats) == (4, (1, 2))
    assert greeting == "Aki, it's your turn in Mossmori."


def test_a_friend_who_joins_a_blank_seat_signs_the_next_link(open_app):
    page = open_app(turn_link(game_after(1, ["Aki", ""], first=0)))
    page.fill("[name=joiner]", "Ben")
    assert all_faults(page) == []
    start(page)
    play_turn(page)
    tap(page, "send")
    assert [seat.name for seat in links.read(outgoing(page)).game.setup.seats] == ["Aki", "Ben"]
