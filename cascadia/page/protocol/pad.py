"""The requests and replies of the score pad."""

from typing import TypedDict

from cascadia.core.hexes import Cell
from cascadia.core.options import Face, HouseRule
from cascadia.core.pieces import Animal, Habitat
from cascadia.formats.sheets import Disc
from cascadia.modes.honours import Honour
from cascadia.page.protocol.view import CardScore, CorridorScore, Summary


class SheetToScore(TypedDict):
    sheet: object


class DiscsToScore(TypedDict):
    faces: list[Face]
    house: list[HouseRule]
    discs: list[Disc]


class ScoredDiscs(TypedDict):
    cards: dict[Animal, CardScore]
    sights: list[list[Cell]]  # the two ends of each line by which hawks score


class SeatPoints(TypedDict):
    """On a sheet, a blank counts as 0."""

    animals: dict[Animal, int]  # the typed figure, or else the discs' score
    corridors: dict[Habitat, int]
    bonuses: dict[Habitat, int]
    tokens: int
    other: int
    head_start: int
    total: int
    rank: int


class ScoredSeat(SeatPoints):
    corridor_scores: dict[Habitat, CorridorScore]
    board: ScoredDiscs | None  # if it has any discs


class ScoredSheet(TypedDict):
    seats: list[ScoredSeat]
    tie_break: bool  # tokens, not points, decide some place
    solo_corridor: int
    honours: list[Honour]  # by seat; none if a seat has no figure to speak of
    summary: Summary


class GamesToScore(TypedDict):
    games: list[object]  # packed games, records or sheets


class ScoredGame(TypedDict):
    seats: list[SeatPoints]
    summary: Summary


class PadLength(TypedDict):
    """What depends on the turns that each seat has."""

    tiles: list[int]  # to play with, for one seat, two, and so on
    cards: dict[Animal, dict[str, list[int]]]  # by face, the scores that it can give
    longest_corridor: int
    most_tokens: int


class PadFacts(TypedDict):
    """What the pad knows before the engine is up. The build asks the engine for it."""

    lengths: dict[str, PadLength]  # by turns
    most_discs: int  # of one animal
    farthest_disc: int
    largest_figure: int
