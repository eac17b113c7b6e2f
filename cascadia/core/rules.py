"""What is legal, and what each step does."""

from collections.abc import Iterator
from itertools import combinations, product

from cascadia.core import market
from cascadia.core.board import Board, Discs
from cascadia.core.errors import ErrorKey, IllegalStepError
from cascadia.core.hexes import Cell, cell_text, neighbours
from cascadia.core.options import RuleSet
from cascadia.core.pieces import Animal, Tile
from cascadia.core.state import SLOTS, State, replace
from cascadia.core.steps import Choice, Draw, Place, Redraw, Replace, Step


def apply(state: State, step: Step) -> State:
    """The state after `step`. Raises `IllegalStepError` with the reason if it is not legal."""
    if state.over:
        raise IllegalStepError("game-over")
    if isinstance(step, Draw):
        if not state.due:
            raise IllegalStepError("no-draw-due")
        return market.fill(state, step)
    if state.due:
        raise IllegalStepError("draw-due")
    if isinstance(step, Place):
        return _place(state, step)
    if isinstance(step, Replace):
        if not step.slots or len(set(step.slots) & set(range(SLOTS))) != len(step.slots):
            raise IllegalStepError("bad-slots")
        return market.set_aside(_pay(state), step.slots, "replace")
    if not isinstance(step, Redraw):
        raise TypeError(f"not a step: {step!r}")
    if not (slots := free_redraw(state)):
        raise IllegalStepError("no-free-redraw")
    return market.set_aside(replace(state, redrawn=True), slots, "overpopulation")


def require_choice_due(state: State) -> None:
    if state.over or state.due:
        raise IllegalStepError("game-over" if state.over else "draw-due")


def free_redraw(state: State) -> tuple[int, ...]:
    """The three slots that the seat may redraw for free now, or none."""
    if state.options.rules != "rulebook" or state.redrawn or state.due or state.over:
        return ()
    slots = market.alike(state.discs)
    return slots if len(slots) == 3 else ()


def crowds_salmon(discs: Discs, cell: Cell, animal: Animal, rules: RuleSet) -> bool:
    """Whether the standard rules keep this disc off `cell`."""
    return (
        animal == "salmon"
        and rules == "standard"
        and sum(discs.get(near) == "salmon" for near in neighbours(cell)) >= 3
    )


def refuse_home(board: Board, cell: Cell, animal: Animal, rules: RuleSet) -> ErrorKey | None:
    """Why the disc cannot go on `cell`, or None if it can."""
    if cell not in board.tiles:
        return "no-tile-there"
    if cell in board.discs:
        return "home-taken"
    if animal not in board.tiles[cell].animals:
        return "wrong-home"
    return "salmon-crowded" if crowds_salmon(board.discs, cell, animal, rules) else None


def homes(board: Board, animal: Animal, rules: RuleSet) -> list[Cell]:
    return [cell for cell in sorted(board.tiles) if not refuse_home(board, cell, animal, rules)]


def token_change(state: State, *, mixed: bool, home: Tile | None) -> int:
    """What a placement does to the seat's tokens. One that is spent can be won back at once."""
    earned = home is not None and home.keystone and (state.supply > 0 or mixed)
    return earned - mixed


def picks(state: State) -> list[tuple[int, int]]:
    """The tile slots and disc slots that can be taken together."""
    pairs = [(slot, slot) for slot in range(SLOTS)]
    mixed = [(tile, disc) for tile, disc in product(range(SLOTS), repeat=2) if tile != disc]
    return pairs + mixed if state.tokens[state.seat] else pairs


def choices(state: State) -> Iterator[Choice]:
    """Every legal choice, placements first. Rotations that change nothing are left out."""
    if state.due or state.over:
        return
    for (tile_slot, disc_slot), cell in product(picks(state), state.board.positions()):
        tile = state.tile(tile_slot)
        spots = homes(state.board.with_tile(cell, tile), state.disc(disc_slot), state.options.rules)
        for rotation, home in product(tile.rotations, (*spots, None)):
            yield Place(tile_slot, disc_slot, cell, rotation, home)
    if free_redraw(state):
        yield Redraw()
    if state.tokens[state.seat]:
        for size in range(1, SLOTS + 1):
            yield from map(Replace, combinations(range(SLOTS), size))


def _pay(state: State) -> State:
    if not state.tokens[state.seat]:
        raise IllegalStepError("no-token")
    return replace(state, tokens=_add_tokens(state, -1))


def _add_tokens(state: State, change: int) -> tuple[int, ...]:
    tokens = list(state.tokens)
    tokens[state.seat] += change
    return tuple(tokens)


def _lay_tile(state: State, step: Place) -> Board:
    if not (0 <= step.tile < SLOTS and 0 <= step.disc < SLOTS):
        raise IllegalStepError("bad-slots")
    if step.mixed and not state.tokens[state.seat]:
        raise IllegalStepError("no-token")
    if not 0 <= step.rotation < 6:
        raise IllegalStepError("bad-rotation")
    board = state.board
    if step.cell in board.tiles:
        raise IllegalStepError("position-taken", cell=cell_text(step.cell))
    if board.tiles.keys().isdisjoint(neighbours(step.cell)):
        raise IllegalStepError("position-apart", cell=cell_text(step.cell))
    return board.with_tile(step.cell, state.tile(step.tile).turned(step.rotation))


def _place(state: State, step: Place) -> State:
    board = _lay_tile(state, step)
    animal = state.disc(step.disc)
    if step.home is None:
        home, bag = None, market.with_discs(state.bag, [animal])
    elif key := refuse_home(board, step.home, animal, state.options.rules):
        raise IllegalStepError(key, cell=cell_text(step.home), animal=animal)
    else:
        home, bag = board.tiles[step.home], state.bag
        board = board.with_disc(step.home, animal)
    boards = list(state.boards)
    boards[state.seat] = board
    after = replace(
        market.after_pick(state, step.tile, step.disc),
        boards=tuple(boards),
        tokens=_add_tokens(state, token_change(state, mixed=step.mixed, home=home)),
        bag=bag,
        turns=state.turns + 1,
        redrawn=False,
    )
    return after if after.over else replace(after, due="refill")
