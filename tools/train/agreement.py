"""Compares the twin with the Python, on games that the twin plays."""

import ctypes
from itertools import product
from random import Random

from cascadia.bots.evaluation.evaluator import Evaluator
from cascadia.bots.evaluation.features import rows_of
from cascadia.bots.evaluation.network import Network
from cascadia.bots.planner import weigh_options
from cascadia.bots.search.decision import Decision
from cascadia.bots.slices import finish
from cascadia.core import rules
from cascadia.core.options import FACES, HOUSE_RULES, RULE_SETS, Options
from cascadia.core.pieces import ANIMALS
from cascadia.core.scoring.sheet import points, score_card
from cascadia.core.state import MOST_SEATS, State
from tools.train import twin
from tools.train.header import SELF_PLAY, SELF_PLAY_BONUS_WEIGHT
from tools.train.transcript import DisagreementError, TwinDecision, follow, require

Moments = list[tuple[State, TwinDecision]]

# The highest percentage of turns, so that poor boards are compared too.
BLUNDERS = 30
_VALUE_STRIDE = 12  # through the placements that the twin evaluated, from the best


def tables() -> list[tuple[int, Options]]:
    """Every face with every number of seats and rule set; half with all the house rules."""
    return [
        (seats, Options((face,) * 5, rule_set, HOUSE_RULES if (seats + n) % 2 else ()))
        for face, seats, (n, rule_set) in product(
            FACES, range(1, MOST_SEATS + 1), enumerate(RULE_SETS)
        )
    ]


def moments(
    library: ctypes.CDLL, weights: bytes, table: tuple[int, Options], seed: int, blunders: int
) -> Moments:
    """The decisions of one game. Following it compares the rules of the market."""
    lines = twin.transcribe(library, twin.integers(weights), table, seed, blunders)
    return list(follow(lines, table[1]))


def compare_scores(game: Moments) -> None:
    """With the real cards, before and after each turn."""
    for state, record in game:
        require("score", record.score, _score(state, state.seat), state)
        if record.chosen:
            after = rules.apply(state, record.step(state))
            require("score", record.chosen.score, _score(after, state.seat), after)


def compare_cards(library: ctypes.CDLL) -> None:
    """On crowded boards of few animals, which hold the shapes that sensible play avoids."""
    rng, cells = Random(0), list(product(range(-2, 3), range(-2, 3)))
    for _, face, house in product(range(60), FACES, [(), HOUSE_RULES]):
        animals = rng.sample(ANIMALS, rng.randint(2, len(ANIMALS)))
        discs = {cell: rng.choice(animals) for cell in rng.sample(cells, rng.randint(8, 20))}
        options = Options((face,) * 5, "rulebook", house)
        due = [points(score_card(animal, face, discs, house)) for animal in ANIMALS]
        if (found := twin.card_points(library, discs, options)) != due:
            raise DisagreementError(f"cards: {found} for {due}, with {options} and {discs}")


def compare_facts(game: Moments, network: Network) -> None:
    for state, record in game:
        evaluator = Evaluator(state, state.seat, network=network)
        rows = [row for fact in evaluator.facts(evaluator.position) for row in rows_of(fact)]
        require("facts", sorted(record.rows), sorted(rows), state)


def compare_values(game: Moments) -> None:
    """With the shipped weights."""
    for state, record in game:
        decision = Decision(state, SELF_PLAY_BONUS_WEIGHT)
        for considered in record.considered[::_VALUE_STRIDE]:
            placement = decision.placement(considered.step(state))
            after = decision.search.after(placement)
            bonus = sum(decision.evaluator.bonus_model.bonuses(after.ground, after.left))
            require("value", considered.value - considered.bonus, placement.value - bonus, state)
            require("bonus", considered.bonus, bonus, state)


def compare_choices(decisions: Moments) -> None:
    """With the shipped weights, in games without a blunder."""
    for state, record in decisions:
        decision = Decision(state, SELF_PLAY_BONUS_WEIGHT)
        found, redraws = finish(weigh_options(decision, SELF_PLAY))
        redraw = redraws and redraws[0].value > found[0].value
        if not record.cramped:
            due = redraws[0].step if redraw else decision.step(found[0])
            require("choices", record.step(state), due, state)


def check(weights: bytes) -> int:
    """All that holds for untrained weights too. Gives the number of positions compared."""
    compare_cards(twin.library())
    network, compared = Network(weights), 0
    for seed, table in enumerate(tables()):
        game = moments(twin.library(), weights, table, seed, BLUNDERS)
        compare_scores(game)
        compare_facts(game, network)
        compared += len(game)
    return compared


def _score(state: State, seat: int) -> int:
    sheet = state.scores()[seat]
    return sheet.total - sheet.bonus
