"""The two wheels that go into Pyodide at build time: the engine's, and micropip's."""

import subprocess
import sys
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from tools.site.cache import cached, digest
from tools.site.paths import ENGINE, ROOT

# From PyPI, since the npm package leaves it out. It cannot be installed on an older desktop Python.
MICROPIP = (
    "micropip==0.11.1 "
    "--hash=sha256:768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3"
)


def engine_files() -> list[Path]:
    """Everything under cascadia/ that the browser gets."""
    return [
        ENGINE.joinpath(*parts)
        for parts in sorted(p.relative_to(ENGINE).parts for p in ENGINE.rglob("*") if p.is_file())
        if parts[0] != "cli" and not any(part.startswith((".", "__pycache__")) for part in parts)
    ]


def engine_wheel(folder: Path) -> Path:
    included = [path.relative_to(ROOT).as_posix() for path in engine_files()]
    config = {
        # The page has its own version; leaving it out here keeps a release from changing the file.
        "project": {"name": "mossmori-engine", "version": "0"},
        "tool": {"hatch": {"build": {"targets": {"wheel": {"only-include": included}}}}},
    }
    (wheel,) = WheelBuilder(str(ROOT), config=config).build(
        directory=str(folder), versions=["standard"]
    )
    return Path(wheel)


def micropip_wheel() -> Path:
    def download(folder: Path) -> None:
        (folder / "pin.txt").write_text(MICROPIP)
        pip = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
        options = ["--no-deps", "--only-binary=:all:", "--python-version=3.14"]
        subprocess.run([*pip, *options, "--requirement=pin.txt"], cwd=folder, check=True)

    (wheel,) = cached("micropip", digest(MICROPIP), download).glob("*.whl")
    return wheel
