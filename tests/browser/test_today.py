"""One deal for each date, whatever the clocks do, and what comes of playing it."""

import json
from datetime import UTC, datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from cascadia import Game
from cascadia.bots.levels import choose
from cascadia.formats.packed import pack
from cascadia.formats.record import to_record
from cascadia.modes.daily import daily_setup
from tests.browser.audit import all_faults
from tests.browser.friends import CHRISTMAS_NOON_MS, DAY_MS, outgoing, visit
from tests.browser.storage import downloaded, import_file, open_transfer, put, shown
from tests.thorough import THOROUGH, longer_if_thorough
from tools.driver.pages import PATIENCE_MS, wait_for
from tools.driver.player import (
    CALM,
    Seeding,
    act,
    game_after,
    game_id,
    play_turn,
    press,
    start,
    stored,
    tap,
)
from tools.saves import finished_entry

# Santiago changes at midnight, so that one day has no 00:00, and Lord Howe by half an hour.
CLOCK_CHANGES = {
    "America/Los_Angeles": ["2026-03-08", "2026-11-01"],
    "Europe/London": ["2026-03-29", "2026-10-25"],
    "America/Santiago": ["2026-04-05", "2026-09-06"],
    "Australia/Lord_Howe": ["2026-04-05", "2026-10-04"],
}


def shown_date(page):
    return page.locator(".day[aria-pressed=true]").get_attribute("data-date")


@longer_if_thorough
def test_each_date_has_one_deal_through_both_clock_changes(open_page):
    page = open_page("#today", before=lambda p: p.clock.install(), **CALM)
    wait_for(page, engine="ready")
    devtools = page.context.new_cdp_session(page)
    for zone in CLOCK_CHANGES if THOROUGH else ["America/Santiago"]:
        devtools.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
        for change in CLOCK_CHANGES[zone]:
            local = ZoneInfo(zone)
            now = datetime.fromisoformat(change).replace(tzinfo=local) - timedelta(minutes=110)
            now = now.astimezone(UTC)
            page.clock.set_system_time(now)
            visit(page, "#about", "about")
            visit(page, "#today", "today")
            dates, dealt = [], False
            # The screen stays open, so it has to notice each midnight by itself.
            for _ in range(29):
                date = str(now.astimezone(local).date())
                assert shown_date(page) == date, f"{zone} at {now}"
                if date not in dates:
                    dates.append(date)
                if date == change and not dealt:
                    dealt = True
                    start(page)
                    wait_for(page, deal=daily_setup(date).deal)
                    visit(page, "#today", "today")
                    # A jump in mid-request would look like an engine that has hung.
                    page.locator(".dealt").wait_for(timeout=PATIENCE_MS)
                page.clock.fast_forward("01:00:00")
                now += timedelta(hours=1)
            assert len(dates) == 3
            assert dates[1] == change


def test_a_game_belongs_to_the_day_on_which_it_began(open_page):
    evening = datetime(2026, 12, 31, 23, 59, tzinfo=ZoneInfo("Asia/Tokyo"))
    page = open_page(
        "#today",
        timezone_id="Asia/Tokyo",
        before=lambda p: p.clock.set_fixed_time(evening),
        **CALM,
    )
    start(page)
    wait_for(page, deal=20261231)
    key, record = f"game.{game_id(page)}", to_record(game_after(19, deal=20261231))
    save = stored(page, key) | {"record": record | {"id": game_id(page)}, "revision": ""}
    visit(page, "#today", "today")
    put(page, key, json.dumps(save))
    start(page)
    wait_for(page, turns=19)

    page.clock.set_fixed_time(evening + timedelta(minutes=2))
    play_turn(page)
    wait_for(page, screen="results")
    total = page.locator("[data-total]").get_attribute("data-total")
    tap(page, "skip")
    expect(page.locator("footer .primary")).to_have_text("Share")
    expect(page.locator(".next-steps")).to_have_count(0)
    expect(page.locator("[data-act=again]")).to_have_text("Play another deal")
    visit(page, "#today", "today")
    assert shown_date(page) == "2027-01-01"
    expect(page.locator("[data-streak]")).to_have_attribute("data-streak", "1")
    tap(page, "month")
    expect(page.locator(".day.played")).to_have_count(0)
    tap(page, "earlier")
    expect(page.locator(".day.played:not(.late)")).to_have_attribute("data-date", "2026-12-31")
    expect(page.locator(".day.played b")).to_have_text(total)
    expect(page.locator(".calendar")).not_to_contain_text("Dashed days")


@cache
def choices_of(level, date):
    game, choices = Game(daily_setup(date)), []
    while not game.over:
        choices.append(choose(level, game.state))
        game.play(choices[-1])
    return choices


def day_entry(day, *, late=False, assisted=False, level="greedy", days_on=0, levels=None):
    date = f"2026-12-{day}"
    game = Game(daily_setup(date))
    for choice in choices_of(level, date):
        game.play(choice)
    game.assisted = assisted
    updated = CHRISTMAS_NOON_MS + (day + days_on - 25) * DAY_MS
    tag = {"date": date, "late": late, "levels": levels or {}}
    return game, finished_entry(game, updated, daily=tag)


EVENING = CHRISTMAS_NOON_MS / 1000 + 6 * 3600
KEPT_LEVELS = {"medium": 1, "hard": 200, "expert": 201}


def christmas_evening(open_app, fragment=""):
    """A device with six days played, and the game that is today's result."""
    first, entries = day_entry(25, level="random", levels=KEPT_LEVELS)
    entries |= day_entry(25, days_on=0.1)[1]  # Practice, with a better score
    entries |= day_entry(24, assisted=True)[1] | day_entry(23, late=True, days_on=1)[1]
    for day in (15, 16, 17):
        entries |= day_entry(day)[1]
    return open_app(fragment, before=Seeding(entries), now=EVENING), first


def test_home_and_the_calendar_show_the_days_played(open_app):
    page, first = christmas_evening(open_app)
    total = first.scores()[0].total
    for fact in (f"{total} points", "2-day streak"):
        shown(page.locator("[data-act=today]"), fact)
    tap(page, "today")
    expect(page.locator(".calendar")).to_contain_text("6 days played. Longest streak: 3.")
    expect(page.locator(".day.late")).to_have_attribute("data-date", "2026-12-23")
    expect(page.locator('[data-date="2026-12-24"]')).to_contain_text("Assisted")
    expect(page.locator(".day")).to_have_count(7)
    tap(page, "month")
    expect(page.locator('[data-date="2026-12-26"]')).to_be_disabled()
    expect(page.locator(".calendar")).to_contain_text("Dashed days")
    day = page.locator('[data-date="2026-12-25"]')
    date, score = (day.locator(part).bounding_box() for part in (".date", "b"))
    assert date["y"] + date["height"] <= score["y"]


def test_the_missing_levels_play_and_are_kept_and_shared(open_app):
    page, first = christmas_evening(open_app, "#today")
    total = first.scores()[0].total
    page.locator("[data-rung=you]").wait_for()
    page.locator("[data-awaits]").wait_for(state="detached", timeout=PATIENCE_MS)
    scores = KEPT_LEVELS | {
        level: day_entry(25, level=level)[0].scores()[0].total for level in ("novice", "easy")
    }
    for who, score in (scores | {"you": total}).items():
        expect(page.locator(f"[data-rung={who}] b")).to_have_text(str(score))
    rank = page.locator("[data-rank]")
    expect(rank).to_have_attribute("data-rank", str(1 + sum(n > total for n in scores.values())))
    expect(rank).to_be_in_viewport()
    save = stored(page, f"done.{first.id}")
    assert (save["tags"]["daily"]["levels"], save["updated"]) == (scores, CHRISTMAS_NOON_MS)
    assert all_faults(page) == []

    # Only the two that have just played have a game to show.
    expect(act(page, "rung")).to_have_count(2)
    press(page.locator("[data-rung=easy] button"))
    lead = f"{total - scores['easy']:+}".replace("-", "−")
    expect(page.locator("tfoot td")).to_have_text([str(total), str(scores["easy"]), lead])
    assert all_faults(page) == []
    tap(page, "review")
    expect(page.locator("[name=turn]")).to_be_attached(timeout=PATIENCE_MS)
    page.keyboard.press("End")
    expect(page.locator("[data-score]")).to_have_text(str(scores["easy"]))
    visit(page, "#today", "today")

    tap(page, "share-day")
    beaten = sum(total > score for score in scores.values())
    assert outgoing(page).splitlines() == [
        "Mossmori Dec 25, 2026",
        f"{total} points",
        f"{('●' * beaten).ljust(5, '○')} Ahead of {beaten} of 5 computer levels",
        "2-day streak",
        page.url.replace("#today", "?openExternalBrowser=1#today?date=2026-12-25"),
    ]


def test_a_date_that_cannot_be_played_is_explained_and_a_missed_one_is_played_late(open_app):
    page, _ = christmas_evening(open_app)
    for text, complaint in (("2027-01-05", "not out yet"), ("2026-02-30", "is not a date")):
        visit(page, f"#today?date={text}", "today")
        expect(page.locator("[data-notice=date]")).to_contain_text(complaint)
        assert shown_date(page) == "2026-12-25"

    page.locator(".day[aria-pressed=true]").focus()
    for key in ("ArrowRight", "ArrowUp", "ArrowRight"):
        page.keyboard.press(key)
    expect(page.locator('[data-date="2026-12-19"]')).to_be_focused()
    start(page)
    assert stored(page, f"game.{game_id(page)}")["tags"]["daily"]["late"]
    wait_for(page, deal=20261219)


def test_an_export_carries_days_rivals_and_seats(open_app):
    levels = dict.fromkeys(("novice", "easy", "medium", "hard", "expert"), 50)
    rival = {"id": "0" * 12, "name": "Aki", "total": 1, "packed": pack(day_entry(24)[0])}
    entries = day_entry(23)[1] | day_entry(24, levels=levels)[1]
    entries |= finished_entry(game_after(20, deal=20261224), CHRISTMAS_NOON_MS, rivals=[rival])
    entries |= finished_entry(game_after(40, "AB"), 1, link={"seats": [1], "shared": 40})
    old = open_app(before=Seeding(entries))
    open_transfer(old)
    new = open_app(now=EVENING)
    open_transfer(new)
    assert import_file(new, downloaded(old))[0] == "done"
    for key, save in entries.items():
        assert stored(new, key)["tags"] == save["tags"]
    expect(new.locator("[data-act=today]")).to_contain_text("2-day streak")
