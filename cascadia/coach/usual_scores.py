"""What the computers score: the parts `usual` and `even` of `python -m tools.bench.strength`."""

from typing import NamedTuple

from cascadia.core.options import FULL_TURNS, SHORT_TURNS, VARIANT_FACES, Face
from cascadia.play.setup import PLAYERS, Player

# By length and cards: the scores of novice, easy, medium, hard, expert, random and greedy at a
# table of two equals; and hard's lead when it plays novice.
_MEASURED: dict[tuple[int, str], tuple[tuple[float, ...], float]] = {
    (FULL_TURNS, "letters"): ((67.0, 84.8, 95.4, 103.8, 107.7, 33.1, 90.3), 45.2),
    (FULL_TURNS, "family"): ((74.3, 86.3, 93.4, 99.6, 102.5, 46.0, 92.8), 35.8),
    (FULL_TURNS, "intermediate"): ((66.6, 81.2, 89.8, 97.4, 99.7, 27.6, 85.8), 43.5),
    (SHORT_TURNS, "letters"): ((43.3, 52.4, 58.2, 63.2, 65.8, 23.4, 56.5), 28.2),
    (SHORT_TURNS, "family"): ((49.5, 55.9, 59.9, 63.6, 64.6, 30.9, 60.0), 22.6),
    (SHORT_TURNS, "intermediate"): ((43.3, 52.7, 57.6, 61.4, 62.6, 18.8, 55.8), 28.1),
}


class Usual(NamedTuple):
    scores: dict[Player, int]  # in hundredths of a point
    # At one table the stronger seat also takes the bonuses, so its lead is this percentage of the
    # gap between the two scores.
    stretch: int

    @property
    def points(self) -> dict[str, int]:
        return {level: (score + 50) // 100 for level, score in self.scores.items()}


def usual(turns: int, face: Face = "A") -> Usual:
    """In games that have this face among their cards."""
    points, lead = _MEASURED[turns, face if face in VARIANT_FACES else "letters"]
    scores = {level: round(100 * n) for level, n in zip(PLAYERS[1:], points, strict=True)}
    return Usual(scores, round(10_000 * lead) // (scores["hard"] - scores["novice"]))
