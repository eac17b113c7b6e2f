"""Fits the network to played boards by temporal differences."""

import ctypes

import numpy as np

from cascadia.bots.evaluation.network import UNITS
from cascadia.core.state import TURNS_EACH
from tools.train.model import LINEAR, Floats, Ints, Model
from tools.train.twin import Boards, library

BATCH = 2048
# How much of a target comes from what really happened, rather than from the next estimate.
LAMBDA = 0.5
# Pulls weights towards zero: those of the linear units, and the others.
LINEAR_DECAY, HIDDEN_DECAY = 3e-5, 1.5e-4


class Samples:
    """Boards as the network's inputs. Final positions need no estimate and are left out."""

    def __init__(self, played: list[Boards]) -> None:
        self.rows = np.concatenate([boards.rows for boards in played])
        counts = np.concatenate([boards.counts for boards in played]).ravel()
        self._starts = np.concatenate([[0], np.cumsum(counts)], dtype=np.int64)
        self.gains = np.concatenate([boards.gains for boards in played])
        self.left = np.tile(np.arange(TURNS_EACH, 0, -1), len(self.gains))

    def sums(self, chosen: Ints, weights: Floats) -> Floats:
        """For each of the positions `chosen`, the sum of the rows of `weights` that it reads."""
        sums = np.empty((len(chosen), UNITS), np.float32)
        library().gather(len(chosen), *_pointers(chosen, self._starts, self.rows, weights, sums))
        return sums

    def spread(self, chosen: Ints, back: Floats, gradient: Floats) -> None:
        """Add each position's line of `back` to the rows of `gradient` that it reads."""
        library().scatter(len(chosen), *_pointers(chosen, self._starts, self.rows, back, gradient))

    def targets(self, model: Model) -> Floats:
        sums = self.sums(np.arange(len(self.left), dtype=np.int64), model.rows)
        estimates = model.predict(sums, self.left).reshape(self.gains.shape)
        targets = self.gains.copy()
        for turn in reversed(range(TURNS_EACH - 1)):
            targets[:, turn] += (
                LAMBDA * targets[:, turn + 1] + (1 - LAMBDA) * estimates[:, turn + 1]
            )
        return targets.ravel()


class Fitter:
    """Adam, which keeps its momentum from one round of games to the next."""

    def __init__(self, model: Model, rng: np.random.Generator) -> None:
        self.model = model
        self._rng = rng
        self._steps = 0
        self._moments = [(np.zeros_like(p), np.zeros_like(p)) for p in model.parameters]

    def epoch(self, samples: Samples, first_rate: float, last_rate: float) -> None:
        model, targets = self.model, samples.targets(self.model)
        model.seen[samples.rows] = True
        used = np.flatnonzero(model.seen)
        decay = np.full(model.rows.shape[1], HIDDEN_DECAY, np.float32)
        decay[:LINEAR] = LINEAR_DECAY
        gradient = np.zeros_like(model.rows)
        batches = np.array_split(self._rng.permutation(len(targets)), 1 + len(targets) // BATCH)
        for batch, rate in zip(
            batches, np.linspace(first_rate, last_rate, len(batches)), strict=True
        ):
            sums = samples.sums(batch, model.rows)
            back, *slopes = model.gradients(sums, samples.left[batch], targets[batch])
            samples.spread(batch, back, gradient)
            self._steps += 1
            step = float(rate * (1 - 0.995**self._steps) ** 0.5 / (1 - 0.9**self._steps))
            arrays = _pointers(used, model.rows, gradient, *self._moments[0], decay)
            library().adam(len(used), *arrays, ctypes.c_float(step))
            for values, slope, (mean, square) in zip(
                model.parameters[1:], slopes, self._moments[1:], strict=True
            ):
                mean[:] += 0.1 * (slope - mean)
                square[:] += 0.005 * (slope * slope - square)
                values[:] -= step * mean / (np.sqrt(square) + 1e-4)


def _pointers(*arrays: np.ndarray) -> list[object]:
    return [array.ctypes for array in arrays]
