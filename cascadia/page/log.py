"""The latest steps of a game as the page tells them: its log, and what it animates."""

from dataclasses import replace

from cascadia.core import market
from cascadia.core.pieces import Animal
from cascadia.core.state import SLOTS, State
from cascadia.core.steps import Draw, Place, Redraw
from cascadia.formats.choices import place_move, tile_view
from cascadia.page.describe import sheets_of
from cascadia.page.protocol.view import LogEvent, Placed, Swapped
from cascadia.play.game import Game

LOGGED_TURNS = 8


def game_log(game: Game, turns: int = LOGGED_TURNS) -> list[LogEvent]:
    states = [*(entry.before for entry in game.history), game.state]
    log: list[LogEvent] = []
    shown: list[Animal] = []  # the market's discs, the last time it was full
    for index, (step, before, _) in enumerate(game.history):
        recent = before.turns >= game.state.turns - turns
        if isinstance(step, Draw):
            if recent and before.due != "refill":
                log.append(_swapped(game, index, step, shown))
            drawn = iter(step.discs)
            shown = [disc or next(drawn) for disc in before.discs]
        elif recent and isinstance(step, Place):
            log.append(_placed(index, step, before, states[index + 1]))
    return log


def _swapped(game: Game, index: int, draw: Draw, shown: list[Animal]) -> Swapped:
    before = game.history[index].before
    slots = [slot for slot, disc in enumerate(before.discs) if disc is None]
    asked = isinstance(game.history[index - 1].step, Redraw)
    return {
        "kind": "replace" if before.due == "replace" else "redraw" if asked else "overpopulation",
        "index": index,
        "seat": before.seat,
        "slots": slots,
        "old": [shown[slot] for slot in slots],
        "new": list(draw.discs),
    }


def _placed(index: int, step: Place, before: State, after: State) -> Placed:
    seat = before.seat
    old, new = (sheets_of(state)[seat].total for state in (before, after))
    return {
        "kind": "place",
        "index": index,
        "seat": seat,
        "move": place_move(step),
        "tile": tile_view(after.boards[seat].tiles[step.cell]),
        "animal": before.disc(step.disc),
        "gain": new - old,
        "earned": after.tokens[seat] + step.mixed > before.tokens[seat],
        "tiles_from": _origins(before, step.tile),
        "discs_from": _origins(before, step.disc),
    }


def _origins(state: State, taken: int) -> list[int | None]:
    """Follow a row of the market through a pick, by numbering its pieces by their slots."""
    return list(market.after_pick(replace(state, tiles=tuple(range(SLOTS))), taken, taken).tiles)
