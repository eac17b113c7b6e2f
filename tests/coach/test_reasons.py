"""What a reason says is checked against the real rules and the real scorer."""

from dataclasses import replace
from random import Random

import pytest

from cascadia import Place, loads
from cascadia.bots.search.decision import Decision
from cascadia.bots.slices import finish
from cascadia.coach.attribution import gap
from cascadia.coach.hint import hint, suggest
from cascadia.coach.judge import judge
from cascadia.coach.review import choices_of
from cascadia.coach.study import QUICK, study
from cascadia.core import rules
from cascadia.core.steps import Replace
from tests.bots.games import played, wanting_a_bear
from tests.tables import FIXTURES
from tools.bench import stories

TABLES = [(1, "AAAAA"), (1, "BBBBB"), (2, "CCCCC"), (1, "DDDDD"), (1, "intermediate")]


@pytest.fixture(scope="module")
def claims():
    """The reasons for the moves of some games, and for other moves that could have been made."""
    found, rng = [], Random(0)
    for deal, (seats, cards) in enumerate(TABLES):
        for _, state, step in choices_of(played("greedy", 80, seats, deal=deal, cards=cards), 0):
            studied = finish(study(state, QUICK))
            redraws = [option.step for option in studied.redraw_options[:1]]
            for tried in (step, studied.decision.step(rng.choice(studied.placements)), *redraws):
                found += stories.claims(state, finish(judge(studied, tried)))
    return found


def test_every_sentence_is_true_of_its_move_and_not_of_the_other(claims):
    assert len({claim.reason["story"] for claim in claims}) > 35
    assert [(one.reason, fault) for one in claims for fault in stories.faults(one)] == []


def test_the_check_finds_a_sentence_that_is_said_of_the_wrong_move(claims):
    facts = {one.reason["story"]: one for one in claims if one.reason["story"] in stories.FACTS}
    for claim in facts.values():
        assert "is untrue" in stories.faults(claim._replace(it=claim.other, other=claim.it))


def judged(deal, turn):
    """The first seat's last choice in that turn of a stored game."""
    game = loads((FIXTURES / "reviews" / f"deal-{deal}.json").read_text("utf-8"))
    *_, (_, state, step) = (one for one in choices_of(game, 0) if one[1].round == turn)
    return state, finish(judge(finish(study(state)), step))


@pytest.mark.parametrize(
    ("deal", "turn", "story"),
    [
        (501, 13, "saves-token"),
        (540, 2, "best-home"),
        (521, 10, "regains-token"),  # Both moves spend one.
        (507, 18, "bonus-held"),
        (542, 19, "readier"),  # The one larger difference speaks for the worse move.
    ],
)
def test_words_that_once_misled(deal, turn, story):
    state, judgement = judged(deal, turn)
    told = [(one["story"], one["side"]) for one in judgement["reasons"]]
    assert (story, "best") in told
    assert told[0][1] == "best"
    assert not any(map(stories.faults, stories.claims(state, judgement)))


def test_the_topics_make_up_the_whole_gap_between_two_values():
    decision = Decision(played("medium", 17, deal=2).state)
    steps = [step for step in rules.choices(decision.state) if isinstance(step, Place)]
    first, *others = map(decision.placement, Random(0).sample(steps, 30))
    for other in others:
        animals, corridors, tokens, bonuses, homes = gap(
            decision.evaluator, *map(decision.search.after, (first, other))
        )
        total = sum(map(sum, [*animals, corridors, tokens, bonuses])) + homes
        assert total == pytest.approx(first.value - other.value, abs=10)


@pytest.mark.parametrize(("deal", "turn"), [(12, 15), (18, 7), (3, 20)])
def test_a_card_that_once_misled_leads_with_what_the_best_move_does_better(deal, turn):
    game = loads((FIXTURES / "reviews" / f"deal-{deal}.json").read_text("utf-8"))
    choices = [(state, step) for _, state, step in choices_of(game, 0) if state.round == turn]
    found = [finish(judge(finish(study(state)), step)) for state, step in choices]
    assert any(judgement["cost"] for judgement in found)
    for judgement in (one for one in found if one["cost"]):
        first, *rest = judgement["reasons"]
        assert first["key"] != "other"
        assert first["points"] >= max(
            [0.1, *(one["points"] for one in rest if one["key"] != "other")]
        )
        assert first["points"] + sum(one["points"] for one in rest) == pytest.approx(
            judgement["cost"]
        )


def test_a_redraw_is_suggested_for_the_animal_that_is_missing():
    state = wanting_a_bear("hawk hawk hawk fox", (10, 11, 12, 13), rules="rulebook")
    suggestion = finish(hint(state))
    best, second, _ = suggestion["moves"]
    assert suggestion["nudge"]["key"] == "redraw"
    assert (best["played"]["notation"], best["played"]["slots"]) == ("redraw", [0, 1, 2])
    assert (second["reasons"][0]["story"], second["reasons"][0]["animal"]) == (
        "redraws-for",
        "bear",
    )


def test_a_useless_redraw_costs_its_token():
    state = replace(wanting_a_bear("bear hawk hawk fox", (10, 11, 12, 13)), tokens=(1, 1))
    studied = finish(study(state))
    judgement = finish(judge(studied, Replace((0, 1, 2, 3))))
    assert judgement["grade"] in ("slip", "mistake")
    assert {one["story"] for one in judgement["reasons"]} - {"other"} == {
        "keeps-market",
        "saves-fee",
    }
    nudge = finish(suggest(studied))["nudge"]
    assert (nudge["key"], nudge["animal"]) == ("score", "bear")
