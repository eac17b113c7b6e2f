"""How soon the analysis board is of use in Chromium: `python -m tools.bench.analysis`.

Each game is opened in a new page whose engine is up but has not yet thought, as after a solo game.
"""

import argparse
import statistics
from pathlib import Path

from cascadia import Game, Seat
from tools.driver.launch import Opener, pages
from tools.driver.pages import wait_for
from tools.driver.player import Seeding
from tools.level_play import play_as
from tools.saves import finished_entry
from tools.site.paths import DIST

GAMES = (("AAAAA", 1), ("BBBBB", 1), ("CCCCC", 2), ("DDDDD", 4))

# Milliseconds from the change of address to the frame that first has each selector.
_OPEN = """async ([address, selectors]) => {
  const [start, times] = [performance.now(), []];
  location.hash = address;
  for (const selector of selectors) {
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(selector));
    times.push(performance.now() - start);
  }
  return times;
}"""
# Milliseconds from each press of the arrow to the end of the next frame.
_STEP = """async () => {
  const times = [];
  for (let n = 0; n < 20; n++) {
    const start = performance.now();
    document.querySelector("[data-act=later]").click();
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    times.push(performance.now() - start);
    await new Promise((resolve) => setTimeout(resolve, 60));
  }
  return times;
}"""


def measure(open_page: Opener, deal: int, cards: str, seats: int) -> None:
    game = play_as("easy", Game.new([Seat()] * seats, deal=deal, cards=cards))
    page = open_page("#rules", before=Seeding(finished_entry(game, 1)))
    wait_for(page, engine="ready")
    address = f"#review?id={game.id}&seat=0"
    board, chart, full = page.evaluate(_OPEN, [address, [".plot", "[data-chart]", "[data-counts]"]])
    steps = page.evaluate(_STEP)
    page.evaluate(_OPEN, ["#rules", ["[data-screen=rules]"]])
    (again,) = page.evaluate(_OPEN, [address, ["[data-counts]"]])
    print(
        f"{cards}, {seats} seats: board {board:.0f} ms,"
        f" first chart {chart:.0f} ms ({chart / 1500:.2f} of the limit),"
        f" full review {full:.0f} ms ({full / 8000:.2f}), second opening {again:.0f} ms,"
        f" a step {statistics.median(steps):.0f} ms (slowest {max(steps):.0f})",
        flush=True,
    )
    page.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, default=DIST)
    with pages(parser.parse_args().site) as opener:
        for number, (faces, count) in enumerate(GAMES):
            measure(opener, number, faces, count)
