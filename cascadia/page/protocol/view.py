"""What the page is told about a game."""

from typing import Literal, NotRequired, TypedDict

from cascadia.core.hexes import Cell
from cascadia.core.options import Face, HouseRule, RuleSet
from cascadia.core.pieces import Animal, Habitat
from cascadia.core.scoring.card import Why
from cascadia.formats.choices import PlaceChoice, TileView
from cascadia.formats.record import GameRecord
from cascadia.modes.honours import Honour
from cascadia.modes.trail import Attempt
from cascadia.play.setup import Player


class HexView(TileView):
    cell: Cell
    disc: Animal | None


class GroupView(TypedDict):
    cells: list[Cell]
    points: int
    counts: bool
    why: Why
    row: int
    others: list[Cell]
    kinds: list[Animal]  # those on `others`
    centre: Cell | None  # what a ring of elk stands round, where that is not plain to see
    running: int | None  # on a card that tallies: its score with this group and those before


class CardScore(TypedDict):
    points: int
    groups: list[GroupView]
    rows: list[int]  # the rows of the card's table that are in use


class CorridorScore(TypedDict):
    cells: list[Cell]
    length: int
    bonus: int
    points: int
    leads: bool  # it earns a bonus, and every other seat's is shorter
    rival: int | None  # the longest of the other seats'


class SeatView(TypedDict):
    player: Player
    name: str
    hexes: list[HexView]
    cards: dict[Animal, CardScore]
    sights: list[list[Cell]]  # the two ends of each line by which hawks score
    corridors: dict[Habitat, CorridorScore]
    tokens: int
    head_start: int
    total: int  # with the head start
    rank: int


class Fit(TypedDict):
    """What a tile does in one position and rotation."""

    gain: int
    grows: dict[str, int]  # by habitat
    bonus: NotRequired[int]  # the part of `gain` that is habitat bonuses, if any is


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
    spoils: Why | None  # why the disc's own card loses by it, now or for good
    groups: list[list[Cell]]  # of the disc's own animal: those of two or more that would count
    sights: NotRequired[list[list[Cell]]]  # the seat's, where the disc could change them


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


LogEvent = Placed | Swapped


class Unseen(TypedDict):
    tile: TileView
    count: int


class Undo(TypedDict):
    """What taking back would undo."""

    seat: int
    placed: bool  # a whole turn, and not only a change of the market's discs
    later: list[int]  # the computers whose moves since then go with it


# Who is to move: a person on this device, a person on another, or a computer.
Mover = Literal["here", "elsewhere", "computer"]


class View(TypedDict):
    id: str
    revision: str
    deal: int
    faces: dict[Animal, Face]
    rules: RuleSet
    house: list[HouseRule]
    length: int  # the turns that each seat has
    solo_corridor: int  # the corridor that earns a lone player the bonus
    assisted: bool
    juniors: list[int]  # the seats that have ever been a junior's
    steps: int
    turns: int
    round: int
    seat: int
    over: bool
    tie_break: bool  # tokens, not points, decide some place
    seats: list[SeatView]
    honours: list[Honour]  # by seat, once the game is over
    tiles: list[TileView | None]
    discs: list[Animal | None]
    bag: dict[Animal, int]
    stack: int
    unseen: list[Unseen]
    log: list[LogEvent]
    offer: Offer | None  # None when no person here is to choose
    undo: Undo | None
    here: list[int] | None  # as the game was opened
    own: list[int]  # the seats of the people on this device
    mover: Mover
    resting: int | None  # while the mover is elsewhere: the seat here that moved last
    attempt: Attempt | None  # at a challenge of the trail
    album: list[list[int | None]]  # by seat: how far it has come with each achievement


class SeatSummary(TypedDict):
    player: Player
    name: str
    total: int  # with the head start
    rank: int
    animals: list[int]
    head_start: NotRequired[int]


class TrailSummary(TypedDict):
    id: str
    marks: int


class Summary(TypedDict):
    """Part of a save, and so a stored format: see docs/formats.md."""

    deal: NotRequired[int]
    date: NotRequired[str]  # a score sheet has this in place of a deal
    faces: list[Face]
    rules: RuleSet
    house: list[HouseRule]
    assisted: bool
    juniors: NotRequired[list[int]]
    round: int
    seat: int
    turns: int
    seats: list[SeatSummary]
    length: NotRequired[int]  # the turns that each seat has, in a short game
    trail: NotRequired[TrailSummary]
    won: NotRequired[str]  # the achievements that each seat earned, once the game is over


class Opened(TypedDict):
    record: GameRecord
    view: View
    summary: Summary
    packed: str | None  # once the game is over
