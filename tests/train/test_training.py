"""Self-play records what the engine saw, the fit learns from it, and a run can be repeated."""

from dataclasses import replace

import numpy as np
import pytest

from cascadia.bots.evaluation.features import SHORT_GAME, row_count, rows_of
from cascadia.bots.evaluation.network import WEIGHTS_FILE
from tools.train.fit import Fitter, Samples
from tools.train.schedule import Run
from tools.train.self_play import Board, play
from tools.train.settings import Settings

SOLO = Settings(rounds=2, games=2, benchmark_share=0, short_share=0, seats=(1,), warm_up_rounds=0)


def played(blunders, games):
    settings, weights = replace(SOLO, blunders=(blunders,)), WEIGHTS_FILE.read_bytes()
    return [board for game in range(games) for board in play(settings, weights, 0, game)]


@pytest.fixture(scope="module")
def boards():
    return played(0, 4)


def test_gains_add_up_to_the_score_when_the_best_move_is_always_played():
    settings = Settings(benchmark_share=1, exploration=0)
    for board in play(settings, WEIGHTS_FILE.read_bytes(), 0, 0):
        assert len(board.gains) == len(board.counts) == 20
        assert len(board.rows) == sum(board.counts)
        # Every starter has five corridors, which score five points between them.
        assert sum(board.gains) == board.score - 5
    assert row_count() <= np.iinfo(board.rows.dtype).max


def test_a_short_game_counts_down_from_twelve_and_says_that_it_is_short(boards):
    (short,) = play(replace(SOLO, short_share=1), WEIGHTS_FILE.read_bytes(), 0, 2)
    assert list(Samples([short]).left) == list(range(12, 0, -1))
    (row,) = rows_of((SHORT_GAME, 1))
    assert [list(board.rows).count(row) for board in (short, boards[0])] == [12, 0]


def test_blunders_cost_points_that_are_not_held_against_the_positions_before_them(boards):
    careless = played(99, 4)
    assert max(board.score for board in careless) < min(board.score for board in boards)
    assert np.mean([sum(board.gains) for board in careless]) > 85


def test_a_target_blends_what_happened_with_the_next_estimate_within_one_board():
    rows = np.zeros(0, np.uint16)
    samples = Samples([Board(rows, [0] * 3, [1, 2, 4], 0, False), Board(rows, [0], [8], 0, False)])
    # With no facts, a new model expects 4.8 points a turn.
    second = 2 + 0.25 * 4 + 0.75 * 4.8
    due = [1 + 0.25 * second + 0.75 * 9.6, second, 4, 8]
    assert samples.targets(Fitter(SOLO).model, trace=0.25) == pytest.approx(due)


def test_fitting_brings_the_estimates_to_their_targets(boards):
    samples, fitter = Samples(boards), Fitter(SOLO)

    def error():
        estimates = fitter.model.predict(samples.inputs @ fitter.model.rows, samples.left)
        return np.mean((estimates - samples.targets(fitter.model, SOLO.trace)) ** 2)

    before = error()
    for rate in np.linspace(0.0005, 0, 30):
        fitter.epoch(samples, rate, rate)
    assert error() < before / 2


def trained(settings, folder, jobs=1):
    run = Run(settings, folder)
    list(run.rounds(jobs))
    list(run.revision())
    return run.weights()


def test_the_weights_depend_on_the_settings_and_not_on_cores_or_breaks(tmp_path):
    whole = trained(SOLO, tmp_path / "whole")
    next(Run(SOLO, tmp_path / "broken").rounds(jobs=1))
    assert trained(SOLO, tmp_path / "broken", jobs=2) == whole
    assert trained(replace(SOLO, seed=2), tmp_path / "other") != whole
    with pytest.raises(ValueError, match="other settings"):
        Run(replace(SOLO, games=3), tmp_path / "whole")
