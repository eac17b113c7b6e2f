"""Finds in the market why one choice is better: what it leaves, or what a redraw could bring."""

from cascadia.bots.evaluation.cards.pattern import ANIMAL_NUMBERS
from cascadia.bots.search.decision import Decision
from cascadia.coach.futures import Outlook
from cascadia.coach.prospects import Prospects
from cascadia.coach.stories import Evidence
from cascadia.coach.verdicts import Story
from cascadia.core.state import SLOTS
from cascadia.core.steps import Place


def leaving(decision: Decision, ahead: Outlook, behind: Outlook) -> Evidence:
    """What the favoured pick leaves in the market suits its land better."""
    (tiles, discs), others = _left(decision, ahead), _left(decision, behind)
    if decision.evaluator.rivals or not (ahead.replies and behind.replies):
        return Evidence("leaves-market", slots=discs)
    same = (tiles, discs) == others
    if not same and ahead.leftovers < -behind.leftovers:
        return Evidence("poor-leftovers", slots=others[1])
    worths = []
    for tile, disc in zip(tiles, discs, strict=True):
        market = [decision.tiles[tile]] * SLOTS, [decision.discs[disc]] * SLOTS
        theirs = behind.replies.value(*market) if same else 0
        worths.append((ahead.replies.value(*market) - theirs, disc))
    slot = max(worths)[1]
    return Evidence(
        "ready-for" if same else "leaves-pair", animal=decision.discs[slot], slots=[slot]
    )


def _left(decision: Decision, outlook: Outlook) -> tuple[list[int], list[int]]:
    """The slots of the tiles and of the discs that stay. Alone, the last of each is discarded."""
    stay = SLOTS - (1 if decision.evaluator.rivals else 2)
    tile, disc = decision.slots(outlook.placement.pick)
    tiles, discs = ([n for n in range(SLOTS) if n != taken][:stay] for taken in (tile, disc))
    return tiles, discs


def redrawing(decision: Decision, slots: list[int]) -> Evidence:
    """Names the animal most worth drawing, if the market lacks it and it has a home that scores."""
    land = Prospects(decision)
    wanted = [
        (worth, animal, cell)
        for animal in ANIMAL_NUMBERS
        if animal not in decision.discs and decision.state.bag[animal]
        for worth, cell in land.ranked(animal, land.homes(animal))[:1]
    ]
    for _, animal, cell in sorted(wanted, reverse=True):
        discs, gain = land.plan(animal, cell)
        if len(discs) == 1 and gain > 1:
            return Evidence("redraws-for", None, cell, discs, 1, gain, animal=animal, slots=slots)
    return Evidence("redraws", slots=slots)


def placing(decision: Decision, step: Place, story: Story) -> Evidence:
    """Points at the best placement. Beside a redraw no board shows it, so its disc is a ghost."""
    _, (_, animal, _), cell, _, home = decision.placement(step)
    evidence = Evidence(story, animal=animal, slots=sorted({step.tile, step.disc}))
    if story == "keeps-market":
        return evidence
    return evidence._replace(cells=cell | home, ghosts=[(animal, home)] if home else [])
