"""Live games between browser profiles that share nothing but a relay."""

import json
import re
import textwrap
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cascadia import Game, Seat
from cascadia.formats import links
from cascadia.formats.packed import pack
from tests.browser.friends import copy_link, paste, visit
from tests.browser.released import released_site
from tests.browser.storage import gone, notice
from tests.thorough import only_if_thorough
from tools.driver.live import invite, join, wait_for_contact
from tools.driver.pages import PATIENCE_MS, wait_for
from tools.driver.player import (
    CALM,
    Seeding,
    act,
    done,
    draft_turn,
    entry_for,
    game_after,
    game_id,
    play_turn,
    press,
    saved_game,
    stored,
    tap,
)

FIXTURES = Path(__file__).parents[1] / "fixtures"
NAMES = ["Akiko", "Benjamin", "Chiara", "Dmitri"]
BADGE = "() => { navigator.setAppBadge = async (n) => { window.badge = n; }; }"

# In 8e4ba57's page: its computers return every disc to the bag, so they choose as no other does.
CONTRARY_COMPUTERS = """
const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
Object.defineProperty(Worker.prototype, "onmessage", { set(receive) {
  set.call(this, ({ data }) => {
    const reply = data.kind === "reply" && JSON.parse(data.text);
    if (reply?.ok?.kind !== "place") return receive({ data });
    window.contrary = (window.contrary ?? 0) + Number(reply.ok.home !== null);
    receive({ data: { ...data, text: JSON.stringify({ ok: { ...reply.ok, home: null } }) } });
  });
} });"""


def seat_of(page):
    return stored(page, f"game.{game_id(page)}")["tags"]["link"]["seats"][0]


def requests_to(relay, page):
    """A list that gains each of the page's requests to the relay, from now on."""
    made = []
    page.on("request", lambda request: request.url.startswith(relay.url) and made.append(request))
    return made


def until(page, holds):
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not holds():
        assert time.monotonic() < deadline
        page.wait_for_timeout(100)


def until_agreed(page, other):
    until(page, lambda: saved_game(page).steps == saved_game(other).steps)


def invitation_to(game):
    start = Game(game.setup, game.id)
    facts = links.invitation("5e" * 16, 0, False)
    return links.write(links.Link("invitation", start, (0,), invitation=facts))


def carried_by_link(game, seat):
    entries = entry_for(game)
    entries[f"game.{game.id}"]["tags"] = {"link": {"seats": [seat], "shared": game.state.turns}}
    return Seeding(entries)


def hold_posts(relay, page, but=0):
    """Keeps back what the page parks, and all posts but the first few. Gives their release."""
    passed, held = [], []

    def hold(route):
        if route.request.method != "POST":
            route.fallback()
        elif len(passed) < but and "delay=" not in route.request.url:
            passed.append(route)
            route.fallback()
        else:
            held.append(route)

    def release():
        for route in held:
            route.continue_()
        page.unroute_all()

    page.route(f"{relay.url}**", hold)
    return release


def claim_one_seat_at_once(relay, guests):
    """Neither's claim gets out until both have made theirs."""
    held = [hold_posts(relay, guest) for guest in guests]
    for guest, name in zip(guests, NAMES[1:3], strict=True):
        join(guest, name)
        act(guest, "own-looks").wait_for()
    assert [seat_of(guest) for guest in guests] == [1, 1]
    for release in held:
        release()


@only_if_thorough
def test_four_profiles_finish_a_game_from_one_invitation(relay, open_page):
    host = open_page("#new?by=live&seats=human,human,human,human&deal=11&first=1", **CALM)
    host.fill("[name=name-1]", NAMES[0])
    sent = requests_to(relay, host)
    address = invite(host)
    guests = [open_page(address, **CALM) for _ in NAMES[1:]]

    claim_one_seat_at_once(relay, guests[:2])
    expect(host.locator("[data-joined]")).to_have_count(2, timeout=PATIENCE_MS)
    join(guests[2], NAMES[3])
    for page in [host, *guests]:
        wait_for(page, screen="play")
    pages = sorted([host, *guests], key=seat_of)
    assert [seat_of(page) for page in pages] == [0, 1, 2, 3]

    stopped = False
    for turn in range(80):
        mover = pages[turn % 4]
        if turn == 1:
            # Not before the first turn has got out, which would wait for the network.
            wait_for(mover, turns=1)
            pages[0].context.set_offline(True)
        if turn == 4:
            wait_for(mover, turns=1)
            mover.context.set_offline(False)
        if turn == 5:
            mover.reload()
        if stopped:
            relay.start()
        wait_for(mover, turns=turn)
        if stopped := turn == 6:
            relay.stop()
        play_turn(mover, turn % 4)
        if stopped:
            wait_for_contact(mover, "unreachable")

    sheets = []
    for page in pages:
        wait_for(page, screen="results")
        tap(page, "sheet")
        sheets.append(page.locator("dialog table").inner_text())
    assert len(set(sheets)) == 1
    assert all(name in sheets[0] for name in NAMES)
    assert len({pack(saved_game(page)) for page in pages}) == 1
    seen = " ".join(f"{request.url} {request.post_data}" for request in sent)
    assert sum(request.method == "POST" for request in sent) >= 3
    assert not [word for word in [*NAMES, "take ", game_id(host)] if word in seen]


def test_from_friends_to_a_guided_turn_then_by_hand_and_back(relay, open_app):
    aki, ben = open_app(), open_app()
    ben.evaluate(BADGE)
    asked = [requests_to(relay, page) for page in (aki, ben)]
    tap(aki, "friends")
    tap(aki, "invite")
    visit(aki, "#new?by=live&deal=11&first=2", "setup")
    host = relay.url.split("/")[2]
    expect(aki.locator("footer [data-relay-host]")).to_contain_text(host)
    wait_for(aki, engine="ready")
    assert not asked[0]
    address = invite(aki)
    assert "?openExternalBrowser=1#" in address

    tap(ben, "friends")
    paste(ben, "Come!\n" + textwrap.indent(textwrap.fill(address.upper(), 40), "> ") + "\nBye")
    expect(ben.locator("footer [data-relay-host]")).to_contain_text(host, timeout=PATIENCE_MS)
    assert not asked[1]
    join(ben, "Ben")
    expect(ben.locator("[data-lesson=pair]")).to_be_visible(timeout=PATIENCE_MS)
    expect(ben).to_have_title("(1) Your turn · Mossmori")
    expect(aki).to_have_title("Waiting for Ben · Mossmori")
    assert ben.evaluate("badge") == 1
    expect(aki.locator(".seats .name")).to_have_text(["You", "Ben"])
    expect(ben.locator(".seats .name")).to_have_text(["Player 1", "Ben"])
    play_turn(ben)
    wait_for_contact(ben, "delivered")
    assert ben.evaluate("badge") == 0
    wait_for(aki, turns=1)
    expect(aki.locator(".rival-moves")).to_contain_text("Ben")
    assert act(aki, "undo").count() == 0

    relay.stop()
    play_turn(aki)
    wait_for_contact(aki, "unreachable")
    paste(ben, copy_link(aki))
    wait_for(ben, turns=2)
    play_turn(ben)
    tap(aki, "menu")
    tap(aki, "leave")
    expect(aki.locator(".resume")).to_contain_text("Waiting for Ben")
    relay.start()
    expect(aki.locator(".resume")).to_contain_text("Your turn", timeout=PATIENCE_MS)
    expect(aki.locator(".waiting-count")).to_have_text("1")

    # A second tab takes the game over, and the first follows it.
    tab = aki.context.new_page()
    tab.goto(address)
    wait_for(tab, turns=3)
    topic = asked[0][0].url.split("/")[3]
    for n in range(15):
        relay.post(topic, "A" * 4000 if n % 2 else f"junk {n}")
    play_turn(tab)
    wait_for(ben, turns=4)
    expect(aki.locator(".resume")).to_contain_text("Waiting for Ben")

    def ben_leaves():
        for step in ("menu", "live", "quit", "confirm"):
            tap(ben, step)
        expect(notice(tab, "live-left")).to_contain_text("Ben has left", timeout=PATIENCE_MS)
        wait_for(ben, screen="home")

    ben_leaves()
    visit(ben, "#deleted", "deleted")
    tap(ben, "restore")
    gone(notice(tab, "live-left"))
    visit(ben, f"#game?id={game_id(tab)}", "play")
    ben_leaves()
    tap(tab, "stand-in")
    wait_for(tab, turns=5)
    assert saved_game(tab).setup.seats[1].name == "Beaver for Ben"


@pytest.mark.usefixtures("relay")
def test_the_result_and_play_again_reach_everyone_and_a_seat_can_move(open_app):
    game = game_after(39, NAMES[:2])
    ben = open_app(f"#game?id={game.id}", before=carried_by_link(game, 1))
    wait_for(ben, screen="play")
    visit(ben, invitation_to(game), "join")
    tap(ben, "face")
    press(ben.locator(".portraits label").last)
    face = ben.locator("[data-act=face] .portrait > span").get_attribute("style")
    join(ben, NAMES[1])
    wait_for_contact(ben, "connected")
    aki = open_app(invitation_to(game))
    join(aki)
    tap(aki, "take-seat", 0)
    wait_for(aki, screen="play", turns=39)
    visit(aki, "#", "home")
    play_turn(ben)
    expect(aki.locator("[data-unseen=result]")).to_contain_text("Benjamin", timeout=PATIENCE_MS)
    aki.reload()
    tap(aki, "friends")
    press(aki.locator("dialog [data-unseen] button"))
    for page in (aki, ben):
        wait_for(page, screen="results")
        tap(page, "skip")
    for step, screen in (("review", "review"), ("back", "results")):
        tap(aki, step)
        wait_for(aki, screen=screen)
        assert aki.locator(".portrait.seat-1 > span").first.get_attribute("style") == face

    visit(ben, "#", "home")
    assert ben.locator("[data-unseen]").count() == 0
    tap(aki, "again")
    wait_for(aki, screen="lobby")
    press(ben.locator("[data-unseen=offer] button"))
    expect(ben.locator(".headline")).to_contain_text("Akiko wants to play again")
    expect(act(ben, "join")).to_be_in_viewport()
    tap(ben, "again")
    for page in (aki, ben):
        wait_for(page, screen="play", turns=0)
    assert game_id(aki) == game_id(ben) != game.id
    assert [seat.name for seat in saved_game(ben).setup.seats] == NAMES[:2]
    assert (seat_of(aki), seat_of(ben)) == (0, 1)


def test_a_friend_on_8e4ba57_plays_to_the_end_and_again_and_then_updates(
    relay, open_page, open_app, server, site
):
    game = game_after(54, [NAMES[0], Seat("greedy"), NAMES[1]])

    def before(page):
        carried_by_link(game, 2)(page)
        page.add_init_script(CONTRARY_COMPUTERS)

    server.folder = released_site("8e4ba57")
    old = open_page(invitation_to(game), before=before, **CALM)
    join(old, NAMES[1])
    wait_for_contact(old, "delivered")
    server.folder = site
    new = open_app(invitation_to(game), before=carried_by_link(game, 0))
    join(new, NAMES[0])
    tap(new, "take-seat", 0)
    # Or the claim could be the one post that is let through below.
    until(old, lambda: stored(old, f"game.{game.id}")["tags"]["live"]["roster"][0]["order"] == 1)
    for turn in (54, 57):
        wait_for(new, screen="play", turns=turn)
        draft_turn(new)
        # Both work out the computer's turn before either hears of the other's.
        held = hold_posts(relay, old), hold_posts(relay, new, but=1)
        done(new)
        for page in (new, old):
            wait_for(page, turns=turn + 2)
        for release in held:
            release()
        until_agreed(old, new)
        play_turn(old)
    for page in (old, new):
        wait_for(page, screen="results")
        tap(page, "skip")
    assert old.evaluate("contrary") > 0
    assert pack(saved_game(old)) == pack(saved_game(new))
    assert [page.locator("[data-notice^=live]").count() for page in (old, new)] == [0, 0]

    tap(new, "again")
    tap(old, "join")
    for page in (old, new):
        wait_for(page, screen="play")
    assert (game_id(old), seat_of(old), seat_of(new)) == (game_id(new), 2, 0)
    finished = stored(old, f"done.{game.id}")["packed"]
    old.reload()
    wait_for_contact(old, "connected", "delivered")
    (script,) = site.glob("assets/main-*.js")
    assert old.locator(f"script[src$='{script.name}']").count() == 1
    assert (seat_of(old), stored(old, f"done.{game.id}")["packed"]) == (2, finished)
    until_agreed(old, new)


def test_a_site_without_a_relay_offers_links_and_explains_an_invitation(open_page, server):
    server.relay = None
    page = open_page("#new?by=live", **CALM)
    expect(notice(page, "link-by")).to_contain_text("switched off")
    expect(page.locator("[name=where]:checked")).to_have_value("apart")
    assert page.locator("[name=where]").count() == 2
    visit(page, invitation_to(game_after(0, NAMES[:2])), "trouble")
    expect(page.locator("main")).to_contain_text("switched off")
    visit(page, "#", "home")
    tap(page, "friends")
    assert (act(page, "by-link").count(), act(page, "invite").count()) == (1, 0)


@pytest.mark.usefixtures("relay")
def test_home_counts_the_turns_of_several_games_and_a_notice_waits_for_its_own(open_app):
    aki, ben = open_app(), open_app()
    games = []
    for _ in range(2):
        visit(aki, "#new?seats=human,human&by=live&first=2", "setup")
        visit(ben, "#" + invite(aki).partition("#")[2], "join")
        join(ben, "" if games else "Ben")
        wait_for(ben, screen="play")
        games.append(game_id(ben))
        visit(aki, "#", "home")
    for waiting, game in enumerate(games, 1):
        visit(ben, "#", "home")
        visit(ben, f"#game?id={game}", "play")
        play_turn(ben)
        expect(aki).to_have_title(f"({waiting}) Your turn · Mossmori", timeout=PATIENCE_MS)
        expect(act(aki, "friends")).to_contain_text(str(waiting))

    visit(aki, f"#game?id={games[0]}", "play")
    for step in ("live", "quit", "confirm"):
        tap(ben, step)
    aki.wait_for_function(
        "(key) => localStorage[key].includes('\"left\":true')",
        arg=f"mossmori.game.{games[1]}",
        timeout=PATIENCE_MS,
    )
    assert aki.locator(".notice").count() == 0
    visit(aki, "#", "home")
    expect(aki.locator(".notice")).to_contain_text(re.compile("Live game with .*Ben.* has left"))
    tap(aki, "open-live")
    wait_for(aki, screen="play")
    assert (game_id(aki), aki.locator(".notice").count()) == (games[1], 0)


def test_history_gives_a_watcher_no_crown(open_app):
    saves = json.loads((FIXTURES / "live-parked-v1.json").read_text("utf-8"))["saves"]
    ((key, save),) = [(key, save) for key, save in saves.items() if key.startswith("done.")]
    save["summary"]["seats"][0]["rank"] = 1
    # Long ago, so that nothing is listened to.
    watched = {"live": save["tags"]["live"] | {"me": "1" * 12}, "people": {}}
    page = open_app("#history", before=Seeding({key: save | {"tags": watched, "updated": 1}}))
    expect(page.locator(".game.finished")).to_contain_text("watched")
    assert page.locator(".crowned").count() == 0
