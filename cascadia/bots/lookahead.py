"""Judges placements by the best that the seat could do on its next turn.

All of them meet the same made-up markets, so luck cancels between them. Each tile is tried once
with each animal, and those values serve many markets.
"""

from operator import getitem

from cascadia.bots.cards.pattern import KINDS
from cascadia.bots.dice import Dice
from cascadia.bots.forecast import Forecast, Market
from cascadia.bots.moves import Move, Mover, Pick
from cascadia.bots.slices import Thinking
from cascadia.bots.turn import Turn
from cascadia.state import SLOTS

# The percentage of a verdict that is the move's own value, which sampling cannot disturb.
_OWN_SHARE = 25
# A reply guessed to be this far below the move's value is seldom the best, so the guess will do.
_POOR_REPLY = 600
_MARGIN, _MOST = 200, 2


class Sample:
    """Markets whose new tiles all come from `tiles`."""

    def __init__(self, forecast: Forecast, tiles: list[int], size: int, dice: Dice) -> None:
        self.tiles = tiles
        self._forecast = forecast
        self._draws = [
            ([tiles[(number + step * stride) % len(tiles)] for step in range(SLOTS)], dice.fork())
            for number in range(size)
            for stride in [1 + dice.below(max(1, len(tiles) // SLOTS))]
        ]
        self._markets: dict[tuple[int, int], list[Market]] = {}

    def markets(self, taken: tuple[int, int]) -> list[Market]:
        if taken not in self._markets:
            self._markets[taken] = [
                self._forecast.market(taken, tiles, dice.copy()) for tiles, dice in self._draws
            ]
        return self._markets[taken]


class Candidate:
    """A placement that is not the seat's last, and the replies found for it so far."""

    def __init__(self, turn: Turn, move: Move) -> None:
        self.move = move
        self.verdict = move.value
        self._turn = turn
        self._mover = Mover(turn.evaluator, turn.mover.after(move))
        self._replies: dict[int, list[int]] = {}

    def judge(self, sample: Sample) -> Thinking[int]:
        """Set `verdict` to the final score to be expected, going by `sample`."""
        mover, replies = self._mover, self._replies
        leftover = [tile for tile in self._turn.tiles if tile != self.move.pick.tile]
        for tile in leftover + sample.tiles:
            if tile not in replies:
                floor = self.move.value - _POOR_REPLY
                replies[tile] = [mover.worth(Pick(tile, a), floor, _MARGIN, _MOST) for a in KINDS]
                yield
        markets, total = sample.markets(self._turn.slots(self.move.pick)), 0
        for tiles, discs in markets:
            rows = [replies[tile] for tile in tiles]
            best = max(map(getitem, rows, discs))
            if mover.position.tokens:
                best = max(best, max([row[a] for row in rows for a in discs]) - mover.token_cost)
            total += best
        ahead = total // len(markets)
        self.verdict = ahead + (self.move.value - ahead) * _OWN_SHARE // 100
        yield
        return self.verdict
