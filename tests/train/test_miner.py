"""The miner's search, on shipped puzzles. tools.bench.puzzles plays out the whole set."""

from dataclasses import replace

import numpy as np
import pytest

from cascadia.core import rules
from cascadia.core.steps import read_step
from cascadia.formats.packed import unpack
from tools.puzzles import collection, deep, mining, shipped, solver

PUZZLES = {puzzle["id"]: puzzle for puzzle in shipped.read()["puzzles"]}


def opened(name):
    puzzle = PUZZLES[name]
    answers = [read_step(answer) for answer in puzzle["answers"]]
    return unpack(puzzle["game"]).state, answers, read_step(puzzle["tempting"])


def test_a_mined_last_turn_has_answers_that_beat_the_tempting_move_by_its_lead(monkeypatch):
    monkeypatch.setattr(mining, "FIRST_TURN", 20)
    made = {"seed": 3_000_000, "deals": 11, "puzzles": []}
    nothing, found = collection.mine(made, most_deals=13, jobs=1)
    assert nothing is None
    assert made == {"seed": 3_000_000, "deals": 13, "puzzles": [shipped.entry(found)]}

    def total(step):
        return rules.apply(found.game.state, step).scores()[0].total

    assert {total(answer) for answer in found.answers} == {total(found.tempting) + found.lead}
    assert found.lead >= 2


def test_a_kind_that_fills_up_is_not_looked_for_in_later_deals(monkeypatch):
    found = mining.Found(unpack(PUZZLES["a90297"]["game"]), "homes", 900, [], None, 2.0)
    monkeypatch.setattr(collection, "EACH", 2)
    monkeypatch.setattr(collection, "puzzle_in", lambda _, wanted: wanted("homes", 900) and found)
    made = {"seed": 0, "deals": 0, "puzzles": []}
    assert list(collection.mine(made, most_deals=4, jobs=1)) == [found, found, False, False]


def test_a_newcomers_puzzles_are_looked_for_until_each_theme_has_gentle_ones(monkeypatch):
    game = next(mining.positions(2, collection.FIRST_CARDS))
    offers = iter([("homes", 1500), ("homes", 900), ("homes", 900), ("tokens", 900)])

    def puzzle_in(_deal, wanted, _cards):
        found = mining.Found(game, *next(offers), [], None, 2.0)
        return found if wanted(found.theme, found.rating) else None

    monkeypatch.setattr(collection, "THEMES", ("homes", "tokens"))
    monkeypatch.setattr(collection, "FIRST_EACH", 1)
    monkeypatch.setattr(collection, "puzzle_in", puzzle_in)
    made = {"seed": 100, "first_deals": 0, "puzzles": []}
    assert [bool(found) for found in collection.mine_firsts(made)] == [False, True, False, True]
    assert (made["first_deals"], len(made["puzzles"])) == (4, 2)


@pytest.mark.parametrize("name", ["cb8993", "1b3f2c"])
def test_the_survey_gives_a_puzzle_its_rating_and_its_tempting_move(name):
    state, answers, tempting = opened(name)
    survey = deep.Survey(state)
    steps = [survey.step(n) for n in range(len(survey.values))]
    assert set(steps) <= set(rules.choices(state))
    accepted = np.array([step in answers for step in steps])
    assert solver.rating(survey, accepted) == PUZZLES[name]["rating"]
    assert steps[solver.tempting(survey, accepted)] == tempting


@pytest.mark.parametrize("name", ["e92eb9", "ca5d24", "6336fd"])
def test_the_answer_holds_on_futures_that_did_not_choose_it(name):
    state, answers, tempting = opened(name)
    lead = deep.lead_to_the_end(state, answers[0], tempting, futures=24, seed=1)
    assert lead.mean > max(500, 1500 - 3 * lead.error)


def test_the_race_drops_a_bad_move_wherever_it_starts(monkeypatch):
    monkeypatch.setattr(deep, "HEATS", deep.HEATS[:1])
    state, (best, *_), _ = opened("1b3f2c")
    assert deep.race(state, [replace(best, home=None), best], seed=3) == [best]
