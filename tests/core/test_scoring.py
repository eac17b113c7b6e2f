import random
from collections import Counter
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cascadia.core.board import Board
from cascadia.core.hexes import DIRECTIONS
from cascadia.core.options import FACES, HOUSE_RULES
from cascadia.core.pieces import ANIMALS, HABITAT_OF_LETTER, TILES, Tile
from cascadia.core.scoring.deck import CARDS
from cascadia.core.scoring.habitats import corridors, joined_sizes, regions
from cascadia.core.scoring.sheet import points, score_card
from cascadia.page.describe import card_score
from tests.core import brute_force
from tests.tables import board_of, cases

CASES = cases("scoring-cases.jsonl") + cases("house-rule-cases.jsonl")
PATCH = [(q, r) for q in range(-2, 3) for r in range(-2, 3)]
MOST_ELK = 9  # The brute-force scorer tries every subset of them.


def seeded(examples):
    return settings(max_examples=examples, derandomize=True, database=None, deadline=None)


def every_card(discs, house=()):
    return {
        animal: {face: points(score_card(animal, face, discs, house)) for face in FACES}
        for animal in ANIMALS
    }


def lengths(tiles):
    return {habitat: len(cells) for habitat, cells in corridors(tiles).items()}


def random_discs(rng, favourite):
    """Rich in one animal, and anything from sparse to packed."""
    cells = rng.sample(PATCH, rng.randint(0, len(PATCH)))
    share = rng.choice((0.3, 0.5, 0.8))
    discs = {cell: favourite if rng.random() < share else rng.choice(ANIMALS) for cell in cells}
    own = [cell for cell in discs if discs[cell] == favourite]
    surplus = own[MOST_ELK if favourite == "elk" else 13 :]
    return {cell: animal for cell, animal in discs.items() if cell not in surplus}


def random_tiles(rng):
    pool = rng.sample(TILES, rng.choice((2, 5, 40)))
    cells = rng.sample(PATCH, rng.randint(0, len(PATCH) - 1))
    return {cell: rng.choice(pool).turned(rng.randrange(6)) for cell in cells}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_fixture_scores_exactly(case):
    board = board_of(case["cells"])
    assert every_card(board.discs, tuple(case.get("house", ()))) == case["animals"]
    assert lengths(board.tiles) == case["corridors"]


@pytest.mark.parametrize("animal", ANIMALS)
@seeded(80)
@given(seed=st.integers(0, 2**32), house=st.sets(st.sampled_from(HOUSE_RULES)))
def test_cards_agree_with_brute_force(animal, seed, house):
    discs = random_discs(random.Random(seed), animal)
    for face in FACES:
        found = points(score_card(animal, face, discs, tuple(house)))
        assert found == brute_force.card(animal, face, discs, house), (face, discs)


@seeded(200)
@given(seed=st.integers(0, 2**32))
def test_corridors_agree_with_brute_force(seed):
    tiles = random_tiles(random.Random(seed))
    edges = {cell: tile.edges for cell, tile in tiles.items()}
    expected = {h: brute_force.corridor(letter, edges) for letter, h in HABITAT_OF_LETTER.items()}
    assert lengths(tiles) == expected


@seeded(100)
@given(seed=st.integers(0, 2**32))
def test_a_new_tile_joins_what_it_was_said_to(seed):
    rng = random.Random(seed)
    tiles, tile = random_tiles(rng), rng.choice(TILES)
    cell = rng.choice([cell for cell in PATCH if cell not in tiles])
    later = regions({**tiles, cell: tile})
    expected = {HABITAT_OF_LETTER[letter]: len(later[letter][cell]) for letter in tile.edges}
    assert joined_sizes(tiles, regions(tiles), cell, tile.edges) == expected


@pytest.mark.parametrize("house", [(), HOUSE_RULES])
def test_reasons_cover_every_disc_and_explain_every_zero(house):
    for case, animal, face in product(CASES, ANIMALS, FACES):
        discs = board_of(case["cells"]).discs
        groups = score_card(animal, face, discs, house)
        used = Counter(cell for group in groups for cell in group.cells)
        assert set(used) == {cell for cell in discs if discs[cell] == animal}
        assert set(used.values()) <= {1} or (animal, face) == ("hawk", "C")
        for group in groups:
            assert (group.points > 0) == (group.why in ("scores", "all-sizes"))
            assert list(group.cells) == sorted(group.cells)
            assert discs.keys() - set(group.cells) >= set(group.others)


def test_three_runs_have_a_reason_each():
    discs = dict.fromkeys([(0, 0), (1, 0), (2, 0), (4, 0), (6, 0)], "salmon")
    assert [(len(g.cells), g.points) for g in score_card("salmon", "A", discs)] == [
        (3, 8), (1, 2), (1, 2),
    ]  # fmt: skip


def described(animal, face, cells, *fields, house=()):
    discs = dict.fromkeys(cells, animal)
    score = card_score(CARDS[animal][face], score_card(animal, face, discs, house), discs)
    return [tuple(group[field] for field in fields) for group in score["groups"]]


def test_a_tally_is_numbered_in_reading_order_and_runs_up_its_table():
    assert described("hawk", "B", [(0, 2), (0, 0), (2, 0)], "cells", "points", "running") == [
        ([(0, 0)], 0, 0), ([(2, 0)], 5, 5), ([(0, 2)], 4, 9),
    ]  # fmt: skip


def test_a_ring_names_its_centre_unless_it_is_one_elk_or_two_that_touch():
    apart = [(1, 0), (-1, 0), (9, 9), (10, 9)]
    assert described("elk", "D", [(1, 0), (0, 1), (-1, 1)], "centre") == [((0, 0),)]
    assert described("elk", "D", apart, "centre") == [(None,)] * 3
    assert described("elk", "D", apart, "centre", house=("ring-gaps",)) == [((0, 0),), (None,)]


@pytest.mark.parametrize("face", "CD")
def test_a_hawk_that_only_touches_another_is_told_that_this_is_not_seeing(face):
    whys = described("hawk", face, [(0, 0), (1, 0), (5, 7)], "why")
    assert whys == [("only-touches",), ("only-touches",), ("sees-none",)]


def test_no_discs_score_nothing():
    for house in ((), HOUSE_RULES):
        assert every_card({}, house) == {animal: dict.fromkeys(FACES, 0) for animal in ANIMALS}


@pytest.mark.parametrize(
    ("animal", "cells", "expected"),
    [
        ("bear", [(3 * n + side, 0) for n in range(10) for side in (0, 1)], 27),
        ("hawk", [(2 * n, 0) for n in range(9)], 26),
        ("salmon", [(n, 0) for n in range(20)], 25),
    ],
)
def test_the_last_row_covers_more(animal, cells, expected):
    assert points(score_card(animal, "A", dict.fromkeys(cells, animal))) == expected


def transformed(board, rng):
    """The board turned, perhaps mirrored, shifted, and built in another order."""
    turns, mirror = rng.randrange(6), rng.random() < 0.5
    shift = rng.randint(-(10**9), 10**9), rng.randint(-99, 99)

    def moved(q, r):
        for _ in range(turns):
            q, r = -r, q + r
        return (r, q) if mirror else (q, r)

    tiles, discs = {}, {}
    for old in rng.sample(list(board.tiles), len(board.tiles)):
        new = tuple(map(sum, zip(moved(*old), shift, strict=True)))
        facing = {moved(*d): e for d, e in zip(DIRECTIONS, board.tiles[old].edges, strict=True)}
        tiles[new] = Tile("".join(facing[d] for d in DIRECTIONS), ANIMALS)
        if old in board.discs:
            discs[new] = board.discs[old]
    return Board(tiles, discs)


def test_shifting_turning_mirroring_and_shuffling_change_nothing():
    rng = random.Random(1)
    for case in CASES:
        board = transformed(board_of(case["cells"]), rng)
        assert every_card(board.discs, tuple(case.get("house", ()))) == case["animals"], case["id"]
        assert lengths(board.tiles) == case["corridors"], case["id"]


def test_twenty_elk_in_one_block():
    scores = every_card(dict.fromkeys(product(range(5), range(4)), "elk"))["elk"]
    assert [scores[face] for face in "ABCD"] == [65, 62, 66, 60]


@pytest.mark.parametrize("step", DIRECTIONS)
def test_a_board_that_is_one_line(step):
    line = [(n * step[0], n * step[1]) for n in range(20)]
    elk = every_card(dict.fromkeys(line, "elk"))["elk"]
    assert [elk[face] for face in "ABCD"] == [65, 50, 66, 50]
    hawks = every_card({cell: "bear" if n % 2 else "hawk" for n, cell in enumerate(line)})["hawk"]
    assert [hawks[face] for face in "ABCD"] == [26, 28, 27, 20]
    assert lengths(dict.fromkeys(line, TILES[0]))["forest"] == 20
