"""The score sheet: five cards, five corridors, habitat bonuses and tokens."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from cascadia.board import Board, Discs
from cascadia.hexes import Cell
from cascadia.options import Face, House, Options
from cascadia.pieces import ANIMALS, Animal, Habitat
from cascadia.scoring import bear, elk, fox, hawk, salmon, variants
from cascadia.scoring.card import Card, Group
from cascadia.scoring.habitats import all_bonuses, corridors

CARDS: dict[Animal, dict[Face, Card]] = {
    "bear": bear.CARDS | variants.CARDS,
    "elk": elk.CARDS | variants.CARDS,
    "salmon": salmon.CARDS | variants.CARDS,
    "hawk": hawk.CARDS | variants.CARDS,
    "fox": fox.CARDS | variants.CARDS,
}


@dataclass(frozen=True, slots=True)
class Sheet:
    """One seat's score if the game ended now, with the reasons."""

    groups: Mapping[Animal, Sequence[Group]]
    corridor_cells: Mapping[Habitat, tuple[Cell, ...]]
    bonuses: Mapping[Habitat, int]
    tokens: int

    @property
    def animals(self) -> dict[Animal, int]:
        return {animal: points(groups) for animal, groups in self.groups.items()}

    @property
    def corridors(self) -> dict[Habitat, int]:
        return {habitat: len(cells) for habitat, cells in self.corridor_cells.items()}

    @property
    def bonus(self) -> int:
        return sum(self.bonuses.values())

    @property
    def total(self) -> int:
        cards = points(chain.from_iterable(self.groups.values()))
        return cards + sum(map(len, self.corridor_cells.values())) + self.bonus + self.tokens


def points(groups: Iterable[Group]) -> int:
    return sum([group.points for group in groups])


def score_card(animal: Animal, face: Face, discs: Discs, house: House = ()) -> list[Group]:
    """Every disc of `animal` is in at least one of the groups."""
    card = CARDS[animal][face]
    own = sorted([cell for cell, disc in discs.items() if disc == animal])
    return card.find(card, own, discs, house)


def score_cards(discs: Discs, options: Options) -> dict[Animal, list[Group]]:
    """`score_card` for all five animals, with one pass over the discs."""
    own: dict[Animal, list[Cell]] = {animal: [] for animal in ANIMALS}
    for cell, animal in discs.items():
        own[animal].append(cell)
    groups = {}
    for animal, face in zip(ANIMALS, options.faces, strict=True):
        card = CARDS[animal][face]
        groups[animal] = card.find(card, sorted(own[animal]), discs, options.house)
    return groups


def score_table(boards: Sequence[Board], tokens: Sequence[int], options: Options) -> list[Sheet]:
    """A sheet for each seat. Seats are scored together because bonuses compare them."""
    longest = [corridors(board.tiles) for board in boards]
    prizes = all_bonuses(longest, options.house)
    return [
        Sheet(score_cards(board.discs, options), longest[seat], prizes[seat], tokens[seat])
        for seat, board in enumerate(boards)
    ]


def ranks(sheets: Sequence[Sheet]) -> list[int]:
    """Each seat's place, from 1: by total, then by tokens, and shared after that."""
    keys = [(sheet.total, sheet.tokens) for sheet in sheets]
    return [1 + sum(other > key for other in keys) for key in keys]
