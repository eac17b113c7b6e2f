"""Finds the best placements from one position while evaluating few of them.

A turn has thousands of placements. Each gets a quick guess, and those with the same animal and
home form a line. Evaluating one of a line shows how far off its guesses are; after that, only
placements whose corrected guess comes close to the best so far are evaluated.
"""

from functools import lru_cache
from typing import NamedTuple

from cascadia.bots import bits
from cascadia.bots.cards.pattern import KINDS, SALMON
from cascadia.bots.evaluator import Evaluator
from cascadia.bots.facts import SHOWN
from cascadia.bots.ground import Ground
from cascadia.bots.layings import Layings
from cascadia.bots.network import POINT
from cascadia.bots.position import Position, animal_set
from cascadia.bots.wildlife import ZERO, Wildlife
from cascadia.pieces import TILES

# Homes that are not a cell: the bag, and the tile that is being laid.
BAG, NEW_TILE = 0, -1
HOPELESS = -(10**9)

_EDGES = [[tile.turned(rotation).edges for rotation in range(6)] for tile in TILES]
_ANIMALS = [animal_set(tile.animals) for tile in TILES]
# Guesses for each half point of worth: placed now, and offered by the new tile's two best uses.
PLACED, BEST_USE, SECOND_USE = 400, 130, 60
LAYINGS_TRIED = 14


class Pick(NamedTuple):
    tile: int  # its place in `TILES`
    animal: int
    mixed: bool = False

    @property
    def shows_disc(self) -> bool:
        """Whether the tile is a home for the disc."""
        return bool(_ANIMALS[self.tile] >> self.animal & 1)


class Move(NamedTuple):
    value: int
    pick: Pick
    cell: int
    rotation: int
    home: int  # a cell, or `BAG`


# An animal and a home.
_Line = tuple[int, int]
# A guess, then the home, pick, position and rotation.
_Guess = tuple[int, int, Pick, int, int]


class Mover:
    def __init__(self, evaluator: Evaluator, position: Position) -> None:
        self.evaluator = evaluator
        self.position = position
        self.layings = Layings(position.ground)
        self._grounds: dict[tuple[int, str], Ground] = {}
        self._wildlife: dict[tuple[int, int], Wildlife] = {}
        self._errors: dict[tuple[int, int], tuple[int, int]] = {}  # by line: their sum and count
        self._homes: dict[int, list[tuple[int, Wildlife]]] = {}
        strict = evaluator.options.rules == "standard"
        self._barred = [0] * len(KINDS)
        self._barred[SALMON] = strict and bits.touching(position.wildlife.discs[SALMON])[2]
        self.token_cost = self._token_cost()

    def _token_cost(self) -> int:
        """What it costs to hold one token fewer."""
        position = self.position
        if position.left == 1 or not position.tokens:
            return POINT
        value = self.evaluator.value
        return value(position) - value(position._replace(tokens=position.tokens - 1))

    def after(self, move: Move) -> Position:
        return self._after(*move[1:])

    def _after(self, pick: Pick, cell: int, rotation: int, home: int) -> Position:
        ground, wildlife, free, tokens, left = self.position
        tile, animal, mixed = pick
        key = cell, _EDGES[tile][rotation]
        if (laid := self._grounds.get(key)) is None:
            laid = self._grounds[key] = ground.with_tile(*key)
        still_free, tokens = [], tokens - mixed
        for spot in (*free, (cell, _ANIMALS[tile])):
            if spot[0] != home:
                still_free.append(spot)
            elif spot[1] == 1 << animal and tokens < self.evaluator.most_tokens:
                tokens += 1
        return Position(
            laid, self._with_disc(animal, home) if home else wildlife, still_free, tokens, left - 1
        )

    def move(self, pick: Pick, cell: int, rotation: int, home: int) -> Move:
        value = self.evaluator.value(self._after(pick, cell, rotation, home))
        return Move(value, pick, cell, rotation, home)

    def best(self, picks: list[Pick], margin: int, most: int) -> list[Move]:
        """Good placements for `picks`, best first.

        Once each line is known, up to `most` more are evaluated, while their guesses are within
        `margin` of the best.
        """
        return self._explore(self._lines(picks), margin, most)

    def _lines(self, picks: list[Pick]) -> dict[_Line, list[_Guess]]:
        lines: dict[_Line, list[_Guess]] = {}
        for pick in picks:
            for home, guesses in self._guess(pick):
                lines.setdefault((pick.animal, home), []).extend(guesses)
        for guesses in lines.values():
            guesses.sort(reverse=True)
        return lines

    def _error(self, line: _Line) -> int:
        total, count = self._errors[line]
        return total // count

    def _explore(self, lines: dict[_Line, list[_Guess]], margin: int, most: int) -> list[Move]:
        moves, waiting = [], []
        for line, guesses in lines.items():
            if line not in self._errors:
                moves.append(self._try(guesses.pop(0)))
            error = self._error(line)
            waiting += [(guess[0] + error, guess) for guess in guesses[:most]]
        waiting.sort(reverse=True)
        top = max(moves).value if moves else HOPELESS
        for hope, guess in waiting[:most]:
            if hope < top - margin:
                break
            moves.append(self._try(guess))
            top = max(top, moves[-1].value)
        return sorted(moves, reverse=True)

    def worth(self, pick: Pick, floor: int, margin: int, most: int) -> int:
        """The value of the pick's best placement; a mere guess if that is below `floor`."""
        lines = self._lines([pick])
        if all(line in self._errors for line in lines):
            hope = max([guesses[0][0] + self._error(line) for line, guesses in lines.items()])
            if hope < floor:
                return hope
        return self._explore(lines, margin, most)[0].value

    def homes(self, animal: int) -> list[tuple[int, Wildlife]]:
        """The free tiles that take `animal`, and the bag if none scores, with the results."""
        if animal not in self._homes:
            wildlife, barred = self.position.wildlife, self._barred[animal]
            found = [
                (cell, self._with_disc(animal, cell))
                for cell, animals in self.position.free
                if animals >> animal & 1 and not cell & barred
            ]
            if all(after.points <= wildlife.points for _, after in found):
                found.append((BAG, wildlife))
            self._homes[animal] = found
        return self._homes[animal]

    def fits(self, pick: Pick, cell: int) -> bool:
        """Whether the pick's disc may go on its own tile, laid at `cell`."""
        return pick.shows_disc and not cell & self._barred[pick.animal]

    def _guess(self, pick: Pick) -> list[tuple[int, list[_Guess]]]:
        tile, animal, mixed = pick
        layings, shown = self.layings.of(_EDGES[tile][0]), SHOWN[_ANIMALS[tile]]
        last = self.position.left == 1
        base = -self.token_cost * mixed
        lines = []
        for home, after in self.homes(animal):
            worths = after.worths
            guesses = [
                (
                    base + laid + (0 if last else _appeal(worths(cell) & shown)),
                    home,
                    pick,
                    cell,
                    rotation,
                )
                for laid, cell, rotation in layings[:LAYINGS_TRIED]
            ]
            lines.append((home, guesses))
        if pick.shows_disc:
            base += POINT * TILES[tile].keystone
            worth, barred = self.position.wildlife.worth, self._barred[animal]
            guesses = [
                (base + laid + PLACED * worth(animal, cell), NEW_TILE, pick, cell, rotation)
                for laid, cell, rotation in layings
                if not cell & barred
            ]
            if guesses:
                lines.append((NEW_TILE, guesses))
        return lines

    def _try(self, guess: _Guess) -> Move:
        guessed, home, pick, cell, rotation = guess
        move = self.move(pick, cell, rotation, cell if home == NEW_TILE else home)
        total, count = self._errors.get((pick.animal, home), (0, 0))
        self._errors[pick.animal, home] = total + move.value - guessed, count + 1
        return move

    def _with_disc(self, animal: int, home: int) -> Wildlife:
        if (after := self._wildlife.get((animal, home))) is None:
            after = self._wildlife[animal, home] = self.position.wildlife.with_disc(animal, home)
        return after


@lru_cache(maxsize=4096)
def _appeal(worths: int) -> int:
    """The guess for a new tile that stays free, given the worths of the animals it shows."""
    best, second, *_ = sorted(worths.to_bytes(len(KINDS), "little"), reverse=True)
    return BEST_USE * max(0, best - ZERO) + SECOND_USE * max(0, second - ZERO)
