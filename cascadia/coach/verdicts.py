"""What the coach says: keys and numbers, never sentences. Points are rounded to tenths."""

from typing import Literal, TypedDict

from cascadia.core.hexes import Cell
from cascadia.core.pieces import Animal, Habitat
from cascadia.formats.choices import Move, TileView
from cascadia.play.setup import Player

Grade = Literal["best", "good", "slip", "mistake"]
Side = Literal["best", "played"]
Habit = Literal[
    "points",  # passing over points that an animal could score at once
    "plans",  # putting discs where their pattern has little future
    "homes",  # filling or failing to lay the homes that a pattern needs
    "corridors",
    "majorities",
    "tokens",
    "market",  # redraws, and what a pick leaves for the next turn
]
Topic = Literal[
    "card",  # of the reason's animal
    "animals",  # the cards of two, where each move scores with its own
    "corridors",
    "bonuses",
    "tokens",
    "homes",
    "market",
    "redraw",
    "placement",
    "other",  # what is left unexplained
]
Outcome = Literal["solved", "close", "missed"]
When = Literal["now", "later"]
NudgeKey = Literal["score", "plan", "corridor", "token", "tile", "redraw"]
# What a reason says. "It" is the move that the reason favours, and a story is told only if it is
# true of that move and not of the other. tools/bench/stories.py holds each to the rules.
Story = Literal[
    # An animal's card at once: it gains `n`, and the other move `m`.
    "scores",
    "scores-more",
    "breaks",  # the other move loses `n`, and it only `m`
    "outscores",  # the other move's `m` are for `rival`
    "can-wait",  # the same, but `m` is no less than `n`, and it leaves a place that scores as much
    "leaves-more",  # the same, with no such place
    # An animal's card later: the ghosts, `n` more discs, would score `m`.
    "sets-up",  # its disc is this animal, and the next has a home
    "improves",  # its disc is another animal, and makes a home worth more
    "builds",  # its disc is the start of a score
    "new-home",  # its tile is a home
    "second-home",
    "last-home",  # the other move fills the animal's only home
    "last-link",  # the other move fills the only home beside the animal's groups
    "best-home",  # the other move fills a home, and leaves none as good
    "fills-home",
    "spoils",  # the other move's disc makes a home worth less
    "blocks",  # the other move's tile covers a position
    "spot",  # its tile brings a position within reach
    "still-open",  # the other move uses up a chance that it keeps
    # It leaves more places, `n`, where one disc would gain `m` or more. The ghosts are on some.
    "more-room",  # the animal's own disc
    "company",  # another animal's, for this card
    "guest-homes",  # the same, counting free tiles alone
    "starts",  # it places the animal, and no plan is in sight
    "outlook",  # nothing on the board stands out
    # The corridors of `habitats`. Counts are `n` after it, and `m` after the other move.
    "longer",  # tiles added to corridors
    "joins",  # the same, where regions are joined
    "walls-in",  # the other move leaves the corridor no opening
    "bridge",  # one more tile could join regions into a corridor of `n`
    "junction",  # positions where two corridors are open
    "room",  # openings
    "land",  # nothing on the board stands out
    "bonus",  # points of bonus that cannot be lost
    "bonus-lead",  # points of bonus as things stand
    "bonus-held",  # lengths, where both moves have a bonus
    "bonus-chance",  # lengths, where neither has
    # Homes in general, tokens and the market.
    "more-kinds",  # of animal that have a home
    "free-tile",
    "earns-token",  # and if `m`, the other move spends one
    "regains-token",  # both moves spend one
    "saves-token",  # the other move spends one on a mixed pair
    "saves-fee",  # the other move spends one on new discs
    "leaves-disc",  # `animal`, in `slots`, stays for the next turn
    "leaves-tile",  # tile `n`, from 1, stays
    "leaves-market",
    "readier",  # both leave the same, and its land can make more of that
    "redraws",
    "redraws-for",  # `animal` is not in the market, and would score `m`
    "redraws-better",
    "keeps-market",
    "better-here",  # it redraws, and a placement of `animal` would also have beaten the other move
    "other",
    "close",  # the same, where nothing else is told
]


class Ghost(TypedDict):
    """A disc that is not there yet."""

    cell: Cell
    animal: Animal
    tiled: bool  # false if its tile is not there yet either


class Reason(TypedDict):
    """One way in which two moves differ. It speaks of the move `side`, and is shown on its land."""

    key: str  # the next two as one word, such as "salmon-later"
    topic: Topic
    when: When | None  # None for both together
    points: float  # the better move's less the worse one's, so below 0 it favours the worse
    story: Story
    animal: Animal | None
    rival: Animal | None
    habitats: list[Habitat]
    n: int
    m: int
    # What is netted into `points`. Above 0: the other move scores so much more on the topic now.
    # Below 0: it can expect so much more later.
    offset: float
    side: Side
    cells: list[Cell]
    ghosts: list[Ghost]
    slots: list[int]  # of the market


class ShownMove(TypedDict):
    move: Move
    notation: str
    tile: TileView | None  # as it lies; None for a redraw, as is `animal`
    animal: Animal | None
    slots: list[int]  # the discs that a redraw replaces


class Credit(TypedDict):
    """Why the best move beats the next best. In these reasons, "played" is `runner_up`."""

    runner_up: ShownMove
    lead: float
    reasons: list[Reason]


class Judgement(TypedDict):
    """`reasons` add up to `cost`. The biggest for `best` comes first, and `other` last."""

    grade: Grade
    cost: float
    noise: float  # a cost up to this is never worse than "good"
    played: ShownMove
    best: ShownMove  # the same as `played` if the grade is "best"
    reasons: list[Reason]
    habit: Habit | None  # the one that most of the cost is put down to
    credit: Credit | None  # only with the grade "best"


class Attempted(TypedDict):
    """A move at a puzzle. An answer has the grade "best", and the tempting move as runner-up."""

    outcome: Outcome
    gain: float  # over the tempting move
    judgement: Judgement


class Nudge(TypedDict):
    """Where to look, without the move. `cells` are on the board as it is."""

    key: NudgeKey
    animal: Animal | None
    habitat: Habitat | None
    cells: list[Cell]


class Suggestion(TypedDict):
    nudge: Nudge
    moves: list[Judgement]  # the best, credited against the second; then two with other picks


class JudgedChoice(Judgement):
    """`expected` is the one before it, or the review's `start`, plus `luck` and less `cost`."""

    index: int  # its place in `Game.history`
    turn: int  # the seat's own, from 1. A turn with a redraw has several choices.
    luck: float  # what the draws and the other seats did since the choice before
    expected: float


class Lesson(TypedDict):
    """The habit that cost most."""

    habit: Habit
    points: float
    animal: Animal | None  # if most of it concerns one
    indexes: list[int]  # up to three choices that show it, costliest first


class GameSummary(TypedDict):
    """Short enough for a save. `habits` share out `given`, and `animals` a part of it."""

    coach: int  # `COACH_VERSION`: figures of different versions do not compare
    given: float  # points given away
    luck: float
    animals: dict[Animal, float]
    habits: dict[Habit, float]
    grades: dict[Grade, int]
    mistakes: list[int]  # up to three places in `Game.history`, costliest first


class GameReview(TypedDict):
    """`start` + `luck` + `choice` = `final`, and the costs add up to -`choice`."""

    seat: int
    start: float  # the final score that the best play could expect at this table
    luck: float
    choice: float
    final: int
    late_luck: float  # the part of `luck` that came after the seat's last turn
    turns: list[JudgedChoice]
    lesson: Lesson | None  # None if no choice was worse than "good"
    like: Player  # the level that gives away most nearly as much
    summary: GameSummary


# Raise it when a change moves what choices cost: stored summaries are then made again.
COACH_VERSION = 2


class SpotRings(TypedDict):
    cell: Cell
    ringed: bool
    rotation: int
    homes: list[Cell | None]  # the ringed ones, of which None is the bag


class PairRings(TypedDict):
    ringed: bool
    spots: list[SpotRings]


class Rings(TypedDict):
    """What is ringed for a junior."""

    pairs: list[PairRings]  # by slot
    redraw: bool  # the free one, of three alike
