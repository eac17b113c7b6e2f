"""Fixtures for driving the built site in Chromium. Set CHROMIUM to choose the program."""

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.running import NO_PONDERING, RunningApps
from tests.browser.watch import Watch
from tools.driver.pages import PHONE
from tools.driver.relays import running_relay
from tools.driver.server import Server
from tools.site.chromium import QUIET_FLAGS, find_chromium, find_light_chromium

LAUNCH = {
    "executable_path": find_chromium(),
    "args": [
        *QUIET_FLAGS,
        # A test ends long before optimising WebAssembly or scripts would pay for itself.
        "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering --no-maglev --no-turbofan",
        # After its first sound, a page would be woken for more a hundred times a second.
        "--audio-buffer-size=8192",
    ],
}


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def browser(playwright):
    with playwright.chromium.launch(
        **LAUNCH | {"executable_path": find_light_chromium()}
    ) as chromium:
        yield chromium


@pytest.fixture
def server(site):
    server = Server(site)
    server.start()
    yield server
    server.stop()
    server.release()


@pytest.fixture(scope="session")
def shared_relay():
    with running_relay() as relay:
        yield relay


@pytest.fixture
def relay(server, shared_relay):
    """An empty relay on another origin, for the running apps and the pages opened from now on.

    It is the built-in one, or a real ntfy if MOSSMORI_NTFY names the program.
    """
    shared_relay.restart()
    server.relay = shared_relay.url
    return shared_relay


@pytest.fixture
def watch(server):
    watch = Watch(server)
    yield watch
    assert watch.problems == []


@pytest.fixture
def open_page(playwright, browser, server, watch, tmp_path_factory):
    """Opens the site on a new touch device: `open_page("#new", size=TABLET, locale="ja")`.

    Further options, such as `color_scheme`, go to Playwright's `new_context`. For a second tab
    use `page.context.new_page()`. `persistent` gives a profile that is not incognito, and `before`
    is called with the page before it loads anything. Only with `ponder` does it think ahead.
    """
    contexts = []

    def open_page(
        fragment="", *, size=PHONE, persistent=False, before=None, ponder=False, **options
    ):
        viewport = {"width": size[0], "height": size[1]}
        options = {"viewport": viewport, "has_touch": True, "locale": "en-US", **options}
        if persistent:
            profile = tmp_path_factory.mktemp("profile")
            context = playwright.chromium.launch_persistent_context(profile, **LAUNCH, **options)
        else:
            context = browser.new_context(**options)
        contexts.append(context)
        watch.attach(context)
        if not ponder:
            context.add_init_script(path=NO_PONDERING)
        page = context.new_page()
        if before:
            before(page)
        page.goto(fragment if fragment.startswith("http") else server.url + fragment)
        return page

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture(scope="session")
def running_apps(browser, site, shared_relay):
    apps = RunningApps(browser, site)
    apps.server.relay = shared_relay.url
    apps.server.start()
    yield apps
    apps.server.stop()


@pytest.fixture
def open_app(running_apps, request):
    """Like `open_page(..., **CALM)` and far quicker, since the app is running already.

    It is for tests that only tap and look. One that is about the start, the server or the
    browser needs `open_page`, as does one that meddles with more than running.mjs puts back.
    """
    failed = request.session.testsfailed
    yield running_apps.open
    running_apps.put_back(passed=request.session.testsfailed == failed)
    problems, running_apps.watch.problems = running_apps.watch.problems, []
    assert problems == []
