"""The fit's loops in C++ against plain NumPy, and that the fit learns."""

import numpy as np
import pytest

from cascadia.bots.evaluation.features import row_count
from cascadia.bots.evaluation.network import WEIGHTS_FILE
from tools.train import twin
from tools.train.fit import Fitter, Samples
from tools.train.model import Model
from tools.train.schedule import BENCHMARK


@pytest.fixture(scope="module")
def boards():
    weights = twin.integers(WEIGHTS_FILE.read_bytes())
    return twin.play(weights, [BENCHMARK] * 5, np.arange(5, dtype=np.uint64), 0, 0)


def test_sums_and_gradients_are_products_with_the_rows_read(boards):
    samples, model = Samples([boards]), Model(np.random.default_rng(1))
    read = np.split(boards.rows, np.cumsum(boards.counts))
    chosen = np.array([399, 0, 57, 57])
    inputs = np.array([np.bincount(read[n], minlength=row_count()) for n in chosen], np.float32)
    sums = samples.sums(chosen, model.rows)
    assert np.allclose(sums, inputs @ model.rows, atol=1e-5)
    gradient = np.zeros_like(model.rows)
    samples.spread(chosen, sums, gradient)
    assert np.allclose(gradient, inputs.T @ sums, atol=1e-4)


def test_fitting_brings_the_estimates_to_their_targets(boards):
    rng = np.random.default_rng(1)
    samples, model = Samples([boards]), Model(rng)

    def error():
        estimates = model.predict(samples.sums(np.arange(400), model.rows), samples.left)
        return np.mean((estimates - samples.targets(model)) ** 2)

    before, fitter = error(), Fitter(model, rng)
    for rate in np.linspace(0.0005, 0, 60):
        fitter.epoch(samples, rate, rate)
    assert error() < before / 2
