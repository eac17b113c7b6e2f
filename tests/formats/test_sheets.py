import json
import textwrap

import pytest

from cascadia.formats.exports import open_entry, read_export
from tests.page.asking import answer
from tests.tables import FIXTURES
from tools.sheets import check_sheets, table_game

EXPORT = (FIXTURES / "sheets-v1" / "export.json").read_text("utf-8")
SHEET = json.loads(EXPORT)["games"][1]["record"]


def with_seats(*seats, **terms):
    blank = {"name": "", "head_start": 0, "figures": {}, "discs": []}
    return SHEET | {"first": 0, "seats": [blank | seat for seat in seats]} | terms


def column(sheet, name):
    return [seat[name] for seat in answer("score_sheet", sheet=sheet)["seats"]]


@pytest.mark.parametrize("deal", range(8))
def test_a_games_figures_and_its_discs_give_its_totals_and_places(deal):
    check_sheets(table_game(deal))


def test_the_frozen_sheet_adds_up_and_tokens_break_its_tie():
    scored = answer("score_sheet", sheet=SHEET)
    assert [(s["total"], s["rank"]) for s in scored["seats"]] == [(103, 2), (101, 3), (103, 1)]
    assert scored["tie_break"]


@pytest.mark.parametrize(("tokens", "places"), [(0, [1, 2, 2]), (2, [1, 3, 2])])
def test_tokens_are_said_to_decide_a_lower_place_too(tokens, places):
    figures = [{"bear": 11}, {"bear": 4}, {"bear": 4 - tokens, "tokens": tokens}]
    sheet = with_seats(*({"figures": one} for one in figures))
    assert column(sheet, "rank") == places
    assert answer("score_sheet", sheet=sheet)["tie_break"] == bool(tokens)


@pytest.mark.parametrize("width", [20, 41, 76])
def test_a_sheet_survives_wrapping_and_quoting(width):
    lines = [line[at : at + width] for line in EXPORT.split() for at in range(0, len(line), width)]
    mailed = textwrap.indent("\n".join(lines), "> ")
    found = open_entry(read_export(mailed.encode())["games"][1]["game"])
    assert json.loads(json.dumps(found)) == SHEET


def test_what_an_editor_does_to_words_and_numbers_changes_nothing():
    text = json.dumps(SHEET).replace('"elk"]', '" Ｅｌｋ"]').replace("ring-gaps", "Ring-Gaps")
    text = text.replace('"bear": 20', '"Bear": "２０"').replace("2026-12-25", "2026/12/25")
    assert json.loads(json.dumps(open_entry(json.loads(text)))) == SHEET


def test_only_a_corridor_that_is_longest_alone_and_earns_a_bonus_wears_the_crown():
    def crowns(*lengths, **terms):
        sheet = with_seats(*({"figures": {"forest": n}} for n in lengths), **terms)
        return [scores["forest"]["leads"] for scores in column(sheet, "corridor_scores")]

    assert crowns(6, 5) == [True, False]
    assert crowns(6, 6) == [False, False]
    assert crowns(6, 5, house=["no-majorities"]) == [False, False]


def test_blanks_earn_no_bonus_and_share_the_place():
    assert column(with_seats({}, {}), "total") == [0, 0]
    assert column(with_seats({}, {}), "rank") == [1, 1]
    assert column(with_seats({"figures": {"river": 4}}, {}, {}), "total") == [7, 0, 0]


def test_a_typed_figure_stands_over_the_discs_even_if_no_card_gives_it():
    discs = [[0, 0, "elk"], [1, 0, "elk"]]
    sheet = with_seats({"discs": discs}, {"discs": discs, "figures": {"elk": 1}})
    assert column(sheet, "total") == [5, 1]


def test_discs_are_explained_as_in_play():
    discs = [[1, 0, "elk"], [1, -1, "elk"], [0, -1, "elk"], [0, 3, "hawk"], [2, 3, "hawk"]]
    scored = answer("score_discs", faces=list("ADACA"), house=[], discs=discs)
    (ring,) = scored["cards"]["elk"]["groups"]
    assert (ring["points"], ring["centre"], scored["sights"]) == (8, [0, 0], [[[0, 3], [2, 3]]])


@pytest.mark.parametrize(
    ("sheet", "key"),
    [
        (SHEET | {"version": 2}, "newer-record"),
        (SHEET | {"date": "2026-02-30"}, "bad-date"),
        (SHEET | {"date": "0026-02-03"}, "bad-date"),
        (SHEET | {"faces": ["family", *"AAAA"]}, "bad-cards"),
        (SHEET | {"faces": ["family"]}, "bad-cards"),
        (SHEET | {"turns": 19}, "bad-turns"),
        (SHEET | {"first": 3}, "bad-first"),
        (with_seats(*[{}] * 5), "bad-seats"),
        (with_seats({"name": "a\nb"}), "bad-name"),
        (with_seats({"head_start": 51}), "bad-head-start"),
        (with_seats({"figures": {"bear": 1000}}), "bad-field"),
        (with_seats({"figures": {"bear": -1}}), "bad-field"),
        (with_seats({"figures": {"moose": 3}}), "bad-field"),
        (with_seats({"discs": [[0, 0, "elk"], [0, 0, "fox"]]}), "bad-field"),
        (with_seats({"discs": [[1000, 0, "elk"]]}), "bad-field"),
        (with_seats({"discs": [[q, 0, "elk"] for q in range(21)]}), "too-many-discs"),
    ],
)
def test_a_faulty_sheet_is_refused_with_its_cause(sheet, key):
    assert answer("score_sheet", sheet=sheet) == key


def test_what_needs_moves_says_that_a_sheet_has_none():
    assert answer("replay", saved=SHEET) == "a-sheet"
