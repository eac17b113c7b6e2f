"""Whole games, set-up and undo."""

import random
from collections import Counter

import pytest

from cascadia import Game, IllegalStepError, Place, Redraw, Replace, Seat, SetupError, dumps, loads
from cascadia.core.options import RULE_SETS
from cascadia.core.steps import Draw
from cascadia.formats.packed import pack, unpack
from tools.random_play import discs_add_up, play_randomly


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("seats", [1, 2, 3, 4])
def test_random_play_keeps_its_invariants(seats, rules):
    kinds = set()
    for deal in range(5):
        game = play_randomly(Game.new(seats, deal=deal, rules=rules), random.Random(deal))
        for step, state, _ in game.history:
            assert discs_add_up(state)
            assert min(*state.tokens, state.supply, state.stack) >= 0
            if not isinstance(step, Draw):
                assert state.aside == ()
                assert None not in state.tiles + state.discs
                assert len(set(state.discs)) > 1
        turns = Counter(state.seat for step, state, _ in game.history if isinstance(step, Place))
        drawn = [tile for step in game.steps if isinstance(step, Draw) for tile in step.tiles]
        assert turns == dict.fromkeys(range(seats), 20)
        assert [len(board.tiles) for board in game.state.boards] == [23] * seats
        assert len(set(drawn)) == len(drawn) == {1: 42, 2: 43, 3: 63, 4: 83}[seats]
        assert game.state.stack < game.state.tiles.count(None)
        assert (game.over, game.choices(), discs_add_up(game.state)) == (True, [], True)
        for again in (loads(dumps(game)), unpack(pack(game))):
            assert (again.state, dumps(again)) == (game.state, dumps(game))
        for sheet in game.scores():
            parts = [*sheet.animals.values(), *sheet.corridors.values(), sheet.bonus, sheet.tokens]
            assert sheet.total == sum(parts)
        kinds |= {type(step) for step in game.steps}
    assert kinds == {Draw, Place, Replace} | ({Redraw} if rules == "rulebook" else set())


def test_the_table_at_the_start():
    game = Game.new(4, deal=5, cards=" \uff41bcda ", rules="RuleBook", house=["ring-gaps"], first=2)
    state = game.state
    assert (state.seat, state.tokens, state.stack, sum(state.bag)) == (2, (0,) * 4, 79, 96)
    assert len({board.tiles[0, 0] for board in state.boards}) == 4
    assert (state.options.cards, state.options.rules) == ("ABCDA", "rulebook")
    assert Game.new(cards="family").state.options.faces == ("family",) * 5
    assert Game.new().state.options.rules == "standard"


@pytest.mark.parametrize(
    ("arguments", "key"),
    [
        ({"seats": 0}, "bad-seats"),
        ({"seats": 10**20}, "bad-seats"),
        ({"seats": [Seat()] * 5}, "bad-seats"),
        ({"seats": [Seat("wizard")]}, "bad-player"),
        ({"seats": [Seat(name="a" * 41)]}, "bad-name"),
        ({"seats": [Seat(name="a\nb")]}, "bad-name"),
        ({"seats": [Seat(name="\ud800")]}, "bad-name"),
        ({"deal": -1}, "bad-deal"),
        ({"deal": 2**31}, "bad-deal"),
        ({"cards": "AAAA"}, "bad-cards"),
        ({"cards": "AAAAE"}, "bad-cards"),
        ({"rules": "mine"}, "bad-rules"),
        ({"house": ["free-parking"]}, "bad-house"),
        ({"seats": 2, "first": 2}, "bad-first"),
    ],
)
def test_a_bad_set_up_is_refused(arguments, key):
    with pytest.raises(SetupError) as refusal:
        Game.new(**arguments)
    assert refusal.value.key == key


def test_a_refused_choice_leaves_the_game_as_it_was():
    game = Game.new(2, deal=1)
    saved, state = dumps(game), game.state
    with pytest.raises(IllegalStepError, match="there is no tile at 9,9"):
        game.play("take 0 at 1,0 turn 0 home 9,9")
    assert (dumps(game), game.state) == (saved, state)


def test_undo_restores_the_state_and_the_same_draws_come_again():
    game = play_randomly(Game.new(2, deal=3), random.Random(3), turns=5)
    state, choice = game.state, game.choices()[0]
    game.play(choice)
    later = game.state
    assert not game.assisted
    game.undo()
    assert (game.state, game.assisted) == (state, True)
    game.play(choice)
    assert game.state == later
    assert loads(dumps(game)).assisted
    assert unpack(pack(game)).assisted


def test_undo_of_the_last_placement_is_free_because_no_draw_follows():
    game = play_randomly(Game.new(deal=3), random.Random(3))
    game.undo()
    assert (game.over, game.state.turns, game.assisted) == (False, 19, False)


def test_undo_for_one_seat_takes_back_the_others_too():
    game = Game.new(3, deal=3, first=0)
    for _ in range(5):
        game.play(game.choices()[0])
    game.undo([2])
    assert (game.state.turns, game.state.seat) == (2, 2)
    with pytest.raises(IllegalStepError, match="no step to take back"):
        game.undo([2])
    assert game.state.turns == 2
