"""Text as people save it: any Unicode encoding, any line ending, and a code fence round it.

Long texts are handled as UTF-8, a block at a time. One emoji would make a `str` four times as
large, and splitting or substituting in a whole file keeps an object for each piece.
"""

import codecs
import re
from collections.abc import Iterator

from cascadia.core.options import BLANKS

SPACES = BLANKS + " \t\r\n"

BLOCK = 65_536

# UTF-32 comes first because its little-endian mark starts with that of UTF-16.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)


class TextError(ValueError):
    """Why a text cannot be read, and on which line if that is known."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause)
        self.line = line


class EncodingError(TextError):
    """The bytes are not UTF-8 or UTF-16."""


def as_utf8(data: bytes) -> bytes:
    """From UTF-8 or UTF-16, with or without a byte-order mark. Every line ends in "\\n"."""
    encoding = _encoding(data)
    decoder = codecs.getincrementaldecoder(encoding)()
    result = bytearray()
    try:
        for start in range(0, len(data), BLOCK):
            end = start + BLOCK
            result += decoder.decode(data[start:end], final=end >= len(data)).encode()
    except UnicodeDecodeError as error:
        result += error.object[: error.start].decode(encoding).encode()
        line = _unix_lines(bytes(result)).count(b"\n") + 1
        raise EncodingError("not UTF-8 or UTF-16 text; save it as UTF-8", line) from None
    text = _unix_lines(bytes(result))
    if (at := text.find(b"\0")) >= 0:
        raise TextError("binary data, not text", text.count(b"\n", 0, at) + 1)
    return text


def blocks(text: bytes, boundary: bytes) -> Iterator[bytes]:
    """`text` in pieces of a handy size, each of which ends with the pattern `boundary`."""
    start = 0
    while len(text) - start > BLOCK and (cut := re.compile(boundary).search(text, start + BLOCK)):
        yield text[start : cut.end()]
        start = cut.end()
    yield text[start:]


def unfenced(text: bytes) -> bytes:
    """`text` without the code fences that a chat or a bug report adds. Lines keep their numbers."""
    if b"```" not in text:
        return text
    fence = re.compile(rb"(?m)^(?:\xef\xbb\xbf)?```[a-zA-Z]*+ *+\r?$")
    return b"".join([fence.sub(b"", block) for block in blocks(text, b"\n")])


def _encoding(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    # JSON is mostly ASCII, whose high bytes in UTF-16 are zero. In UTF-8 no byte is.
    even, odd = data[:4096:2].count(0), data[1:4096:2].count(0)
    if 16 * abs(even - odd) <= min(len(data), 4096):
        return "utf-8"
    return "utf-16-be" if even > odd else "utf-16-le"


def _unix_lines(text: bytes) -> bytes:
    return text.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
