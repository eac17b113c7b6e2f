"""How quickly home and the history open: `python -m tools.bench.history [--games N]`."""

import argparse
import statistics
from datetime import UTC, datetime, timedelta
from itertools import cycle, islice
from pathlib import Path

from playwright.sync_api import Page

from cascadia import Seat
from tools.driver.launch import Opener, pages
from tools.driver.pages import wait_for
from tools.driver.player import Seeding, game_after
from tools.saves import finished_entry
from tools.site.paths import DIST

LIMIT_MS = 300
HOME_RATIO = 2
RUNS = 9
PLAYED = 20
TABLES: list[list[str | Seat]] = [
    [""],
    ["", Seat("hard")],
    [""],
    ["Aki", "Ben", Seat("easy"), Seat("expert")],
]

# From the press to the end of the first frame that shows its result.
_TIME = """async (address) => {
  const start = performance.now();
  location.hash = address;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const shown = document.querySelector(address === "#history" ? ".games" : ".chart");
  if (!shown) throw new Error("The screen was not up by the first frame.");
  return performance.now() - start;
}"""

# From the page's start until home has been painted, and has checked its figures against the saves.
_HOME_TIME = """window.homeTime = new Promise((resolve) => {
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  new MutationObserver(async (_, observer) => {
    if (!document.querySelector(".ways")) return;
    observer.disconnect();
    await frame();
    await frame();
    resolve(performance.now());
  }).observe(document, { childList: true, subtree: true });
});"""


def entries(count: int) -> dict[str, object]:
    """One game a day up to today, a quarter of them daily deals.

    Only a few are played. The rest are copies listed under other deals, which cost the history
    the same, since it replays nothing.
    """
    tables = islice(cycle(TABLES), PLAYED)
    games = [game_after(20 * len(seats), seats, deal=n) for n, seats in enumerate(tables)]
    samples = cycle(finished_entry(game, 0)[f"done.{game.id}"] for game in games)
    saves: dict[str, object] = {}
    for n, sample in enumerate(islice(samples, count)):
        when = datetime.now(UTC) - timedelta(days=n)
        daily = {"date": f"{when:%Y-%m-%d}", "late": False, "levels": {}}
        saves[f"done.{n:012x}"] = sample | {
            "updated": int(when.timestamp() * 1000),
            "summary": sample["summary"] | {"deal": n},
            "tags": {} if n % len(TABLES) else {"daily": daily},
        }
    return saves


def run(page: Page) -> dict[str, float]:
    """Milliseconds, after a fresh start on a screen that lists no games, so that none is parsed."""
    page.evaluate("location.hash = '#about'")
    page.reload()
    wait_for(page, engine="ready")
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy() -> float:
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return 1000 * float(next(m["value"] for m in metrics if m["name"] == "ThreadTime"))

    times = {}
    for name, address in (("list", "#history"), ("records", "#progress?tab=records")):
        before = busy()
        times[f"{name}, by the clock"] = page.evaluate(_TIME, address)
        times[f"{name}, main thread's CPU"] = busy() - before
    return times


def home_time(page: Page, url: str) -> float:
    """Python is never let start, so that its work on the other core hides nothing."""
    page.goto(url)
    milliseconds = float(page.evaluate("homeTime"))
    page.goto("about:blank")
    return milliseconds


def compare_homes(open_page: Opener, saves: dict[str, object], runs: int) -> None:
    """The two take turns, after one start that makes the home screen's copies."""
    full, empty = open_page("", before=Seeding(saves)), open_page("")
    url = full.url
    for page in (full, empty):
        wait_for(page, engine="ready")
        page.add_init_script(_HOME_TIME)
        page.add_init_script("window.Worker = class extends EventTarget { postMessage() {} };")
        home_time(page, url)
    pairs = [(home_time(full, url), home_time(empty, url)) for _ in range(runs)]
    ratios = [long / short for long, short in pairs]
    long, short = (statistics.median(times) for times in zip(*pairs, strict=True))
    print(
        f"home, against none: {statistics.median(ratios):.2f} times"
        f" ({min(ratios):.2f} to {max(ratios):.2f}; {long:.0f} and {short:.0f} ms),"
        f" at most {HOME_RATIO}"
    )
    full.close()
    empty.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--site", type=Path, default=DIST)
    parser.add_argument("--runs", type=int, default=RUNS)
    parser.add_argument("--home", action="store_true", help="time the home screen instead")
    arguments = parser.parse_args()
    saves = entries(arguments.games)
    with pages(arguments.site) as open_page:
        if arguments.home:
            compare_homes(open_page, saves, arguments.runs)
            return
        page = open_page("#about", before=Seeding(saves))
        size = page.evaluate("Object.entries(localStorage).flat().join('').length")
        runs = [run(page) for _ in range(arguments.runs)]
    print(f"{arguments.games} games in {size} characters, {len(runs)} runs; limit {LIMIT_MS} ms")
    for name in runs[0]:
        times = [timings[name] for timings in runs]
        print(f"{name}: median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms")


if __name__ == "__main__":
    main()
