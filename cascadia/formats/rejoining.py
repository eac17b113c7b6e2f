"""Puts together the strings of an export that were broken over lines.

A break may have replaced a space, added one or cut a word, and the text does not say which. But
the app writes spaces only in steps, whose notation shows where they belong, and in names. So keys
and steps are mended without a guess, and a name is joined in the way that would have mended them.
"""

import re
from collections.abc import Callable, Iterable
from typing import Any

from cascadia.core.pieces import ANIMALS
from cascadia.formats.parsing import each_key_once
from cascadia.play.setup import LONGEST_NAME

# These fields hold single words. Any other might be a sentence that a later version wrote.
_ONE_WORD = {"format", "id", "cards", "rules", "house", "player", "packed"}
_ONE_WORD |= {"language", "theme", "mode", "date", "copyOf", "guide"}
_LONGEST = 100_000  # characters; no longer string is of any use
_LONGEST_STEP = 60  # without its spaces
_WITNESSES = 200

_CELL = "(-?[0-9]+,-?[0-9]+)"
_PLACE = rf"(take)([0-9+]+)(at){_CELL}(turn)([0-9])(?:(bag)|(home){_CELL})"
_ANIMAL = "|".join(ANIMALS)
_DRAW = f"(draw)([0-9]*)((?:{_ANIMAL})+)"

# The ways to undo wrapping, each given the lines of a string. The first wins a tie.
Join = Callable[[list[str]], str]
_JOINS: tuple[Join, ...] = (
    "".join,  # cut at a column, or after a space
    lambda lines: lines[0] + "".join([line.lstrip() for line in lines[1:]]),  # and then indented
    lambda lines: "".join([line.removesuffix(" ") for line in lines]),  # flowed, with DelSp
    lambda lines: "".join([line.removeprefix(" ").removesuffix("!") for line in lines]),  # sendmail
    lambda lines: " ".join([line.strip() for line in lines if line.strip()]),  # in place of a space
)


def rejoined(data: object) -> object:
    """`data` is parsed JSON whose strings still hold their line ends. It is used up."""
    return _Rejoiner().run(data) if isinstance(data, dict | list) else data


class _Rejoiner:
    def __init__(self) -> None:
        self._witnesses: list[tuple[list[str], str]] = []  # broken lines, and what they were
        self._prose: list[tuple[Any, str | int, str]] = []  # where each is held, and its field

    def run(self, data: dict[str, object] | list[object]) -> object:
        self._visit(data, "")
        votes = [sum(join(lines) == was for lines, was in self._witnesses) for join in _JOINS]
        join = _JOINS[votes.index(max(votes)) if max(votes) else -1]
        sure = 0 < max(votes) == len(self._witnesses)
        for holder, place, field in self._prose:
            text = holder[place]
            joined = join(text.split("\n")) if "\n" in text else text
            if field == "name":
                # A wrong guess may cost a name its spaces, but must not cost the game.
                kept = len(joined.strip()) <= LONGEST_NAME and "\t" not in joined
            else:
                kept = sure or not (self._witnesses or "\n" in text)
            holder[place] = joined if kept else _closed_up(text)
        return data

    def _visit(self, holder: Any, field: str) -> None:  # noqa: ANN401 - an object or a list
        keyed = type(holder) is dict
        if keyed and not "".join(holder).isalnum():
            pairs = [(self._mended(key, _closed_up), value) for key, value in holder.items()]
            holder.clear()
            holder.update(each_key_once(pairs))
        items: Iterable[tuple[Any, Any]] = holder.items() if keyed else enumerate(holder)
        for place, value in items:
            kind = type(value)
            if kind is str:
                if not value.isalnum():
                    self._mend_value(holder, place, place if keyed else field)
            elif (kind is dict or kind is list) and value:
                self._visit(value, place if keyed else field)

    def _mend_value(self, holder: Any, place: str | int, field: str) -> None:  # noqa: ANN401
        text = holder[place]
        if field == "steps":
            holder[place] = self._mended(text, _respaced)
        elif field in _ONE_WORD:
            holder[place] = self._mended(text, _closed_up)
        elif len(text) <= _LONGEST and ("\n" in text or " " in text):
            self._prose.append((holder, place, field))

    def _mended(self, text: str, mend: Callable[[str], str]) -> str:
        if len(text) > _LONGEST:
            return text
        mended = mend(text)
        # A draw is no witness, since only the deal knows where its numbers part.
        if len(self._witnesses) < _WITNESSES and mended != text and not mended.startswith("draw "):
            self._witnesses.append((text.split("\n", _WITNESSES), mended))
        return mended


def _closed_up(text: str) -> str:
    return "".join(text.split()).replace(">", "").replace("|", "").replace("!", "")


def _respaced(step: str) -> str:
    """A draw's numbers are parted where they seem to be. Replaying it forgives a wrong guess."""
    closed = _closed_up(step)
    if len(closed) > _LONGEST_STEP:
        return step
    closed = closed.lower()
    if found := re.fullmatch(_PLACE, closed):
        return " ".join(filter(None, found.groups()))
    if found := re.fullmatch(_DRAW, closed):
        return " ".join(["draw", *re.findall("[0-9]+", step), *re.findall(_ANIMAL, found[3])])
    if found := re.fullmatch("replace([0-9]+)", closed):
        return " ".join(["replace", *found[1]])
    return closed if closed == "redraw" else step
