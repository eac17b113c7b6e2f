"""JSON as people save, paste and type it. Records and boards are both read here."""

import json
import math
import re
from collections.abc import Callable
from itertools import accumulate
from typing import NoReturn

from cascadia.core.options import BLANKS, NARROW, plain
from cascadia.formats.text import BLOCK, SPACES, TextError, blocks

DEEPEST = 32
LONGEST_NUMBER = 100
# Parsing takes time by the value. A browser's whole storage exports to under half of this.
MOST_MARKS = 2_000_000

_WHOLE = f"[-+]?[0-9]{{1,{LONGEST_NUMBER}}}"

# A full-width quote stays, or it would open a string that the split has not seen.
_OUTSIDE_STRINGS = {wide: narrow for wide, narrow in NARROW.items() if narrow != '"'}
_OUTSIDE_STRINGS |= {code: chr(code) for code in range(128)}  # A miss in the table is slow.
_FOREIGN = f"[^\\0-\x7f\uff01-\uff5e−{BLANKS}]"
# For `bytes.translate`: brackets become 1 and -1, and all else goes.
_DEPTH_CHANGES = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_NOT_BRACKETS = bytes(byte for byte in range(256) if byte not in b"[{]}")


class TooLargeError(TextError):
    """There are absurdly many values, or they are nested absurdly deep."""


class CutShortError(TextError):
    """The text ends in the middle of its JSON."""


def check_size(text: bytes, most: int = MOST_MARKS) -> None:
    if len(text) > most and len(text) - len(text.translate(None, b'"[]{},\n')) > most:
        raise TooLargeError(f"over {MOST_MARKS:,} quotes, brackets, commas and line ends")


def masked(text: bytes) -> bytes:
    """Hides escaped quotes behind bytes that UTF-8 never uses, so all others bound a string."""
    return text.replace(b"\\\\", b"\xfe").replace(b'\\"', b"\xff")


def unmasked(text: bytes) -> bytes:
    return text.replace(b"\xfe", b"\\\\").replace(b"\xff", b'\\"')


def outside_strings(text: bytes, change: Callable[[bytes], bytes]) -> bytes:
    """JSON with `change` applied to all but its strings, which it sees as one quote each."""
    done, first = [], 0
    for block in blocks(masked(text), b'[",]'):
        parts = block.split(b'"')
        if outside := parts[first::2]:
            parts[first::2] = change(b'"'.join(outside)).split(b'"')
        done.append(unmasked(b'"'.join(parts)))
        first = (first + len(parts) - 1) % 2
    return b"".join(done)


def narrowed(text: bytes) -> bytes:
    """Lower case, and ASCII for odd spaces and full-width forms."""
    if text.isascii():
        return text.lower()
    if len(text) <= BLOCK:
        return _narrowed_block(text).lower()
    # Cut before the first byte of a character.
    return b"".join(map(_narrowed_block, blocks(text, rb"(?![\x80-\xbf])"))).lower()


def parse_json(text: bytes, *, broken_strings: bool = False) -> object:
    """JSON, forgiving letter case, odd spaces and full-width forms outside strings."""
    if len(text) < BLOCK and b"\\" not in text:  # The same in fewer steps, for a file of lines.
        parts = text.split(b'"')
        outside = narrowed(b'"'.join(parts[::2]))
        parts[::2] = outside.split(b'"')
        text, brackets = b'"'.join(parts), outside.translate(_DEPTH_CHANGES, _NOT_BRACKETS)
    else:
        text, brackets = _narrowed_in_blocks(text)
    check_size(text, MOST_MARKS * 5 // 4)  # Making a list of several objects adds commas.
    # Counted beforehand, because in a browser a deep parse can overflow the stack for good.
    if len(brackets) > DEEPEST and max(accumulate(memoryview(brackets).cast("b"))) > DEEPEST:
        raise TooLargeError(f"nested more than {DEEPEST} deep")
    try:
        return (_LENIENT if broken_strings else _STRICT).decode(text.decode(errors="surrogatepass"))
    except json.JSONDecodeError as error:
        kind = CutShortError if _stops_early(error) else TextError
        refusal = kind(_explain(error), error.lineno)
    raise refusal  # Out here it does not keep the whole text alive.


def fields(data: dict[str, object]) -> dict[str, object]:
    """An object's fields under their plain names."""
    if (names := "".join(data)).isascii() and names.isalpha() and names.islower():
        return dict(data)
    return each_key_once([(plain(name), value) for name, value in data.items()])


def whole(value: object) -> object:
    """`value` as an int if it spells one, as 7.0 and "7" do. Anything else is left as it is."""
    if isinstance(value, float) and value.is_integer() and abs(value) < 2**53:
        return int(value)
    if isinstance(value, str) and re.fullmatch(_WHOLE, digits := plain(value)):
        return int(digits)
    return value


def _narrowed_in_blocks(text: bytes) -> tuple[bytes, bytes]:
    """The text narrowed outside its strings, and the changes of depth there."""
    brackets = bytearray()

    def tidied(outside: bytes) -> bytes:
        outside = narrowed(outside)
        brackets.extend(outside.translate(_DEPTH_CHANGES, _NOT_BRACKETS))
        return outside

    return outside_strings(text, tidied), bytes(brackets)


def _narrowed_block(block: bytes) -> bytes:
    text = block.decode(errors="surrogateescape")
    # Parsing will stop at the first character that has no narrow form.
    end = found.start() if (found := len(text) > 100 and re.search(_FOREIGN, text)) else len(text)
    return (text[:end].translate(_OUTSIDE_STRINGS) + text[end:]).encode(errors="surrogateescape")


def _is_blank(text: str, start: int = 0) -> bool:
    return not re.compile(f"[^{SPACES}]").search(text, start)


def _stops_early(error: json.JSONDecodeError) -> bool:
    return _is_blank(error.doc, error.pos) or error.msg.startswith("Unterminated")


def _explain(error: json.JSONDecodeError) -> str:
    before = error.doc[max(0, error.pos - BLOCK) : error.pos]
    rest = error.doc[error.pos : error.pos + BLOCK]
    if _is_blank(error.doc):
        return "there is nothing in it"
    if _stops_early(error):
        return "the JSON stops before its end"
    if rest.startswith(("nan", "infinity", "-infinity")):
        return f"NaN or Infinity at column {error.colno} is not a number"
    if rest[0] in "'‘’“”\uff02":  # noqa: RUF001
        return f'JSON needs straight double quotes (") at column {error.colno}'
    if rest.startswith(("#", "//", "/*")):
        return f"JSON has no comments; remove the one at column {error.colno}"
    # Python blames the bracket before 3.13, and the comma since.
    if "trailing comma" in error.msg or (rest[0] in "]}" and before.rstrip().endswith(",")):
        return f"JSON allows no comma before a closing bracket, at column {error.colno}"
    return f"not valid JSON at column {error.colno}: {error.msg.removesuffix(' at').lower()}"


def _too_large(digits: str) -> NoReturn:
    raise TextError(f"the number {digits[:20]}{'...' * (len(digits) > 20)} is too large")


def _integer(digits: str) -> int:
    return int(digits) if len(digits) <= LONGEST_NUMBER else _too_large(digits)


def _finite(digits: str) -> float:
    return number if math.isfinite(number := float(digits)) else _too_large(digits)


def each_key_once(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found = dict(pairs)
    if len(found) == len(pairs):
        return found
    found.clear()
    for name, value in pairs:
        if name in found:
            raise TextError(f"the field {name[:40]!r} is given twice")
        found[name] = value
    return found


_STRICT, _LENIENT = (
    json.JSONDecoder(
        parse_int=_integer, parse_float=_finite, object_pairs_hook=each_key_once, strict=strict
    )
    for strict in (True, False)
)
