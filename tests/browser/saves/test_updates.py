"""The service worker: one whole version at a time, whatever happens to the host or the cache."""

import shutil

import pytest
from playwright.sync_api import expect

from cascadia.cli.relay.naming import integrity
from tests.browser.released import RELEASES, released_site
from tests.browser.storage import entries, games, second_tab, shown
from tests.thorough import variants
from tools.driver.pages import PATIENCE_MS, wait_for
from tools.driver.player import (
    Seeding,
    act,
    done,
    draft_turn,
    entry_for,
    game_after,
    open_game,
    play_turn,
    press,
    start,
    tap,
)
from tools.site.assemble import build_site
from tools.site.paths import WEB


@pytest.fixture(scope="session")
def next_site(tmp_path_factory):
    """A second version, whose page says so."""
    shell = tmp_path_factory.mktemp("next-shell")
    shutil.copy(WEB / "app" / "index.html", shell)
    main = (WEB / "app" / "main.ts").as_posix()
    (shell / "main.ts").write_text(f'import "{main}";\ndocument.body.dataset.version = "next";')
    folder = tmp_path_factory.mktemp("next")
    build_site(folder, shell=shell)
    return folder


@pytest.fixture
def page(open_page):
    """A game after three turns, with the app cached."""
    game = game_after(3)
    before = Seeding(entry_for(game))
    page = open_page(f"#game?id={game.id}", before=before, reduced_motion="reduce")
    wait_for(page, offline="ready", turns=3)
    return page


def intact(page):
    wait_for(page, engine="ready", offline="ready", screen="play", turns=3)


def version(page):
    return page.get_attribute("body", "data-version") or "first"


def come_back(page):
    page.evaluate("() => document.dispatchEvent(new Event('visibilitychange'))")


def update_outcome(page):
    """Look for an update, and give the state in which its service worker comes to rest."""
    return page.evaluate(
        """async () => {
          const registration = await navigator.serviceWorker.getRegistration();
          const found = new Promise((resolve) => registration.onupdatefound = () => {
            const worker = registration.installing;
            worker.onstatechange = () => resolve(worker.state);
          });
          await registration.update();
          return found;
        }"""
    )


def drop_from_cache(page, part):
    dropped = page.evaluate(
        """async (part) => {
          const cache = await caches.open((await caches.keys())[0]);
          return cache.delete((await cache.keys()).find(({ url }) => url.includes(part)));
        }""",
        part,
    )
    assert dropped


def test_it_is_downloaded_once_and_starts_with_the_server_stopped(open_page, server):
    # A reply that varies is found in the cache only by the very request that stored it.
    server.headers["Vary"] = "Accept, Origin, User-Agent"
    page = open_game(open_page, game_after(3), reduced_motion="reduce")
    wait_for(page, offline="ready")
    # Only the shell, which the page needs before there is a cache, may come twice.
    rest = [one.path for one in server.log if one.path.startswith(("runtime/", "assets/later"))]
    assert len(rest) == len(set(rest)) >= 7
    server.stop()
    page.goto(server.url + "?from=somewhere")
    wait_for(page, engine="ready")
    shown(page.locator("main"), "Ready offline")
    assert "Pyodide" in page.evaluate("async () => (await fetch('notices.txt')).text()")


def test_a_half_uploaded_site_is_not_called_ready_until_it_is_whole(open_page, server):
    server.faults["notices"] = "truncated"
    page = open_page()
    wait_for(page, engine="ready", offline="failed")
    server.release()
    come_back(page)
    wait_for(page, offline="ready")


def test_an_update_mid_game_waits_to_be_asked_for(page, server, next_site):
    page.evaluate("async () => (await caches.open('neighbour')).put('/theirs', new Response('1'))")
    draft_turn(page)
    home = second_tab(page, server.url)
    wait_for(home, offline="ready")
    server.folder = next_site
    server.log.clear()
    come_back(home)
    shown(home.locator("main"), "Update ready")
    assert version(home) == "first"
    fetched = {served.path.partition("-")[0] for served in server.log}
    assert fetched <= {"sw.js", "index.html", "assets/main", "assets/later"}

    server.stop()
    tap(home, "update")
    wait_for(home, version="next", engine="ready", offline="ready")
    tap(page, "done")
    wait_for(page, turns=4)
    assert version(page) == "first"
    tap(page, "menu")
    tap(page, "leave")
    shown(act(page, "update"))
    tap(home, "continue")
    wait_for(home, turns=4)
    assert home.evaluate("async () => (await caches.match('/theirs')).text()") == "1"


def test_an_update_brings_the_language_in_use_and_no_other(open_page, server, next_site, tmp_path):
    page = open_page(locale="ja")
    wait_for(page, offline="ready")
    server.folder = later = shutil.copytree(next_site, tmp_path / "later")
    (old,) = later.glob("assets/language.ja-*.js")
    new = old.rename(old.with_name("language.ja-LATER.js"))
    index = (later / "index.html").read_bytes()
    renamed = index.replace(old.name.encode(), new.name.encode())
    (later / "index.html").write_bytes(renamed)
    worker = (later / "sw.js").read_text("utf-8").replace(old.name, new.name)
    (later / "sw.js").write_text(worker.replace(integrity(index), integrity(renamed)), "utf-8")
    server.log.clear()
    assert update_outcome(page) == "installed"
    assert [one.path for one in server.log if "language." in one.path] == [f"assets/{new.name}"]
    server.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    tap(page, "update")
    wait_for(page, version="next", screen="home")
    expect(page.locator("html")).to_have_attribute("lang", "ja")


def test_update_now_is_in_sight_above_many_games_and_moves_nothing(open_page, server, next_site):
    saves = {key: save for n in range(6) for key, save in entry_for(game_after(1, deal=n)).items()}
    page = open_page(before=Seeding(saves), size=(320, 568))
    wait_for(page, offline="ready")
    place = act(page, "continue").first.bounding_box()
    server.folder = next_site
    come_back(page)
    shown(act(page, "update"))
    assert act(page, "continue").first.bounding_box() == place
    for width, height in ((320, 568), (390, 664), (664, 390)):
        page.set_viewport_size({"width": width, "height": height})
        expect(act(page, "update")).to_be_in_viewport(ratio=1)
    tap(page, "update")
    wait_for(page, version="next")


@pytest.mark.parametrize("release", RELEASES)
def test_what_a_release_stored_opens_whole_after_an_update(open_page, server, site, release):
    server.folder = released_site(release)
    ending = game_after(19)
    page = open_page(before=Seeding(entry_for(ending)), reduced_motion="reduce")
    wait_for(page, offline="ready")
    tap(page, "continue")
    play_turn(page)
    wait_for(page, screen="results")
    total = page.locator("[data-total]").get_attribute("data-total")
    page.goto(server.url + "#new?seats=human,human&deal=3")
    start(page)
    play_turn(page)
    draft_turn(page)
    page.goto(server.url + "#")
    tap(page, "settings")
    press(page.locator("[name=theme][value=dark]"))
    press(page.locator("[name=sound]"))
    tap(page, "close")
    kept = entries(page, "game.", "done.", "settings")
    assert sorted(key[:4] for key in kept) == ["done", "game", "sett"]
    before = {game_id: game.steps for game_id, game in games(page).items()}

    server.folder = site
    come_back(page)
    shown(act(page, "update"))
    server.stop()
    tap(page, "update")
    (script,) = site.glob("assets/main-*.js")
    page.wait_for_selector(f"script[src$='{script.name}']", state="attached", timeout=PATIENCE_MS)
    wait_for(page, engine="ready", offline="ready")
    assert entries(page, "game.", "done.", "settings") == kept
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")

    tap(page, "continue")
    wait_for(page, deal=3, turns=1)
    done(page)  # The draft is whole, so this is all that is left of the turn.
    page.goto(server.url + f"#game?id={ending.id}")
    wait_for(page, screen="results", turns=20)
    assert page.locator("[data-total]").get_attribute("data-total") == total
    for game_id, game in games(page).items():
        assert game.steps[: len(before[game_id])] == before[game_id]
    page.goto(server.url + "#")
    tap(page, "settings")
    expect(page.locator("[name=sound]")).not_to_be_checked()


def test_an_update_that_is_cut_short_leaves_the_old_version_whole(page, server, next_site):
    server.folder = next_site
    server.faults["index.html"] = "truncated"
    assert update_outcome(page) == "redundant"
    for change in (server.stop, server.start):
        change()
        page.reload()
        intact(page)
        assert version(page) == "first"
    play_turn(page)


def test_dropped_files_are_fetched_again_with_progress(page, server):
    for file in ("index.html", ".wasm", "notices.txt"):
        drop_from_cache(page, file)
    server.faults[".wasm"] = "stalled"
    page.goto(server.url)
    page.wait_for_function("() => document.querySelector('progress')?.value > 0.4")
    assert page.get_attribute("body", "data-engine") == "loading"
    server.release()
    wait_for(page, engine="ready", offline="ready")
    tap(page, "continue")
    server.stop()
    page.reload()
    intact(page)


@pytest.mark.parametrize("file", variants("index.html", "assets/main", ".wasm"))
def test_a_dropped_file_offline_gets_an_explanation_and_a_retry(page, server, file):
    drop_from_cache(page, file)
    server.stop()
    page.reload()
    if file == ".wasm":
        wait_for(page, engine="failed")
        retry = act(page, "retry")
    else:
        retry = page.locator("#trouble a").first
    retry.wait_for(timeout=PATIENCE_MS)
    server.start()
    retry.click()
    intact(page)
    expect(page.locator("#trouble")).to_be_hidden()


def test_a_version_that_cannot_be_mended_makes_way_for_the_next(page, server, site, next_site):
    (old_script,) = site.glob("assets/main-*.js")
    server.folder = next_site
    assert update_outcome(page) == "installed"
    drop_from_cache(page, old_script.name)
    page.reload()
    wait_for(page, version="next", engine="ready", turns=3)


def test_a_script_that_the_browser_cannot_read_gets_an_explanation(open_page, server, watch):
    server.faults["assets/main"] = "truncated"
    expect(open_page().locator("#trouble")).to_be_visible(timeout=PATIENCE_MS)
    assert len(watch.problems) == 1
    watch.problems.clear()


def test_the_watch_sees_a_csp_violation(open_page, server, watch):
    server.faults["assets/worker"] = "stalled"
    page = open_page()
    with page.expect_event("pageerror"):
        page.evaluate("() => document.body.setAttribute('style', 'color: red')")
    assert "CSP violation: style-src" in watch.problems.pop()
