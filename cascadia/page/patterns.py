"""What each card asks for, in a few dots that fit on a chip.

The pictures are written as in `examples`. A dot is a hex that must not hold the card's animal, and
a dash is one that a line of sight crosses.
"""

from cascadia.core.hexes import DIRECTIONS
from cascadia.core.options import Face
from cascadia.core.pieces import Animal
from cascadia.core.scoring.deck import CARDS
from cascadia.page.examples import example, symbols
from cascadia.page.protocol.catalog import Dot, Pattern

_VARIANTS = {"family": "x   x x/     x", "intermediate": "x x x/   x"}
_PICTURES: dict[Animal, dict[str, str]] = {
    "bear": {"A": "x x", "B": " x/x x", "C": "x   x   x/   x   x x", "D": "x   x x/ x   x x"},
    "elk": {"A": "x x x x", "B": "x x/ x x", "C": "x   x x/ x x x", "D": " x x/x . x/ x"},
    "salmon": {
        "A": " x x     x/x   x x x",
        "B": " x x/x   x x",
        "C": "x x/   x",
        "D": " b e/x x x/   h",
    },
    "hawk": {
        "A": " . ./. x ./ . .",
        "B": " . . . ./. x - x ./ . . . .",
        "C": "  x/ - -/x - x",
        "D": "x s e x",
    },
    "fox": {
        "A": " b e/s x h",
        "B": " b b/s x h/ s h",
        "C": " h h/h x h/ h",
        "D": " b b/h x x s/ h   s",
    },
}


def pattern(animal: Animal, face: Face) -> Pattern:
    """A card without a picture here shows its example."""
    picture = (_PICTURES[animal] | _VARIANTS).get(face, CARDS[animal][face].example)
    discs = example(animal, picture.replace("-", ".")).discs
    cells = symbols(picture)
    lines = [
        [(q - dq, r - dr), (q + dq, r + dr)]
        for (q, r), symbol in cells.items()
        for dq, dr in DIRECTIONS[:3]
        if symbol == "-" and (q - dq, r - dr) in discs and (q + dq, r + dr) in discs
    ]
    dots = [Dot(cell=cell, disc=discs.get(cell)) for cell, symbol in cells.items() if symbol != "-"]
    return {"dots": dots, "lines": lines}
