"""What the page is told agrees with the rules, and what it asks amiss changes nothing."""

import json
import random

import pytest

from cascadia import Game, Place, Seat
from cascadia.bots.levels import choose
from cascadia.core import rules
from cascadia.core.board import Board
from cascadia.core.options import LETTER_FACES
from cascadia.formats.choices import choice_of, move_of
from cascadia.formats.record import from_record, to_record
from cascadia.page.bridge import OPEN_GAMES, Bridge
from cascadia.page.catalog import catalog
from cascadia.page.offer import offer
from cascadia.page.view import view
from tests.page.asking import Page
from tests.tables import ANYTHING, table

NEW = {"deal": 3, "cards": "random", "rules": "standard", "house": [], "first": 0}


@pytest.fixture
def ask():
    return Page().ask


def new(ask, *players):
    return ask("new", seats=[{"player": player, "name": ""} for player in players], **NEW)["ok"]


def at(opened):
    return {"id": opened["view"]["id"], "revision": opened["view"]["revision"]}


def offered(told):
    """Every placement that a view offers, with the gain that the page would add up for it."""
    offer, hexes = told["offer"], told["seats"][told["seat"]]["hexes"]
    for t, tile in enumerate(offer["tiles"]):
        for d, disc in enumerate(offer["discs"]):
            tokens = offer["pair"] if t == d else offer["mixed"]
            for spot in tile["spots"] if tokens else []:
                keystones = [h["cell"] for h in hexes if h["keystone"]]
                keystones += [spot["cell"]] if told["tiles"][t]["keystone"] else []
                gains = {None: tokens["elsewhere"]}
                for home in disc["homes"]:
                    if not home["tiles"] or (home["cell"] == spot["cell"] and t in home["tiles"]):
                        where = "keystone" if home["cell"] in keystones else "elsewhere"
                        gains[home["cell"]] = home["gain"] + tokens[where]
                for rotation, fit in enumerate(spot["fits"]):
                    assert fit["gain"] <= spot["fits"][spot["best"]]["gain"]
                    for home, gain in gains.items():
                        yield Place(t, d, spot["cell"], rotation, home), fit["gain"] + gain


@pytest.mark.parametrize(
    ("seats", "cards", "rule_set"),
    [
        (1, "AAAAA", "standard"),
        (2, "DDDDD", "rulebook"),
        (3, "CBCBC", "standard"),
        (4, "family", "rulebook"),
    ],
)
def test_the_offer_is_the_legal_placements_and_their_true_gains(seats, cards, rule_set):
    chance = random.Random(seats)
    game = Game.new(seats, deal=seats, cards=cards, rules=rule_set)
    while not game.over:
        state = game.state
        if state.turns % (2 * seats + 1) == 0:
            gains = dict(offered(view(game)))
            assert set(gains) == {step for step in game.choices() if isinstance(step, Place)}
            now = state.scores()[state.seat].total
            for step in chance.sample(list(gains), 60):
                assert rules.apply(state, step).scores()[state.seat].total - now == gains[step]
        game.play(choose("greedy", state))


@pytest.mark.parametrize(
    ("animal", "taken", "spoils"),
    [
        ("bear", [(0, 0), (2, 0)], "too-large"),
        ("bear", [(0, 0)], None),
        ("hawk", [(2, 0), (3, 0)], "crowded"),
    ],
)
def test_a_home_warns_of_lasting_harm_even_if_no_points_are_lost_yet(animal, taken, spoils):
    row = Board({(q, 0): ANYTHING for q in range(4)}, dict.fromkeys(taken, animal))
    state = table(f"{animal} elk salmon fox", seats=1, boards=(row,))
    homes = offer(state, state.scores())["discs"][0]["homes"]
    (home,) = (home for home in homes if home["cell"] == (1, 0))
    assert (home["spoils"], home["gain"]) == (spoils, 0 if spoils else 4)
    assert home["groups"] == ([] if spoils else [[(0, 0), (1, 0)]])


def test_the_log_follows_the_market():
    game = Game.new(1, deal=5)
    swaps = 0
    while not game.over:
        before, count = view(game), len(game.history)
        game.play(choose("greedy", game.state))
        after = view(game)
        placed, *swapped = (entry for entry in after["log"] if entry["index"] >= count)
        assert placed["gain"] == after["seats"][0]["total"] - before["seats"][0]["total"]
        discs = after["discs"]
        for swap in reversed(swapped):
            swaps += 1
            assert [discs[slot] for slot in swap["slots"]] == swap["new"]
            assert len(set(swap["old"])) == 1
            discs = [swap["old"][0] if slot in swap["slots"] else d for slot, d in enumerate(discs)]
        for slot in (2, 3):
            assert after["tiles"][slot] == before["tiles"][placed["tiles_from"][slot]]
            assert discs[slot] == before["discs"][placed["discs_from"][slot]]
    assert swaps


def test_a_stale_or_illegal_request_is_refused_with_its_reason_and_changes_nothing(ask):
    opened = new(ask, "human")
    move = move_of(from_record(opened["record"]).choices()[0])
    refused = ask("play", **at(opened), move={**move, "cell": [9, 9]})
    assert refused == {"error": {"key": "position-apart", "values": {"cell": "9,9"}}}
    played = ask("play", **at(opened), move=move)["ok"]
    assert ask("play", **at(opened), move=move)["error"]["key"] == "stale"
    assert ask("think", **at(played))["error"]["key"] == "stale"
    undone = ask("undo", **at(played))["ok"]
    assert undone["record"] == {**opened["record"], "assisted": True}
    assert at(undone) != at(opened)


@pytest.mark.parametrize(
    ("request_text", "field"),
    [
        ("{", ""),
        ("[]", "op"),
        ('{"op": "handle"}', "op"),
        ('{"op": "undo", "id": 3}', "id"),
        (
            '{"op": "play", "id":"", "revision":"", "move": {"kind": "replace", "slots": [true]}}',
            "move.slots[0]",
        ),
    ],
)
def test_a_malformed_request_is_told_where(request_text, field):
    assert json.loads(Bridge().handle(request_text))["error"] == {
        "key": "bad-request",
        "values": {"field": field},
    }


def test_a_dropped_game_can_be_opened_again(ask):
    first = new(ask, "human")
    for _ in range(OPEN_GAMES):
        new(ask, "human")
    assert ask("undo", **at(first))["error"]["key"] == "unknown-game"
    assert ask("open", record=first["record"])["ok"] == first


def test_thinking_in_slices_gives_the_move_of_thinking_at_once(ask, monkeypatch):
    monkeypatch.setattr("cascadia.page.jobs.SLICE_SECONDS", 0)
    game = Game.new([Seat("expert"), Seat()], deal=1, first=0)
    opened = ask("open", record=to_record(game))["ok"]
    slices = 1
    while (move := ask("think", **at(opened)).get("ok")) is None:
        slices += 1
    assert slices > 1
    assert choice_of(move) == choose("expert", game.state)


def test_each_card_has_an_example_of_its_own_that_scores():
    for faces in catalog()["cards"].values():
        assert all(card["example"]["score"]["points"] > 0 for card in faces.values())
        assert len({json.dumps(faces[face]["example"]["hexes"]) for face in LETTER_FACES}) == 4


def test_scores_kept_between_views_stay_true_when_games_alternate_and_turns_are_undone():
    games = [Game.new(2, deal=3, cards=cards) for cards in ("AAAAA", "AAAAA", "DDDDD")]
    for turn in range(60):
        game = games[turn % 3 if turn > 45 else turn % 2]
        game.play(choose("greedy" if turn % 2 else "random", game.state))
        if turn % 7 == 0:
            view(game)
            game.undo()
        assert [seat["total"] for seat in view(game)["seats"]] == [s.total for s in game.scores()]


def test_a_prepared_move_tells_nothing_and_changes_no_reply(ask):
    game = Game.new(2, deal=1, first=0)
    one, other = (move_of(choice) for choice in game.choices()[:2])

    def played(*prepared):
        opened = ask("open", record=to_record(game))["ok"]
        for move in prepared:
            assert ask("prepare", **at(opened), move=move) == {"ok": None}
        reply = ask("play", **at(opened), move=one)["ok"]
        assert ask("play", **at(opened), move=one)["error"]["key"] == "stale"
        return reply, ask("undo", **at(reply))

    assert played() == played(one) == played(other) == played(one, other)
