"""The engine's client: loading, asking, and every way in which the worker can let it down."""

import pytest

from tools.driver.pages import kill_worker, wait_for
from tools.driver.server import Server
from tools.site.chromium import LAN_HOST

NEW_GAME = {
    "seats": [{"player": "human", "name": ""}],
    "deal": 7,
    "cards": "AAAAA",
    "rules": "standard",
    "house": [],
    "first": None,
}


def begin_asking(page, op="new", request=NEW_GAME):
    page.evaluate(
        """([op, request]) => {
          window.answer = engine.ask(op, request).then(
            (reply) => reply.view.deal,
            (error) => [error.name, error.key ?? null],
          );
        }""",
        [op, request],
    )


def answer(page):
    return page.evaluate("() => window.answer")


def ask(page, *question):
    begin_asking(page, *question)
    return answer(page)


def fake_clock(page):
    page.clock.install()


@pytest.fixture(scope="module")
def page(browser, site):
    """One engine for the tests that leave it running."""
    server = Server(site)
    server.start()
    with browser.new_page() as page:
        page.add_init_script("Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 })")
        page.goto(server.url)
        wait_for(page, engine="ready")
        yield page
    server.stop()


def test_progress_rises_to_one_and_then_the_engine_answers(page):
    assert ask(page) == 7
    *loading, last = page.evaluate("() => statuses")
    progress = [status["progress"] for status in loading]
    assert progress == sorted(progress)
    assert (progress[0], progress[-1], last) == (0, 1, {"kind": "ready"})


def test_the_worker_knows_how_many_fingers_the_screen_takes(page):
    assert page.workers[0].evaluate("() => navigator.maxTouchPoints") == 5


def test_a_refusal_has_its_key_and_leaves_the_engine_running(page):
    assert ask(page, "new", NEW_GAME | {"cards": "ZZZZZ"}) == ["Refusal", "bad-cards"]
    assert ask(page) == 7


def test_an_exception_in_python_rejects_with_its_traceback_and_costs_no_restart(page):
    # A request with no JSON form reaches Python as None, which the bridge does not expect.
    failure = page.evaluate("() => engine.ask('new', { toJSON() {} }).catch((e) => e.message)")
    assert "cascadia/page/bridge.py" in failure
    assert ask(page) == 7
    assert page.evaluate("() => statuses.filter(({ kind }) => kind === 'ready').length") == 1


def test_requests_made_together_each_get_their_own_reply(page):
    deals = page.evaluate(
        """(game) => Promise.all([1, 2, 3].map(
          async (deal) => (await engine.ask("new", { ...game, deal })).view.deal))""",
        NEW_GAME,
    )
    assert deals == [1, 2, 3]


def test_each_failed_download_is_reported_and_a_waiting_request_survives_the_retries(
    open_page, server
):
    faults = {"worker": "missing", "glue": "missing", "stdlib": "damaged", ".wasm": "missing"}
    server.faults.update(faults)
    page = open_page()
    begin_asking(page)
    wait_for(page, engine="download")
    for file, fault in faults.items():
        server.faults = {file: fault}
        page.evaluate("() => engine.start()")
        wait_for(page, engine="download")
    server.release()
    page.evaluate("() => engine.start()")
    assert answer(page) == 7


def test_a_host_on_plain_http_that_does_not_know_webassembly_will_do(open_page, server):
    server.faults[".wasm"] = "mistyped"
    page = open_page(server.url.replace("127.0.0.1", LAN_HOST))
    assert ask(page) == 7
    wait_for(page, offline="insecure")


def test_a_killed_worker_is_replaced_twice_and_then_reported(open_page):
    page = open_page(before=fake_clock)
    for _ in range(3):
        assert ask(page) == 7
        kill_worker(page)
        begin_asking(page)
        page.clock.run_for(5_000)
        assert answer(page) == ["EngineLost", None]
    wait_for(page, engine="crashed")
    page.evaluate("() => engine.start()")
    assert ask(page) == 7


def test_a_worker_that_hangs_in_a_request_is_replaced(open_page):
    page = open_page(before=fake_clock)
    wait_for(page, engine="ready")
    page.workers[0].evaluate(
        """() => {
          const post = self.postMessage;
          self.postMessage = (message) => { post(message); console.log("hanging"); for (;;); };
        }"""
    )
    with page.expect_console_message(lambda message: message.text == "hanging"):
        begin_asking(page)
    page.clock.run_for(31_000)
    assert answer(page) == ["EngineLost", None]
    assert ask(page) == 7
