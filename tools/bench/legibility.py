"""How large the land is on a small phone: `python -m tools.bench.legibility`.

It opens turn 17 of two-seat games that `medium` has played, picks a pair, and measures a hex's
button. A sign's size is the side of its animal's square, which the art gives in hex radii.
"""

import argparse
import math
import re
import statistics
from pathlib import Path

from cascadia import Game, Seat
from tools.driver import player
from tools.driver.launch import pages
from tools.driver.pages import wait_for
from tools.level_play import play_as
from tools.site.paths import DIST, WEB

SCREEN = (390, 664)
TURN = 17
LEAST_HEX, LEAST_SIGN = 44, 14

_MEASURE = """async () => {
  await new Promise((resolve) => setTimeout(resolve, 400));
  for (let n = 0; n < 2; n++) await new Promise(requestAnimationFrame);
  const frame = document.querySelector("game-board").getBoundingClientRect();
  const tiles = [...document.querySelectorAll("[data-cell]:not([data-act=cell])")]
    .map((tile) => tile.getBoundingClientRect());
  const inside = ({ left, top, right, bottom }) =>
    left >= frame.left && top >= frame.top && right <= frame.right && bottom <= frame.bottom;
  return [tiles[0].width, tiles.every(inside)];
}"""


def _late_game(deal: int) -> Game:
    game = Game.new([Seat("human"), Seat("medium")], deal=deal, first=0)
    return play_as("medium", game, 2 * (TURN - 1))


def _sign_sizes() -> list[float]:
    """For one, two and three animals, as a share of a hex's width."""
    source = (WEB / "board" / "art" / "pieces.ts").read_text("utf-8")
    one, two, three = re.findall(r"^    size: ([\d.]+),$", source, re.MULTILINE)
    return [float(size) / math.sqrt(3) for size in (one, two, three)]


def measure(site: Path, count: int) -> None:
    games = [_late_game(deal) for deal in range(count)]
    entries = {key: save for game in games for key, save in player.entry_for(game).items()}
    widths, whole = [], 0
    with pages(site) as open_page:
        page = open_page("", before=player.Seeding(entries), size=SCREEN)
        for deal, game in enumerate(games):
            page.evaluate("id => { location.hash = `#game?id=${id}`; }", game.id)
            wait_for(page, screen="play", deal=deal)
            player.tap(page, "pair")
            width, in_view = page.evaluate(_MEASURE)
            widths.append(width)
            whole += in_view
    median = statistics.median(widths)
    print(f"the whole land is in view in {whole} of {count} games")
    print(f"hex: median {median:.1f} px (at least {LEAST_HEX}), smallest {min(widths):.1f} px")
    for animals, share in enumerate(_sign_sizes(), 1):
        print(f"sign with {animals}: median {share * median:.1f} px (at least {LEAST_SIGN})")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=25)
    parser.add_argument("--site", type=Path, default=DIST)
    arguments = parser.parse_args()
    measure(arguments.site, arguments.games)
