"""Starts a game, plays, reloads with the server stopped, plays on, and imports an export.
Then two windows play a live game through a relay, which restarts, and then take turns
in a slow one, in which each finds the relay's cache expired.

`build.py smoke` runs it as `python -m tests.smoke.run SITE firefox|webkit|webkit-ipad`.
"""

import os
import shutil
import socket
import sys
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from cascadia.cli.site_server import LOOPBACK
from tools.driver.relays import running_relay
from tools.driver.server import Server

EXPORT = Path(__file__).parents[1] / "fixtures" / "saves-v1" / "export.json"
PATIENCE_SECONDS = 120
# WebKitGTK's page process now and then dies as Python starts. Dying every time is a failure.
ATTEMPTS = 3
# Under this name Pyodide does without wasm-gc, as on every iPhone and iPad.
IPAD = "Mozilla/5.0 (iPad; CPU OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"
CACHE_SECONDS = 5  # the least that ntfy takes; it looks for expired messages as often
SHORT_CACHE = (f"--cache-duration={CACHE_SECONDS}s", f"--manager-interval={CACHE_SECONDS}s")
PASSING = (
    exceptions.NoSuchElementException,
    exceptions.StaleElementReferenceException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
)
WATCH = """
window.problems = [];
for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
  addEventListener(type, (e) => problems.push(`${type} ${e.message ?? e.reason ?? e.blockedURI}`));
}"""
# WebKit's driver neither scrolls a sheet to what it clicks, nor waits for it to come to rest.
HOLDS_STILL = """
const [control, answer] = arguments;
control.scrollIntoView({ block: "nearest" });
const place = () => JSON.stringify(control.getBoundingClientRect());
const before = place();
requestAnimationFrame(() => setTimeout(() => {
  requestAnimationFrame(() => answer(place() === before));
}, 100));
"""
PAINTED = """
const canvas = document.querySelector("game-board canvas");
const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
return new Set(new Uint32Array(data.buffer)).size > 50;
"""
# Three million characters fit in 5 MB only where each takes one byte.
STORAGE = """
const fits = (letter) => {
  try {
    localStorage.setItem("trial", letter.repeat(3e6));
    return true;
  } catch {
    return false;
  } finally {
    localStorage.removeItem("trial");
  }
};
return { countsBytes: fits("a") && !fits("森"), apple: navigator.vendor.startsWith("Apple") };
"""


def firefox(dead_port):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("--headless")
    options.set_preference("ui.prefersReducedMotion", 1)
    proxy = {"type": 1, "http": LOOPBACK, "ssl": LOOPBACK, "no_proxies_on": LOOPBACK}
    proxy |= {"http_port": dead_port, "ssl_port": dead_port}
    proxy |= {"allow_hijacking_localhost": True, "failover_direct": False, "allow_bypass": False}
    for name, value in proxy.items():
        options.set_preference(f"network.proxy.{name}", value)
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit(dead_port, user_agent=None):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    options.add_argument(f"--proxy=http://{LOOPBACK}:{dead_port}")
    options.add_argument(f"--ignore-host={LOOPBACK}")
    if user_agent:
        options.add_argument(f"--user-agent={user_agent}")
    # Without a graphics card, compositing runs on Mesa's software driver, which crashes in it.
    environment = os.environ | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
    return webdriver.WebKitGTK(options, service)


BROWSERS = {"firefox": firefox, "webkit": webkit, "webkit-ipad": partial(webkit, user_agent=IPAD)}


class Player:
    def __init__(self, driver):
        self.driver = driver
        self._wait = WebDriverWait(driver, PATIENCE_SECONDS, 0.1, PASSING)

    def until(self, what, condition):
        try:
            self._wait.until(lambda _: condition(), f"waiting for {what}")
        except exceptions.TimeoutException:
            # Now, since stopping the servers changes what the page says.
            print("The page shows:", self.driver.execute_script("return document.body.innerText"))
            raise

    def find(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def see(self, selector):
        self.until(selector, lambda: self.find(selector))

    def visit(self, url):
        # Selenium's refresh() would go past the service worker.
        self.driver.get(url)
        self.driver.execute_script(WATCH)

    def tap(self, *names):
        for name in names:
            usable = (By.CSS_SELECTOR, f"[data-act={name}]:enabled")
            # Any sooner, a tap on the same spot is the second half of a double tap.
            time.sleep(0.42)
            self.until(name, lambda by=usable: self._press(self.driver.find_element(*by)))

    def _press(self, control):
        if not self.driver.execute_async_script(HOLDS_STILL, control):
            return False
        control.click()
        return True

    def play(self, turns):
        """The computer answers each, so `turns` are those completed afterwards."""
        for count in turns:
            self.tap("pair", "cell", "release", "done")
            self.see(f"body[data-turns='{count}']")
        self.until("a painted board", lambda: self.driver.execute_script(PAINTED))
        self.check()

    def check(self):
        problems = self.driver.execute_script("return problems")
        assert problems == [], problems


def check_isolation(driver, server):
    """Any other browser would find this server under that name."""
    with suppress(exceptions.WebDriverException):
        driver.get(server.url.replace(LOOPBACK, "localhost"))
    assert server.log == [], "the browser reached a host other than 127.0.0.1"


def check_assumptions(driver, name):
    """The app tells by the vendor how storage is counted, and Pyodide tells an iPad by its name."""
    storage = driver.execute_script(STORAGE)
    assert storage["countsBytes"] == storage["apple"], storage
    assert (driver.execute_script("return navigator.userAgent") == IPAD) == (name == "webkit-ipad")


def smoke(player, server):
    player.visit(server.url + "#new?seats=human,easy&deal=7")
    player.tap("start")
    player.see("[data-act=pair]:enabled")
    first = int(player.find("body")[0].get_attribute("data-turns"))
    player.play([first + 2, first + 4])
    player.see("body[data-offline=ready]")

    server.stop()
    player.visit(server.url + "?offline")
    player.tap("continue")
    player.see(f"body[data-engine=ready][data-turns='{first + 4}']")
    player.play([first + 6])

    player.tap("menu", "leave", "settings", "transfer")
    player.see("[name=pasted]")
    player.driver.execute_script(
        """const box = document.querySelector("[name=pasted]");
        box.value = arguments[0];
        box.dispatchEvent(new Event("input"));""",
        EXPORT.read_text("utf-8"),
    )
    player.tap("import-text")
    player.see("[data-import=done]")
    player.tap("close")
    assert len(player.find("[data-act=continue]")) == 2
    player.check()


def live_smoke(player, site):
    """Two hosts are two devices, since each has storage of its own."""
    driver, hosts = player.driver, [Server(site), Server(site)]
    with running_relay() as relay:
        for host in hosts:
            host.relay = relay.url
            host.start()
        player.visit(hosts[0].url + "#new?seats=human,human&by=live&deal=7")
        player.tap("start")
        player.see("[data-invite]")
        invitation = player.find("[data-invite]")[0].get_attribute("data-invite")
        windows = [driver.current_window_handle]
        driver.switch_to.new_window("window")
        windows.append(driver.current_window_handle)
        driver.set_window_size(1000, 800)
        player.visit(invitation.replace(hosts[0].url, hosts[1].url))
        player.tap("join")
        player.see("body[data-screen=play]")

        def mover():
            windows.reverse()
            driver.switch_to.window(windows[0])
            return player.find("[data-act=pair]:enabled")

        for turn in range(1, 4):
            player.until("someone's turn", mover)
            player.play([turn])
            if turn == 2:
                relay.restart()
        player.until("the last turn to arrive", mover)
        player.see("body[data-turns='3'] [data-contact=connected]")
        player.check()


def slow_live_smoke(player, site):
    """Two devices that are never open together, and whose posts expire in between."""
    driver, hosts = player.driver, [Server(site), Server(site)]

    def open_later(url):
        driver.get("about:blank")
        time.sleep(2 * CACHE_SECONDS + 2)
        player.visit(url)

    with running_relay(*SHORT_CACHE) as relay:
        for host in hosts:
            # Under WebKit's driver, the offline cache is not whole after the site has been left.
            host.faults = {"sw.js": "missing"}
            host.relay = relay.url
            host.start()
        player.visit(hosts[0].url + "#new?seats=human,human&by=live&deal=7&first=2")
        player.tap("start")
        player.see("[data-invite]")
        invitation = player.find("[data-invite]")[0].get_attribute("data-invite")
        player.see("[data-contact=connected]")
        open_later(invitation.replace(hosts[0].url, hosts[1].url))
        player.tap("join")
        for turn in range(1, 4):
            player.see("[data-act=pair]:enabled")
            player.play([turn])
            player.see("[data-contact=delivered]")
            open_later(hosts[(turn + 1) % 2].url)
            player.tap("continue")
        player.see("body[data-turns='3'] [data-act=pair]:enabled")
        player.check()


def page_has_died(driver):
    try:
        driver.execute_script("return 0")
    except exceptions.InvalidSessionIdException:
        return True
    return False


def attempt(site, name):
    """Says whether the browser lived to the end. Any other failure is raised."""
    server = Server(site)
    server.start()
    # Every host but loopback is sent to a proxy at this port, where nothing listens.
    dead = socket.socket()
    dead.bind((LOOPBACK, 0))
    with dead, BROWSERS[name](dead.getsockname()[1]) as driver:
        driver.set_window_size(1000, 800)
        try:
            check_isolation(driver, server)
            smoke(Player(driver), server)
            check_assumptions(driver, name)
            live_smoke(Player(driver), site)
            slow_live_smoke(Player(driver), site)
        except exceptions.WebDriverException as error:
            if page_has_died(driver):
                print(f"{name}: the page's process died ({error.msg})", flush=True)
                return False
            raise
        print(f"{name} {driver.capabilities['browserVersion']}: ok", flush=True)
    return True


def main(site, name):
    if not any(attempt(site, name) for _ in range(ATTEMPTS)):
        sys.exit(f"{name} crashed {ATTEMPTS} times running")


if __name__ == "__main__":
    main(*sys.argv[1:])
