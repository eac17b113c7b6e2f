"""Builds and calls native/, a C++ twin of `hard` and `expert` that plays far faster.

The Python is the specification: agreement.py holds the twin against it.
"""

import ctypes
import subprocess
import zlib
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascadia.bots.evaluation.network import STORED_ZERO
from cascadia.core.board import Discs
from cascadia.core.options import FACES, HOUSE_RULES, Options
from cascadia.core.pieces import ANIMALS
from cascadia.core.state import TURNS_EACH
from tools.site.cache import cached, digest
from tools.site.system import compiler
from tools.train.header import header

SOURCES = Path(__file__).with_name("native")
BUILDS = Path(__file__).parents[2] / ".cache" / "train"
_FLAGS = [
    "-std=c++20",
    "-fno-math-errno",
    "-fno-trapping-math",
    "-fvisibility-inlines-hidden",
    "-fno-semantic-interposition",
    "-march=native",
    "-Wno-psabi",
    "-shared",
    "-fPIC",
]
_MOST_ROWS = 2048  # that one position can read


class Boards(NamedTuple):
    """Finished boards, each as the 20 positions from which a turn was still to be played."""

    rows: NDArray[np.uint16]  # the rows of weights that the positions read, end to end
    counts: NDArray[np.int32]  # by board and turn: how many of `rows` are that position's
    gains: NDArray[np.float32]  # by board and turn: points gained, plus those lost by exploring
    scores: NDArray[np.int32]  # by board, without habitat bonuses


@cache
def library() -> ctypes.CDLL:
    return compiled(SOURCES / "twin.cpp", "-O3")


def compiled(main: Path, optimisation: str) -> ctypes.CDLL:
    command, generated = [compiler(), optimisation, *_FLAGS], header()
    # These name the compiler's version and all that this processor can do.
    macros = subprocess.check_output([*command, "-dM", "-E", "-xc++", "-"], input=b"")

    def build(folder: Path) -> None:
        (folder / "generated.h").write_text(generated, encoding="utf-8")
        output = [f"-I{folder}", f"-o{folder / 'twin.so'}"]
        subprocess.run([*command, *output, main], check=True)

    sources = sorted(main.parent.iterdir())
    key = digest(main.name, *command[1:], *sorted(macros.splitlines()), generated, *sources)
    return ctypes.CDLL(str(cached("twin", key, build) / "twin.so"))


def play(
    weights: NDArray[np.int16],
    tables: list[tuple[int, Options]],
    seeds: NDArray[np.uint64],
    exploration: int,
    blunders: int,
) -> Boards:
    """Self-play, one game for each number of seats and options in `tables`."""
    shape = sum(seats for seats, _ in tables), TURNS_EACH
    played = Boards(
        np.empty(shape[0] * shape[1] * _MOST_ROWS, np.uint16),
        np.empty(shape, np.int32),
        np.empty(shape, np.float32),
        np.empty(shape[0], np.int32),
    )
    options = ints([option_numbers(*table) for table in tables])
    library().play(
        weights.ctypes,
        len(tables),
        options,
        seeds.ctypes,
        exploration,
        blunders,
        *(a.ctypes for a in played),
    )
    return played._replace(rows=played.rows[: played.counts.sum()].copy())


def transcribe(
    twin: ctypes.CDLL,
    weights: NDArray[np.int16],
    table: tuple[int, Options],
    seed: int,
    blunders: int,
) -> list[str]:
    """One game of self-play without exploration, as a line for each decision."""
    twin.transcribe.restype = ctypes.c_char_p
    options = ints(option_numbers(*table))
    text: bytes = twin.transcribe(weights.ctypes, options, ctypes.c_uint64(seed), blunders)
    return text.decode().splitlines()


def card_points(twin: ctypes.CDLL, discs: Discs, options: Options) -> list[int]:
    points = np.empty(len(ANIMALS), np.int32)
    laid = [[*cell, ANIMALS.index(animal)] for cell, animal in discs.items()]
    twin.score_cards(ints(option_numbers(1, options)), len(laid), ints(laid), points.ctypes)
    return [int(number) for number in points]


def integers(weights: bytes) -> NDArray[np.int16]:
    """Undoes `Model.export`."""
    low, high = np.frombuffer(zlib.decompress(weights[4:]), np.uint8).reshape(2, -1).astype(int)
    return np.asarray(low + 256 * high - STORED_ZERO, np.int16)


def option_numbers(seats: int, options: Options) -> list[int]:
    house = [rule in options.house for rule in HOUSE_RULES]
    return [seats, *map(FACES.index, options.faces), options.rules == "standard", *house]


def ints(values: list[int] | list[list[int]]) -> Any:  # noqa: ANN401
    return np.array(values, np.int32).ctypes
