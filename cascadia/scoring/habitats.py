"""Corridors, and the bonuses for the longest ones."""

from collections.abc import Mapping, Sequence

from cascadia.hexes import Cell, neighbours
from cascadia.options import House
from cascadia.pieces import HABITAT_OF_LETTER, HABITATS, Habitat, Tile

SOLO_CORRIDOR = 7

# For each habitat's letter, the set of joined hexes that each hex showing it belongs to.
# Hexes of one set share one list, so sets are told apart by identity.
Regions = dict[str, dict[Cell, list[Cell]]]


def regions(tiles: Mapping[Cell, Tile]) -> Regions:
    found: Regions = {letter: {} for letter in HABITAT_OF_LETTER}
    for cell, (edges, _) in tiles.items():
        for letter in set(edges):
            found[letter][cell] = [cell]
        for direction, near in enumerate(neighbours(cell)):
            letter = edges[direction]
            region_of = found[letter]
            if near in region_of and tiles[near].edges[direction - 3] == letter:
                mine, theirs = region_of[cell], region_of[near]
                if mine is not theirs:
                    theirs += mine
                    for member in mine:
                        region_of[member] = theirs
    return found


def corridors(tiles: Mapping[Cell, Tile]) -> dict[Habitat, tuple[Cell, ...]]:
    """The cells of each habitat's largest region."""
    return {
        HABITAT_OF_LETTER[letter]: tuple(sorted(max([[], *region_of.values()], key=len)))
        for letter, region_of in regions(tiles).items()
    }


def joined_sizes(
    tiles: Mapping[Cell, Tile], known: Regions, cell: Cell, edges: str
) -> dict[Habitat, int]:
    """How large a new tile's own regions would be at `cell`. `known` is `regions(tiles)`."""
    joined: dict[str, dict[int, int]] = {letter: {} for letter in edges}
    for direction, near in enumerate(neighbours(cell)):
        letter = edges[direction]
        if near in tiles and tiles[near].edges[direction - 3] == letter:
            region = known[letter][near]
            joined[letter][id(region)] = len(region)
    return {HABITAT_OF_LETTER[letter]: 1 + sum(sizes.values()) for letter, sizes in joined.items()}


def bonuses(lengths: Sequence[int], house: House = ()) -> list[int]:
    """Each seat's bonus for one habitat, given each seat's corridor there."""
    if "no-majorities" in house:
        return [0] * len(lengths)
    if len(lengths) == 1:
        return [2 if lengths[0] >= SOLO_CORRIDOR else 0]
    longest, second = sorted(lengths, reverse=True)[:2]
    leaders = lengths.count(longest)
    if len(lengths) == 2:
        prizes = {longest: 2 if leaders == 1 else 1}
    elif leaders > 1:
        prizes = {longest: 2 if leaders == 2 else 1}
    else:
        prizes = {longest: 3, second: 1 if lengths.count(second) == 1 else 0}
    return [prizes.get(length, 0) for length in lengths]


def all_bonuses(
    seats: Sequence[Mapping[Habitat, tuple[Cell, ...]]], house: House
) -> list[dict[Habitat, int]]:
    """Each seat's bonus for each habitat, given each seat's corridors."""
    columns = [bonuses([len(seat[habitat]) for seat in seats], house) for habitat in HABITATS]
    return [dict(zip(HABITATS, row, strict=True)) for row in zip(*columns, strict=True)]
