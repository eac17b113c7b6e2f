"""What a redraw can be expected to bring, judged before it is seen."""

from math import prod
from typing import NamedTuple

from cascadia.bots.evaluation.cards.pattern import ANIMAL_NUMBERS
from cascadia.bots.search.decision import Decision
from cascadia.bots.search.placements import Effort
from cascadia.bots.search.successors import Pick, Placement
from cascadia.bots.slices import Thinking
from cascadia.core import rules
from cascadia.core.state import SLOTS
from cascadia.core.steps import Redraw, Replace

# The value of each market tile with each animal, as a pair.
PairValues = list[list[int]]

GLANCE = Effort(300, 2)
# A pair guessed to be this far below the best placement is left at its guess.
POOR_PAIR = 700


class RedrawOption(NamedTuple):
    """A redraw, and the value to be expected of the best placement after it."""

    value: int
    step: Redraw | Replace


def redraw_options(
    decision: Decision, placements: list[Placement], *, paid: bool
) -> Thinking[list[RedrawOption]]:
    """Best first: the free redraw if there is one, and with `paid` the sensible replacements."""
    steps: list[Redraw | Replace] = [Redraw()] if rules.free_redraw(decision.state) else []
    if paid and decision.search.position.tokens:
        # Only one pair can be taken, so keeping a second disc gains nothing.
        steps += [Replace(tuple(n for n in range(SLOTS) if n != kept)) for kept in range(SLOTS + 1)]
    if not steps or not any(decision.state.bag):
        return []
    table = yield from pair_values(decision, placements)
    return sorted(
        (value_redraw(decision, table, step) for step in steps),
        key=lambda redraw_option: -redraw_option.value,
    )


def pair_values(decision: Decision, placements: list[Placement]) -> Thinking[PairValues]:
    """`placements` are placements already found, which may be better than a quick look finds."""
    table, floor = [], placements[0].value - POOR_PAIR
    for tile in decision.tiles:
        table.append(
            [decision.search.best([Pick(tile, a)], GLANCE, floor)[0].value for a in ANIMAL_NUMBERS]
        )
        yield
    for value, (tile, animal, mixed), *_ in placements:
        row = table[decision.tiles.index(tile)]
        row[animal] = max(row[animal], value + mixed * decision.search.token_cost)
    return table


def value_redraw(decision: Decision, table: PairValues, step: Redraw | Replace) -> RedrawOption:
    """Takes each new disc as drawn from the whole bag, which makes the slots independent."""
    paid, cost = isinstance(step, Replace), decision.search.token_cost
    slots = step.slots if isinstance(step, Replace) else rules.free_redraw(decision.state)
    if decision.search.position.tokens > paid:
        mixed = [max(column) - cost for column in zip(*table, strict=True)]
        table = [list(map(max, row, mixed)) for row in table]
    bag = decision.state.bag if any(decision.state.bag) else decision.evaluator.supply.discs
    kept = [table[slot][decision.discs[slot]] for slot in range(SLOTS) if slot not in slots]
    outcomes = sorted(
        (max([table[slot][a], *kept]), slot, bag[a]) for slot in slots for a in ANIMAL_NUMBERS
    )
    # Going up through the outcomes, count the draws in which none is better than this one.
    no_better, total, ways = dict.fromkeys(slots, 0), 0, 0
    for value, slot, count in outcomes:
        no_better[slot] += count
        before, ways = ways, prod(no_better.values())
        total += value * (ways - before)
    return RedrawOption(total // ways - cost * paid, step)
