"""Finds the JSON in a text that has been through mail, a chat or a word processor.

A text is UTF-8 here, and may be as large and as odd as the limits allow. So no pattern
backtracks, and nothing loops in Python more often than `check_size` permits.
"""

import binascii
import re
from collections.abc import Iterator

from cascadia.core.options import BLANKS
from cascadia.formats.parsing import (
    check_size,
    masked,
    narrowed,
    outside_strings,
    parse_json,
    unmasked,
)
from cascadia.formats.rejoining import rejoined
from cascadia.formats.text import EncodingError, TextError, as_utf8, blocks, unfenced

# What may stand where a line was broken: spaces, the marks of a quoted reply, which re-wrapping
# carries into the middle of lines, and the "!" with which a mail server cuts a long line.
_GAP = b" \t\n>|!"
# The bytes of odd spaces count one by one. Hardly any other character is made of these alone.
_WIDE_GAP = _GAP + (BLANKS + "\uff1e").encode()
_FIRST_FIELD = rb'\{[%b]*+"' % _WIDE_GAP
# A mark of quotation, with the initials that some programs put before it, or a wide space.
_MARK = rb"\w{0,20}+>++|\||" + "\uff1e|\xa0|\u3000".encode()
_MARGIN = rb"\n(?:[ \t]*+(?:%b)){1,40} ?" % _MARK
_QUOTED_PRINTABLE = rb"=(?:\n|3D|20\n|0[AD]|[C-F][0-9A-F]=[89AB])"
_BROKEN_ESCAPES = (
    # A search is quick only for a pattern that starts with fixed bytes.
    *(rb"\\" + first + rb'[%b]*+(?=["\\/bfnrtu])' for first in (b" ", b"\n", b"!")),
    rb"\\u(?![0-9a-fA-F]{4})(?:[%b]*+[0-9a-fA-F]){4}",
    rb"\\u[dD][89abAB][0-9a-fA-F]{2}[%b]++(?=\\u)",  # between the halves of a surrogate pair
)
_CURLY_QUOTES = "“”„«»\uff02"
# Of each rare kind. A real export needs far fewer, and each takes memory until the last is made.
_MOST_REPAIRS = 300_000


def mailed_text(data: bytes) -> bytes:
    """`as_utf8`, also if the lines were cut by bytes, and so in the middle of characters."""
    try:
        return as_utf8(data)
    except EncodingError as error:
        refusal = error.with_traceback(None)
    try:
        check_size(data)
        return as_utf8(_whole_characters(data))
    except TextError:
        raise refusal from None


def find_json(text: bytes) -> object:
    """Sound JSON is never altered. Other text is mended, and an error keeps its line number."""
    check_size(text)
    text = unfenced(text)
    try:
        return parse_json(text)
    except TextError as error:
        first = error.with_traceback(None)
    mended = _without_words(_whole_escapes(_straightened(unquoted(text))))
    untouched = mended.strip() == text.strip()
    mended = outside_strings(mended, _closed_up)
    try:
        return rejoined(parse_json(mended, broken_strings=True))
    except TextError as error:
        if untouched and error.line == first.line:
            raise first from None  # Its column is that of the text as it was given.
        raise


def unquoted(text: bytes) -> bytes:
    """`text` without the encoding of a mail's source, and the margin of a reply."""
    if re.search(_QUOTED_PRINTABLE, text):
        if not re.search(rb"=\n(?![ \t]*+[>|])", text):
            text = _without_margins(text)  # It was quoted after it was encoded.
        text = binascii.a2b_qp(text).replace(b"\r\n", b"\n")
        check_size(text)
        # In another character set, nothing but a name is the worse for it.
        return _whole_characters(text).decode(errors="replace").encode()
    return _without_margins(text)


def _whole_characters(text: bytes) -> bytes:
    """Without margins, and without any break before a byte that continues a character."""
    cut = rb"(?s)[%b\r](?<=[\x80-\xff].)[%b\r]*+(?=[\x80-\xbf])" % (_GAP, _GAP)
    return re.sub(cut, b"", _without_margins(text), count=_MOST_REPAIRS)


def _without_margins(text: bytes) -> bytes:
    return b"".join([re.sub(_MARGIN, b"\n", b"\n" + block)[1:] for block in blocks(text, b"\n")])


def _straightened(text: bytes) -> bytes:
    """Beside straight quotes, curly ones are part of a name."""
    if not re.search(rb'"[%b]*+:' % _GAP, text):
        for quote in _CURLY_QUOTES:
            text = text.replace(quote.encode(), b'"')
        check_size(text)
    return text


def _whole_escapes(text: bytes) -> bytes:
    """Closes the breaks inside escapes, without which the ends of strings cannot be told."""
    for broken in _BROKEN_ESCAPES:
        text = re.sub(broken % _GAP, _rejoined_escape, text, count=_MOST_REPAIRS)
    return text


def _rejoined_escape(found: re.Match[bytes]) -> bytes:
    return found[0].translate(None, _GAP)


def _without_words(text: bytes) -> bytes:
    """Drops what stands before, between and after the objects. Several become a list."""
    text = masked(text)
    kept, count, last = bytearray(), 0, 0
    for start, end in _spans(text):
        kept += b"," * bool(count) + b"\n" * text.count(b"\n", last, start) + text[start:end]
        count, last = count + 1, end
    return unmasked(text if count == 0 else bytes(kept) if count == 1 else b"[" + kept + b"]")


def _spans(text: bytes) -> Iterator[tuple[int, int]]:
    opening, token = re.compile(_FIRST_FIELD), re.compile(rb'"[^"]*+"?|([\[{])|([\]}])')
    end = 0
    while first := opening.search(text, end):
        before = text[end : first.start()].rstrip(_WIDE_GAP)
        start = end + len(before) - 1 if before.endswith(b"[") else first.start()
        depth, end = 0, len(text)
        for found in token.finditer(text, start):
            if kind := found.lastindex:
                depth += 1 if kind == 1 else -1
                if depth == 0:
                    end = found.end()
                    break
        yield start, end


def _closed_up(outside: bytes) -> bytes:
    """Joins numbers and the likes of `true`. Their line ends come after them, to keep the count."""
    outside = narrowed(outside).translate(None, b" \t>|!")
    broken = rb"(?<![\w.+-])[\w.+-]++(?:\n++[\w.+-]++){1,200}"
    return re.sub(broken, _rejoined_word, outside, count=_MOST_REPAIRS)


def _rejoined_word(found: re.Match[bytes]) -> bytes:
    return found[0].replace(b"\n", b"").ljust(len(found[0]), b"\n")
