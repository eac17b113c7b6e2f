"""Nothing that can be reached from a `State` holds the hidden order.

Bots, hints and previews are handed a state and nothing else, so this is why they cannot peek.
"""

import gc
import random
from dataclasses import replace
from functools import reduce
from types import FunctionType, ModuleType

import pytest

from cascadia import Game
from cascadia.core.board import Board
from cascadia.core.rules import apply
from cascadia.core.state import State
from cascadia.core.steps import read_step
from cascadia.play import dealer
from tools.random_play import play_randomly

DEAL = 1_234_567_891


def contents(value):
    """The whole object graph as nested lists: private attributes and closures too."""
    if isinstance(value, type | ModuleType):
        return value
    if isinstance(value, FunctionType):
        inside = [value.__closure__, value.__defaults__, vars(value)]
    else:
        # The collector does not report keys that are strings.
        inside = gc.get_referents(value) + (list(value) if isinstance(value, dict) else [])
    return [type(value), *map(contents, inside)] if inside else repr(value)


def as_watched(game):
    """The state that an onlooker would build, who saw the steps and never knew the deal."""
    starters = dealer.starters(DEAL, len(game.setup.seats))
    opening = State.opening(game.setup.options, starters, game.setup.first)
    return reduce(apply, [read_step(str(step)) for step in game.steps], opening)


def game_after(turns, seats=2, rules="standard"):
    return play_randomly(Game.new(seats, deal=DEAL, rules=rules), random.Random(turns), turns)


@pytest.mark.parametrize("rules", ["standard", "rulebook"])
@pytest.mark.parametrize("seats", [1, 2, 4])
@pytest.mark.parametrize("turns", [0, 1, 13])
def test_a_state_holds_no_more_than_an_onlooker_knows(turns, seats, rules):
    game = game_after(turns, seats, rules)
    assert contents(game.state) == contents(as_watched(game))
    assert list(game.state.unseen) == sorted(game.state.unseen)
    assert str(DEAL) not in str(contents(game.state))
    game.play(game.choices()[0])
    game.undo()
    assert contents(game.state) == contents(as_watched(game))


class Pocketed(dict):
    """Equal to a plain mapping, whatever is in its pocket."""


def in_a_pocket(state, secret):
    tiles = Pocketed(state.board.tiles)
    tiles.pocket = secret
    boards = list(state.boards)
    boards[state.seat] = Board(tiles, state.board.discs)
    return replace(state, boards=tuple(boards))


def in_a_closure(state, secret):
    return in_a_pocket(state, lambda: secret)


@pytest.mark.parametrize("hide", [in_a_pocket, in_a_closure])
@pytest.mark.parametrize("secret", [int, dealer.Dealer, lambda deal: dealer.starters(deal, 5)])
def test_a_planted_secret_would_be_found(hide, secret):
    state = game_after(3).state
    planted = hide(state, secret(DEAL))
    assert planted == state
    assert contents(planted) == contents(hide(state, secret(DEAL)))
    assert contents(planted) != contents(hide(state, secret(DEAL + 1)))
