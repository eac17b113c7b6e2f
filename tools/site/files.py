"""A site under construction is a table of relative URLs and their bytes."""

import base64
import hashlib
from pathlib import PurePosixPath

from tools.site.cache import digest

Files = dict[str, bytes]


def hashed(url: str, data: bytes) -> str:
    path = PurePosixPath(url)
    return str(path.with_stem(f"{path.stem}-{digest(data)}"))


def integrity(data: bytes) -> str:
    """The hash as Subresource Integrity and the CSP write it."""
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()
