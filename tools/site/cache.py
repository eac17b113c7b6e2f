"""Remembers the results of slow steps by the content of their inputs."""

import hashlib
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.site.paths import CACHE

KEPT_RESULTS = 4


def digest(*inputs: Path | bytes | str) -> str:
    """Hash texts and the contents of files. No path or date enters, so it is the same anywhere."""
    total = hashlib.sha256()
    for item in inputs:
        data = item.read_bytes() if isinstance(item, Path) else item
        total.update(hashlib.sha256(data.encode() if isinstance(data, str) else data).digest())
    return total.hexdigest()[:12]


@contextmanager
def locked(name: str) -> Iterator[None]:
    """Wait until no other process holds `name`. On Windows, run one build at a time."""
    CACHE.mkdir(exist_ok=True)
    with (CACHE / f"{name}.lock").open("w") as file:
        if sys.platform != "win32":
            import fcntl  # noqa: PLC0415 - Windows has no such module

            fcntl.flock(file, fcntl.LOCK_EX)
        yield


def once(stamp: Path, key: str, action: Callable[[], None]) -> None:
    """Run `action`, unless `stamp` says that it last succeeded for this `key`."""
    with locked(stamp.parent.name):
        if stamp.exists() and stamp.read_text() == key:
            return
        stamp.unlink(missing_ok=True)
        action()
        stamp.write_text(key)


def cached(step: str, key: str, make: Callable[[Path], None]) -> Path:
    """Return the folder that `make` fills for this `key`, calling it only the first time."""
    results = CACHE / step
    result = results / key
    with locked(step):
        if not result.exists():
            draft = results / "draft"
            shutil.rmtree(draft, ignore_errors=True)
            draft.mkdir(parents=True)
            make(draft)
            draft.rename(result)
        result.touch()
        by_last_use = sorted(results.iterdir(), key=lambda folder: folder.stat().st_mtime_ns)
        for stale in by_last_use[:-KEPT_RESULTS]:
            shutil.rmtree(stale)
    return result
