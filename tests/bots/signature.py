"""A digest of how each level plays. It runs in Pyodide too, so it imports the engine alone.

After a change that is meant to alter play:
    python -m tests.bots.signature > tests/bots/signatures.json
"""

import json
from hashlib import sha256

from cascadia import Game
from cascadia.bots.levels import LEVELS, choose
from cascadia.bots.slices import finish
from cascadia.coach.hint import hint

TABLES = [(4, "AAAAA", "rulebook"), (2, "DDDDD", "standard"), (1, "BCBBB", "standard")]


def signatures():
    """Every level, and the hint, is asked about positions spread over the same three games."""
    answers = {name: [] for name in (*LEVELS, "hint")}
    for deal, (seats, cards, rules) in enumerate(TABLES):
        game = Game.new(seats, deal=deal, cards=cards, rules=rules)
        while not game.over:
            state = game.state
            if (state.turns + 1) % (4 * seats) == 0:
                for level in LEVELS:
                    answers[level].append(str(choose(level, state)))
            if state.turns == 10:
                answers["hint"].append(finish(hint(state)))
            game.play(choose("hard", state))
        answers["hard"].append(list(map(str, game.steps)))
    return {
        name: sha256(json.dumps(said, sort_keys=True).encode()).hexdigest()[:12]
        for name, said in answers.items()
    }


if __name__ == "__main__":
    print(json.dumps(signatures(), indent=2))
