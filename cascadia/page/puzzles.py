"""Puzzles in the form in which the page holds them."""

from cascadia.bots.slices import Thinking
from cascadia.coach.puzzles import judge_attempt
from cascadia.coach.verdicts import Attempted
from cascadia.core.errors import GameError
from cascadia.core.steps import Choice, Draw, Place, read_step
from cascadia.formats.packed import pack, unpack
from cascadia.page.protocol.coaching import Puzzle
from cascadia.page.replay import second_try
from cascadia.play.game import Game


def own_puzzle(game: Game, index: int) -> Puzzle:
    """The position before a choice of a finished game, which is then the tempting move."""
    position, step = second_try(game, index), game.steps[index]
    if isinstance(step, Draw):
        raise GameError("bad-request", field="index")
    return {"game": pack(position), "answers": [], "tempting": str(step)}


def attempted(puzzle: Puzzle, step: Choice | None) -> Thinking[Attempted]:
    game, tempting = unpack(puzzle["game"]), read_step(puzzle["tempting"])
    answers = [answer for answer in map(read_step, puzzle["answers"]) if isinstance(answer, Place)]
    if not game.assisted or isinstance(tempting, Draw) or len(answers) < len(puzzle["answers"]):
        raise GameError("bad-request", field="puzzle")
    return judge_attempt(game.state, answers, tempting, step)
