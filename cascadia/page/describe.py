"""Pieces and scores in the shapes of `protocol`."""

from collections.abc import Sequence

from cascadia.core.board import Board, Discs
from cascadia.core.hexes import centre_of, connected_sets
from cascadia.core.pieces import ANIMALS, HABITATS, Habitat
from cascadia.core.scoring.card import Card, Group
from cascadia.core.scoring.sheet import Sheet, points, ranks, running_scorer
from cascadia.core.state import State
from cascadia.formats.choices import tile_view
from cascadia.page.protocol.view import CardScore, CorridorScore, GroupView, HexView


def sheets_of(state: State) -> list[Sheet]:
    """`state.scores()`, without scoring again the boards that the last turn left alone."""
    return running_scorer(state.options).table(state.boards, state.tokens, state.head_starts)


def tie_break(sheets: Sequence[Sheet]) -> bool:
    """Whether tokens, not points, decide any place."""
    return len(set(ranks(sheets))) > len({sheet.total for sheet in sheets})


def corridor_scores(sheets: Sequence[Sheet], seat: int) -> dict[Habitat, CorridorScore]:
    sheet, lengths = sheets[seat], [sheet.corridors for sheet in sheets]
    own = lengths.pop(seat)
    scores: dict[Habitat, CorridorScore] = {}
    for habitat in HABITATS:
        length, bonus = own[habitat], sheet.bonuses[habitat]
        rival = max((theirs[habitat] for theirs in lengths), default=None)
        scores[habitat] = {
            "cells": list(sheet.corridor_cells[habitat]),
            "length": length,
            "bonus": bonus,
            "points": length + bonus,
            "leads": bonus > 0 and (rival is None or rival < length),
            "rival": rival,
        }
    return scores


def hex_views(board: Board) -> list[HexView]:
    return [
        {**tile_view(tile), "cell": cell, "disc": board.discs.get(cell)}
        for cell, tile in board.tiles.items()
    ]


def card_score(card: Card, groups: Sequence[Group], discs: Discs) -> CardScore:
    """The groups that count come first: the best first, or on a tally as they were numbered."""

    def place(group: Group) -> tuple[bool, bool, int]:
        return not group.counts, not group.cells, 0 if card.tally else -group.points

    rows = sorted({min(group.row, len(card.table)) for group in groups} - {0})
    return {
        "points": points(groups),
        "groups": [_group_view(card, group, discs) for group in sorted(groups, key=place)],
        "rows": rows[-1:] if card.tally else rows,
    }


def _group_view(card: Card, group: Group, discs: Discs) -> GroupView:
    cells, kinds = group.cells, {discs[cell] for cell in group.others}
    ring = card.measure == "ring" and (len(cells) > 2 or len(connected_sets(cells)) > 1)
    return {
        "cells": list(cells),
        "points": group.points,
        "counts": group.counts,
        "why": group.why,
        "row": group.row,
        "others": list(group.others),
        "kinds": [animal for animal in ANIMALS if animal in kinds],
        "centre": centre_of(cells) if ring else None,
        "running": card.points(group.row) if card.tally and group.counts else None,
    }
