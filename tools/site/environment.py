"""Makes .venv and runs a module in it, with the standard library alone."""

import os
import subprocess
import sys
import venv

from tools.site.cache import digest, once
from tools.site.paths import ROOT, VENV

WINDOWS = sys.platform == "win32"
BIN = VENV / ("Scripts" if WINDOWS else "bin")
PYTHON = BIN / ("python.exe" if WINDOWS else "python")
REQUIREMENTS = ROOT / "requirements-dev.txt"


def run_in_venv(module: str, arguments: list[str]) -> int:
    """Bring .venv up to date, then hand over to `module` in it."""
    # A venv holds absolute paths, so a checkout that was moved needs a new one.
    key = digest(REQUIREMENTS, ROOT / "pyproject.toml", str(ROOT))
    try:
        once(VENV / "mossmori.stamp", key, _install)
    except subprocess.CalledProcessError:
        print("Could not install the tools. The first build needs PyPI.", file=sys.stderr)
        return 1
    command = [str(PYTHON), "-m", module, *arguments]
    if not WINDOWS:
        # Replacing this process lets a signal meant for `build.py serve` reach the server.
        os.execv(PYTHON, command)
    return subprocess.call(command)


def _install() -> None:
    print("Installing the Python tools into .venv", flush=True)
    if not _belongs_here():
        venv.create(VENV, clear=True, with_pip=True, symlinks=not WINDOWS)
    install = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*install, "--requirement", REQUIREMENTS], check=True)
    subprocess.run([*install, "--no-build-isolation", "--no-deps", "--editable", ROOT], check=True)


def _belongs_here() -> bool:
    """Whether .venv was made in this place, and as far as having pip."""
    has_pip = PYTHON.exists() and any(BIN.glob("pip*"))
    return has_pip and str(VENV) in (VENV / "pyvenv.cfg").read_text(encoding="utf-8")
