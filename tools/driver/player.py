"""Plays the app by taps, and puts a game that the desktop engine made into its storage."""

import json
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from playwright.sync_api import Locator, Page, expect

from cascadia import Game, Seat
from cascadia.bots.levels import choose
from cascadia.core.steps import Choice
from cascadia.formats.packed import unpack
from cascadia.formats.record import from_record, to_record
from cascadia.play.setup import Setup
from tools.driver.pages import PATIENCE_MS, wait_for

LONG_NAMES = [
    "Maximiliana Rosewood",
    "Bartholomew-Fitzroy",
    "さくらこ・やまもとばやし",
    "WWWWWWWWWWWWWWWWWWWW",
]

# Options for `open_page` that save time where neither motion nor offline use is the point.
CALM = {"reduced_motion": "reduce", "service_workers": "block"}


# How long a person would still take before tapping this element. The app takes a tap on something
# else, within 400 ms and 24 px of the last, for a slip.
_PAUSE_MS = """([element]) => {
  if (!element) return null;
  if (!("lastLift" in window)) {
    window.lastLift = null;
    addEventListener("pointerup", (event) => {
      window.lastLift = Object.assign(event, { onBoard: !!event.target.closest("game-board") });
    }, true);
  }
  if (!lastLift) return 0;
  // A camera that follows the play can bring another hex under the finger, and for 450 ms a tap
  // there still means the last one.
  const slid = lastLift.target !== element && lastLift.target.closest(".reach.open");
  if (element.dataset.cell && lastLift.onBoard) {
    return slid ? lastLift.timeStamp + 470 - new Event("now").timeStamp : 0;
  }
  const box = element.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  // What has to be scrolled to may come to lie anywhere.
  const inView = element.contains(document.elementFromPoint(x, y));
  const far = inView && Math.hypot(x - lastLift.clientX, y - lastLift.clientY) > 32;
  return far ? 0 : lastLift.timeStamp + 420 - new Event("now").timeStamp;
}"""


def act(page: Page, name: str) -> Locator:
    """The usable buttons with this `data-act`."""
    return page.locator(f"[data-act={name}]:enabled")


def press(control: Locator) -> None:
    """Tap at once, unless that would be a double tap."""
    # `evaluate` would do the waiting, at five times the cost of each call.
    while (pause := control.evaluate_all(_PAUSE_MS)) is None:
        control.wait_for(state="attached", timeout=PATIENCE_MS)
    if pause > 0:
        control.page.wait_for_timeout(min(pause, 470))
    control.tap(timeout=PATIENCE_MS)


def tap(page: Page, name: str, nth: int = 0) -> None:
    press(act(page, name).nth(nth))


def hex_at(page: Page, cell: Sequence[int]) -> Locator:
    return page.locator(f'[data-cell="{cell[0]},{cell[1]}"]')


def turns(page: Page) -> int:
    return int(page.locator("body").get_attribute("data-turns") or "")


def start(page: Page) -> None:
    """Press Start on the set-up screen."""
    tap(page, "start")
    wait_for(page, screen="play")


def name_seat(page: Page, seat: int, name: str) -> None:
    """On the set-up screen. `seat` counts from 0."""
    tap(page, "seat", seat)
    page.fill(f"dialog [name=name-{seat + 1}]", name)
    tap(page, "keep-seat")


def draft_turn(page: Page, pair: int = 0) -> None:
    """The three taps before Done."""
    tap(page, "pair", pair)
    tap(page, "cell")
    tap(page, "home" if act(page, "home").count() else "release")


def done(page: Page) -> None:
    before = str(turns(page))
    tap(page, "done")
    expect(page.locator("body")).not_to_have_attribute("data-turns", before, timeout=PATIENCE_MS)


def play_turn(page: Page, pair: int = 0) -> None:
    draft_turn(page, pair)
    done(page)


_GREEDY_CHOICES: dict[tuple[Setup, int], Choice] = {}


def _play_greedily(game: Game) -> None:
    """Only for a game that nobody else has played in. Most tests ask for the same few."""
    moment = (game.setup, len(game.history))
    if moment not in _GREEDY_CHOICES:
        _GREEDY_CHOICES[moment] = choose("greedy", game.state)
    game.play(_GREEDY_CHOICES[moment])


def game_after(count: int, seats: Iterable[str | Seat] = ("",), **options: Any) -> Game:
    """A game that `greedy` has played for `count` turns. A seat is a person's name or a `Seat`."""
    seated = [Seat("human", seat) if isinstance(seat, str) else seat for seat in seats]
    game = Game.new(seated, **{"deal": 7, "first": 0, **options})
    while game.state.turns < count:
        _play_greedily(game)
    return game


def game_where(
    wanted: Callable[[Game], object], seats: Iterable[str | Seat] = ("",), **options: Any
) -> Game:
    """The first moment of `greedy`'s games, from deal 0 on, whose game is `wanted`."""
    for deal in range(300):
        game = game_after(0, seats, deal=deal, **options)
        while not game.over:
            if wanted(game):
                return game
            _play_greedily(game)
    raise LookupError("no such moment")


class Seeding:
    """For `open_page(before=...)`: stores these entries once, before the app first starts."""

    def __init__(self, entries: Mapping[str, object]) -> None:
        self.texts = {
            f"mossmori.{key}": value if isinstance(value, str) else json.dumps(value)
            for key, value in entries.items()
        }

    def __call__(self, page: Page) -> None:
        page.add_init_script(f"""
            if (location.protocol === "http:" && !localStorage.getItem("seeded")) {{
              Object.assign(localStorage, {json.dumps(self.texts)}, {{ seeded: "yes" }});
            }}""")


def entry_for(game: Game) -> dict[str, dict[str, Any]]:
    return {
        f"game.{game.id}": {"version": 1, "updated": 1_798_000_000_000, "record": to_record(game)}
    }


def open_game(
    open_page: Callable[..., Page],
    game: Game,
    settings: Mapping[str, object] | None = None,
    **options: Any,
) -> Page:
    entries = entry_for(game) | ({"settings": {"version": 1, **settings}} if settings else {})
    page = open_page(f"#game?id={game.id}", before=Seeding(entries), **options)
    wait_for(page, screen="results" if game.over else "play")
    return page


def stored(page: Page, key: str) -> Any:
    return json.loads(
        page.evaluate("key => localStorage.getItem(key)", f"mossmori.{key}") or "null"
    )


def game_id(page: Page) -> str:
    # The screen changes before the address does.
    if "id=" not in page.url:
        expect(page).to_have_url(re.compile("id="), timeout=PATIENCE_MS)
    return page.url.partition("id=")[2]


def saved_game(page: Page) -> Game:
    """The game on screen, as the desktop engine replays it from the page's storage."""
    if save := stored(page, f"game.{game_id(page)}"):
        return from_record(save["record"])
    return unpack(stored(page, f"done.{game_id(page)}")["packed"])


def saved_draft(page: Page) -> Any:
    return stored(page, f"game.{game_id(page)}")["draft"]
