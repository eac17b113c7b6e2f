"""Finds on two boards why one of them is better for an animal."""

from collections.abc import Iterator

from cascadia.bots.evaluation import bits
from cascadia.bots.evaluation.cards.pattern import FOX, HAWK
from cascadia.coach.prospects import Plan, Prospects
from cascadia.coach.stories import Evidence, Sides
from cascadia.coach.verdicts import Story
from cascadia.core.options import Options
from cascadia.core.pieces import ANIMALS
from cascadia.core.scoring.sheet import score_card

_GUESTS_SHOWN = 3


def scoring(sides: Sides, animal: int, options: Options, frame: bits.Frame) -> Evidence:
    """The card scores more at once."""
    before, ahead, behind = sides
    gain, other = (side.points(animal) - before.points(animal) for side in (ahead, behind))
    if gain <= 0:
        return Evidence(
            "breaks", behind, behind.home | before.group(animal, [behind.home]), n=-other
        )
    discs = {
        frame.cell(cell): name
        for name, cells in zip(ANIMALS, ahead.discs, strict=True)
        for cell in bits.each(cells)
    }
    name, home, cells = ANIMALS[animal], frame.cell(ahead.home), ahead.home
    for group in score_card(name, options.faces[animal], discs, options.house):
        if group.counts and home in (*group.cells, *group.others):
            cells |= sum(map(frame.bit, {*group.cells, *group.others}))
    return Evidence("scores-more" if other > 0 else "scores", cells=cells, n=gain, m=max(0, other))


def promising(sides: Sides, animal: int) -> Evidence:
    """The card can expect more later. The first story that is true of the boards is told."""
    for story in (_own_disc, _homes, _company, _spaces, _other_disc):
        if evidence := next(story(sides, animal), None):
            return evidence
    return Evidence("outlook", cells=sides.ahead.discs[animal] | sides.ahead.homes(animal))


def _own_disc(sides: Sides, animal: int) -> Iterator[Evidence]:
    """The favoured move's disc is this animal, and more of them can follow it."""
    before, ahead, behind = sides
    if ahead.placed != animal or (behind.placed, behind.home) == (animal, ahead.home):
        return
    rival = _best(behind, animal, behind.homes(animal))
    for worth, cell in ahead.ranked(animal, ahead.homes(animal)):
        if worth > max(rival, before.worth(animal, cell)):
            yield from _planned("sets-up", ahead, animal, cell, ahead.home)
    yield from _company(sides, animal)
    helped = [
        (worth, cell)
        for worth, cell in ahead.ranked(animal, ahead.homes(animal) | ahead.spaces(animal))
        if worth > before.worth(animal, cell)
    ]
    if behind.placed != animal:
        beside = bits.spread(ahead.home) & (ahead.homes(animal) | ahead.spaces(animal))
        for _, cell in helped[:1] or ahead.ranked(animal, beside * _grouped(animal))[:1]:
            yield from _planned("builds", ahead, animal, cell, ahead.home)
    elif helped and _room(ahead, animal, helped[0][0]) > _room(behind, animal, helped[0][0]):
        yield from _planned("more-room", ahead, animal, helped[0][1], ahead.home)


def _homes(sides: Sides, animal: int) -> Iterator[Evidence]:
    """The favoured move leaves a home that the other has none to match."""
    before, ahead, behind = sides
    theirs = behind.ranked(animal, behind.homes(animal))
    for rank, (worth, cell) in enumerate(ahead.ranked(animal, ahead.homes(animal))[:2]):
        if rank < len(theirs) and theirs[rank][0] >= worth:
            continue
        best = rank == 0
        if cell == ahead.cell:
            story: Story = "new-home" if best else "second-home"
        elif cell == behind.home:
            story = "still-open" if behind.placed == animal else _filled(sides, animal, cell, best)
        elif ahead.home and worth > before.worth(animal, cell):
            story = "sets-up" if ahead.placed == animal else "improves"
        elif behind.home and behind.worth(animal, cell) < worth:
            story = "still-open" if behind.placed == animal else "spoils"
        else:
            continue
        yield from _planned(
            story, ahead, animal, cell, ahead.home * (story in ("sets-up", "improves"))
        )


def _filled(sides: Sides, animal: int, cell: int, best: bool) -> Story:
    _, ahead, behind = sides
    near = bits.spread(ahead.discs[animal]) * _grouped(animal)
    if not behind.homes(animal):
        return "last-home"
    if best and cell & near and not behind.homes(animal) & near:
        return "last-link"
    return "best-home" if best else "fills-home"


def _company(sides: Sides, animal: int) -> Iterator[Evidence]:
    """More can be had from other animals: round a fox, along a run, or between two hawks."""
    _, ahead, behind = sides
    ours, theirs = ahead.guests(animal), behind.guests(animal)
    if _promise(ahead, ours) > _promise(behind, theirs):
        new = [plan for plan in ours if plan not in theirs] or ours
        ghosts = [plan.discs[0] for plan in new[:_GUESTS_SHOWN]]
        hosts = ahead.group(animal, [cell for _, cell in ghosts]) or ahead.discs[animal]
        yield Evidence("company", cells=hosts, ghosts=ghosts, m=new[0].gain)


def _spaces(sides: Sides, animal: int) -> Iterator[Evidence]:
    """The positions without a tile are better, or more of them are good."""
    before, ahead, behind = sides
    ranked = ahead.ranked(animal, ahead.spaces(animal))
    top, usual = ranked[0][0], ranked[len(ranked) // 2][0]
    if top <= usual or _room(ahead, animal, top) <= _room(behind, animal, top):
        return
    for worth, cell in ranked:
        if worth == top and cell == behind.cell and not cell & behind.homes(animal):
            taken = cell == behind.home and behind.placed == animal
            yield from _planned("still-open" if taken else "blocks", ahead, animal, cell)
    for worth, cell in ranked:
        if worth == top and not (cell & before.rim and behind.worth(animal, cell) >= top):
            yield from _planned("spot", ahead, animal, cell)


def _other_disc(sides: Sides, animal: int) -> Iterator[Evidence]:
    """The other move's disc is this animal, so it has used up a chance or wasted one."""
    before, ahead, behind = sides
    if behind.placed == animal and ahead.placed != animal:
        open_cells = ahead.homes(animal) or ahead.spaces(animal)
        if behind.points(animal) > before.points(animal):
            yield from _planned("still-open", ahead, animal, ahead.ranked(animal, open_cells)[0][1])
    elif ahead.placed == animal and behind.placed != animal:
        yield Evidence("starts", cells=ahead.home)


def _planned(
    story: Story, land: Prospects, animal: int, first: int, cells: int = 0
) -> Iterator[Evidence]:
    """Nothing, if no plan that begins on `first` scores."""
    discs, gain = land.plan(animal, first)
    if gain:
        ghosts = [cell for _, cell in discs]
        cells |= sum(ghosts) | land.group(animal, ghosts) * _grouped(animal)
        yield Evidence(story, cells=cells, ghosts=discs, n=len(discs), m=gain)


def _grouped(animal: int) -> bool:
    return animal not in (HAWK, FOX)


def _best(land: Prospects, animal: int, cells: int) -> int:
    return max([land.worth(animal, cell) for cell in bits.each(cells)], default=0)


def _room(land: Prospects, animal: int, worth: int) -> int:
    """How many places are worth so much to `animal`. A home counts double."""
    ranked = land.ranked(animal, land.homes(animal) | land.spaces(animal))
    return sum([1 + (not cell & land.rim) for found, cell in ranked if found >= worth])


def _promise(land: Prospects, guests: list[Plan]) -> int:
    return sum([gain * (1 + (not discs[0][1] & land.rim)) for discs, gain in guests])
