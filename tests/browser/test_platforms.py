"""What iOS, hosts and small devices do differently. iOS is a stand-in here, made from its docs."""

from tests.browser.friends import turn_link
from tests.browser.storage import notice, open_transfer, shown
from tools.driver.pages import wait_for
from tools.driver.player import CALM, act, game_after, tap

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15"
ON_THE_HOME_SCREEN = """
Object.defineProperty(navigator, "standalone", { value: true });
navigator.canShare = () => true;
navigator.share = async ({ files }) => { window.shared = files[0].name; };
"""
COPY_AS_URL = """(url) => {
  const item = { types: ["text/uri-list"], getType: async () => new Blob([url]) };
  Object.assign(navigator.clipboard, { read: async () => [item], readText: async () => "" });
}"""
NO_MEMORY = "WebAssembly.instantiateStreaming = () => Promise.reject(new RangeError('No memory'));"


def test_the_app_on_an_iphones_home_screen(open_page, server):
    """It pastes a copied address, does not ask to be installed, and saves by the share sheet."""
    page = open_page(
        before=lambda page: page.add_init_script(ON_THE_HOME_SCREEN), user_agent=IPHONE, **CALM
    )
    page.evaluate(COPY_AS_URL, server.url + turn_link(game_after(1, ("Aki", "Ben"))))
    for name in ("friends", "paste", "from-clipboard"):
        tap(page, name)
    wait_for(page, screen="join")
    assert page.locator("[name=outgoing]").count() == 0
    tap(page, "start")
    wait_for(page, screen="play")
    tap(page, "menu")
    tap(page, "leave")
    open_transfer(page)
    tap(page, "save-file")
    assert page.evaluate("shared").endswith(".json")
    assert act(page, "install").count() == 0


def test_webassembly_that_is_refused_is_reported_without_a_wait(open_page):
    def starve(route):
        reply = route.fetch()
        route.fulfill(response=reply, body=NO_MEMORY + reply.text())

    def before(page):
        page.context.route("**/assets/worker-*.js", starve)
        page.clock.install(time=0)
        page.clock.pause_at(1)  # so the watchdog cannot be what notices

    page = open_page(before=before, **CALM)
    wait_for(page, engine="failed")
    page.clock.resume()
    shown(notice(page, "engine"), "Try again")
