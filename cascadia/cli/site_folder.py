"""Writes the static site into a folder that may also hold someone's own files."""

import hashlib
import json
import os
from collections.abc import Mapping
from pathlib import Path

# Lists what the last run wrote, which is all that the next one may replace or remove.
INVENTORY = "mossmori-files.json"
# These name the other files, so a folder that is being served gets them last.
ENTRY_POINTS = ("index.html", "sw.js")


def read_site(folder: Path) -> dict[str, bytes]:
    """The files of the site in `folder`, by their relative URL."""
    return {name: (folder / name).read_bytes() for name in _inventory(folder)}


def write_site(files: Mapping[str, bytes], folder: Path) -> None:
    """Make `folder` hold this version of the site.

    Raises FileExistsError, before changing anything, if a stranger's file is in the way.
    """
    before = _inventory(folder)
    for name, data in files.items():
        parent = (folder / name).parent
        if parent.exists() and not parent.is_dir():
            raise FileExistsError(f"{parent} is in the way, and is not a folder")
        if name not in before and (folder / name).exists() and not _holds(folder / name, data):
            raise FileExistsError(f"{folder / name} is in the way, and is not part of the site")
    for name in sorted(files, key=lambda name: (name in ENTRY_POINTS, name)):
        replace_file(folder / name, files[name])
    for name in before.keys() - files.keys():
        _remove_if_unchanged(folder, name, before[name])
    inventory = {name: _checksum(files[name]) for name in sorted(files)}
    replace_file(folder / INVENTORY, json.dumps(inventory, indent=1).encode())


def replace_file(path: Path, data: bytes) -> None:
    """Write in one step, so that a reader never sees half a file."""
    if _holds(path, data):
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    draft.write_bytes(data)
    draft.replace(path)


def _inventory(folder: Path) -> dict[str, str]:
    path = folder / INVENTORY
    if not path.exists():
        return {}
    try:
        return dict(json.loads(path.read_bytes()))
    except (TypeError, ValueError):
        raise FileExistsError(f"{path} is in the way, and is not a list of files") from None


def _remove_if_unchanged(folder: Path, name: str, checksum: str) -> None:
    path = folder / name
    inside = path.resolve().is_relative_to(folder.resolve())
    if inside and path.is_file() and _checksum(path.read_bytes()) == checksum:
        path.unlink()
        if not any(path.parent.iterdir()):
            path.parent.rmdir()


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.read_bytes() == data


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
