"""Who plays which deal under which options."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from cascadia import dealer
from cascadia.errors import SetupError
from cascadia.options import Options, plain, read_faces, read_house, read_rules
from cascadia.state import MOST_SEATS, State

# Packed games name a player by its place here, so new ones go at the end.
Player = Literal["human", "novice", "easy", "medium", "hard", "expert", "random", "greedy"]
PLAYERS: tuple[Player, ...] = get_args(Player)
LONGEST_NAME = 40


@dataclass(frozen=True, slots=True)
class Seat:
    """A person or a computer level. A seat without a name gets one from the page."""

    player: Player = "human"
    name: str = ""


@dataclass(frozen=True, slots=True)
class Setup:
    seats: tuple[Seat, ...]
    deal: int
    options: Options
    first: int

    def opening(self) -> State:
        return State.opening(self.options, dealer.starters(self.deal, len(self.seats)), self.first)


def read_seat(player: str, name: str = "") -> Seat:
    # Control characters would garble a terminal, and lone surrogates cannot be stored as UTF-8.
    unfit = any(c < " " or "\x7f" <= c <= "\x9f" or "\ud800" <= c <= "\udfff" for c in name)
    if unfit or len(name) > LONGEST_NAME:
        raise SetupError("bad-name", limit=LONGEST_NAME)
    for known in PLAYERS:
        if known == plain(player):
            return Seat(known, name.strip())
    raise SetupError("bad-player", text=player[:40], choices=", ".join(PLAYERS))


def make_setup(
    seats: int | Sequence[Seat],
    *,
    deal: int | None,
    cards: str,
    rules: str,
    house: Iterable[str],
    first: int | None,
) -> Setup:
    """Check a set-up, and let the deal settle what was left to chance."""
    count = seats if isinstance(seats, int) else len(seats)
    if not 1 <= count <= MOST_SEATS:
        raise SetupError("bad-seats")
    if deal is None:
        deal = int.from_bytes(os.urandom(4), "big") & dealer.LAST_DEAL
    if type(deal) is not int or not 0 <= deal <= dealer.LAST_DEAL:
        raise SetupError("bad-deal", limit=dealer.LAST_DEAL)
    if first is None:
        first = dealer.first_seat(deal, count)
    if type(first) is not int or not 0 <= first < count:
        raise SetupError("bad-first", limit=count - 1)
    faces = dealer.faces(deal) if plain(cards) == "random" else read_faces(cards)
    given = [Seat()] * count if isinstance(seats, int) else seats
    checked = tuple(read_seat(seat.player, seat.name) for seat in given)
    return Setup(checked, deal, Options(faces, read_rules(rules), read_house(house)), first)
