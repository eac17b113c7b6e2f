"""The score pad, by finger and by keyboard, against the totals of games that the engine played."""

import re
import time

from playwright.sync_api import expect

from cascadia.core.pieces import ANIMALS, HABITATS
from tests.browser.audit import settle
from tests.browser.fingers import Fingers, middle
from tools.driver.pages import PATIENCE_MS, wait_for
from tools.driver.player import CALM, game_after, game_id, hex_at, press, stored, tap

SMALLEST = (320, 568)
COUNT_TAPS = """() => {
  document.body.dataset.taps = 0;
  document.body.onpointerdown = () => { document.body.dataset.taps++; };
}"""


def figure(page, place):
    return page.locator(f'[data-figure="{place}"]')


def animal(page, name):
    return page.locator(f"[data-animal={name}]")


def open_sheet(opener, query, **options):
    page = opener(f"#pad?{query}", **options)
    tap(page, "start")
    figure(page, "0,bear").wait_for()
    return page


def saved_seat(page, seat=0):
    return stored(page, f"game.{game_id(page)}")["record"]["seats"][seat]


def totals(page):
    wait_for(page, screen="results")
    return [int(total.get_attribute("data-total")) for total in page.locator("[data-total]").all()]


def taps(page):
    return int(page.locator("body").get_attribute("data-taps"))


def test_four_people_take_at_most_90_taps_on_the_smallest_phone(open_app):
    game = game_after(80, "ABCD", cards="BDACD")
    scores = game.scores()
    page = open_app(size=SMALLEST)
    page.evaluate(COUNT_TAPS)
    tap(page, "pad")
    for _ in range(2):
        tap(page, "add-seat")
        tap(page, "keep-seat")
    for name, face in zip(ANIMALS, "BDACD", strict=True):
        press(page.locator(f"[data-act=change-card][data-subject={name}]"))
        press(page.locator(f"[data-act=face][data-subject={face}]"))
    tap(page, "start")
    fingers, held = Fingers(page), page.locator(".held input")
    # Touches bear times that are half a second apart, so that no double tap has to be waited out.
    clock = time.time() - 40

    def key(name):
        nonlocal clock
        clock += 0.5
        spot = middle(page.locator(f'[data-key="{name}"]'))
        assert spot[1] > 0.6 * SMALLEST[1]
        fingers.tap(spot, clock)

    for row in (*ANIMALS, *HABITATS, "tokens"):
        for seat, score in enumerate(scores):
            expect(held).to_have_attribute("data-figure", f"{seat},{row}")
            assert held.evaluate("""(field) => {
                const { x, y, width, bottom } = field.getBoundingClientRect();
                const shows = (y) => document.elementFromPoint(x + width / 2, y) === field;
                return shows(y + 2) && shows(bottom - 2);
            }""")
            n = {**score.animals, **score.corridors, "tokens": score.tokens}[row]
            for name in str(n) if row in ANIMALS else [n] if n < 12 else ["more", *str(n)]:
                key(name)
            if n < 10 and page.locator(f'.held [data-figure="{seat},{row}"]').count():
                key("next")
    expect(page.locator("[data-total], [aria-invalid=true]")).to_have_count(0)
    tap(page, "done")
    assert totals(page) == [score.total for score in scores]
    expect(page.locator("h1")).to_have_text("The final count")
    assert 60 < taps(page) <= 90


def test_a_board_of_discs_takes_at_most_30_taps_and_scores_as_in_play(open_app):
    game = game_after(20, cards="BDACD", deal=3)
    (score,) = game.scores()
    discs = game.state.boards[0].discs
    page = open_sheet(open_app, "seats=2&cards=BDACD", size=SMALLEST)
    page.evaluate(COUNT_TAPS)
    tap(page, "discs")
    # As the grid grows, each disc can be reached from those before it.
    for name in ANIMALS:
        press(animal(page, name))
        for cell in sorted(discs, key=lambda c: abs(c[0]) + abs(c[1]) + abs(c[0] + c[1])):
            if discs[cell] == name:
                hex_at(page, cell).tap()
    for name, points in score.animals.items():
        expect(animal(page, name)).to_have_attribute(
            "data-points", str(points), timeout=PATIENCE_MS
        )
    tap(page, "use-discs")
    for name, points in score.animals.items():
        expect(figure(page, f"0,{name}")).to_have_value(str(points))
    expect(page.locator(".held input")).to_have_attribute("data-figure", "1,bear")
    assert len(discs) == 20 < taps(page) <= 30


def test_discs_are_swept_moved_undone_turned_and_refused(open_app):
    page = open_sheet(open_app, "seats=1&cards=AAAAA")
    tap(page, "discs")
    press(animal(page, "elk"))
    fingers, elk = Fingers(page), animal(page, "elk")

    def sweep(*cells):
        settle(page)
        fingers.drag(*(middle(hex_at(page, cell)) for cell in cells))

    sweep((-2, 0), (1, 0))
    expect(elk).to_have_attribute("data-points", "13", timeout=PATIENCE_MS)
    expect(page.locator(".disc-grid text")).to_have_text("13")
    tap(page, "rotate")
    settle(page)
    assert abs(middle(hex_at(page, (1, 0)))[1] - middle(hex_at(page, (0, 0)))[1]) > 10
    sweep((1, 0), (1, 2))
    expect(elk).to_have_attribute("data-points", "11")
    assert max(saved_seat(page)["discs"]) == [1, 2, "elk"]
    tap(page, "undo")
    expect(elk).to_have_attribute("data-points", "13")
    for r in (-2, -1, 1, 2):
        sweep((-2, r), (2, r))
    expect(page.locator(".pad-reading [role=alert]")).to_contain_text("only 20")
    assert len(saved_seat(page)["discs"]) == 20

    page.keyboard.press("5")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("[data-cell]:focus")).to_have_accessible_name(re.compile("Holds the fox"))


def test_the_keyboard_queries_blanks_corrections_and_dates(open_app):
    page = open_sheet(open_app, "seats=2&cards=BAAAA&head=0,15")
    keys = page.keyboard
    keys.type("13")
    expect(figure(page, "0,bear")).to_be_focused()
    keys.type("\n２０\n")
    expect(figure(page, "1,bear")).to_have_value("20")
    expect(figure(page, "0,bear")).to_have_accessible_description(
        re.compile("No board can give 13")
    )
    composer = page.context.new_cdp_session(page)
    for text in ("１", "１８"):
        marked = {"text": text, "selectionStart": len(text), "selectionEnd": len(text)}
        composer.send("Input.imeSetComposition", marked)
    composer.send("Input.insertText", {"text": "１８"})
    expect(figure(page, "0,elk")).to_have_value("18")
    keys.type("\n" + "0\n" * 7 + "5\n6\n" + "3\n" * 8 + "1\n")
    expect(page.locator("[data-row=forest] .pad-bonus")).to_have_text(
        "Bonus +2", timeout=PATIENCE_MS
    )

    tap(page, "done")
    expect(page.locator("dialog h2")).to_have_text("1 figure is blank")
    tap(page, "blank")
    keys.type("2\n\n\n")
    expect(figure(page, "1,tokens")).to_have_value("2")
    tap(page, "other-points")
    keys.type("-4\n")
    tap(page, "done")
    assert totals(page) == [13 + 18 + 5 + 16 + 1 - 4, 20 + 8 + 16 + 2 + 15]

    tap(page, "sheet")
    expect(page.locator("dialog [data-category=other] td")).to_have_text([re.compile("4"), "0"])
    tap(page, "close")
    tap(page, "correct")
    figure(page, "0,bear").click()
    keys.type("30\n")
    tap(page, "terms")
    page.locator("[name=head-start]").nth(1).select_option("10")
    tap(page, "close")
    tap(page, "back")
    assert totals(page) == [66, 56]
    expect(page.locator(".placing")).to_have_count(0)  # The new winner is on show.
    page.fill("[name=date]", "2999-01-01")
    expect(page.locator(".evening [role=alert]")).to_be_visible()
    page.fill("[name=date]", "2025-03-08")
    tap(page, "postcard")
    expect(page.locator(".postcard")).to_have_js_property("naturalWidth", 1080)
    tap(page, "close")
    tap(page, "leave")
    tap(page, "history")
    expect(page.locator(".games li")).to_contain_text("Mar 8, 2025")


def test_typing_waits_for_nothing_and_a_reload_or_back_loses_nothing(open_page):
    def without_python(page):
        page.context.route("**/*.wasm*", lambda _: None)

    page = open_page(before=without_python, **CALM)
    tap(page, "pad")
    cards = page.locator(".pad-posters").inner_text()
    page.reload()
    expect(page.locator(".pad-posters")).to_have_text(cards, use_inner_text=True)
    tap(page, "start")
    for digit in "191":
        press(page.locator(f'[data-key="{digit}"]'))
    game_id(page)
    page.reload()
    press(page.locator('[data-key="1"]'))
    expect(figure(page, "1,bear")).to_have_value("11")
    tap(page, "discs")
    hex_at(page, (0, 0)).tap()
    page.reload()
    expect(hex_at(page, (0, 0))).to_have_accessible_name(re.compile("Holds the elk"))
    page.go_back()
    expect(figure(page, "0,bear")).to_have_value("19")
    page.go_back()
    tap(page, "continue")
    expect(page.locator(".held input")).to_have_attribute("data-figure", "1,elk")
    assert page.locator("body").get_attribute("data-engine") != "ready"
