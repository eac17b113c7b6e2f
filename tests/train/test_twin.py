"""The C++ twin that plays training's games agrees with the Python, and a spoilt one does not."""

import ctypes
import shutil
from functools import cache

import pytest

from cascadia.bots.evaluation.network import WEIGHTS_FILE, shipped
from tools.site.system import compiler
from tools.train import agreement, twin
from tools.train.transcript import DisagreementError

# Each card with and without house rules. The faults below show that it is sample enough.
SAMPLE = range(0, len(agreement.tables()), 3)


@cache
def game(library, number, blunders, _fault):
    table = agreement.tables()[number]
    return agreement.moments(library, WEIGHTS_FILE.read_bytes(), table, number, blunders)


def compare(what, library, fault=None):
    """Market rules are compared in the course of following any game."""
    if what == "cards":
        agreement.compare_cards(library)
        return
    if what == "choices":
        agreement.compare_choices([m for n in SAMPLE for m in game(library, n, 0, fault)[::5]])
        return
    comparison = {
        "market": len,
        "score": agreement.compare_scores,
        "facts": lambda moments: agreement.compare_facts(moments, shipped()),
        "value": agreement.compare_values,
        "bonus": agreement.compare_values,
    }[what]
    for number in SAMPLE:
        comparison(game(library, number, agreement.BLUNDERS, fault))


@pytest.mark.parametrize("what", ["cards", "score", "facts", "value", "choices"])
def test_the_twin_agrees(what):
    compare(what, twin.library())


def test_the_games_hold_every_kind_of_step():
    games = [game(twin.library(), n, agreement.BLUNDERS, None) for n in SAMPLE]
    steps = [record.step(state) for moments in games for state, record in moments]
    assert {type(step).__name__ for step in steps} == {"Place", "Redraw", "Replace"}
    assert any(getattr(step, "mixed", False) for step in steps)
    assert any(getattr(step, "home", True) is None for step in steps)


# The comparison that must notice, the file, and an expression with what it becomes.
FAULTS = [
    ("market", "table.h", "!standard || due == OVERPOPULATION", "true"),
    ("market", "table.h", "placement.home == BAG", "false"),
    ("market", "table.h", "options.seats > 1", "true"),
    ("market", "table.h", "due == REPLACE", "false"),
    ("cards", "position.h", "runs && options.forgiving", "false"),
    ("cards", "position.h", "options.gaps", "false"),
    ("score", "position.h", "wildlife->points + tokens", "wildlife->points"),
    ("facts", "facts.h", "3 * wanted / (4 * rivals.size)", "0"),
    ("value", "network.h", "dot >> UNIT_BITS", "(dot >> UNIT_BITS) + 1"),
    ("bonus", "bonuses.h", "3 * first", "2 * first"),
    ("choices", "placements.h", "std::min<int>(most, waiting.size())", "0"),
    ("choices", "decision.h", "care.poor_market", "99 * POINT"),
]


@pytest.fixture(scope="module")
def spoilt(tmp_path_factory):
    """One build that holds every fault, each switched on by its number."""
    folder = shutil.copytree(twin.SOURCES, tmp_path_factory.mktemp("spoilt") / "native")
    for number, (_, name, right, wrong) in enumerate(FAULTS):
        source = (folder / name).read_text("utf-8")
        assert source.count(right) == 1, right
        switch = f"(fault == {number} ? {wrong} : {right})"
        (folder / name).write_text(source.replace(right, switch), "utf-8")
    main = folder / "selfplay.cpp"
    main.write_text('extern "C" { int fault; }\n' + main.read_text("utf-8"), "utf-8")
    return twin.compiled(main, "-O0")


@pytest.mark.parametrize("fault", range(len(FAULTS)))
def test_a_fault_in_the_twin_is_noticed(spoilt, fault):
    ctypes.c_int.in_dll(spoilt, "fault").value = fault
    what = FAULTS[fault][0]
    with pytest.raises(DisagreementError, match=f"^{what}"):
        compare(what, spoilt, fault)


def test_a_missing_compiler_is_named(monkeypatch):
    monkeypatch.setenv("CXX", "no-such-compiler")
    with pytest.raises(OSError, match=r"no-such-compiler was not found: install g\+\+"):
        compiler()
