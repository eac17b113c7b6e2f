"""Games that a level plays, for the tools and the tests."""

from cascadia import Game
from cascadia.bots.levels import choose


def play_as(level: str, game: Game, turns: int = 80) -> Game:
    """`level` chooses for every seat, until the game has so many turns or is over."""
    while not game.over and game.state.turns < turns:
        game.play(choose(level, game.state))
    return game
