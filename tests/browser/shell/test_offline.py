"""The service worker: one whole version at a time, whatever happens to the host or the cache."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.pages import wait_for
from tools.site.assemble import build_site


@pytest.fixture(scope="session")
def next_site(tmp_path_factory):
    """A second version, whose page says so."""
    shell = tmp_path_factory.mktemp("next-shell")
    shutil.copy(Path(__file__).with_name("index.html"), shell)
    main = Path(__file__).with_name("main.ts").as_posix()
    (shell / "main.ts").write_text(f'import "{main}";\ndocument.body.dataset.version = "next";')
    folder = tmp_path_factory.mktemp("next")
    build_site(folder, shell=shell)
    return folder


@pytest.fixture
def page(open_page):
    page = open_page()
    wait_for(page, offline="ready")
    return page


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


def test_it_starts_with_the_server_stopped(page, server):
    server.stop()
    page.goto(server.url + "?from=somewhere")
    wait_for(page, engine="ready", offline="ready")
    assert "Pyodide" in page.evaluate("async () => (await fetch('notices.txt')).text()")


@pytest.mark.usefixtures("page")
def test_the_large_files_are_downloaded_once(server):
    large = [served.path for served in server.log if served.path.endswith((".wasm", ".zip"))]
    assert len(large) == len(set(large)) >= 3


def test_a_half_uploaded_site_is_not_called_ready_until_it_is_whole(open_page, server):
    server.faults["notices"] = "truncated"
    page = open_page()
    wait_for(page, engine="ready", offline="failed")
    server.release()
    come_back(page)
    wait_for(page, offline="ready")


def test_an_update_waits_to_be_asked_for_and_fetches_only_what_changed(page, server, next_site):
    other_tab = page.context.new_page()
    other_tab.goto(server.url)
    wait_for(other_tab, offline="ready")
    server.folder = next_site
    server.log.clear()
    come_back(page)
    wait_for(page, offline="update")
    assert version(page) == "first"
    assert {served.path.partition("-")[0] for served in server.log} <= {
        "sw.js",
        "index.html",
        "assets/main",
    }
    server.stop()
    page.evaluate("() => applyUpdate()")
    wait_for(page, version="next", engine="ready", offline="ready")
    wait_for(other_tab, offline="update")
    assert version(other_tab) == "first"


def test_an_update_that_is_cut_short_leaves_the_old_version_whole(page, server, next_site):
    server.folder = next_site
    server.faults["index.html"] = "truncated"
    assert update_outcome(page) == "redundant"
    server.stop()
    page.reload()
    wait_for(page, engine="ready", offline="ready")
    assert version(page) == "first"


@pytest.mark.parametrize("file", ["index.html", ".wasm", "notices.txt"])
def test_a_dropped_file_is_fetched_again(page, server, file):
    drop_from_cache(page, file)
    page.reload()
    wait_for(page, offline="ready")
    server.stop()
    page.reload()
    wait_for(page, engine="ready", offline="ready")


def test_fetching_a_dropped_interpreter_again_shows_progress(page, server):
    drop_from_cache(page, ".wasm")
    server.faults[".wasm"] = "stalled"
    page.reload()
    page.wait_for_function("() => statuses.some(({ progress }) => progress > 0.4)")
    assert page.get_attribute("body", "data-engine") == "loading"
    server.release()
    wait_for(page, engine="ready", offline="ready")


@pytest.mark.parametrize("file", ["index.html", "assets/main"])
def test_a_dropped_file_offline_gets_an_explanation_and_a_retry(page, server, file):
    drop_from_cache(page, file)
    server.stop()
    page.reload()
    expect(page.locator("#trouble")).to_be_visible()
    server.start()
    page.locator("#trouble a").first.click()
    wait_for(page, engine="ready", offline="ready")
    expect(page.locator("#trouble")).to_be_hidden()


def test_a_version_that_cannot_be_mended_makes_way_for_the_next(page, server, site, next_site):
    (old_script,) = site.glob("assets/main-*.js")
    server.folder = next_site
    assert update_outcome(page) == "installed"
    drop_from_cache(page, old_script.name)
    page.reload()
    wait_for(page, version="next", engine="ready")


def test_another_app_on_the_origin_keeps_its_cache(page, server, next_site):
    page.evaluate("async () => (await caches.open('neighbour')).put('/theirs', new Response('1'))")
    server.folder = next_site
    assert update_outcome(page) == "installed"
    page.evaluate("() => applyUpdate()")
    wait_for(page, version="next", offline="ready")
    assert page.evaluate("async () => (await caches.match('/theirs')).text()") == "1"


def test_a_script_that_the_browser_cannot_read_gets_an_explanation(open_page, server, watch):
    server.faults["assets/main"] = "truncated"
    expect(open_page().locator("#trouble")).to_be_visible(timeout=10_000)
    assert len(watch.problems) == 1
    watch.problems.clear()


def test_the_watch_sees_a_csp_violation(page, watch):
    with page.expect_event("pageerror"):
        page.evaluate("() => document.body.setAttribute('style', 'color: red')")
    assert "CSP violation: style-src" in watch.problems.pop()
