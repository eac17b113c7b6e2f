"""What the scheduler hears of the browser. Its rules are tested in web/model/game/."""

from tools.driver.player import CALM, game_after, open_game, saved_game

# Counts the slices that the worker is asked for, and what changes on the page meanwhile.
_WATCH = """async () => {
  const post = Worker.prototype.postMessage;
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const counts = {};
  let slices = 0;
  let onSlice = () => {};
  const nextSlice = () => new Promise((resolve) => { onSlice = resolve; });
  const count = async (name, ms) => {
    const before = slices;
    await pause(ms);
    counts[name] = slices - before;
  };
  const hide = (hidden) => {
    if (hidden) Object.defineProperty(document, "hidden", { value: true, configurable: true });
    else delete document.hidden;
    document.dispatchEvent(new Event("visibilitychange"));
  };
  Worker.prototype.postMessage = function (message) {
    if (message.text?.includes('"op":"ponder"')) onSlice(++slices);
    post.call(this, message);
  };
  await nextSlice();
  dispatchEvent(new KeyboardEvent("keydown", { key: "Shift" }));
  await count("after a key", 400);
  await nextSlice();
  hide(true);
  await count("hidden", 400);
  hide(false);
  await nextSlice();

  counts.changes = 0;
  const observer = new MutationObserver((changes) => { counts.changes += changes.length; });
  observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  for (let n = 0; n < 3; n++) await nextSlice();
  observer.disconnect();
  Worker.prototype.postMessage = post;
  return counts;
}"""


def test_a_key_or_a_hidden_page_stops_the_thinking_which_leaves_no_trace(open_page):
    # So late in a game there is much to catch up on.
    page = open_game(open_page, game_after(18, deal=41), ponder=True, **CALM)
    assert page.evaluate(_WATCH) == {"after a key": 0, "hidden": 0, "changes": 0}
    assert not saved_game(page).assisted
