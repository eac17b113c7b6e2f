"""What the page and the engine say to each other: keys and numbers, never sentences.

The build turns these types into TypeScript, and the bridge checks each request against them.
"""

from typing import Literal, TypedDict

from cascadia.coach.messages import Advice, Review
from cascadia.errors import ErrorKey
from cascadia.exports import Contents, Standing
from cascadia.hexes import Cell
from cascadia.options import Face, HouseRule, RuleSet
from cascadia.pieces import Animal, Habitat
from cascadia.record import GameRecord, SeatRecord
from cascadia.scoring.card import Why
from cascadia.setup import Player
from cascadia.trail.challenges import Attempt, Challenge


class TileView(TypedDict):
    edges: str
    animals: list[Animal]
    keystone: bool


class HexView(TileView):
    cell: Cell
    disc: Animal | None


class GroupView(TypedDict):
    cells: list[Cell]
    points: int
    why: Why
    row: int
    others: list[Cell]


class CardScore(TypedDict):
    points: int
    groups: list[GroupView]
    rows: list[int]  # the rows of the card's table that are in use


class CorridorScore(TypedDict):
    cells: list[Cell]
    length: int
    bonus: int
    longest: bool  # no seat has a longer one


class SeatView(TypedDict):
    player: Player
    name: str
    hexes: list[HexView]
    cards: dict[Animal, CardScore]
    corridors: dict[Habitat, CorridorScore]
    tokens: int
    total: int
    rank: int


class Fit(TypedDict):
    """What a tile does in one position and rotation. `gain` includes habitat bonuses."""

    gain: int
    grows: dict[str, int]  # by habitat


class Spot(TypedDict):
    cell: Cell
    fits: list[Fit]  # by rotation
    best: int  # the rotation that helps most


class TileOffer(TypedDict):
    edges: list[str]  # by rotation
    spots: list[Spot]


class Home(TypedDict):
    """What a disc does to the cards on one hex."""

    cell: Cell
    tiles: list[int] | None  # for a free position: the market tiles that would be a home there
    gain: int
    cards: dict[str, int]  # by animal, where the score changes
    spoils: Why | None  # why the disc's own card loses by it


class DiscOffer(TypedDict):
    homes: list[Home]
    barred: list[Cell]  # where only the rule on crowded salmon keeps the disc off


class TokenChange(TypedDict):
    """By where the disc goes."""

    keystone: int
    elsewhere: int


class Offer(TypedDict):
    """The legal choices. A turn gains its `Fit`, its `Home` and its `TokenChange`, added up."""

    tiles: list[TileOffer]  # by slot
    discs: list[DiscOffer]
    pair: TokenChange
    mixed: TokenChange | None  # None when the seat has no token, for this or for replacing
    redraw: list[int]  # the slots that can be redrawn for free


class PlaceChoice(TypedDict):
    kind: Literal["place"]
    tile: int
    disc: int
    cell: Cell
    rotation: int
    home: Cell | None


class ReplaceChoice(TypedDict):
    kind: Literal["replace"]
    slots: list[int]


class RedrawChoice(TypedDict):
    kind: Literal["redraw"]


Move = PlaceChoice | ReplaceChoice | RedrawChoice


class Placed(TypedDict):
    kind: Literal["place"]
    index: int  # the step's place in the record
    seat: int
    move: PlaceChoice
    tile: TileView
    animal: Animal
    gain: int
    earned: bool  # a token
    tiles_from: list[int | None]  # for each market slot, the slot its piece came from
    discs_from: list[int | None]


class Swapped(TypedDict):
    kind: Literal["overpopulation", "replace", "redraw"]
    index: int
    seat: int
    slots: list[int]
    old: list[Animal]
    new: list[Animal]


Happening = Placed | Swapped


class Unseen(TypedDict):
    tile: TileView
    count: int


class View(TypedDict):
    id: str
    revision: str
    deal: int
    faces: dict[Animal, Face]
    rules: RuleSet
    house: list[HouseRule]
    assisted: bool
    steps: int
    turns: int
    round: int
    seat: int
    over: bool
    tie_break: bool  # tokens, not points, decide first place
    seats: list[SeatView]
    tiles: list[TileView | None]
    discs: list[Animal | None]
    bag: dict[Animal, int]
    stack: int
    unseen: list[Unseen]
    log: list[Happening]
    offer: Offer | None  # None when no person is to choose
    undo: bool
    attempt: Attempt | None  # at a challenge of the trail


class Opened(TypedDict):
    record: GameRecord
    view: View
    packed: str | None  # once the game is over


class NewGame(TypedDict):
    seats: list[SeatRecord]
    deal: int | None
    cards: str
    rules: str
    house: list[str]
    first: int | None


class OpenRecord(TypedDict):
    record: object


class OpenPacked(TypedDict):
    packed: str


class ReadExport(TypedDict):
    base64: str


class Check(TypedDict):
    """A game is a record or a packed game. The open games are left as they are."""

    game: object
    id: str | None  # to give it, instead of its own
    beside: object  # a game to compare it with, or None


class Checked(Opened):
    relation: Standing


class At(TypedDict):
    """The game and the moment that a request was made for."""

    id: str
    revision: str


class Play(At):
    move: Move


class Thought(TypedDict):
    move: Move | None  # None until the thinking is done: ask again


class Hinted(TypedDict):
    advice: list[Advice] | None  # None until the thinking is done: ask again


class ReviewSeat(At):
    seat: int


class Moment(TypedDict):
    """The market before one of a review's mistakes, and the board after either move."""

    tiles: list[TileView]
    discs: list[Animal]
    played: list[HexView]
    better: list[HexView]


class Reviewed(TypedDict):
    review: Review
    moments: list[Moment]


class Reviewing(TypedDict):
    progress: float
    done: Reviewed | None


class Branch(At):
    index: int


class Refused(TypedDict):
    key: ErrorKey
    values: dict[str, str | int]


class Example(TypedDict):
    hexes: list[HexView]
    score: CardScore


class CardView(TypedDict):
    table: list[int]
    exact: bool
    example: Example


class Catalog(TypedDict):
    """What the page shows before the engine is up. The build asks the engine for it."""

    animals: list[Animal]
    habitats: list[Habitat]
    directions: list[Cell]
    players: list[Player]
    rule_sets: list[RuleSet]
    house_rules: list[HouseRule]
    letters: list[Face]
    variants: list[Face]
    cards: dict[Animal, dict[Face, CardView]]
    land: list[HexView]  # a small board in play, for illustrations
    land_corridors: dict[Habitat, list[Cell]]
    starter: list[HexView]
    turns: int
    most_seats: int
    last_deal: int
    solo_corridor: int
    trail: list[Challenge]


CALLS: dict[str, tuple[type, type]] = {
    "new": (NewGame, Opened),
    "open": (OpenRecord, Opened),
    "unpack": (OpenPacked, Opened),
    "read": (ReadExport, Contents),
    "check": (Check, Checked),
    "play": (Play, Opened),
    "undo": (At, Opened),
    "think": (At, Thought),
    "assist": (At, Opened),
    "hint": (At, Hinted),
    "review": (ReviewSeat, Reviewing),
    "branch": (Branch, Opened),
}
