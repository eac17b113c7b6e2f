"""Choices and tiles as plain JSON data, for the page's protocol and the coach's results."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from cascadia.core.hexes import Cell
from cascadia.core.pieces import Animal, Tile
from cascadia.core.steps import Choice, Place, Redraw, Replace


class TileView(TypedDict):
    edges: str
    animals: list[Animal]
    keystone: bool


class PlaceChoice(TypedDict):
    kind: Literal["place"]
    tile: int  # a market slot
    disc: int  # another slot than `tile` in a mixed pick
    cell: Cell
    rotation: int
    home: Cell | None  # None returns the disc to the bag


class ReplaceChoice(TypedDict):
    kind: Literal["replace"]
    slots: list[int]


class RedrawChoice(TypedDict):
    kind: Literal["redraw"]


Move = PlaceChoice | ReplaceChoice | RedrawChoice


def tile_view(tile: Tile) -> TileView:
    return {"edges": tile.edges, "animals": list(tile.animals), "keystone": tile.keystone}


def place_move(step: Place) -> PlaceChoice:
    return {
        "kind": "place",
        "tile": step.tile,
        "disc": step.disc,
        "cell": step.cell,
        "rotation": step.rotation,
        "home": step.home,
    }


def move_of(choice: Choice) -> Move:
    if isinstance(choice, Place):
        return place_move(choice)
    if isinstance(choice, Replace):
        return {"kind": "replace", "slots": list(choice.slots)}
    return {"kind": "redraw"}


def choice_of(move: Move) -> Choice:
    if move["kind"] == "place":
        home = move["home"] and _cell(move["home"])
        return Place(move["tile"], move["disc"], _cell(move["cell"]), move["rotation"], home)
    return Replace(tuple(move["slots"])) if move["kind"] == "replace" else Redraw()


def _cell(pair: Sequence[int]) -> Cell:
    """JSON has lists where the engine has tuples."""
    return pair[0], pair[1]
