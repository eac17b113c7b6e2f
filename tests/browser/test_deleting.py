"""Deleting is asked about and can be undone by name, and lists keep their place."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.audit import all_faults
from tests.browser.friends import CHRISTMAS_NOON_MS, visit
from tests.browser.storage import entries, fill
from tools.driver.pages import wait_for
from tools.driver.player import Seeding, act, game_after, press, tap
from tools.saves import finished_entry


def history(count):
    (save,) = finished_entry(game_after(20), 0).values()
    return {f"done.{n:012x}": save | {"updated": CHRISTMAS_NOON_MS - n} for n in range(count)}


def scroll(page, share):
    page.locator("main .scroll").evaluate(
        """async (scroller, share) => {
          scroller.scrollTop = share * scroller.scrollHeight;
          for (let n = 0; n < 2; n++) await new Promise(requestAnimationFrame);
        }""",
        share,
    )


def test_a_deleted_game_comes_back_by_name_after_a_reload(open_app):
    games = [game_after(20, [name], deal=n) for n, name in enumerate(["Aki", "Ben", "Cy"])]
    shelf = {k: v for n, g in enumerate(games) for k, v in finished_entry(g, 9 - n).items()}
    page = open_app("#history", before=Seeding(shelf))
    wait_for(page, screen="history")
    before = entries(page)
    assert act(page, "delete").count() == 0
    tap(page, "manage")
    for nth in (0, 1):
        press(page.locator("[name=game]").nth(nth))
    assert all_faults(page) == []
    tap(page, "delete")
    expect(page.locator("dialog .going li")).to_contain_text(["Aki", "Ben"])
    assert all_faults(page) == []
    tap(page, "confirm")
    expect(page.locator(".games li")).to_contain_text(["Cy"])

    page.reload()
    tap(page, "deleted")
    rows = page.locator(".games li")
    expect(rows).to_contain_text(["Aki", "Ben"])
    places = [row.bounding_box() for row in rows.all()]
    tap(page, "restore")
    expect(rows.first).to_contain_text("Restored")
    assert [row.bounding_box() for row in rows.all()] == places
    assert all_faults(page) == []
    tap(page, "restore-all")
    expect(rows.last).to_contain_text("Restored")
    assert entries(page) == before


def test_many_games_go_at_once_after_an_offer_to_export_them(open_app):
    page = open_app("#manage", before=Seeding(history(240)))
    tap(page, "choose-older")
    tap(page, "delete")
    with page.expect_download() as download:
        tap(page, "save-file")
    assert len(json.loads(download.value.path().read_text("utf-8"))["games"]) == 190
    tap(page, "confirm")
    expect(page.get_by_role("status")).to_contain_text("190 games were deleted")
    expect(page.get_by_text("were deleted")).to_have_count(1)
    assert sorted(entries(page)) == list(history(50))


def test_games_that_are_deleted_on_full_storage_all_come_back(open_app):
    # Without spaces, as the app writes them.
    texts = {key: json.dumps(save, separators=(",", ":")) for key, save in history(30).items()}
    page = open_app("#manage", before=Seeding(texts))
    wait_for(page, screen="manage")
    fill(page)
    before = entries(page)
    for name in ("choose-finished", "delete", "confirm", "deleted"):
        tap(page, name)
    expect(page.locator(".games li b")).to_contain_text(["You"] * 30)
    tap(page, "restore-all")
    expect(page.locator(".games li").last).to_contain_text("Restored")
    assert entries(page) == before


@pytest.mark.parametrize("screen", ["history", "manage", "deleted"])
def test_a_long_list_has_rows_only_near_the_view(open_app, screen):
    games = history(400)
    if screen == "deleted":
        games = {f"deleted.{save['updated']}.{key}": save for key, save in games.items()}
    page = open_app(f"#{screen}", before=Seeding(games))
    for share in (0.3, 0.6, 1):
        scroll(page, share)
        assert 0 < page.locator(".games li").count() <= 120
    expect(page.locator(".games li").last).to_be_in_viewport()
    assert page.locator(".games li").last.get_attribute("data-subject").endswith(f"{399:012x}")


def test_back_finds_a_list_where_it_was_left(open_app):
    page = open_app("#history", before=Seeding(history(400)))
    scroll(page, 250 / 400)
    row = page.locator(f"[data-subject='{250:012x}'] [data-act=review]")
    row.scroll_into_view_if_needed()
    place = row.bounding_box()
    press(row)
    tap(page, "back")
    wait_for(page, screen="history")
    assert row.bounding_box() == place

    visit(page, "#about", "about")
    visit(page, "#history", "history")
    expect(page.locator(f"[data-subject='{0:012x}']")).to_be_in_viewport()
