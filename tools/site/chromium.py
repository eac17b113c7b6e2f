"""Finds the browser for the tests, and installs one if there is none."""

import os
import shutil
import subprocess
import sys

# Without these Chromium calls Google's servers, which a closed network refuses slowly.
QUIET_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]


def find_chromium() -> str | None:
    """The program's path, or None to use the one that Playwright downloads."""
    on_path = map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])
    return os.environ.get("CHROMIUM") or next(filter(None, on_path), None)


def find_light_chromium() -> str | None:
    """Chromium without its windows and toolbars, which halves the cost of each new page."""
    return os.environ.get("CHROMIUM") or shutil.which("chromium-headless-shell") or find_chromium()


def install_browser() -> None:
    if has_apt():
        missing = {"chromium": not find_chromium(), "fonts-noto-cjk": not _has_japanese_font()}
        missing["chromium-headless-shell"] = not find_chromium()
        apt_install([name for name, is_missing in missing.items() if is_missing])
    elif not find_chromium():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


def has_apt() -> bool:
    return bool(shutil.which("apt-get")) and os.geteuid() == 0


def apt_install(packages: list[str]) -> None:
    if packages:
        print(f"Installing {', '.join(packages)}", flush=True)
        _apt("update")
        _apt("install", "--yes", "--no-install-recommends", *packages)


def _has_japanese_font() -> bool:
    return bool(shutil.which("fc-list") and subprocess.check_output(["fc-list", ":lang=ja"]))


def _apt(*arguments: str) -> None:
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    command = ["apt-get", "-qq", *arguments]
    subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, check=True)
