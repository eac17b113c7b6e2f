"""`hint` and `review`, whose results keep the shapes that they were released with."""

import copy
import json
from dataclasses import replace

import pytest

from cascadia import Game, GameError, Place, Replace
from cascadia.bots.levels import choose
from cascadia.bots.slices import finish
from cascadia.coach.advice import advise
from cascadia.coach.hint import hint
from cascadia.coach.results import Advice, Review
from cascadia.coach.review import review
from cascadia.coach.study import QUICK, study
from cascadia.core import rules
from cascadia.core.steps import read_step
from cascadia.formats.schema import first_mismatch
from tests.bots.games import played, scrambled, wanting_a_bear


@pytest.mark.parametrize("turns", [0, 15, 39])
def test_hints_are_legal_different_and_best_first(turns):
    state = replace(played("medium", turns, deal=turns, rules="rulebook").state, tokens=(2, 2))
    before, hints = copy.deepcopy(state), finish(hint(state))
    assert state == before
    steps = [read_step(advice["move"]["notation"]) for advice in hints]
    assert set(steps) <= set(rules.choices(state))
    picks = {(s.tile, state.disc(s.disc)) if isinstance(s, Place) else None for s in steps}
    assert len(picks) == 3
    behind = [advice["behind"] for advice in hints]
    assert (behind, behind[0]) == (sorted(behind), 0)
    for advice in hints:
        assert first_mismatch(json.loads(json.dumps(advice)), Advice) is None
        assert advice["reasons"]
        assert "no-better-market" not in [reason["key"] for reason in advice["reasons"]]


def told(studied, step):
    """The reasons that the coach gives for `step`, by key and subject."""
    reasons = finish(advise(studied, step, 0))["reasons"]
    return {(r["key"], r["animal"] or r["habitat"]): r for r in reasons}


def test_what_a_reason_says_of_the_score_is_true_and_no_loss_goes_unsaid():
    seen = set()
    for turns, seats, cards in [(12, 1, "BBBBB"), (30, 2, "ADDAD")]:
        state = played("greedy", turns, seats, deal=0, cards=cards).state
        state = replace(state, tokens=(1,) * seats)
        before, studied = state.scores()[state.seat], finish(study(state, QUICK))
        places = [step for step in rules.choices(state) if isinstance(step, Place)]
        for step in [choose("greedy", state), *places[::97]]:
            after, reasons = rules.apply(state, step).scores()[state.seat], told(studied, step)
            facts = {("earns-token", None): after.tokens - before.tokens}
            for animal, points in after.animals.items():
                change = points - before.animals[animal]
                facts["scores", animal] = facts["loses", animal] = change
                assert (("loses", animal) in reasons) == (change < 0)
            for habitat, length in after.corridors.items():
                facts["corridor", habitat] = length - before.corridors[habitat]
                facts["wins-bonus", habitat] = after.bonuses[habitat] - before.bonuses[habitat]
            for (key, subject), reason in reasons.items():
                assert reason["points"] == facts.get((key, subject), reason["points"])
                assert reason["length"] == (after.corridors[subject] if key == "corridor" else None)
                assert key != "wins-bonus" or seats == 1
            spent = after.tokens < before.tokens
            assert (("spends-token", None) in reasons) == spent
            assert (("regains-token", None) in reasons) == (step.mixed and not spent)
            seen |= {key for key, _ in reasons}
    assert seen >= {"scores", "loses", "corridor", "wins-bonus", "spends-token", "regains-token"}


def test_a_redraw_that_cannot_help_is_not_hinted_and_is_called_useless():
    state = replace(wanting_a_bear("bear hawk hawk fox", (10, 11, 12, 13)), tokens=(1, 1))
    assert [advice["move"]["kind"] for advice in finish(hint(state))] == ["place"] * 3
    reasons = finish(advise(finish(study(state, QUICK)), Replace((0,)), 0))["reasons"]
    assert [reason["key"] for reason in reasons] == ["no-better-market", "spends-token"]


def test_a_hint_can_be_a_redraw():
    state = wanting_a_bear("hawk hawk hawk fox", (10, 11, 12, 13), rules="rulebook")
    best = finish(hint(state))[0]
    assert best["move"] == {"kind": "redraw", "notation": "redraw", "slots": [0, 1, 2]}
    assert [reason["key"] for reason in best["reasons"]] == ["better-market"]


def test_the_review_keeps_its_released_shape(planted, monkeypatch):
    def already_reviewed(_game, _seat):
        yield from planted.progress
        return planted.review

    monkeypatch.setattr("cascadia.coach.review.review_game", already_reviewed)
    game, result = planted.game, finish(review(planted.game, 0))
    assert first_mismatch(json.loads(json.dumps(result)), Review) is None
    worst = result["mistakes"][0]
    assert (worst["turn"], worst["index"]) == (planted.turn, planted.index)
    assert worst["played"]["move"]["notation"] == str(game.history[planted.index].step)
    assert worst["cost"] == worst["played"]["behind"] > worst["better"]["behind"] == 0
    expected = result["start"]
    for number, turn in enumerate(result["turns"], 1):
        expected += turn["luck"] + turn["choice"]
        assert (turn["turn"], turn["expected"]) == (number, pytest.approx(expected))
    assert expected == pytest.approx(game.scores()[0].total)
    assert result["start"] + result["luck"] + result["choice"] == pytest.approx(result["final"])


def test_only_a_finished_game_is_reviewed_and_only_an_open_one_hinted_at():
    finished = scrambled(80, deal=1)
    for ask in (
        lambda: review(Game.new(), 0),
        lambda: review(finished, 2),
        lambda: hint(finished.state),
    ):
        with pytest.raises(GameError):
            ask()
