"""Small boards that illustrate the cards. The engine scores them, so they cannot be wrong.

A picture has one row of hexes between slashes and a hex in every second column. Letters are the
animals' initials, x is the card's own animal, and a dot is a tile without a disc.
"""

from cascadia.core.board import Board
from cascadia.core.hexes import Cell
from cascadia.core.pieces import ANIMALS, Animal, Tile

# The habitat behind each animal's pictures, chosen to set off its discs.
_GROUND: dict[Animal, str] = {"bear": "M", "elk": "W", "salmon": "R", "hawk": "P", "fox": "W"}

# A board some way into a game: "q,r edges animals [disc]".
_LAND = """
    1,-2 MMMMMM h h | 2,-2 MMMFFF bh | 3,-2 MMMMMM e
    -1,-1 FFFFFF f f | 0,-1 FMMMFF beh b | 1,-1 FMMMFF bf b | 2,-1 RMMMRR sh s | 3,-1 PMMMPP eh
    -1,0 FFFWWW es | 0,0 RFFFRR bs | 1,0 RRRRRR s s | 2,0 PPRRRP es e | 3,0 PPPPPP e e
    -2,1 WWWWWW h h | -1,1 RRWWWR sf s | 0,1 RRRWWW bsh | 1,1 PPRRRP hf f | 2,1 PPPPPP s
"""


def _animal(initial: str) -> Animal:
    return next(animal for animal in ANIMALS if animal[0] == initial)


def symbols(picture: str) -> dict[Cell, str]:
    rows = picture.split("/")
    shift = len(rows[0]) - len(rows[0].lstrip())
    return {
        ((column - shift - r) // 2, r): symbol
        for r, row in enumerate(rows)
        for column, symbol in enumerate(row)
        if symbol != " "
    }


def example(animal: Animal, picture: str) -> Board:
    cells = symbols(picture.replace("x", animal[0]))
    tiles = dict.fromkeys(cells, Tile(_GROUND[animal] * 6, ()))
    return Board(tiles, {cell: _animal(symbol) for cell, symbol in cells.items() if symbol != "."})


def land() -> Board:
    board = Board({}, {})
    for entry in _LAND.strip().replace("\n", "|").split("|"):
        place, edges, animals, *disc = entry.split()
        q, r = map(int, place.split(","))
        board = board.with_tile((q, r), Tile(edges, tuple(map(_animal, animals))))
        if disc:
            board = board.with_disc((q, r), _animal(disc[0]))
    return board
