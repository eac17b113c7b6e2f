"""Apps that stay running from test to test, since starting Python costs more than most tests."""

from pathlib import Path

from tests.browser.friends import CLIPBOARD
from tests.browser.watch import Watch
from tools.driver.pages import PHONE, wait_for
from tools.driver.player import Seeding
from tools.driver.server import Server

_HANDS = Path(__file__).with_suffix(".mjs")
NO_PONDERING = Path(__file__).with_name("no_pondering.mjs")


class RunningApps:
    """Each is on a touch device of its own, without a service worker."""

    def __init__(self, browser, site):
        self.server = Server(site)
        self.watch = Watch(self.server)
        self._browser = browser
        self._resting = []
        self._in_use = []

    def open(self, fragment="", *, size=PHONE, locale="en-US", now=None, before=None, motion=False):
        """`before` is a `Seeding`, and all that the device will have stored.

        With `now`, in seconds, its clock stands still at that time in UTC.
        """
        page = self._resting.pop() if self._resting else self._start()
        self._in_use.append(page)
        page.emulate_media(
            color_scheme="light", reduced_motion="no-preference" if motion else "reduce"
        )
        page.set_viewport_size({"width": size[0], "height": size[1]})
        fragment = "".join(fragment.partition("#")[1:])
        texts = (before or Seeding({})).texts
        page.evaluate("(given) => running.open(...given)", [fragment, texts, locale, now])
        return page

    def put_back(self, *, passed):
        while self._in_use:
            page = self._in_use.pop()
            for tab in page.context.pages:
                if tab is not page:
                    tab.close()
            if passed and page.evaluate("running.rest()"):
                self._resting.append(page)
            else:
                page.context.close()

    def _start(self):
        context = self._browser.new_context(
            has_touch=True,
            locale="en-US",
            permissions=CLIPBOARD,
            reduced_motion="reduce",
            service_workers="block",
            timezone_id="UTC",
        )
        self.watch.attach(context)
        context.add_init_script(NO_PONDERING.read_text("utf-8") + _HANDS.read_text("utf-8"))
        page = context.new_page()
        page.goto(self.server.url + "#about")
        wait_for(page, engine="ready", screen="about")
        return page
