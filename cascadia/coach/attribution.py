"""Splits the gap between the values of two positions by topic, with nothing left over.

Points on the sheet and bonuses are simply subtracted. The network's share is split by changing
one topic's facts at a time from one position's to the other's, and averaging over several orders.
"""

from typing import NamedTuple

from cascadia.bots.evaluation.breakdown import CORRIDORS, HOMES, TOKENS, TOPICS, hidden_by_topic
from cascadia.bots.evaluation.cards.pattern import ANIMAL_NUMBERS
from cascadia.bots.evaluation.evaluator import Evaluator
from cascadia.bots.evaluation.ladders import SHOWN, home_ladder, rungs
from cascadia.bots.evaluation.network import POINT
from cascadia.bots.evaluation.position import Position

_TURNED = [[*TOPICS[start:], *TOPICS[:start]] for start in TOPICS[::2]]
_ORDERS = _TURNED + [order[::-1] for order in _TURNED]


class Part(NamedTuple):
    """One topic's share, in thousandths of a point."""

    now: int
    later: int


class TopicGaps(NamedTuple):
    """One position's value less another's, in thousandths of a point."""

    animals: list[Part]
    corridors: Part
    tokens: Part
    bonuses: list[int]  # by habitat
    homes: int  # what the free tiles promise to no animal in particular


def gap(evaluator: Evaluator, one: Position, other: Position) -> TopicGaps:
    later = _outlook_gaps(evaluator, one, other)
    _credit_homes(later, one, other)
    patterns = zip(one.wildlife.patterns, other.wildlife.patterns, later, strict=False)
    bonuses = (evaluator.bonus_model.bonuses(side.ground, side.left) for side in (one, other))
    return TopicGaps(
        [
            Part(POINT * (mine.points - theirs.points), to_come)
            for mine, theirs, to_come in patterns
        ],
        Part(POINT * (sum(one.ground.lengths) - sum(other.ground.lengths)), later[CORRIDORS]),
        Part(POINT * (one.tokens - other.tokens), later[TOKENS]),
        [mine - theirs for mine, theirs in zip(*bonuses, strict=True)],
        later[HOMES],
    )


def _outlook_gaps(evaluator: Evaluator, one: Position, other: Position) -> list[int]:
    gaps = [0] * len(TOPICS)
    if not one.left:
        return gaps
    ends, starts = hidden_by_topic(evaluator, one), hidden_by_topic(evaluator, other)
    for order in _ORDERS:
        hidden = sum(starts)
        value = evaluator.network.to_come(hidden, one.left)
        for topic in order:
            hidden += ends[topic] - starts[topic]
            before, value = value, evaluator.network.to_come(hidden, one.left)
            gaps[topic] += value - before
    return [total // len(_ORDERS) for total in gaps]


def _credit_homes(later: list[int], one: Position, other: Position) -> None:
    """The facts on homes rank the animals' best ones, so they are owed to those that changed."""
    homes = later[HOMES]
    if one.tokens == other.tokens:  # Then the tokens' fact differs by the best home alone.
        homes, later[TOKENS] = homes + later[TOKENS], 0
    sign = 1 if homes > 0 else -1
    leads = [
        max(0, sign * (a - b)) for a, b in zip(_best_homes(one), _best_homes(other), strict=True)
    ]
    shares = [homes * lead // max(1, sum(leads)) for lead in leads]
    for animal in ANIMAL_NUMBERS:
        later[animal] += shares[animal]
    later[HOMES] = homes - sum(shares)


def _best_homes(position: Position) -> tuple[int, ...]:
    best = 0
    for cell, animals in position.free:
        best |= home_ladder(position.wildlife.worths[cell] & SHOWN[animals])
    return rungs(best)
