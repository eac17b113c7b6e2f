"""The trail's data, its goals, and the proof that each top mark can be had."""

import json

import pytest

from cascadia import Game, Seat
from cascadia.core.board import Board
from cascadia.core.options import Options
from cascadia.core.pieces import Tile
from cascadia.core.scoring.sheet import score_table
from cascadia.formats.schema import first_mismatch
from cascadia.modes.goals import goal_state
from cascadia.modes.trail import Challenge, attempt, challenges
from tools.trail import PROOFS, proves


def test_the_challenges_are_well_formed_and_distinct():
    trail = challenges()
    assert first_mismatch(trail, list[Challenge]) is None
    assert len({c["id"] for c in trail}) == len({c["deal"] for c in trail}) == len(trail) == 24
    assert {len(challenge["goals"]) for challenge in trail} == {3}


@pytest.mark.parametrize("challenge", challenges(), ids=lambda challenge: challenge["id"])
def test_a_stored_game_earns_the_top_mark(challenge):
    assert proves(json.loads(PROOFS.read_text("utf-8"))[challenge["id"]], challenge)


@pytest.mark.parametrize(
    "change",
    [
        {"seats": 2},
        {"seats": [Seat("hard")]},
        {"rules": "rulebook"},
        {"house": ["ring-gaps"]},
        {"cards": "DDDDD"},
    ],
)
def test_only_the_exact_set_up_is_an_attempt(change):
    def found(**changes):
        first = challenges()[0]
        game = Game.new(**{"deal": first["deal"], "cards": first["cards"], **changes})
        return attempt(game.setup, game.scores()[0])

    assert found()["marks"] == 0
    assert found(**change) is None


@pytest.mark.parametrize(
    ("measure", "of", "reached"),
    [
        ("total", "", 15 + 4 + 8 + 2 + 3),
        ("card", "elk", 15),
        ("every-card", "", 0),
        ("group", "elk", 4),
        ("group", "hawk", 0),
        ("discs", "", 7),
        ("corridor", "forest", 8),
        ("every-corridor", "", 0),
        ("bonus", "", 2),
        ("tokens", "", 3),
    ],
)
def test_each_measure_on_a_row_of_five_elk_and_two_bears(measure, of, reached):
    tiles = {(q, 0): Tile("FFFFFF", ()) for q in range(8)}
    discs = {(q, 0): "elk" if q < 5 else "bear" for q in range(7)}
    (sheet,) = score_table([Board(tiles, discs)], [3], Options(("A",) * 5))
    states = [
        goal_state({"measure": measure, "of": of, "least": n}, sheet)
        for n in (reached, reached + 1)
    ]
    assert [(state["reached"], state["met"]) for state in states] == [
        (reached, True),
        (reached, False),
    ]


def test_a_group_that_scores_nothing_meets_no_goal():
    tiles = {(q, 0): Tile("FFFFFF", ()) for q in range(3)}
    (sheet,) = score_table([Board(tiles, dict.fromkeys(tiles, "bear"))], [0], Options(("A",) * 5))
    assert goal_state({"measure": "group", "of": "bear", "least": 3}, sheet)["reached"] == 0
