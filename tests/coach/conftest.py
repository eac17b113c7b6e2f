from dataclasses import replace
from typing import NamedTuple

import pytest

from cascadia import Game, dumps
from cascadia.bots.levels import choose
from cascadia.coach import review as coach
from cascadia.coach.verdicts import GameReview
from tests.bots.games import played

BLUNDER_TURN = 14


class Planted(NamedTuple):
    game: Game
    turn: int
    index: int
    review: GameReview
    progress: list[float]


@pytest.fixture(scope="session")
def planted():
    """A solo game by `hard`, but for one turn on which the best disc goes back in the bag."""
    game = played("hard", BLUNDER_TURN - 1, 1, deal=4, cards="AAAAA")
    calm = replace(game.state, tokens=(0,))
    index = len(game.history)
    game.play(replace(choose("hard", calm), home=None))
    while not game.over:
        game.play(choose("hard", game.state))
    record, progress, thinking = dumps(game), [], coach.review(game, 0)
    try:
        while True:
            progress.append(next(thinking))
    except StopIteration as stop:
        review = stop.value
    assert dumps(game) == record
    return Planted(game, BLUNDER_TURN, index, review, progress)
