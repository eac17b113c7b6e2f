"""The levels by name: the one way in for whoever wants a computer's choice."""

from collections.abc import Callable
from functools import partial

from cascadia.bots.baselines import play_greedy, play_random
from cascadia.bots.beginners import EASY, MEDIUM, NOVICE, play_with
from cascadia.bots.planner import play_expert, play_hard
from cascadia.bots.slices import Thinking, finish
from cascadia.core import rules
from cascadia.core.errors import SetupError
from cascadia.core.options import plain
from cascadia.core.state import State
from cascadia.core.steps import Choice

_PLAYERS: dict[str, Callable[[State], Thinking[Choice]]] = {
    "novice": partial(play_with, NOVICE),
    "easy": partial(play_with, EASY),
    "medium": partial(play_with, MEDIUM),
    "hard": play_hard,
    "expert": play_expert,
    "random": play_random,
    "greedy": play_greedy,
}
LEVELS: tuple[str, ...] = tuple(_PLAYERS)
BASELINES = ("random", "greedy")


def think(level: str, state: State) -> Thinking[Choice]:
    """Work out the choice of the seat to move. It can be dropped at any pause without effect."""
    if plain(level) not in _PLAYERS:
        raise SetupError("bad-player", text=level[:40], choices=", ".join(LEVELS))
    rules.require_choice_due(state)
    return _PLAYERS[plain(level)](state)


def choose(level: str, state: State) -> Choice:
    """`think` without the pauses."""
    return finish(think(level, state))
