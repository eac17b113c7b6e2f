"""Follows a game that the twin played, step by step, under the engine's own rules."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from cascadia.bots.evaluation.position import animal_set
from cascadia.core import rules
from cascadia.core.errors import IllegalStepError
from cascadia.core.hexes import Cell
from cascadia.core.options import Options
from cascadia.core.pieces import ANIMALS, STARTERS
from cascadia.core.state import SLOTS, State
from cascadia.core.steps import Choice, Draw, Place, Redraw, Replace


class DisagreementError(AssertionError):
    """The twin differs from the engine."""


class Considered(NamedTuple):
    """A placement that the twin evaluated."""

    value: int
    bonus: int  # the part of `value` that is expected habitat bonuses
    score: int  # just after it
    tile: int
    animal: int
    mixed: int
    cell: Cell
    rotation: int
    home: Cell | None

    def step(self, state: State) -> Place:
        tile = state.tiles.index(self.tile)
        alike = [slot for slot in range(SLOTS) if state.discs[slot] == ANIMALS[self.animal]]
        disc = alike[-1] if self.mixed else tile
        return Place(tile, disc, self.cell, self.rotation, self.home)


class TwinDecision(NamedTuple):
    """One decision, as native/transcript.h writes it."""

    drawn: list[list[int]]  # since the last one: each animal, and the size of the bag it came from
    tiles: list[int]
    discs: list[int]
    bag: list[int]
    tokens: list[int]
    free: list[list[int]]  # by seat, the set of animals on each free tile
    score: int
    rows: list[int]
    considered: list[Considered]
    chosen: Considered | None  # none if it chose the redraw
    redraw_slots: int
    redraw_paid: int
    cramped: int  # whether the edge of its small board kept a position out of the search

    def step(self, state: State) -> Choice:
        if self.chosen:
            return self.chosen.step(state)
        slots = tuple(slot for slot in range(SLOTS) if self.redraw_slots >> slot & 1)
        return Replace(slots) if self.redraw_paid else Redraw()


def require(what: str, twin: object, engine: object, state: State) -> None:
    if twin != engine:
        raise DisagreementError(
            f"{what}: the twin has {twin}, the engine {engine}, after {state.turns} turns "
            f"of {len(state.boards)} seats with {state.options}"
        )


def follow(lines: list[str], options: Options) -> Iterator[tuple[State, TwinDecision]]:
    """Each decision with the engine's state at it. Raises if the twin breaks a rule."""
    records = [_record(line) for line in lines]
    starters = [[animal_set(tile.animals) for _, tile in starter] for starter in STARTERS]
    state = State.opening(options, [starters.index(free) for free in records[0].free])
    for record in records:
        state = _drawn(state, record)
        discs = [ANIMALS[animal] for animal in record.discs]
        seen = record.tiles, discs, record.bag, record.tokens
        due = state.tiles, state.discs, state.bag, state.tokens
        require("market", seen, tuple(map(list, due)), state)
        yield state, record
        try:
            state = rules.apply(state, record.step(state))
        except IllegalStepError as error:
            raise DisagreementError(f"market: the twin's step is illegal ({error})") from error
    require("market: the end", True, state.over, state)


def _drawn(state: State, record: TwinDecision) -> State:
    """Make the twin's draws, for as long as the rules call for any."""
    left = record.drawn
    while state.due:
        count = state.discs.count(None)
        drawn, left = left[:count], left[count:]
        size = sum(state.bag)
        sizes = list(range(size, size - count, -1))
        require("market: draws from bags of", [size for _, size in drawn], sizes, state)
        tiles = [new for new, old in zip(record.tiles, state.tiles, strict=True) if old is None]
        discs = [ANIMALS[animal] for animal, _ in drawn]
        try:
            state = rules.apply(state, Draw(tuple(tiles), tuple(discs)))
        except IllegalStepError as error:
            raise DisagreementError(f"market: the twin's draw is illegal ({error})") from error
    require("market: further draws", left, [], state)
    return state


def _record(line: str) -> TwinDecision:
    fields = dict(zip(TwinDecision._fields, json.loads(line), strict=True))
    fields["considered"] = [_considered(placement) for placement in fields["considered"]]
    fields["chosen"] = fields["chosen"] and _considered(fields["chosen"])
    return TwinDecision(**fields)


def _considered(numbers: list[Any]) -> Considered:
    return Considered._make(tuple(n) if isinstance(n, list) else n for n in numbers)
