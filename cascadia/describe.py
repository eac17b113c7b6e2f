"""Pieces, scores and moves in the shapes of `messages`."""

from collections.abc import Sequence

from cascadia.board import Board
from cascadia.hexes import Cell
from cascadia.messages import CardScore, HexView, Move, PlaceChoice, TileView
from cascadia.pieces import Tile
from cascadia.scoring.card import Card, Group
from cascadia.scoring.sheet import points
from cascadia.steps import Choice, Place, Redraw, Replace


def tile_view(tile: Tile) -> TileView:
    return {"edges": tile.edges, "animals": list(tile.animals), "keystone": tile.keystone}


def hex_views(board: Board) -> list[HexView]:
    return [
        {**tile_view(tile), "cell": cell, "disc": board.discs.get(cell)}
        for cell, tile in board.tiles.items()
    ]


def card_score(card: Card, groups: Sequence[Group]) -> CardScore:
    rows = sorted({min(group.row, len(card.table)) for group in groups} - {0})
    return {
        "points": points(groups),
        "groups": [
            {
                "cells": list(group.cells),
                "points": group.points,
                "why": group.why,
                "row": group.row,
                "others": list(group.others),
            }
            for group in sorted(groups, key=lambda group: group.row == 0)
        ],
        "rows": rows[-1:] if card.tally else rows,
    }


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
