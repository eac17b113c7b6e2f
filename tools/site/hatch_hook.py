"""Builds the site into the wheel that users install."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.folder = TemporaryDirectory()
        if version == "editable":
            return  # A checkout serves its own dist/.
        # Hatchling loads this file by its path, with the checkout not yet importable.
        sys.path.insert(0, self.root)
        from tools.site.assemble import build_site  # noqa: PLC0415

        build_site(Path(self.folder.name))
        build_data["force_include"][self.folder.name] = "cascadia/cli/static"

    def finalize(self, *_: object, **__: object) -> None:
        self.folder.cleanup()
