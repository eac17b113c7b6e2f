"""Going back over a finished game: the boards of its costliest turns, and trying one again."""

from collections.abc import Generator

from cascadia import rules
from cascadia.calls import Moment, Reviewed
from cascadia.coach.messages import Advice, Mistake
from cascadia.coach.review import review
from cascadia.describe import hex_views, tile_view
from cascadia.errors import GameError
from cascadia.game import Game
from cascadia.messages import HexView
from cascadia.state import SLOTS, State
from cascadia.steps import Draw, read_step


def illustrated_review(game: Game, seat: int) -> Generator[float, None, Reviewed]:
    found = yield from review(game, seat)
    return {"review": found, "moments": [_moment(game, mistake) for mistake in found["mistakes"]]}


def branch(game: Game, index: int) -> Game:
    """A new game that has got as far as step `index`. It is assisted: the draws have been seen."""
    if not 0 <= index < len(game.history):
        raise GameError("bad-request", field="index")
    again = Game(game.setup)
    again.assisted = True
    for step in game.steps[:index]:
        if not isinstance(step, Draw):
            again.play(step)
    return again


def _moment(game: Game, mistake: Mistake) -> Moment:
    state = game.history[mistake["index"]].before
    return {
        "tiles": [tile_view(state.tile(slot)) for slot in range(SLOTS)],
        "discs": [state.disc(slot) for slot in range(SLOTS)],
        "played": _board_after(state, mistake["played"]),
        "better": _board_after(state, mistake["better"]),
    }


def _board_after(state: State, advice: Advice) -> list[HexView]:
    return hex_views(rules.apply(state, read_step(advice["move"]["notation"])).boards[state.seat])
