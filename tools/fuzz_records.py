"""Damages saved games at random: `python -m tools.fuzz_records [--count N] [--seed S]`.

Each damaged record or packed game must load as a legal game, or be refused with a message.
"""

import base64
import json
import random
from collections import Counter
from collections.abc import Callable
from hashlib import sha256

from cascadia import Game, GameError, dumps, loads
from cascadia.core.pieces import ANIMALS
from cascadia.formats.packed import pack, unpack
from cascadia.formats.record import to_record
from tools.fuzzing import (
    ODD_VALUES,
    check_message,
    check_sound,
    command,
    flipped,
    repeat,
    scratched,
)

ODD_WORDS = ("0", "1", "3", "4", "6", "85", "-1", "0,0", "1,-1", "9,9", "1+2", "bag", *ANIMALS, "")


def record_text(game: Game, rng: random.Random) -> Game:
    return loads(scratched(dumps(game), rng))


def record_bytes(game: Game, rng: random.Random) -> Game:
    return loads(flipped(dumps(game).encode(rng.choice(("utf-8", "utf-16", "utf-16-be"))), rng))


def record_field(game: Game, rng: random.Random) -> Game:
    data = json.loads(dumps(game))
    inside = rng.choice((data, data, data, data["seats"], data["seats"][0], data["steps"]))
    key = rng.choice(list(inside)) if isinstance(inside, dict) else rng.randrange(len(inside))
    inside[key] = rng.choice(ODD_VALUES)
    if rng.random() < 0.1:
        del inside[key]
    return loads(json.dumps(data))


def record_step(game: Game, rng: random.Random) -> Game:
    record = to_record(game)
    steps = record["steps"]
    at = rng.randrange(len(steps))
    words = steps[at].split()
    words[rng.randrange(len(words))] = rng.choice(ODD_WORDS)
    reworded = [" ".join(words)]
    steps[at : at + 1] = rng.choice((reworded, reworded, [], [steps[at]] * 2, [rng.choice(steps)]))
    return loads(json.dumps(record))


def packed_text(game: Game, rng: random.Random) -> Game:
    return unpack(scratched(pack(game), rng))


def packed_bits(game: Game, rng: random.Random) -> Game:
    """With a fresh checksum, or the damage would never reach the reader behind it."""
    body = flipped(base64.urlsafe_b64decode(pack(game) + "==")[:-4], rng)
    body = body[: rng.randrange(len(body))] if rng.random() < 0.1 else body
    return unpack(base64.urlsafe_b64encode(body + sha256(body).digest()[:4]).decode())


MUTATIONS: tuple[Callable[[Game, random.Random], Game], ...] = (
    record_text, record_bytes, record_field, record_step, packed_text, packed_bits,
)  # fmt: skip


def outcome(game: Game, rng: random.Random) -> str:
    """Try one mutation. Gives "loaded" or the refusal's key, and raises on anything else."""
    try:
        loaded = rng.choice(MUTATIONS)(game, rng)
    except GameError as error:
        check_message(error)
        return error.key
    check_sound(loaded)
    return "loaded"


def fuzz(count: int, seed: int) -> Counter[str]:
    return repeat(outcome, count, seed)


if __name__ == "__main__":
    command(fuzz, __doc__)
