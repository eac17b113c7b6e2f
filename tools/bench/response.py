"""How quickly the engine thinks in Chromium: `python -m tools.bench.response`.

It lets `expert` play on the cards that cost it most, and watches the worker's memory over ten
games.
"""

import argparse
import statistics
from itertools import pairwise
from pathlib import Path

from playwright.sync_api import Page, Route

from cascadia import Game, Seat
from tools.driver import player
from tools.driver.launch import Opener, pages
from tools.driver.pages import wait_for
from tools.site.paths import DIST

CARDS = ("AAAAA", "BBBBB", "CCCCC", "DDDDD", "intermediate")

_TIME_TURNS = """() => {
  window.marks = [];
  new MutationObserver(() => marks.push(performance.now()))
    .observe(document.body, { attributeFilter: ["data-turns"] });
}"""
# Python lives in the worker's WebAssembly memory, which can grow but never shrinks.
_KEEP_HEAP = """{
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const made = await instantiate(source, imports);
    self.heap ??= made.instance.exports.memory ?? imports.env.memory;
    return made;
  };
}"""


def p95(values: list[float]) -> float:
    return statistics.quantiles(values, n=20, method="inclusive")[-1]


def report(what: str, values: list[float], limit: float) -> None:
    high = p95(values)
    print(
        f"{what}: median {statistics.median(values):.0f} ms, 95th percentile {high:.0f} ms"
        f" of {len(values)}, {high / limit:.2f} of the limit of {limit:.0f} ms",
        flush=True,
    )


def _play_out(page: Page) -> list[float]:
    page.evaluate(_TIME_TURNS)
    page.wait_for_selector("[data-screen=results]", timeout=600_000)
    marks: list[float] = page.evaluate("marks")
    return [later - earlier for earlier, later in pairwise(marks)]


def expert(open_page: Opener) -> None:
    for deal, cards in enumerate(CARDS):
        game = Game.new([Seat("expert")] * 2, deal=deal, cards=cards, rules="rulebook")
        page = player.open_game(open_page, game, {"quick": True, "sound": False})
        report(f"expert's turn on {cards}", _play_out(page), 1500)
        page.close()


def memory(open_page: Opener) -> None:
    def watch_heap(page: Page) -> None:
        def prefixed(route: Route) -> None:
            response = route.fetch()
            route.fulfill(response=response, body=_KEEP_HEAP + response.text())

        page.route("**/worker*.js", prefixed)
        player.Seeding({"settings": {"version": 1, "quick": True, "sound": False}})(page)

    page = open_page("", before=watch_heap)
    sizes = []
    for deal in range(10):
        page.evaluate(f"location.hash = '#new?seats=expert,hard&cards=random&deal={deal}'")
        player.start(page)
        _play_out(page)
        wait_for(page, screen="results")
        sizes.append(page.workers[0].evaluate("heap.buffer.byteLength / 1e6"))
    print("worker's memory after each of ten games, in MB:", *(f"{size:.0f}" for size in sizes))


if __name__ == "__main__":
    jobs = {"expert": expert, "memory": memory}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("jobs", nargs="*", default=list(jobs), help=", ".join(jobs))
    parser.add_argument("--site", type=Path, default=DIST)
    arguments = parser.parse_args()
    with pages(arguments.site) as open_page:
        for job in arguments.jobs:
            jobs[job](open_page)
