"""Reads whatever the app exports: one game, or everything. See docs/formats.md."""

import marshal
import re
from contextlib import suppress
from typing import TypedDict

from cascadia.core.errors import ErrorKey, GameError, RecordError
from cascadia.core.options import plain
from cascadia.formats import packed
from cascadia.formats.parsing import (
    MOST_MARKS,
    CutShortError,
    TooLargeError,
    check_size,
    fields,
    parse_json,
    whole,
)
from cascadia.formats.pasted import Found, find_json, mailed_text, unquoted
from cascadia.formats.record import FORMAT as RECORD_FORMAT
from cascadia.formats.record import LONGEST_TEXT, check_version, from_record, to_record
from cascadia.formats.sheets import FORMAT as SHEET_FORMAT
from cascadia.formats.sheets import SheetRecord, is_sheet, read_sheet
from cascadia.formats.text import SPACES, EncodingError, TextError, blocks, unfenced
from cascadia.play.game import Game

FORMAT = "mossmori-export"
VERSION = 1
SAVE_VERSION = 2  # of the page's entries, which an export holds
LARGEST = 20_000_000  # bytes
# A save that was shortened on full storage. A tab of an earlier release exports it as it finds it.
_SHORTENED = re.compile(rb'\A[~^](?=\d{1,20},".{200})')


class Exported(TypedDict):
    """A game that has yet to be checked, and the page's notes on it."""

    game: object
    updated: object
    tags: object
    draft: object


class Contents(TypedDict):
    games: list[Exported]
    settings: object
    people: list[object]
    doubtful: list[str]  # names that wrapping may have changed


def read_export(data: bytes) -> Contents:
    """Take a file apart. `open_entry` checks each game, so that one cannot spoil the rest."""
    found, doubtful = _parsed(_text(data))
    contents: Contents = {"games": [], "settings": None, "people": [], "doubtful": doubtful}
    items = found if isinstance(found, list) else [found]
    try:
        for item in items:
            _gather(fields(item) if isinstance(item, dict) else {}, contents)
    except TextError as error:
        raise RecordError("not-json") from error
    if not items:
        raise RecordError("not-a-record")
    return contents


def open_entry(game: object) -> Game | SheetRecord:
    """Replay a packed game or a record, or check a score sheet. Each may be in a save."""
    if isinstance(game, dict) and ("packed" in game or "record" in game):
        check_version(game, SAVE_VERSION)
        game = game.get("packed", game.get("record"))
    if is_sheet(game):
        return read_sheet(game)
    return packed.unpack(game) if isinstance(game, str) else from_record(game)


def holds_sheet(game: object) -> bool:
    """Without checking it."""
    return is_sheet(game) or (isinstance(game, dict) and is_sheet(game.get("record")))


def open_game(game: object) -> Game:
    """`open_entry`, for whatever needs the moves."""
    if not isinstance(found := open_entry(game), Game):
        raise RecordError("a-sheet")
    return found


def _text(data: bytes) -> bytes:
    if len(data) > LARGEST:
        raise RecordError("too-large")
    try:
        text = mailed_text(data)
    except TextError as error:
        raise _refusal("not-text", error) from error
    # No text holds many of these, and each would take six bytes in the reply to the page.
    if text.count(b"\x7f") > LONGEST_TEXT:
        raise RecordError("not-text")
    pieces = (block.decode().lstrip(SPACES) for block in blocks(text, rb"(?![\x80-\xbf])"))
    if not (start := next(filter(None, pieces), "")):
        raise RecordError("empty")
    if re.match(r"(?i)\s*(\{\\rtf|<!doctype|<html|<\?xml|%PDF)", start):
        raise RecordError("rich-text")
    return _in_full(text)


def _in_full(text: bytes) -> bytes:
    return _SHORTENED.sub(b'{"version":%d,"updated":' % SAVE_VERSION, text)


def _parsed(text: bytes) -> Found:
    try:
        if bare := _bare_game(text):
            return Found({"version": VERSION, "packed": bare}, [])
        found = find_json(text)
        if isinstance(found.data, str):  # A console or a log quotes the JSON once more.
            inner = found.data.encode(errors="surrogatepass")
            del found  # As a `str` it may be four times as large.
            return find_json(inner)
    except TooLargeError as error:
        raise RecordError("too-large") from error
    except TextError as error:
        if b"{" not in text:
            raise RecordError("a-link" if b"link=" in text else "not-a-record") from None
        if isinstance(error, EncodingError):
            raise _refusal("not-text", error) from error
        cut = isinstance(error, CutShortError)
        raise _refusal("cut-short" if cut else "not-json", error) from error
    return found


def _bare_game(text: bytes) -> str | None:
    """A packed game with nothing round it, or what looks like one that is damaged."""
    if b"{" in text:
        return None
    check_size(text)
    lines = unfenced(unquoted(text)).decode(errors="replace").strip(SPACES)
    # Every packed game starts with A, the high bits of its version.
    return (
        lines
        if re.fullmatch(r"A[A-Za-z0-9_=\n-]{24,}+", lines) or packed.is_packed(lines)
        else None
    )


def _refusal(key: ErrorKey, error: TextError) -> RecordError:
    return RecordError(key, line=error.line) if error.line else RecordError(key)


def _gather(data: dict[str, object], contents: Contents) -> None:
    kind = plain(name) if isinstance(name := data.get("format"), str) else None
    if isinstance(people := data.pop("people", None), list):
        contents["people"] += people
    if kind == FORMAT:
        check_version(data, VERSION)
        # A game takes two quotes and a comma at least, so a longer list is one of bare numbers.
        if not isinstance(games := data.get("games"), list) or len(games) > MOST_MARKS // 3:
            raise RecordError("bad-field", field="games")
        contents["games"] += map(_exported, games)
        contents["settings"] = data.get("settings")
    elif kind in (RECORD_FORMAT, SHEET_FORMAT) or "packed" in data or "record" in data:
        contents["games"].append(_exported(data))
    else:
        raise RecordError("not-a-record")


def _portable(game: object) -> object:
    """A game far larger than any record is opened here, not sent to the page and back."""
    if isinstance(game, str) and not game.isascii():
        return ""  # It is as damaged, and shorter.
    if not game or len(marshal.dumps(game)) <= LONGEST_TEXT:  # type: ignore[arg-type]
        return game
    try:
        found = open_entry(game)
        return to_record(found) if isinstance(found, Game) else found
    except GameError:
        return "A" * (packed.LONGEST_TEXT + 1)  # This is refused as too large.


def _exported(entry: object) -> Exported:
    if isinstance(entry, str) and _SHORTENED.match(text := entry.encode(errors="replace")):
        with suppress(TextError):
            entry = parse_json(_in_full(text))
    if not isinstance(entry, dict):
        # An entry that was already damaged when it was exported.
        return {"game": _portable(entry), "updated": None, "tags": None, "draft": None}
    game = fields(entry)
    updated, tags, draft = (game.pop(note, None) for note in ("updated", "tags", "draft"))
    return {"game": _portable(game), "updated": whole(updated), "tags": tags, "draft": draft}
