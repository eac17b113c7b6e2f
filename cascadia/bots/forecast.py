"""Markets that a seat may meet on its next turn, made up from what is unseen."""

from cascadia.bots.cards.pattern import KINDS
from cascadia.bots.dice import Dice
from cascadia.bots.evaluator import Evaluator
from cascadia.bots.moves import Mover, Pick
from cascadia.bots.slices import Thinking
from cascadia.bots.turn import Turn
from cascadia.state import SLOTS

# How far another seat's choice may stray from what we take it to like, in thousandths of a point.
_WHIM = 1200

# The tile and the animal in each slot.
Market = tuple[list[int], list[int]]
# What a seat would make of each animal, and of each pair whose tile is in the market now.
_Taste = tuple[list[int], dict[int, list[int]]]


class Forecast:
    """Plays the other seats' picks, so that what they are likely to leave counts for more."""

    def __init__(self, turn: Turn, tastes: list[_Taste]) -> None:
        self._turn = turn
        self._tastes = tastes

    def market(self, taken: tuple[int, int], tiles: list[int], dice: Dice) -> Market:
        """After the tile and disc slots `taken`, with new tiles coming from `tiles` in turn."""
        row, discs = list(self._turn.tiles), list(self._turn.discs)
        bag, coming = list(self._turn.state.bag), iter(tiles)
        if not self._tastes:  # Alone, the last of each is discarded, and the rest slide along.
            del row[taken[0]], discs[taken[1]]
            row = [next(coming), next(coming), *row[:2]]
            discs = [_draw(bag, dice), _draw(bag, dice), *discs[:2]]
            _thin_out(discs, bag, dice)
            return row, discs
        row[taken[0]], discs[taken[1]] = next(coming), _draw(bag, dice)
        _thin_out(discs, bag, dice)
        for by_animal, by_tile in self._tastes:
            liking = [
                by_tile.get(tile, by_animal)[animal] + dice.below(2 * _WHIM)
                for tile, animal in zip(row, discs, strict=True)
            ]
            slot = liking.index(max(liking))
            row[slot], discs[slot] = next(coming), _draw(bag, dice)
            _thin_out(discs, bag, dice)
        return row, discs


def forecast(turn: Turn) -> Thinking[Forecast]:
    state, tastes = turn.state, []
    for later in range(1, len(state.boards)):
        evaluator = Evaluator(state, (state.seat + later) % len(state.boards))
        mover = Mover(evaluator, evaluator.position)
        by_tile = {}
        for tile in turn.tiles:
            by_tile[tile] = [mover.best([Pick(tile, animal)], 0, 1)[0].value for animal in KINDS]
            yield
        tastes.append(
            ([sum(column) // SLOTS for column in zip(*by_tile.values(), strict=True)], by_tile)
        )
    return Forecast(turn, tastes)


def _draw(bag: list[int], dice: Dice) -> int:
    number = dice.below(sum(bag))
    for animal, count in enumerate(bag):
        number -= count
        if number < 0:
            bag[animal] -= 1
            return animal
    return dice.pick(KINDS)


def _thin_out(discs: list[int], bag: list[int], dice: Dice) -> None:
    """Three or four alike are redrawn once, which is what mostly happens under either rule set."""
    for animal in discs[:2]:
        if (count := discs.count(animal)) >= 3:
            discs[:] = [_draw(bag, dice) if disc == animal else disc for disc in discs]
            bag[animal] += count
            return
