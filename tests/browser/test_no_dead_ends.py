"""A slow or failing engine, and the Back button, always leave a way on."""

from playwright.sync_api import expect

from cascadia.formats import links
from tests.browser.friends import turn_link, visit
from tests.browser.storage import entries, save_of, shown
from tools.driver.pages import PATIENCE_MS, wait_for
from tools.driver.player import CALM, Seeding, entry_for, game_after, tap

# The engine's real answer to the next such request is swapped for an unexpected exception.
FAULT_NEXT = """() => {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    if (!message.text?.includes(`"op":"${window.faultNext}"`)) return post.call(this, message);
    window.faultNext = null;
    const data = { kind: "fault", message: "MemoryError" };
    setTimeout(() => this.dispatchEvent(new MessageEvent("message", { data })));
  };
}"""


def fault_next(page, op):
    page.evaluate("op => { window.faultNext = op; }", op)


def test_the_guide_stays_on_offer_until_it_has_opened(open_page, server):
    server.faults[".wasm"] = "stalled"
    page = open_page(**CALM)
    tap(page, "guide")
    expect(page.locator("[data-act=guide]")).to_be_disabled()
    server.release()
    wait_for(page, screen="play")

    # A link to the open game lands on its address twice, and one Back must leave both.
    game = page.url
    visit(page, "#rules", "rules")
    page.evaluate("hash => location.replace(hash)", "#" + game.partition("#")[2])
    wait_for(page, screen="play")
    page.go_back()
    wait_for(page, screen="home")
    expect(page.locator(".lead")).to_have_attribute("data-act", "continue")


def test_a_fault_of_the_engine_can_be_retried_and_blames_no_save(open_app):
    over, other = game_after(20), game_after(20, deal=9)
    linked = game_after(1, ("Aki", "Ben"))
    finished = {f"done.{game.id}": save_of(game) for game in (over, other)}
    page = open_app(before=Seeding(finished | entry_for(game_after(2, deal=8))))
    page.evaluate(FAULT_NEXT)
    # A screen that is still open could take the fault, and a game seen before may need no call.
    for call, sign, game in (
        ("replay", ".plot", over),
        ("sketch", "[data-chart]", other),
    ):
        visit(page, "#rules", "rules")
        fault_next(page, call)
        visit(page, f"#review?id={game.id}", "review")
        tap(page, "retry")
        expect(page.locator(sign)).to_be_visible(timeout=PATIENCE_MS)

    # A score to beat leaves the game begun on its deal as it is, until it is accepted.
    stored = entries(page)
    visit(page, links.write(links.score_to_beat(game_after(20, deal=8), "Aki")), "dare")
    assert entries(page) == stored

    visit(page, turn_link(linked), "join")
    tap(page, "start")
    wait_for(page, screen="play")
    fault_next(page, "compare")
    visit(page, turn_link(linked), "trouble")
    shown(page.locator("main [role=alert]"), "went wrong")
    assert "damaged" not in page.inner_text("main")
