"""The twin's `hard` and `expert` choose as the Python's do, so that it can be measured instead."""

import pytest

from cascadia import Game, Place
from cascadia.bots import choose
from cascadia.core.options import HOUSE_RULES
from tests.bots.games import with_board
from tests.tables import ANYTHING, table
from tools.train import stand_in

TABLES = [
    {"seats": 4, "cards": "AAAAA", "rules": "rulebook"},
    {"seats": 2, "cards": "DDDDD", "rules": "rulebook"},
    {"seats": 2, "cards": "BCBBB", "house": HOUSE_RULES},
    {"seats": 3, "cards": "CBCCC"},
    {"seats": 1, "cards": "family"},
]
# It plays in three ways: against one rival, against several, and alone.
EXPERT_TABLES = TABLES[1], TABLES[3], TABLES[4]


@pytest.mark.parametrize(
    ("level", "stride", "setup"),
    [
        *(("hard", 1, setup) for setup in TABLES),
        *(("expert", 17, setup) for setup in EXPERT_TABLES),
    ],
    ids=lambda value: value["cards"] if isinstance(value, dict) else None,
)
def test_the_twin_makes_the_same_choices(setup, level, stride):
    game, compared = Game.new(deal=4, **setup), 0
    while not game.over:
        state = game.state
        choice = stand_in.twin_choice(level, state)
        closing = state.turns >= 18 * setup["seats"]
        if choice and (closing or state.turns % stride == 0 or not isinstance(choice, Place)):
            assert choice == choose(level, state), state.turns
            compared += 1
        game.play(choice or choose(level, state))
    assert compared >= 20 * setup["seats"] // stride


@pytest.mark.parametrize("width", [11, 21])
def test_a_board_too_wide_for_the_twin_is_left_to_the_python(width):
    land = {(n % width, n // width): ANYTHING for n in range(21)}
    state = with_board(table(seats=1, turns=18), land, {})
    assert stand_in.twin_choice("hard", state) is None
    assert stand_in.hard(state) == choose("hard", state)
