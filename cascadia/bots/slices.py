"""Thinking is a generator that pauses often, so that its caller can draw, report or cancel."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Thinking = Generator[None, None, T]


def finish(thinking: Generator[object, None, T]) -> T:
    """Think to the end without a pause."""
    while True:
        try:
            next(thinking)
        except StopIteration as stop:
            result: T = stop.value
            return result
