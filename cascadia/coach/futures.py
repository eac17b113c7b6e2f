"""Prices a placement by the best that could follow it, over markets made up from what is unseen."""

from typing import NamedTuple

from cascadia.bots.evaluation.cards.pattern import ANIMAL_NUMBERS
from cascadia.bots.evaluation.position import Position
from cascadia.bots.rng import Rng
from cascadia.bots.search.decision import Decision
from cascadia.bots.search.forecast import Forecast, Market, varied
from cascadia.bots.search.replies import Replies
from cascadia.bots.search.successors import Placement
from cascadia.bots.slices import Thinking
from cascadia.core.options import FULL_TURNS, SHORT_TURNS
from cascadia.core.state import SLOTS

# The percentage of a price that is the placement's own value, which sampling cannot disturb.
OWN_SHARE = 30
# The evaluator predicts its own play, and the coach's best earns this much more a turn, which
# would otherwise pass for luck. It is by length and seats, and changes no choice's cost.
SEARCH_GAIN = {
    FULL_TURNS: {1: 180, 2: 170, 3: 180, 4: 240},
    SHORT_TURNS: {1: 200, 2: 140, 3: 250, 4: 330},
}


class Sampling(NamedTuple):
    """Several small samples, whose disagreement shows how sure their mean is."""

    samples: int
    tiles: int  # in each
    markets: int  # in each


class Outlook(NamedTuple):
    """Values are in thousandths of a point."""

    placement: Placement
    position: Position  # after it
    value: int  # the final score to be expected
    samples: list[int]
    leftovers: int  # the part of `value` that is due to what the pick leaves in the market
    replies: Replies | None

    @property
    def correction(self) -> int:
        """What looking ahead adds to the evaluator's own value, apart from the leftovers."""
        return self.value - self.leftovers - self.placement.value


class Futures:
    """Every placement of a decision meets the same markets, so luck cancels between them."""

    def __init__(self, decision: Decision, sampling: Sampling | None) -> None:
        self._decision = decision
        self._forecasts: list[Forecast] = []
        self._fresh: list[Market] = []
        if sampling:
            samples, each, markets = sampling
            rng = Rng.at(decision.state, "measure")
            tiles = varied(decision.state.unseen, rng) * samples * each
            for start in range(0, samples * each, each):
                some = tiles[start : start + each]
                self._forecasts.append(Forecast(decision, some, markets, rng))
                self._fresh += _fresh_markets(decision, some, markets, rng)

    def outlook(self, placement: Placement) -> Thinking[Outlook]:
        decision, pick = self._decision, placement.pick
        position = decision.search.after(placement)
        gain = SEARCH_GAIN[decision.state.options.turns][len(decision.state.boards)] * position.left
        if not self._forecasts:
            return Outlook(placement, position, placement.value + gain, [0], 0, None)
        replies, samples = Replies(decision.evaluator, position), []
        yield from replies.study([tile for tile in decision.tiles if tile != pick.tile])
        for forecast in self._forecasts:
            yield from replies.study(forecast.tiles)
            samples.append(_blended(placement, replies, forecast.after(pick).markets))
        value = sum(samples) // len(samples)
        leftovers = value - _blended(placement, replies, self._fresh)
        return Outlook(placement, position, value + gain, samples, leftovers, replies)


def _blended(placement: Placement, replies: Replies, markets: list[Market]) -> int:
    ahead = sum([replies.value(*market) for market in markets]) // len(markets)
    return ahead + (placement.value - ahead) * OWN_SHARE // 100


def _fresh_markets(decision: Decision, tiles: list[int], count: int, rng: Rng) -> list[Market]:
    """Markets with nothing of the present one in them."""
    discs = decision.evaluator.supply.discs
    bag = [animal for animal in ANIMAL_NUMBERS for _ in range(discs[animal])]
    markets = []
    for number in range(count):
        drawn = [bag[place] for place in rng.several(SLOTS, len(bag))]
        if max(map(drawn.count, drawn)) >= 3:
            drawn = [bag[place] for place in rng.several(SLOTS, len(bag))]
        markets.append(([tiles[(number + slot) % len(tiles)] for slot in range(SLOTS)], drawn))
    return markets
