"""Games and positions for the tests of the bots and the coach."""

import random
from dataclasses import replace

from cascadia import Game
from cascadia.core.board import Board
from cascadia.core.pieces import TILES, Tile
from tests.tables import ANYTHING, table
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


def wanting_a_bear(discs, tiles, **changes):
    """The last turn, with three bear pairs and a seventh bear beside the only home for one."""
    land = {(q, 0): Tile("FFFFFF", ("elk",)) for q in range(22)} | {(10, 0): ANYTHING}
    bears = dict.fromkeys([(q, 0) for q in (0, 1, 3, 4, 6, 7, 9)], "bear")
    unseen = tuple(number for number in range(len(TILES)) if number not in tiles)
    state = table(discs, seats=1, turns=19, tiles=tiles, unseen=unseen, **changes)
    return with_board(state, land, bears)
