"""A quick guess at where a tile does the corridors most good, to spare the evaluator the rest."""

from functools import lru_cache
from operator import add

from cascadia.bots import bits
from cascadia.bots.ground import HABITAT_NUMBER, Ground

# Guesses, in thousandths of a point.
HEX = 900  # each hex that a corridor gains
SIDE_HEX = 200  # each hex of a lesser region that the tile joins
OPENING = 90  # each open edge that the tile gives a corridor
SIDE_OPENING = 30
COVERED = 700  # shared among a corridor's openings: the cost of building on one
SNUG = 30  # each tile touched
ROTATION_MARGIN = 250

# A guess, a position and a rotation.
Laying = tuple[int, int, int]
# The regions of one habitat that face a position: the edges they meet, and their size.
_Met = tuple[tuple[int, int], ...]


class Layings:
    def __init__(self, ground: Ground) -> None:
        self._known: dict[str, list[Laying]] = {}
        self._sites = [_site(ground, cell) for cell in bits.each(ground.rim)]

    def of(self, edges: str) -> list[Laying]:
        """Each position with its most promising rotation or two, best first."""
        if edges not in self._known:
            one, other = HABITAT_NUMBER[edges[0]], HABITAT_NUMBER[edges[3]]
            self._known[edges] = found = []
            for cell, base, guesses in self._sites:
                if one == other:
                    found.append((base + guesses[one][2], cell, 0))
                    continue
                (best, first), (runner_up, second) = _rotations(guesses[one][0], guesses[other][1])
                found.append((base + best, cell, first))
                if best - runner_up < ROTATION_MARGIN:
                    found.append((base + runner_up, cell, second))
            found.sort(reverse=True)
        return self._known[edges]


_Guesses = tuple[tuple[int, ...], tuple[int, ...], int]


def _site(ground: Ground, cell: int) -> tuple[int, int, list[_Guesses]]:
    """A position, the guess for building on it at all, and each habitat's guesses there."""
    empty, facing = 0, {}
    for direction, near in enumerate(bits.around(cell)):
        if edges := ground.shown.get(near):
            facing[near] = edges[direction - 3], 1 << direction
        else:
            empty |= 1 << direction
    base = SNUG * len(facing)
    guesses = [_guesses((), 1 if regions else 0, empty) for regions in ground.regions]
    for letter in {letter: None for letter, _ in facing.values()}:
        regions = ground.regions[HABITAT_NUMBER[letter]]
        length, faced, _ = regions[0]
        if faced & cell:
            base -= COVERED // (faced & ground.rim).bit_count()
        met = [
            (
                sum(
                    [
                        side
                        for near, (shown, side) in facing.items()
                        if near & cells and shown == letter
                    ]
                ),
                size,
            )
            for size, faced, cells in regions
            if faced & cell
        ]
        guesses[HABITAT_NUMBER[letter]] = _guesses(tuple(met), length, empty)
    return cell, base, guesses


@lru_cache(maxsize=8192)
def _guesses(met: _Met, length: int, empty: int) -> _Guesses:
    """For a habitat on a tile's first half and on its second, by rotation, and on all of it."""

    def guess(sides: int) -> int:
        size = 1 + sum([size for edges, size in met if edges & sides])
        openings = (sides & empty).bit_count()
        if size > length:
            return HEX * (size - length) + OPENING * (2 + min(openings, 3))
        return SIDE_HEX * (size - 1) + SIDE_OPENING * min(openings, 3)

    halves = tuple(guess(0b111000111 >> rotation & 63) for rotation in range(6))
    return halves, halves[3:] + halves[:3], guess(63)


@lru_cache(maxsize=8192)
def _rotations(first: tuple[int, ...], second: tuple[int, ...]) -> list[tuple[int, int]]:
    return sorted(zip(map(add, first, second), range(6), strict=True), reverse=True)[:2]
