"""The board after a placement, and what could still be made of it."""

from collections.abc import Iterable
from typing import NamedTuple

from cascadia.bots.evaluation import bits
from cascadia.bots.evaluation.cards.pattern import MEMBERS, SALMON
from cascadia.bots.evaluation.position import Position
from cascadia.bots.evaluation.wildlife import ZERO, Wildlife
from cascadia.bots.search.decision import Decision
from cascadia.bots.search.successors import BAG, Placement

_LONGEST_PLAN = 3


class Plan(NamedTuple):
    """More discs, each as its animal and its cell, and what the cards would gain by them."""

    discs: list[tuple[int, int]]
    gain: int


class Prospects:
    """Cells are bits here, as in the evaluator. Without a placement, it is the board as it is."""

    def __init__(self, decision: Decision, placement: Placement | None = None) -> None:
        search = decision.search
        self.position: Position = search.after(placement) if placement else search.position
        self.cell = placement.cell if placement else 0
        self.home = placement.home if placement else BAG
        self.placed = placement.pick.animal if placement and self.home != BAG else None
        self.rim = self.position.ground.rim
        self.discs = self.position.wildlife.discs
        self._standard = decision.state.options.rules == "standard"

    def points(self, animal: int) -> int:
        return self.position.wildlife.patterns[animal].points

    def homes(self, animal: int) -> int:
        free = sum([cell for cell, shown in self.position.free if shown >> animal & 1])
        return free & ~self._barred(self.position.wildlife, animal)

    def spaces(self, animal: int) -> int:
        """The positions without a tile, but for those on which the rules bar `animal`."""
        return self.rim & ~self._barred(self.position.wildlife, animal)

    def worth(self, animal: int, cell: int) -> int:
        """A rough gain in half points, which counts progress towards a score."""
        return _worth(self.position.wildlife, animal, cell)

    def ranked(self, animal: int, cells: int) -> list[tuple[int, int]]:
        """`cells` with their worths, best first. Homes go before positions that are as good."""
        found = [(self.worth(animal, cell), not cell & self.rim, cell) for cell in bits.each(cells)]
        return [(worth, cell) for worth, _, cell in sorted(found, reverse=True)]

    def plan(self, animal: int, first: int) -> Plan:
        """A disc on `first`, and as many more as it takes for its own card to score.

        If that is too many, it is the first disc alone, with whatever other cards gain by it.
        """
        start = wildlife = self.position.wildlife
        cell, discs, free = first, [], self.homes(animal) | self.rim
        for _ in range(min(_LONGEST_PLAN, self.position.left)):
            wildlife, free = wildlife.with_disc(animal, cell), free & ~cell
            discs.append((animal, cell))
            gain = wildlife.points - start.points
            if gain > 0 and wildlife.patterns[animal].points > self.points(animal):
                return Plan(discs, gain)
            options = [
                (
                    _worth(wildlife, animal, near),
                    not near & self.rim,
                    near & bits.spread(cell),
                    near,
                )
                for near in bits.each(free & ~self._barred(wildlife, animal))
            ]
            cell = max(options)[-1]
        return Plan(discs[:1], max(0, start.points_with(animal, first) - start.points))

    def guests(self, animal: int) -> list[Plan]:
        """For each cell where another disc adds to `animal`'s card, the best such; homes first."""
        wildlife = self.position.wildlife
        found: dict[int, tuple[bool, int, int, int, int]] = {}
        for _, cells, wanted in wildlife.patterns[animal].company:
            for guest in MEMBERS[wanted]:
                for cell in bits.each(cells & (self.homes(guest) | self.spaces(guest))):
                    after = wildlife.with_disc(guest, cell)
                    gain = after.patterns[animal].points - self.points(animal)
                    option = not cell & self.rim, gain, after.points, guest, cell
                    if gain > 0:
                        found[cell] = max(option, found.get(cell, option))
        ranked = sorted(found.values(), reverse=True)
        return [Plan([(guest, cell)], gain) for _, gain, _, guest, cell in ranked]

    def group(self, animal: int, touching: Iterable[int]) -> int:
        """The discs of `animal` that are joined to any of the cells in `touching`."""
        near = bits.spread(sum(set(touching)))
        return sum([group for group in bits.groups(self.discs[animal]) if group & near])

    def _barred(self, wildlife: Wildlife, animal: int) -> int:
        barring = animal == SALMON and self._standard
        return bits.touching(wildlife.discs[SALMON])[2] if barring else 0


def _worth(wildlife: Wildlife, animal: int, cell: int) -> int:
    return (wildlife.worths[cell] >> 8 * animal & 255) - ZERO
