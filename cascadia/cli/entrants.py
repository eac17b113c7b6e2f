"""Who may sit in the arena: a level, or anyone's bot, named as `module:function`."""

import importlib
import os
import reprlib
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import replace
from pathlib import Path

from cascadia.bots.levels import LEVELS, choose
from cascadia.cli.inputs import InputError
from cascadia.core import rules
from cascadia.core.board import Board
from cascadia.core.errors import GameError
from cascadia.core.options import NARROW, plain
from cascadia.core.state import State
from cascadia.core.steps import Choice, Draw, as_step
from cascadia.play.game import Game

_LONGEST_QUOTE = 200


def read_entrant(text: str) -> str:
    """A level or a bot as it was typed, in its one spelling. Python's names keep their case."""
    module, colon, function = (part.strip() for part in text.translate(NARROW).partition(":"))
    if not colon:
        if plain(text) in LEVELS:
            return plain(text)
        known = ", ".join(LEVELS)
        raise InputError(
            f"unknown level {plain(text)[:40]!r}; choose from {known}, or give module:function"
        )
    if not all(name.isidentifier() for name in (*module.split("."), *function.split("."))):
        raise InputError(f"{text.strip()[:80]!r} is not module:function, such as mybot:play")
    return f"{module}:{function}"


def check(entrant: str) -> None:
    """Raises `InputError` if `entrant` is a bot that cannot be loaded."""
    if entrant not in LEVELS:
        _load(entrant)


def ask(entrant: str, game: Game) -> Choice:
    """The entrant's choice. A bot that raises or breaks the rules is named in an `InputError`."""
    state = game.state
    if entrant in LEVELS:
        return choose(entrant, state)
    bot, turn = _load(entrant), state.round
    culprit = f"{entrant} in seat {state.seat + 1}, on turn {turn} of deal {game.setup.deal},"
    # States share their boards, so a bot that writes on its own could otherwise change the game.
    boards = tuple(Board(dict(board.tiles), dict(board.discs)) for board in state.boards)
    try:
        with redirect_stdout(sys.stderr):  # What a bot prints must stay out of the results.
            answer = bot(replace(state, boards=boards))
    except (Exception, SystemExit) as error:  # noqa: BLE001
        raise InputError(f"{culprit} raised {_describe(error)}") from None
    try:
        step = as_step(answer)
    except (TypeError, GameError) as error:
        cause = str(error)[:_LONGEST_QUOTE]
        raise InputError(f"{culprit} returned {reprlib.repr(answer)}: {cause}") from None
    if isinstance(step, Draw):
        raise InputError(f"{culprit} returned a draw, which is not a choice")
    try:
        rules.apply(state, step)
    except GameError as error:
        played = str(step)[:_LONGEST_QUOTE]
        raise InputError(f"{culprit} played {played!r}, which is illegal: {error}") from None
    return step


def _load(entrant: str) -> Callable[[State], object]:
    module, _, function = entrant.partition(":")
    # As with `python -m`, the current folder comes first. An installed command leaves it out.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, here)
    try:
        with redirect_stdout(sys.stderr):
            found: object = importlib.import_module(module)
    except (Exception, SystemExit) as error:  # noqa: BLE001
        if isinstance(error, ModuleNotFoundError) and f"{module}.".startswith(f"{error.name}."):
            advice = "leave out .py" if module.endswith(".py") else "is it in this folder?"
            raise InputError(f"{entrant}: there is no module {module!r}; {advice}") from None
        raise InputError(f"{entrant}: importing {module} raised {_describe(error)}") from None
    for name in function.split("."):
        found = getattr(found, name, None)
    if not callable(found):
        raise InputError(f"{entrant}: {module} has no function {function!r}")
    return found


def _describe(error: BaseException) -> str:
    """The error, and the last line outside this package that it passed through."""
    ours = (str(Path(__file__).parents[1]) + os.sep, str(Path(importlib.__file__).parent), "<")
    frames = traceback.extract_tb(error.__traceback__)
    lines = [
        f" ({Path(f.filename).name}, line {f.lineno})"
        for f in frames
        if not f.filename.startswith(ours)
    ]
    text = ": ".join(filter(None, [type(error).__name__, str(error)[:_LONGEST_QUOTE]]))
    return text + "".join(lines[-1:])
