"""The Mossmori engine. What is exported here is its public API: see docs/api.md."""

from cascadia.errors import (
    GameError,
    IllegalStepError,
    RecordError,
    SetupError,
    UnreadableStepError,
)
from cascadia.game import Game
from cascadia.record import dumps, loads
from cascadia.setup import Seat
from cascadia.steps import Place, Redraw, Replace

__all__ = [
    "Game",
    "GameError",
    "IllegalStepError",
    "Place",
    "RecordError",
    "Redraw",
    "Replace",
    "Seat",
    "SetupError",
    "UnreadableStepError",
    "dumps",
    "loads",
]
