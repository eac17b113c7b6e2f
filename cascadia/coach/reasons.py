"""How two choices differ: parts that add up to the gap between them, each with its story."""

from collections.abc import Iterator
from typing import NamedTuple

from cascadia.bots.evaluation import bits
from cascadia.bots.evaluation.network import POINT
from cascadia.bots.slices import Thinking
from cascadia.coach import animal_stories, land_stories, market_stories
from cascadia.coach.attribution import Part, gap
from cascadia.coach.futures import Outlook
from cascadia.coach.prospects import Prospects
from cascadia.coach.shown import redrawn_slots, tenths
from cascadia.coach.stories import Evidence, Sides
from cascadia.coach.study import Study
from cascadia.coach.verdicts import Reason, Story, Topic, When
from cascadia.core.pieces import ANIMALS, HABITATS
from cascadia.core.scoring.habitats import SOLO_CORRIDOR
from cascadia.core.steps import Choice, Place, Replace

_MOST_REASONS = 7
_WORTH_SAYING, _VAGUE_WORTH_SAYING = 150, 300
# These point at nothing in particular.
VAGUE_STORIES: tuple[Story, ...] = ("outlook", "land", "leaves-market", "other")
# A topic's gain now and its loss later are one reason, which mentions the loss if it is this large.
_OFFSET_WORTH_SAYING = 800


class _Difference(NamedTuple):
    topic: Topic
    value: int  # the better choice's less the worse one's
    evidence: Evidence
    animal: int | None = None
    offset: int = 0
    when: When | None = None
    shown_after_best: bool | None = None  # by default, after the choice that it favours


def reasons(study: Study, better: Choice, worse: Choice, total: int) -> Thinking[list[Reason]]:
    """`total` is the gap in tenths of a point. What the reasons leave of it is `other`."""
    if isinstance(better, Place) and isinstance(worse, Place):
        outlooks = (yield from study.outlook(better)), (yield from study.outlook(worse))
        found = list(_Placements(study, *outlooks).differences())
    else:
        found = yield from _redraw_differences(study, better, worse)
    found = list(filter(_worth_saying, found))
    found = sorted(found, key=lambda one: -abs(one.value))[:_MOST_REASONS]
    found.sort(key=lambda one: (one.value < 0, -abs(one.value)))
    if rest := total - sum([tenths(one.value) for one in found]):
        found.append(_Difference("other", rest * POINT // 10, Evidence("other")))
    return [_reason(study, one, better, worse) for one in found]


def _worth_saying(difference: _Difference) -> bool:
    vague = difference.evidence.story in VAGUE_STORIES
    return abs(difference.value) >= (_VAGUE_WORTH_SAYING if vague else _WORTH_SAYING)


def _later_offset(lead: int, value: int) -> int:
    """In tenths, what comes off a `lead` in points now to leave `value`, if it is worth saying."""
    lost = lead - abs(value)
    return -tenths(lost) if lost >= _OFFSET_WORTH_SAYING else 0


class _Placements:
    """Two placements, side by side."""

    def __init__(self, study: Study, better: Outlook, worse: Outlook) -> None:
        self._decision = decision = study.decision
        self._outlooks = better, worse
        self._sides = Sides(
            Prospects(decision),
            Prospects(decision, better.placement),
            Prospects(decision, worse.placement),
        )

    def differences(self) -> Iterator[_Difference]:
        better, worse = self._outlooks
        parts = gap(self._decision.evaluator, better.position, worse.position)
        cards = [one for a, part in enumerate(parts.animals) for one in self._topic(part, a)]
        yield from self._disc_against_disc(cards)
        yield from self._topic(parts.corridors, None)
        if bonus := sum(parts.bonuses):
            yield _Difference("bonuses", bonus, self._bonus(parts.bonuses))
        if (tokens := sum(parts.tokens)) * parts.tokens.now > 0:
            yield _Difference("tokens", tokens, land_stories.keeping_tokens(self._facing(tokens)))
        if evidence := land_stories.housing(self._facing(parts.homes)):
            yield _Difference("homes", parts.homes, evidence)
        if market := better.leftovers - worse.leftovers:
            ahead, behind = (better, worse) if market > 0 else (worse, better)
            evidence = market_stories.leaving(self._decision, ahead, behind)
            yield _Difference("market", market, evidence)

    def _disc_against_disc(self, cards: list[_Difference]) -> list[_Difference]:
        """When each move scores with its own animal, only the margin is a difference."""
        placed = self._sides.ahead.placed, self._sides.behind.placed
        both = [one for one in cards if one.evidence.story == "scores" and one.animal in placed]
        if len(both) != 2 or both[0].value * both[1].value > 0:
            return cards
        ahead, behind = sorted(both, key=lambda one: -abs(one.value))
        value, margin = ahead.value + behind.value, ahead.evidence.n - behind.evidence.n
        evidence = ahead.evidence._replace(
            story="outscores" if margin > 0 else "can-wait",
            m=behind.evidence.n,
            rival=behind.animal,
        )
        when: When | None = "now" if abs(value) == POINT * margin else None
        offset = _later_offset(POINT * margin, value)
        merged = _Difference("animals", value, evidence, ahead.animal, offset, when)
        return [merged, *[one for one in cards if one not in both]]

    def _topic(self, part: Part, animal: int | None) -> Iterator[_Difference]:
        """An animal's card, or the corridors."""
        now, later = part
        if now * later < 0:
            # Scoring uses up a chance to score. Told apart, both would look larger than they are.
            if abs(now) > abs(later):
                offset = _later_offset(abs(now), now + later)
                yield self._shown(None, now + later, self._now(now, animal), animal, offset)
            elif abs(now + later) >= _WORTH_SAYING:
                evidence = self._later(later, animal)
                yield self._shown(None, now + later, evidence, animal, tenths(abs(now)))
            return
        if now:
            yield self._shown("now", now, self._now(now, animal), animal)
        if abs(later) >= _WORTH_SAYING:
            yield self._shown("later", later, self._later(later, animal), animal)

    def _now(self, value: int, animal: int | None) -> Evidence:
        sides, evaluator = self._facing(value), self._decision.evaluator
        if animal is None:
            return land_stories.lengthening(sides)
        return animal_stories.scoring(sides, animal, evaluator.options, evaluator.frame)

    def _later(self, value: int, animal: int | None) -> Evidence:
        sides = self._facing(value)
        if animal is None:
            return land_stories.widening(sides)
        return animal_stories.promising(sides, animal)

    def _bonus(self, bonuses: list[int]) -> Evidence:
        sides, rivals = self._facing(sum(bonuses)), self._decision.evaluator.rivals
        leads = [lead if sum(bonuses) > 0 else -lead for lead in bonuses]
        position = sides.ahead.position
        if rivals:
            won = not (position.left or any(rival.position.left for rival in rivals))
        else:
            won = position.ground.lengths[leads.index(max(leads))] >= SOLO_CORRIDOR
        return land_stories.contesting(sides, leads, won=won)

    def _facing(self, value: int) -> Sides:
        before, better, worse = self._sides
        return self._sides if value > 0 else Sides(before, worse, better)

    def _shown(
        self, when: When | None, value: int, evidence: Evidence, animal: int | None, offset: int = 0
    ) -> _Difference:
        after_best = None if evidence.land is None else evidence.land is self._sides.ahead
        topic: Topic = "corridors" if animal is None else "card"
        return _Difference(topic, value, evidence, animal, offset, when, after_best)


def _redraw_differences(study: Study, better: Choice, worse: Choice) -> Thinking[list[_Difference]]:
    """A redraw is weighed against the best placement, which need not be the one that was made."""
    decision, price = study.decision, study.decision.search.token_cost
    found, gain = [], 0
    for sign, step in ((1, better), (-1, worse)):
        if isinstance(step, Place):
            behind = (yield from study.value(study.favourite)) - (yield from study.value(step))
            evidence = market_stories.placing(decision, study.favourite, "better-here")
            found.append(_Difference("placement", -sign * behind, evidence))
        else:
            gain += sign * ((yield from study.advantage(step)) + price * isinstance(step, Replace))
    ahead, other = (better, worse) if gain > 0 else (worse, better)
    if isinstance(ahead, Place):
        evidence = market_stories.placing(decision, study.favourite, "keeps-market")
    elif isinstance(other, Place):
        evidence = market_stories.redrawing(decision, redrawn_slots(study.state, ahead))
    else:
        evidence = Evidence("redraws-better", slots=redrawn_slots(study.state, ahead))
    tokens = price * (isinstance(worse, Replace) - isinstance(better, Replace))
    if 0 < -tokens < gain:  # A redraw that is worth its token counts for what is left over.
        gain, tokens = gain + tokens, 0
    saving = _Difference("tokens", tokens, Evidence("saves-token"))
    return [*found, saving, _Difference("redraw", gain, evidence)]


def _reason(study: Study, difference: _Difference, better: Choice, worse: Choice) -> Reason:
    topic, value, evidence, animal, offset, when, after_best = difference
    after_best = value > 0 if after_best is None else after_best
    frame, shown = study.decision.evaluator.frame, better if after_best else worse
    tiles = study.decision.search.position.ground.tiles
    tiles |= frame.bit(shown.cell) if isinstance(shown, Place) else 0
    animal = evidence.animal if animal is None else animal
    name = ANIMALS[animal] if topic == "card" and animal is not None else topic
    return {
        "key": f"{name}-{when}" if when else name,
        "topic": topic,
        "when": when,
        "points": tenths(value) / 10,
        "story": evidence.story,
        "animal": None if animal is None else ANIMALS[animal],
        "rival": None if evidence.rival is None else ANIMALS[evidence.rival],
        "habitats": [HABITATS[habitat] for habitat in evidence.habitats],
        "n": int(evidence.n),
        "m": int(evidence.m),
        "offset": offset / 10,
        "side": "best" if after_best else "played",
        "cells": [frame.cell(cell) for cell in bits.each(evidence.cells)],
        "ghosts": [
            {"cell": frame.cell(cell), "animal": ANIMALS[a], "tiled": bool(cell & tiles)}
            for a, cell in evidence.ghosts
        ],
        "slots": list(evidence.slots),
    }
