"""The discs on one board, as all five cards see them."""

from cascadia.bots.cards.pattern import BYTES, EVERY_ANIMAL, Discs, Layer, Reader

# Worths can be negative, so each byte counts from here.
ZERO = 64


class Wildlife:
    __slots__ = ("_anywhere", "_layers", "_readers", "_worths", "discs", "patterns", "points")

    def __init__(self, readers: tuple[Reader, ...], discs: Discs) -> None:
        self.discs = discs
        self.patterns = [read(discs) for read in readers]
        self.points = 0
        self._readers = readers
        self._layers: list[Layer] = []
        self._anywhere = ZERO * BYTES[EVERY_ANIMAL]
        self._worths: dict[int, int] = {}
        for _, points, _, _, _, layers, anywhere in self.patterns:
            self.points += points
            self._layers += layers
            self._anywhere += anywhere

    def with_disc(self, animal: int, cell: int) -> "Wildlife":
        discs = list(self.discs)
        discs[animal] |= cell
        return Wildlife(self._readers, tuple(discs))

    def worths(self, cell: int) -> int:
        """The worth of each animal's disc on `cell`, a byte each, counted from `ZERO`."""
        total = self._worths.get(cell)
        if total is None:
            total = self._anywhere
            for cells, added in self._layers:
                if cells & cell:
                    total += added
            self._worths[cell] = total
        return total

    def worth(self, animal: int, cell: int) -> int:
        return (self.worths(cell) >> 8 * animal & 255) - ZERO
