"""Gathers the licences of everything that ships into one text."""

import re

from tools.site.paths import NODE_MODULES, ROOT

NOTICES = ROOT / "notices"
# The service worker is bundled after this text is made, since it holds the text's hash.
_IN_SERVICE_WORKER = {"workbox-core"}


def notices(sources: list[str]) -> str:
    """`sources` are the files that went into the bundles of the page and its worker."""
    found = (re.search(r"node_modules/((?:@[^/]+/)?[^/]+)/", source) for source in sources)
    packages = {match[1] for match in found if match} | _IN_SERVICE_WORKER
    overview = NOTICES / "README.txt"
    texts = {
        "Mossmori": ROOT / "LICENSE",
        "Overview": overview,
        **{name: min((NODE_MODULES / name).glob("LICEN[CS]E*")) for name in sorted(packages)},
        **{path.stem: path for path in sorted(NOTICES.glob("*.txt")) if path != overview},
    }
    return "\n".join(
        f"{f' {title} ':=^80}\n\n{path.read_text('utf-8').strip()}\n"
        for title, path in texts.items()
    )
