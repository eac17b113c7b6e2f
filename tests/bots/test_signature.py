"""Play is pinned: the same choices on every device, until someone means to change them."""

import json
from pathlib import Path

from tests.bots.signature import signatures
from tests.pyodide.runner import in_pyodide

PINNED = json.loads(Path(__file__).with_name("signatures.json").read_text("utf-8"))


def test_the_desktop_plays_as_pinned():
    assert signatures() == PINNED


def test_the_shipped_pyodide_plays_as_pinned(site):
    assert in_pyodide(site, signatures) == PINNED
