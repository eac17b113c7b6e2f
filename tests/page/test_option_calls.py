"""Short games, head starts and "Even it up", as the page meets them."""

import random

import pytest

from cascadia import Game, Place, Seat
from cascadia.coach.usual_scores import usual
from cascadia.core import rules
from cascadia.formats.packed import pack, unpack
from cascadia.formats.record import to_record
from cascadia.modes.daily import day_of
from cascadia.page.replay import second_try
from cascadia.page.view import opened, same_terms, view
from tests.page.asking import answer
from tools.level_play import play_as
from tools.random_play import play_randomly


def short_game(*seats, played=80):
    return play_randomly(Game.new(seats, deal=7, first=0, turns=12), random.Random(0), played)


def test_a_new_game_takes_both_options_and_a_summary_tells_only_those_in_use():
    game = Game.new([Seat(), Seat("hard", head_start=15)], deal=7, turns=12)
    told = answer("new", **same_terms(game))
    shown, summary = told["view"], told["summary"]
    assert (shown["length"], shown["solo_corridor"], summary["length"]) == (12, 5, 12)
    assert [seat["head_start"] for seat in shown["seats"]] == [0, 15]
    assert [seat.get("head_start") for seat in summary["seats"]] == [None, 15]
    assert [seat["total"] for seat in summary["seats"]] == [s.total for s in game.scores()]
    assert "length" not in opened(Game.new())["summary"]
    assert answer("new", **same_terms(game) | {"turns": 5}) == "bad-turns"


def test_a_score_to_beat_carries_both_options():
    game = short_game(Seat(head_start=15), Seat("easy", head_start=2))
    link = answer("receive", text=answer("score_link", saved=pack(game), name="Aki")["fragment"])
    assert unpack(link["packed"]).scores() == game.scores()
    again = answer("new", **link["setup"])["view"]
    assert (again["length"], [seat["head_start"] for seat in again["seats"]]) == (12, [15, 2])


def test_a_live_game_keeps_its_head_starts_under_the_rosters_names():
    ours = short_game(Seat(name="Aki"), Seat(head_start=15), played=0)
    theirs = play_randomly(ours.copy(), random.Random(0), 1)
    out = answer("outgoing", saved=to_record(theirs))
    request = {"ours": to_record(ours), "names": [None, "Ben"], "seats": [1]}
    met = answer("live_merge", theirs=out["packed"], **request)
    assert (met["relation"], met["head"]) == ("ahead", out["head"])
    assert met["joined"]["record"]["seats"][1] == {
        "player": "human",
        "name": "Ben",
        "head_start": 15,
    }


def test_a_second_try_leaves_each_head_start_with_its_board():
    game = short_game(Seat(head_start=15), Seat("hard"))
    again = second_try(game, game.latest_choice([1]))
    assert again.setup.seats == (Seat("hard", head_start=15), Seat())
    assert unpack(pack(again)).state == again.state


def test_the_offer_foretells_the_short_games_solo_bonus():
    game, seen = Game.new(deal=2, turns=12), set()
    while not game.over:
        state = game.state
        for spot in view(game)["offer"]["tiles"][0]["spots"]:
            after = rules.apply(state, Place(0, 0, spot["cell"], spot["best"]))
            gain = after.scores()[0].bonus - state.scores()[0].bonus
            assert spot["fits"][spot["best"]].get("bonus", 0) == gain
            seen.add(gain)
        play_as("hard", game, state.turns + 1)
    assert 2 in seen


@pytest.mark.parametrize("terms", [{"turns": 12}, {"seats": [Seat(head_start=5)]}])
def test_a_days_deal_with_an_option_is_not_that_day(terms):
    assert day_of(Game.new(deal=20261225, **terms).setup) is None


def evened(*seats, cards="random", house=(), turns=20):
    sitters = [{"player": seat} if isinstance(seat, str) else seat for seat in seats]
    return answer("even_up", seats=sitters, cards=cards, house=house, turns=turns)


def person(*games):
    return {"player": "human", "games": games}


def past(*totals, length=20, face="A", house=(), head_start=0):
    seats = [{"total": total} for total in totals]
    seats[0] = {"total": totals[0] + head_start, "head_start": head_start}
    return {"length": length, "faces": [face] * 5, "house": house, "seats": seats, "seat": 0}


@pytest.mark.parametrize("turns", [20, 12])
@pytest.mark.parametrize("cards", ["random", "family", "intermediate"])
def test_the_weaker_a_level_the_longer_its_head_start(turns, cards):
    given = evened("novice", "easy", "medium", "hard", cards=cards, turns=turns)
    assert 50 >= given[0] > given[1] > given[2] > given[3] == 0
    assert 0 < evened("hard", "expert", cards=cards, turns=turns)[0] < given[1]


def like_novice(turns, face="A"):
    """Ten whole scores whose mean is the level's, to the tenth."""
    return [(usual(turns, face).scores["novice"] // 10 + n) // 10 for n in range(10)]


def test_a_person_who_scores_like_a_level_is_even_with_it_at_any_table():
    for games in (
        [past(n, n) for n in like_novice(20)],
        [past(n, n, head_start=30) for n in like_novice(20)],
        [past(n - 5, 40, house=["no-majorities"]) for n in like_novice(20)],
        [past(n, n, length=12) for n in like_novice(12)],
        [past(n, n, n, length=12, face="family") for n in like_novice(12, "family")],
    ):
        for turns in 20, 12:
            assert evened(person(*games), "novice", turns=turns) == [0, 0]


def test_two_who_have_only_played_each_other_are_given_their_usual_gap():
    games = [past(70, 100), past(80, 100, head_start=20)]
    child, parent = person(*games), person(*[game | {"seat": 1} for game in games])
    assert evened(child, parent) == [25, 0]


def test_newcomers_old_games_and_the_limits():
    assert evened("human", "human") == [0, 0]
    assert evened("human") == [0]
    assert evened({"player": "human", "junior": True}, "human") == evened("easy", "medium")
    assert evened(person(past(10)), "expert") == [50, 0]
    assert evened(person(*[past(90)] * 10, past(10)), person(past(90))) == [0, 0]
    assert evened(person(past(90) | {"seat": 1})) == "bad-request"
    assert evened(person(past(90, length=7))) == "bad-turns"
    assert evened() == "bad-seats"
