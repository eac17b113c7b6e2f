"""The tests in this folder run on a bare page, so that they do not depend on the interface."""

from pathlib import Path

import pytest

from tools.site.assemble import build_site


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shell")
    build_site(folder, shell=Path(__file__).parent)
    return folder
