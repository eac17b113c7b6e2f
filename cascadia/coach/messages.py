"""What the coach says: keys and numbers, never sentences. Points are rounded to tenths."""

from typing import Literal, TypedDict

from cascadia.moves import PlaceChoice
from cascadia.pieces import Animal, Habitat

ReasonKey = Literal[
    "scores",  # the card of `animal` gains `points` at once
    "prepares",  # the card of `animal` can expect `points` more later
    "corridor",  # the corridor of `habitat` grows by `points`, to `length`
    "bonus",  # the chances of the bonus for `habitat` rise by `points`
    "open-corridors",  # corridors are left easier to extend or to join
    "homes",  # the free tiles are left ready for the discs to come
    "earns-token",
    "spends-token",  # `points` is negative: what the token was worth
    "better-market",  # a redraw: new discs should beat the best pick there now by `points`
    "least-harm",  # nothing stands out; `points` is 0
]


class Reason(TypedDict):
    key: ReasonKey
    points: float
    animal: Animal | None
    habitat: Habitat | None
    length: int | None


class PlaceMove(PlaceChoice):
    notation: str


class RedrawMove(TypedDict):
    kind: Literal["replace", "redraw"]  # for a token, or free
    notation: str
    slots: list[int]


class Advice(TypedDict):
    move: PlaceMove | RedrawMove
    expected: float  # the final score to be expected after it, bonuses included
    behind: float  # how much less that is than after the best move
    reasons: list[Reason]  # one to four, weightiest first; a spent token comes last


class TurnReview(TypedDict):
    """`expected` is the last turn's `expected`, or the review's `start`, plus the other two."""

    turn: int  # the seat's own, from 1
    luck: float  # what the market, redraws and the other seats did to the expectation
    choice: float  # what the seat's choices did to it: 0 or less
    expected: float


class Mistake(TypedDict):
    turn: int
    index: int  # the choice's place in `Game.history`: keep the steps before it to try again
    cost: float
    noise: float  # the least cost that would have counted here
    played: Advice
    better: Advice


class Review(TypedDict):
    """`start` + `luck` + `choice` = `final`."""

    seat: int
    start: float  # the final score that strong play could expect, before the first market
    final: int
    luck: float  # all turns' luck, and `late_luck`
    choice: float
    late_luck: float  # bonuses won or lost after the seat's last turn
    turns: list[TurnReview]
    mistakes: list[Mistake]  # at most three, from different turns, costliest first
