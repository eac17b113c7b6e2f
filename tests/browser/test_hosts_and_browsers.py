"""What hosts, other apps and browsers do to the page: none of it may cost a player anything."""

import io
import shutil

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.browser.audit import settle
from tests.browser.friends import turn_link
from tests.thorough import variants
from tools.driver.pages import PATIENCE_MS, wait_for
from tools.driver.player import CALM, act, done, draft_turn, game_after, open_game, tap

FOREIGN_SCRIPTS = """
<script src="missing.js"></script><link rel="stylesheet" href="missing.css">
<script>blocked()</script><script src="throws.js"></script><script defer src="throws.js"></script>
"""
THROWS = """
addEventListener("hashchange", () => { Promise.reject(new Error("theirs")); throw "theirs"; });
Promise.reject("theirs");
throw new Error("theirs");
"""
NEIGHBOUR = """
addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", () => {});
"""
# A stand-in for a browser's translator. It shouts, so that its work can be told apart.
TRANSLATOR = """(joining) => {
  const translate = () => {
    if (joining) document.body.normalize();
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement.closest("font, svg, noscript")) continue;
      const [outer, inner] = [0, 1].map(() => document.createElement("font"));
      inner.textContent = text.data.toUpperCase();
      outer.append(inner);
      text.replaceWith(outer);
    }
  };
  window.translatePage = translate;
  translate();
}"""


@pytest.fixture
def hosted(server, site, tmp_path):
    """A copy of the site that the server serves, for the host to meddle with."""
    server.folder = shutil.copytree(site, tmp_path / "hosted")
    return server.folder


def test_a_hosts_scripts_that_fail_are_blocked_or_throw_show_nothing(open_page, hosted, watch):
    index = hosted / "index.html"
    index.write_text(index.read_text("utf-8").replace("</head>", FOREIGN_SCRIPTS), "utf-8")
    (hosted / "throws.js").write_text(THROWS)
    page = open_game(open_page, game_after(1), **CALM)
    page.evaluate("() => dispatchEvent(new Event('hashchange'))")
    draft_turn(page)
    done(page)
    expect(page.locator("#trouble")).to_be_hidden()
    expect(page.locator("[data-notice]")).to_have_count(0)
    assert any("CSP violation" in problem for problem in watch.problems)
    assert all("theirs" in problem or "CSP violation" in problem for problem in watch.problems)
    watch.problems.clear()


@pytest.mark.parametrize("file", variants(".js", ".css"))
def test_try_again_keeps_the_whole_address(open_page, server, site, file):
    (own,) = site.glob(f"assets/main-*{file}")
    server.faults[own.name] = "missing"
    address = server.url + "?from=chat" + turn_link(game_after(1, ("Aki", "Ben")))
    page = open_page(address, **CALM)
    expect(page.locator("#trouble")).to_contain_text("could not start", use_inner_text=True)
    expect(page.locator("#try-again")).to_have_attribute("href", address)
    server.release()
    page.locator("#try-again").tap()
    expect(page.locator("#trouble")).to_be_hidden()
    wait_for(page, screen="join")
    assert "?from=chat" in page.url


@pytest.mark.parametrize(
    "lacking",
    [
        "delete window.DecompressionStream",
        "delete window.WebAssembly",
        "delete Array.prototype.toSorted",
        "CSS.supports = (feature) => !feature.includes(':has')",
    ],
)
def test_a_browser_just_too_old_is_told_before_python_is_fetched(open_page, server, lacking):
    page = open_page(before=lambda page: page.add_init_script(lacking), **CALM)
    expect(page.locator("#too-old")).to_be_in_viewport()
    wait_for(page, engine="failed")
    assert "could not start" not in page.inner_text("body")
    assert not act(page, "new").is_visible()
    assert [served for served in server.log if "runtime/" in served.path] == []


@pytest.mark.parametrize("scope", variants("/games/", "./"))
def test_another_apps_service_worker_is_not_taken_for_ours(open_page, server, hosted, scope):
    (hosted / "theirs.js").write_text(NEIGHBOUR)
    (hosted / "theirs.html").write_text("<!doctype html>")
    server.headers["Service-Worker-Allowed"] = "/"
    page = open_page("theirs.html")
    page.evaluate("scope => navigator.serviceWorker.register('theirs.js', { scope })", scope)
    page.wait_for_function("() => navigator.serviceWorker.controller")

    server.faults["notices"] = "missing"
    page.goto(server.url)
    assert page.evaluate("navigator.serviceWorker.controller.scriptURL").endswith("theirs.js")
    wait_for(page, engine="ready", offline="failed")
    server.release()
    page.evaluate("() => document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("main")).to_contain_text("Ready offline", timeout=PATIENCE_MS)
    page.wait_for_function("() => navigator.serviceWorker.controller.scriptURL.endsWith('/sw.js')")
    assert act(page, "update").count() == 0
    server.stop()
    page.reload()
    wait_for(page, screen="home", engine="ready", offline="ready")


def test_a_browser_that_darkens_pages_leaves_the_light_theme_alone(open_app):
    """Such a browser also says that it prefers dark. Without that, no page can opt out."""
    page = open_game(open_app, game_after(8), {"theme": "light"})
    page.emulate_media(color_scheme="dark")

    def picture():
        settle(page)
        return Image.open(io.BytesIO(page.screenshot())).convert("RGB")

    before = picture()
    cdp = page.context.new_cdp_session(page)
    cdp.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert ImageChops.difference(before, picture()).getbbox() is None
    page.evaluate("() => { document.documentElement.style.colorScheme = 'light'; }")
    assert ImageChops.difference(before, picture()).getbbox() is not None
    cdp.send("Emulation.setAutoDarkModeOverride")


@pytest.mark.parametrize("joining", variants(True, False))
def test_a_translated_page_says_all_that_an_untranslated_one_does(open_page, open_app, joining):
    game = game_after(38, ("Aki", "Ben"))
    plain, translated = open_game(open_app, game), open_game(open_page, game, **CALM)
    translated.evaluate(TRANSLATOR, joining)

    def both(name):
        for page in (plain, translated):
            tap(page, name)
        translated.evaluate("translatePage()")
        expect(translated.locator("#app font").first).to_be_attached()
        for _ in range(100):
            said = ["".join(p.text_content("#app").upper().split()) for p in (plain, translated)]
            if said[0] == said[1]:
                break
            plain.wait_for_timeout(100)
        assert said[1] == said[0]

    # What a tap does not change stays translated, with no help from the translator.
    for page in (plain, translated):
        tap(page, "pair", 1)
    expect(act(translated, "cell").first).to_be_attached()
    assert "AKI" in translated.text_content(".seats")
    assert "AKI" not in plain.text_content(".seats")

    for name in ("card", "card", "pair", "cell", "undo", "undo", "menu", "close"):
        both(name)
    for turns in (39, 40):
        for page in (plain, translated):
            tap(page, "pair")
            tap(page, "cell")
        both("release")
        both("done")
        wait_for(translated, turns=turns)
    wait_for(translated, screen="results")


def test_shortcuts_work_on_a_russian_keyboard(open_app):
    page = open_game(open_app, game_after(0))
    cdp = page.context.new_cdp_session(page)
    tap(page, "pair")
    tap(page, "cell")
    for key, code, then in (("и", "KeyB", "done"), ("ь", "KeyM", "leave")):
        assert act(page, then).count() == 0
        cdp.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code})
        expect(act(page, then)).to_be_visible(timeout=PATIENCE_MS)
