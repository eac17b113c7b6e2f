"""Skill as the points that a game's choices give away, which leaves luck out."""

from collections import Counter
from collections.abc import Sequence
from typing import get_args

from cascadia.coach.habits import EXAMPLES, blames, habit_costs
from cascadia.coach.verdicts import COACH_VERSION, GameSummary, Grade, JudgedChoice
from cascadia.core.options import FULL_TURNS
from cascadia.core.pieces import ANIMALS, Animal
from cascadia.play.setup import Player

# The mean of each level's solo games on random cards: `python -m tools.bench.coach levels`.
GIVEN_AWAY: dict[Player, float] = {
    "novice": 44.0,
    "easy": 27.1,
    "medium": 14.7,
    "hard": 3.5,
    "expert": 0.0,
}


def nearest_level(points: float, turns: int = FULL_TURNS) -> Player:
    """The level that gives away most nearly so many points in a game of so many turns."""
    points *= FULL_TURNS / turns
    return min(GIVEN_AWAY, key=lambda level: abs(GIVEN_AWAY[level] - points))


def _worth_a_puzzle(choice: JudgedChoice) -> bool:
    """A steady player makes few outright mistakes, so a bad slip counts too."""
    return choice["grade"] != "good" and choice["cost"] >= 1.5


def summary(choices: Sequence[JudgedChoice], given: float, luck: float) -> GameSummary:
    animals: Counter[Animal | None] = Counter()
    for choice in choices:
        for _, animal, share in blames(choice["reasons"]):
            animals[animal] += share
    grades = Counter([choice["grade"] for choice in choices])
    costliest = sorted(choices, key=lambda choice: -choice["cost"])[:EXAMPLES]
    return {
        "coach": COACH_VERSION,
        "given": given,
        "luck": luck,
        "animals": {animal: round(animals[animal] / 1000, 1) for animal in ANIMALS},
        "habits": habit_costs(choices),
        "grades": {grade: grades[grade] for grade in get_args(Grade)},
        "mistakes": [choice["index"] for choice in costliest if _worth_a_puzzle(choice)],
    }
