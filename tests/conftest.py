"""The built site, for the tests that run what ships."""

import os
from pathlib import Path

import pytest

from tools.site.assemble import build_site
from tools.site.paths import DIST


@pytest.fixture(scope="session")
def site():
    """The folder that MOSSMORI_SITE names, or else dist/, brought up to date."""
    if folder := os.environ.get("MOSSMORI_SITE"):
        return Path(folder).resolve()
    build_site(DIST)
    return DIST
