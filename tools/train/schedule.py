"""Rounds of self-play and fitting. The result depends on the seed, not on the number of cores."""

import pickle
from collections.abc import Iterator
from concurrent.futures import Executor, Future
from itertools import pairwise
from math import sqrt
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from cascadia.core.options import HOUSE_RULES, LETTER_FACES, RULE_SETS, VARIANT_FACES, Options
from tools.train import twin
from tools.train.fit import Fitter, Samples
from tools.train.model import Model

GAMES_PER_ROUND = 1000
FIRST_RATE = 0.005
# Games cost more to play than to learn from. So at the end, those of the last rounds are gone
# through again, at a rate that falls to zero.
ROUNDS_KEPT = 160
REVISION_RATE = 0.001
# Moves are chosen with this much noise, so that the network also sees what it would not play.
EXPLORATION = 250
# The coach must judge a beginner's boards too. So once the network can price a blunder, some of
# each round's jobs give every seat a percentage of turns, up to this, on which it blunders.
BLUNDERS = (100, 50, 0, 0, 0, 0, 0, 0)
WARM_UP_ROUNDS = 4
GAMES_PER_JOB = GAMES_PER_ROUND // len(BLUNDERS)

BENCHMARK = 4, Options(("A",) * 5, "rulebook")
BENCHMARK_SHARE, VARIANT_SHARE, HOUSE_SHARE = 0.5, 0.04, 0.1
SEATS = (1, 2, 2, 3, 4, 4)

_Job = Future[tuple[twin.Boards, NDArray[np.int32]]]


class Run:
    """All that training remembers but its kept games, so that a pickle of it is a checkpoint."""

    def __init__(self, seed: int) -> None:
        rng = np.random.default_rng(seed)
        self.seed = seed
        self.done = 0
        self.model = Model(rng)
        self._fitter = Fitter(self.model, rng)
        self._player = self.model.integers()
        self._last_round: list[twin.Boards] = []

    def rounds(self, total: int, pool: Executor, folder: Path) -> Iterator[float]:
        """Yields each round's mean in the games with the benchmark's options."""
        playing = self._start(self.done, pool)
        while self.done < total:
            boards, scores = zip(*[job.result() for job in playing], strict=True)
            # The next round is played while this one is learnt.
            self._player = self.model.integers()
            playing = self._start(self.done + 1, pool) if self.done + 1 < total else []
            samples = Samples([*self._last_round, *boards])
            self._fitter.epoch(samples, _rate(self.done), _rate(self.done + 1))
            self._last_round = list(boards)
            (folder / f"round-{self.done}.pickle").write_bytes(pickle.dumps(boards))
            (folder / f"round-{self.done - ROUNDS_KEPT - 1}.pickle").unlink(missing_ok=True)
            self.done += 1
            yield float(np.concatenate(scores).mean())

    @property
    def kept(self) -> range:
        """The early rounds were played too poorly to be worth another look."""
        return range(max(self.done // 4, self.done - ROUNDS_KEPT), self.done)

    def revision(self, passes: int, folder: Path) -> Iterator[None]:
        """Yields after each kept round that it has gone through again."""
        rng = np.random.default_rng([self.seed, self.done])
        order = [number for _ in range(passes) for number in rng.permutation(self.kept)]
        rates = pairwise(np.linspace(REVISION_RATE, 0, len(order) + 1))
        for number, (first, last) in zip(order, rates, strict=True):
            boards = pickle.loads((folder / f"round-{number}.pickle").read_bytes())
            self._fitter.epoch(Samples(list(boards)), first, last)
            yield

    def _start(self, number: int, pool: Executor) -> list[_Job]:
        return [
            pool.submit(
                _play, self._player, [self.seed, number, job], blunders * (number >= WARM_UP_ROUNDS)
            )
            for job, blunders in enumerate(BLUNDERS)
        ]


def _rate(done: int) -> float:
    return FIRST_RATE / sqrt(1 + done / 2)


def _play(
    weights: NDArray[np.int16], seed: list[int], blunders: int
) -> tuple[twin.Boards, NDArray[np.int32]]:
    rng = np.random.default_rng(seed)
    tables = [_table(rng) for _ in range(GAMES_PER_JOB)]
    seeds = rng.integers(0, 1 << 64, len(tables), np.uint64)
    boards = twin.play(weights, tables, seeds, EXPLORATION, blunders)
    benchmark = np.repeat([table == BENCHMARK for table in tables], [seats for seats, _ in tables])
    return boards, boards.scores[benchmark & (blunders == 0)]


def _table(rng: np.random.Generator) -> tuple[int, Options]:
    kind = rng.random()
    if kind < BENCHMARK_SHARE:
        return BENCHMARK
    faces = tuple(LETTER_FACES[n] for n in rng.integers(len(LETTER_FACES), size=5))
    if kind > 1 - VARIANT_SHARE:
        faces = (VARIANT_FACES[rng.integers(len(VARIANT_FACES))],) * 5
    house = tuple(rule for rule in HOUSE_RULES if rng.random() < HOUSE_SHARE)
    return int(rng.choice(SEATS)), Options(faces, RULE_SETS[rng.integers(len(RULE_SETS))], house)
