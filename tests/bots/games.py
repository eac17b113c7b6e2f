"""Games and positions for the tests of the bots and the coach."""

import random
from dataclasses import replace

from cascadia import Game
from cascadia.core.board import Board
from tools.level_play import play_as
from tools.random_play import play_randomly

TRAINED = ("novice", "easy", "medium", "hard", "expert")


def played(level, turns=80, seats=2, **setup):
    return play_as(level, Game.new(seats, **setup), turns)


def scrambled(turns, seats=2, *, deal, **setup):
    """A game played at random, whose boards are unlike any that a bot would build."""
    return play_randomly(Game.new(seats, deal=deal, **setup), random.Random(deal), turns)


def with_board(state, tiles, discs):
    """`state` with another board for seat 0."""
    return replace(state, boards=(Board(tiles, discs), *state.boards[1:]))
