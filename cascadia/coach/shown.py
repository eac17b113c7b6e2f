"""Values and choices in the form in which they are shown."""

from cascadia.bots.evaluation.network import POINT
from cascadia.coach.verdicts import ShownMove
from cascadia.core import rules
from cascadia.core.state import State
from cascadia.core.steps import Choice, Place, Redraw, Replace
from cascadia.formats.choices import move_of, tile_view


def tenths(value: int) -> int:
    return (10 * value + POINT // 2) // POINT


def redrawn_slots(state: State, step: Redraw | Replace) -> list[int]:
    return list(step.slots if isinstance(step, Replace) else rules.free_redraw(state))


def shown_move(state: State, step: Choice) -> ShownMove:
    shown: ShownMove = {
        "move": move_of(step),
        "notation": str(step),
        "tile": None,
        "animal": None,
        "slots": [],
    }
    if not isinstance(step, Place):
        return {**shown, "slots": redrawn_slots(state, step)}
    tile = state.tile(step.tile).turned(step.rotation)
    return {**shown, "tile": tile_view(tile), "animal": state.disc(step.disc)}
