"""A short monkey run. MONKEY_ACTIONS and MONKEY_SEED make a longer or another one."""

import itertools
import os

from cascadia import Seat
from tests.browser.crawler import PRESSES
from tests.browser.monkey import EYES, Monkey
from tools.driver.pages import wait_for
from tools.driver.player import Seeding, entry_for, game_after, tap
from tools.saves import finished_entry

ACTIONS = int(os.environ.get("MONKEY_ACTIONS", "70"))
SEED = int(os.environ.get("MONKEY_SEED", "1"))


def test_no_error_no_lost_step_and_no_draft_changed_by_looking(open_page, server):
    short = game_after(6, [Seat(name="Aki", head_start=10), Seat("novice")], turns=12)
    games = [game_after(16), short, game_after(3, "ABC")]
    finished = game_after(20, ["Ben"], deal=3)
    entries = {key: save for game in games for key, save in entry_for(game).items()}
    others = ["#puzzle", "#people", f"#review?id={finished.id}&turn=12", "#history"]
    others += ["#pad?seats=2", "#album", "#trail", "#new?seats=human,human,easy&turns=12&head=0,15"]
    tables = itertools.cycle(f"#game?id={game.id}" for game in games)
    places = [place for other in others * 3 for place in (other, next(tables))]

    def before(page):
        Seeding(entries | finished_entry(finished, 1))(page)
        page.add_init_script(path=PRESSES)
        page.add_init_script(path=EYES)

    page = open_page(before=before, ponder=True, reduced_motion="reduce")
    tap(page, "continue")
    wait_for(page, screen="play", offline="ready")
    monkey = Monkey(page, server.url, SEED, places)
    monkey.run(ACTIONS)
    print(dict(monkey.counts))
    assert monkey.counts["control"] > ACTIONS / 2
    assert monkey.counts["double"] > ACTIONS / 20
    assert monkey.counts["looks with a draft"] > 0
    if ACTIONS >= 500:
        met = ["on puzzle", "on people", "on review", "own moves", "coach's moves"]
        met += ["on pad", "on progress", "on trail", "on setup"]
        assert [name for name in met if not monkey.counts[name]] == []
