"""`hard` and `expert` as arena bots that make the same choices, in a fraction of the time.

mossmori arena --seats tools.train.stand_in:expert,hard
"""

import ctypes
from functools import cache

import numpy as np
from numpy.typing import NDArray

from cascadia.bots.evaluation.network import WEIGHTS_FILE
from cascadia.bots.levels import choose
from cascadia.bots.rng import Rng
from cascadia.core.board import Board
from cascadia.core.hexes import Cell
from cascadia.core.pieces import ANIMALS, STARTERS
from cascadia.core.state import SLOTS, TURNS_EACH, State
from cascadia.core.steps import Choice, Place, Redraw, Replace
from tools.train import twin
from tools.train.header import TWIN_WIDTH, tile_spec

_ORIGIN = 8, 7  # where native/bits.h has the cell 0,0
_WIDEST = TWIN_WIDTH - 4
_spec = cache(tile_spec)


def hard(state: State) -> Choice:
    return twin_choice("hard", state) or choose("hard", state)


def expert(state: State) -> Choice:
    return twin_choice("expert", state) or choose("expert", state)


def twin_choice(level: str, state: State) -> Choice | None:
    """None if a board is too wide for the twin, which leaves the choice to the Python."""
    if (told := described(state)) is None:
        return None
    numbers, own = told
    out, seed = np.empty(7, np.int32), ctypes.c_uint64(Rng.at(state, "contest").word)
    if not loaded()[0].choose(level == "expert", twin.ints(numbers), seed, out.ctypes):
        return None
    slots, paid, tile, disc, cell, rotation, home = map(int, out)
    if slots:
        return Replace(tuple(n for n in range(SLOTS) if slots >> n & 1)) if paid else Redraw()
    return Place(tile, disc, cell_of(cell, own), rotation, cell_of(home, own) if home else None)


def described(state: State) -> tuple[list[int], Cell] | None:
    """The state as the twin reads it, and the middle of the mover's board. None if too wide."""
    seats = len(state.boards)
    numbers = [*twin.option_numbers(seats, state.options), *(n or 0 for n in state.tiles)]
    numbers += [*(ANIMALS.index(state.disc(slot)) for slot in range(SLOTS)), *state.bag]
    numbers += state.turns, state.redrawn, len(state.unseen), *state.unseen
    for seat in ((state.first + n) % seats for n in range(seats)):
        board = state.boards[seat]
        if (middle := _middle(board)) is None:
            return None
        numbers += state.tokens[seat], TURNS_EACH + len(STARTERS[0]) - len(board.tiles)
        numbers += _laid(board, middle)
        if seat == state.seat:
            own = middle
    return numbers, own


@cache
def loaded() -> tuple[ctypes.CDLL, NDArray[np.int16]]:
    """The weights must live as long as the library that reads them."""
    library, weights = twin.library(), twin.integers(WEIGHTS_FILE.read_bytes())
    library.load(weights.ctypes)
    return library, weights


def _middle(board: Board) -> Cell | None:
    """The cell that goes on the twin's 0,0, so that the board lies in the middle."""
    qs, rs = zip(*board.tiles, strict=True)
    if max(max(qs) - min(qs), max(rs) - min(rs)) >= _WIDEST:
        return None
    return (min(qs) + max(qs) + 1) // 2, (min(rs) + max(rs)) // 2


def _laid(board: Board, middle: Cell) -> list[int]:
    numbers = [len(board.tiles)]
    for cell, tile in board.tiles.items():
        edges, animals, pair = _spec(tile)
        disc = ANIMALS.index(board.discs[cell]) if cell in board.discs else -1
        numbers += cell[0] - middle[0], cell[1] - middle[1], disc, *edges, animals, pair
    return numbers


def cell_of(number: int, middle: Cell) -> Cell:
    r, q = divmod(number, TWIN_WIDTH)
    return q - _ORIGIN[0] + middle[0], r - _ORIGIN[1] + middle[1]


def number_of(cell: Cell, middle: Cell) -> int:
    return cell[0] - middle[0] + _ORIGIN[0] + TWIN_WIDTH * (cell[1] - middle[1] + _ORIGIN[1])
