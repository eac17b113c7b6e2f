"""Pieces and scores in the shapes of `messages`."""

from collections.abc import Sequence

from cascadia.board import Board
from cascadia.messages import CardScore, HexView, TileView
from cascadia.pieces import Tile
from cascadia.scoring.card import Card, Group
from cascadia.scoring.sheet import points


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
                "counts": group.counts,
                "why": group.why,
                "row": group.row,
                "others": list(group.others),
            }
            for group in sorted(groups, key=lambda group: group.row == 0)
        ],
        "rows": rows[-1:] if card.tally else rows,
    }
