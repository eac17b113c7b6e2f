"""Play is pinned: the same choices on every device, until someone means to change them."""

import json
from pathlib import Path

from tests.bots.signature import signatures

PINNED = json.loads(Path(__file__).with_name("signatures.json").read_text("utf-8"))


def test_the_desktop_plays_as_pinned():
    assert signatures() == PINNED
