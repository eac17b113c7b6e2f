"""The weaker levels: the same evaluator, read short-sightedly and with parts of it overlooked."""

from typing import NamedTuple

from cascadia.bots.evaluation import bits
from cascadia.bots.evaluation.breakdown import CORRIDORS, TOKENS, TOPICS, Explainer
from cascadia.bots.evaluation.cards.pattern import ANIMAL_NUMBERS
from cascadia.bots.evaluation.network import POINT
from cascadia.bots.rng import Rng
from cascadia.bots.search.decision import Decision
from cascadia.bots.search.placements import Effort
from cascadia.bots.search.redraws import redraw_options
from cascadia.bots.search.successors import BAG, Pick, Placement
from cascadia.bots.slices import Thinking
from cascadia.core.pieces import TILES
from cascadia.core.state import State
from cascadia.core.steps import Choice

_LOOK = Effort(2000, 12)
_POSITIONS_GLANCED_AT = 3
# A beginner needs a clear reason to put a disc back, or to give up the market that is there.
_RELUCTANCE = POINT // 2


class Lapses(NamedTuple):
    """Percentages: of the turns on which a thing is overlooked, and of the outlook that counts."""

    corridors: int
    tokens: int
    card: int  # for each of the five
    pair: int  # for each pair in the market but one
    foresight: int


NOVICE = Lapses(corridors=85, tokens=70, card=30, pair=45, foresight=0)
EASY = Lapses(corridors=45, tokens=50, card=15, pair=15, foresight=20)
MEDIUM = Lapses(corridors=17, tokens=25, card=8, pair=4, foresight=50)


def play_with(lapses: Lapses, state: State) -> Thinking[Choice]:
    rng, decision = Rng.at(state, "beginner"), Decision(state)
    rates = {CORRIDORS: lapses.corridors, TOKENS: lapses.tokens} | dict.fromkeys(
        ANIMAL_NUMBERS, lapses.card
    )
    heeded = [topic for topic in TOPICS if rng.below(100) >= rates.get(topic, 0)]
    picks = _noticed(decision, lapses, rng, mixed=TOKENS in heeded)
    if CORRIDORS in heeded:
        placements = decision.search.best(picks, _LOOK)
    else:
        placements = [placement for pick in picks for placement in _anywhere(decision, pick, rng)]
    yield
    if TOKENS in heeded and CORRIDORS in heeded:
        redraws = yield from redraw_options(decision, placements, paid=True)
        if redraws and redraws[0].value > placements[0].value + _RELUCTANCE:
            return redraws[0].step
    explainer = Explainer(decision.evaluator)

    def appeal(placement: Placement) -> tuple[bool, int]:
        points, outlook, bonuses = explainer.breakdown(decision.search.after(placement))
        seen = sum(points[topic] + outlook[topic] * lapses.foresight // 100 for topic in heeded)
        seen += sum(bonuses) * (CORRIDORS in heeded) - _RELUCTANCE * (placement.home == BAG)
        # Missing a chance is a beginner's mistake; wrecking what already scores is an absurd one.
        return sum(points[: len(ANIMAL_NUMBERS)]) >= 0, seen

    appeals: list[tuple[tuple[bool, int], int, Placement]] = []
    for placement in rng.shuffled(placements):
        appeals.append((appeal(placement), -len(appeals), placement))
        yield
    return decision.step(max(appeals)[2])


def _noticed(decision: Decision, lapses: Lapses, rng: Rng, *, mixed: bool) -> list[Pick]:
    """The picks that get a look. A beginner does not stop at a pair whose disc has no home."""
    pairs = rng.shuffled([pick for pick in decision.picks if not pick.mixed])
    pairs.sort(key=lambda pick: not _has_home(decision, pick))
    noticed = pairs[:1] + [pick for pick in pairs[1:] if rng.below(100) >= lapses.pair]
    tiles = [pick.tile for pick in noticed]
    return noticed + [
        pick for pick in decision.picks if mixed and pick.mixed and pick.tile in tiles
    ]


def _has_home(decision: Decision, pick: Pick) -> bool:
    return pick.shows_disc or any(home != BAG for home, _ in decision.search.homes(pick.animal))


def _anywhere(decision: Decision, pick: Pick, rng: Rng) -> list[Placement]:
    """Placements that pay the habitats no heed, though they keep the land together."""
    search, ground = decision.search, decision.search.position.ground
    cells = rng.shuffled(list(bits.each(ground.rim & bits.touching(ground.tiles)[1])))
    rotation = rng.pick(TILES[pick.tile].rotations)
    placements = [
        search.evaluate(pick, cells[0], rotation, home) for home, _ in search.homes(pick.animal)
    ]
    fitting = [cell for cell in cells if search.fits(pick, cell)][:_POSITIONS_GLANCED_AT]
    return placements + [search.evaluate(pick, cell, rotation, cell) for cell in fitting]
