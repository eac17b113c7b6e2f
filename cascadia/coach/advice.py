"""Puts a judged choice into a message, with the reasons that the evaluator has for it."""

from typing import NamedTuple

from cascadia import rules
from cascadia.bots.account import CORRIDORS, HOMES, Accountant
from cascadia.bots.network import POINT
from cascadia.bots.reach import Move
from cascadia.bots.turn import Turn
from cascadia.coach.messages import Advice, PlaceMove, Reason, ReasonKey, RedrawMove
from cascadia.moves import place_move
from cascadia.pieces import ANIMALS, HABITATS, Animal, Habitat
from cascadia.steps import Choice, Place, Replace

_MOST_REASONS = 3
_WORTH_SAYING = 0.3


class Judged(NamedTuple):
    """Values are in thousandths of a point."""

    value: int
    step: Choice
    edge: int = 0  # for a redraw: its value less that of the best placement


def tenths(value: int) -> int:
    return (10 * value + POINT // 2) // POINT


def advise(turn: Turn, judged: Judged, best: int) -> Advice:
    step = judged.step
    move: PlaceMove | RedrawMove
    if isinstance(step, Place):
        move = {**place_move(step), "notation": str(step)}
        reasons, paid = _placement_reasons(turn, turn.move(step)), step.mixed
    else:
        paid = isinstance(step, Replace)
        slots = step.slots if isinstance(step, Replace) else rules.free_redraw(turn.state)
        move = {
            "kind": "replace" if paid else "redraw",
            "notation": str(step),
            "slots": list(slots),
        }
        gain = _reason("better-market", judged.edge + paid * turn.mover.token_cost)
        reasons = [gain] if gain["points"] > 0 else []
    reasons = reasons or [_reason("least-harm", 0)]
    if paid:
        reasons.append(_reason("spends-token", -turn.mover.token_cost))
    expected, behind = tenths(judged.value), tenths(best) - tenths(judged.value)
    return {"move": move, "expected": expected / 10, "behind": behind / 10, "reasons": reasons}


def _placement_reasons(turn: Turn, move: Move) -> list[Reason]:
    before, after = turn.mover.position, turn.mover.after(move)
    points, outlook, bonuses = Accountant(turn.evaluator).account(after)
    found = [_reason("open-corridors", outlook[CORRIDORS]), _reason("homes", outlook[HOMES])]
    for topic, animal in enumerate(ANIMALS):
        found.append(_reason("scores", points[topic], animal=animal))
        # Points given up now and expected back later are no gain.
        found.append(_reason("prepares", outlook[topic] + min(0, points[topic]), animal=animal))
    for number, habitat in enumerate(HABITATS):
        length = after.ground.lengths[number]
        growth = POINT * (length - before.ground.lengths[number])
        found.append(_reason("corridor", growth, habitat=habitat, length=length))
        found.append(_reason("bonus", bonuses[number], habitat=habitat))
    found.append(_reason("earns-token", POINT * (after.tokens - before.tokens + move.pick.mixed)))
    found.sort(key=lambda reason: -reason["points"])
    return [reason for reason in found[:_MOST_REASONS] if reason["points"] >= _WORTH_SAYING]


def _reason(
    key: ReasonKey,
    value: int,
    *,
    animal: Animal | None = None,
    habitat: Habitat | None = None,
    length: int | None = None,
) -> Reason:
    points = tenths(value) / 10
    return {"key": key, "points": points, "animal": animal, "habitat": habitat, "length": length}
