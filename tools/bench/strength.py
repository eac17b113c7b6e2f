"""How well and how fast the levels play: `python -m tools.bench.strength PART`.

Prints the tables of docs/opponents.md. All times are CPU time, and errors are across games.
"""

import argparse
import json
import os
import time
from collections.abc import Callable, Iterator
from itertools import pairwise
from pathlib import Path
from statistics import fmean, quantiles, variance

from tqdm import tqdm

from cascadia import Game
from cascadia.bots.levels import LEVELS, think
from cascadia.bots.slices import finish
from cascadia.cli.arena import MOST_JOBS
from cascadia.cli.entrants import ask
from cascadia.cli.inputs import number
from cascadia.cli.matches import Match, Result, play_all
from cascadia.coach.review import review
from cascadia.core.options import LETTER_FACES, VARIANT_FACES
from cascadia.core.pieces import ANIMALS
from cascadia.core.state import TURNS_EACH
from tools.bench import other_release
from tools.bench.tables import Row, add_deal_flags, mean_and_error, print_table
from tools.level_play import play_as
from tools.site.paths import ROOT

LADDER = ("novice", "easy", "medium", "hard", "expert")
_STOPS = range(6, 18)  # the turns after which a board is appraised
_STAND_INS = {level: f"tools.train.stand_in:{level}" for level in ("hard", "expert")}


class LevelBench:
    def __init__(
        self, levels: list[str], deals: range, jobs: int, twin: bool, against: Path
    ) -> None:
        self._entrants = _STAND_INS if twin else {}
        self._against = against
        self._levels = levels
        self._deals = deals
        self._jobs = jobs

    def accuracy(self) -> Iterator[Row]:
        """Both checkouts' evaluators on the levels' unfinished solo boards, on random cards."""
        yield "Boards by", "Boards", "Squared error", "The other's", "Less by", "Finishes higher by"
        with other_release.appraiser(ROOT) as own, other_release.appraiser(self._against) as theirs:
            for level in self._levels:
                found = []
                for deal in tqdm(self._deals, leave=False):
                    game = play_as(level, Game.new(deal=deal), _STOPS[deal % len(_STOPS)])
                    (error, score), (other, rival) = _appraise(own, game), _appraise(theirs, game)
                    found.append((error, other, other - error, score - rival))
                yield level, len(found), *map(mean_and_error, zip(*found, strict=True))

    def benchmark(self) -> Iterator[Row]:
        """Four seats of one level on AAAAA. Bonuses are played for, and then left out."""
        yield "Level", "Games", "Without bonuses", "With them", "ms a move"
        for level in self._levels:
            games = self._play([level] * 4, "AAAAA")
            totals = [fmean(seat.total for seat in game.seats) for game in games]
            each = fmean(seat.think_ms for game in games for seat in game.seats) / TURNS_EACH
            yield (
                level,
                len(games),
                mean_and_error(list(map(_plain, games))),
                mean_and_error(totals),
                f"{each:.1f}",
            )

    def cards(self) -> Iterator[Row]:
        """`hard`'s lead over `greedy` on the same deals, in all and where each card was dealt."""
        yield "Cards", "Games", "hard less greedy"
        leads = self._leads("random")
        yield "random", len(leads), mean_and_error([lead for _, lead in leads])
        for place, animal in enumerate(ANIMALS):
            for face in LETTER_FACES:
                chosen = [lead for cards, lead in leads if cards[place] == face]
                yield f"{animal} {face}", len(chosen), mean_and_error(chosen)
        for face in VARIANT_FACES:
            chosen = [lead for _, lead in self._leads(face, self._deals[: len(self._deals) // 8])]
            yield face, len(chosen), mean_and_error(chosen)

    def ladder(self) -> Iterator[Row]:
        """Each level against the one before it, with bonuses. The deal says who starts."""
        yield "Match", "Games", "Wins", "Lead"
        for weaker, stronger in pairwise(self._levels):
            games = [game.seats for game in self._play([stronger, weaker], "AAAAA")]
            wins = mean_and_error([100 * one.win for one, _ in games])
            lead = mean_and_error([one.total - other.total for one, other in games])
            yield f"{stronger} against {weaker}", len(games), f"{wins}%", lead

    def match(self) -> Iterator[Row]:
        """The last level against itself in another checkout: random cards, each deal both ways."""
        yield "Level", "Deals", "Wins", "Lead", "Own total", "The other's"
        level = self._levels[-1]
        with other_release.player(self._against, level) as theirs:
            deals = [
                [_duel(deal, seat, self._entrants.get(level, level), theirs) for seat in (0, 1)]
                for deal in tqdm(self._deals, leave=False)
            ]
        # A deal's two games are one sample.
        columns = zip(*[map(fmean, zip(*games, strict=True)) for games in deals], strict=True)
        wins, *others = map(mean_and_error, columns)
        yield level, len(deals), f"{wins}%", *others

    def speed(self) -> Iterator[Row]:
        """The last level's moves and pauses, and a review, with two seats and one process."""
        yield "Cards", "Mean ms", "95th percentile", "Longest slice", "Review s"
        for cards in (*(face * 5 for face in LETTER_FACES), *VARIANT_FACES):
            moves, slices, reviews = [], [], []
            for deal in self._deals:
                game = Game.new(2, deal=deal, cards=cards, rules="rulebook")
                while not game.over:
                    times = _timed_move(game, self._levels[-1])
                    moves.append(sum(times))
                    slices += times
                start = time.process_time()
                finish(review(game, 0))
                reviews.append(time.process_time() - start)
            figures = fmean(moves), quantiles(moves, n=20)[-1], max(slices)
            yield cards, *(f"{1000 * seconds:.0f}" for seconds in figures), f"{max(reviews):.1f}"

    def usual(self) -> Iterator[Row]:
        """What the set-up screen says a level scores: at a table of two, as a new game is set."""
        yield "Level", "Games", "Total"
        for level in self._levels:
            # Two of `expert` hinder each other so much that they score less than two of `hard`.
            rival = "hard" if level == "expert" else level
            games = self._play([level, rival], "random", rules="standard")
            totals = [[seat.total for seat in game.seats] for game in games]
            own = [fmean(both) if rival == level else both[0] for both in totals]
            yield level, len(games), mean_and_error(own)

    def _leads(self, cards: str, deals: range | None = None) -> list[tuple[str, float]]:
        hard, greedy = (self._play([level] * 4, cards, deals) for level in ("hard", "greedy"))
        return [(a.cards, _plain(a) - _plain(b)) for a, b in zip(hard, greedy, strict=True)]

    def _play(
        self, levels: list[str], cards: str, deals: range | None = None, rules: str = "rulebook"
    ) -> list[Result]:
        seats, deals = len(levels), self._deals if deals is None else deals
        setups = [Game.new(seats, deal=deal, cards=cards, rules=rules).setup for deal in deals]
        entrants = [self._entrants.get(level, level) for level in levels]
        results = play_all([Match(setup, entrants) for setup in setups], self._jobs)
        return list(tqdm(results, total=len(setups), leave=False))


def _appraise(appraiser: other_release.Answer, game: Game) -> tuple[float, float]:
    """The estimate's squared error, less what the play-outs' own luck adds; and their mean."""
    estimate, scores = json.loads(appraiser(game))
    return (estimate - fmean(scores)) ** 2 - variance(scores) / len(scores), fmean(scores)


def _duel(deal: int, seat: int, entrant: str, theirs: other_release.Answer) -> list[float]:
    """For `seat`: its percentage of the win, its lead, its total and the other's."""
    game = Game.new(2, deal=deal, cards="random", rules="rulebook")
    while not game.over:
        game.play(ask(entrant, game) if game.state.seat == seat else theirs(game))
    own, other = game.scores()[seat].total, game.scores()[1 - seat].total
    return [100 * (seat in game.winners()) / len(game.winners()), own - other, own, other]


def _timed_move(game: Game, level: str) -> list[float]:
    """Make one choice, and give the length of each slice of the thinking."""
    thinking, marks = think(level, game.state), [time.process_time()]
    try:
        while True:
            next(thinking)
            marks.append(time.process_time())
    except StopIteration as stop:
        marks.append(time.process_time())
        game.play(stop.value)
    return [end - start for start, end in pairwise(marks)]


def _plain(game: Result) -> float:
    return fmean(seat.total - seat.bonus for seat in game.seats)


PARTS: dict[str, Callable[[LevelBench], Iterator[Row]]] = {
    name: part for name, part in vars(LevelBench).items() if not name.startswith("_")
}


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.bench.strength", description=__doc__)
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=LADDER)
    add_deal_flags(parser, games=100)
    parser.add_argument("--jobs", type=number(1, MOST_JOBS), default=os.cpu_count())
    parser.add_argument(
        "--twin", action="store_true", help="let the C++ twin choose for hard and expert"
    )
    parser.add_argument(
        "--against", type=Path, default=ROOT, help="the other checkout, for match and accuracy"
    )
    args = parser.parse_args()
    deals = range(args.deal, args.deal + args.games)
    bench = LevelBench(args.levels, deals, args.jobs, args.twin, args.against)
    print_table(PARTS[args.part](bench))


if __name__ == "__main__":
    main()
