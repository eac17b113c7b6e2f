"""A short monkey run. MONKEY_ACTIONS and MONKEY_SEED make a longer or another one."""

import os

from cascadia import Seat
from tests.browser.crawler import PRESSES
from tests.browser.monkey import EYES, Monkey
from tools.driver.pages import wait_for
from tools.driver.player import Seeding, entry_for, game_after, tap

ACTIONS = int(os.environ.get("MONKEY_ACTIONS", "120"))
SEED = int(os.environ.get("MONKEY_SEED", "1"))


def test_no_uncaught_error_and_no_lost_step(open_page, server):
    def before(page):
        games = [game_after(16), game_after(6, ["Aki", Seat("novice")]), game_after(3, "ABC")]
        Seeding({key: save for game in games for key, save in entry_for(game).items()})(page)
        page.add_init_script(path=PRESSES)
        page.add_init_script(path=EYES)

    page = open_page(before=before, reduced_motion="reduce")
    tap(page, "continue")
    wait_for(page, screen="play", offline="ready")
    monkey = Monkey(page, server.url, SEED)
    monkey.run(ACTIONS)
    print(dict(monkey.counts))
    assert monkey.counts["control"] > ACTIONS / 2
    assert monkey.counts["double"] > ACTIONS / 20
