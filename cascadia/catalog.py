"""The cards, examples and limits that the page shows before the engine is up."""

from cascadia import examples
from cascadia.board import Board
from cascadia.bots.levels import LEVELS
from cascadia.dealer import LAST_DEAL
from cascadia.describe import card_score, hex_views
from cascadia.hexes import DIRECTIONS
from cascadia.messages import CardView, Catalog
from cascadia.options import FACES, HOUSE_RULES, LETTER_FACES, RULE_SETS, VARIANT_FACES, Face
from cascadia.pieces import ANIMALS, HABITATS, Animal
from cascadia.scoring.habitats import SOLO_CORRIDOR, corridors
from cascadia.scoring.sheet import CARDS, score_card
from cascadia.setup import PLAYERS
from cascadia.state import MOST_SEATS, TURNS_EACH
from cascadia.trail.challenges import challenges


def catalog() -> Catalog:
    land = examples.land()
    return {
        "animals": list(ANIMALS),
        "habitats": list(HABITATS),
        "directions": list(DIRECTIONS),
        "players": [player for player in PLAYERS if player == "human" or player in LEVELS],
        "rule_sets": list(RULE_SETS),
        "house_rules": list(HOUSE_RULES),
        "letters": list(LETTER_FACES),
        "variants": list(VARIANT_FACES),
        "cards": {animal: {face: _card(animal, face) for face in FACES} for animal in ANIMALS},
        "land": hex_views(land),
        "land_corridors": {name: list(cells) for name, cells in corridors(land.tiles).items()},
        "starter": hex_views(Board.starter(0)),
        "turns": TURNS_EACH,
        "most_seats": MOST_SEATS,
        "last_deal": LAST_DEAL,
        "solo_corridor": SOLO_CORRIDOR,
        "trail": challenges(),
    }


def _card(animal: Animal, face: Face) -> CardView:
    card, board = CARDS[animal][face], examples.example(animal, face)
    score = card_score(card, score_card(animal, face, board.discs))
    return {
        "table": list(card.table),
        "exact": card.exact,
        "example": {"hexes": hex_views(board), "score": score},
    }
