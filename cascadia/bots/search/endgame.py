"""A seat's last turn, on which every position, rotation and home is accounted for.

Nothing is to come, so a tile's points and a disc's points simply add up.
"""

from functools import lru_cache

from cascadia.bots.evaluation import bits
from cascadia.bots.evaluation.cards.pattern import ANIMAL_NUMBERS
from cascadia.bots.evaluation.evaluator import Evaluator
from cascadia.bots.evaluation.ground import HABITAT_NUMBER, Region
from cascadia.bots.evaluation.network import POINT
from cascadia.bots.evaluation.position import Position
from cascadia.bots.evaluation.wildlife import Wildlife
from cascadia.bots.search.successors import BAG, EDGES, SHOWS, Pick, Placement, Successors

# The directions that a tile's first habitat faces in each rotation, and those of a keystone.
_HALVES = (*(0b111000111 >> rotation & 63 for rotation in range(6)), 63)
_KEYSTONE = 6

# What a tile gains in corridors and bonuses, its position and its rotation.
_TileGain = tuple[int, int, int]


class LastTurn(Successors):
    def __init__(self, evaluator: Evaluator, position: Position) -> None:
        super().__init__(evaluator, position)
        bonuses = evaluator.bonus_model.bonuses(position.ground, 0)
        self._settled = POINT * position.score + sum(bonuses)
        self._sites = [(cell, self._gains(cell)) for cell in bits.each(position.ground.rim)]
        self._tile_gains: dict[str, list[_TileGain]] = {}
        self._known: dict[tuple[str, int, bool], int] = {}

    def best(self, pick: Pick) -> Placement:
        """There is none better for this pick."""
        position, (tile, animal, mixed) = self.position, pick
        tile_gains, shown = self._tile_gains_of(EDGES[tile][0]), dict(position.free)
        token = POINT * (position.tokens - mixed < self.evaluator.most_tokens)
        laid, cell, rotation = max(tile_gains)
        options = [
            (
                laid + self._scored(animal, home) + token * (shown.get(home) == 1 << animal),
                cell,
                rotation,
                home,
            )
            for home, _ in self.homes(animal)
        ]
        token *= SHOWS[tile] == 1 << animal
        options += [
            (laid + self._scored(animal, cell) + token, cell, rotation, cell)
            for laid, cell, rotation in tile_gains
            if self.fits(pick, cell)
        ]
        gain, cell, rotation, home = max(options)
        return Placement(self._settled + gain - POINT * mixed, pick, cell, rotation, home)

    def values(self, tile: int) -> list[int]:
        """The best value of `tile` with each animal."""
        found = []
        for animal in ANIMAL_NUMBERS:
            pick = Pick(tile, animal)
            if (key := (EDGES[tile][0], animal, pick.shows_disc)) not in self._known:
                self._known[key] = self.best(pick).value
            found.append(self._known[key])
        return found

    def _scored(self, animal: int, home: int) -> int:
        return 0 if home == BAG else _disc_gain(self.position.wildlife, animal, home)

    def _tile_gains_of(self, edges: str) -> list[_TileGain]:
        """Each position with its best rotation."""
        if edges not in self._tile_gains:
            one, other = HABITAT_NUMBER[edges[0]], HABITAT_NUMBER[edges[3]]
            self._tile_gains[edges] = [
                (gains[one][_KEYSTONE], cell, 0)
                if one == other
                else max([(gains[one][n] + gains[other][(n + 3) % 6], cell, n) for n in range(6)])
                for cell, gains in self._sites
            ]
        return self._tile_gains[edges]

    def _gains(self, cell: int) -> list[list[int]]:
        """By habitat, what each of `_HALVES` gains at `cell`."""
        ground = self.position.ground
        met: list[dict[Region, int]] = [{} for _ in HABITAT_NUMBER]  # by the directions it is in
        for direction, near in enumerate(bits.around(cell)):
            if edges := ground.shown.get(near):
                habitat = HABITAT_NUMBER[edges[direction - 3]]
                region = next(region for region in ground.regions[habitat] if region[2] & near)
                met[habitat][region] = met[habitat].get(region, 0) | 1 << direction
        return [
            [
                self._growth(
                    habitat, 1 + sum([r[0] for r, sides in regions.items() if sides & half])
                )
                for half in _HALVES
            ]
            if regions
            else [self._growth(habitat, 1)] * len(_HALVES)
            for habitat, regions in enumerate(met)
        ]

    def _growth(self, habitat: int, size: int) -> int:
        length, bonus = self.position.ground.lengths[habitat], self.evaluator.bonus_model.bonus
        if size <= length:
            return 0
        return POINT * (size - length) + bonus(habitat, size, 0) - bonus(habitat, length, 0)


# The placements of one turn lead to few different sets of discs.
@lru_cache(maxsize=1024)
def _disc_gain(wildlife: Wildlife, animal: int, cell: int) -> int:
    return POINT * (wildlife.points_with(animal, cell) - wildlife.points)
