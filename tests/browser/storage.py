"""Looks into the page's storage, fills it, and exports and imports by taps."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from cascadia.formats.packed import pack, unpack
from cascadia.formats.record import from_record, to_record
from tools.driver.pages import PATIENCE_MS, wait_for
from tools.driver.player import tap
from tools.site.paths import ROOT

SAMPLES = ROOT / "tests" / "fixtures" / "saves-v1"


def shown(locator, text=""):
    expect(locator).to_contain_text(text, timeout=PATIENCE_MS)


def gone(locator):
    expect(locator).to_have_count(0, timeout=PATIENCE_MS)


def notice(page, name):
    return page.locator(f"[data-notice={name}]")


def second_tab(page, url=None):
    tab = page.context.new_page()
    tab.goto(url or page.url)
    return tab


def entries(page, *shelves):
    """The stored texts by key, of all games or of the shelves named."""
    starts = tuple(f"mossmori.{shelf}" for shelf in shelves or ("game.", "done."))
    everything = page.evaluate("() => ({ ...localStorage })")
    return {k.removeprefix("mossmori."): v for k, v in everything.items() if k.startswith(starts)}


def games(page):
    """Every stored game by its id, as the desktop engine replays it."""
    saves = {key.partition(".")[2]: json.loads(text) for key, text in entries(page).items()}
    return {
        key: unpack(save["packed"]) if "packed" in save else from_record(save["record"])
        for key, save in saves.items()
    }


def put(page, key, text):
    page.evaluate("entry => localStorage.setItem(...entry)", [f"mossmori.{key}", text])


def fill(page, leaving=0):
    """Fill localStorage to the last character, as another site on the origin might."""
    page.evaluate(
        """(leaving) => {
          for (const key of Object.keys(localStorage)) {
            if (/^mossmori\\.(view|spare)/.test(key)) localStorage.removeItem(key);
          }
          localStorage.setItem("filler", " ".repeat(leaving));
          for (let n = 0, size = 1 << 22; size >= 1; ) {
            try {
              const key = size > 64 ? `filler${n++}` : "filler0";
              localStorage.setItem(key, (localStorage.getItem(key) ?? "") + "x".repeat(size));
            } catch {
              size >>= 1;
            }
          }
          localStorage.setItem("filler", "");
        }""",
        leaving,
    )


def make_room(page):
    page.evaluate("""() => {
        for (const key in { ...localStorage }) {
          if (key.startsWith("filler")) localStorage.removeItem(key);
        }
    }""")


def save_of(game, **notes):
    held = {"packed": pack(game)} if game.over else {"record": to_record(game)}
    return {"version": 1, "updated": 1_700_000_000_000, **held, **notes}


def export_of(*saves, **more):
    return json.dumps({"format": "mossmori-export", "version": 1, "games": saves, **more})


def open_transfer(page):
    wait_for(page, screen="home")
    tap(page, "settings")
    tap(page, "transfer")


def downloaded(page, name="save-file"):
    with page.expect_download(timeout=PATIENCE_MS) as download:
        tap(page, name)
    return download.value.path().read_bytes()


def news(page):
    """Wait for the import to come to rest, and give its state and its words."""
    box = page.locator(
        "[data-import]:is([data-import=done], [data-import=refused], [data-import=faulty])"
    )
    box.wait_for(timeout=PATIENCE_MS)
    return box.get_attribute("data-import"), " ".join(box.inner_text().split())


def import_file(page, content):
    with page.expect_file_chooser() as chooser:
        tap(page, "import-file")
    with TemporaryDirectory() as folder:
        file = Path(folder, "export.json")
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        chooser.value.set_files(file)
        return news(page)


def import_text(page, text):
    page.fill("[name=pasted]", text)
    tap(page, "import-text")
    return news(page)
